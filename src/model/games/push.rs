//! Push: chance deals the pebbles, and the sides shove rows of them over the edge.

use super::{describe_sides, put};
use crate::model::board::{Bits, Grid, Layers, Rays, Sides};
use crate::model::{
    Action, Counter, Direction, Effect, Measure, Move, Outcome, Player, Refusal, Rules, Setup,
    Sink, Snapshot, Turn,
};

pub struct Push<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pebbles_each: u8,
    pub push_limit: u8,
    rays: Rays<WORDS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub pebbles: [Bits<WORDS>; 2],
    pub undealt: u8,
    pub pushes: u8,
}

impl<const WORDS: usize> State<WORDS> {
    #[inline(always)]
    pub fn mover(&self) -> Player {
        Player::BOTH[usize::from(self.pushes % 2)]
    }
}

impl<const WORDS: usize> Push<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let rays = Rays::new(&grid, Bits::EMPTY);
        Self { grid, rays, pebbles_each: grid.size.rows, push_limit: 5 * grid.size.rows }
    }

    #[inline(always)]
    fn shove(
        &self,
        state: &mut State<WORDS>,
        start: usize,
        direction: Direction,
        sink: &mut impl Sink,
    ) {
        let ray = |index| self.rays.of(Layers::<WORDS, 4>::join(index, direction));
        let front = ray(start).reach(!(state.pebbles[0] | state.pebbles[1]));
        let row = Bits::one(start) | ray(start).cells ^ ray(front).cells;
        for pebbles in &mut state.pebbles {
            let moved = self.grid.before(*pebbles & row, direction.opposite());
            *pebbles = *pebbles & !row | moved & self.grid.all;
        }
        sink.report(|effects| {
            // The front pebble goes first, so that each finds its next cell empty.
            let mut cells: Vec<_> = self.grid.cells(row).collect();
            if matches!(direction, Direction::Right | Direction::Up) {
                cells.reverse();
            }
            effects.extend(cells.into_iter().map(|cell| match cell.step(direction) {
                next if self.grid.size.contains(next) => Effect::Slide(cell, next),
                _ => Effect::Fall(cell, direction),
            }));
        });
    }
}

impl<const WORDS: usize> Rules for Push<WORDS> {
    type State = State<WORDS>;
    type Actions = Layers<WORDS, 4>;

    fn start(&self) -> Self::State {
        State { pebbles: [Bits::EMPTY; 2], undealt: 2 * self.pebbles_each, pushes: 0 }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        if state.undealt > 0 {
            return Turn::Chance;
        }
        let over =
            state.pushes == self.push_limit || state.pebbles.iter().any(|side| side.is_empty());
        Turn::of(state.mover(), over.then(|| Outcome::by_score(state.pebbles.map(Bits::len))))
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Self::Actions {
        if state.undealt > 0 {
            let empty = self.grid.all & !(state.pebbles[0] | state.pebbles[1]);
            Layers([empty, Bits::EMPTY, Bits::EMPTY, Bits::EMPTY])
        } else {
            Layers([state.pebbles.of(state.mover()); 4])
        }
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (index, direction) = Self::Actions::split(action);
        if state.undealt > 0 {
            let owner = Player::BOTH[usize::from(state.undealt <= self.pebbles_each)];
            state.pebbles.flip(owner, Bits::one(index));
            state.undealt -= 1;
            sink.report(|effects| effects.push(put(&self.grid, index, owner)));
        } else {
            self.shove(state, index, direction, sink);
            state.pushes += 1;
        }
    }

    #[inline(always)]
    fn score(&self, state: &Self::State) -> Option<[u16; 2]> {
        Some(state.pebbles.map(Bits::len))
    }

    fn name(&self, state: &Self::State, action: Action) -> Move {
        let (index, direction) = Self::Actions::split(action);
        let cell = self.grid.cell(index);
        if state.undealt > 0 { Move::At(cell) } else { Move::Push(cell, direction) }
    }

    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal {
        match (wanted, state.undealt) {
            (Move::At(_), 0) => Refusal::MustPush,
            (Move::At(_), _) => Refusal::CellTaken,
            (_, 0) => Refusal::NotYours,
            _ => Refusal::ChanceDeals,
        }
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        describe_sides(&self.grid, state.pebbles, snapshot);
        let (used, limit) = (state.pushes.into(), self.push_limit.into());
        snapshot.counters.push(Counter::Limit { measure: Measure::Moves, used, limit });
    }
}
