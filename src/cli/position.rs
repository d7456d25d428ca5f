//! The arguments that name a game and who plays it.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, CommandFactory, ValueHint};

use super::Failure;
use crate::app::{open_file, open_stream};
use crate::model::{
    Fault, Game, Kind, Match, Player, RecordError, Referee, Seat, TextRecord, nearest, shortened,
};
use crate::words::printable;

#[derive(Args)]
pub struct Position {
    /// A save or a text record, `-` for standard input, or a record's words: go size=5 c3 d3
    #[arg(value_name = "POSITION", required = true, value_hint = ValueHint::FilePath)]
    words: Vec<OsString>,
}

impl Position {
    /// The whole game. `seed` is for a text record; a save has its own.
    pub fn open(&self, seed: u64) -> Result<Match, Failure> {
        open(&self.words, seed)
    }

    /// The position at the game's cursor.
    pub fn game(&self) -> Result<Game, Failure> {
        Ok(self.open(0)?.history.game().clone())
    }
}

pub fn open(words: &[OsString], seed: u64) -> Result<Match, Failure> {
    match words {
        [only] if only == "-" => open_stream(io::stdin().lock(), seed).map_err(Failure::new),
        [only] if names_file(Path::new(only)) => {
            open_file(only.as_ref(), seed).map_err(|reason| Failure::in_file(only.as_ref(), reason))
        }
        _ => match TextRecord::decode(words.join(" ".as_ref()).as_encoded_bytes()) {
            Ok(record) => Ok(Match::from_text(record, seed)),
            Err(error) => Err(blame(&error)),
        },
    }
}

fn names_file(path: &Path) -> bool {
    let text = path.to_string_lossy().to_lowercase();
    let is_key = |word: &str| word.parse::<Kind>().is_ok();
    let starts_with_key = text.split([' ', '\n', ',', ';']).next().is_some_and(is_key);
    let looks_like_file = path.components().count() > 1 || path.extension().is_some();
    !is_key(&text) && (path.exists() || looks_like_file && !starts_with_key && !text.contains('\n'))
}

/// An illegal move fails as it does in a file. Any other wrong word makes a wrong call.
fn blame(error: &RecordError) -> Failure {
    match error {
        RecordError::Word { fault: Fault::Move { .. }, .. } | RecordError::TooLong => {
            Failure::new(error)
        }
        RecordError::Word { word, fault: Fault::UnknownGame { .. }, .. } => {
            let definition = super::Arguments::command();
            let commands = definition.get_subcommands().map(clap::Command::get_name);
            let names: Vec<&str> =
                commands.chain(Kind::ALL.iter().map(|&kind| kind.into())).collect();
            Failure::WrongCall(match nearest(word, &names) {
                _ if Path::new(word).is_file() => {
                    format!("{}: a file takes no words after it", printable(word))
                }
                Some(name) if name.parse::<Kind>().is_ok() => error.to_string(),
                Some(name) => format!(
                    "\"{}\" is no game or file; did you mean the command \"kavics {name}\"?",
                    printable(&shortened(word))
                ),
                None => format!("{error} or file; \"kavics games\" lists the games"),
            })
        }
        _ => Failure::WrongCall(error.to_string()),
    }
}

#[derive(Args)]
pub struct Seats {
    /// Who plays the first side [default: as saved, or human]
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = seat_parser(|_| true))]
    first: Option<Seat>,
    /// Who plays the second side [default: as saved, or human]
    #[arg(long, value_name = "SEAT", ignore_case = true, value_parser = seat_parser(|_| true))]
    second: Option<Seat>,
}

impl Seats {
    /// The seats that were given, and `usual` ones for the others.
    pub fn or(&self, usual: [Seat; 2]) -> [Seat; 2] {
        [self.first.unwrap_or(usual[0]), self.second.unwrap_or(usual[1])]
    }

    #[cfg(feature = "window")]
    pub fn given(&self) -> [Option<Seat>; 2] {
        [self.first, self.second]
    }

    /// Resumes the latest game with the seats that were given. Says whether there was one.
    pub fn resume(&self, referee: &mut Referee) -> bool {
        let resumed = referee.resume();
        let seats = self.or(referee.seats());
        if resumed && seats != referee.seats() {
            Player::BOTH.into_iter().for_each(|player| referee.set_seat(player, seats[player]));
        }
        resumed
    }

    pub fn applied_to(&self, opened: Match) -> Match {
        Match { seats: self.or(opened.seats), ..opened }
    }
}

pub fn seat_parser(allowed: fn(&Seat) -> bool) -> impl TypedValueParser<Value = Seat> {
    let keys = Seat::ALL.into_iter().filter(allowed).map(Seat::key);
    PossibleValuesParser::new(keys).try_map(|key| key.parse::<Seat>())
}
