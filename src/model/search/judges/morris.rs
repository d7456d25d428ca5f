//! Nine Men's Morris: men, room to move, and mills about to close.

use super::fading;
use crate::model::games::morris::{Morris, POINTS, Phase, State, in_mills, stepped};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, lead};
use crate::model::search::score::Score;
use crate::model::{ActionSet, Player, Rules};

const MIDPOINTS: u32 = 0xaa_aaaa;

#[inline(always)]
fn count(points: u32) -> Score {
    points.count_ones() as Score
}

#[inline(always)]
fn neighbours(points: u32) -> u32 {
    let [on, inwards, back, outwards] = stepped(points);
    on | inwards | back | outwards
}

/// The points that would make a mill with two of `men`, and those of them that a third man of
/// them is next to.
#[inline(always)]
fn completing(men: u32) -> (u32, u32) {
    let [on, inwards, back, outwards] = stepped(men);
    let middle = on & back & MIDPOINTS;
    let (end, start) = (stepped(men & on & MIDPOINTS)[0], stepped(men & back & MIDPOINTS)[2]);
    let across = (men << 8 | men >> 16) & (men << 16 | men >> 8) & MIDPOINTS;
    let reached = middle & (inwards | outwards) | end & back | start & on | across & (on | back);
    (middle | end | start | across, reached)
}

impl Morris {
    #[inline(always)]
    fn worth(&self, state: &State, side: Player) -> Score {
        let (men, empty, strength) = (state.men[side], state.empty(), state.strength(side));
        let (open, reached) = completing(men);
        let flies = self.classic && strength == 3;
        let closable = empty & if flies || state.in_hand[side] > 0 { open } else { reached };
        let room: Score = stepped(men).into_iter().map(|points| count(points & empty)).sum();
        let unstoppable = closable & !neighbours(state.men[side.other()]);
        100 * Score::from(strength)
            + if flies { 50 } else { 9 * room.min(6) + 5 * room }
            + 3 * count(in_mills(men))
            + 6 * count(open & empty)
            + 12 * count(closable)
            + 14 * count(unstoppable & reached)
    }
}

impl Judge for Morris {
    type Notes = ();

    const CAPTURE_DEPTH: i32 = 4;

    fn cost(&self) -> u32 {
        80
    }

    fn clear_lead(&self) -> Score {
        250
    }

    fn stall_left(&self, state: &State) -> Option<u8> {
        Some(state.stall.left())
    }

    #[inline(always)]
    fn notes(&self, _: &State) {}

    #[inline(always)]
    fn key(&self, state: &State, (): &()) -> u64 {
        let turn = 2 * state.mover as u8 + u8::from(state.removing);
        let counts =
            u32::from_le_bytes([state.in_hand[0], state.in_hand[1], state.stall.left(), turn]);
        Key::of(u64::from(state.men[0]) << 32 | u64::from(state.men[1])).and(counts.into()).0
    }

    #[inline(always)]
    fn estimate(&self, state: &State, (): &()) -> Score {
        let sides = [state.mover, state.mover.other()];
        fading(8 + lead(sides, |side| self.worth(state, side)), state.stall.left())
    }

    #[inline(always)]
    fn is_forcing(&self, state: &State, (): &()) -> bool {
        state.removing
    }

    #[inline(always)]
    fn candidates(&self, state: &State, (): &(), scope: Scope, moves: &mut Candidates) {
        let (own, opposing) = (state.men[state.mover], state.men[state.mover.other()]);
        let (empty, phase) = (state.empty(), self.phase(state));
        let (mills, blocks) = (completing(own).0 & empty, completing(opposing).0 & empty);
        if scope == Scope::Captures && mills == 0 {
            return;
        }
        for action in self.actions(state).iter() {
            let (from, to) = self.ends(state, action);
            if phase == Phase::Remove {
                let threats_left = count(completing(opposing ^ from).0 & empty);
                moves.offer(action, 100 * count(neighbours(from) & empty) - 1000 * threats_left);
            } else if to & mills != 0 && in_mills(own ^ from ^ to) & to != 0 {
                moves.offer(action, 4000);
            } else if scope != Scope::Captures {
                let room = count(neighbours(to) & POINTS & !(own | opposing));
                moves.offer(action, 1000 * count(to & blocks) + 60 * room);
            }
        }
    }
}
