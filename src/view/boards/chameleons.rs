use super::look::{Look, Style};
use super::stage::Stage;
use crate::model::{Cell, Direction, Feature, Piece, Player, Snapshot};
use crate::view::pen::{Pen, oval, rim};
use crate::view::raster::{Area, Color, Shape};
use crate::view::theme::Theme;

pub struct Chameleons;

const SIDES: [Color; 2] = [Color::rgb(0xdf4436), Color::rgb(0x46ab45)];

impl Look for Chameleons {
    fn style(&self) -> Style {
        Style::new(0xfaf5e8, 0x23272a, ("chameleons size=5 c5-c3 b4-c4 a4-b4 c4-c5", "a3-a4"))
    }

    fn ground(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        let shades = if stage.is_dark { [0x65342f, 0x2c5233] } else { [0xf5c3b8, 0xc3e3b3] };
        let owner_of = |cell| {
            Player::BOTH
                .into_iter()
                .find(|&it| snapshot.features.contains(&Feature::Ground(cell, it)))
        };
        let owners: Vec<_> = stage.board.cells().map(owner_of).collect();
        let (board, step) = (stage.board, stage.step);
        let index = |cell: Cell| {
            usize::from(cell.row) * usize::from(board.columns) + usize::from(cell.column)
        };
        for cell in board.cells() {
            let Some(owner) = owners[index(cell)] else {
                stage.tile(
                    cell,
                    0.05,
                    0.4,
                    Color::rgb(if stage.is_dark { 0x55595c } else { 0xc6c3ba }),
                );
                continue;
            };
            let shade = Color::rgb(shades[owner]);
            stage.tile(cell, 0.05, 0.22, shade);
            // Bridges to the cells before this one turn the tiles into two winding ribbons.
            for next in [Direction::Left, Direction::Down].map(|way| cell.step(way)) {
                if board.contains(next) && owners[index(next)] == Some(owner) {
                    let band = step - 2.0 * (step * 0.05).round();
                    let (across, down) = if next.row == cell.row {
                        (step * 0.56, band)
                    } else {
                        (band, step * 0.56)
                    };
                    let area = Area::around(stage.at(cell).lerp(stage.at(next), 0.5), across, down)
                        .round();
                    stage.scene.fill(Shape::Rounded { area, radius: 0.0 }, shade);
                }
            }
            let pattern = shade.mix(SIDES[owner], 0.5);
            let mut pen = stage.pen(stage.at(cell));
            match owner {
                Player::First => pen.circle((0.0, 0.0), 0.07, pattern),
                Player::Second => pen.stroke(&[(-0.06, 0.08), (0.06, -0.08)], 0.06, pattern),
            }
        }
    }

    fn figure(&self, pen: Pen<'_>, piece: Piece, _: Theme) {
        let Some(owner) = piece.owner() else { return };
        let (skin, spotted) = (SIDES[owner], owner == Player::First);
        let pale = skin.mix(Color::rgb(0xfff6b8), 0.65);
        let mut pen = pen.mirrored(!spotted);
        for (width, color) in [(0.105, rim(skin)), (0.065, skin)] {
            pen.arc((-0.2, 0.12), 0.17, width, (0.25, 0.48), color);
            pen.arc((-0.2, 0.195), 0.095, width * 0.92, (0.72, 0.53), color);
            pen.stroke(&[(0.0, 0.05), (0.05, 0.15), (0.01, 0.24)], width * 0.9, color);
            pen.stroke(&[(0.13, 0.03), (0.19, 0.13), (0.19, 0.22)], width * 0.9, color);
        }
        pen.body(&oval((-0.04, -0.08), (0.26, 0.175)), skin);
        pen.body(
            &[
                (0.12, -0.29),
                (0.28, -0.23),
                (0.41, -0.08),
                (0.38, 0.0),
                (0.24, 0.04),
                (0.13, -0.03),
            ],
            skin,
        );
        for x in [-0.18, -0.08, 0.02] {
            if spotted {
                pen.circle((x, -0.08 - 0.06 * (x * 31.0 + 2.5).cos()), 0.032, pale);
            } else {
                pen.stroke(&[(x, -0.18), (x - 0.02, 0.01)], 0.036, pale);
            }
        }
        pen.stroke(&[(0.39, -0.04), (0.29, -0.02)], 0.016, rim(skin));
        pen.circle((0.25, -0.125), 0.062, Color::rgb(0xfffbe6));
        pen.circle((0.265, -0.125), 0.031, Color::rgb(0x20180f));
    }

    fn overlay(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        for feature in &snapshot.features {
            if let Feature::AboutToChange(cell) = *feature {
                let (mut pen, ink) = (stage.pen(stage.at(cell)), Color::rgb(0x3a2a00));
                pen.ball((0.3, 0.3), 0.15, Color::rgb(0xffd23e));
                pen.stroke(&[(0.3, 0.225), (0.3, 0.305)], 0.045, ink);
                pen.circle((0.3, 0.375), 0.026, ink);
            }
        }
    }
}
