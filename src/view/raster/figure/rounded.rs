//! Rectangles, with round or sharp corners.

use fearless_simd::{Select, Simd, SimdBase};

use super::field::{Chords, Field, band, half_chord, ramp};
use crate::view::raster::{Area, blend};

#[derive(Clone, Copy)]
pub struct Rounded {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
    pub radius: f32,
}

impl Rounded {
    pub fn new(area: Area, radius: f32) -> Self {
        let radius = radius.max(0.0).min(area.width.min(area.height) / 2.0);
        Self { left: area.x, top: area.y, right: area.right(), bottom: area.bottom(), radius }
    }

    /// Sharp corners do not count, since their coverage is exact.
    pub fn is_tighter_than(&self, radius: f32) -> bool {
        0.0 < self.radius && self.radius < radius
    }
}

impl Field for Rounded {
    #[inline(always)]
    fn chords<S: Simd>(&self, simd: S, y: S::f32s) -> Chords<S> {
        let Self { left, top, right, bottom, radius } = *self;
        let level = band::<S>(-y + top, -y + bottom, 1.0);
        // How far the corners push the row's first touched and first evenly covered centres in.
        let (mut outer, mut inner) = (S::f32s::splat(simd, -0.5), S::f32s::splat(simd, 0.5));
        if radius > 0.0 {
            let offset = ((-y + top).max(y - bottom) + radius).max(0.0);
            outer = -half_chord::<S>(radius + 0.5, offset) + radius;
            let chord = half_chord::<S>((radius - 0.5).max(0.0), offset);
            inner = chord.simd_gt(0.0).select(-chord, inner) + radius;
        }
        Chords {
            extent: (outer + left, level.simd_gt(0.0).select(-outer + right, outer + left)),
            // A pixel that starts exactly on the left edge is covered too.
            middle: (inner + left - 1e-3, -inner + right),
            level,
        }
    }

    #[inline(always)]
    fn upright_part(&self) -> Option<(f32, f32)> {
        Some((self.top + self.radius, self.bottom - self.radius))
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        let (left, right) = (-x + self.left, -x + self.right);
        let (top, bottom) = (-y + self.top, -y + self.bottom);
        let sharp = band::<S>(left, right, density) * band::<S>(top, bottom, density);
        if self.radius <= 0.0 {
            return sharp;
        }
        let across = (left.max(-right) + self.radius).max(0.0);
        let down = (top.max(-bottom) + self.radius).max(0.0);
        // A radius smaller than the ramp must not fade the inside.
        let corner = blend::length::<S>(across, down);
        let radius = self.radius.max(0.5 / density);
        sharp.min(ramp::<S>(corner - radius, density))
    }
}
