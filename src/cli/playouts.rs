use std::io::Write;
use std::time::Instant;

use clap::{Args, value_parser};
use serde_json::json;

use super::position::Position;
use super::{Failure, print_json, progress};
use crate::model::{Dice, Player, Playouts};
use crate::view::phrases;

/// How many games are played between two looks at the progress bar.
const BATCH: u64 = 4096;

/// Play uniformly random games, and print how they ended and how fast
#[derive(Args)]
#[command(after_help = "\
Example:
  kavics playouts --count 100000 --seed 1 go size=9")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    count: u64,
    /// Print a JSON object: first, second, draw, moves, seconds
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, seed: u64, output: &mut impl Write) -> Result<(), Failure> {
    let (game, count, mut dice) = (arguments.position.game()?, arguments.count, Dice::new(seed));
    let (progress, started) = (progress::bar(count, "games"), Instant::now());
    let Playouts { mut wins, mut draws, mut moves } = Playouts::default();
    for played in (0..count).step_by(BATCH as usize) {
        let batch = game.playouts(BATCH.min(count - played), &mut dice);
        wins = Player::BOTH.map(|player| wins[player] + batch.wins[player]);
        (draws, moves) = (draws + batch.draws, moves + batch.moves);
        progress.set_position(wins[0] + wins[1] + draws);
    }
    let seconds = started.elapsed().as_secs_f64();
    drop(progress);
    if arguments.json {
        let report = json!({
            "first": wins[0], "second": wins[1], "draw": draws, "moves": moves, "seconds": seconds,
        });
        return Ok(print_json(output, &report)?);
    }
    let sides = Player::BOTH.map(|player| {
        let side = phrases::side(game.setup().kind(), player);
        (format!("{} ({side})", <&str>::from(player)), wins[player])
    });
    for (result, games) in sides.into_iter().chain([("draw".into(), draws)]) {
        let share = 100.0 * games as f64 / count as f64;
        writeln!(output, "{result:18}{games:>12}  {share:5.1}%")?;
    }
    let speed = moves as f64 / seconds.max(f64::MIN_POSITIVE) / 1e6;
    Ok(writeln!(output, "{moves} moves in {seconds:.3} s: {speed:.1} million a second")?)
}
