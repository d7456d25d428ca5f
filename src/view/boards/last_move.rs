//! Marks that stay after a move: where it came from, where it landed, and what it took.

use super::look::LastMove;
use super::stage::{Pose, Stage, screen_way};
use super::{Exit, robots};
use crate::model::{Cell, Effect, Piece, Site, Snapshot};
use crate::view::raster::{Area, Color, Point, Shape};

pub const AMBER: Color = Color::rgb(0xffc531);
pub const TAKEN: Color = Color::rgb(0xd92b20);

impl Stage<'_> {
    pub(super) fn last_move_under(&mut self, snapshot: &Snapshot, last: &[Effect]) {
        for &effect in last {
            match (effect, self.style.last_move) {
                (Effect::Put(Site::Line(start, end), _), _) => {
                    let (from, to, width) = (self.at(start), self.at(end), self.step * 0.27);
                    self.scene.fill(Shape::Line { from, to, width }, AMBER.alpha(0.7));
                }
                (Effect::Put(Site::Cell(cell), _) | Effect::Slide(_, cell), LastMove::Plate)
                    if snapshot.pieces.contains_key(&Site::Cell(cell)) =>
                {
                    self.plate(cell)
                }
                _ => {}
            }
            if let Effect::Slide(from, _) | Effect::Fall(from, _) = effect {
                let color = self.ink(0.45);
                self.pen(self.at(from)).ring((0.0, 0.0), 0.17, 0.04, color);
            }
        }
    }

    /// A tint turns muddy on a dark board, so there the plate is an outline.
    fn plate(&mut self, cell: Cell) {
        if !self.is_dark {
            return self.tile(cell, 0.02, 0.12, AMBER.alpha(0.45));
        }
        let area = Area::around(self.at(cell), self.step * 0.92, self.step * 0.92).round();
        let outline =
            Shape::Frame { area, radius: self.step * 0.14, width: (self.step * 0.025).ceil() };
        self.scene.fill(outline, AMBER.alpha(0.85));
    }

    pub fn last_move_over(&mut self, snapshot: &Snapshot, last: &[Effect]) {
        // Chance takes the marks of whoever moved before it.
        let mut loser = snapshot.turn.player().map(Piece::Plain);
        for &effect in last {
            match effect {
                Effect::Put(_, piece) => loser = Some(piece),
                Effect::Remove(site) if !snapshot.pieces.contains_key(&site) => {
                    match (self.style.exit, loser) {
                        (Exit::Fade, Some(piece)) => self.mark_taken_by_chance(site, piece),
                        (Exit::Spiral, _) => {}
                        _ => self.mark_taken(self.centre(site)),
                    }
                }
                Effect::Fall(cell, way) => {
                    self.mark_taken(self.at(cell) + screen_way(way) * (self.step * 0.75))
                }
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
        self.mark_sowing(last);
    }

    /// Rings each bowl that was sown from, and crosses those that were captured.
    fn mark_sowing(&mut self, last: &[Effect]) {
        let (mut source, mut may_sow) = (None, true);
        for &effect in last {
            let Effect::Carry { from, to, stones } = effect else { continue };
            if source != Some(from) && may_sow && stones == 1 {
                source = Some(from);
                self.pen(self.centre(from)).ring((0.0, 0.0), 0.45, 0.04, AMBER);
            } else if source != Some(from) {
                self.mark_taken(self.centre(from));
            }
            // Only a sowing that ends in a store is followed by another.
            may_sow = source == Some(from) && matches!(to, Site::Store(_));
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

    fn mark_taken(&mut self, at: Point) {
        let (surface, dark) = (self.surface, self.is_dark);
        let color = if dark { TAKEN.mix(Color::WHITE, 0.5) } else { TAKEN.mix(Color::BLACK, 0.2) };
        let mut pen = self.pen(at);
        pen.cross(0.12, 0.11, surface);
        pen.cross(0.12, 0.06, color);
    }

    fn mark_taken_by_chance(&mut self, site: Site, piece: Piece) {
        self.figure(piece, Pose { opacity: 0.25, ..self.pose(site) });
        let mut pen = self.pen(self.centre(site));
        pen.tile((0.26, -0.26), (0.4, 0.4), 0.08, TAKEN);
        for offset in [-0.1, 0.0, 0.1] {
            pen.circle((0.26 + offset, -0.26 - offset), 0.04, Color::WHITE);
        }
    }
}
