//! How strong the computer is. It runs only when named: `cargo bench --bench strength -- --help`.

mod contest;
mod uct;

use std::io;
use std::time::{Duration, Instant};

use clap::{Parser, Subcommand};
use contest::{Contestant, contest};
use kavics::model::Seat;
use kavics::{Budget, Dice, Engine, Game, Kind, Level, Stop};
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
        #[arg(long, default_value_t = 40)]
        games: u64,
        #[arg(long, default_value_t = 2)]
        ms: u64,
        /// Positions to start from; every game by default.
        positions: Vec<Game>,
    },
    /// Play a level against the one below it.
    Level {
        level: Seat,
        #[arg(long, default_value_t = 40)]
        games: u64,
        positions: Vec<Game>,
    },
    /// Time the master's slowest move, in positions along a game.
    Pace { positions: Vec<Game> },
    /// Solve the positions whose values are known, and time each.
    Solved,
    /// For each line with a text record, print a move and then all the legal ones.
    Serve {
        #[arg(long, default_value_t = 20)]
        ms: u64,
    },
}

fn or_every_game(positions: Vec<Game>) -> Vec<Game> {
    if positions.is_empty() {
        Kind::ALL.iter().map(|&kind| Game::new(kind)).collect()
    } else {
        positions
    }
}

fn report(positions: Vec<Game>, ours: Contestant, theirs: Contestant, games: u64) {
    let (positions, mut sum) = (or_every_game(positions), 0.0);
    for start in &positions {
        let tally = contest(start, ours, theirs, games);
        println!("| `{}` | {tally} |", start.setup());
        sum += tally.percent();
    }
    println!("| Mean | {:.0}% |", sum / positions.len() as f64);
}

fn pace(start: &Game) {
    const SAMPLES: usize = 4;
    let (mut engine, stop, mut dice) = (Engine::default(), Stop::default(), Dice::new(1));
    let (mut game, mut positions) = (start.clone(), Vec::new());
    while let Some(random) = game.random_move(&mut dice) {
        let choice = engine.choose(&game, Budget::Level(Level::Easy), dice.roll(), &stop);
        positions.extend(choice.filter(|_| game.secrets().unsealed == 0).map(|_| game.clone()));
        game.play(choice.map_or(random, |choice| choice.chosen)).unwrap();
    }
    let seconds = |sample| {
        let (game, started) =
            (&positions[positions.len() * (2 * sample + 1) / (2 * SAMPLES)], Instant::now());
        engine.choose(game, Budget::Level(Level::Master), 1, &stop);
        format!("{:.2} s", started.elapsed().as_secs_f64())
    };
    println!(
        "| `{}` | {} |",
        start.setup(),
        (0..SAMPLES).map(seconds).collect::<Vec<_>>().join(" | ")
    );
}

fn solved() {
    for line in include_str!("../../tests/data/solved.tsv").lines().skip(1) {
        let (position, expected) = line.split_once('\t').unwrap();
        let started = Instant::now();
        let found = Engine::default().solve(&position.parse().unwrap(), &Stop::default()).unwrap();
        let margin = found.margin.map_or(String::new(), |margin| margin.to_string());
        let length = found.length.map_or(String::new(), |length| length.to_string());
        assert_eq!([found.outcome.key(), &margin, &length].join("\t"), expected, "{position}");
        println!("| `{position}` | {} | {:.3} s |", found.nodes, started.elapsed().as_secs_f64());
    }
}

fn serve(budget: Budget) {
    let mut engine = Engine::default();
    for (line, seed) in io::stdin().lines().zip(0..) {
        let game: Game = line.unwrap().parse().unwrap();
        let choice = engine.choose(&game, budget, seed, &Stop::default());
        let moves = choice.map(|choice| choice.chosen).into_iter().chain(game.legal_moves());
        println!("{}", moves.map(|it| it.to_string()).collect::<Vec<_>>().join(" "));
    }
}

fn main() {
    let timed = |ms| Budget::Time(Duration::from_millis(ms));
    match Arguments::parse().command {
        Command::Uct { games, ms, positions } => {
            let uct = Contestant::Uct(Duration::from_millis(10 * ms));
            report(positions, Contestant::Engine(timed(ms)), uct, games);
        }
        Command::Level { level, games, positions } => {
            let is_it = |pair: &&[Level]| Seat::Computer(pair[1]) == level;
            let pair = Level::VARIANTS.windows(2).find(is_it).expect("a level above beginner");
            let seat = |level| Contestant::Engine(Budget::Level(level));
            report(positions, seat(pair[1]), seat(pair[0]), games);
        }
        Command::Pace { positions } => or_every_game(positions).iter().for_each(pace),
        Command::Solved => solved(),
        Command::Serve { ms } => serve(timed(ms)),
    }
}
