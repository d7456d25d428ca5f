use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

/// How hard the computer tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Master,
}

/// Who plays a side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Seat {
    #[default]
    Human,
    /// The computer, with every legal move equally likely.
    Random,
    Computer(Level),
}

impl Seat {
    /// Saves store a seat as its place here, so new ones go at the end.
    pub const ALL: [Self; 7] = [
        Self::Human,
        Self::Random,
        Self::Computer(Level::Beginner),
        Self::Computer(Level::Easy),
        Self::Computer(Level::Medium),
        Self::Computer(Level::Hard),
        Self::Computer(Level::Master),
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Random => "random",
            Self::Computer(level) => level.into(),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.key())
    }
}

impl FromStr for Seat {
    type Err = strum::ParseError;

    fn from_str(key: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|seat| seat.key().eq_ignore_ascii_case(key));
        found.ok_or(strum::ParseError::VariantNotFound)
    }
}
