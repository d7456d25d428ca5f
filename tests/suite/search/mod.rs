//! The computer player.

mod exactness;
mod levels;
mod minimax;
mod robots;
mod worker;

use std::time::Duration;

use kavics::{Budget, Dice, Engine, Game, Level, Move, Stop};

const FOR_EVER: Budget = Budget::Time(Duration::MAX);

fn game(record: &str) -> Game {
    record.parse().unwrap()
}

fn after(game: &Game, played: Move) -> Game {
    let mut next = game.clone();
    next.play(played).unwrap();
    next
}

fn choose(engine: &mut Engine, game: &Game, level: Level, seed: u64) -> Move {
    engine.choose(game, Budget::Level(level), seed, &Stop::default()).unwrap().chosen
}

/// A random game. One that dawdles avoids every change of score that it can.
fn random_game(start: &Game, dawdles: bool, dice: &mut Dice) -> (Vec<Game>, Vec<Move>) {
    let (mut games, mut moves) = (vec![start.clone()], Vec::new());
    loop {
        let last = games.last().unwrap();
        let Some(mut played) = last.random_move(dice) else { return (games, moves) };
        for _ in 0..20 * u32::from(dawdles) {
            let next = after(last, played);
            if next.score() != last.score() || next.turn() == last.turn() {
                played = last.random_move(dice).unwrap();
            }
        }
        games.push(after(last, played));
        moves.push(played);
    }
}
