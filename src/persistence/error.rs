use std::io;

use crate::words::{Explain, Message, english_error};

/// Why a game could not be stored or read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// There is no such save.
    Missing,
    /// The system refused, in these words.
    System(io::ErrorKind, String),
    Damaged,
}

impl Explain for StoreError {
    fn explain(&self) -> Message {
        match self {
            Self::Missing => Message::new("store-missing"),
            Self::System(_, cause) => Message::new("store-system").text("cause", cause),
            Self::Damaged => Message::new("store-damaged"),
        }
    }
}

english_error!(StoreError);
