use std::io::Write;
use std::time::Duration;

use clap::{Args, value_parser};
use serde_json::json;

use super::position::{Position, seat_parser};
use super::{Failure, print_json, progress};
use crate::model::search::{Budget, Engine, Stop};
use crate::model::{Level, Refusal, Seat, Turn};

const A_DAY_IN_MILLISECONDS: u64 = 24 * 60 * 60 * 1000;

/// Print the computer's move
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics best drop-four rules=classic d d c
  kavics best --time 20 --json boxes a1-a2")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// Think as this level does [default: hard]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = seat_parser(|seat| matches!(seat, Seat::Computer(_))))]
    level: Option<Seat>,
    /// Think for this many milliseconds instead, at full strength
    #[arg(long, value_name = "MS", conflicts_with = "level")]
    #[arg(value_parser = value_parser!(u64).range(..=A_DAY_IN_MILLISECONDS))]
    time: Option<u64>,
    /// Print a JSON object: move, nodes
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, seed: u64, output: &mut impl Write) -> Result<(), Failure> {
    let game = arguments.position.game()?;
    let budget = match (arguments.time, arguments.level) {
        (Some(time), _) => Budget::Time(Duration::from_millis(time)),
        (None, Some(Seat::Computer(level))) => Budget::Level(level),
        (None, _) => Budget::Level(Level::Hard),
    };
    let stop = Stop::default();
    let progress = progress::spinner(&stop);
    let choice = Engine::default().choose(&game, budget, seed, &stop);
    drop(progress);
    match choice {
        Some(choice) if arguments.json => {
            let report = json!({ "move": choice.chosen.to_string(), "nodes": choice.nodes });
            Ok(print_json(output, &report)?)
        }
        Some(choice) => Ok(writeln!(output, "{}", choice.chosen)?),
        None if game.turn() == Turn::Chance => {
            Err(Failure::new("chance is to move; add its move to the position"))
        }
        None => Err(Failure::new(Refusal::GameOver)),
    }
}
