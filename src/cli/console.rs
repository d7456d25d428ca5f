use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use clap::{Args, ValueHint};

use super::export::Form;
use super::keyboard::StandardInput;
use super::position::{self, Seats};
use super::{Failure, notice};
use crate::app::{Folders, open_file};
use crate::model::{Event, Match, Referee};
use crate::persistence::Existing;
use crate::view::console::{Console, Files, Keyboard};
use crate::words::{Explain, Language, Message};

/// Play in the terminal, or through a pipe
///
/// It reads one move or command a line; "help" lists the commands. On a terminal, the game is
/// saved after every move, and "load" lists it among the recent ones.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics console tic-tac-toe
  kavics console morris --second medium
  echo b2 | kavics console tic-tac-toe --second master")]
pub struct Arguments {
    /// A save, a text record or a record's words [default: the unfinished game from last time]
    #[arg(value_hint = ValueHint::FilePath)]
    position: Vec<OsString>,
    #[command(flatten)]
    seats: Seats,
    /// en or hu [default: the system's]
    #[arg(long)]
    language: Option<Language>,
}

pub fn run(arguments: Arguments, seed: u64, output: &mut impl Write) -> Result<(), Failure> {
    let Arguments { position, seats, language } = arguments;
    let keyboard = StandardInput::new();
    let mut referee = Referee::new(Box::new(Folders::of_user().store()), seed);
    if !keyboard.is_interactive() {
        referee = referee.without_autosave();
    }
    if position.is_empty() {
        resume(&mut referee, &seats)?;
    } else {
        referee.open(seats.applied_to(position::open(&position, seed)?));
    }
    let language = language.unwrap_or_else(Language::of_system);
    Ok(Console { referee, keyboard, output, files: NamedFiles, language }.run()?)
}

fn resume(referee: &mut Referee, seats: &Seats) -> Result<(), Failure> {
    if !seats.resume(referee) {
        while let Some(Event::Failed(reason)) = referee.next_event() {
            notice(reason);
        }
        let advice = "there is no game to resume; give a POSITION, as in \"kavics console go\"";
        return Err(Failure::WrongCall(advice.into()));
    }
    Ok(())
}

struct NamedFiles;

impl Files for NamedFiles {
    fn is_file_name(&self, name: &str) -> bool {
        Form::of(name.as_ref()).is_some()
    }

    fn exists(&self, name: &str) -> bool {
        Path::new(name).exists()
    }

    fn read(&self, name: &str, seed: u64) -> Result<Match, Message> {
        open_file(name.as_ref(), seed)
    }

    fn write(&self, name: &str, of: &Referee, replace: bool) -> Result<Option<Message>, Message> {
        let existing = if replace { Existing::Replace } else { Existing::Keep };
        let form = Form::of(name.as_ref()).unwrap_or(Form::Save);
        form.write(name.as_ref(), of.whole_match(), existing).map_err(|error| error.explain())
    }
}
