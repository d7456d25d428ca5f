use super::look::{Exit, Look, Style};
use super::stage::Stage;
use crate::model::{Dice, Feature, Piece, Player, Snapshot};
use crate::view::pen::{Pen, oval};
use crate::view::raster::{Color, Point, Shape};
use crate::view::theme::Theme;

pub struct BlackHole;

impl Look for BlackHole {
    fn style(&self) -> Style {
        let style = Style::new(0, 0, ("black-hole size=5 e1-b1 b4-b3 d2-d3", "b3-c3"));
        Style { surface: [0x1d2347, 0x191d3a, 0], exit: Exit::Spiral, ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        let (mut sky, cells) = (Dice::new(7), stage.cells);
        for _ in 0..70 {
            let [x, y, size] = [(); 3].map(|()| sky.below(1000) as f32 / 1000.0);
            let centre = Point::new(cells.x + x * cells.width, cells.y + y * cells.height);
            let radius = cells.height * (0.0012 + 0.0018 * size * size);
            stage
                .scene
                .fill(Shape::Circle { centre, radius }, Color::WHITE.alpha(0.25 + 0.4 * size));
        }
        stage.grid(cells, stage.ink(0.16));
        for feature in &snapshot.features {
            if let Feature::Hole(cell) = *feature {
                let mut pen = stage.pen(stage.at(cell));
                pen.glow((0.0, 0.0), 0.25, 0.68, Color::rgb(0xa45cff).alpha(0.85));
                for start in [0.0, 0.333, 0.667] {
                    pen.arc((0.0, 0.0), 0.43, 0.022, (start, 0.2), Color::rgb(0xd9b3ff));
                    pen.arc((0.0, 0.0), 0.365, 0.03, (start + 0.14, 0.22), Color::rgb(0xffb877));
                }
                pen.circle((0.0, 0.0), 0.315, Color::rgb(0xffe7c2));
                pen.circle((0.0, 0.0), 0.295, Color::BLACK);
            }
        }
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, _: Theme) {
        if piece.owner() == Some(Player::First) {
            let mut pen = pen.turned(0.7);
            pen.polygon(&[(-0.08, 0.24), (0.08, 0.24), (0.0, 0.44)], Color::rgb(0xff7a3d));
            for side in [-1.0, 1.0] {
                pen.body(
                    &[
                        (side * 0.1, 0.02),
                        (side * 0.26, 0.2),
                        (side * 0.25, 0.3),
                        (side * 0.1, 0.2),
                    ],
                    Color::rgb(0xe8642c),
                );
            }
            let flank = [
                (0.0, -0.41),
                (0.085, -0.31),
                (0.135, -0.17),
                (0.15, -0.02),
                (0.135, 0.13),
                (0.1, 0.24),
            ];
            let hull: Vec<_> =
                flank.into_iter().chain(flank[1..].iter().rev().map(|&(x, y)| (-x, y))).collect();
            pen.body(&hull, Color::rgb(0xffcb45));
            pen.ball((0.0, -0.1), 0.08, Color::rgb(0x3a4a8c));
        } else {
            pen.ball((0.0, -0.07), 0.19, Color::rgb(0xd4f4ff));
            pen.body(&oval((0.0, 0.07), (0.38, 0.145)), Color::rgb(0x4aa8ff));
            for (x, y) in [(-0.23, 0.07), (-0.08, 0.115), (0.08, 0.115), (0.23, 0.07)] {
                pen.circle((x, y), 0.032, Color::WHITE);
            }
        }
    }
}
