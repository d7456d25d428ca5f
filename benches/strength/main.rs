//! How strong the computer is. It runs only when named: `cargo bench --bench strength -- --help`.

mod contest;
mod timing;
mod uct;

use std::io;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use contest::{Bout, Contestant, Tally};
use cpu_time::ProcessTime;
use kavics::model::Seat;
use kavics::{Budget, Engine, Game, Kind, Level, Outcome, Stop};
use strum::VariantArray;

#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Cargo passes this to every benchmark.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Play against plain UCT, which gets ten times the time.
    Uct {
        /// The engine's time for a move, in milliseconds.
        #[arg(long, default_value_t = 2)]
        ms: u64,
        #[command(flatten)]
        matches: Matches,
    },
    /// Play a level against the one below it.
    Level {
        level: Seat,
        #[command(flatten)]
        matches: Matches,
    },
    /// Time the slowest move of master and of hard, the slowest analysis, and the review of a game.
    Pace { positions: Vec<Game> },
    /// Solve the positions whose values are known, and time each.
    Solved,
    /// For each line with a text record, print the CPU seconds taken, a move, and all the legal ones.
    Serve {
        /// The engine's time for a move, in milliseconds.
        #[arg(long, default_value_t = 20)]
        ms: u64,
    },
}

#[derive(Args)]
struct Matches {
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// Solve each opening, and count the games that end worse than best play would have.
    #[arg(long)]
    solve: bool,
    /// Positions to start from; every game by default.
    positions: Vec<Game>,
}

fn or_every_game(positions: Vec<Game>) -> Vec<Game> {
    if positions.is_empty() {
        Kind::ALL.iter().map(|&kind| Game::new(kind)).collect()
    } else {
        positions
    }
}

/// Prints the first contestant's score in each match, and the second's CPU time over the first's.
fn report(Matches { games, solve, positions }: Matches, contestants: [Contestant; 2]) {
    let (positions, mut sum) = (or_every_game(positions), 0.0);
    for start in &positions {
        let (mut tally, mut spent) = (Tally::default(), [Duration::ZERO; 2]);
        let mut by_side = [Tally::default(), Tally::default()];
        let (mut forced, mut best_play, mut short) = (Tally::default(), None, 0);
        for number in 0..games {
            let mut bout = Bout::opened(start, number);
            if solve && number % 2 == 0 {
                best_play = Some(Engine::default().solve(&bout.game, &Stop::default()).unwrap());
            }
            let outcome = bout.finish(contestants, &mut spent);
            tally.add(outcome, bout.side);
            by_side[bout.side].add(outcome, bout.side);
            if let Some(due) = best_play.map(|solution| solution.outcome) {
                forced.add(due, bout.side);
                let (won, lost) = (Outcome::Win(bout.side), Outcome::Win(bout.side.other()));
                short += u32::from(outcome != due && (due == won || outcome == lost));
            }
        }
        print!("| `{}` | {tally} | {:.1}x |", start.setup(), spent[1].div_duration_f64(spent[0]));
        print!(" as first {}, as second {} |", by_side[0], by_side[1]);
        if solve {
            print!(" best play gives {forced}; {short} ended worse |");
        }
        println!();
        sum += tally.percent();
    }
    println!("| Mean | {:.0}% |", sum / positions.len() as f64);
}

fn serve(budget: Budget) {
    let mut engine = Engine::default();
    for (line, seed) in io::stdin().lines().zip(0..) {
        let game: Game = line.unwrap().parse().unwrap();
        let start = ProcessTime::now();
        let choice = engine.choose(&game, budget, seed, &Stop::default());
        print!("{} ", start.elapsed().as_secs_f64());
        let moves = choice.map(|choice| choice.chosen).into_iter().chain(game.legal_moves());
        println!("{}", moves.map(|it| it.to_string()).collect::<Vec<_>>().join(" "));
    }
}

fn main() {
    match Arguments::parse().command {
        Command::Uct { ms, matches } => {
            let time = Duration::from_millis(ms);
            report(matches, [Contestant::Engine(Budget::Time(time)), Contestant::Uct(10 * time)]);
        }
        Command::Level { level, matches } => {
            let is_it = |pair: &&[Level]| Seat::Computer(pair[1]) == level;
            let pair = Level::VARIANTS.windows(2).find(is_it).expect("a level above beginner");
            report(matches, [pair[1], pair[0]].map(|it| Contestant::Engine(Budget::Level(it))));
        }
        Command::Pace { positions } => or_every_game(positions).iter().for_each(timing::pace),
        Command::Solved => timing::solved(),
        Command::Serve { ms } => serve(Budget::Time(Duration::from_millis(ms))),
    }
}
