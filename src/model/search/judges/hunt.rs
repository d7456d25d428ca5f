//! Hunt: the ground that the fugitive can reach first, and how closely the hunters stand round it.

use super::{off_centre, offer_each};
use crate::model::board::Bits;
use crate::model::games::hunt::{Hunt, State};
use crate::model::search::judge::{Candidates, Judge, Key, Scope, count};
use crate::model::search::score::{Score, Span, loss_in, win_in};
use crate::model::{Cell, Player, Rules};

pub struct Notes<const WORDS: usize> {
    hunters: Bits<WORDS>,
    fugitive: usize,
    /// The moves of both sides until the fugitive has won.
    left: i32,
}

impl<const WORDS: usize> Hunt<WORDS> {
    #[inline(always)]
    fn distance(&self, one: usize, other: usize) -> Score {
        let (one, other) = (self.grid.cell(one), self.grid.cell(other));
        Score::from(one.column.abs_diff(other.column) + one.row.abs_diff(other.row))
    }
}

impl<const WORDS: usize> Judge for Hunt<WORDS> {
    type Notes = Notes<WORDS>;

    fn cost(&self) -> u32 {
        40 + 30 * WORDS as u32
    }

    fn clear_lead(&self) -> Score {
        400
    }

    #[inline(always)]
    fn notes(&self, state: &State<WORDS>) -> Notes<WORDS> {
        let [hunters, fugitive] = state.mover().arrange(state.own, state.opposing);
        let left = 2 * i32::from(self.hunter_move_limit) - 1 - i32::from(state.played);
        Notes { hunters, fugitive: fugitive.indices().next().unwrap_or(0), left }
    }

    /// The board is mirrored until the fugitive is in one eighth of it.
    #[inline(always)]
    fn key(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> u64 {
        let (grid, &Notes { hunters, fugitive, .. }) = (&self.grid, notes);
        let (Cell { column, row }, last) = (grid.cell(fugitive), grid.size.rows - 1);
        let is_turned = column.min(last - column) > row.min(last - row);
        let mirrored = |index| {
            let cell = grid.cell(index);
            let across = if 2 * column > last { last - cell.column } else { cell.column };
            let up = if 2 * row > last { last - cell.row } else { cell.row };
            grid.index(if is_turned { Cell::new(up, across) } else { Cell::new(across, up) })
        };
        let mut image = Bits::<WORDS>::EMPTY;
        for hunter in hunters.indices() {
            image |= Bits::one(mirrored(hunter));
        }
        Key::of((mirrored(fugitive) as u64) << 8 | u64::from(state.played)).and_all(&image.0).0
    }

    #[inline(always)]
    fn bounds(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Span {
        if state.mover() == Player::Second {
            return Span::new(loss_in(2), win_in(notes.left));
        }
        let exits = self.grid.neighbours(Bits::one(notes.fugitive)) & !notes.hunters;
        let soonest = if exits.len() > 1 { 3 } else { 1 };
        let lower = loss_in(notes.left);
        Span::new(lower, if soonest > notes.left { lower } else { win_in(soonest) })
    }

    #[inline(always)]
    fn estimate(&self, state: &State<WORDS>, notes: &Notes<WORDS>) -> Score {
        let (grid, hunters_move) = (&self.grid, state.mover() == Player::First);
        let (mut guarded, mut ground) = (notes.hunters, Bits::one(notes.fugitive));
        loop {
            let wider = guarded | grid.neighbours(guarded) & !ground;
            let gained =
                grid.neighbours(ground) & !ground & !if hunters_move { wider } else { guarded };
            if gained.is_empty() {
                break;
            }
            (guarded, ground) = (wider & !gained, ground | gained);
        }
        let mut spread = 0;
        for hunter in notes.hunters.indices() {
            spread += self.distance(hunter, notes.fugitive);
        }
        let [aside, aloft] = off_centre(grid, notes.fugitive);
        let for_hunters = 6 * notes.left + 14 * (aside + aloft) - 12 * count(ground) - 16 * spread;
        if hunters_move { for_hunters } else { -for_hunters }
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
            let to = self.grid.next(from, way);
            if from == notes.fugitive {
                let [aside, aloft] = off_centre(&self.grid, to);
                -100 * (aside + aloft)
            } else {
                let (before, after) =
                    (self.distance(from, notes.fugitive), self.distance(to, notes.fugitive));
                300 * (before - after) + 30 * before
            }
        });
    }
}
