//! Solves each line of column numbers with connect-four-ai, and prints the score, the nodes and
//! the CPU seconds.

use connect_four_ai::{Position, Solver};
use cpu_time::ProcessTime;

fn main() {
    let mut solver = Solver::empty();
    for line in std::io::stdin().lines() {
        let position = Position::from_moves(&line.unwrap()).unwrap();
        solver.reset();
        let start = ProcessTime::now();
        let score = solver.solve(&position);
        println!("{score} {} {}", solver.explored_positions, start.elapsed().as_secs_f64());
    }
}
