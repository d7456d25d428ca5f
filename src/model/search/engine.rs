use std::thread;

use super::answer::{Choice, Solution, Unsolvable, Value};
use super::context::{Mode, Search};
use super::duel::{self, Plans};
use super::effort::{Budget, Stop, Work};
use super::position::Subject;
use super::score::{POINT, length};
use super::table::Table;
use super::{analyse, choose, prove};
use crate::model::{Dice, Game, Move, Outcome, Player, Turn};

const ASSESSING_MICROS: u64 = 3_000;
const REVIEWING_MICROS: u64 = 1_200_000;
/// No position of a review needs more than this.
const THOROUGH_MICROS: u64 = 40_000;
/// A proof may follow a game for thousands of moves.
const PROOF_STACK_BYTES: usize = 64 << 20;

/// The computer player. It takes up to 32 MiB, as and when a search needs them.
///
/// ```
/// use kavics::{Budget, Engine, Game, Level, Outcome, Player, Stop};
///
/// let game: Game = "tic-tac-toe b2 b1".parse()?;
/// let (mut engine, stop) = (Engine::default(), Stop::default());
///
/// let choice = engine.choose(&game, Budget::Level(Level::Hard), 1, &stop).unwrap();
/// assert!(game.legal_moves().contains(&choice.chosen));
///
/// let solution = engine.solve(&game, &stop).unwrap();
/// assert_eq!((solution.outcome, solution.length), (Outcome::Win(Player::First), Some(5)));
/// # Ok::<(), kavics::RecordError>(())
/// ```
#[derive(Default)]
pub struct Engine {
    table: Table,
    plans: Plans,
}

impl Engine {
    /// A move for the player whose turn it is, if it is a player's.
    ///
    /// At a level, the move depends only on the position, the level and the seed. For the robots,
    /// pass the same seed for all six moves of a program.
    pub fn choose(
        &mut self,
        game: &Game,
        budget: Budget,
        seed: u64,
        stop: &Stop,
    ) -> Option<Choice> {
        let mover = game.turn().player()?;
        match game.core.subject() {
            Subject::Open(position) => {
                let mut search = Search::new(&mut self.table, stop);
                let dice = &mut Dice::new(seed);
                let action = choose::choose(&*position, mover, budget, dice, &mut search)?;
                Some(Choice { chosen: position.name(action), nodes: search.meter.nodes })
            }
            Subject::Duel(rules, state) => {
                Some(self.plans.choose(rules, &state, budget, seed, stop))
            }
        }
    }

    /// Every legal move with its value for the side to move, in about 0.3 seconds.
    ///
    /// It is empty for the robots, and when no player is to move.
    pub fn analyse(&mut self, game: &Game, stop: &Stop) -> Vec<(Move, Value)> {
        match (game.core.subject(), game.turn()) {
            (Subject::Open(position), Turn::Player(mover)) => {
                analyse::analyse(&*position, mover, &mut Search::new(&mut self.table, stop))
            }
            _ => Vec::new(),
        }
    }

    /// How well the first player stands, from -1 to 1, in a few milliseconds.
    pub fn assess(&mut self, game: &Game, stop: &Stop) -> f32 {
        self.assess_with(game, Work::micros(ASSESSING_MICROS), stop)
    }

    /// The same for each position of a game, in little more than a second in all.
    pub(super) fn review(&mut self, games: &[Game], stop: &Stop) -> Vec<f32> {
        let micros = (REVIEWING_MICROS / games.len().max(1) as u64).min(THOROUGH_MICROS);
        games.iter().map(|game| self.assess_with(game, Work::micros(micros), stop)).collect()
    }

    fn assess_with(&mut self, game: &Game, work: Work, stop: &Stop) -> f32 {
        match (game.turn(), game.core.subject()) {
            (Turn::Over(Outcome::Win(Player::First)), _) => 1.0,
            (Turn::Over(Outcome::Win(Player::Second)), _) => -1.0,
            (Turn::Over(Outcome::Draw), _) => 0.0,
            (_, Subject::Duel(_, state)) => duel::standing(&state.arena),
            (_, Subject::Open(position)) => {
                analyse::assess(&*position, work, &mut Search::new(&mut self.table, stop))
            }
        }
    }

    /// The end of the game under best play. It takes as long as it takes, unless stopped.
    pub fn solve(&mut self, game: &Game, stop: &Stop) -> Result<Solution, Unsolvable> {
        let (position, mover) = match (game.core.subject(), game.turn()) {
            (subject, Turn::Over(outcome)) => return Ok(ended(game, &subject, outcome)),
            (Subject::Duel(..), _) => return Err(Unsolvable::Secrets),
            (Subject::Open(position), Turn::Player(mover)) if !position.profile().chance_ahead => {
                (position, mover)
            }
            _ => return Err(Unsolvable::Chance),
        };
        let mut search = Search::new(&mut self.table, stop);
        search.mode = Mode::Solve;
        let proved = thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(PROOF_STACK_BYTES);
            let proving =
                builder.spawn_scoped(scope, || prove::solve(&*position, mover, &mut search));
            proving.ok()?.join().ok()?
        });
        let (score, best) = proved.ok_or(Unsolvable::Stopped)?;
        let for_first = if mover == Player::First { score } else { -score };
        Ok(Solution {
            outcome: match for_first {
                1.. => Outcome::Win(Player::First),
                0 => Outcome::Draw,
                ..0 => Outcome::Win(Player::Second),
            },
            best: Some(position.name(best)),
            margin: position.profile().by_margin.then_some(for_first / POINT),
            length: length(score).map(|moves| moves as u32),
            nodes: search.meter.nodes,
        })
    }
}

fn ended(game: &Game, subject: &Subject, outcome: Outcome) -> Solution {
    let by_margin = matches!(subject, Subject::Open(position) if position.profile().by_margin);
    let score = game.score().filter(|_| by_margin);
    Solution {
        outcome,
        best: None,
        margin: score.map(|[first, second]| i32::from(first) - i32::from(second)),
        length: (!by_margin && outcome != Outcome::Draw).then_some(0),
        nodes: 0,
    }
}
