//! Draws glyphs at one size.

use super::font::{Bitmap, Glyph, ROWS};
use super::outline::{self, Corner};
use crate::view::raster::geometry::covering_all;
use crate::view::raster::paint::Plain;
use crate::view::raster::{Canvas, Color, Point, Shape, figure};

// Shares of the size. Cells are narrower than tall, and stems lighter than their two cells.
pub const CELL_WIDTH: f32 = 0.089;
const CAP_HEIGHT: f32 = 0.8;
const STEM: f32 = 0.125;
const BAR: f32 = 0.105;
const STROKE: f32 = 0.1;
const DOT: f32 = 0.075;
/// The middle of the font's seven rows above the baseline.
const CAP_MIDDLE: f32 = 3.5 / 8.0;

/// The height of small letters, as a share of that of capitals.
const X_HEIGHT: f32 = 0.74;
const X_ROW: f32 = 2.0;
const BASE_ROW: f32 = 6.0;

/// Lengths in pixels. Heights are whole, so that the tops and the feet of letters are sharp.
pub struct Pen {
    pub size: f32,
    pub cell: f32,
    /// How far any glyph can reach above and below the baseline, and beyond its own width.
    pub ascent: f32,
    pub descent: f32,
    pub overhang: f32,
    cap_height: f32,
    x_height: f32,
    bar: f32,
}

impl Pen {
    pub fn new(size: f32) -> Self {
        let cap_height = (size * CAP_HEIGHT).round();
        Self {
            size,
            cell: size * CELL_WIDTH,
            ascent: cap_height + (size * 0.34).ceil(),
            descent: (size * 0.25).ceil() + 1.0,
            overhang: (size * 0.1).ceil(),
            cap_height,
            x_height: (cap_height * X_HEIGHT).round(),
            bar: size * BAR,
        }
    }

    /// The baseline of a cell whose top is at `top`.
    pub fn baseline(&self, top: f32) -> f32 {
        (top + self.size * CAP_MIDDLE + self.cap_height / 2.0).round()
    }

    /// Draws a glyph that starts at `start` on the baseline.
    pub fn draw(&self, canvas: &mut Canvas, glyph: &Glyph, start: Point, color: Color) {
        let origin = start + Point::new(glyph.bitmap_left * self.cell, 0.0);
        let tops = self.row_tops(&glyph.bitmap);
        let contours: Vec<_> = outline::contours(&glyph.bitmap)
            .iter()
            .map(|corners| self.smooth(corners, origin, &tops))
            .collect();
        if let Some(surface) = canvas.surface(covering_all(&contours.concat(), 0.0)) {
            figure::fill_contours(surface, &contours, Plain::new(color));
        }
        let (left, top) = glyph.stroke_origin;
        let locate = |(column, row): (f32, f32)| {
            start
                + Point::new((left + column) * self.cell, self.row_top(top + row) + self.bar / 2.0)
        };
        for stroke in glyph.strokes {
            if let [dot] = **stroke {
                let dot = Shape::Circle { centre: locate(dot), radius: self.size * DOT };
                canvas.fill(&dot, &color.into());
            }
            for pair in stroke.windows(2) {
                let (from, to) = (locate(pair[0]), locate(pair[1]));
                canvas.fill(&Shape::Line { from, to, width: self.size * STROKE }, &color.into());
            }
        }
    }

    /// The top of a bar in this row, measured down from the baseline.
    fn row_top(&self, row: f32) -> f32 {
        let pitch = if row < 0.0 {
            return row * self.size / 9.0 - self.cap_height;
        } else if row < X_ROW {
            (self.cap_height - self.x_height) / X_ROW
        } else if row <= BASE_ROW {
            (self.x_height - self.bar) / (BASE_ROW - X_ROW)
        } else {
            return (row - BASE_ROW) * (self.size * 0.2).round() / 2.0 - self.bar;
        };
        (row - X_ROW) * pitch - self.x_height
    }

    /// A row that holds a long bar moves to the nearest place where one edge of the bar is sharp.
    fn row_tops(&self, bitmap: &Bitmap) -> [f32; ROWS] {
        std::array::from_fn(|row| {
            let top = self.row_top(row as f32);
            let has_bar = (1..4).fold(bitmap[row], |run, _| run & run >> 1) != 0;
            let (upper, lower) = (top.round() - top, (top + self.bar).round() - top - self.bar);
            let shift = if upper.abs() < lower.abs() { upper } else { lower };
            if has_bar { top + shift } else { top }
        })
    }

    /// Thins a contour, cuts its steps by half a cell, and rounds the bends that are left.
    fn smooth(&self, corners: &[Corner], origin: Point, tops: &[f32; ROWS]) -> Vec<Point> {
        let thinning = self.cell - self.size * STEM / 2.0;
        let thinned: Vec<_> = corners
            .iter()
            .map(|corner| {
                let ((column, row), (across, down)) = (corner.at, corner.ink_side());
                let y =
                    if down > 0 { tops[row as usize] } else { tops[row as usize - 1] + self.bar };
                let x = column as f32 * self.cell + across as f32 * thinning;
                (origin + Point::new(x, y), corner.is_step)
            })
            .collect();
        let mut cut = Vec::new();
        for (before, (point, is_step), after) in with_neighbours(&thinned) {
            if is_step {
                for (other, _) in [before, after] {
                    let half = if other.y == point.y { self.cell / 2.0 } else { self.size / 18.0 };
                    cut.push((toward(point, other, half), true));
                }
            } else {
                cut.push((point, false));
            }
        }
        cut.dedup_by(|a, b| (a.0 - b.0).length() < self.size * 1e-3);
        let mut points = Vec::new();
        for ((before, _), (point, is_step), (after, _)) in with_neighbours(&cut) {
            let reach = self.size * if is_step { 0.12 } else { 0.025 };
            let (from, to) = (toward(point, before, reach), toward(point, after, reach));
            let curve = [0.0, 0.25, 0.5, 0.75, 1.0];
            points.extend(curve.map(|t| from.lerp(point, t).lerp(point.lerp(to, t), t)));
        }
        points
    }
}

/// Each member of a closed contour, between the one before and the one after it.
fn with_neighbours<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T, T)> {
    let at = |index: usize| ring[index % ring.len()];
    (0..ring.len()).map(move |index| (at(index + ring.len() - 1), at(index), at(index + 1)))
}

/// The point `distance` from `from` towards `to`, but no more than half of the way.
fn toward(from: Point, to: Point, distance: f32) -> Point {
    from + (to - from) * (distance / (to - from).length()).min(0.5)
}
