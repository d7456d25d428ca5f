use std::hint::select_unpredictable;

use super::{Bits, Grid, Layers};
use crate::model::Action;

/// For every cell and direction, the cells straight ahead: a slide then takes no loop.
pub struct Rays<const WORDS: usize>(Vec<Ray<WORDS>>);

#[derive(Clone, Copy)]
pub struct Ray<const WORDS: usize> {
    /// Without the cell that the ray starts from.
    pub cells: Bits<WORDS>,
    /// Where a piece stops if nothing is in its way.
    end: usize,
    step: isize,
}

impl<const WORDS: usize> Rays<WORDS> {
    /// Rays that end at the edge of the board, or on one of `traps`.
    pub fn new(grid: &Grid<WORDS>, traps: Bits<WORDS>) -> Self {
        let ray = |number| {
            let (start, direction) = Layers::<WORDS, 4>::split(Action::new(number));
            let step = grid.next(0, direction) as isize;
            let mut ray = Ray { cells: Bits::EMPTY, end: start, step };
            while !traps.has(ray.end) && grid.holds(&grid.all, grid.next(ray.end, direction)) {
                ray.end = grid.next(ray.end, direction);
                ray.cells |= Bits::one(ray.end);
            }
            ray
        };
        Self((0..4 * 64 * WORDS).map(ray).collect())
    }

    /// The ray of an action of [`Layers`].
    #[inline(always)]
    pub fn of(&self, action: Action) -> &Ray<WORDS> {
        &self.0[action.index()]
    }
}

impl<const WORDS: usize> Ray<WORDS> {
    /// The last cell before the nearest of `obstacles`, which may be the start.
    #[inline(always)]
    pub fn reach(&self, obstacles: Bits<WORDS>) -> usize {
        let ahead = self.cells & obstacles;
        let nearest = select_unpredictable(self.step > 0, ahead.lowest(), ahead.highest());
        select_unpredictable(ahead.is_empty(), self.end, nearest.wrapping_add_signed(-self.step))
    }
}
