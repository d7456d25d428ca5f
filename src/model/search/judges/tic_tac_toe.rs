//! Tic-tac-toe: the lines still open. Any level that looks far enough needs no more.

use crate::model::Rules;
use crate::model::games::tic_tac_toe::{LINES, State, TicTacToe};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, lead};
use crate::model::search::score::Score;

impl Judge for TicTacToe {
    type Notes = ();

    const REDUCES: bool = false;

    fn cost(&self) -> u32 {
        30
    }

    fn clear_lead(&self) -> Score {
        600
    }

    #[inline(always)]
    fn notes(&self, _: &State) {}

    #[inline(always)]
    fn key(&self, state: &State, (): &()) -> u64 {
        Key::of(u64::from(state.own) << 16 | u64::from(state.opposing)).0
    }

    #[inline(always)]
    fn estimate(&self, state: &State, (): &()) -> Score {
        let spoilt = |marks: u16| LINES.iter().filter(|&line| line & marks != 0).count() as Score;
        40 * lead([state.own, state.opposing], spoilt)
    }

    #[inline(always)]
    fn candidates(&self, state: &State, (): &(), _: Scope, moves: &mut Candidates) {
        moves.offer_all(self.actions(state), 0);
    }
}
