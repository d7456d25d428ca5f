//! One copy of each game's bulkiest steps, which keeps the binary small. Only the tree search on
//! a modern processor inlines copies of its own.

use super::judge::{Candidates, Judge, Scope};
use crate::model::Action;

#[inline(never)]
pub fn notes<R: Judge>(rules: &R, state: &R::State) -> R::Notes {
    rules.notes(state)
}

#[inline(never)]
pub fn candidates<R: Judge>(
    rules: &R,
    state: &R::State,
    notes: &R::Notes,
    scope: Scope,
    moves: &mut Candidates,
) {
    rules.candidates(state, notes, scope, moves);
}

#[inline(never)]
pub fn play<R: Judge>(rules: &R, state: &mut R::State, action: Action) {
    rules.play(state, action, &mut ());
}
