use std::fmt::Debug;
use std::hash::Hash;

use super::{Dice, Move, PlannedStep, Refusal, Sink, Snapshot, Turn};

/// A move as a rule core numbers it. It has a meaning only in the state that offered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Action(pub(crate) u16);

impl Action {
    /// Every [`index`](Self::index) is under this.
    pub const LIMIT: usize = 1024;

    #[inline(always)]
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// A small number, for tables.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The legal actions of a state, as a set that is never built into a list.
pub trait ActionSet: Copy {
    /// How many there are.
    fn count(self) -> u32;
    /// The member at a place under [`count`](Self::count), in the order of [`iter`](Self::iter).
    fn nth(self, place: u32) -> Action;
    /// Every member.
    fn iter(self) -> impl Iterator<Item = Action>;
}

/// How many of the latest moves are secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Secrets {
    /// Moves of either side that the other has not seen.
    pub hidden: usize,
    /// Those of them that the side to move has made and not yet sealed.
    pub unsealed: usize,
}

/// The rules of one game, at one size and with its options, over a small `Copy` state.
///
/// No method but [`describe`](Self::describe) and [`draft`](Self::draft) allocates. To take a
/// move back, keep the old state. [`Setup::visit`](super::Setup::visit) hands out the rules.
pub trait Rules: Send + Sync + 'static {
    /// A position.
    type State: Copy + Debug + Eq + Hash + Send + Sync;
    /// The legal actions of a position.
    type Actions: ActionSet;

    /// Whether the two cells of a [`Move::Pair`] may be given in either order.
    const EITHER_ORDER: bool = false;

    /// Whether random games go faster side by side. They do where the state is two words, and
    /// [`guess`](Self::guess), [`play`](Self::play) and [`turn`](Self::turn) are plain arithmetic.
    const ABREAST: bool = false;

    /// The position before the first move.
    fn start(&self) -> Self::State;

    /// Who moves, or how the game ended.
    fn turn(&self, state: &Self::State) -> Turn;

    /// The legal actions of a game that is not over. There is always at least one.
    fn actions(&self, state: &Self::State) -> Self::Actions;

    /// Plays one of [`actions`](Self::actions), and tells `sink` what it does.
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink);

    /// A legal action, each as likely as another.
    #[inline(always)]
    fn random_action(&self, state: &Self::State, dice: &mut Dice) -> Action {
        let actions = self.actions(state);
        actions.nth(dice.below(actions.count()))
    }

    /// What a roll picks: each legal action as likely as another, or nothing, to roll again.
    #[inline(always)]
    fn guess(&self, state: &Self::State, roll: u32) -> Option<Action> {
        let actions = self.actions(state);
        Some(actions.nth(Dice::scale(roll, actions.count())))
    }

    /// `[first, second]`, in a game that keeps a score.
    #[inline(always)]
    fn score(&self, _state: &Self::State) -> Option<[u16; 2]> {
        None
    }

    /// How people write a legal action.
    fn name(&self, state: &Self::State, action: Action) -> Move;

    /// The legal action that is written so, in a game that is not over.
    fn find(&self, state: &Self::State, wanted: Move) -> Option<Action> {
        let wanted = match wanted {
            Move::Pair(one, other) if Self::EITHER_ORDER => {
                Move::Pair(one.min(other), one.max(other))
            }
            _ => wanted,
        };
        self.actions(state).iter().find(|&action| self.name(state, action) == wanted)
    }

    /// Why a move that is on the board, and in this game's notation, is not legal.
    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal;

    /// Adds the pieces, features and counters that everybody may see.
    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot);

    /// The unsealed moves of the side to move, for that side's eyes only.
    fn draft(&self, _state: &Self::State) -> Vec<PlannedStep> {
        Vec::new()
    }

    /// How many of the moves that led here are secret.
    fn secrets(&self, _state: &Self::State) -> Secrets {
        Secrets::default()
    }
}
