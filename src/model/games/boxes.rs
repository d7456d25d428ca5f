//! Dots and Boxes. A line is known by its left or lower dot, a box by its lower left one.

use std::hint::select_unpredictable;

use crate::model::board::{Bits, Grid, Layers, Sides};
use crate::model::{
    Action, ActionSet, Cell, Direction, Effect, Move, Outcome, Piece, Player, Refusal, Rules,
    Setup, Sink, Site, Snapshot, Turn,
};

pub struct Boxes<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub lines: Layers<WORDS, 2>,
    pub boxes: Bits<WORDS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    /// The lines not yet drawn: across, then upright.
    pub open: Layers<WORDS, 2>,
    pub owned: [Bits<WORDS>; 2],
    /// No rule needs it: it gives the lines their colour.
    drawn_by_second: Layers<WORDS, 2>,
    pub mover: Player,
}

impl<const WORDS: usize> Boxes<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let lines = Layers::new(|direction| grid.all & grid.before(grid.all, direction));
        Self { grid, lines, boxes: lines.0[0] & lines.0[1] }
    }

    /// For the bottom, top, left and right side, the boxes that lack it.
    #[inline(always)]
    pub fn open_sides(&self, state: &State<WORDS>) -> [Bits<WORDS>; 4] {
        let [across, upright] = state.open.0;
        [across, across >> self.grid.stride, upright, upright >> 1].map(|side| side & self.boxes)
    }

    fn ends(&self, action: Action) -> (Cell, Cell) {
        let (dot, direction): (usize, Direction) = Layers::<WORDS, 2>::split(action);
        (self.grid.cell(dot), self.grid.cell(dot).step(direction))
    }
}

impl<const WORDS: usize> Rules for Boxes<WORDS> {
    type State = State<WORDS>;
    type Actions = Layers<WORDS, 2>;

    const EITHER_ORDER: bool = true;

    fn start(&self) -> Self::State {
        State {
            open: self.lines,
            owned: [Bits::EMPTY; 2],
            drawn_by_second: Layers::EMPTY,
            mover: Player::First,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        let over = state.open.is_empty();
        Turn::of(state.mover, over.then(|| Outcome::by_score(state.owned.map(Bits::len))))
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Self::Actions {
        state.open
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (line, mover) = (Self::Actions::one(action), state.mover);
        for way in 0..2 {
            state.open.0[way] ^= line.0[way];
            state.drawn_by_second.0[way] |= line.0[way].only_if(mover == Player::Second);
        }
        let [bottom, top, left, right] = self.open_sides(state);
        let closed = self.boxes & !(bottom | top | left | right | state.owned[0] | state.owned[1]);
        state.owned.flip(mover, closed);
        state.mover = select_unpredictable(closed.is_empty(), mover.other(), mover);
        sink.report(|effects| {
            let ((start, end), piece) = (self.ends(action), Piece::Plain(mover));
            effects.push(Effect::Put(Site::Line(start, end), piece));
            effects.extend((!closed.is_empty()).then_some(Effect::Beat));
            effects.extend(self.grid.cells(closed).map(|dot| Effect::Put(Site::Box(dot), piece)));
        });
    }

    #[inline(always)]
    fn score(&self, state: &Self::State) -> Option<[u16; 2]> {
        Some(state.owned.map(Bits::len))
    }

    fn name(&self, _: &Self::State, action: Action) -> Move {
        let (start, end) = self.ends(action);
        Move::Pair(start, end)
    }

    fn refusal(&self, _: &Self::State, wanted: Move) -> Refusal {
        match wanted {
            Move::Pair(one, other) if one.direction_to(other).is_some() => Refusal::LineDrawn,
            _ => Refusal::NotNeighbours,
        }
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        let by_second = state.drawn_by_second;
        let by_first = Layers::<WORDS, 2>::new(|direction| {
            let way = direction as usize;
            self.lines.0[way] ^ state.open.0[way] ^ by_second.0[way]
        });
        for (player, lines) in Player::BOTH.into_iter().zip([by_first, by_second]) {
            let lines = lines.iter().map(|line| self.ends(line));
            let lines = lines.map(|(start, end)| Site::Line(start, end));
            let boxes = self.grid.cells(state.owned[player]).map(Site::Box);
            snapshot.pieces.extend(lines.chain(boxes).map(|site| (site, Piece::Plain(player))));
        }
    }
}
