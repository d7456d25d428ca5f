//! Picking a move in an open game: iterative deepening, and the failings of the lower levels.

use std::time::Instant;

use super::context::{Adviser, Mode, Search};
use super::effort::{Budget, Meter};
use super::position::Position;
use super::root::{Contender, Root};
use super::score::Score;
use super::tree::DEEPEST;
use crate::model::{Action, Dice, Level, Player};

/// The first round may take this many whatever the budget, so that even no time gives a sane move.
const FIRST_ROUND_NODES: u64 = 10_000;
/// Where a judge is to read its estimates out, the plain ones get one part in so many of the budget.
const SHARE_BEFORE_READING: u32 = 4;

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
    let is_expert = manner.depth == DEEPEST;
    search.adviser = if is_expert { Adviser::Trained } else { Adviser::Nobody };
    search.hopeful = is_expert.then_some(mover);
    let mut root = Root::new(position, mover, search);
    if dice.below(100) < manner.slips {
        let noticed = Manner::NOTICED_IN_A_SLIP.min(actions.len() - 1);
        while actions.len() > noticed {
            actions.swap_remove(dice.below(actions.len() as u32) as usize);
        }
        root.contenders =
            actions.into_iter().map(|action| Contender { action, whim: 0, doubt: 0 }).collect();
    }
    if root.contenders.len() == 1 {
        return root.best();
    }
    let widest_whim = (profile.clear_lead * manner.whim / 1000).max(2) as u32;
    for contender in &mut root.contenders {
        contender.whim = dice.below(widest_whim) as Score;
    }

    let cost = if is_expert { profile.advised_cost } else { profile.cost };
    let reads_out = is_expert && position.is_readable();
    let allow = |share| move |meter: &mut Meter| meter.allow_budget(budget, share, cost, start);
    search.meter.allow(FIRST_ROUND_NODES);
    root.deepen(manner.depth, &allow(if reads_out { SHARE_BEFORE_READING } else { 1 }), search);
    if reads_out && search.meter.halted {
        search.switch(Mode::ReadOut);
        allow(1)(&mut search.meter);
        root.deepen(DEEPEST, &allow(1), search);
    }
    root.best()
}
