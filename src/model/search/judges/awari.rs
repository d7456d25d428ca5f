//! Awari and Kalah: the stores, extra moves first, and stones kept on one's own side.

use crate::model::games::awari::{Awari, ROW, State, bowl_of, stored};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, lead};
use crate::model::search::score::{POINT, Score, Span};
use crate::model::{ActionSet, Rules};

/// The stones in a side's bowls.
#[inline(always)]
fn in_row(side: u64) -> Score {
    ((side & ROW).wrapping_mul(0x0101_0101_0101_0101) >> 56) as Score
}

impl Judge for Awari {
    type Notes = ();

    const BY_MARGIN: bool = true;
    const LEARNS_ORDER: bool = false;

    fn cost(&self) -> u32 {
        30
    }

    fn clear_lead(&self) -> Score {
        6 * POINT
    }

    #[inline(always)]
    fn notes(&self, _: &State) {}

    #[inline(always)]
    fn key(&self, state: &State) -> u64 {
        Key::of(state.own & ROW | u64::from(state.extra) << 63).and(state.opposing & ROW).0
    }

    #[inline(always)]
    fn banked(&self, state: &State) -> Score {
        POINT * lead([state.own, state.opposing], |side| stored(side).into())
    }

    #[inline(always)]
    fn bounds(&self, state: &State, (): &()) -> Span {
        Span::around(self.banked(state), in_row(state.own) + in_row(state.opposing))
    }

    #[inline(always)]
    fn estimate(&self, state: &State, (): &()) -> Score {
        let choices = |own| self.actions(&State { own, ..*state }).count() as Score;
        let sides = [state.own, state.opposing];
        let kept = if self.classic { 25 } else { 5 };
        self.banked(state) + POINT + kept * lead(sides, in_row) + 25 * lead(sides, choices)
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
}
