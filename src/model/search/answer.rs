//! What the engine finds out.

use std::fmt;

use crate::model::{Move, Outcome};

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// A legal move.
    pub chosen: Move,
    /// The positions looked at.
    pub nodes: u64,
}

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// A judgement, from -1 for hopeless to 1 for as good as won.
    Estimate(f32),
    /// A proved win, with the moves to the end (this one included) where those are proved too.
    Wins(Option<u16>),
    /// A proved loss, with the moves to the end in the same way.
    Loses(Option<u16>),
    /// A proved draw.
    Draws,
}

impl Value {
    /// From -1 for a loss to 1 for a win.
    pub fn standing(self) -> f32 {
        match self {
            Self::Estimate(standing) => standing,
            Self::Wins(_) => 1.0,
            Self::Loses(_) => -1.0,
            Self::Draws => 0.0,
        }
    }
}

/// The end of a game under best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Who wins.
    pub outcome: Outcome,
    /// A best move, unless the game is over.
    pub best: Option<Move>,
    /// First's score minus second's, in Go, Enclosure, Boxes, Push and Awari.
    pub margin: Option<i32>,
    /// In the other games, the moves to a win when the winner hurries and the loser delays.
    pub length: Option<u32>,
    /// The positions looked at.
    pub nodes: u64,
}

/// Why there is no [`Solution`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolvable {
    /// Chance has moves ahead.
    Chance,
    /// The sides keep secrets from each other.
    Secrets,
    /// The search was stopped first.
    Stopped,
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Chance => "chance has moves ahead, so there is no sure result",
            Self::Secrets => "the sides keep secrets, so there is no sure result",
            Self::Stopped => "the search stopped before it had an answer",
        })
    }
}

impl std::error::Error for Unsolvable {}
