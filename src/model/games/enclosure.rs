//! Enclosure: dominoes are walls, and what they cut off from the border is territory.

use crate::model::board::{Bits, Grid, Layers};
use crate::model::{
    Action, Cell, Counter, Direction, Effect, Measure, Move, Outcome, Piece, Player, Refusal,
    Rules, Setup, Sink, Site, Snapshot, Turn,
};

pub struct Enclosure<const WORDS: usize> {
    pub grid: Grid<WORDS>,
    pub border: Bits<WORDS>,
    /// The ten cells round a domino across and round an upright one, in a window on its start.
    rings: [Bits<1>; 2],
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
        let ring = |step| {
            let domino = Bits::one(Bits::<1>::MIDDLE) | Bits::one(Bits::<1>::MIDDLE + step);
            let wide = domino | domino << 1 | domino >> 1;
            (wide | wide << grid.stride | wide >> grid.stride) ^ domino
        };
        let border = grid.select(|cell| edge(cell.column) || edge(cell.row));
        Self { grid, border, rings: [1, grid.stride].map(ring) }
    }

    /// A domino can close a loop only if it joins two separate stretches of wall round it.
    #[inline(always)]
    pub fn may_enclose(&self, walls: &Bits<WORDS>, start: usize, direction: Direction) -> bool {
        let ring = walls.around(start) & self.rings[direction as usize];
        let joints = (ring & ring >> 1).len() + (ring & ring >> self.grid.stride).len();
        ring.len() >= joints + 2
    }

    /// The cells that `walls` cut off from the border.
    #[inline(always)]
    pub fn enclosed(&self, walls: Bits<WORDS>) -> Bits<WORDS> {
        let open = self.grid.all & !walls;
        open & !self.grid.flood(self.border & open, open)
    }

    #[inline(always)]
    fn take_territory(&self, state: &mut State<WORDS>, sink: &mut impl Sink) {
        let (mover, opponent) = (state.mover, state.mover.other());
        let won = self.enclosed(state.walls[mover]) & !state.territory[mover];
        sink.report(|effects| {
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
        let mover = state.mover;
        let domino = Bits::one(start) | Bits::one(self.grid.next(start, direction));
        state.laid.0[direction as usize] |= Bits::one(start);
        let may_enclose = self.may_enclose(&state.walls[mover], start, direction);
        state.walls[mover] |= domino;
        state.empty ^= domino;
        sink.report(|effects| {
            let laid = halves(self.grid.cell(start), direction, mover);
            effects.extend(laid.map(|(site, half)| Effect::Put(site, half)));
        });
        if may_enclose {
            self.take_territory(state, sink);
        }
        state.mover = mover.other();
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
