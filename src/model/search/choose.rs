//! Picking a move in an open game: iterative deepening, and the failings of the lower levels.

use std::time::Instant;

use super::effort::Budget;
use super::judge::Scope;
use super::position::Position;
use super::score::{INFINITE, Score, Span, length};
use super::tree::{DEEPEST, Search};
use crate::model::{Action, Dice, Level, Player};

/// How a level falls short of the best that its work could buy.
struct Manner {
    depth: i32,
    /// How far it may misjudge a move, in thousandths of a clear lead.
    whim: i32,
    /// In how many moves of a hundred it notices only a few of its choices.
    slips: u32,
}

impl Manner {
    const NOTICED_IN_A_SLIP: usize = 2;

    fn of(budget: Budget) -> Self {
        let (depth, whim, slips) = match budget {
            Budget::Level(Level::Beginner) => (1, 600, 40),
            Budget::Level(Level::Easy) => (2, 250, 10),
            Budget::Level(Level::Medium) => (4, 80, 0),
            Budget::Level(Level::Hard) => (DEEPEST, 25, 0),
            Budget::Level(Level::Master) | Budget::Time(_) | Budget::Work(_) => (DEEPEST, 10, 0),
        };
        Self { depth, whim, slips }
    }
}

/// A move at the root, and how much more the seed makes it seem worth.
struct Contender {
    action: Action,
    whim: Score,
}

/// A whim never outweighs a proved win or loss.
fn shifted(score: Score, by: Score) -> Score {
    if length(score).is_some() { score } else { score + by }
}

pub fn choose(
    position: &dyn Position,
    mover: Player,
    budget: Budget,
    dice: &mut Dice,
    search: &mut Search,
) -> Option<Action> {
    let (start, profile, manner) = (Instant::now(), position.profile(), Manner::of(budget));
    let mut actions = position.actions();
    if actions.len() == 1 {
        return actions.pop();
    }
    if let Some(winning) = position.winning_action(mover) {
        return Some(winning);
    }
    if dice.below(100) < manner.slips {
        let noticed = Manner::NOTICED_IN_A_SLIP.min(actions.len() - 1);
        while actions.len() > noticed {
            actions.swap_remove(dice.below(actions.len() as u32) as usize);
        }
    } else {
        actions = position.candidates(Scope::Plausible);
    }
    let widest_whim = (profile.clear_lead * manner.whim / 1000).max(2) as u32;
    let contender = |action| Contender { action, whim: dice.below(widest_whim) as Score };
    let mut contenders: Vec<_> = actions.into_iter().map(contender).collect();

    for depth in 1..=manner.depth {
        if contenders.len() == 1 {
            break;
        }
        let guesses = search.guesses;
        let best = bring_best_forward(position, mover, depth, &mut contenders, search);
        // The first round is nearly free of charge, so that even no time at all gives a sane move.
        search.meter.allow_budget(budget, profile.cost, start);
        let is_decided = length(best).is_some_and(|length| length <= depth);
        if search.meter.halted || search.guesses == guesses || is_decided {
            break;
        }
    }
    contenders.first().map(|contender| contender.action)
}

/// One round of deepening. Even if it is halted, the first contender is the best one known.
fn bring_best_forward(
    position: &dyn Position,
    mover: Player,
    depth: i32,
    contenders: &mut [Contender],
    search: &mut Search,
) -> Score {
    let mut best = -INFINITE;
    for place in 0..contenders.len() {
        let Contender { action, whim } = contenders[place];
        let floor = shifted(best, -whim);
        let mut value = |depth, window| {
            let score = position.value(mover, Some(action), depth, window, search);
            (!search.meter.halted).then_some(score)
        };
        if place > 0 {
            match value(depth, Span::above(floor)) {
                None => break,
                Some(score) if score <= floor => continue,
                Some(_) => {}
            }
        }
        let Some(score) = value(depth, Span::new(floor, INFINITE)) else { break };
        if score > floor {
            best = shifted(score, whim);
            contenders[..=place].rotate_right(1);
        }
    }
    best
}
