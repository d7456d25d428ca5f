use std::fmt;

use super::Cell;

/// The columns and rows of a board. It displays as `9`, or as `10x6` where they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Across.
    pub columns: u8,
    /// Up.
    pub rows: u8,
}

impl Size {
    /// That many columns and rows.
    pub const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows }
    }

    /// As many columns as rows.
    pub const fn square(side: u8) -> Self {
        Self::new(side, side)
    }

    /// Whether the cell is on the board.
    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row < self.rows
    }

    /// Every cell, row by row from the bottom.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |at| Cell::new(at, row)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { columns, rows } if columns == rows => write!(formatter, "{rows}"),
            Self { columns, rows } => write!(formatter, "{columns}x{rows}"),
        }
    }
}
