//! A match: pairs of games from one random opening, with the sides swapped.
//!
//! The engine goes by the clock and UCT by CPU time, so a busy machine hurts only the engine.

use std::fmt;
use std::time::Duration;

use cpu_time::ProcessTime;
use kavics::model::PROGRAM_STEPS;
use kavics::{Budget, Dice, Engine, Game, Kind, Move, Outcome, Player, Stop, Turn};

use crate::uct::Uct;

/// The players' first moves are random, except the robots', whose play varies by itself.
const OPENING_MOVES: usize = 2;

#[derive(Clone, Copy)]
pub enum Contestant {
    Engine(Budget),
    Uct(Duration),
}

/// One contestant's wins, draws and losses.
#[derive(Default)]
pub struct Tally([u32; 3]);

impl Tally {
    pub fn add(&mut self, outcome: Outcome, side: Player) {
        self.0[match outcome {
            Outcome::Win(winner) if winner == side => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        }] += 1;
    }

    pub fn percent(&self) -> f64 {
        let [wins, draws, losses] = self.0.map(f64::from);
        100.0 * (wins + draws / 2.0) / (wins + draws + losses)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = self.0;
        write!(formatter, "{:.0}% ({wins}-{draws}-{losses})", self.percent())
    }
}

/// One game of a match.
pub struct Bout {
    pub game: Game,
    /// The side of the contestant that is measured.
    pub side: Player,
    moves: Vec<Move>,
    seed: u64,
    luck: Dice,
}

impl Bout {
    /// The game of that number, after its random opening.
    pub fn opened(start: &Game, number: u64) -> Self {
        let (side, seed) = (Player::BOTH[number as usize % 2], number / 2);
        let mut bout =
            Self { game: start.clone(), side, moves: Vec::new(), seed, luck: Dice::new(seed) };
        let mut left = if bout.is_robots() { 0 } else { OPENING_MOVES };
        while let Some(random) = bout.game.random_move(&mut bout.luck).filter(|_| left > 0) {
            left -= usize::from(bout.game.turn() != Turn::Chance);
            bout.play(random);
        }
        bout
    }

    fn is_robots(&self) -> bool {
        self.game.setup().kind() == Kind::Robots
    }

    fn play(&mut self, next: Move) {
        self.moves.push(self.game.play(next).unwrap());
    }

    /// Plays to the end, and adds each contestant's CPU time to what it has spent.
    pub fn finish(&mut self, contestants: [Contestant; 2], spent: &mut [Duration; 2]) -> Outcome {
        let mut engines = [Engine::default(), Engine::default()];
        loop {
            let next = match self.game.turn() {
                Turn::Over(outcome) => return outcome,
                Turn::Chance => self.game.random_move(&mut self.luck).unwrap(),
                Turn::Player(mover) => {
                    let (seat, start) = (usize::from(mover != self.side), ProcessTime::now());
                    let next = self.think(contestants[seat], &mut engines[seat]);
                    spent[seat] += start.elapsed();
                    next
                }
            };
            self.play(next);
        }
    }

    fn think(&self, contestant: Contestant, engine: &mut Engine) -> Move {
        let Self { game, moves, seed, .. } = self;
        match contestant {
            Contestant::Engine(budget) => {
                let seed = Dice::for_move(*seed, moves.len() - game.secrets().unsealed).roll();
                engine.choose(game, budget, seed, &Stop::default()).unwrap().chosen
            }
            Contestant::Uct(time) => {
                // The engine's time is for a whole program.
                let time = if self.is_robots() { time / PROGRAM_STEPS as u32 } else { time };
                let dice = &mut Dice::for_move(!seed, moves.len());
                game.setup().visit(Uct { moves, time, dice })
            }
        }
    }
}
