//! Finished pictures, kept to be drawn many times.

use fearless_simd::{Simd, SimdBase};

use super::Color;
use super::blend::{self, MAX_LANES};
use super::surface::{Layer, Row, Source, Span, Surface};

/// A small picture that knows where each of its rows is transparent or opaque.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// Padded, since a vector may pass the end of a row.
    pixels: Vec<u32>,
    rows: Vec<Row>,
    width: u32,
}

impl Sprite {
    pub(super) fn new(pixels: &[u32], width: u32) -> Self {
        let rows = pixels.chunks(width.max(1) as usize).map(survey).collect();
        Self { pixels: [pixels, &[0; MAX_LANES]].concat(), rows, width }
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
    let (first, last) = (start as i32, end as i32);
    let mut row = Row::all_edge(Span { start: first, end: last });
    let (mut x, mut longest) = (first, Row::SHORTEST_MIDDLE - 1);
    for run in pixels[start..end].chunk_by(|a, b| a >> 24 == b >> 24) {
        let (level, length) = ((run[0] >> 24) as u8, run.len() as i32);
        if matches!(level, 0 | 255) && length > longest {
            (row, longest) = (Row { cuts: [first, x, x + length, last], level }, length);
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

impl Layer for Placed<'_> {
    #[inline(always)]
    fn walk<S: Simd>(self, simd: S, mut surface: Surface) {
        let (rows, columns) = (surface.rows(), surface.columns());
        for y in rows.start..rows.end {
            let mut row = self.sprite.rows[(y - self.top) as usize];
            for cut in &mut row.cuts {
                *cut = columns.nearest(*cut + self.left);
            }
            surface.lay(simd, &self, y, row, Span::single(y));
        }
    }
}

impl Source for Placed<'_> {
    #[inline(always)]
    fn edge<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::u32s {
        let at = (y - self.top) as usize * self.sprite.width as usize + (x - self.left) as usize;
        let pixels = blend::load(simd, &self.sprite.pixels, at);
        match self.tint {
            Tint::None => pixels,
            Tint::Faded(opacity) => blend::scale::<S>(pixels, S::u32s::splat(simd, opacity.into())),
            Tint::Stencil(color) => blend::scale::<S>(S::u32s::splat(simd, color), pixels >> 24),
        }
    }

    #[inline(always)]
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::u32s {
        self.edge(simd, x, y)
    }

    #[inline(always)]
    fn middle_is_opaque(&self) -> bool {
        self.tint == Tint::None
    }

    #[inline(always)]
    fn middle_varies(&self) -> bool {
        true
    }
}
