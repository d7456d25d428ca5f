use std::io::Write;
use std::time::Instant;

use clap::Args;
use serde_json::json;

use super::position::Position;
use super::{Failure, print_json, progress};
use crate::model::Turn;
use crate::model::search::{Engine, Stop};
use crate::view::phrases;

/// Print the result under best play
///
/// The answer is exact, so it can take very long on a large board. Games with chance or secrets
/// ahead are refused.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kavics solve tic-tac-toe b2 b1
  kavics solve --json boxes size=3")]
pub struct Arguments {
    #[command(flatten)]
    position: Position,
    /// Print a JSON object: result, move, margin, length, nodes, seconds
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, output: &mut impl Write) -> Result<(), Failure> {
    let (game, stop) = (arguments.position.game()?, Stop::default());
    let (progress, started) = (progress::spinner(&stop), Instant::now());
    let solution = Engine::default().solve(&game, &stop).map_err(Failure::new)?;
    let seconds = started.elapsed().as_secs_f64();
    drop(progress);
    if arguments.json {
        let report = json!({
            "result": solution.outcome.key(),
            "move": solution.best.map(|best| best.to_string()),
            "margin": solution.margin,
            "length": solution.length,
            "nodes": solution.nodes,
            "seconds": seconds,
        });
        return Ok(print_json(output, &report)?);
    }
    write!(output, "{}", phrases::status(game.setup().kind(), Turn::Over(solution.outcome)))?;
    match (solution.margin, solution.length) {
        (Some(margin), _) if margin != 0 => writeln!(output, " by {}", margin.abs())?,
        (_, Some(1)) => writeln!(output, " in 1 move")?,
        (_, Some(length @ 2..)) => writeln!(output, " in {length} moves")?,
        _ => writeln!(output)?,
    }
    if let Some(best) = solution.best {
        writeln!(output, "Best move: {best}")?;
    }
    Ok(writeln!(output, "Searched {} positions in {seconds:.3} s", solution.nodes)?)
}
