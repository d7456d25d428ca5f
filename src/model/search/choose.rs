//! Picking a move in an open game: iterative deepening, and the failings of the lower levels.

use std::time::Instant;

use super::effort::Budget;
use super::judge::Scope;
use super::position::Position;
use super::score::{INFINITE, Score, Span, length};
use super::tree::{DEEPEST, Mode, Search};
use crate::model::{Action, Dice, Level, Player};

/// The first round may take this many whatever the budget, so that even no time gives a sane move.
const FIRST_ROUND_NODES: u64 = 10_000;
/// Where a proof is to follow, estimates get one part in so many of the budget.
const SHARE_BEFORE_A_PROOF: u32 = 8;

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
            Budget::Level(Level::Master) | Budget::Time(_) => (DEEPEST, 10, 0),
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

    let proves = profile.proves && manner.depth == DEEPEST;
    let share = if proves { SHARE_BEFORE_A_PROOF } else { 1 };
    search.meter.allow(FIRST_ROUND_NODES);
    for depth in 1..=manner.depth {
        if contenders.len() == 1 {
            break;
        }
        let guesses = search.guesses;
        let best = bring_best_forward(position, mover, depth, &mut contenders, search);
        search.meter.allow_budget(budget, share, profile.cost, start);
        let is_decided = length(best).is_some_and(|length| length <= depth);
        if search.meter.halted || search.guesses == guesses || is_decided {
            break;
        }
    }
    if proves && search.meter.halted {
        search.switch(Mode::Prove { lucky: mover });
        search.meter.allow_budget(budget, 1, profile.cost, start);
        bring_proved_forward(position, mover, &mut contenders, search);
    }
    contenders.first().map(|contender| contender.action)
}

/// Puts first a move that wins, or else one that draws, or else the hardest one to refute.
fn bring_proved_forward(
    position: &dyn Position,
    mover: Player,
    contenders: &mut [Contender],
    search: &mut Search,
) {
    let (mut has_draw, mut hardest) = (false, 0);
    for place in 0..contenders.len() {
        let (action, before) = (Some(contenders[place].action), search.meter.nodes);
        let mut is_above = |floor| {
            position.value(mover, action, 0, Span::above(floor), search) > floor
                && !search.meter.halted
        };
        let draws = !has_draw && is_above(-1);
        has_draw |= draws;
        let wins = has_draw && is_above(0);
        let (spent, halted) = (search.meter.nodes - before, search.meter.halted);
        if wins || draws || !has_draw && (halted || spent > hardest) {
            hardest = spent;
            contenders.swap(0, place);
        }
        if wins || halted {
            return;
        }
    }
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
