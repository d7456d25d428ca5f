//! Tricky Five: five in a row, but a three or a four makes chance remove marks of its maker.

use super::{describe_sides, put};
use crate::model::board::{Bits, Grid, Sides};
use crate::model::{
    Action, Counter, Effect, Feature, Measure, Move, Outcome, Player, Refusal, Rules, Setup, Sink,
    Site, Snapshot, Turn,
};

const WINNING_LENGTH: usize = 5;
const LIMIT_WARNING: u16 = 30;

pub struct TrickyFive<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub classic: bool,
    mark_limit: u16,
    steps: [usize; 4],
    lines: [Line; 4],
}

/// Wide enough for five diagonal steps each way on the largest board.
type Window = Bits<4>;

/// One of the four lines through the middle of a window.
struct Line {
    cells: Window,
    /// 2¹⁶ over the step between its cells, rounded up.
    reciprocal: usize,
}

impl Line {
    fn new(step: usize) -> Self {
        let cells = (Window::MIDDLE % step..2 * Window::MIDDLE).step_by(step);
        let cells = cells.filter(|&index| index != Window::MIDDLE).collect();
        Self { cells, reciprocal: (1_usize << 16).div_ceil(step) }
    }

    /// The length of the run through the middle, from the nearest gap on either side.
    #[inline(always)]
    fn run(&self, marks: Window) -> usize {
        let Bits([far_below, below, above, far_above]) = self.cells & !marks;
        let start = Bits([far_below, below]).highest();
        let end = Window::MIDDLE + Bits([above, far_above]).lowest();
        (((end - start) * self.reciprocal) >> 16) - 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub marks: [Bits<WORDS>; 2],
    /// Stays the same while chance removes that side's marks.
    pub mover: Player,
    /// How many marks chance has yet to remove.
    pub owed: u8,
    pub placed: u16,
    outcome: Option<Outcome>,
}

impl<const WORDS: usize> TrickyFive<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let (steps, lines) = (grid.line_steps(), grid.line_steps().map(Line::new));
        Self { grid, steps, lines, classic: setup.is_classic(), mark_limit: 10 * grid.all.len() }
    }

    /// Whether a mark on `index` makes three or more in a line. Most do not, and need no measuring.
    #[inline(always)]
    fn makes_three(&self, marks: &Bits<WORDS>, index: usize) -> bool {
        let Bits([below, above]) = marks.around(index);
        let threes = self.steps.into_iter().fold(0, |threes, step| {
            let (before, after) = (below >> (64 - step), above >> step);
            threes | before & (below >> (64 - 2 * step) | after) | after & above >> (2 * step)
        });
        threes & 1 != 0
    }

    /// The longest line that a mark on `index` makes with `marks`.
    #[inline(always)]
    fn longest_line(&self, marks: &Bits<WORDS>, index: usize) -> usize {
        let marks = marks.around(index);
        self.lines.iter().fold(0, |longest, line| longest.max(line.run(marks)))
    }
}

impl<const WORDS: usize> Rules for TrickyFive<WORDS> {
    type State = State<WORDS>;
    type Actions = Bits<WORDS>;

    fn start(&self) -> Self::State {
        State { marks: [Bits::EMPTY; 2], mover: Player::First, owed: 0, placed: 0, outcome: None }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        if state.owed > 0 { Turn::Chance } else { Turn::of(state.mover, state.outcome) }
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Bits<WORDS> {
        if state.owed > 0 {
            state.marks.of(state.mover)
        } else {
            self.grid.all & !(state.marks[0] | state.marks[1])
        }
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (mover, index) = (state.mover, action.index());
        if state.owed > 0 {
            state.owed -= 1;
            sink.report(|effects| effects.push(Effect::Remove(Site::Cell(self.grid.cell(index)))));
        } else {
            state.placed += 1;
            sink.report(|effects| effects.push(put(&self.grid, index, mover)));
            let marks = &state.marks.of(mover);
            if self.makes_three(marks, index) {
                match self.longest_line(marks, index) {
                    WINNING_LENGTH.. => state.outcome = Some(Outcome::Win(mover)),
                    length if !self.classic => state.owed = length as u8 - 2,
                    _ => {}
                }
            }
        }
        state.marks.flip(mover, Bits::one(index));
        if state.owed == 0 {
            state.mover = mover.other();
            if state.placed == self.mark_limit || self.actions(state).is_empty() {
                state.outcome = state.outcome.or(Some(Outcome::Draw));
            }
        }
    }

    fn name(&self, state: &Self::State, action: Action) -> Move {
        let cell = self.grid.cell(action.index());
        if state.owed > 0 { Move::Remove(cell) } else { Move::At(cell) }
    }

    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal {
        match (wanted, state.owed) {
            (Move::Remove(_), 0) => Refusal::NothingToRemove,
            (Move::Remove(_), _) => Refusal::NotMoversMark,
            (_, 0) => Refusal::CellTaken,
            _ => Refusal::ChanceRemoves,
        }
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        describe_sides(&self.grid, state.marks, snapshot);
        if let Some(Outcome::Win(winner)) = state.outcome {
            let steps = self.grid.line_steps();
            let lines = self.grid.lines(state.marks[winner], &steps, WINNING_LENGTH);
            snapshot
                .features
                .extend(lines.iter().map(|&(from, to)| Feature::WinningLine(from, to)));
        }
        let left = self.mark_limit - state.placed;
        if left <= LIMIT_WARNING {
            snapshot.counters.push(Counter::Stall { measure: Measure::Moves, left });
        }
    }
}
