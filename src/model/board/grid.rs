use std::array;
use std::hint::select_unpredictable;

use super::Bits;
use crate::model::{Action, Cell, Direction, Size};

/// A rectangular board laid into bits, row by row from the bottom.
///
/// A guard bit follows each row, so that a shift never carries a cell round the edge.
#[derive(Clone, Copy, Debug)]
pub struct Grid<const WORDS: usize> {
    pub size: Size,
    /// The distance from a cell to the one above it.
    pub stride: usize,
    pub all: Bits<WORDS>,
    /// 2¹⁶ / `stride`, rounded up: naming a cell then needs no division.
    reciprocal: usize,
}

impl<const WORDS: usize> Grid<WORDS> {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.columns) + 1;
        let mut grid =
            Self { size, stride, all: Bits::EMPTY, reciprocal: (1_usize << 16).div_ceil(stride) };
        grid.all = size.cells().map(|cell| grid.index(cell)).collect();
        grid
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.stride + usize::from(cell.column)
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        let row = (index * self.reciprocal) >> 16;
        Cell::new((index - row * self.stride) as u8, row as u8)
    }

    /// Every cell's index is under this.
    #[inline(always)]
    pub fn span(&self) -> usize {
        self.stride * usize::from(self.size.rows) - 1
    }

    pub fn cells(&self, bits: Bits<WORDS>) -> impl Iterator<Item = Cell> {
        bits.indices().map(|index| self.cell(index))
    }

    /// The cells that pass a test.
    pub fn select(&self, test: impl Fn(Cell) -> bool) -> Bits<WORDS> {
        self.size.cells().filter(|&cell| test(cell)).map(|cell| self.index(cell)).collect()
    }

    pub fn centre(&self) -> Cell {
        Cell::new(self.size.columns / 2, self.size.rows / 2)
    }

    /// The action that stands for a pass: a guard bit, which no cell has.
    #[inline(always)]
    pub fn pass(&self) -> Action {
        Action::new(self.stride - 1)
    }

    /// The index next to `index`. Off the board it is one that [`holds`](Self::holds) refuses.
    #[inline(always)]
    pub fn next(&self, index: usize, direction: Direction) -> usize {
        let (distance, rising) = self.step(direction);
        index.wrapping_add(select_unpredictable(rising, distance, distance.wrapping_neg()))
    }

    /// How far the next cell's index is, and whether it is higher.
    #[inline(always)]
    fn step(&self, direction: Direction) -> (usize, bool) {
        let across = matches!(direction, Direction::Right | Direction::Left);
        let rising = matches!(direction, Direction::Right | Direction::Up);
        (select_unpredictable(across, 1, self.stride), rising)
    }

    /// Whether `bits` has `index`, which may lie off the board.
    #[inline(always)]
    pub fn holds(&self, bits: &Bits<WORDS>, index: usize) -> bool {
        index < 64 * WORDS && bits.has(index)
    }

    /// The cells whose neighbour in that direction is among `bits`, and some guard bits.
    #[inline(always)]
    pub fn before(&self, bits: Bits<WORDS>, direction: Direction) -> Bits<WORDS> {
        let (distance, rising) = self.step(direction);
        let (lower, higher) = (bits >> distance, bits << distance);
        Bits(array::from_fn(|word| select_unpredictable(rising, lower.0[word], higher.0[word])))
    }

    /// The cells next to any of `bits`.
    #[inline(always)]
    pub fn neighbours(&self, bits: Bits<WORDS>) -> Bits<WORDS> {
        self.spread(bits) & self.all
    }

    /// The bits next to any of `bits`, guards included. It also serves a window on the board.
    #[inline(always)]
    pub fn spread<const ANY: usize>(&self, bits: Bits<ANY>) -> Bits<ANY> {
        bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride
    }

    /// `seed` and all of `within` that it reaches by steps.
    #[inline(always)]
    pub fn flood(&self, mut seed: Bits<WORDS>, within: Bits<WORDS>) -> Bits<WORDS> {
        loop {
            let grown = seed | self.neighbours(seed) & within;
            if grown == seed {
                return seed;
            }
            seed = grown;
        }
    }

    /// The steps of the four kinds of line: across, both diagonals, and last upright.
    #[inline(always)]
    pub fn line_steps(&self) -> [usize; 4] {
        [1, self.stride + 1, self.stride - 1, self.stride]
    }

    /// How many of `bits` follow `index` without a break, going by `step`.
    #[inline(always)]
    pub fn run(&self, bits: &Bits<WORDS>, index: usize, step: isize) -> usize {
        let mut length = 0;
        while self.holds(bits, index.wrapping_add_signed(step * (length + 1))) {
            length += 1;
        }
        length as usize
    }

    /// The ends of every unbroken line of at least `length`.
    pub fn lines(&self, bits: Bits<WORDS>, steps: &[usize], length: usize) -> Vec<(Cell, Cell)> {
        let mut lines = Vec::new();
        for &step in steps {
            for start in (bits & !(bits << step)).indices() {
                let rest = self.run(&bits, start, step as isize);
                if rest + 1 >= length {
                    lines.push((self.cell(start), self.cell(start + rest * step)));
                }
            }
        }
        lines
    }
}
