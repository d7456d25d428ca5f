//! Chameleons: step and jump on a two-colour spiral, and do not linger on the other colour.

use std::hint::select_unpredictable;

use super::stall::Stall;
use super::{describe_sides, refuse_journey};
use crate::model::board::{Bits, Grid, Layers};
use crate::model::{
    Action, Cell, Effect, Feature, Move, Outcome, Piece, Player, Refusal, Rules, Setup, Sink, Site,
    Snapshot, Turn,
};

pub struct Chameleons<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub ground: [Bits<WORDS>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub own: Bits<WORDS>,
    pub opposing: Bits<WORDS>,
    pub mover: Player,
    pub stall: Stall,
    outcome: Option<Outcome>,
}

impl<const WORDS: usize> Chameleons<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let last = grid.size.rows - 1;
        let is_red = |Cell { column, row }| {
            let ring = column.min(row).min(last - column).min(last - row);
            let top_or_left = row == last - ring || column == ring && row != ring;
            top_or_left == (ring % 2 == 0)
        };
        let ground = [true, false]
            .map(|red| grid.select(|cell| cell != grid.centre() && is_red(cell) == red));
        Self { grid, ground }
    }

    /// Where an action starts and ends, and the cell that it jumps over.
    #[inline(always)]
    pub fn path(&self, state: &State<WORDS>, action: Action) -> (usize, usize, Option<usize>) {
        let (from, direction) = Layers::<WORDS, 4>::split(action);
        let next = self.grid.next(from, direction);
        let jumps = state.opposing.has(next);
        let to = select_unpredictable(jumps, self.grid.next(next, direction), next);
        (from, to, jumps.then_some(next))
    }
}

impl<const WORDS: usize> Rules for Chameleons<WORDS> {
    type State = State<WORDS>;
    type Actions = Layers<WORDS, 4>;

    fn start(&self) -> Self::State {
        let [own, opposing] = self.ground;
        State { own, opposing, mover: Player::First, stall: Stall::default(), outcome: None }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        Turn::of(state.mover, state.outcome)
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Self::Actions {
        let empty = self.grid.all & !(state.own | state.opposing);
        let movers = Layers::new(|direction| {
            let jumpable = state.opposing & self.grid.before(empty, direction);
            state.own & self.grid.before(empty | jumpable, direction)
        });
        movers.or_pass(self.grid.pass())
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (mover, opponent) = (state.mover, state.mover.other());
        let foreign = self.ground[opponent];
        let (mut newcomer, mut jumped) = (Bits::EMPTY, None);
        if action != self.grid.pass() {
            let (from, to, over) = self.path(state, action);
            state.own ^= Bits::one(from) | Bits::one(to);
            state.opposing ^= Bits::one(from.midpoint(to)).only_if(over.is_some());
            newcomer = Bits::one(to).only_if(!foreign.has(from));
            jumped = over;
            sink.report(|effects| {
                effects.push(Effect::Slide(self.grid.cell(from), self.grid.cell(to)));
                effects.extend(over.map(|over| Effect::Remove(Site::Cell(self.grid.cell(over)))));
                effects.push(Effect::Beat);
            });
        }
        state.outcome = state.stall.count(jumped.is_some());
        if state.opposing.is_empty() {
            state.outcome = Some(Outcome::Win(mover));
        } else {
            let changing = state.own & foreign & !newcomer;
            state.own ^= changing;
            state.opposing ^= changing;
            sink.report(|effects| {
                let change = |cell| Effect::Change(Site::Cell(cell), Piece::Plain(opponent));
                effects.extend(self.grid.cells(changing).map(change));
            });
            if state.own.is_empty() {
                state.outcome = Some(Outcome::Win(opponent));
            }
        }
        (state.own, state.opposing, state.mover) = (state.opposing, state.own, opponent);
    }

    #[inline(always)]
    fn score(&self, state: &Self::State) -> Option<[u16; 2]> {
        Some(state.mover.arrange(state.own.len(), state.opposing.len()))
    }

    fn name(&self, state: &Self::State, action: Action) -> Move {
        if action == self.grid.pass() {
            return Move::Pass;
        }
        let (from, to, _) = self.path(state, action);
        Move::Pair(self.grid.cell(from), self.grid.cell(to))
    }

    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal {
        refuse_journey(&self.grid, state.own, state.opposing, wanted, Refusal::StepOrJump)
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        let sides = state.mover.arrange(state.own, state.opposing);
        describe_sides(&self.grid, sides, snapshot);
        for player in Player::BOTH {
            let ground = self.grid.cells(self.ground[player]);
            snapshot.features.extend(ground.map(|cell| Feature::Ground(cell, player)));
            if state.outcome.is_none() {
                let strays = self.grid.cells(sides[player] & self.ground[player.other()]);
                snapshot.features.extend(strays.map(Feature::AboutToChange));
            }
        }
        state.stall.describe(snapshot);
    }
}
