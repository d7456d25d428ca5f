//! A game of self-play, with what the search made of each position.

use crate::model::search::context::{Adviser, Search};
use crate::model::search::effort::Stop;
use crate::model::search::network::Network;
use crate::model::search::position::{Sight, Subject};
use crate::model::search::root::Root;
use crate::model::search::score::standing;
use crate::model::search::table::Table;
use crate::model::search::tree::DEEPEST;
use crate::model::{Cell, Dice, Game, Kind, Move, Player, Size};

/// Games begin with up to so many random moves.
const RANDOM_OPENING: u32 = 6;
/// One later move in so many is random, since a search meets the results of bad moves too.
const MOVES_TO_A_RANDOM_ONE: u32 = 12;
/// How much of a standing comes from that of the next position: the λ of TD(λ) (Sutton, 1988).
const HINDSIGHT: f32 = 0.6;

#[derive(Clone, Copy)]
struct Step {
    mover: Player,
    best: Move,
    played: Move,
    /// For the mover.
    standing: f32,
}

pub struct Lesson(Vec<Step>);

/// A position, and the right answers for it.
pub struct Example {
    pub sight: Sight,
    pub standing: f32,
    /// The place of the best one among the sight's moves.
    pub best: Option<usize>,
}

impl Lesson {
    pub fn play(start: &Game, network: Network, nodes: u64, dice: &mut Dice) -> Self {
        let (mut game, mut table, mut steps) = (start.clone(), Table::default(), Vec::new());
        let opening = dice.below(RANDOM_OPENING + 1) as usize;
        while let Some(mut step) = Step::search(&game, network, nodes, &mut table) {
            if steps.len() < opening || dice.below(MOVES_TO_A_RANDOM_ONE) == 0 {
                step.played = game.random_move(dice).unwrap_or(step.best);
            }
            if game.play(step.played).is_err() {
                break;
            }
            steps.push(step);
        }
        for later in (1..steps.len()).rev() {
            let (Step { mover, standing, .. }, step) = (steps[later], &mut steps[later - 1]);
            if step.played == step.best {
                let later = if mover == step.mover { standing } else { -standing };
                step.standing += HINDSIGHT * (later - step.standing);
            }
        }
        Self(steps)
    }

    /// Its positions, as they stand in a random mirror.
    pub fn examples(&self, start: &Game, dice: &mut Dice) -> Vec<Example> {
        let (mut game, mirror) = (start.clone(), Mirror::random(start, dice));
        let mut examples = Vec::new();
        for step in &self.0 {
            if let Subject::Open(position) = game.core.subject()
                && let Some(sight) = position.sight()
            {
                let wanted = game.core.find(mirror.show(step.best)).map(|(action, _)| action);
                let best = sight.moves.iter().position(|it| Some(it.0.action()) == wanted);
                examples.push(Example { sight, standing: step.standing, best });
            }
            if game.play(mirror.show(step.played)).is_err() {
                break;
            }
        }
        examples
    }
}

impl Step {
    fn search(game: &Game, network: Network, nodes: u64, table: &mut Table) -> Option<Self> {
        let mover = game.turn().player()?;
        let Subject::Open(position) = game.core.subject() else { return None };
        let mut search = Search::new(table, &Stop::default());
        search.adviser = Adviser::Pupil(network);
        let mut root = Root::new(&*position, mover, &mut search);
        let score = root.deepen(DEEPEST, &|meter| meter.allow_in_all(nodes), &mut search);
        let best = position.name(root.best()?);
        let standing = standing(score, position.profile().clear_lead);
        Some(Self { mover, best, played: best, standing })
    }
}

/// A way to turn the board that changes nothing in the rules.
struct Mirror {
    board: Size,
    sideways: bool,
    upside_down: bool,
    diagonal: bool,
}

impl Mirror {
    fn random(start: &Game, dice: &mut Dice) -> Self {
        let ways = match start.setup().kind() {
            Kind::Go => 8,
            Kind::DropFour => 2,
            _ => 1,
        };
        let lot = dice.below(ways);
        let [sideways, upside_down, diagonal] = [1, 2, 4].map(|bit| lot & bit != 0);
        Self { board: start.setup().board(), sideways, upside_down, diagonal }
    }

    fn cell(&self, Cell { column, row }: Cell) -> Cell {
        let column = if self.sideways { self.board.columns - 1 - column } else { column };
        let row = if self.upside_down { self.board.rows - 1 - row } else { row };
        if self.diagonal { Cell::new(row, column) } else { Cell::new(column, row) }
    }

    fn show(&self, played: Move) -> Move {
        match played {
            Move::At(cell) => Move::At(self.cell(cell)),
            Move::Drop(column) => Move::Drop(self.cell(Cell::new(column, 0)).column),
            _ => played,
        }
    }
}
