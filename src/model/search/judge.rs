//! What the search asks of a game, beyond its rules.

use super::context::Search;
use super::network::{Network, Trait, Traits};
use super::score::{POINT, Score, Span};
use crate::model::board::Bits;
use crate::model::{Action, ActionSet, Player, Rules};

/// Knowledge of an open game. Scores are for the side to move, in a game that is not over.
///
/// [`key`](Self::key), [`bounds`](Self::bounds), [`fortresses`](Self::fortresses) and the
/// [`Scope::Sound`] candidates must be true, since proofs rest on them. The rest only has to be good.
pub trait Judge: Rules {
    /// What more than one of the methods needs to know of a position.
    type Notes;

    /// The game is played for the difference of the scores, and not for the quickest win.
    const BY_MARGIN: bool = false;
    /// Chance may move after a player has.
    const HAS_CHANCE: bool = false;
    /// Moves that were good elsewhere are worth trying early.
    const LEARNS_ORDER: bool = true;
    /// Moves late in the order may be searched less deeply, unless they then look good.
    const REDUCES: bool = true;
    /// Outside a proof, no more moves than this are tried in one position.
    const BREADTH: usize = usize::MAX;
    /// How many [`Scope::Captures`] in a row are followed past the depth.
    const CAPTURE_DEPTH: i32 = 0;
    /// The percentage of a network's correction that counts. A search seeks out a rough one's errors.
    const TRUST: Score = 100;

    /// The nanoseconds that a node takes on the nominal machine.
    fn cost(&self) -> u32;

    /// The lead at which a side usually wins.
    fn clear_lead(&self) -> Score;

    fn notes(&self, state: &Self::State) -> Self::Notes;

    /// The same for two positions only if their scores, less what is banked, are the same.
    fn key(&self, state: &Self::State, notes: &Self::Notes) -> u64;

    /// The part of the score that the key leaves out.
    #[inline(always)]
    fn banked(&self, _state: &Self::State) -> Score {
        0
    }

    /// What is certain about the score under best play.
    #[inline(always)]
    fn bounds(&self, _state: &Self::State, _notes: &Self::Notes) -> Span {
        Span::OPEN
    }

    /// Whether the mover, and the opponent, can hold a draw whatever the other does.
    #[inline(always)]
    fn fortresses(&self, _state: &Self::State) -> [bool; 2] {
        [false; 2]
    }

    /// A guess at the score.
    fn estimate(&self, state: &Self::State, notes: &Self::Notes) -> Score;

    /// What an opponent that is less than perfect is likely to give away from here on.
    #[inline(always)]
    fn hope(&self, _state: &Self::State) -> Score {
        0
    }

    /// Whether to spend most of a budget here on [`read_out`](Self::read_out).
    fn is_readable(&self, _state: &Self::State) -> bool {
        false
    }

    /// An estimate, sharpened by a search of the judge's own. Outside `window` a bound will do.
    #[inline(always)]
    fn read_out(&self, _: &Self::Notes, estimate: Score, _window: Span, _: &mut Search) -> Score {
        estimate
    }

    /// Whether a move must be played before any guess is worth making.
    #[inline(always)]
    fn is_forcing(&self, _state: &Self::State, _notes: &Self::Notes) -> bool {
        false
    }

    /// Offers the moves of a scope: at least one, unless it is [`Scope::Captures`]. A move that
    /// wins on the spot may be left out where [`bounds`](Self::bounds) sees it.
    fn candidates(
        &self,
        state: &Self::State,
        notes: &Self::Notes,
        scope: Scope,
        moves: &mut Candidates,
    );

    /// The network that was trained for just these rules, if one was.
    #[inline(always)]
    fn network(&self) -> Option<Network<'static>> {
        None
    }

    /// What the network is shown of a position.
    #[inline(always)]
    fn traits(&self, _state: &Self::State, _notes: &Self::Notes, _traits: &mut Traits) {}

    /// How the network knows a move. No position has this trait.
    #[inline(always)]
    fn move_trait(&self, action: Action) -> Trait {
        Trait(action.index())
    }

    /// Under the stall rule, the moves after which it could draw the game.
    fn stall_left(&self, _state: &Self::State) -> Option<u8> {
        None
    }

    /// Whether chance may still move, in a position where a player is to.
    fn chance_ahead(&self) -> bool {
        false
    }

    /// A few of chance's moves that stand for all, each with the number that it stands for.
    fn typical_chances(&self, state: &Self::State) -> [(Action, i32); 3] {
        let actions = self.actions(state);
        [0, 1, 2].map(|third| (actions.nth(third * actions.count() / 3), 1))
    }
}

/// Which moves the search wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// A best move is certain to be among them.
    Sound,
    /// A best move is likely to be among them.
    Plausible,
    /// Those that would upset an estimate.
    Captures,
}

/// A move under its priority, so that the greater is the one to try first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(i32);

impl Candidate {
    const STEP: i32 = Action::LIMIT as i32;

    #[inline(always)]
    pub fn action(self) -> Action {
        Action::new((self.0 & (Self::STEP - 1)) as usize)
    }

    #[inline(always)]
    pub fn priority(self) -> i32 {
        self.0.div_euclid(Self::STEP)
    }

    /// How much less deeply to search it, if a network gave the best move the priority `top`.
    #[inline(always)]
    pub fn doubt(self, top: i32) -> i32 {
        (top - self.priority()).max(0) / Candidates::E_FOLD
    }

    #[inline(always)]
    pub fn promote(&mut self, priority: i32) {
        self.0 += priority * Self::STEP;
    }
}

/// The untried moves of every position on the search's path.
#[derive(Default)]
pub struct Candidates(pub(super) Vec<Candidate>);

impl Candidates {
    /// The most that experience adds to a priority. A judge's own stay within 200 times this.
    pub const EXPERIENCE: i32 = 1024;
    /// To a network, a move with this much more priority is e times as likely to be best.
    pub const E_FOLD: i32 = 1024;

    #[inline(always)]
    pub fn offer(&mut self, action: Action, priority: i32) {
        self.0.push(Candidate(priority * Candidate::STEP + action.index() as i32));
    }

    #[inline(always)]
    pub fn offer_all(&mut self, actions: impl ActionSet, priority: i32) {
        for action in actions.iter() {
            self.offer(action, priority);
        }
    }

    /// Takes the most urgent of the moves from `start` on.
    #[inline(always)]
    pub(super) fn take_best(&mut self, start: usize) -> Option<Candidate> {
        if self.0.len() <= start {
            return None;
        }
        let mut best = self.0.pop()?;
        for other in &mut self.0[start..] {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(best)
    }
}

/// A key under construction. It mixes each word in one to one, so that a position that fits in
/// a single word has a key of its own.
#[derive(Clone, Copy)]
pub struct Key(pub u64);

impl Key {
    #[inline(always)]
    pub fn of(word: u64) -> Self {
        Self(0x243f_6a88_85a3_08d3).and(word)
    }

    #[inline(always)]
    pub fn and(self, word: u64) -> Self {
        let mixed = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
        Self(mixed ^ mixed >> 32)
    }

    #[inline(always)]
    pub fn and_all(self, words: &[u64]) -> Self {
        words.iter().fold(self, |key, &word| key.and(word))
    }
}

/// One side's figure less the other's.
#[inline(always)]
pub fn lead<T: Copy>([own, opposing]: [T; 2], figure: impl Fn(T) -> Score) -> Score {
    figure(own) - figure(opposing)
}

/// The size of a set, for sums of scores.
#[inline(always)]
pub fn count<const WORDS: usize>(bits: Bits<WORDS>) -> Score {
    bits.len().into()
}

/// The members that have been in at least one, two, ... of the sets added.
#[derive(Clone, Copy)]
pub struct Tally<const WORDS: usize, const MOST: usize>(pub [Bits<WORDS>; MOST]);

impl<const WORDS: usize, const MOST: usize> Tally<WORDS, MOST> {
    pub const EMPTY: Self = Self([Bits::EMPTY; MOST]);

    #[inline(always)]
    pub fn of<const SETS: usize>(sets: [Bits<WORDS>; SETS]) -> Self {
        let mut tally = Self::EMPTY;
        for set in sets {
            tally.add(set);
        }
        tally
    }

    #[inline(always)]
    pub fn add(&mut self, set: Bits<WORDS>) {
        for times in (1..MOST).rev() {
            self.0[times] |= self.0[times - 1] & set;
        }
        self.0[0] |= set;
    }
}

/// A side's score minus the other's.
#[inline(always)]
pub fn margin<R: Rules>(rules: &R, state: &R::State, side: Player) -> Score {
    let score = rules.score(state).unwrap_or_default();
    POINT * (Score::from(score[side]) - Score::from(score[side.other()]))
}
