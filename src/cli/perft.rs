use std::io::Write;

use clap::{Args, value_parser};

use super::position::Position;
use super::{Failure, progress};

/// Count the move sequences of exactly one length, chance's moves included
#[derive(Args)]
#[command(after_help = "\
Example:
  kavics perft --depth 9 drop-four rules=classic")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// The number of moves, at most 1000
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=1000))]
    depth: u32,
}

pub fn run(arguments: Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let game = arguments.position.game()?;
    let Some(below) = arguments.depth.checked_sub(1) else {
        return Ok(writeln!(output, "{}", game.perft(0))?);
    };
    let first_moves = game.legal_moves();
    let (mut count, progress) = (0, progress::bar(first_moves.len() as u64, "first moves"));
    for first in first_moves {
        let mut next = game.clone();
        next.play(first).map_err(Failure::new)?;
        count += next.perft(below);
        progress.inc(1);
    }
    drop(progress);
    Ok(writeln!(output, "{count}")?)
}
