//! A match: pairs of games from one random opening, with the sides swapped.

use std::fmt;
use std::time::Duration;

use kavics::{Budget, Dice, Engine, Game, Kind, Outcome, Player, Stop, Turn};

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

fn play(start: &Game, seats: [Contestant; 2], seed: u64) -> Outcome {
    let (mut game, mut moves) = (start.clone(), Vec::new());
    let (mut luck, mut dice) = (Dice::new(seed), Dice::for_move(seed, 1));
    let mut engines = [Engine::default(), Engine::default()];
    let mut opening = if game.setup().kind() == Kind::Robots { 0 } else { OPENING_MOVES };
    loop {
        let next = match game.turn() {
            Turn::Over(outcome) => return outcome,
            Turn::Chance => game.random_move(&mut luck).unwrap(),
            Turn::Player(_) if opening > 0 => {
                opening -= 1;
                game.random_move(&mut luck).unwrap()
            }
            Turn::Player(mover) => match seats[mover] {
                Contestant::Engine(budget) => {
                    let seed = Dice::for_move(seed, moves.len() - game.secrets().unsealed).roll();
                    engines[mover].choose(&game, budget, seed, &Stop::default()).unwrap().chosen
                }
                Contestant::Uct(time) => {
                    game.setup().visit(Uct { moves: &moves, time, dice: &mut dice })
                }
            },
        };
        moves.push(game.play(next).unwrap());
    }
}

pub fn contest(start: &Game, ours: Contestant, theirs: Contestant, games: u64) -> Tally {
    let mut tally = Tally::default();
    for number in 0..games {
        let side = Player::BOTH[number as usize % 2];
        let seats = Player::BOTH.map(|seat| if seat == side { ours } else { theirs });
        tally.0[match play(start, seats, number / 2) {
            Outcome::Win(winner) if winner == side => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        }] += 1;
    }
    tally
}
