use std::f32::consts::{FRAC_PI_2, TAU};

use super::look::{Look, Style};
use super::stage::{Pose, Stage, screen_way};
use crate::model::{Direction, Effect, Instruction, Piece, Player, Site, Snapshot};
use crate::view::icons::Icon;
use crate::view::pen::{Pen, oval, rim};
use crate::view::picker::Spot;
use crate::view::raster::{Color, Point, Shape};
use crate::view::theme::Theme;

pub struct Robots;

const SIDES: [Color; 2] = [Color::rgb(0xf58fb0), Color::rgb(0x35b5b0)];
const LASER: Color = Color::rgb(0xff3b30);
const FIST: Color = Color::rgb(0xf59a18);

impl Look for Robots {
    fn style(&self) -> Style {
        let round = "forward turn-left turn-right left fire ready \
                     punch turn-left turn-right turn-left turn-left ready";
        Style::new(0xaeb7c2, 0x272d37, ("robots size=4", round))
    }

    fn ground(&self, stage: &mut Stage<'_>, _: &Snapshot) {
        let shades = match stage.theme {
            Theme::Light => [0xd5dbe3, 0xe1e6ec],
            Theme::Dark => [0x39414e, 0x414a58],
            Theme::HighContrast => [0xc8c8c8, 0xe4e4e4],
        };
        stage.chequer(0.02, 0.06, shades.map(Color::rgb));
    }

    fn figure(&self, pen: Pen<'_>, piece: Piece, _: Theme) {
        let Piece::Robot(owner, facing) = piece else { return };
        let (skin, steel) = (SIDES[owner], Color::rgb(0x4d5561));
        // Drawn facing down, so that its face is upright when it looks at the players.
        let mut pen = pen.turned((3.0 - f32::from(facing as u8)) * FRAC_PI_2);
        pen.shadow(0.4);
        pen.arc((0.03, -0.38), 0.055, 0.03, (0.25, 0.85), rim(skin));
        for side in [-1.0, 1.0] {
            pen.stroke(&[(side * 0.32, -0.17), (side * 0.32, 0.14)], 0.15, steel);
        }
        if owner == Player::First {
            pen.ball((0.0, -0.02), 0.33, skin);
        } else {
            let (near, far) = (0.19, 0.3);
            let half = [(near, -far), (far, -near), (far, near - 0.03), (near, far - 0.03)];
            pen.body(&[half, half.map(|(x, y)| (-x, -y - 0.03))].concat(), skin);
            pen.stroke(&[(-0.15, 0.05), (0.15, 0.05)], 0.14, Color::rgb(0x18262c));
        }
        for side in [-1.0, 1.0] {
            let ear = [(0.1, -0.19), (0.19, -0.29), (0.29, -0.31), (0.3, -0.2), (0.25, -0.1)]
                .map(|(x, y)| (side * x, y));
            pen.body(&ear, skin.mix(Color::BLACK, 0.12));
            let eye = Color::rgb(if owner == Player::First { 0x33202a } else { 0xffe45c });
            pen.circle((side * 0.125, 0.05), 0.042, eye);
        }
        pen.body(&oval((0.0, 0.29), (0.16, 0.115)), skin.mix(Color::WHITE, 0.4));
        for side in [-1.0, 1.0] {
            pen.ellipse((side * 0.06, 0.3), (0.028, 0.045), rim(skin));
        }
    }

    /// The path of the program that the viewer is writing.
    fn overlay(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        let (Some(owner), Some(last)) = (snapshot.turn.player(), snapshot.draft.last()) else {
            return;
        };
        let own = snapshot.pieces.iter().find(|(_, piece)| piece.owner() == Some(owner));
        let Some(mut from) = own.map(|(&site, _)| stage.centre(site)) else { return };
        let color = if stage.is_dark { SIDES[owner] } else { SIDES[owner].mix(Color::BLACK, 0.3) };
        for step in &snapshot.draft {
            let (to, cell) = (stage.at(step.cell), step.cell);
            stage.scene.fill(Shape::Line { from, to, width: stage.step * 0.06 }, color);
            stage.pen(to).circle((0.0, 0.0), 0.08, color);
            match step.instruction {
                Instruction::Fire => {
                    strike(
                        stage,
                        Effect::Shot { from: cell, direction: step.facing, hit: None },
                        0.4,
                    );
                }
                Instruction::Punch => strike(stage, Effect::Punch { from: cell, hit: None }, 0.4),
                _ => {}
            }
            from = to;
        }
        let pose = Pose { opacity: 0.65, scale: 0.85, ..stage.pose(Site::Cell(last.cell)) };
        stage.figure(Piece::Robot(owner, last.facing), pose);
    }

    fn spots(&self, _: &Snapshot) -> Vec<Spot> {
        Vec::new()
    }

    fn emblem(&self, player: Player) -> Piece {
        Piece::Robot(player, Direction::Down)
    }
}

/// A laser or a fist, from faint at 0 to full at 1.
pub(super) fn strike(stage: &mut Stage<'_>, effect: Effect, strength: f32) {
    let (step, cells) = (stage.step, stage.cells);
    let hit = match effect {
        Effect::Shot { from, direction, hit } => {
            let (way, start) = (screen_way(direction), stage.at(from));
            let wall = match direction {
                Direction::Right => Point::new(cells.right(), start.y),
                Direction::Up => Point::new(start.x, cells.y),
                Direction::Left => Point::new(cells.x, start.y),
                Direction::Down => Point::new(start.x, cells.bottom()),
            };
            let to = hit.map_or(wall, |cell| stage.at(cell) - way * (step * 0.3));
            let from = start + way * (step * 0.42);
            for (width, color) in [(0.2, LASER.alpha(0.3)), (0.09, LASER), (0.03, Color::WHITE)] {
                let width = width * step * strength.sqrt();
                stage.scene.fill(Shape::Line { from, to, width }, color.alpha(strength));
            }
            hit
        }
        Effect::Punch { from, hit } => {
            let (centre, radius) = (stage.at(from), step * (0.55 + 0.5 * strength));
            stage
                .scene
                .fill(Shape::Ring { centre, radius, width: step * 0.07 }, FIST.alpha(strength));
            // A fist that meets nobody swings at the middle of the board.
            let target = hit.map_or(cells.centre(), |cell| stage.at(cell)) - centre;
            let way = target * (step / target.length().max(1.0));
            if strength > 0.5 {
                let pen = Pen::new(stage.scene, centre + way * (0.75 * strength), step * 0.55);
                Icon::Instruction(Instruction::Punch)
                    .draw(pen.turned(way.y.atan2(way.x) + FRAC_PI_2), FIST);
            }
            hit
        }
        _ => None,
    };
    if let Some(cell) = hit {
        let spikes: [_; 16] = std::array::from_fn(|spike| {
            let reach = strength * if spike % 2 == 0 { 0.42 } else { 0.2 };
            let tip = Point::polar(reach, spike as f32 / 16.0 * TAU);
            (tip.x, tip.y)
        });
        stage.pen(stage.at(cell)).body(&spikes, Color::rgb(0xffd23e));
    }
}
