//! Enclosure: dominoes are walls, and what they cut off from the border is territory.

use crate::model::board::{Bits, Grid, Layers};
use crate::model::{
    Action, Cell, Counter, Direction, Effect, Measure, Move, Outcome, Piece, Player, Refusal,
    Rules, Setup, Sink, Site, Snapshot, Turn,
};

pub struct Enclosure<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub border: Bits<WORDS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const WORDS: usize> {
    pub walls: [Bits<WORDS>; 2],
    pub territory: [Bits<WORDS>; 2],
    pub empty: Bits<WORDS>,
    /// Every domino laid. No rule needs it: it tells the picture which halves belong together.
    laid: Layers<WORDS, 2>,
    pub mover: Player,
}

impl<const WORDS: usize> Enclosure<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let grid = Grid::new(setup.board());
        let edge = |line: u8| line == 0 || line == grid.size.rows - 1;
        Self { grid, border: grid.select(|cell| edge(cell.column) || edge(cell.row)) }
    }

    /// The cells that `walls` cut off from the border.
    #[inline(always)]
    pub fn enclosed(&self, walls: Bits<WORDS>) -> Bits<WORDS> {
        let open = self.grid.all & !walls;
        open & !self.grid.flood(self.border & open, open)
    }

    #[inline(always)]
    fn held(state: &State<WORDS>) -> [u16; 2] {
        Player::BOTH.map(|player| (state.walls[player] | state.territory[player]).len())
    }
}

fn halves(start: Cell, direction: Direction, owner: Player) -> [(Site, Piece); 2] {
    [
        (Site::Cell(start), Piece::Domino(owner, direction)),
        (Site::Cell(start.step(direction)), Piece::Domino(owner, direction.opposite())),
    ]
}

impl<const WORDS: usize> Rules for Enclosure<WORDS> {
    type State = State<WORDS>;
    type Actions = Layers<WORDS, 2>;

    const EITHER_ORDER: bool = true;

    fn start(&self) -> Self::State {
        State {
            walls: [Bits::EMPTY; 2],
            territory: [Bits::EMPTY; 2],
            empty: self.grid.all,
            laid: Layers::EMPTY,
            mover: Player::First,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        let over = self.actions(state).is_empty();
        Turn::of(state.mover, over.then(|| Outcome::by_score(Self::held(state))))
    }

    #[inline(always)]
    fn actions(&self, state: &Self::State) -> Self::Actions {
        Layers::new(|direction| state.empty & self.grid.before(state.empty, direction))
    }

    #[inline(always)]
    fn play(&self, state: &mut Self::State, action: Action, sink: &mut impl Sink) {
        let (start, direction) = Self::Actions::split(action);
        let (mover, opponent) = (state.mover, state.mover.other());
        let domino = Bits::one(start) | Bits::one(self.grid.next(start, direction));
        state.laid.0[direction as usize] |= Bits::one(start);
        state.walls[mover] |= domino;
        state.empty ^= domino;

        let won = self.enclosed(state.walls[mover]) & !state.territory[mover];
        sink.report(|effects| {
            let laid = halves(self.grid.cell(start), direction, mover);
            effects.extend(laid.map(|(site, half)| Effect::Put(site, half)));
            effects.extend((!won.is_empty()).then_some(Effect::Beat));
            effects.extend(won.indices().map(|index| {
                let effect = if state.empty.has(index) { Effect::Put } else { Effect::Change };
                effect(Site::Cell(self.grid.cell(index)), Piece::Territory(mover))
            }));
        });
        state.territory[mover] |= won;
        state.territory[opponent] &= !won;
        state.walls[opponent] &= !won;
        state.empty &= !won;
        state.mover = opponent;
    }

    #[inline(always)]
    fn score(&self, state: &Self::State) -> Option<[u16; 2]> {
        Some(Self::held(state))
    }

    fn name(&self, _: &Self::State, action: Action) -> Move {
        let (start, direction) = Self::Actions::split(action);
        Move::Pair(self.grid.cell(start), self.grid.cell(start).step(direction))
    }

    fn refusal(&self, state: &Self::State, wanted: Move) -> Refusal {
        match wanted {
            _ if wanted.cells().any(|cell| !state.empty.has(self.grid.index(cell))) => {
                Refusal::CellTaken
            }
            Move::Pair(one, other) if one == other => Refusal::NoRoom,
            _ => Refusal::NotNeighbours,
        }
    }

    fn describe(&self, state: &Self::State, snapshot: &mut Snapshot) {
        for player in Player::BOTH {
            snapshot.place(self.grid.cells(state.territory[player]), Piece::Territory(player));
            for (laid, direction) in state.laid.0.into_iter().zip(Direction::ALL) {
                let starts = self.grid.cells(laid & state.walls[player]);
                snapshot.pieces.extend(starts.flat_map(|start| halves(start, direction, player)));
            }
        }
        snapshot.counters.extend([
            Counter::Each(Measure::DominoCells, state.walls.map(Bits::len)),
            Counter::Each(Measure::Territory, state.territory.map(Bits::len)),
        ]);
    }
}
