use std::f32::consts::TAU;

use super::look::{Look, Style};
use super::stage::Stage;
use crate::model::{Piece, Player, Snapshot};
use crate::view::pen::{Pen, Xy};
use crate::view::raster::{Color, Shape};
use crate::view::theme::Theme;

/// Sandstone tiles in a pool.
pub struct Push;

/// A pebble's outline, with that many soft corners.
fn outline(corners: f32) -> [Xy; 48] {
    std::array::from_fn(|point| {
        let angle = point as f32 / 48.0 * TAU;
        let radius = 0.34 + 0.02 * (corners * angle + 1.0).sin() + 0.016 * (2.0 * angle).cos();
        (radius * angle.cos(), radius * angle.sin())
    })
}

impl Look for Push {
    fn style(&self) -> Style {
        let style =
            Style::new(0x9cc7cf, 0x6d9aa5, ("push size=4 a2 b4 c1 b2 c2 d2 a3 d4", "b2-right"));
        Style { margin: (0.46, 0.46), ..style }
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let [joint, sand, pale] = match stage.theme {
            Theme::Light => [0xb79c6c, 0xe2cc9f, 0xe9d6ad],
            Theme::Dark => [0x85704b, 0xb39d73, 0xbba67c],
            Theme::HighContrast => [0x000000, 0xb8b8b8, 0xc8c8c8],
        };
        let (area, radius) = (stage.cells.inset(-stage.step * 0.03).round(), stage.step * 0.1);
        stage.scene.fill(Shape::Rounded { area, radius }, Color::rgb(joint));
        stage.chequer(0.02, 0.07, [sand, pale].map(Color::rgb));
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, _: Theme) {
        pen.shadow(0.37);
        if piece.owner() == Some(Player::First) {
            pen.body(&outline(1.0), Color::rgb(0xfffcf4));
            for at in [(0.14, 0.06), (0.05, 0.17), (0.2, -0.07), (-0.09, 0.12)] {
                pen.circle(at, 0.017, Color::rgb(0xb5ab98));
            }
        } else {
            pen.body(&outline(3.0), Color::rgb(0x30343d));
            pen.arc((0.42, 0.46), 0.6, 0.028, (0.55, 0.165), Color::rgb(0xc9cdd6));
        }
    }
}
