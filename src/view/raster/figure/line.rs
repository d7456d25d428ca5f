//! Lines with round caps.

use fearless_simd::{Select, Simd, SimdBase, SimdMask};

use super::TIGHT_RADIUS;
use super::field::{Chords, Field, band, fine_coverage};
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
    pixel: Profile,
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
        Self { from, direction, length, half_width, drift, reach, pixel: Profile::new(direction) }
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
    fn chords<S: Simd>(&self, _: S, y: S::f32s) -> Chords<S> {
        let Self { from, direction, length, half_width, drift, reach, .. } = *self;
        let (x, down) = ((y - from.y) * drift + from.x, y - from.y);
        // Only a level line has a middle.
        let run = if direction.y == 0.0 { direction.x * length } else { 0.0 };
        Chords {
            extent: (x - reach, x + reach),
            middle: (x + (run.min(0.0) + 0.5), x + (run.max(0.0) - 0.5)),
            level: band::<S>(down - half_width, down + half_width, 1.0),
        }
    }

    #[inline(always)]
    fn upright_part(&self) -> Option<(f32, f32)> {
        let (from, to) = (self.from.y, self.from.y + self.direction.y * self.length);
        (self.direction.x == 0.0).then_some((from.min(to), from.max(to)))
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        let (along, across) = self.project::<S>(x, y);
        let beyond = (-along).max(along - self.length).max(0.0);
        let distance = blend::length::<S>(beyond, across);
        band::<S>(distance - self.half_width, distance + self.half_width, density)
    }

    /// A thin line takes the exact areas of its sides, without which it looks like a rope when
    /// slanted, and measures its tight caps finely.
    #[inline(always)]
    fn pixel_coverage<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s) -> S::f32s {
        let Self { length, half_width, pixel, .. } = *self;
        if half_width >= TIGHT_RADIUS {
            return self.coverage::<S>(x, y, 1.0);
        }
        let (along, across) = self.project::<S>(x, y);
        let sides = pixel.before::<S>(across + half_width) - pixel.before::<S>(across - half_width);
        let on_cap = (along - length / 2.0).abs().simd_gt(length / 2.0 - 0.4);
        if on_cap.any_true() {
            return on_cap.select(fine_coverage(simd, self, x, y), sides);
        }
        sides
    }
}

/// A pixel seen along a line: a trapezoid that rises over `short`, and falls from `long` on.
#[derive(Clone, Copy)]
struct Profile {
    short: f32,
    long: f32,
    bend: f32,
    height: f32,
}

impl Profile {
    fn new(direction: Point) -> Self {
        let (x, y) = (direction.x.abs(), direction.y.abs());
        let (short, long) = (x.min(y).max(1e-4), x.max(y));
        Self { short, long, bend: 0.5 / short, height: long.recip() }
    }

    /// The share of each pixel that lies before an edge at `offset` from its centre.
    #[inline(always)]
    fn before<S: Simd>(self, offset: S::f32s) -> S::f32s {
        let Self { short, long, bend, height } = self;
        let depth = (offset + (short + long) / 2.0).max(0.0).min(short + long);
        let (rise, fall) = (depth.min(short), (depth - long).max(0.0));
        (depth - rise + (rise * rise - fall * fall) * bend) * height
    }
}
