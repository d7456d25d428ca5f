use std::collections::BTreeMap;

use super::{Cell, Direction, Piece, Site};

/// One visible thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A piece appears on an empty site.
    Put(Site, Piece),
    /// A piece is taken.
    Remove(Site),
    /// A piece goes from the first cell to the second.
    Slide(Cell, Cell),
    /// A piece is pushed over the edge.
    Fall(Cell, Direction),
    /// A piece becomes another where it stands.
    Change(Site, Piece),
    /// Stones go from one bowl or store to another.
    Carry { from: Site, to: Site, stones: u8 },
    /// A robot's laser.
    Shot { from: Cell, direction: Direction, hit: Option<Cell> },
    /// A robot's fist.
    Punch { from: Cell, hit: Option<Cell> },
    /// What came before happens at once, and what follows happens later.
    Beat,
}

impl Effect {
    /// Does to the pieces what the effect says.
    pub fn apply(self, pieces: &mut BTreeMap<Site, Piece>) {
        match self {
            Self::Put(site, piece) | Self::Change(site, piece) => {
                pieces.insert(site, piece);
            }
            Self::Remove(site) => {
                pieces.remove(&site);
            }
            Self::Fall(cell, _) => {
                pieces.remove(&Site::Cell(cell));
            }
            Self::Slide(from, to) => {
                if let Some(piece) = pieces.remove(&Site::Cell(from)) {
                    pieces.insert(Site::Cell(to), piece);
                }
            }
            Self::Carry { from, to, stones } => {
                if let Some(Piece::Stones(held)) = pieces.get_mut(&from) {
                    *held = held.saturating_sub(stones);
                }
                if let Some(Piece::Stones(held)) = pieces.get_mut(&to) {
                    *held = held.saturating_add(stones);
                }
            }
            Self::Shot { .. } | Self::Punch { .. } | Self::Beat => {}
        }
    }
}

/// Where a move reports its effects: a `Vec<Effect>`, or `()` to ignore them at no cost.
pub trait Sink {
    /// Calls `write` if this sink listens.
    fn report(&mut self, write: impl FnOnce(&mut Vec<Effect>));
}

impl Sink for () {
    #[inline(always)]
    fn report(&mut self, _: impl FnOnce(&mut Vec<Effect>)) {}
}

impl Sink for Vec<Effect> {
    fn report(&mut self, write: impl FnOnce(&mut Vec<Effect>)) {
        write(self);
    }
}
