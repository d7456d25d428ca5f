use std::ffi::OsString;

use clap::{Args, ValueEnum, ValueHint};

use super::Failure;
use super::appearance::Looks;
use super::position::Seats;
use crate::words::Message;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// A save or a text record, `-` for standard input, or a record's words: go size=5 c3 d3
    #[arg(value_hint = ValueHint::FilePath)]
    position: Vec<OsString>,
    #[command(flatten)]
    seats: Seats,
    #[command(flatten)]
    looks: Looks,
    /// What presents the frames; pixels needs a build with the feature gpu
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    backend: BackendName,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum BackendName {
    #[default]
    Softbuffer,
    Pixels,
}

#[cfg(not(feature = "window"))]
pub fn run(arguments: Arguments, seed: u64) -> Result<(), Failure> {
    // A misspelt command is taken for a position, and its message is the more useful one.
    if !arguments.position.is_empty() {
        super::position::open(&arguments.position, seed)?;
    }
    Err(Failure::new(Message::new("no-window-feature")))
}

#[cfg(feature = "window")]
pub fn run(arguments: Arguments, seed: u64) -> Result<(), Failure> {
    use crate::app::{self, Folders};
    use crate::model::Referee;
    use crate::view::window::{Backend, Desktop};

    let Arguments { position, seats, looks, backend } = arguments;
    let opened =
        (!position.is_empty()).then(|| super::position::open(&position, seed)).transpose()?;
    let backend = match backend {
        BackendName::Softbuffer => Backend::Softbuffer,
        #[cfg(feature = "gpu")]
        BackendName::Pixels => Backend::Pixels,
        #[cfg(not(feature = "gpu"))]
        BackendName::Pixels => return Err(Failure::new(Message::new("no-gpu-feature"))),
    };
    // This comes first, so that a run with no display leaves the saves alone.
    let desktop = Desktop::connect().map_err(Failure::new)?;

    let folders = Folders::of_user();
    let mut referee = Referee::new(Box::new(folders.store()), seed);
    if let Some(opened) = opened {
        referee.open(seats.applied_to(opened));
    } else {
        seats.resume(&mut referee);
    }
    let mut interface = app::interface(referee, &folders, looks.into());
    interface.offer_seats(seats.given());
    desktop.show(interface, backend, &|note: Message| super::notice(note)).map_err(Failure::new)
}
