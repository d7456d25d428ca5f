//! Trains a judge's network by self-play. docs/networks.md has the commands.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::Parser;
use kavics::Game;
use kavics::model::search::School;

/// The size of the first steps. They shrink evenly, to nothing after the last round.
const FIRST_RATE: f32 = 0.003;

#[derive(Parser)]
struct Arguments {
    /// The game and its options.
    start: Game,
    /// The network's file, which is written after every round.
    file: PathBuf,
    #[arg(long, default_value_t = 100)]
    rounds: u16,
    /// The games played in a round.
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// The nodes searched for a move.
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// How often a game is studied, on average.
    #[arg(long, default_value_t = 8)]
    repeats: usize,
    /// Go on from the weights in the file.
    #[arg(long)]
    resume: bool,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { start, file, rounds, games, nodes, repeats, resume, seed } = Arguments::parse();
    let weights = if resume { fs::read(&file)? } else { Vec::new() };
    let mut school = School::new(start, &weights, seed).ok_or("that game takes no network")?;
    for round in 0..rounds {
        school.play(games, nodes);
        let rate = FIRST_RATE * f32::from(rounds - round) / f32::from(rounds);
        let marks = school.study(repeats * games, rate);
        fs::write(&file, school.weights())?;
        let [error, hits] =
            [marks.error, marks.hits as f32].map(|sum| sum / marks.positions as f32);
        println!("round {round}: error {:.3}, best move first {:.1}%", error.sqrt(), 100.0 * hits);
    }
    Ok(())
}
