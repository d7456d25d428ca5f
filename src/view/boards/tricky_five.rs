use super::look::{Entrance, Exit, Look, Style};
use super::stage::Stage;
use crate::model::{Piece, Player, Snapshot};
use crate::view::pen::Pen;
use crate::view::raster::Color;
use crate::view::theme::Theme;

/// Ballpoint on squared paper.
pub struct TrickyFive;

impl Look for TrickyFive {
    fn style(&self) -> Style {
        let style = Style::new(
            0xfdfdfa,
            0x232935,
            ("tricky-five size=6 b2 c4 c3 d3 e3 b4 b5 e5", "d4 xc3"),
        );
        Style { reach: 0.33, entrance: Entrance::Grow, exit: Exit::Fade, ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let ruling = [0xb4cde6, 0x3f4c63, 0x000000][stage.theme as usize];
        stage.grid(stage.cells, Color::rgb(ruling));
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, theme: Theme) {
        let [blue, red] = if theme == Theme::Light {
            [0x1f4fb5, 0xcf2f3a]
        } else if theme == Theme::Dark {
            [0x7fb0ff, 0xff8a8f]
        } else {
            [0x2b62e0, 0xd9222e]
        };
        if piece.owner() == Some(Player::First) {
            pen.stroke(&[(-0.25, -0.27), (0.0, 0.01), (0.27, 0.26)], 0.105, Color::rgb(blue));
            pen.stroke(&[(0.26, -0.27), (-0.01, -0.01), (-0.25, 0.27)], 0.105, Color::rgb(blue));
        } else {
            pen.ring((0.0, 0.0), 0.275, 0.1, Color::rgb(red));
        }
    }
}
