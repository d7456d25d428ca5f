//! Marks that guide a player: the last move, what can move and where, previews and advice.

use std::collections::BTreeMap;

use super::look::LastMove;
use super::stage::{Pose, Stage, screen_way};
use super::{Exit, robots};
use crate::model::search::Value;
use crate::model::{Cell, Effect, Move, Piece, Site, Snapshot};
use crate::view::picker::{Gesture, Picker, Spot};
use crate::view::raster::{Area, Color, Point, Shape, text};
use crate::words::{Language, Message};

const AMBER: Color = Color::rgb(0xffc531);
const TAKEN: Color = Color::rgb(0xd92b20);

/// What to show a person who may move.
pub struct Guides<'a> {
    pub picker: Picker<'a>,
    /// What the move under the pointer or the cursor would do.
    pub preview: Vec<Effect>,
    /// The spot under the pointer or the cursor.
    pub pointed: Option<Spot>,
    /// Where the selected piece is being dragged.
    pub dragged_to: Option<Point>,
    pub hint: Option<Move>,
    pub analysis: &'a [(Move, Value)],
    pub language: Language,
}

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

impl Stage<'_> {
    /// Draws a position for a person who may move in it.
    pub fn guide(&mut self, guides: &Guides<'_>, last: &[Effect]) {
        let Picker { snapshot, selected } = guides.picker;
        let selected_piece = selected.and_then(|spot| piece_on(snapshot, spot));
        let lifted = guides.dragged_to.zip(selected_piece);
        self.ground(snapshot);
        self.last_move_under(last);
        self.movable(guides);
        self.pieces(snapshot, |site| lifted.is_none_or(|(_, (from, _))| from != site));
        self.last_move_over(snapshot, last);
        if let Some(selected) = selected {
            self.targets(guides.picker, selected);
        }
        self.analysis(guides);
        if let Some(gesture) = guides.hint.and_then(|hint| Gesture::of(self.kind, hint)) {
            self.hint(gesture);
        }
        self.preview(snapshot, &guides.preview);
        if let Some((at, (site, piece))) = lifted {
            self.figure(piece, Pose { at, ..self.pose(site) });
        }
    }

    fn guide_color(&self) -> Color {
        Color::rgb(if self.is_dark() { 0x8df0de } else { 0x0b5cad })
    }

    pub(super) fn last_move_under(&mut self, last: &[Effect]) {
        let strength = if self.is_dark() { 0.2 } else { 0.45 };
        for &effect in last {
            match (effect, self.style.last_move) {
                (Effect::Put(Site::Line(start, end), _), _) => {
                    let (from, to, width) = (self.at(start), self.at(end), self.step * 0.27);
                    self.scene.fill(Shape::Line { from, to, width }, AMBER.alpha(strength * 1.5));
                }
                (Effect::Put(Site::Cell(cell), _) | Effect::Slide(_, cell), LastMove::Plate) => {
                    self.tile(cell, 0.02, 0.14, AMBER.alpha(strength));
                }
                _ => {}
            }
            if let Effect::Slide(from, _) | Effect::Fall(from, _) = effect {
                let color = self.ink(0.45);
                self.pen(self.at(from)).ring((0.0, 0.0), 0.17, 0.04, color);
            }
        }
    }

    pub fn last_move_over(&mut self, snapshot: &Snapshot, last: &[Effect]) {
        let mut latest = None;
        for &effect in last {
            match effect {
                Effect::Put(site, piece) => latest = Some((site, piece)),
                Effect::Remove(site) if self.style.exit != Exit::Spiral => self.trace(site, latest),
                Effect::Shot { hit: Some(_), .. } | Effect::Punch { hit: Some(_), .. } => {
                    robots::strike(self, effect, 0.35);
                }
                _ => {}
            }
            if let Effect::Put(Site::Cell(cell), _) | Effect::Slide(_, cell) = effect
                && let Some(&piece) = snapshot.pieces.get(&Site::Cell(cell))
            {
                self.mark_arrival(cell, piece);
            }
        }
        if let Some(&Effect::Carry { from, .. }) = last.first() {
            self.pen(self.centre(from)).ring((0.0, 0.0), 0.45, 0.04, AMBER);
        }
    }

    fn mark_arrival(&mut self, cell: Cell, piece: Piece) {
        let style = self.style.last_move;
        let mut pen = self.pen(self.at(cell));
        match (style, piece) {
            (LastMove::Dot, _) | (_, Piece::Domino(..)) => {
                pen.circle((0.0, 0.0), 0.13, Color::rgb(0x4a3200));
                pen.circle((0.0, 0.0), 0.105, AMBER);
            }
            (LastMove::Ring, _) => pen.ring((0.0, 0.0), 0.465, 0.06, Color::WHITE),
            (LastMove::Plate, _) => {}
        }
    }

    /// Shows where a piece was taken.
    fn trace(&mut self, site: Site, mover: Option<(Site, Piece)>) {
        let (color, pose) = (self.ink(0.55), self.pose(site));
        match mover.filter(|_| self.style.exit == Exit::Fade) {
            Some((_, piece)) => {
                self.figure(piece, Pose { opacity: 0.25, ..pose });
                let mut pen = self.pen(pose.at);
                pen.tile((0.26, -0.26), (0.4, 0.4), 0.08, TAKEN);
                for offset in [-0.1, 0.0, 0.1] {
                    pen.circle((0.26 + offset, -0.26 - offset), 0.04, Color::WHITE);
                }
            }
            None => self.pen(pose.at).cross(0.13, 0.055, color),
        }
    }

    fn movable(&mut self, guides: &Guides<'_>) {
        let Picker { snapshot, selected } = guides.picker;
        let mut marked = Vec::new();
        for (spot, made) in (Picker { snapshot, selected: None }).choices() {
            let active = selected.or(guides.pointed) == Some(spot);
            let standing = piece_on(snapshot, spot).is_some();
            let starts_pair = matches!((spot, made), (Spot::Cell(_), Move::Pair(..)));
            let wanted =
                if active { standing || starts_pair } else { standing && selected.is_none() };
            if !wanted || marked.contains(&spot) {
                continue;
            }
            marked.push(spot);
            let color = if matches!(made, Move::Remove(_)) { TAKEN } else { self.guide_color() };
            let mut pen = self.pen(self.spot_centre(spot));
            if active {
                pen.circle((0.0, 0.0), 0.47, color.alpha(0.28));
            }
            pen.ring((0.0, 0.0), 0.47, 0.035, color.alpha(if active { 1.0 } else { 0.7 }));
        }
    }

    fn targets(&mut self, picker: Picker<'_>, selected: Spot) {
        let color = self.guide_color();
        for (spot, made) in picker.choices() {
            match made {
                Move::Push(_, way) => {
                    let (way, surface) = (screen_way(way), self.surface);
                    let at = self.spot_centre(selected) + way * (self.step * 0.64);
                    let mut pen = self.pen(at).turned(way.y.atan2(way.x));
                    pen.circle((0.0, 0.0), 0.16, color);
                    pen.stroke(&[(-0.03, -0.07), (0.04, 0.0), (-0.03, 0.07)], 0.04, surface);
                }
                _ => self.pen(self.spot_centre(spot)).circle((0.0, 0.0), 0.14, color.alpha(0.85)),
            }
        }
    }

    fn preview(&mut self, snapshot: &Snapshot, effects: &[Effect]) {
        let mut touched = BTreeMap::new();
        for &effect in effects {
            let taken = match effect {
                Effect::Remove(site) if self.style.exit != Exit::Spiral => Some(site),
                Effect::Fall(cell, _) => Some(Site::Cell(cell)),
                _ => None,
            };
            let sites = match effect {
                Effect::Put(site, _) | Effect::Change(site, _) => [Some(site), None],
                Effect::Slide(_, to) => [Some(Site::Cell(to)), None],
                Effect::Carry { from, to, .. } => [Some(from), Some(to)],
                _ => [None, None],
            };
            for site in sites.into_iter().flatten() {
                touched.entry(site).or_insert(false);
            }
            touched.extend(taken.map(|site| (site, true)));
        }
        let mut after = if effects.is_empty() { BTreeMap::new() } else { snapshot.pieces.clone() };
        // A piece that comes and goes in one move is still shown where it arrives.
        for effect in effects.iter().filter(|effect| !matches!(effect, Effect::Remove(_))) {
            effect.apply(&mut after);
        }
        for (site, taken) in touched {
            let changed =
                after.get(&site).filter(|&piece| snapshot.pieces.get(&site) != Some(piece));
            if let Some(&piece) = changed {
                self.look.preview(self, site, piece);
            }
            if taken {
                let mut pen = self.pen(self.centre(site));
                pen.circle((0.0, 0.0), 0.24, TAKEN);
                pen.cross(0.09, 0.06, Color::WHITE);
            }
        }
    }

    fn hint(&mut self, Gesture { first, second }: Gesture) {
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
    fn analysis(&mut self, guides: &Guides<'_>) {
        if guides.analysis.is_empty() {
            return;
        }
        let mut badges: Vec<(Spot, Value)> = Vec::new();
        for (spot, made) in guides.picker.choices() {
            let Some(&(_, value)) = guides.analysis.iter().find(|(it, _)| *it == made) else {
                continue;
            };
            match badges.iter_mut().find(|(other, _)| *other == spot) {
                Some((_, best)) if value.standing() > best.standing() => *best = value,
                Some(_) => {}
                None => badges.push((spot, value)),
            }
        }
        let best = guides.analysis.iter().fold(-1.0, |best, (_, value)| value.standing().max(best));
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
        let radius = if legible { radius } else { radius * (0.7 + 0.3 * standing) };
        if standing >= best {
            self.scene.fill(Shape::Circle { centre, radius: radius * 1.2 + 1.0 }, AMBER);
        }
        self.scene.fill(Shape::Circle { centre, radius }, color);
        if legible {
            self.scene.text_at(label.into(), centre, size, Color::WHITE);
        }
    }

    pub fn cursor(&mut self, spot: Spot) {
        let (centre, step) = (self.spot_centre(spot), self.step);
        let area = match spot {
            Spot::Cell(cell) if self.board.contains(cell) => Area::around(centre, step, step),
            Spot::Cell(_) => {
                Area::around(centre.lerp(self.clamped(centre), 0.7), step / 2.0, step / 2.0)
            }
            Spot::Line(start, end) if start.row == end.row => {
                Area::around(centre, step * 0.84, step * 0.34)
            }
            Spot::Line(..) => Area::around(centre, step * 0.34, step * 0.84),
            Spot::Column(_) => {
                Area::new(centre.x - step / 2.0, self.cells.y, step, self.cells.height)
            }
        };
        let (area, width) = (area.round(), (self.slab.height / 220.0).round().max(2.0));
        let radius = step * 0.16;
        let halo =
            Shape::Frame { area: area.inset(-1.0), radius: radius + 1.0, width: width + 2.0 };
        self.scene.fill(halo, if self.is_dark() { Color::BLACK } else { Color::WHITE });
        self.scene.fill(Shape::Frame { area, radius, width }, self.guide_color());
    }

    /// The nearest point among the cells.
    fn clamped(&self, Point { x, y }: Point) -> Point {
        let cells = self.cells;
        Point::new(x.min(cells.right()).max(cells.x), y.min(cells.bottom()).max(cells.y))
    }
}

fn piece_on(snapshot: &Snapshot, spot: Spot) -> Option<(Site, Piece)> {
    let Spot::Cell(cell) = spot else { return None };
    snapshot.pieces.get(&Site::Cell(cell)).map(|&piece| (Site::Cell(cell), piece))
}
