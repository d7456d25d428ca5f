use super::look::{Entrance, LastMove, Look, Style};
use super::stage::Stage;
use crate::model::{Piece, Player, Site, Snapshot};
use crate::view::pen::Pen;
use crate::view::picker::Spot;
use crate::view::raster::Color;
use crate::view::theme::Theme;

pub struct DropFour;

/// An empty cell is drawn as a piece that nobody owns.
const HOLE: Piece = Piece::Stones(0);

impl Look for DropFour {
    fn style(&self) -> Style {
        let style = Style::new(0, 0, ("drop-four size=6x5 c d d e e f e f f a", "f"));
        let surface = [0x2b5cb8, 0x24468a, 0x0033cc];
        Style { surface, last_move: LastMove::Ring, entrance: Entrance::Drop, ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        let empty = |&cell: &_| !snapshot.pieces.contains_key(&Site::Cell(cell));
        for cell in stage.board.cells().filter(empty) {
            stage.figure(HOLE, stage.pose(Site::Cell(cell)));
        }
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, theme: Theme) {
        pen.circle((0.0, 0.0), 0.43, Color::BLACK.alpha(0.3));
        match piece.owner() {
            None => pen.circle((0.005, 0.012), 0.405, theme.palette().background),
            Some(Player::First) => {
                pen.ball((0.0, 0.0), 0.42, Color::rgb(0xe5423a));
                pen.cross(0.145, 0.09, Color::rgb(0xfff1ec));
            }
            Some(Player::Second) => {
                pen.ball((0.0, 0.0), 0.42, Color::rgb(0xffd03b));
                pen.ring((0.0, 0.0), 0.17, 0.085, Color::rgb(0x6e4a00));
            }
        }
    }

    fn spots(&self, snapshot: &Snapshot) -> Vec<Spot> {
        (0..snapshot.setup.board().columns).map(Spot::Column).collect()
    }
}
