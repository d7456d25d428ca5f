//! Capture Go: no pass, no ko and no territory; only prisoners count.

use super::{describe_sides, put};
use crate::model::board::{Bits, Grid};
use crate::model::{
    Action, ActionSet, Counter, Dice, Effect, Measure, Move, Outcome, Player, Refusal, Rules,
    Setup, Sink, Site, Snapshot, Turn,
};

/// At least one row on either side of a point.
type Window = Bits<1>;

pub struct Go<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub move_limit: u16,
    points: u16,
    /// The board as it lies in the window round each index.
    windows: Vec<Window>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub stones: [Bits<WORDS>; 2],
    /// Kept, so that a move changes and reads single words only.
    empty: Bits<WORDS>,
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
        let grid = Grid::new(setup.board());
        let windows = (0..64 * WORDS).map(|index| grid.all.around(index)).collect();
        Self { grid, windows, points: grid.all.len(), move_limit: 2 * setup.rounds() }
    }

    /// Of the opposing stones next to `index`, and of a new stone there, those for which the window
    /// shows no liberty within three steps. Mostly there are none, and the board needs no flood.
    #[inline(always)]
    fn suspects(&self, state: &State<WORDS>, mover: Player, index: usize) -> [Window; 2] {
        let stone = Window::one(Window::MIDDLE);
        let own = state.stones[mover].around(index) | stone;
        let opposing = state.stones[mover.other()].around(index);
        let aired = self.grid.spread(self.windows[index] & !(own | opposing));
        let grow = |some: Window, stones| (some | self.grid.spread(some)) & stones;
        let breathing = grow(grow(opposing & aired, opposing), opposing);
        let smothered = !grow(grow(stone, own), own).meets(aired);
        [self.grid.spread(stone) & opposing & !breathing, stone.only_if(smothered)]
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

    /// Takes the groups of `owner`'s suspects that have no liberty, and tells whether any had none.
    #[inline(always)]
    fn capture(
        &self,
        state: &mut State<WORDS>,
        owner: Player,
        suspects: Window,
        index: usize,
        sink: &mut impl Sink,
    ) -> bool {
        let (stones, empty, mut dead) = (state.stones[owner], state.empty, Bits::EMPTY);
        for suspect in suspects.indices() {
            dead |= self.strangled(stones, empty, index + suspect - Window::MIDDLE);
        }
        state.stones[owner] ^= dead;
        state.empty |= dead;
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
        State { stones: [Bits::EMPTY; 2], empty: self.grid.all, prisoners: [0; 2], played: 0 }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        let over = state.played == self.move_limit;
        Turn::of(state.mover(), over.then(|| Outcome::by_score(state.prisoners)))
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Bits<WORDS> {
        state.empty
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (mover, index) = (state.mover(), action.index());
        let [theirs, mine] = self.suspects(state, mover, index);
        state.stones[mover].toggle(index);
        state.empty.toggle(index);
        state.played += 1;
        sink.report(|effects| effects.push(put(&self.grid, index, mover)));

        if (theirs | mine).is_empty() {
            return;
        }
        // A capture gives the new stone a liberty.
        if !self.capture(state, mover.other(), theirs, index, sink) {
            self.capture(state, mover, mine, index, sink);
        }
    }

    /// The counters give the number of empty points sooner than the board does.
    #[inline(always)]
    fn random_action(&self, state: &Self::State, dice: &mut Dice) -> Action {
        let stones = state.played - state.prisoners[0] - state.prisoners[1];
        self.actions(state).nth(dice.below((self.points - stones).into()))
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
