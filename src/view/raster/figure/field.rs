//! Shapes that know how far any point is from their edge.

use fearless_simd::{Select, Simd, SimdBase, SimdFloat};

use crate::view::raster::blend;

/// Where a shape lies in each of a vector of rows, as left and right limits for pixel centres.
pub struct Chords<S: Simd> {
    /// No other pixels are touched.
    pub extent: (S::f32s, S::f32s),
    /// These pixels all have the coverage `level`.
    pub middle: (S::f32s, S::f32s),
    pub level: S::f32s,
}

pub trait Field {
    /// For the rows of pixels whose centres are at `y`.
    fn chords<S: Simd>(&self, simd: S, y: S::f32s) -> Chords<S>;

    /// The top and the bottom of a part in which all edges are upright, so that rows are alike.
    #[inline(always)]
    fn upright_part(&self) -> Option<(f32, f32)> {
        None
    }

    /// The coverage of squares centred on the points, `density` of which fit along a pixel.
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s;

    /// The coverage of the pixels centred on the points.
    #[inline(always)]
    fn pixel_coverage<S: Simd>(&self, _: S, x: S::f32s, y: S::f32s) -> S::f32s {
        self.coverage::<S>(x, y, 1.0)
    }
}

/// The coverage of the pixels centred on the points, from a grid within each.
#[inline(always)]
pub fn fine_coverage<S: Simd>(simd: S, field: &impl Field, x: S::f32s, y: S::f32s) -> S::f32s {
    const GRID: usize = 3;
    const OFFSETS: [f32; GRID] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];
    let mut sum = S::f32s::splat(simd, 0.0);
    for cell in 0..GRID * GRID {
        sum += field.coverage::<S>(x + OFFSETS[cell % GRID], y + OFFSETS[cell / GRID], GRID as f32);
    }
    sum * ((GRID * GRID) as f32).recip()
}

/// A body less a hole that lies inside it.
#[derive(Clone, Copy)]
pub struct Hollow<F> {
    pub body: F,
    pub hole: F,
}

impl<F: Field> Field for Hollow<F> {
    #[inline(always)]
    fn chords<S: Simd>(&self, simd: S, y: S::f32s) -> Chords<S> {
        let (body, hole) = (self.body.chords(simd, y), self.hole.chords(simd, y));
        let pierced = hole.extent.0.simd_lt(hole.extent.1);
        let left = pierced.select(hole.middle.0.max(body.middle.0), body.middle.0);
        let right = pierced.select(hole.middle.1.min(body.middle.1), body.middle.1);
        let level = pierced.select(body.level - hole.level, body.level);
        Chords { extent: body.extent, middle: (left, right), level }
    }

    #[inline(always)]
    fn upright_part(&self) -> Option<(f32, f32)> {
        let (body, hole) = (self.body.upright_part()?, self.hole.upright_part()?);
        Some((body.0.max(hole.0), body.1.min(hole.1)))
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        self.body.coverage::<S>(x, y, density) - self.hole.coverage::<S>(x, y, density)
    }
}

/// The coverage of a square whose centre is `outside` beyond a straight edge.
#[inline(always)]
pub fn ramp<S: Simd>(outside: S::f32s, density: f32) -> S::f32s {
    blend::saturate::<S>(outside * -density + 0.5)
}

/// The coverage of a square by the band from `low` to `high`, both measured from its centre.
#[inline(always)]
pub fn band<S: Simd>(low: S::f32s, high: S::f32s, density: f32) -> S::f32s {
    ((high * density).min(0.5) - (low * density).max(-0.5)).max(0.0)
}

/// Half of the chord that runs `offset` from the centre of a circle, or 0 if that misses it.
#[inline(always)]
pub fn half_chord<S: Simd>(radius: f32, offset: S::f32s) -> S::f32s {
    ((-offset + radius).max(0.0) * (offset + radius)).sqrt()
}
