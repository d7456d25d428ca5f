//! What shapes are filled with.

use fearless_simd::{Simd, SimdBase};

use super::{Color, Point, blend};

/// A colour or a gradient. Gradients blend alpha too, so they make soft shadows and glows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Solid(Color),
    /// `start` up to `from`, and `end` beyond `to`.
    Linear {
        from: Point,
        to: Point,
        start: Color,
        end: Color,
    },
    /// `start` up to the radius `inner`, and `end` beyond `outer`.
    Radial {
        centre: Point,
        inner: f32,
        outer: f32,
        start: Color,
        end: Color,
    },
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self::Solid(color)
    }
}

/// A gradient of no length becomes a step this long.
const SHORTEST_GRADIENT: f32 = 1e-3;

/// A paint made ready for pixels.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    start: u32,
    end: u32,
    progress: Progress,
}

/// How far a pixel is from the start colour to the end colour.
#[derive(Clone, Copy)]
enum Progress {
    None,
    Linear { from: Point, slope: Point },
    Radial { centre: Point, inner: f32, slope: f32 },
}

impl Ink {
    pub fn new(paint: &Paint) -> Self {
        let (start, end, progress) = match *paint {
            Paint::Solid(color) => (color, color, Progress::None),
            Paint::Linear { from, to, start, end } => {
                let slope = (to - from) * (to - from).length().max(SHORTEST_GRADIENT).powi(-2);
                (start, end, Progress::Linear { from, slope })
            }
            Paint::Radial { centre, inner, outer, start, end } => {
                let slope = (outer - inner).max(SHORTEST_GRADIENT).recip();
                (start, end, Progress::Radial { centre, inner, slope })
            }
        };
        Self { start: start.premultiplied(), end: end.premultiplied(), progress }
    }

    #[inline(always)]
    pub fn is_opaque(&self) -> bool {
        (self.start & self.end) >> 24 == 0xFF
    }

    #[inline(always)]
    pub fn varies_along_rows(&self) -> bool {
        match self.progress {
            Progress::None => false,
            Progress::Linear { slope, .. } => slope.x != 0.0,
            Progress::Radial { .. } => true,
        }
    }

    /// The colours of the vector of pixels that starts at (`x`, `y`).
    #[inline(always)]
    pub fn at<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::u32s {
        let start = S::u32s::splat(simd, self.start);
        let (x, y) = (blend::centres(simd, x), y as f32 + 0.5);
        let share = match self.progress {
            Progress::None => return start,
            Progress::Linear { from, slope } => (x - from.x) * slope.x + (y - from.y) * slope.y,
            Progress::Radial { centre, inner, slope } => {
                let down = S::f32s::splat(simd, y - centre.y);
                (blend::length::<S>(x - centre.x, down) - inner) * slope
            }
        };
        blend::mix::<S>(start, S::u32s::splat(simd, self.end), blend::weight::<S>(share))
    }
}
