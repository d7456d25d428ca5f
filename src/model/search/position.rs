//! Where a game's type is erased, so that only the tree search is compiled for each.

use super::apart;
use super::context::Search;
use super::judge::{Candidate, Candidates, Judge, Scope};
use super::network::Network;
#[cfg(any(test, feature = "training"))]
use super::network::{Trait, Traits};
use super::score::{Score, Span};
use super::tree;
use crate::model::game::Typed;
use crate::model::games::robots::{self, Robots};
use crate::model::{Action, ActionSet, Move, Outcome, Player, Rules, Turn};

/// Rules that the computer can play.
pub trait Playable: Rules {
    /// A position as the computer takes it.
    fn subject(&self, state: &Self::State) -> Subject<'_>;
}

/// The search's part of a position whose type is erased.
pub trait Searchable {
    fn subject(&self) -> Subject<'_>;
}

pub enum Subject<'a> {
    Open(Box<dyn Position + Sync + 'a>),
    Duel(&'a Robots, robots::State),
}

/// What a [`Judge`] says of a game, beyond any one move.
#[derive(Clone, Copy)]
pub struct Profile {
    pub by_margin: bool,
    pub chance_ahead: bool,
    pub stall_left: Option<u8>,
    pub cost: u32,
    /// The cost of a node where the network is asked, if there is one.
    pub advised_cost: u32,
    pub clear_lead: Score,
}

/// All that a network is shown of a position, and the answers that it is to correct.
#[cfg(any(test, feature = "training"))]
pub struct Sight {
    pub traits: Traits,
    /// The estimate, in clear leads.
    pub leads: f32,
    pub moves: Vec<(Candidate, Trait)>,
}

/// A position of an open game. Only a player's turn has moves.
pub trait Position {
    fn profile(&self) -> Profile;
    fn is_readable(&self) -> bool;
    fn actions(&self) -> Vec<Action>;
    fn offer(&self, scope: Scope, moves: &mut Candidates);
    /// Has the network rank the search's moves, and gives the top priority if there is a network.
    fn advise(&self, search: &mut Search) -> Option<i32>;
    /// Nothing if there is no network, or if the search would not ask it here.
    #[cfg(any(test, feature = "training"))]
    fn sight(&self) -> Option<Sight>;
    fn name(&self, action: Action) -> Move;
    fn turn_after(&self, action: Action) -> Turn;

    /// The score for `side` of its move, or with no move of the position as if it had just moved.
    fn value(
        &self,
        side: Player,
        action: Option<Action>,
        depth: i32,
        window: Span,
        search: &mut Search,
    ) -> Score;
}

impl dyn Position + '_ {
    /// A move that ends the game with a win, where no later win could be a better one.
    pub fn winning_action(&self, mover: Player) -> Option<Action> {
        let wins = |&action: &Action| self.turn_after(action) == Turn::Over(Outcome::Win(mover));
        if self.profile().by_margin { None } else { self.actions().into_iter().find(wins) }
    }

    /// The judge's candidates, the most urgent first.
    pub fn candidates(&self, scope: Scope) -> Vec<Action> {
        let mut moves = Candidates::default();
        self.offer(scope, &mut moves);
        std::iter::from_fn(|| moves.take_best(0)).map(Candidate::action).collect()
    }
}

struct Judged<'a, R: Judge> {
    rules: &'a R,
    state: R::State,
}

impl<R: Judge> Judged<'_, R> {
    fn notes(&self) -> R::Notes {
        apart::notes(self.rules, &self.state)
    }

    fn after(&self, action: Action) -> R::State {
        let mut state = self.state;
        apart::play(self.rules, &mut state, action);
        state
    }
}

impl<R: Judge> Position for Judged<'_, R> {
    fn profile(&self) -> Profile {
        Profile {
            by_margin: R::BY_MARGIN,
            chance_ahead: self.rules.chance_ahead(),
            stall_left: self.rules.stall_left(&self.state),
            cost: self.rules.cost(),
            advised_cost: self.rules.cost() + self.rules.network().map_or(0, |_| Network::COST),
            clear_lead: self.rules.clear_lead(),
        }
    }

    fn is_readable(&self) -> bool {
        self.rules.is_readable(&self.state)
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for action in self.rules.actions(&self.state).iter() {
            actions.push(action);
        }
        actions
    }

    fn offer(&self, scope: Scope, moves: &mut Candidates) {
        apart::candidates(self.rules, &self.state, &self.notes(), scope, moves);
    }

    fn advise(&self, search: &mut Search) -> Option<i32> {
        self.rules.network()?;
        search.advise(self.rules, &self.state, &self.notes(), 0)
    }

    #[cfg(any(test, feature = "training"))]
    fn sight(&self) -> Option<Sight> {
        let (Self { rules, state }, notes) = (self, &self.notes());
        rules.network()?;
        if rules.bounds(state, notes).is_exact() || rules.is_forcing(state, notes) {
            return None;
        }
        let (mut traits, mut moves) = (Traits::NONE, Candidates::default());
        rules.traits(state, notes, &mut traits);
        rules.candidates(state, notes, Scope::Plausible, &mut moves);
        Some(Sight {
            traits,
            leads: rules.estimate(state, notes) as f32 / rules.clear_lead() as f32,
            moves: moves.0.into_iter().map(|it| (it, rules.move_trait(it.action()))).collect(),
        })
    }

    fn name(&self, action: Action) -> Move {
        self.rules.name(&self.state, action)
    }

    fn turn_after(&self, action: Action) -> Turn {
        self.rules.turn(&self.after(action))
    }

    fn value(
        &self,
        side: Player,
        action: Option<Action>,
        depth: i32,
        window: Span,
        search: &mut Search,
    ) -> Score {
        let state = action.map_or(self.state, |action| self.after(action));
        tree::value(self.rules, &state, side, depth, window, search)
    }
}

impl<R: Judge> Playable for R {
    fn subject(&self, state: &R::State) -> Subject<'_> {
        Subject::Open(Box::new(Judged { rules: self, state: *state }))
    }
}

impl Playable for Robots {
    fn subject(&self, state: &robots::State) -> Subject<'_> {
        Subject::Duel(self, *state)
    }
}

impl<R: Playable> Searchable for Typed<R> {
    fn subject(&self) -> Subject<'_> {
        self.rules.subject(&self.state)
    }
}
