//! Rectangles, with round or sharp corners.

use fearless_simd::{Simd, SimdBase};

use super::{Field, band, between, half_chord, ramp};
use crate::view::raster::surface::Row;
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
    fn row(&self, y: f32) -> Row {
        let Self { left, top, right, bottom, radius } = *self;
        let height = (bottom - y).min(0.5) - (top - y).max(-0.5);
        if height <= 0.0 {
            return Row::default();
        }
        // How far the corners push the row's first touched and first evenly covered centres in.
        let into_corner = (top - y).max(y - bottom) + radius;
        let (mut outer, mut inner) = (-0.5, 0.5);
        if radius > 0.0 && into_corner > -0.5 {
            let offset = into_corner.max(0.0);
            outer = radius - half_chord(radius + 0.5, offset);
            let chord = half_chord((radius - 0.5).max(0.0), offset);
            inner = if chord > 0.0 { radius - chord } else { radius + 0.5 };
        }
        Row {
            extent: between(left + outer, right - outer),
            // A pixel that starts exactly on the left edge is covered too.
            middle: between(left + inner - 1e-3, right - inner),
            level: (height * 255.0 + 0.5) as u8,
        }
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
