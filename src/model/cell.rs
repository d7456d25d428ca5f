use std::fmt;

use strum::{EnumString, IntoStaticStr};

/// A place on a board, counted from the bottom left: `a1` is column 0, row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From the left.
    pub column: u8,
    /// From the bottom.
    pub row: u8,
}

impl Cell {
    /// The cell in that column and row.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The next cell that way. Past the left or the bottom edge it wraps to one on no board.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (right, up) = direction.offset();
        Self::new(self.column.wrapping_add_signed(right), self.row.wrapping_add_signed(up))
    }

    /// The way to `other`, if it is next to this cell.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// The letter of a column.
    pub fn letter(column: u8) -> char {
        char::from(b'a'.saturating_add(column))
    }

    pub(crate) fn parse_column(word: &str) -> Option<u8> {
        if let &[letter @ b'a'..=b'z'] = word.as_bytes() { Some(letter - b'a') } else { None }
    }

    pub(crate) fn parse(word: &str) -> Option<Self> {
        let (letter, number) = word.split_at_checked(1)?;
        let row: u8 = number.parse().ok().filter(|_| !number.starts_with(['+', '0']))?;
        Some(Self::new(Self::parse_column(letter)?, row - 1))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", Self::letter(self.column), u16::from(self.row) + 1)
    }
}

/// A way along the rows and columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    /// To the next column.
    Right,
    /// To the next row.
    Up,
    /// Back a column.
    Left,
    /// Back a row.
    Down,
}

impl Direction {
    /// All four, counter-clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];

    /// This direction after some counter-clockwise quarter turns.
    #[inline(always)]
    pub fn turned(self, quarters: u8) -> Self {
        Self::ALL[(self as usize + usize::from(quarters)) % 4]
    }

    /// The way back.
    #[inline(always)]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change of column and of row.
    #[inline(always)]
    pub fn offset(self) -> (i8, i8) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }
}
