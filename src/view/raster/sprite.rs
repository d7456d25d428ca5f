//! Finished pictures, kept to be drawn many times.

use fearless_simd::{Simd, SimdBase};

use super::Color;
use super::blend::{self, MAX_LANES};
use super::surface::{Layer, Row, Span};

/// A small picture that knows where each of its rows is transparent or opaque.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// Padded at both ends, since a vector may start before a row or end after it.
    pixels: Vec<u32>,
    rows: Vec<Row>,
    width: u32,
}

impl Sprite {
    pub(super) fn new(pixels: &[u32], width: u32) -> Self {
        let rows = pixels.chunks(width.max(1) as usize).map(survey).collect();
        Self { pixels: [&[0; MAX_LANES], pixels, &[0; MAX_LANES]].concat(), rows, width }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.pixels) + size_of_val(&*self.rows)
    }

    pub(super) fn size(&self) -> (u32, u32) {
        (self.width, self.rows.len() as u32)
    }
}

/// Finds what is visible of a row, and the longest opaque or transparent run in that.
fn survey(pixels: &[u32]) -> Row {
    let start = pixels.iter().position(|&pixel| pixel != 0).unwrap_or(0);
    let end = pixels.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1);
    let mut row = Row { extent: Span { start: start as i32, end: end as i32 }, ..Row::default() };
    let mut x = row.extent.start;
    for run in pixels[start..end].chunk_by(|a, b| a >> 24 == b >> 24) {
        let (level, length) = ((run[0] >> 24) as u8, run.len() as i32);
        if matches!(level, 0 | 255) && length > row.middle.end - row.middle.start {
            row = Row { middle: Span { start: x, end: x + length }, level, ..row };
        }
        x += length;
    }
    row
}

/// How a sprite's pixels change on their way to the canvas.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tint {
    None,
    Faded(u8),
    /// Only the sprite's alpha is used, as the coverage of this premultiplied colour.
    Stencil(u32),
}

impl Tint {
    pub fn opacity(opacity: u8) -> Self {
        if opacity == u8::MAX { Self::None } else { Self::Faded(opacity) }
    }

    pub fn stencil(color: Color) -> Self {
        Self::Stencil(color.premultiplied())
    }
}

/// A sprite with its top left pixel at (`left`, `top`).
pub(super) struct Placed<'a> {
    pub sprite: &'a Sprite,
    pub left: i32,
    pub top: i32,
    pub tint: Tint,
}

impl Placed<'_> {
    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        let row_start = (y - self.top) as usize * self.sprite.width as usize;
        row_start + (x - self.left + MAX_LANES as i32) as usize
    }

    #[inline(always)]
    fn tinted<S: Simd>(&self, simd: S, pixels: S::u32s) -> S::u32s {
        match self.tint {
            Tint::None => pixels,
            Tint::Faded(opacity) => blend::scale::<S>(pixels, S::u32s::splat(simd, opacity.into())),
            Tint::Stencil(color) => blend::scale::<S>(S::u32s::splat(simd, color), pixels >> 24),
        }
    }
}

impl Layer for Placed<'_> {
    #[inline(always)]
    fn row(&mut self, y: i32) -> Row {
        let row = self.sprite.rows[(y - self.top) as usize];
        let moved = |span: Span| Span { start: span.start + self.left, end: span.end + self.left };
        Row { extent: moved(row.extent), middle: moved(row.middle), ..row }
    }

    #[inline(always)]
    fn pixels<S: Simd>(&self, simd: S, x: i32, y: i32, _: &Row) -> S::u32s {
        self.tinted(simd, blend::load(simd, &self.sprite.pixels, self.index(x, y)))
    }

    #[inline(always)]
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32, _: u8, target: &mut [u32]) {
        let sources = self.sprite.pixels[self.index(x, y)..].chunks_exact(S::u32s::LEN);
        for (source, target) in sources.zip(target.chunks_exact_mut(S::u32s::LEN)) {
            let source = S::u32s::from_slice(simd, source);
            if self.tint == Tint::None {
                source.store_slice(target);
            } else {
                blend::over(simd, self.tinted(simd, source), target);
            }
        }
    }
}
