//! Walks the rows of a clip in vectors that are aligned with the cache lines of the canvas.

use fearless_simd::{Bytes, Level, Simd, SimdBase, dispatch};

use super::{Rectangle, blend};

/// The columns from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub start: i32,
    pub end: i32,
}

impl Span {
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self { start: self.start.max(other.start), end: self.end.min(other.end) }
    }

    /// The lanes that it holds, of the vector that starts at column `x`.
    #[inline(always)]
    pub fn lanes<S: Simd>(self, simd: S, x: i32) -> S::mask32s {
        let offsets: S::u32s = (blend::columns(simd, x) - self.start).bitcast();
        offsets.simd_lt((self.end - self.start).max(0) as u32)
    }
}

/// Where something lies in one row of pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// Nothing is drawn outside it.
    pub extent: Span,
    /// A part that needs no work for each pixel, since all of it has the coverage `level`.
    pub middle: Span,
    pub level: u8,
}

/// Something that can be laid over a surface.
pub trait Layer {
    /// Called before a row's pixels are asked for.
    fn row(&mut self, y: i32) -> Row;

    /// The vector of pixels that starts at (`x`, `y`). Lanes beyond the row's extent are ignored.
    fn pixels<S: Simd>(&self, simd: S, x: i32, y: i32, row: &Row) -> S::u32s;

    /// Draws whole vectors of the row's middle, from (`x`, `y`) on.
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32, level: u8, target: &mut [u32]);
}

/// The part of a canvas that one drawing may change.
pub struct Surface<'a> {
    /// Rows without gaps, then padding up to a whole vector.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    /// Inside the canvas, and not empty.
    pub clip: Rectangle,
    pub level: Level,
}

impl Surface<'_> {
    pub fn columns(&self) -> Span {
        Span { start: self.clip.min_x(), end: self.clip.max_x() + 1 }
    }

    pub fn draw(self, layer: impl Layer) {
        dispatch!(self.level, simd => self.draw_with(simd, layer));
    }

    #[inline(always)]
    fn draw_with<S: Simd>(self, simd: S, mut layer: impl Layer) {
        let lanes = S::u32s::LEN;
        let columns = self.columns();
        for y in self.clip.min_y()..self.clip.max_y() + 1 {
            let row = layer.row(y);
            let extent = row.extent.within(columns);
            if extent.is_empty() {
                continue;
            }
            let middle = row.middle.within(extent);
            let row_start = y as usize * self.stride;
            let mut at = (row_start + extent.start as usize) / lanes * lanes;
            let mut x = at.wrapping_sub(row_start) as i32;
            while x < extent.end {
                let mut count = lanes;
                if x >= middle.start && x + lanes as i32 <= middle.end {
                    count = (middle.end - x) as usize / lanes * lanes;
                    if row.level != 0 {
                        layer.middle(simd, x, y, row.level, &mut self.pixels[at..at + count]);
                    }
                } else {
                    let source = layer.pixels(simd, x, y, &Row { extent, middle, ..row });
                    let source = blend::keep(simd, extent.lanes(simd, x), source);
                    blend::over(simd, source, &mut self.pixels[at..at + lanes]);
                }
                at += count;
                x += count as i32;
            }
        }
    }
}
