//! Lines with round caps.

use fearless_simd::{Select, Simd, SimdBase, SimdMask};

use super::{Field, Figure, TIGHT_RADIUS, band, between, fine_coverage};
use crate::view::raster::surface::Row;
use crate::view::raster::{Point, blend};

/// All points within half a width of a segment.
pub struct Capsule {
    from: Point,
    direction: Point,
    length: f32,
    half_width: f32,
    /// How far the line moves to the right from one row to the next.
    drift: f32,
    /// How far to either side of the line a row's pixels can be touched.
    reach: f32,
}

impl Capsule {
    pub fn new(from: Point, to: Point, width: f32) -> Self {
        let (length, half_width) = ((to - from).length(), width / 2.0);
        let direction =
            if length > 1e-6 { (to - from) * length.recip() } else { Point::new(1.0, 0.0) };
        let (drift, reach) = if direction.y.abs() > 1e-4 {
            let drift = direction.x / direction.y;
            (drift, half_width / direction.y.abs() + 0.5 + drift.abs() / 2.0)
        } else {
            (0.0, f32::INFINITY)
        };
        Self { from, direction, length, half_width, drift, reach }
    }

    /// The points' distances along the line from its start, and across it.
    #[inline(always)]
    fn project<S: Simd>(&self, x: S::f32s, y: S::f32s) -> (S::f32s, S::f32s) {
        let (x, y, direction) = (x - self.from.x, y - self.from.y, self.direction);
        (x * direction.x + y * direction.y, y * direction.x - x * direction.y)
    }
}

impl Field for Capsule {
    #[inline(always)]
    fn row(&self, y: f32) -> Row {
        let x = self.from.x + (y - self.from.y) * self.drift;
        Row { extent: between(x - self.reach, x + self.reach), ..Row::default() }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        let (along, across) = self.project::<S>(x, y);
        let beyond = (-along).max(along - self.length).max(0.0);
        let distance = blend::length::<S>(beyond, across);
        band::<S>(distance - self.half_width, distance + self.half_width, density)
    }
}

/// A line so thin that both of its sides can cross a pixel. It takes their exact areas, without
/// which a slanted line looks like a rope, and measures its tight caps finely.
pub struct Hairline {
    capsule: Capsule,
    /// Seen along the line, a pixel is a trapezoid: it rises over `short` and falls from `long` on.
    short: f32,
    long: f32,
}

impl Hairline {
    pub const WIDEST: f32 = 2.0 * TIGHT_RADIUS;

    pub fn new(from: Point, to: Point, width: f32) -> Self {
        let capsule = Capsule::new(from, to, width);
        let (x, y) = (capsule.direction.x.abs(), capsule.direction.y.abs());
        Self { capsule, short: x.min(y).max(1e-4), long: x.max(y) }
    }

    /// The share of each pixel that lies before an edge at `offset` from its centre.
    #[inline(always)]
    fn before<S: Simd>(&self, offset: S::f32s) -> S::f32s {
        let Self { short, long, .. } = *self;
        let depth = (offset + (short + long) / 2.0).max(0.0).min(short + long);
        let (rise, fall) = (depth.min(short), (depth - long).max(0.0));
        (depth - rise + (rise * rise - fall * fall) * (0.5 / short)) * long.recip()
    }
}

impl Figure for Hairline {
    #[inline(always)]
    fn row(&mut self, y: i32) -> Row {
        self.capsule.row(y as f32 + 0.5)
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::f32s {
        let Capsule { length, half_width, .. } = self.capsule;
        let (x, y) = (blend::centres(simd, x), S::f32s::splat(simd, y as f32 + 0.5));
        let (along, across) = self.capsule.project::<S>(x, y);
        let sides = self.before::<S>(across + half_width) - self.before::<S>(across - half_width);
        let on_cap = along.min(-along + length).simd_lt(0.5);
        if on_cap.any_true() {
            return on_cap.select(fine_coverage(simd, &self.capsule, x, y), sides);
        }
        sides
    }
}
