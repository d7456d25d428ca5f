//! Discs, rings and arcs.

use std::f32::consts::PI;

use fearless_simd::{Select, Simd, SimdBase};

use super::field::{Chords, Field, Hollow, band, half_chord, ramp};
use crate::view::raster::{Point, blend};

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Point,
    pub radius: f32,
}

impl Field for Disc {
    #[inline(always)]
    fn chords<S: Simd>(&self, simd: S, y: S::f32s) -> Chords<S> {
        let (x, offset) = (self.centre.x, (y - self.centre.y).abs());
        let outer = half_chord::<S>(self.radius + 0.5, offset);
        let inner = half_chord::<S>((self.radius - 0.5).max(0.0), offset);
        let level = S::f32s::splat(simd, 1.0);
        Chords { extent: (-outer + x, outer + x), middle: (-inner + x, inner + x), level }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        ramp::<S>(blend::length::<S>(x - self.centre.x, y - self.centre.y) - self.radius, density)
    }
}

pub fn ring(centre: Point, radius: f32, width: f32) -> Hollow<Disc> {
    // A disc of radius 0 would still shade the pixel that it is in.
    let hole = if radius > width / 2.0 { radius - width / 2.0 } else { -1.0 };
    Hollow {
        body: Disc { centre, radius: radius + width / 2.0 },
        hole: Disc { centre, radius: hole },
    }
}

pub struct Arc {
    ring: Hollow<Disc>,
    radius: f32,
    half_width: f32,
    /// The direction from the centre to the middle of the arc.
    axis: Point,
    /// The direction to one end, if the axis pointed right.
    end: Point,
}

impl Arc {
    pub fn new(centre: Point, radius: f32, width: f32, start: f32, sweep: f32) -> Self {
        Self {
            ring: ring(centre, radius, width),
            radius,
            half_width: width / 2.0,
            axis: Point::polar(1.0, start + sweep / 2.0),
            end: Point::polar(1.0, (sweep.abs() / 2.0).min(PI)),
        }
    }
}

impl Field for Arc {
    #[inline(always)]
    fn chords<S: Simd>(&self, simd: S, y: S::f32s) -> Chords<S> {
        let (body, hole) = (self.ring.body.chords(simd, y), self.ring.hole.chords(simd, y));
        Chords { extent: body.extent, middle: hole.middle, level: S::f32s::splat(simd, 0.0) }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        let Self { radius, half_width, axis, end, .. } = *self;
        let (x, y) = (x - self.ring.body.centre.x, y - self.ring.body.centre.y);
        // The arc is symmetric about its axis, so one end stands for both.
        let (along, across) = (x * axis.x + y * axis.y, (y * axis.x - x * axis.y).abs());
        let from_centre = blend::length::<S>(x, y);
        let from_end = blend::length::<S>(along - end.x * radius, across - end.y * radius);
        let beyond_end = (across * end.x).simd_ge(along * end.y.abs());
        let distance = beyond_end.select(from_end, from_centre - radius);
        band::<S>(distance - half_width, distance + half_width, density)
    }
}
