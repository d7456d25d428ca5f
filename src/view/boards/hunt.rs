use super::look::{Look, Style};
use super::stage::Stage;
use crate::model::{Piece, Player, Snapshot};
use crate::view::pen::{Pen, oval};
use crate::view::raster::Color;
use crate::view::theme::Theme;

pub struct Hunt;

const DARK: Color = Color::rgb(0x2c1d14);

impl Look for Hunt {
    fn style(&self) -> Style {
        Style::new(0x9dbb78, 0x283a2a, ("hunt size=3 a3-a2 b2-b1", "a2-b2"))
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let shades = [[0xc2d99b, 0xd0e3ad], [0x395239, 0x425d41], [0xc8c8c8, 0xe4e4e4]];
        stage.chequer(0.015, 0.08, shades[stage.theme as usize].map(Color::rgb));
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, _: Theme) {
        pen.shadow(0.33);
        if piece.owner() == Some(Player::First) { hunter(pen) } else { fox(pen) }
    }
}

fn hunter(mut pen: Pen<'_>) {
    let felt = Color::rgb(0x2f7a4a);
    pen.ball((0.0, 0.1), 0.26, Color::rgb(0xf7cba4));
    for side in [-1.0, 1.0] {
        pen.circle((side * 0.095, 0.085), 0.028, DARK);
        pen.stroke(
            &[(side * 0.02, 0.2), (side * 0.1, 0.225), (side * 0.16, 0.195)],
            0.055,
            Color::rgb(0x70431f),
        );
    }
    pen.circle((0.0, 0.155), 0.045, Color::rgb(0xe59a7a));
    pen.body(&[(-0.21, -0.08), (-0.14, -0.33), (0.0, -0.3), (0.13, -0.34), (0.21, -0.08)], felt);
    pen.body(&[(0.13, -0.13), (0.17, -0.3), (0.29, -0.38), (0.27, -0.23)], Color::rgb(0xe8483c));
    pen.stroke(&[(-0.18, -0.135), (0.18, -0.135)], 0.05, Color::rgb(0xe9c65a));
    pen.body(&oval((0.0, -0.055), (0.35, 0.05)), felt);
}

fn fox(mut pen: Pen<'_>) {
    let fur = Color::rgb(0xf07f24);
    for side in [-1.0, 1.0] {
        pen.body(&[(side * 0.06, -0.17), (side * 0.28, -0.37), (side * 0.29, -0.04)], fur);
        pen.polygon(&[(side * 0.15, -0.18), (side * 0.255, -0.29), (side * 0.26, -0.12)], DARK);
    }
    let cheek = [(0.13, -0.2), (0.27, -0.11), (0.37, 0.09), (0.2, 0.21), (0.04, 0.35)];
    let head: Vec<_> = cheek.into_iter().chain(cheek.iter().rev().map(|&(x, y)| (-x, y))).collect();
    pen.body(&head, fur);
    for side in [-1.0, 1.0] {
        let blaze = [(0.36, 0.09), (0.2, 0.21), (0.04, 0.35), (0.05, 0.19), (0.15, 0.09)];
        pen.polygon(&blaze.map(|(x, y)| (side * x, y)), Color::rgb(0xfff6e8));
        pen.ellipse((side * 0.125, 0.025), (0.03, 0.042), DARK);
    }
    pen.ellipse((0.0, 0.315), (0.058, 0.045), DARK);
}
