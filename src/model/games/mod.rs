//! The rules, one file a game.

pub mod awari;
pub mod black_hole;
pub mod boxes;
pub mod chameleons;
pub mod drop_four;
pub mod enclosure;
pub mod go;
pub mod hunt;
pub mod morris;
pub mod push;
pub mod robots;
mod stall;
pub mod tic_tac_toe;
pub mod tricky_five;

use super::board::{Bits, Grid};
use super::{Effect, Move, Piece, Player, Refusal, Site, Snapshot};

/// Shows each side's cells as its plain pieces.
fn describe_sides<const WORDS: usize>(
    grid: &Grid<WORDS>,
    sides: [Bits<WORDS>; 2],
    snapshot: &mut Snapshot,
) {
    for player in Player::BOTH {
        snapshot.place(grid.cells(sides[player]), Piece::Plain(player));
    }
}

fn put<const WORDS: usize>(grid: &Grid<WORDS>, index: usize, owner: Player) -> Effect {
    Effect::Put(Site::Cell(grid.cell(index)), Piece::Plain(owner))
}

/// Why a piece cannot go from one cell to another; `wrong_way` if both cells are fine.
fn refuse_journey<const WORDS: usize>(
    grid: &Grid<WORDS>,
    own: Bits<WORDS>,
    opposing: Bits<WORDS>,
    wanted: Move,
    wrong_way: Refusal,
) -> Refusal {
    match wanted {
        Move::Pair(from, _) if !own.has(grid.index(from)) => Refusal::NotYours,
        Move::Pair(from, to) if from == to => Refusal::Blocked,
        Move::Pair(_, to) if (own | opposing).has(grid.index(to)) => Refusal::CellTaken,
        _ => wrong_way,
    }
}
