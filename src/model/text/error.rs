use super::shortened;
use crate::model::{Kind, OptionError, Refusal, Setting};
use crate::words::{Explain, Message, english_error};

/// Why a text is not a game. It displays as `line 2, move 7 "c3": that point is taken`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It has no words.
    Empty,
    /// It is longer than 1 MiB.
    TooLong,
    /// A word is wrong.
    Word {
        /// Counted from 1.
        line: usize,
        /// As it was typed.
        word: String,
        /// What is wrong with it.
        fault: Fault,
    },
}

/// What is wrong with a word of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    UnknownGame { suggestion: Option<Kind> },
    UnknownOption { suggestion: Option<Setting> },
    RepeatedOption,
    LateOption,
    SecondGame,
    Option(OptionError),
    Move { number: usize, refusal: Refusal },
}

impl Explain for RecordError {
    fn explain(&self) -> Message {
        let (line, word, fault) = match self {
            Self::Empty => return Message::new("record-empty"),
            Self::TooLong => return Message::new("record-too-long"),
            Self::Word { line, word, fault } => (*line, word, fault),
        };
        let place = match fault {
            Fault::Move { number, .. } => Message::new("record-move").number("number", *number),
            _ => Message::new("record-word"),
        };
        place.number("line", line).text("word", shortened(word)).inner("reason", fault.explain())
    }
}

impl Explain for Fault {
    fn explain(&self) -> Message {
        let suggesting = |reason, name: &str| {
            Message::new("did-you-mean").inner("reason", Message::new(reason)).text("name", name)
        };
        match self {
            Self::UnknownGame { suggestion: Some(kind) } => suggesting("unknown-game", kind.into()),
            Self::UnknownGame { suggestion: None } => Message::new("unknown-game"),
            Self::UnknownOption { suggestion: Some(name) } => {
                suggesting("unknown-option", name.into())
            }
            Self::UnknownOption { suggestion: None } => Message::new("unknown-option"),
            Self::RepeatedOption => Message::new("option-repeated"),
            Self::LateOption => Message::new("option-late"),
            Self::SecondGame => Message::new("second-game"),
            Self::Option(error) => error.explain(),
            Self::Move { refusal, .. } => refusal.explain(),
        }
    }
}

english_error!(RecordError);
