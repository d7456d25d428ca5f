//! Marks that guide a player: what can move and where, previews, and the cursor.

use std::collections::BTreeMap;

use super::Exit;
use super::last_move::TAKEN;
use super::stage::{Pose, Stage, screen_way};
use crate::model::search::Value;
use crate::model::{Effect, Move, Piece, Site, Snapshot};
use crate::view::picker::{Gesture, Picker, Spot};
use crate::view::raster::{Area, Color, Point, Shape};
use crate::words::Language;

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

impl Stage<'_> {
    /// Draws a position for a person who may move in it.
    pub fn guide(&mut self, guides: &Guides<'_>, last: &[Effect]) {
        let Picker { snapshot, selected } = guides.picker;
        let selected_piece = selected.and_then(|spot| piece_on(snapshot, spot));
        let lifted = guides.dragged_to.zip(selected_piece);
        self.ground(snapshot);
        self.last_move_under(snapshot, last);
        self.movable(guides);
        self.pieces(snapshot, |site| lifted.is_none_or(|(_, (from, _))| from != site));
        self.last_move_over(snapshot, last);
        if let Some(selected) = selected {
            self.targets(guides.picker, selected);
        }
        if let Some(gesture) = guides.hint.and_then(|hint| Gesture::of(self.kind, hint)) {
            self.hint(gesture);
        }
        self.analysis(guides);
        self.preview(snapshot, &guides.preview);
        if let Some((at, (site, piece))) = lifted {
            self.figure(piece, Pose { at, ..self.pose(site) });
        }
    }

    fn guide_color(&self) -> Color {
        Color::rgb(if self.is_dark { 0x8df0de } else { 0x5b3fb8 })
    }

    fn movable(&mut self, guides: &Guides<'_>) {
        let Picker { snapshot, selected } = guides.picker;
        let mut marked = Vec::new();
        for (spot, made) in (Picker { snapshot, selected: None }).choices() {
            // A move of one click has its preview to show what is pointed at.
            let two_clicks = Gesture::of(self.kind, made).is_some_and(|it| it.second.is_some());
            let active = two_clicks && selected.or(guides.pointed) == Some(spot);
            let wanted = active || selected.is_none() && piece_on(snapshot, spot).is_some();
            if !wanted || marked.contains(&spot) {
                continue;
            }
            marked.push(spot);
            let color = if matches!(made, Move::Remove(_)) { TAKEN } else { self.guide_color() };
            let mut pen = self.pen(self.spot_centre(spot));
            if selected == Some(spot) {
                pen.circle((0.0, 0.0), 0.47, color.alpha(0.28));
            }
            pen.ring(
                (0.0, 0.0),
                0.46,
                if active { 0.065 } else { 0.038 },
                color.alpha(if active { 1.0 } else { 0.7 }),
            );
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
                self.look.preview(self, site, snapshot.pieces.get(&site).copied(), piece);
            }
            if taken {
                let mut pen = self.pen(self.centre(site));
                pen.circle((0.0, 0.0), 0.24, TAKEN);
                pen.cross(0.09, 0.06, Color::WHITE);
            }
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
        self.scene.fill(halo, if self.is_dark { Color::BLACK } else { Color::WHITE });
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
