//! Drawing in a small square of one's own, for pieces and icons.

use std::f32::consts::TAU;

use super::raster::{Area, Color, Paint, Point, Shape};
use super::scene::Scene;

/// A point of a drawing: 0 is its middle, ±0.5 its edges, and y points down.
pub type Xy = (f32, f32);

pub struct Pen<'a> {
    scene: &'a mut Scene,
    centre: Point,
    size: f32,
    /// Clockwise, in radians. Light and shadow do not turn with it.
    turn: f32,
    /// -1 to draw a mirror image.
    flip: f32,
}

impl<'a> Pen<'a> {
    pub fn new(scene: &'a mut Scene, centre: Point, size: f32) -> Self {
        Self { scene, centre, size, turn: 0.0, flip: 1.0 }
    }

    pub fn turned(mut self, radians: f32) -> Self {
        self.turn += radians;
        self
    }

    pub fn mirrored(mut self, mirrored: bool) -> Self {
        self.flip *= if mirrored { -1.0 } else { 1.0 };
        self
    }

    fn at(&self, (x, y): Xy) -> Point {
        self.centre + Point::new(x * self.flip, y).rotated(self.turn) * self.size
    }

    pub fn circle(&mut self, centre: Xy, radius: f32, color: Color) {
        let (centre, radius) = (self.at(centre), radius * self.size);
        self.scene.fill(Shape::Circle { centre, radius }, color);
    }

    pub fn ring(&mut self, centre: Xy, radius: f32, width: f32, color: Color) {
        let (centre, radius, width) = (self.at(centre), radius * self.size, width * self.size);
        self.scene.fill(Shape::Ring { centre, radius, width }, color);
    }

    /// `start` and `sweep` are in whole turns, clockwise from the right.
    pub fn arc(&mut self, centre: Xy, radius: f32, width: f32, (start, sweep): Xy, color: Color) {
        let start = if self.flip < 0.0 { 0.5 - start - sweep } else { start };
        let (centre, radius, width) = (self.at(centre), radius * self.size, width * self.size);
        let (start, sweep) = (start * TAU + self.turn, sweep * TAU);
        self.scene.fill(Shape::Arc { centre, radius, width, start, sweep }, color);
    }

    /// A line through the points.
    pub fn stroke(&mut self, points: &[Xy], width: f32, color: Color) {
        for pair in points.windows(2) {
            let (from, to) = (self.at(pair[0]), self.at(pair[1]));
            self.scene.fill(Shape::Line { from, to, width: width * self.size }, color);
        }
    }

    pub fn cross(&mut self, reach: f32, width: f32, color: Color) {
        self.stroke(&[(-reach, -reach), (reach, reach)], width, color);
        self.stroke(&[(reach, -reach), (-reach, reach)], width, color);
    }

    pub fn polygon(&mut self, corners: &[Xy], color: Color) {
        self.paint_polygon(corners, color.into());
    }

    pub fn diamond(&mut self, (x, y): Xy, reach: f32, color: Color) {
        self.polygon(&[(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], color);
    }

    pub fn ellipse(&mut self, centre: Xy, radii: Xy, color: Color) {
        self.polygon(&oval(centre, radii), color);
    }

    /// An upright rounded rectangle; it does not turn with the pen.
    pub fn tile(&mut self, centre: Xy, (width, height): Xy, radius: f32, color: Color) {
        let area = Area::around(self.at(centre), width * self.size, height * self.size);
        self.scene.fill(Shape::Rounded { area, radius: radius * self.size }, color);
    }

    /// A disc that fades out from `inner` to `outer`.
    pub fn glow(&mut self, centre: Xy, inner: f32, outer: f32, color: Color) {
        self.fading(self.at(centre), inner, outer, color);
    }

    /// The soft shadow of a round piece.
    pub fn shadow(&mut self, radius: f32) {
        let centre = self.centre + Point::new(0.02, 0.045) * self.size;
        self.fading(centre, radius * 0.78, radius * 1.12, Color::BLACK.alpha(0.36));
    }

    /// A disc lit from the upper left, with a darker rim.
    pub fn ball(&mut self, centre: Xy, radius: f32, color: Color) {
        self.circle(centre, radius, rim(color));
        let (centre, radius) = (self.at(centre), (radius - 0.018) * self.size);
        self.scene.fill(Shape::Circle { centre, radius }, lit(centre, radius, color));
    }

    /// A shape lit from the upper left, with a darker rim.
    pub fn body(&mut self, corners: &[Xy], color: Color) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.stroke(&[from, to], 0.04, rim(color));
        }
        self.paint_polygon(corners, lit(self.centre, 0.45 * self.size, color));
    }

    fn paint_polygon(&mut self, corners: &[Xy], paint: Paint) {
        let corners = corners.iter().map(|&corner| self.at(corner)).collect();
        self.scene.fill(Shape::Polygon(corners), paint);
    }

    fn fading(&mut self, centre: Point, inner: f32, outer: f32, start: Color) {
        let (inner, outer) = (inner * self.size, outer * self.size);
        let paint = Paint::Radial { centre, inner, outer, start, end: start.alpha(0.0) };
        self.scene.fill(Shape::Circle { centre, radius: outer }, paint);
    }
}

/// The corners of an ellipse.
pub fn oval((x, y): Xy, (across, down): Xy) -> [Xy; 36] {
    std::array::from_fn(|corner| {
        let (sine, cosine) = (corner as f32 / 36.0 * TAU).sin_cos();
        (x + across * cosine, y + down * sine)
    })
}

pub fn rim(color: Color) -> Color {
    color.mix(Color::BLACK, 0.5)
}

fn lit(centre: Point, radius: f32, color: Color) -> Paint {
    Paint::Radial {
        centre: centre - Point::new(0.38, 0.45) * radius,
        inner: 0.0,
        outer: radius * 1.5,
        start: color.mix(Color::WHITE, 0.3),
        end: color.mix(Color::BLACK, 0.16),
    }
}
