use std::fmt;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr};

use super::{Cell, Direction, Refusal};

/// A move of any game, as people write it.
///
/// ```
/// use kavics::{Cell, Move};
///
/// assert_eq!("A1–B1".parse(), Ok(Move::Pair(Cell::new(0, 0), Cell::new(1, 0))));
/// assert_eq!(Move::Remove(Cell::new(0, 6)).to_string(), "xa7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `c3`: put something there, or sow from there.
    At(Cell),
    /// `a1-b1`: from and to, or the two ends of a line or a domino.
    Pair(Cell, Cell),
    /// `xa7`
    Remove(Cell),
    /// `d`
    Drop(u8),
    /// `c3-up`
    Push(Cell, Direction),
    /// `turn-left`
    Instruct(Instruction),
    /// `ready`: seal a robot's program.
    Ready,
    /// `pass`
    Pass,
}

/// One step of a robot's program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Instruction {
    /// Step ahead.
    #[default]
    Forward,
    /// Step back.
    Back,
    /// Step sideways, to the left.
    Left,
    /// Step sideways, to the right.
    Right,
    /// A quarter turn on the spot.
    TurnLeft,
    /// A quarter turn on the spot.
    TurnRight,
    /// Hit anything straight ahead.
    Fire,
    /// Hit anything on the eight cells around.
    Punch,
}

impl Instruction {
    /// All eight.
    pub const ALL: [Self; 8] = [
        Self::Forward,
        Self::Back,
        Self::Left,
        Self::Right,
        Self::TurnLeft,
        Self::TurnRight,
        Self::Fire,
        Self::Punch,
    ];
}

impl Move {
    /// The cells that the move names, in order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let cells = match self {
            Self::At(cell) | Self::Remove(cell) | Self::Push(cell, _) => [Some(cell), None],
            Self::Pair(from, to) => [Some(from), Some(to)],
            Self::Drop(column) => [Some(Cell::new(column, 0)), None],
            Self::Instruct(_) | Self::Ready | Self::Pass => [None, None],
        };
        cells.into_iter().flatten()
    }

    fn parse_plain(word: &str) -> Option<Self> {
        let with_dash = || {
            let (start, rest) = word.split_once('-')?;
            let from = Cell::parse(start)?;
            let pair = Cell::parse(rest).map(|to| Self::Pair(from, to));
            pair.or_else(|| Some(Self::Push(from, rest.parse().ok()?)))
        };
        match word {
            "pass" => Some(Self::Pass),
            "ready" => Some(Self::Ready),
            _ => (Cell::parse(word).map(Self::At))
                .or_else(|| Cell::parse_column(word).map(Self::Drop))
                .or_else(|| Cell::parse(word.strip_prefix('x')?).map(Self::Remove))
                .or_else(|| word.parse().ok().map(Self::Instruct))
                .or_else(with_dash),
        }
    }
}

/// A word in lower case, with typographic signs as their keyboard twins.
pub(super) fn plain(word: &str) -> String {
    let twin = |sign| match sign {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '×' => 'x',
        _ => sign.to_ascii_lowercase(),
    };
    word.chars().map(twin).collect()
}

impl FromStr for Move {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        Self::parse_plain(&plain(word)).ok_or(Refusal::Unreadable)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::At(cell) => write!(formatter, "{cell}"),
            Self::Pair(from, to) => write!(formatter, "{from}-{to}"),
            Self::Remove(cell) => write!(formatter, "x{cell}"),
            Self::Drop(column) => write!(formatter, "{}", Cell::letter(column)),
            Self::Push(cell, direction) => write!(formatter, "{cell}-{}", <&str>::from(direction)),
            Self::Instruct(instruction) => formatter.write_str(instruction.into()),
            Self::Ready => formatter.write_str("ready"),
            Self::Pass => formatter.write_str("pass"),
        }
    }
}
