use serde::{Deserialize, Serialize};

/// A game as plain data. What the setup, the seats and the moves mean is the model's business.
///
/// The order and the types of the fields are version 1 of the format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The game's key and options, as the first line of a text record has them.
    pub setup: String,
    pub seats: [u8; 2],
    #[serde(with = "postcard::fixint::le")]
    pub seed: u64,
    pub title: String,
    /// Milliseconds since 1970, UTC.
    pub date: i64,
    /// How the whole line of moves ends.
    pub ending: Ending,
    /// How many of the moves are played; the rest can be redone.
    pub cursor: u32,
    #[serde(with = "two_bytes_each")]
    pub moves: Vec<u16>,
}

impl Record {
    /// The longest title, in characters.
    pub const TITLE_LIMIT: usize = 200;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Unfinished,
    FirstWon,
    SecondWon,
    Drawn,
}

/// Postcard's own integers would take three bytes for the larger codes.
mod two_bytes_each {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(codes: &[u16], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(codes.iter().map(|code| code.to_le_bytes()))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u16>, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().map(u16::from_le_bytes).collect())
    }
}
