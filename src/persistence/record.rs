/// A game as plain data. What the setup, the seats and the moves mean is the model's business.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game's key and options, as the first line of a text record has them.
    pub setup: String,
    pub seats: [u8; 2],
    pub seed: u64,
    pub title: String,
    /// Milliseconds since 1970, UTC.
    pub date: i64,
    /// How the whole line of moves ends.
    pub ending: Ending,
    /// How many of the moves are played; the rest can be redone.
    pub cursor: u32,
    pub moves: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Unfinished,
    FirstWon,
    SecondWon,
    Drawn,
}
