use super::{Dice, Game, History, Move, Outcome, Player, Refusal, Seat, Setup, TextRecord, Turn};
use crate::persistence::{Ending, Record, StoreError};
use crate::words::{Explain, Message, english_error};

/// Everything that a save holds of a game: its moves, who plays it, and its luck.
#[derive(Clone, Debug)]
pub struct Match {
    pub history: History,
    pub seats: [Seat; 2],
    pub seed: u64,
    pub title: String,
}

/// Why a save does not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    Store(StoreError),
    /// Its game, an option or a seat is unknown here.
    Unknown,
    IllegalMove {
        number: usize,
        refusal: Refusal,
    },
    /// Its cursor or its result does not fit its moves.
    Inconsistent,
}

impl Match {
    /// The longest title, in characters.
    pub const TITLE_LIMIT: usize = Record::TITLE_LIMIT;

    pub fn new(setup: Setup, seats: [Seat; 2], seed: u64) -> Self {
        Self { history: History::new(setup), seats, seed, title: String::new() }
    }

    pub fn from_text(TextRecord { title, history }: TextRecord, seed: u64) -> Self {
        let title = title.chars().take(Self::TITLE_LIMIT).collect();
        Self { history, seats: [Seat::Human; 2], seed, title }
    }

    /// Replays a record through the same check as any move, so no impossible position loads.
    pub fn from_record(record: &Record) -> Result<Self, LoadError> {
        let seat = |code: u8| Seat::ALL.get(usize::from(code)).copied().ok_or(LoadError::Unknown);
        let seats = [seat(record.seats[0])?, seat(record.seats[1])?];
        let mut history = History::new(record.setup.parse().map_err(|_| LoadError::Unknown)?);
        for (&code, number) in record.moves.iter().zip(1..) {
            let played = Move::from_code(code).ok_or(Refusal::Unreadable);
            let played = played.and_then(|wanted| history.play(wanted));
            played.map_err(|refusal| LoadError::IllegalMove { number, refusal })?;
        }
        let cursor = record.cursor as usize;
        if cursor > record.moves.len() || ending(history.end()) != record.ending {
            return Err(LoadError::Inconsistent);
        }
        history.seek(cursor);
        Ok(Self { history, seats, seed: record.seed, title: record.title.clone() })
    }

    /// The game as a record with that date, in milliseconds since 1970.
    pub fn to_record(&self, date: i64) -> Record {
        let code = |seat| Seat::ALL.iter().take_while(|&&other| other != seat).count() as u8;
        Record {
            setup: self.setup().to_string(),
            seats: self.seats.map(code),
            seed: self.seed,
            title: self.title.clone(),
            date,
            ending: ending(self.history.end()),
            cursor: self.history.cursor() as u32,
            moves: self.history.moves().iter().map(|played| played.code()).collect(),
        }
    }

    pub fn setup(&self) -> Setup {
        self.history.game().setup()
    }

    /// Whether a person is to move in that position.
    pub fn awaits_person(&self, position: &Game) -> bool {
        position.turn().player().is_some_and(|player| self.seats[player] == Seat::Human)
    }

    /// Chance's move at the cursor, if it is to move: the one in the line, or else the seed's.
    pub fn chance_move(&self) -> Option<Move> {
        let (game, number) = (self.history.game(), self.history.cursor());
        let drawn = || game.random_move(&mut Dice::for_move(self.seed, number));
        let recorded = self.history.moves().get(number).copied();
        (game.turn() == Turn::Chance).then(|| recorded.or_else(drawn))?
    }
}

fn ending(end: &Game) -> Ending {
    match end.turn().outcome() {
        None => Ending::Unfinished,
        Some(Outcome::Win(Player::First)) => Ending::FirstWon,
        Some(Outcome::Win(Player::Second)) => Ending::SecondWon,
        Some(Outcome::Draw) => Ending::Drawn,
    }
}

impl From<StoreError> for LoadError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Explain for LoadError {
    fn explain(&self) -> Message {
        match self {
            Self::Store(error) => error.explain(),
            Self::Unknown => Message::new("load-unknown"),
            Self::IllegalMove { number, refusal } => Message::new("load-illegal-move")
                .number("number", *number)
                .inner("reason", refusal.explain()),
            Self::Inconsistent => Message::new("load-inconsistent"),
        }
    }
}

english_error!(LoadError);
