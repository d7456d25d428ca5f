use std::ffi::OsString;

use clap::{Args, ValueHint};

use super::Failure;
use super::position::{self, Seats};

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// A save or a text record, `-` for standard input, or a record's words: go size=5 c3 d3
    #[arg(value_hint = ValueHint::FilePath)]
    position: Vec<OsString>,
    #[command(flatten)]
    seats: Seats,
}

pub fn run(Arguments { position, seats }: Arguments, seed: u64) -> Result<(), Failure> {
    let opened = (!position.is_empty()).then(|| position::open(&position, seed)).transpose()?;
    let _opened = opened.map(|opened| seats.applied_to(opened));
    Err(Failure::new("this build has no window; \"kavics console POSITION\" plays in the terminal"))
}
