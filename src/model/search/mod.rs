//! The computer player.
//!
//! One tree search serves the twelve open games, and asks each game's `Judge` for all
//! that it knows. Only that search is generic: what drives it sees a `Position`. The
//! robots, whose programs are secret, play a `duel` instead.

mod analyse;
mod answer;
mod apart;
mod choose;
mod context;
mod duel;
mod effort;
mod engine;
mod judge;
mod judges;
mod network;
mod position;
mod prove;
mod root;
mod score;
mod table;
#[cfg(any(test, feature = "training"))]
mod training;
mod tree;
mod worker;

pub use answer::{Choice, Solution, Unsolvable, Value};
pub use effort::{Budget, Stop};
pub use engine::Engine;
pub use position::Playable;
pub(super) use position::Searchable;
#[cfg(any(test, feature = "training"))]
pub use training::{Marks, School};
pub use worker::{Answer, Task, Worker};
