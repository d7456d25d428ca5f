//! Drop Four: an upright four wins only under classic rules. An action is the landing cell.

use super::{describe_sides, put};
use crate::model::board::{Bits, Grid};
use crate::model::{
    Action, Dice, Feature, Move, Outcome, Player, Refusal, Rules, Setup, Sink, Snapshot, Turn,
};

pub struct DropFour<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub classic: bool,
    pub bottom_row: Bits<WORDS>,
    /// The bits after each row: any column is these, shifted.
    guards: Bits<WORDS>,
    winning_steps: [usize; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    /// The marks of the side to move.
    pub own: Bits<WORDS>,
    pub taken: Bits<WORDS>,
}

impl<const WORDS: usize> State<WORDS> {
    #[inline(always)]
    pub fn mover(&self) -> Player {
        if self.taken.len().is_multiple_of(2) { Player::First } else { Player::Second }
    }
}

impl<const WORDS: usize> DropFour<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let (classic, [across, rising, falling, upright]) = (setup.is_classic(), grid.line_steps());
        Self {
            grid,
            classic,
            bottom_row: grid.select(|cell| cell.row == 0),
            guards: grid.all << 1 & !grid.all,
            winning_steps: [across, rising, falling, if classic { upright } else { across }],
        }
    }

    /// The steps of the lines that win. Where upright ones do not, across stands in twice.
    #[inline(always)]
    pub fn winning_steps(&self) -> [usize; 4] {
        self.winning_steps
    }

    #[inline(always)]
    pub fn has_four(&self, marks: Bits<WORDS>) -> bool {
        self.winning_steps.into_iter().fold(false, |found, step| {
            let pairs = marks & marks >> step;
            found | pairs.meets(pairs >> (2 * step))
        })
    }
}

impl<const WORDS: usize> Rules for DropFour<WORDS> {
    type State = State<WORDS>;
    type Actions = Bits<WORDS>;

    const ABREAST: bool = WORDS == 1;

    fn start(&self) -> Self::State {
        State { own: Bits::EMPTY, taken: Bits::EMPTY }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        if self.has_four(state.own ^ state.taken) {
            Turn::Over(Outcome::Win(state.mover().other()))
        } else {
            Turn::of(state.mover(), (state.taken == self.grid.all).then_some(Outcome::Draw))
        }
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Bits<WORDS> {
        (state.taken << self.grid.stride | self.bottom_row) & !state.taken & self.grid.all
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        sink.report(|effects| effects.push(put(&self.grid, action.index(), state.mover())));
        state.own ^= state.taken;
        state.taken |= Bits::one(action.index());
    }

    /// Rolls until a column has room. The roll waits for no earlier move, as a count would.
    #[inline(always)]
    fn random_action(&self, state: &Self::State, dice: &mut Dice) -> Action {
        loop {
            if let Some(action) = self.guess(state, dice.roll() as u32) {
                return action;
            }
        }
    }

    #[inline(always)]
    fn guess(&self, state: &Self::State, roll: u32) -> Option<Action> {
        let column = Dice::scale(roll, self.grid.size.columns.into());
        let room = self.guards >> (column as usize + 1) & !state.taken;
        (!room.is_empty()).then(|| Action::new(room.lowest()))
    }

    fn name(&self, _: &Self::State, action: Action) -> Move {
        Move::Drop(self.grid.cell(action.index()).column)
    }

    fn refusal(&self, _: &Self::State, _: Move) -> Refusal {
        Refusal::ColumnFull
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        let opposing = state.taken ^ state.own;
        describe_sides(&self.grid, state.mover().arrange(state.own, opposing), snapshot);
        let steps = &self.winning_steps()[..3 + usize::from(self.classic)];
        let lines = self.grid.lines(opposing, steps, 4);
        snapshot.features.extend(lines.iter().map(|&(from, to)| Feature::WinningLine(from, to)));
    }
}
