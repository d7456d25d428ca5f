use super::look::{LastMove, Look, Style};
use super::stage::Stage;
use crate::model::{Cell, Piece, Player, Snapshot};
use crate::view::pen::Pen;
use crate::view::raster::Color;
use crate::view::theme::Theme;

pub struct Go;

impl Look for Go {
    fn style(&self) -> Style {
        let lesson = ("go size=5 c3 d3 b2 c4 d2 b4 e3 b3", "d4");
        Style { last_move: LastMove::Dot, ..Style::new(0xe6c185, 0xb58f55, lesson) }
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let (ink, side) = (stage.ink(0.62), stage.board.rows);
        stage.grid(stage.cells.inset(stage.step / 2.0), ink);
        let inset = if side >= 13 { 3 } else { 2 };
        for cell in stage.board.cells() {
            let outer = |line: u8| side >= 8 && (line == inset || line == side - 1 - inset);
            let middle = |line: u8| 2 * line + 1 == side;
            let Cell { column, row } = cell;
            let on_side =
                side >= 15 && (outer(column) && middle(row) || middle(column) && outer(row));
            if outer(column) && outer(row) || middle(column) && middle(row) || on_side {
                // A line of odd width has its middle half a pixel on.
                let shift = stage.hairline() % 2.0 / 2.0 / stage.step;
                stage.pen(stage.at(cell)).circle((shift, shift), 0.085, ink);
            }
        }
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, theme: Theme) {
        pen.shadow(0.465);
        if piece.owner() == Some(Player::First) {
            pen.ball((0.0, 0.0), 0.465, Color::rgb(0x1c1e23));
            pen.glow((-0.16, -0.19), 0.0, 0.2, Color::WHITE.alpha(0.2));
        } else {
            pen.ball((0.0, 0.0), 0.465, Color::rgb(0xfffdf6));
            pen.ring((0.0, 0.0), 0.27, 0.025, Color::BLACK.alpha(0.11));
            if theme == Theme::HighContrast {
                pen.ring((0.0, 0.0), 0.445, 0.045, Color::BLACK);
            }
        }
    }
}
