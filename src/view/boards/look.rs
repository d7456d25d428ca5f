use super::stage::{Pose, Stage};
use crate::model::{Piece, Player, Site, Snapshot};
use crate::view::pen::Pen;
use crate::view::picker::Spot;
use crate::view::theme::Theme;

/// How one game is drawn. Marks, previews and motion are the same for all, and are not here.
pub trait Look {
    fn style(&self) -> Style;

    /// Draws what lies under the pieces, on the bare slab.
    fn ground(&self, stage: &mut Stage<'_>, snapshot: &Snapshot);

    /// Draws a piece in a cell of its own.
    fn figure(&self, pen: Pen<'_>, piece: Piece, theme: Theme);

    /// Puts a piece on the board.
    fn piece(&self, stage: &mut Stage<'_>, _site: Site, piece: Piece, pose: Pose) {
        stage.figure(piece, pose);
    }

    /// Shows what a move would leave on a site.
    fn preview(&self, stage: &mut Stage<'_>, site: Site, _now: Option<Piece>, piece: Piece) {
        self.piece(stage, site, piece, Pose { opacity: 0.55, ..stage.pose(site) });
    }

    /// Draws what lies over the pieces.
    fn overlay(&self, _stage: &mut Stage<'_>, _snapshot: &Snapshot) {}

    /// Every place that can be clicked.
    fn spots(&self, snapshot: &Snapshot) -> Vec<Spot> {
        snapshot.setup.board().cells().map(Spot::Cell).collect()
    }

    /// The piece that stands for a side in the panel.
    fn emblem(&self, player: Player) -> Piece {
        Piece::Plain(player)
    }
}

#[derive(Clone, Copy)]
pub struct Style {
    /// The slab's colour in the light, the dark and the high-contrast theme.
    pub surface: [u32; 3],
    /// The slab's rim beside and above the cells, in cells.
    pub margin: (f32, f32),
    /// How far a piece and its shadow reach from the middle of their cell.
    pub reach: f32,
    pub last_move: LastMove,
    pub entrance: Entrance,
    pub exit: Exit,
    /// A text record, and the moves after it that show what the game is about.
    pub lesson: (&'static str, &'static str),
}

impl Style {
    pub const fn new(light: u32, dark: u32, lesson: (&'static str, &'static str)) -> Self {
        Self {
            surface: [light, dark, 0xffffff],
            margin: (0.16, 0.16),
            reach: 0.58,
            last_move: LastMove::Plate,
            entrance: Entrance::Settle,
            exit: Exit::Shrink,
            lesson,
        }
    }
}

/// How the last move is marked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastMove {
    /// On the piece.
    Dot,
    /// Round the piece.
    Ring,
    /// The cell under the piece lights up.
    Plate,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    /// From just above the board.
    Settle,
    /// From nothing.
    Grow,
    /// From the top of its column.
    Drop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Shrink,
    Spiral,
    /// Slowly, and a trace stays until the next move.
    Fade,
}
