//! Black Hole: a race, counted in the moves that each side's nearest ships need.

use super::{fading, leading_to, offer_each, weigh};
use crate::model::board::{Bits, Layers};
use crate::model::games::black_hole::{BlackHole, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, count, lead};
use crate::model::search::score::{Score, Span, loss_in, win_in};
use crate::model::{Direction, Rules};

/// For each direction, the ships of either side that a move that way would help.
pub struct Notes<const WORDS: usize> {
    falling: Layers<WORDS, 4>,
    /// They would stop with a clear way to the hole.
    lining_up: Layers<WORDS, 4>,
}

#[inline(always)]
fn any_way<const WORDS: usize>(Layers([one, two, three, four]): Layers<WORDS, 4>) -> Bits<WORDS> {
    one | two | three | four
}

impl<const WORDS: usize> BlackHole<WORDS> {
    #[inline(always)]
    fn to_sink(&self, ships: Bits<WORDS>) -> i32 {
        count(ships) - i32::from(self.goal)
    }
}

impl<const WORDS: usize> Judge for BlackHole<WORDS> {
    type Notes = Notes<WORDS>;

    fn cost(&self) -> u32 {
        40 + 50 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        350
    }

    fn stall_left(&self, state: &State<WORDS>) -> Option<u8> {
        Some(state.stall.left())
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Notes<WORDS> {
        let (grid, ships, hole) = (&self.grid, state.own | state.opposing, Bits::one(self.hole));
        let empty = grid.all & !ships & !hole;
        let mut notes = Notes { falling: Layers::EMPTY, lining_up: Layers::EMPTY };
        let mut lanes = Bits::EMPTY;
        for way in Direction::ALL {
            let lane = leading_to(grid, hole, empty, way);
            notes.falling.0[way as usize] = ships & grid.before(lane, way);
            lanes |= lane ^ hole;
        }
        for way in Direction::ALL {
            let runs = leading_to(grid, lanes & grid.before(ships, way), empty, way);
            notes.lining_up.0[way as usize] = ships & grid.before(runs, way);
        }
        notes
    }

    #[inline(always)]
    fn key(&self, state: &State<WORDS>, _: &Notes<WORDS>) -> u64 {
        let counts = u64::from(state.stall.left()) << 1 | state.mover as u64;
        Key::of(counts).and_all(&state.own.0).and_all(&state.opposing.0).0
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Span {
        let can_fall = state.own.meets(any_way(notes.falling));
        let soonest = 2 * (self.to_sink(state.own) + i32::from(!can_fall)) - 1;
        let lower =
            if soonest == 1 { win_in(1) } else { loss_in(2 * self.to_sink(state.opposing)) };
        Span::new(lower, win_in(soonest))
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Score {
        let (falling, lining_up) = (any_way(notes.falling), any_way(notes.lining_up));
        let progress = |ships: Bits<WORDS>| {
            let to_sink = self.to_sink(ships);
            let ready = count(ships & falling).min(to_sink);
            let near = count(ships & lining_up & !falling).min(to_sink - ready);
            218 * ready + 92 * near + 6 * count(ships & (falling | lining_up)) - 300 * to_sink
        };
        fading(50 + lead([state.own, state.opposing], progress), state.stall.left())
    }

    #[inline(always)]
    fn candidates(
        &self,
        state: &State<WORDS>,
        notes: &Notes<WORDS>,
        _: Scope,
        moves: &mut Candidates,
    ) {
        offer_each(self.actions(state), moves, |from, way| {
            weigh(notes.falling.0[way as usize], from, 1500)
                + weigh(notes.lining_up.0[way as usize], from, 1200)
        });
    }
}
