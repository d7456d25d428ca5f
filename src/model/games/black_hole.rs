//! Black Hole: ships slide until something stops them, and half of them must fall in.

use super::stall::Stall;
use super::{describe_sides, refuse_journey};
use crate::model::board::{Bits, Grid, Layers, Rays};
use crate::model::{
    Action, Cell, Counter, Effect, Feature, Measure, Move, Outcome, Player, Refusal, Rules, Setup,
    Sink, Site, Snapshot, Turn,
};

pub struct BlackHole<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub hole: usize,
    /// How many ships a side must sink.
    pub goal: u16,
    rays: Rays<WORDS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub own: Bits<WORDS>,
    pub opposing: Bits<WORDS>,
    pub mover: Player,
    pub stall: Stall,
    outcome: Option<Outcome>,
}

impl<const WORDS: usize> BlackHole<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let (hole, goal) = (grid.index(grid.centre()), u16::from(grid.size.rows / 2));
        Self { grid, hole, goal, rays: Rays::new(&grid, Bits::one(hole)) }
    }

    /// Where an action's ship starts and stops.
    #[inline(always)]
    pub fn flight(&self, state: &State<WORDS>, action: Action) -> (usize, usize) {
        let (from, _) = Layers::<WORDS, 4>::split(action);
        (from, self.rays.of(action).reach(state.own | state.opposing))
    }

    #[inline(always)]
    fn sunk(&self, state: &State<WORDS>) -> [u16; 2] {
        state.mover.arrange(state.own, state.opposing).map(|ships| 2 * self.goal - ships.len())
    }
}

impl<const WORDS: usize> Rules for BlackHole<WORDS> {
    type State = State<WORDS>;
    type Actions = Layers<WORDS, 4>;

    fn start(&self) -> Self::State {
        let middle = self.grid.centre().row;
        let diagonal = |cell: Cell| cell.column.abs_diff(middle) == cell.row.abs_diff(middle);
        State {
            own: self.grid.select(|cell| diagonal(cell) && cell.row < middle),
            opposing: self.grid.select(|cell| diagonal(cell) && cell.row > middle),
            mover: Player::First,
            stall: Stall::default(),
            outcome: None,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        Turn::of(state.mover, state.outcome)
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Self::Actions {
        let empty = self.grid.all & !(state.own | state.opposing);
        Layers::new(|direction| state.own & self.grid.before(empty, direction))
            .or_pass(self.grid.pass())
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let mut fell = false;
        if action != self.grid.pass() {
            let (from, to) = self.flight(state, action);
            fell = to == self.hole;
            state.own ^= Bits::one(from) | if fell { Bits::EMPTY } else { Bits::one(to) };
            sink.report(|effects| {
                effects.push(Effect::Slide(self.grid.cell(from), self.grid.cell(to)));
                if fell {
                    effects.extend([Effect::Beat, Effect::Remove(Site::Cell(self.grid.centre()))]);
                }
            });
        }
        state.outcome = state.stall.count(fell);
        if fell && state.own.len() == self.goal {
            state.outcome = Some(Outcome::Win(state.mover));
        }
        (state.own, state.opposing, state.mover) = (state.opposing, state.own, state.mover.other());
    }

    #[inline(always)]
    fn score(&self, state: &Self::State) -> Option<[u16; 2]> {
        Some(self.sunk(state))
    }

    fn name(&self, state: &Self::State, action: Action) -> Move {
        if action == self.grid.pass() {
            return Move::Pass;
        }
        let (from, to) = self.flight(state, action);
        Move::Pair(self.grid.cell(from), self.grid.cell(to))
    }

    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal {
        refuse_journey(&self.grid, state.own, state.opposing, wanted, Refusal::WrongStop)
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        describe_sides(&self.grid, state.mover.arrange(state.own, state.opposing), snapshot);
        snapshot.features.push(Feature::Hole(self.grid.centre()));
        let to_sink = self.sunk(state).map(|sunk| self.goal - sunk);
        snapshot.counters.push(Counter::Each(Measure::ToSink, to_sink));
        state.stall.describe(snapshot);
    }
}
