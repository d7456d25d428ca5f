use std::path::{Path, PathBuf};

use clap::Args;
use jiff::Timestamp;

use super::position::{Position, Seats};
use super::{Failure, notice};
use crate::model::Match;
use crate::persistence::{EXTENSION, Existing, StoreError, write_atomically};
use crate::words::Message;

/// Write a game as a save or as a text record
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics export --out opening.kavics go size=9 e5 c3
  kavics export --out opening.txt opening.kavics")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// The file to write; its ending chooses the form: .kavics or .txt
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long, short)]
    force: bool,
    #[command(flatten)]
    seats: Seats,
}

pub fn run(arguments: Arguments, seed: u64) -> Result<(), Failure> {
    let Arguments { position, out, force, seats } = arguments;
    let wrong_ending = || Failure::WrongCall("--out must end in .kavics or .txt".into());
    let form = Form::of(&out).ok_or_else(wrong_ending)?;
    let opened = seats.applied_to(position.open(seed)?);
    match form.write(&out, &opened, if force { Existing::Replace } else { Existing::Keep }) {
        Ok(left_out) => left_out.into_iter().for_each(notice),
        Err(error @ StoreError::Exists) => {
            return Err(Failure::in_file(&out, format_args!("{error}; --force replaces it")));
        }
        Err(error) => return Err(Failure::in_file(&out, error)),
    }
    Ok(())
}

/// A way to write a game to a file.
#[derive(Clone, Copy)]
pub enum Form {
    Save,
    Text,
}

impl Form {
    /// The form that a file's ending asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            EXTENSION => Some(Self::Save),
            "txt" => Some(Self::Text),
            _ => None,
        }
    }

    /// Writes the game, and gives a notice if any of it was left out.
    pub fn write(
        self,
        path: &Path,
        game: &Match,
        existing: Existing,
    ) -> Result<Option<Message>, StoreError> {
        let (bytes, left_out) = match self {
            Self::Save => (game.to_record(Timestamp::now().as_millisecond()).encode()?, false),
            Self::Text => (game.history.to_text().into(), game.history.game().secrets().hidden > 0),
        };
        write_atomically(path, &bytes, existing)?;
        Ok(left_out.then(|| "record-secret-notice".into()))
    }
}
