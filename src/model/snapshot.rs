use std::collections::BTreeMap;

use strum::IntoStaticStr;

use super::{Cell, Direction, Instruction, Move, Player, Setup, Turn};

/// A position as plain data, holding only what one viewer may see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub setup: Setup,
    pub turn: Turn,
    pub legal: Vec<Move>,
    pub score: Option<[u16; 2]>,
    pub pieces: BTreeMap<Site, Piece>,
    pub features: Vec<Feature>,
    pub counters: Vec<Counter>,
    /// The viewer's own unsealed robot program.
    pub draft: Vec<PlannedStep>,
}

impl Snapshot {
    pub(super) fn place(&mut self, cells: impl Iterator<Item = Cell>, piece: Piece) {
        self.pieces.extend(cells.map(|cell| (Site::Cell(cell), piece)));
    }
}

/// A place where a piece can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Site {
    /// The box above and to the right of a dot.
    Box(Cell),
    /// The line between two dots, the left or lower one first.
    Line(Cell, Cell),
    /// A cell, a point or a bowl.
    Cell(Cell),
    /// A side's store in Awari.
    Store(Player),
}

/// What is on a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// The game's ordinary piece: a stone, a man, a mark, a ship, a line, a box.
    Plain(Player),
    /// Half a domino, and the way to its other half.
    Domino(Player, Direction),
    /// An enclosed cell.
    Territory(Player),
    /// A robot and its facing.
    Robot(Player, Direction),
    /// The stones in a bowl or a store.
    Stones(u8),
}

impl Piece {
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Plain(owner)
            | Self::Domino(owner, _)
            | Self::Territory(owner)
            | Self::Robot(owner, _) => Some(owner),
            Self::Stones(_) => None,
        }
    }
}

/// A fact about the board that is not a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// A Morris line between two neighbouring points.
    Track(Cell, Cell),
    /// The ends of a mill.
    Mill(Cell, Cell),
    /// A cell in a side's colour.
    Ground(Cell, Player),
    /// A chameleon that changes sides unless it gets away.
    AboutToChange(Cell),
    Hole(Cell),
    /// The ends of a winning line.
    WinningLine(Cell, Cell),
}

/// A number that players keep an eye on, besides the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// One value for each side.
    Each(Measure, [u16; 2]),
    /// The game ends when `used` reaches `limit`.
    Limit { measure: Measure, used: u16, limit: u16 },
    /// The game is near its draw for lack of progress.
    Stall { measure: Measure, left: u16 },
}

/// What a counter counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    Moves,
    Rounds,
    DominoCells,
    Territory,
    InHand,
    Damage,
    ToSink,
}

/// An instruction, and where it leaves the robot if the other one keeps out of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlannedStep {
    pub instruction: Instruction,
    pub cell: Cell,
    pub facing: Direction,
}
