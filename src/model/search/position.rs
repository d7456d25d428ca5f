//! Where a game's type is erased, so that only the tree search is compiled for each.

use super::judge::{Candidates, Judge, Scope};
use super::score::{Score, Span};
use super::tree::{self, Search};
use crate::model::game::Typed;
use crate::model::games::robots::{self, Robots};
use crate::model::{Action, ActionSet, Move, Player, Rules};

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

/// What a [`Judge`] says of its game as a whole.
#[derive(Clone, Copy)]
pub struct Profile {
    pub by_margin: bool,
    pub chance_ahead: bool,
    pub cost: u32,
    pub clear_lead: Score,
}

/// A position of an open game. Only a player's turn has moves.
pub trait Position {
    fn profile(&self) -> Profile;
    fn actions(&self) -> Vec<Action>;
    fn offer(&self, scope: Scope, moves: &mut Candidates);
    fn name(&self, action: Action) -> Move;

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
    /// The judge's candidates, the most urgent first.
    pub fn candidates(&self, scope: Scope) -> Vec<Action> {
        let mut moves = Candidates::default();
        self.offer(scope, &mut moves);
        std::iter::from_fn(|| moves.take_best(0)).collect()
    }
}

struct Judged<'a, R: Judge> {
    rules: &'a R,
    state: R::State,
}

impl<R: Judge> Position for Judged<'_, R> {
    fn profile(&self) -> Profile {
        Profile {
            by_margin: R::BY_MARGIN,
            chance_ahead: self.rules.chance_ahead(),
            cost: self.rules.cost(),
            clear_lead: self.rules.clear_lead(),
        }
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for action in self.rules.actions(&self.state).iter() {
            actions.push(action);
        }
        actions
    }

    fn offer(&self, scope: Scope, moves: &mut Candidates) {
        self.rules.candidates(&self.state, scope, moves);
    }

    fn name(&self, action: Action) -> Move {
        self.rules.name(&self.state, action)
    }

    fn value(
        &self,
        side: Player,
        action: Option<Action>,
        depth: i32,
        window: Span,
        search: &mut Search,
    ) -> Score {
        let mut state = self.state;
        if let Some(action) = action {
            self.rules.play(&mut state, action, &mut ());
        }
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
