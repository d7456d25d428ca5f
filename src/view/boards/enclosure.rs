use super::look::{Look, Style};
use super::stage::{Pose, Stage, screen_way};
use crate::model::{Direction, Piece, Player, Site, Snapshot};
use crate::view::pen::{Pen, Xy, rim};
use crate::view::raster::Color;
use crate::view::theme::Theme;

pub struct Enclosure;

pub(super) const SIDES: [Color; 2] = [Color::rgb(0x3577cc), Color::rgb(0xea8524)];

/// A disc for the first side, a diamond for the second.
pub(super) fn pip(pen: &mut Pen<'_>, owner: Player, at: Xy, size: f32, color: Color) {
    match owner {
        Player::First => pen.circle(at, size, color),
        Player::Second => pen.diamond(at, size * 1.3, color),
    }
}

impl Look for Enclosure {
    fn style(&self) -> Style {
        let before = "enclosure size=6 a6-b6 c1-d1 c5-c6 e1-f1 a4-a5 d2-d3 a3-b3 e3-e4";
        Style::new(0xd5dcc0, 0x2c382e, (before, "c3-c4"))
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let shade = match stage.theme {
            Theme::Light => Color::rgb(0xe7ebd7),
            Theme::Dark => Color::rgb(0x38463a),
            Theme::HighContrast => Color::rgb(0xd0d0d0),
        };
        stage.chequer(0.025, 0.08, [shade; 2]);
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, theme: Theme) {
        let Some(owner) = piece.owner() else { return };
        let color = SIDES[owner];
        if let Piece::Territory(_) = piece {
            let (ground, color) = match theme {
                Theme::Dark => (color.mix(Color::BLACK, 0.5), color.mix(Color::WHITE, 0.3)),
                _ => (color.mix(Color::WHITE, 0.62), color),
            };
            pen.tile((0.0, 0.0), (0.95, 0.95), 0.08, ground);
            for at in [(-0.22, -0.22), (0.22, -0.22), (-0.22, 0.22), (0.22, 0.22)] {
                pip(&mut pen, owner, at, 0.06, color);
            }
            return;
        }
        let (across, down) = match piece {
            Piece::Domino(_, Direction::Right) => (0.5, 0.0),
            Piece::Domino(..) => (0.0, 0.5),
            _ => (0.0, 0.0),
        };
        let size = |less: f32| (0.9 + 2.0 * across - less, 0.9 + 2.0 * down - less);
        pen.tile((0.015, 0.04), size(-0.02), 0.17, Color::BLACK.alpha(0.22));
        pen.tile((0.0, 0.0), size(0.0), 0.16, rim(color).mix(color, 0.4));
        pen.tile((-0.005, -0.015), size(0.06), 0.13, color.mix(Color::WHITE, 0.28));
        pen.tile((0.005, 0.0), size(0.08), 0.12, color);
        pen.stroke(
            &[(-0.56 * down, -0.56 * across), (0.56 * down, 0.56 * across)],
            0.03,
            rim(color).alpha(0.55),
        );
        for end in [-1.0, 1.0] {
            pip(&mut pen, owner, (end * across, end * down), 0.14, Color::rgb(0xfffaf0));
        }
    }

    /// The left or lower half draws the whole domino.
    fn piece(&self, stage: &mut Stage<'_>, _: Site, piece: Piece, pose: Pose) {
        match piece {
            Piece::Domino(_, Direction::Left | Direction::Down) => {}
            Piece::Domino(_, way) => {
                stage.figure(
                    piece,
                    Pose { at: pose.at + screen_way(way) * (stage.step / 2.0), ..pose },
                );
            }
            _ => stage.figure(piece, pose),
        }
    }
}
