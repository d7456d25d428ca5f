//! The computer's hint and its analysis, on the board.

use super::last_move::AMBER;
use super::{Guides, Stage};
use crate::model::search::Value;
use crate::view::picker::{Gesture, Spot};
use crate::view::raster::{Color, Point, Shape, text};
use crate::words::{Language, Message};

/// A move's value in words; a number of moves only where that is proved.
pub fn describe_value(value: Value) -> Message {
    match value {
        Value::Wins(Some(moves)) => Message::new("value-wins-in").number("moves", moves),
        Value::Loses(Some(moves)) => Message::new("value-loses-in").number("moves", moves),
        Value::Wins(None) => "value-wins".into(),
        Value::Loses(None) => "value-loses".into(),
        Value::Draws => "value-draws".into(),
        Value::Estimate(standing) => Message::new("value-estimate").text("value", points(standing)),
    }
}

fn points(standing: f32) -> String {
    match (standing * 99.0).round() as i32 {
        0 => "0".to_owned(),
        points => format!("{points:+}"),
    }
}

/// Orders values from worst to best. A quick win beats a slow one, and a slow loss a quick one.
pub fn merit(value: Value) -> f32 {
    match value {
        Value::Wins(Some(moves)) | Value::Loses(Some(moves)) => {
            value.standing() * (1.0 + 1.0 / f32::from(moves))
        }
        _ => value.standing(),
    }
}

impl Stage<'_> {
    pub(super) fn hint(&mut self, Gesture { first, second }: Gesture) {
        let (from, dark) = (self.spot_centre(first), Color::rgb(0x06301c));
        for (color, width) in [(dark, 0.12), (Color::rgb(0x3ee08a), 0.07)] {
            let Some(way) = second.map(|to| self.spot_centre(to) - from) else {
                let radius = if matches!(first, Spot::Line(..)) { 0.2 } else { 0.36 };
                self.pen(from).ring((0.0, 0.0), radius, width, color);
                continue;
            };
            let tip = way.length() / self.step;
            let mut pen = self.pen(from).turned(way.y.atan2(way.x));
            pen.stroke(&[(0.15, 0.0), (tip, 0.0)], width, color);
            pen.stroke(&[(tip - 0.2, -0.18), (tip, 0.0), (tip - 0.2, 0.18)], width, color);
        }
    }

    /// A badge on each choice, with the best value that it leads to.
    pub(super) fn analysis(&mut self, guides: &Guides<'_>) {
        if guides.analysis.is_empty() {
            return;
        }
        let mut badges: Vec<(Spot, Value)> = Vec::new();
        for (spot, made) in guides.picker.choices() {
            let Some(&(_, value)) = guides.analysis.iter().find(|(it, _)| *it == made) else {
                continue;
            };
            match badges.iter_mut().find(|(other, _)| *other == spot) {
                Some((_, best)) if merit(value) > merit(*best) => *best = value,
                Some(_) => {}
                None => badges.push((spot, value)),
            }
        }
        let best =
            guides.analysis.iter().fold(f32::MIN, |best, &(_, value)| merit(value).max(best));
        for (spot, value) in badges {
            let share = if matches!(spot, Spot::Line(..)) { 0.2 } else { 0.36 };
            self.badge(self.spot_centre(spot), self.step * share, value, best, guides.language);
        }
    }

    fn badge(&mut self, centre: Point, room: f32, value: Value, best: f32, language: Language) {
        let (standing, radius) = (value.standing(), room.min(self.slab.height * 0.055));
        let extreme = Color::rgb(if standing > 0.0 { 0x0b7a3e } else { 0xb8231a });
        let color = Color::rgb(0x5d6068).mix(extreme, standing.abs().sqrt());
        let label = match value {
            Value::Estimate(standing) => points(standing),
            Value::Draws => "=".to_owned(),
            Value::Wins(moves) | Value::Loses(moves) => {
                let letter = if standing > 0.0 { "badge-wins" } else { "badge-loses" };
                let moves = moves.map(|moves| moves.to_string()).unwrap_or_default();
                format!("{}{moves}", language.say(&letter.into()))
            }
        };
        let size = (radius * 0.9).min(radius * 1.7 / text::width(&label, 1.0)).floor();
        let legible = radius >= 13.0;
        // Where no number fits, the size says what the colour does.
        let radius = if legible {
            radius
        } else {
            radius * (0.8 - 0.5 * ((best - standing) * 4.0).clamp(0.0, 1.0))
        };
        if merit(value) >= best {
            self.scene.fill(Shape::Circle { centre, radius: radius * 1.2 + 1.0 }, AMBER);
        }
        self.scene.fill(Shape::Circle { centre, radius }, color);
        if legible {
            self.scene.text_at(label.into(), centre, size, Color::WHITE);
        }
    }
}
