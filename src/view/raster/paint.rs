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
pub(super) trait Ink: Copy {
    /// Whether it is the same everywhere.
    const IS_PLAIN: bool;

    fn is_opaque(&self) -> bool;

    fn varies_along_rows(&self) -> bool;

    /// The colours at a vector of points.
    fn at<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s) -> S::u32s;
}

/// One premultiplied colour.
#[derive(Clone, Copy)]
pub(super) struct Plain(u32);

impl Plain {
    pub fn new(color: Color) -> Self {
        Self(color.premultiplied())
    }
}

impl Ink for Plain {
    const IS_PLAIN: bool = true;

    #[inline(always)]
    fn is_opaque(&self) -> bool {
        self.0 >> 24 == 0xFF
    }

    #[inline(always)]
    fn varies_along_rows(&self) -> bool {
        false
    }

    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, _: S::f32s, _: S::f32s) -> S::u32s {
        S::u32s::splat(simd, self.0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Gradient {
    start: Plain,
    end: Plain,
    progress: Progress,
}

/// How far a pixel is from the start colour to the end colour.
#[derive(Clone, Copy)]
enum Progress {
    Linear { from: Point, slope: Point },
    Radial { centre: Point, inner: f32, slope: f32 },
}

impl Gradient {
    pub fn linear(from: Point, to: Point, start: Color, end: Color) -> Self {
        let slope = (to - from) * (to - from).length().max(SHORTEST_GRADIENT).powi(-2);
        Self::new(start, end, Progress::Linear { from, slope })
    }

    pub fn radial(centre: Point, inner: f32, outer: f32, start: Color, end: Color) -> Self {
        let slope = (outer - inner).max(SHORTEST_GRADIENT).recip();
        Self::new(start, end, Progress::Radial { centre, inner, slope })
    }

    fn new(start: Color, end: Color, progress: Progress) -> Self {
        Self { start: Plain::new(start), end: Plain::new(end), progress }
    }
}

impl Ink for Gradient {
    const IS_PLAIN: bool = false;

    #[inline(always)]
    fn is_opaque(&self) -> bool {
        self.start.is_opaque() && self.end.is_opaque()
    }

    #[inline(always)]
    fn varies_along_rows(&self) -> bool {
        match self.progress {
            Progress::Linear { slope, .. } => slope.x != 0.0,
            Progress::Radial { .. } => true,
        }
    }

    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s) -> S::u32s {
        let (start, end) = (self.start.at(simd, x, y), self.end.at(simd, x, y));
        let share = match self.progress {
            Progress::Linear { from, slope } => (x - from.x) * slope.x + (y - from.y) * slope.y,
            Progress::Radial { centre, inner, slope } => {
                (blend::length::<S>(x - centre.x, y - centre.y) - inner) * slope
            }
        };
        blend::mix::<S>(start, end, blend::weight::<S>(share))
    }
}
