//! The pictures on buttons, and the program's own icon.

use std::f32::consts::{FRAC_PI_2, PI};

use super::pen::{Pen, oval};
use super::raster::{Color, Point};
use super::scene::Scene;
use crate::model::Instruction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Analysis,
    Pause,
    Resume,
    Help,
    Settings,
    Previous,
    Next,
    Rename,
    Delete,
    TakeBack,
    Warning,
    Die,
    Instruction(Instruction),
}

const WIDTH: f32 = 0.11;

impl Icon {
    pub fn draw(self, pen: Pen<'_>, color: Color) {
        use Instruction::{Back, Fire, Forward, Left, Punch, Right, TurnLeft, TurnRight};
        let mut pen = match self {
            Self::Redo | Self::Next | Self::Instruction(TurnRight) => pen.mirrored(true),
            Self::Instruction(Right) => pen.turned(FRAC_PI_2),
            Self::Instruction(Back) => pen.turned(PI),
            Self::Instruction(Left) => pen.turned(-FRAC_PI_2),
            _ => pen,
        };
        match self {
            Self::Undo | Self::Redo => {
                pen.stroke(&[(-0.16, -0.38), (-0.38, -0.16), (-0.16, 0.06)], WIDTH, color);
                pen.stroke(&[(-0.36, -0.16), (0.14, -0.16)], WIDTH, color);
                pen.arc((0.14, 0.1), 0.26, WIDTH, (0.75, 0.5), color);
                pen.stroke(&[(0.14, 0.36), (-0.1, 0.36)], WIDTH, color);
            }
            Self::Hint => {
                pen.arc((0.0, -0.14), 0.29, WIDTH, (0.35, 0.8), color);
                pen.stroke(&[(-0.17, 0.1), (-0.13, 0.24), (0.13, 0.24), (0.17, 0.1)], WIDTH, color);
                pen.stroke(&[(-0.08, 0.43), (0.08, 0.43)], WIDTH, color);
            }
            Self::Analysis => {
                for (x, top) in [(-0.3, 0.1), (0.0, -0.34), (0.3, -0.1)] {
                    pen.stroke(&[(x, 0.34), (x, top)], 0.17, color);
                }
            }
            Self::Pause => {
                for x in [-0.17, 0.17] {
                    pen.stroke(&[(x, -0.3), (x, 0.3)], 0.18, color);
                }
            }
            Self::Resume => pen.polygon(&[(-0.26, -0.38), (0.38, 0.0), (-0.26, 0.38)], color),
            Self::Help => {
                pen.arc((0.0, -0.18), 0.22, 0.13, (0.52, 0.68), color);
                pen.stroke(&[(0.07, 0.03), (0.0, 0.08), (0.0, 0.15)], 0.13, color);
                pen.circle((0.0, 0.39), 0.085, color);
            }
            Self::Settings => {
                pen.ring((0.0, 0.0), 0.24, 0.17, color);
                for _ in 0..8 {
                    pen.polygon(
                        &[(-0.1, -0.28), (-0.07, -0.45), (0.07, -0.45), (0.1, -0.28)],
                        color,
                    );
                    pen = pen.turned(PI / 4.0);
                }
            }
            Self::Previous | Self::Next => {
                pen.stroke(&[(0.1, -0.25), (-0.15, 0.0), (0.1, 0.25)], WIDTH, color);
            }
            Self::Rename => {
                pen.stroke(&[(-0.13, 0.13), (0.27, -0.27)], 0.24, color);
                pen.polygon(&[(-0.4, 0.4), (-0.33, 0.13), (-0.13, 0.33)], color);
            }
            Self::Delete => {
                pen.stroke(&[(-0.34, -0.26), (0.34, -0.26)], WIDTH, color);
                pen.stroke(&[(-0.1, -0.38), (0.1, -0.38)], WIDTH, color);
                pen.stroke(&[(-0.25, -0.1), (-0.2, 0.38), (0.2, 0.38), (0.25, -0.1)], WIDTH, color);
            }
            Self::TakeBack => {
                let outline =
                    [(-0.48, 0.0), (-0.22, -0.3), (0.42, -0.3), (0.42, 0.3), (-0.22, 0.3)];
                pen.stroke(&[&outline[..], &outline[..1]].concat(), 0.09, color);
                pen.stroke(&[(-0.04, -0.11), (0.18, 0.11)], 0.09, color);
                pen.stroke(&[(0.18, -0.11), (-0.04, 0.11)], 0.09, color);
            }
            Self::Die => {
                pen.tile((0.0, 0.0), (0.9, 0.9), 0.18, color.alpha(0.3));
                for offset in [-0.22, 0.0, 0.22] {
                    pen.circle((offset, -offset), 0.1, color);
                }
            }
            Self::Warning => {
                pen.stroke(&[(0.0, -0.4), (0.44, 0.36), (-0.44, 0.36), (0.0, -0.4)], 0.08, color);
                pen.stroke(&[(0.0, -0.1), (0.0, 0.08)], 0.08, color);
                pen.circle((0.0, 0.22), 0.05, color);
            }
            Self::Instruction(Forward | Back | Left | Right) => {
                pen.stroke(&[(-0.28, -0.08), (0.0, -0.36), (0.28, -0.08)], 0.13, color);
                pen.stroke(&[(0.0, -0.34), (0.0, 0.38)], 0.13, color);
            }
            Self::Instruction(TurnLeft | TurnRight) => {
                pen.arc((0.0, 0.06), 0.33, 0.13, (0.72, 0.62), color);
                pen.polygon(&[(-0.34, -0.24), (0.0, -0.5), (0.0, -0.02)], color);
            }
            Self::Instruction(Fire) => {
                let bolt = [(0.14, -0.48), (-0.3, 0.08), (-0.04, 0.08), (-0.14, 0.48), (0.3, -0.1)];
                pen.polygon(&[&bolt[..], &[(0.04, -0.1)]].concat(), color);
            }
            Self::Instruction(Punch) => {
                for (x, top) in [(-0.28, -0.24), (-0.08, -0.31), (0.12, -0.31), (0.32, -0.24)] {
                    pen.stroke(&[(x, top), (x, -0.12)], 0.16, color);
                }
                pen.stroke(&[(-0.27, 0.1), (0.3, 0.1)], 0.19, color);
                pen.polygon(&[(-0.32, 0.15), (0.35, 0.15), (0.2, 0.42), (-0.18, 0.42)], color);
            }
        }
    }
}

/// Two pebbles on a rounded tile.
pub fn draw_logo(mut pen: Pen<'_>) {
    pen.tile((0.0, 0.0), (0.94, 0.94), 0.22, Color::rgb(0x23847a));
    let mut pen = pen.turned(-0.35);
    pen.body(&oval((0.13, -0.11), (0.24, 0.19)), Color::rgb(0x30343c));
    pen.body(&oval((-0.13, 0.11), (0.26, 0.2)), Color::rgb(0xf6f0e2));
}

pub fn logo(side: u32) -> Scene {
    let mut scene = Scene::new(side, side);
    draw_logo(Pen::new(&mut scene, Point::new(0.5, 0.5) * side as f32, side as f32));
    scene
}
