use super::look::{LastMove, Look, Style};
use super::stage::Stage;
use crate::model::{Cell, Feature, Piece, Player, Snapshot};
use crate::view::pen::Pen;
use crate::view::picker::Spot;
use crate::view::raster::{Color, Shape};
use crate::view::theme::Theme;

pub struct Morris;

fn points(snapshot: &Snapshot) -> Vec<Cell> {
    let ends = snapshot.features.iter().filter_map(|feature| match *feature {
        Feature::Track(from, to) => Some([from, to]),
        _ => None,
    });
    let mut points: Vec<_> = ends.flatten().collect();
    points.sort();
    points.dedup();
    points
}

impl Look for Morris {
    fn style(&self) -> Style {
        let lesson = ("morris d2 f4 b2 d6 b4 c4 g7 e3", "f2 xc4");
        Style { last_move: LastMove::Dot, ..Style::new(0xd9a877, 0xa87b52, lesson) }
    }

    fn ground(&self, stage: &mut Stage<'_>, snapshot: &Snapshot) {
        let ink = stage.ink(0.68);
        for &feature in &snapshot.features {
            match feature {
                Feature::Track(from, to) => {
                    let width = (stage.step * 0.025).round().max(0.5) * 2.0;
                    stage.rule(stage.at(from), stage.at(to), width, ink);
                }
                Feature::Mill(from, to) => {
                    let (from, to) = (stage.at(from).round(), stage.at(to).round());
                    stage.scene.fill(Shape::Line { from, to, width: stage.step * 0.2 }, ink);
                    let gold = Shape::Line { from, to, width: stage.step * 0.13 };
                    stage.scene.fill(gold, Color::rgb(0xffd557));
                }
                _ => {}
            }
        }
        for point in points(snapshot) {
            stage.pen(stage.at(point)).circle((0.0, 0.0), 0.125, ink);
        }
    }

    fn figure(&self, mut pen: Pen<'_>, piece: Piece, theme: Theme) {
        let white = piece.owner() == Some(Player::First);
        let (wood, carving) = if white { (0xfaf0d8, 0xc2aa7c) } else { (0x3a241d, 0x94705c) };
        pen.shadow(0.4);
        pen.ball((0.0, 0.0), 0.4, Color::rgb(wood));
        pen.ring((0.0, 0.0), 0.3, 0.025, Color::rgb(carving));
        if theme == Theme::HighContrast {
            pen.ring((0.0, 0.0), 0.385, 0.04, Color::BLACK);
        }
        if white {
            pen.ring((0.0, 0.0), 0.18, 0.025, Color::rgb(carving));
            pen.circle((0.0, 0.0), 0.06, Color::rgb(carving));
        } else {
            // The sails of a mill.
            for _ in 0..4 {
                pen.polygon(&[(0.0, 0.0), (0.0, -0.23), (0.14, -0.18)], Color::rgb(carving));
                pen = pen.turned(std::f32::consts::FRAC_PI_2);
            }
        }
    }

    fn spots(&self, snapshot: &Snapshot) -> Vec<Spot> {
        points(snapshot).into_iter().map(Spot::Cell).collect()
    }
}
