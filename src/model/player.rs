use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

use strum::IntoStaticStr;

/// One of the two sides. It indexes any `[T; 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Player {
    /// The side that starts.
    First,
    /// The side that answers.
    Second,
}

impl Player {
    /// Both sides, in the order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[inline(always)]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// This side's value and the opponent's, as `[first, second]`.
    #[inline(always)]
    pub(crate) fn arrange<T>(self, own: T, opposing: T) -> [T; 2] {
        match self {
            Self::First => [own, opposing],
            Self::Second => [opposing, own],
        }
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    #[inline(always)]
    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    #[inline(always)]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Player),
    /// Neither did.
    Draw,
}

impl Outcome {
    /// The higher score wins.
    #[inline]
    pub(crate) fn by_score([first, second]: [u16; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::Win(Player::First),
            Ordering::Less => Self::Win(Player::Second),
            Ordering::Equal => Self::Draw,
        }
    }

    /// `first`, `second` or `draw`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Win(winner) => winner.into(),
            Self::Draw => "draw",
        }
    }
}

/// Who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This side chooses a move. It may do so several times in a row.
    Player(Player),
    /// Every legal move is equally likely.
    Chance,
    /// Nobody: the game has ended.
    Over(Outcome),
}

impl Turn {
    /// The side to move, if it is a side.
    #[inline]
    pub fn player(self) -> Option<Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    /// The result, if the game has ended.
    #[inline]
    pub fn outcome(self) -> Option<Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }

    /// `mover`'s turn, unless there is an outcome.
    #[inline(always)]
    pub(crate) fn of(mover: Player, outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Player(mover), Self::Over)
    }
}
