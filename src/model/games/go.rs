//! Capture Go: no pass, no ko and no territory; only prisoners count.

use super::{describe_sides, put};
use crate::model::board::{Bits, Grid};
use crate::model::{
    Action, Counter, Effect, Measure, Move, Outcome, Player, Refusal, Rules, Setup, Sink, Site,
    Snapshot, Turn,
};

pub struct Go<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub move_limit: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub stones: [Bits<WORDS>; 2],
    pub prisoners: [u16; 2],
    pub played: u16,
}

impl<const WORDS: usize> State<WORDS> {
    #[inline(always)]
    pub fn mover(&self) -> Player {
        Player::BOTH[usize::from(self.played % 2)]
    }
}

impl<const WORDS: usize> Go<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        Self { grid: Grid::new(setup.board()), move_limit: 2 * setup.rounds() }
    }

    /// Takes every group of `owner` that touches `near` and has no liberty.
    #[inline(always)]
    fn capture(
        &self,
        state: &mut State<WORDS>,
        owner: Player,
        near: Bits<WORDS>,
        sink: &mut impl Sink,
    ) {
        let stones = state.stones[owner];
        let breathing = stones & self.grid.neighbours(self.actions(state));
        if !near.meets(stones & !breathing) {
            return;
        }
        let dead = self.grid.flood(near & stones, stones) & !self.grid.flood(breathing, stones);
        state.stones[owner] ^= dead;
        state.prisoners[owner.other()] += dead.len();
        sink.report(|effects| {
            effects.extend((!dead.is_empty()).then_some(Effect::Beat));
            effects.extend(self.grid.cells(dead).map(|cell| Effect::Remove(Site::Cell(cell))));
        });
    }
}

impl<const WORDS: usize> Rules for Go<WORDS> {
    type State = State<WORDS>;
    type Actions = Bits<WORDS>;

    fn start(&self) -> Self::State {
        State { stones: [Bits::EMPTY; 2], prisoners: [0; 2], played: 0 }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        let over = state.played == self.move_limit;
        Turn::of(state.mover(), over.then(|| Outcome::by_score(state.prisoners)))
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Bits<WORDS> {
        self.grid.all & !(state.stones[0] | state.stones[1])
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (mover, stone) = (state.mover(), Bits::one(action.index()));
        state.stones[mover] |= stone;
        state.played += 1;
        sink.report(|effects| effects.push(put(&self.grid, action.index(), mover)));
        self.capture(state, mover.other(), self.grid.neighbours(stone), sink);
        self.capture(state, mover, stone, sink);
    }

    #[inline(always)]
    fn score(&self, state: &Self::State) -> Option<[u16; 2]> {
        Some(state.prisoners)
    }

    fn name(&self, _: &Self::State, action: Action) -> Move {
        Move::At(self.grid.cell(action.index()))
    }

    fn refusal(&self, _: &Self::State, _: Move) -> Refusal {
        Refusal::PointTaken
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        describe_sides(&self.grid, state.stones, snapshot);
        let (used, limit) = (state.played, self.move_limit);
        snapshot.counters.push(Counter::Limit { measure: Measure::Moves, used, limit });
    }
}
