//! The CPU time of what a person waits for.

use cpu_time::ProcessTime;
use kavics::model::search::{Task, Worker};
use kavics::{Budget, Dice, Engine, Game, Level, Stop};

/// The positions along a game at which the computer is timed.
const SAMPLES: usize = 4;

fn seconds(worker: &mut Worker, task: Task) -> f64 {
    let start = ProcessTime::now();
    worker.ask(task);
    worker.wait().unwrap();
    start.elapsed().as_secs_f64()
}

/// Every position of a game between two `easy` players.
fn easy_game(start: &Game) -> Vec<Game> {
    let (mut engine, stop, mut dice) = (Engine::default(), Stop::default(), Dice::new(1));
    let (mut game, mut positions) = (start.clone(), vec![start.clone()]);
    while let Some(random) = game.random_move(&mut dice) {
        let choice = engine.choose(&game, Budget::Level(Level::Easy), dice.roll(), &stop);
        game.play(choice.map_or(random, |choice| choice.chosen)).unwrap();
        positions.push(game.clone());
    }
    positions
}

/// Prints the slowest move of `master` and of `hard`, the slowest analysis, and the review.
pub fn pace(start: &Game) {
    let (positions, mut worker) = (easy_game(start), Worker::default());
    let is_decision = |game: &&Game| game.turn().player().is_some() && game.secrets().unsealed == 0;
    let decisions: Vec<_> = positions.iter().filter(is_decision).collect();
    let mut slowest = |task: &dyn Fn(Game) -> Task| {
        let samples = decisions.iter().step_by(decisions.len().div_ceil(SAMPLES));
        samples.map(|&game| seconds(&mut worker, task(game.clone()))).fold(0.0, f64::max)
    };
    let [master, hard] = [Level::Master, Level::Hard]
        .map(|level| slowest(&|game| Task::Choose { game, level, seed: 1 }));
    let analysis = slowest(&Task::Analyse);
    let review = seconds(&mut worker, Task::Review(positions));
    let setup = start.setup();
    println!("| `{setup}` | {master:.2} s | {hard:.3} s | {analysis:.2} s | {review:.2} s |");
}

/// Checks and times every known value.
pub fn solved() {
    for line in include_str!("../../tests/data/solved.tsv").lines().skip(1) {
        let (position, expected) = line.split_once('\t').unwrap();
        let start = ProcessTime::now();
        let found = Engine::default().solve(&position.parse().unwrap(), &Stop::default()).unwrap();
        let margin = found.margin.map_or(String::new(), |margin| margin.to_string());
        let length = found.length.map_or(String::new(), |length| length.to_string());
        assert_eq!([found.outcome.key(), &margin, &length].join("\t"), expected, "{position}");
        println!("| `{position}` | {} | {:.3} s |", found.nodes, start.elapsed().as_secs_f64());
    }
}
