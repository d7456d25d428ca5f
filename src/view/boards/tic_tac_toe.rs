use super::look::{Entrance, Look, Style};
use super::stage::Stage;
use crate::model::{Piece, Player, Snapshot};
use crate::view::pen::Pen;
use crate::view::raster::Color;
use crate::view::theme::Theme;

/// Chalk on a blackboard.
pub struct TicTacToe;

impl Look for TicTacToe {
    fn style(&self) -> Style {
        let style = Style::new(0, 0, ("tic-tac-toe b2 a2 a1 c3 b1 b3", "c1"));
        Style { surface: [0x2f5148, 0x27403a, 0], reach: 0.32, entrance: Entrance::Grow, ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let chalk = stage.ink(0.7);
        let mut pen = stage.pen(stage.cells.centre());
        for line in [-0.5, 0.5] {
            pen.stroke(&[(line, -1.44), (line, 1.44)], 0.035, chalk);
            pen.stroke(&[(-1.44, line), (1.44, line)], 0.035, chalk);
        }
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, _: Theme) {
        if piece.owner() == Some(Player::First) {
            pen.cross(0.25, 0.1, Color::rgb(0xffb3a3));
        } else {
            pen.ring((0.0, 0.0), 0.27, 0.095, Color::rgb(0xa8dcff));
        }
    }
}
