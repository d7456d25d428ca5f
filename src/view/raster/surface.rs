//! Lays rows of pixels over the canvas, a vector at a time.

use fearless_simd::{Level, Simd, SimdBase, dispatch};

use super::Rectangle;
use super::blend::{self, MAX_LANES};

/// The columns, or the rows, from `start` up to but without `end`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: i32,
    pub end: i32,
}

impl Span {
    #[inline(always)]
    pub fn single(start: i32) -> Self {
        Self { start, end: start + 1 }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    #[inline(always)]
    pub fn nearest(self, position: i32) -> i32 {
        position.max(self.start).min(self.end)
    }
}

/// Where something lies in one row of pixels: an edge, a middle and another edge.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// The columns at which the three parts start, and that at which the last ends, in order.
    pub cuts: [i32; 4],
    /// The coverage of the whole middle, which therefore needs no work for each pixel.
    pub level: u8,
}

impl Row {
    /// A shorter middle saves nothing. Callers drop it before they clip, or the clip would decide
    /// how a pixel is measured.
    pub const SHORTEST_MIDDLE: i32 = MAX_LANES as i32;

    #[inline(always)]
    pub fn all_edge(Span { start, end }: Span) -> Self {
        Self { cuts: [start, end, end, end], level: 0 }
    }
}

/// What lies in the middles of rows.
pub trait Source {
    /// The vector of pixels that starts at (`x`, `y`), at full coverage.
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::u32s;

    fn middle_is_opaque(&self) -> bool;

    fn middle_varies(&self) -> bool;
}

/// Something that walks the rows of a surface, and lays itself over them.
pub trait Layer {
    fn walk<S: Simd>(self, simd: S, surface: Surface);
}

/// The part of a canvas that one drawing may change.
pub struct Surface<'a> {
    /// Rows without gaps, starting on a cache line, then a vector of padding.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    /// Inside the canvas, and not empty.
    pub clip: Rectangle,
    pub level: Level,
}

impl Surface<'_> {
    #[inline(always)]
    pub fn columns(&self) -> Span {
        Span { start: self.clip.min_x(), end: self.clip.max_x() + 1 }
    }

    #[inline(always)]
    pub fn rows(&self) -> Span {
        Span { start: self.clip.min_y(), end: self.clip.max_y() + 1 }
    }

    pub fn draw(self, layer: impl Layer) {
        dispatch!(self.level, simd => layer.walk(simd, self));
    }

    /// Lays the middle of the source's row `y` over each of `rows`. All must be inside the clip.
    #[inline(always)]
    pub fn lay_middle<S: Simd>(
        &mut self,
        simd: S,
        source: &impl Source,
        y: i32,
        row: Row,
        rows: Span,
    ) {
        let middle = Span { start: row.cuts[1], end: row.cuts[2] };
        if middle.is_empty() || row.level == 0 {
            return;
        }
        let (varies, first) = (source.middle_varies(), source.middle(simd, middle.start, y));
        self.cover(
            simd,
            rows,
            middle,
            (row.level, source.middle_is_opaque()),
            #[inline(always)]
            |x| if varies { source.middle(simd, x, y) } else { first },
        );
    }

    /// Lays the same pixels over each of `rows`. `pixels` gives the vector that starts at a column.
    #[inline(always)]
    pub fn blend<S: Simd>(
        &mut self,
        simd: S,
        rows: Span,
        columns: Span,
        pixels: impl Fn(i32) -> S::u32s,
    ) {
        let mut x = columns.start;
        while x < columns.end {
            let source = blend::first_lanes(simd, pixels(x), columns.end - x);
            for y in rows.start..rows.end {
                let at = y as usize * self.stride + x as usize;
                let target = &mut self.pixels[at..at + S::u32s::LEN];
                blend::over::<S>(source, S::u32s::from_slice(simd, target)).store_slice(target);
            }
            x += S::u32s::LEN as i32;
        }
    }

    /// Draws a middle, without reading the canvas if nothing will show through.
    #[inline(always)]
    fn cover<S: Simd>(
        &mut self,
        simd: S,
        rows: Span,
        columns: Span,
        (level, is_opaque): (u8, bool),
        pixels: impl Fn(i32) -> S::u32s,
    ) {
        let (lanes, length) = (S::u32s::LEN, (columns.end - columns.start) as usize);
        for y in rows.start..rows.end {
            if level != u8::MAX || !is_opaque || length < lanes {
                let weight = S::u32s::splat(simd, level.into());
                self.blend(
                    simd,
                    Span::single(y),
                    columns,
                    #[inline(always)]
                    |x| blend::scale::<S>(pixels(x), weight),
                );
                continue;
            }
            let start = y as usize * self.stride + columns.start as usize;
            let target = &mut self.pixels[start..start + length];
            // The first and the last vector overlap the others, which keep to cache lines.
            let (mut at, last) = (lanes - start % lanes, length - lanes);
            pixels(columns.start).store_slice(&mut target[..lanes]);
            while at < last {
                pixels(columns.start + at as i32).store_slice(&mut target[at..at + lanes]);
                at += lanes;
            }
            pixels(columns.start + last as i32).store_slice(&mut target[last..]);
        }
    }
}
