use std::path::{Path, PathBuf};

use chrono::Utc;
use clap::Args;
use png::Compression;

use super::appearance::Looks;
use super::position::{Position, Seats};
use super::{Failure, notice};
use crate::app::{encode_png, picture};
use crate::model::Match;
use crate::persistence::{EXTENSION, Existing, StoreError, write_atomically};
use crate::words::Message;

/// The longest side of a picture, in pixels.
const LONGEST_SIDE: u32 = 8192;

/// Write a game as a save, a text record or a picture of the window
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics export --out opening.kavics go size=9 e5 c3
  kavics export --out opening.txt opening.kavics
  kavics export --out opening.png --pixels 1280x800 --theme dark opening.kavics")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// The file to write; its ending chooses the form: .kavics, .txt or .png
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// Replace the file if it exists
    #[arg(long, short)]
    force: bool,
    #[command(flatten)]
    seats: Seats,
    /// A picture's size [default: the one that suits the board]
    #[arg(long, value_name = "WxH", value_parser = picture_size)]
    pixels: Option<(u32, u32)>,
    #[command(flatten)]
    looks: Looks,
}

pub fn run(arguments: Arguments, seed: u64) -> Result<(), Failure> {
    let Arguments { position, out, force, seats, pixels, looks } = arguments;
    let form = Form::of(&out);
    if form.is_none() && !out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("png")) {
        return Err(Failure::WrongCall("--out must end in .kavics, .txt or .png".into()));
    }
    let opened = seats.applied_to(position.open(seed)?);
    let existing = if force { Existing::Replace } else { Existing::Keep };
    let written = match form {
        Some(form) => form.write(&out, &opened, existing),
        None => {
            let png = encode_png(&picture(opened, pixels, looks.into()), Compression::Fast);
            write_atomically(&out, &png.map_err(Failure::new)?, existing).map(|()| None)
        }
    };
    match written {
        Ok(left_out) => left_out.into_iter().for_each(notice),
        Err(error @ StoreError::Exists) => {
            return Err(Failure::in_file(&out, format_args!("{error}; --force replaces it")));
        }
        Err(error) => return Err(Failure::in_file(&out, error)),
    }
    Ok(())
}

fn picture_size(text: &str) -> Result<(u32, u32), String> {
    let side =
        |number: &str| number.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.ok_or_else(|| {
        format!("expected a size such as 1280x800, each side from 1 to {LONGEST_SIDE}")
    })
}

/// A way to write a game so that it can be read back.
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
            Self::Save => (game.to_record(Utc::now().timestamp_millis()).encode()?, false),
            Self::Text => (game.history.to_text().into(), game.history.game().secrets().hidden > 0),
        };
        write_atomically(path, &bytes, existing)?;
        Ok(left_out.then(|| "record-secret-notice".into()))
    }
}
