//! Hunt: four hunters have a limited number of moves to hem in one fugitive.

use super::{describe_sides, refuse_journey};
use crate::model::board::{Bits, Grid, Layers};
use crate::model::{
    Action, Counter, Effect, Measure, Move, Outcome, Player, Refusal, Rules, Setup, Sink, Snapshot,
    Turn,
};

pub struct Hunt<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub hunter_move_limit: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    /// The pieces of the side to move.
    pub own: Bits<WORDS>,
    pub opposing: Bits<WORDS>,
    /// The moves of both sides.
    pub played: u8,
}

impl<const WORDS: usize> State<WORDS> {
    #[inline(always)]
    pub fn mover(&self) -> Player {
        Player::BOTH[usize::from(self.played % 2)]
    }

    #[inline(always)]
    pub fn hunter_moves(&self) -> u8 {
        self.played.div_ceil(2)
    }
}

impl<const WORDS: usize> Hunt<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        Self { grid, hunter_move_limit: 4 * grid.size.rows }
    }

    /// Where an action starts and ends.
    #[inline(always)]
    pub fn step(&self, action: Action) -> (usize, usize) {
        let (from, direction) = Layers::<WORDS, 4>::split(action);
        (from, self.grid.next(from, direction))
    }
}

impl<const WORDS: usize> Rules for Hunt<WORDS> {
    type State = State<WORDS>;
    type Actions = Layers<WORDS, 4>;

    fn start(&self) -> Self::State {
        let edge = |line: u8| line == 0 || line == self.grid.size.rows - 1;
        State {
            own: self.grid.select(|cell| edge(cell.column) && edge(cell.row)),
            opposing: Bits::one(self.grid.index(self.grid.centre())),
            played: 0,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        match state.mover() {
            Player::Second if self.actions(state).is_empty() => {
                Turn::Over(Outcome::Win(Player::First))
            }
            Player::Second if state.hunter_moves() == self.hunter_move_limit => {
                Turn::Over(Outcome::Win(Player::Second))
            }
            mover => Turn::Player(mover),
        }
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Self::Actions {
        let empty = self.grid.all & !(state.own | state.opposing);
        Layers::new(|direction| state.own & self.grid.before(empty, direction))
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (from, to) = self.step(action);
        sink.report(|effects| {
            effects.push(Effect::Slide(self.grid.cell(from), self.grid.cell(to)))
        });
        (state.own, state.opposing) = (state.opposing, state.own ^ Bits::one(from) ^ Bits::one(to));
        state.played += 1;
    }

    fn name(&self, _: &Self::State, action: Action) -> Move {
        let (from, to) = self.step(action);
        Move::Pair(self.grid.cell(from), self.grid.cell(to))
    }

    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal {
        refuse_journey(&self.grid, state.own, state.opposing, wanted, Refusal::OneStep)
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        describe_sides(&self.grid, state.mover().arrange(state.own, state.opposing), snapshot);
        let (used, limit) = (state.hunter_moves().into(), self.hunter_move_limit.into());
        snapshot.counters.push(Counter::Limit { measure: Measure::Moves, used, limit });
    }
}
