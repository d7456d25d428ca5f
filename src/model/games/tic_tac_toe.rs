//! Tic-tac-toe. A cell is the bit `column + 3 * row`, and so is its action.

use crate::model::board::Bits;
use crate::model::{
    Action, Cell, Effect, Feature, Move, Outcome, Piece, Player, Refusal, Rules, Sink, Site,
    Snapshot, Turn,
};

pub const FULL: u16 = 0o777;
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// For every set of marks, whether it holds a line.
static HAS_LINE: [bool; 512] = {
    let mut table = [false; 512];
    let mut entry = 0;
    while entry < 512 * LINES.len() {
        let (marks, line) = (entry % 512, LINES[entry / 512] as usize);
        table[marks] |= marks & line == line;
        entry += 1;
    }
    table
};

#[inline(always)]
pub fn has_line(marks: u16) -> bool {
    HAS_LINE[usize::from(marks & FULL)]
}

/// The result on a board where `last` has just placed one of its `marks`.
#[inline(always)]
pub fn outcome(last: Player, marks: u16, taken: u16) -> Option<Outcome> {
    if has_line(marks) {
        Some(Outcome::Win(last))
    } else {
        (taken == FULL).then_some(Outcome::Draw)
    }
}

fn cell(index: usize) -> Cell {
    Cell::new(index as u8 % 3, index as u8 / 3)
}

pub struct TicTacToe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The marks of the side to move.
    pub own: u16,
    pub opposing: u16,
    pub mover: Player,
}

impl Rules for TicTacToe {
    type State = State;
    type Actions = Bits<1>;

    fn start(&self) -> State {
        State { own: 0, opposing: 0, mover: Player::First }
    }

    #[inline(always)]
    fn turn(&self, state: &State) -> Turn {
        let taken = state.own | state.opposing;
        Turn::of(state.mover, outcome(state.mover.other(), state.opposing, taken))
    }

    #[inline(always)]
    fn actions(&self, state: &State) -> Bits<1> {
        Bits([u64::from(FULL ^ state.own ^ state.opposing)])
    }

    #[inline(always)]
    fn play(&self, state: &mut State, action: Action, sink: &mut impl Sink) {
        let State { own, opposing, mover } = *state;
        sink.report(|effects| {
            effects.push(Effect::Put(Site::Cell(cell(action.index())), Piece::Plain(mover)));
        });
        *state = State { own: opposing, opposing: own | 1 << action.index(), mover: mover.other() };
    }

    fn name(&self, _: &State, action: Action) -> Move {
        Move::At(cell(action.index()))
    }

    fn refusal(&self, _: &State, _: Move) -> Refusal {
        Refusal::CellTaken
    }

    fn describe(&self, state: &State, snapshot: &mut Snapshot) {
        let sides = state.mover.arrange(state.own, state.opposing);
        for player in Player::BOTH {
            snapshot.place(Bits([sides[player].into()]).indices().map(cell), Piece::Plain(player));
        }
        for line in LINES.into_iter().filter(|&line| state.opposing & line == line) {
            let [from, to] = [line.trailing_zeros(), line.ilog2()].map(|end| cell(end as usize));
            snapshot.features.push(Feature::WinningLine(from, to));
        }
    }
}
