//! What the computer knows of each open game, one file a game.

mod awari;
mod black_hole;
mod boxes;
mod chameleons;
mod cram;
mod drop_four;
mod enclosure;
mod go;
mod hunt;
mod morris;
mod push;
mod tic_tac_toe;
mod tricky_five;

use super::judge::Candidates;
use super::score::Score;
use crate::model::board::{Bits, Grid, Layers};
use crate::model::{ActionSet, Direction};

/// A lead shrinks as the stall rule's draw comes nearer, so that the leader presses on.
#[inline(always)]
fn fading(estimate: Score, stall_left: u8) -> Score {
    estimate * (28 + Score::from(stall_left)) / 128
}

/// `seed`, and the unbroken rows of `within` that lead to it in a direction.
#[inline(always)]
fn leading_to<const WORDS: usize>(
    grid: &Grid<WORDS>,
    seed: Bits<WORDS>,
    within: Bits<WORDS>,
    direction: Direction,
) -> Bits<WORDS> {
    let (mut all, mut front) = (seed, seed);
    while !front.is_empty() {
        front = grid.before(front, direction) & within & !all;
        all |= front;
    }
    all
}

/// Offers each move of a cell and a direction at the priority that they are given.
#[inline(always)]
fn offer_each<const WORDS: usize, const WAYS: usize>(
    actions: Layers<WORDS, WAYS>,
    moves: &mut Candidates,
    priority: impl Fn(usize, Direction) -> i32,
) {
    for action in actions.iter() {
        let (cell, direction) = Layers::<WORDS, WAYS>::split(action);
        moves.offer(action, priority(cell, direction));
    }
}

/// The weight, if the cell is in the set.
#[inline(always)]
fn weigh<const WORDS: usize>(set: Bits<WORDS>, cell: usize, weight: i32) -> i32 {
    weight * i32::from(set.has(cell))
}

/// The steps from a cell to the middle of the board, doubled so that they are whole.
#[inline(always)]
fn off_centre<const WORDS: usize>(grid: &Grid<WORDS>, index: usize) -> [i32; 2] {
    let (cell, size) = (grid.cell(index), grid.size);
    let off = |line: u8, lines: u8| i32::from((2 * line + 1).abs_diff(lines));
    [off(cell.column, size.columns), off(cell.row, size.rows)]
}
