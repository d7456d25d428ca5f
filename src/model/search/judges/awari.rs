//! Awari and Kalah: the stores, and each bowl by how far its stones would reach.

use crate::model::games::awari::{Awari, ROW, State, bowl_of, stored};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, lead};
use crate::model::search::network::{Network, Trait, Traits};
use crate::model::search::score::{POINT, Score, Span};
use crate::model::{Action, ActionSet, Rules};

/// The stones in a side's bowls.
#[inline(always)]
fn in_row(side: u64) -> Score {
    ((side & ROW).wrapping_mul(0x0101_0101_0101_0101) >> 56) as Score
}

#[inline(always)]
fn in_play(state: &State) -> Score {
    in_row(state.own) + in_row(state.opposing)
}

/// What each trait of a bowl with stones adds to the margin. The values come from self-play.
struct Weights {
    /// Its last stone would stay in the row, reach the store at its end, or go past that store.
    reach: [i16; 3],
    /// Its last stone would reach the other store's place, and get that far at least.
    far_reach: [i16; 2],
    /// For each stone: in the bowl, sown in its own row, and sown in the opposing one.
    stone: [i16; 3],
    /// For each of the row's first few stones, which keep the game going.
    reserve: Score,
    /// For being the side to move.
    turn: Score,
}

const RESERVE: Score = 6;
/// For each stone still in play: a long game leaves an opponent more to get wrong. Without the
/// network, it would leave as much to this side.
const HOPE: Score = 16;

/// The network knows Kalah with so many bowls a side, and tells apart so many numbers of stones.
const KNOWN_BOWLS: usize = 6;
const KNOWN_HEAPS: usize = 18;

const KALAH: Weights = Weights {
    reach: [66, 19, -211],
    far_reach: [-21, 102],
    stone: [53, -9, -22],
    reserve: 60,
    turn: 100,
};
const CLOCKWISE: Weights = Weights {
    reach: [54, -14, -48],
    far_reach: [68, -10],
    stone: [2, -44, 21],
    reserve: 15,
    turn: 0,
};
const COUNTERCLOCKWISE: Weights = Weights {
    reach: [25, 36, -16],
    far_reach: [-23, 4],
    stone: [3, -14, -10],
    reserve: 16,
    turn: 60,
};

impl Weights {
    /// It has no branches, so that all the bowls are weighed at once.
    #[inline(always)]
    fn row(&self, side: u64, bowls: i16) -> Score {
        let (Self { reach, far_reach, stone, .. }, mut sum) = (self, 0);
        for (bowl, stones) in (0..).zip((side & ROW).to_le_bytes().map(i16::from)) {
            let past_store = stones - (bowls - bowl);
            let worth = reach[0] * i16::from(past_store < 0)
                + reach[1] * i16::from(past_store == 0)
                + reach[2] * i16::from(past_store > 0)
                + far_reach[0] * i16::from(past_store == bowls + 1)
                + far_reach[1] * i16::from(past_store > bowls)
                + stone[0] * stones
                + stone[1] * stones.min(bowls - bowl - 1)
                + stone[2] * past_store.max(0).min(bowls);
            sum += worth * i16::from(stones > 0);
        }
        Score::from(sum) + self.reserve * in_row(side).min(RESERVE)
    }
}

impl Judge for Awari {
    type Notes = ();

    const BY_MARGIN: bool = true;
    const LEARNS_ORDER: bool = false;

    fn cost(&self) -> u32 {
        40
    }

    fn clear_lead(&self) -> Score {
        6 * POINT
    }

    #[inline(always)]
    fn notes(&self, _: &State) {}

    #[inline(always)]
    fn key(&self, state: &State, (): &()) -> u64 {
        Key::of(state.own & ROW | u64::from(state.extra) << 63).and(state.opposing & ROW).0
    }

    #[inline(always)]
    fn banked(&self, state: &State) -> Score {
        POINT * lead([state.own, state.opposing], |side| stored(side).into())
    }

    #[inline(always)]
    fn bounds(&self, state: &State, (): &()) -> Span {
        Span::around(self.banked(state), in_play(state))
    }

    #[inline(always)]
    fn estimate(&self, state: &State, (): &()) -> Score {
        let weights = match (self.classic, self.clockwise) {
            (true, _) => &KALAH,
            (false, true) => &CLOCKWISE,
            (false, false) => &COUNTERCLOCKWISE,
        };
        let bowls = self.bowls.into();
        self.banked(state) + weights.turn + weights.row(state.own, bowls)
            - weights.row(state.opposing, bowls)
    }

    #[inline(always)]
    fn hope(&self, state: &State) -> Score {
        self.network().map_or(0, |_| HOPE * in_play(state))
    }

    #[inline(always)]
    fn candidates(&self, state: &State, (): &(), _: Scope, moves: &mut Candidates) {
        for action in self.actions(state).iter() {
            let mut next = *state;
            self.play(&mut next, action, &mut ());
            let again = next.mover == state.mover;
            let (own, opposing) =
                if again { (next.own, next.opposing) } else { (next.opposing, next.own) };
            let gain = Score::from(stored(own)) - Score::from(stored(opposing));
            let priority = 400 * Score::from(again) + 32 * gain - 16 * in_row(opposing);
            moves.offer(action, priority + Score::from(bowl_of(action)));
        }
    }

    #[inline(always)]
    fn network(&self) -> Option<Network<'static>> {
        let is_known = usize::from(self.bowls) == KNOWN_BOWLS && self.stones_each <= 4;
        (self.classic && is_known)
            .then_some(Network::new(include_bytes!("../../../../networks/kalah.i8")))
    }

    #[inline(always)]
    fn traits(&self, state: &State, (): &(), traits: &mut Traits) {
        for (side, row) in [state.own, state.opposing].into_iter().enumerate() {
            for (bowl, &stones) in row.to_le_bytes()[..KNOWN_BOWLS].iter().enumerate() {
                let heap = usize::from(stones).min(KNOWN_HEAPS - 1);
                traits.add(Trait((1 + 2 * heap + side) * KNOWN_BOWLS + bowl));
            }
        }
    }

    #[inline(always)]
    fn move_trait(&self, action: Action) -> Trait {
        Trait(bowl_of(action).into())
    }
}
