//! Games as text: the key, the options, then the moves.

mod error;
mod read;
mod words;
mod write;

pub use error::{Fault, RecordError};
pub use words::{nearest, shortened, typed_words};

use super::History;

/// A game that was read from text. Every move in it has been checked.
#[derive(Clone, Debug)]
pub struct TextRecord {
    /// The first title line, or nothing.
    pub title: String,
    pub history: History,
}

impl TextRecord {
    /// The longest text that is read, in bytes.
    pub const LIMIT: usize = 1 << 20;
}
