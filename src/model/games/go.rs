//! Capture Go: no pass, no ko and no territory; only prisoners count.

use super::{describe_sides, put};
use crate::model::board::{Bits, Grid};
use crate::model::{
    Action, Counter, Effect, Measure, Move, Outcome, Player, Refusal, Rules, Setup, Sink, Site,
    Snapshot, Turn,
};

/// Three rows or more on either side of a move.
type Window = Bits<2>;
/// How many stones along a group the first look for a liberty goes.
const GLANCE: usize = 2;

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

    /// The stones of `owner`, on and next to the new one, that have no liberty close by.
    /// Nearly always there are none, and the rest of the board needs no look.
    #[inline(always)]
    fn suspects(&self, stones: Window, empty: Window, touched: Window) -> Window {
        let mut breathing = stones & self.grid.spread(empty);
        for _ in 0..GLANCE {
            breathing |= stones & self.grid.spread(breathing);
        }
        touched & stones & !breathing
    }

    /// The group of the stone on `index` if it has no liberty, and else nothing.
    #[inline(always)]
    fn strangled(&self, stones: Bits<WORDS>, empty: Bits<WORDS>, index: usize) -> Bits<WORDS> {
        let mut group = Bits::one(index);
        loop {
            let next = self.grid.spread(group);
            if next.meets(empty) {
                return Bits::EMPTY;
            } else if !next.meets(stones & !group) {
                return group;
            }
            group |= next & stones;
        }
    }

    /// Takes those groups of `owner` that have no liberty, of the suspects round `index`.
    #[inline(always)]
    fn capture(
        &self,
        state: &mut State<WORDS>,
        owner: Player,
        (suspects, index): (Window, usize),
        sink: &mut impl Sink,
    ) -> bool {
        let (stones, empty, mut dead) = (state.stones[owner], self.actions(state), Bits::EMPTY);
        for suspect in suspects.indices() {
            dead |= self.strangled(stones, empty, index + suspect - Window::MIDDLE);
        }
        state.stones[owner] ^= dead;
        state.prisoners[owner.other()] += dead.len();
        sink.report(|effects| {
            effects.extend((!dead.is_empty()).then_some(Effect::Beat));
            effects.extend(self.grid.cells(dead).map(|cell| Effect::Remove(Site::Cell(cell))));
        });
        !dead.is_empty()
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
        let (mover, index) = (state.mover(), action.index());
        state.stones[mover] |= Bits::one(index);
        state.played += 1;
        sink.report(|effects| effects.push(put(&self.grid, index, mover)));

        let own = state.stones[mover].around(index);
        let opposing = state.stones[mover.other()].around(index);
        let empty = self.grid.all.around(index) & !(own | opposing);
        let stone = Window::one(Window::MIDDLE);
        let theirs = self.suspects(opposing, empty, self.grid.spread(stone));
        let mine = self.suspects(own, empty, stone);
        // A capture gives the new stone a liberty.
        if !(theirs | mine).is_empty() && !self.capture(state, mover.other(), (theirs, index), sink)
        {
            self.capture(state, mover, (mine, index), sink);
        }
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
