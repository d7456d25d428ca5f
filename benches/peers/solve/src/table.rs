//! Solves random Connect Four positions by turns with the peer's binary, checks that the two
//! agree, and prints the row of the table. Each side starts each position with an empty table.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use cpu_time::ProcessTime;
use kavics::{Dice, Engine, Game, Move, Outcome, Player, Solution, Stop};

const POSITIONS: usize = 300;
const OPENING_MOVES: u32 = 12;
const CELLS: u32 = 42;

/// A position with the first player to move, and its moves as the peer writes them.
fn random_position(dice: &mut Dice) -> Option<(Game, String)> {
    let (mut game, mut columns) =
        ("drop-four rules=classic".parse::<Game>().unwrap(), String::new());
    for _ in 0..OPENING_MOVES {
        let played = game.random_move(dice)?;
        let Move::Drop(column) = game.play(played).unwrap() else { unreachable!() };
        columns.push(char::from(b'1' + column));
    }
    game.turn().player().map(|_| (game, columns))
}

/// The peer scores a win as one more than the marks that the winner has left.
fn peer_score(solution: &Solution) -> i32 {
    let size = |length| ((CELLS - OPENING_MOVES - length) / 2 + 1) as i32;
    let size = solution.length.map_or(0, size);
    if solution.outcome == Outcome::Win(Player::First) { size } else { -size }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let binary = arguments.next().expect("the first argument is the peer's binary");
    let count = arguments.next().map_or(POSITIONS, |count| count.parse().unwrap());
    let mut peer =
        Command::new(binary).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(peer.stdout.take().unwrap()).lines();

    let (mut engine, mut dice) = (Engine::default(), Dice::new(1));
    let (mut seconds, mut nodes) = ([0.0; 2], [0; 2]);
    let positions = std::iter::repeat_with(|| random_position(&mut dice)).flatten();
    for (number, (game, columns)) in (1..=count).zip(positions) {
        let start = ProcessTime::now();
        let solution = engine.solve(&game, &Stop::default()).unwrap();
        seconds[0] += start.elapsed().as_secs_f64();
        nodes[0] += solution.nodes;

        writeln!(peer.stdin.as_ref().unwrap(), "{columns}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        let fields: Vec<_> = answer.split(' ').collect();
        assert_eq!(fields[0].parse(), Ok(peer_score(&solution)), "{columns}: {solution:?}");
        nodes[1] += fields[1].parse::<u64>().unwrap();
        seconds[1] += fields[2].parse::<f64>().unwrap();
        if number % 50 == 0 {
            eprintln!(
                "{number} of {count} agree; ours and theirs: {nodes:?} nodes, {seconds:.1?} s"
            );
        }
    }
    peer.wait().unwrap();

    let [ours, theirs] = seconds.map(|seconds| 1000.0 * seconds / count as f64);
    let work =
        format!("`solve`, mean of {count} random {OPENING_MOVES}-move Connect Four positions");
    println!(
        "| {work} | {ours:.0} ms | connect-four-ai {theirs:.0} ms | {:.2}x | 1x |",
        theirs / ours
    );
}
