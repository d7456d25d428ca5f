//! Finished pictures, kept to be drawn many times.

use fearless_simd::{Simd, SimdBase};

use super::Color;
use super::batch::Batch;
use super::blend::{self, MAX_LANES};
use super::surface::{Layer, Row, Source, Span, Surface};

/// A small picture that knows where each of its rows is transparent or opaque.
#[derive(Clone, Debug)]
pub struct Sprite {
    /// All of these are padded, since a vector may pass their end.
    pixels: Vec<u32>,
    /// The parts of each [`Row`], apart, to be read a vector of rows at a time.
    cuts: [Vec<i32>; 4],
    levels: Vec<u32>,
    width: u32,
    height: u32,
}

impl Sprite {
    pub(super) fn new(pixels: &[u32], width: u32) -> Self {
        let mut rows: Vec<_> = pixels.chunks(width.max(1) as usize).map(survey).collect();
        let height = rows.len() as u32;
        rows.extend([Row::default(); MAX_LANES]);
        Self {
            pixels: [pixels, &[0; MAX_LANES]].concat(),
            cuts: std::array::from_fn(|cut| rows.iter().map(|row| row.cuts[cut]).collect()),
            levels: rows.iter().map(|row| row.level.into()).collect(),
            width,
            height,
        }
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        let cuts: usize = self.cuts.iter().map(|cut| size_of_val(&**cut)).sum();
        size_of::<Self>() + size_of_val(&*self.pixels) + size_of_val(&*self.levels) + cuts
    }

    pub(super) fn size(&self) -> (u32, u32) {
        (self.width, self.height)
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

impl Placed<'_> {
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
    fn walk<S: Simd>(self, simd: S, mut surface: Surface) {
        let Self { sprite, left, top, .. } = self;
        let mut rows = surface.rows();
        while !rows.is_empty() {
            let first = (rows.start - top) as usize;
            let mut cuts = [S::i32s::splat(simd, left); 4];
            for (cut, own) in cuts.iter_mut().zip(&sprite.cuts) {
                *cut += S::i32s::from_slice(simd, &own[first..first + S::i32s::LEN]);
            }
            let levels = blend::load(simd, &sprite.levels, first);
            let batch = Batch::new(simd, rows, surface.columns(), cuts, levels);
            batch.lay(
                simd,
                &mut surface,
                &self,
                #[inline(always)]
                |quads| {
                    self.tinted(
                        simd,
                        quads.load(simd, &sprite.pixels, sprite.width as usize, (left, top)),
                    )
                },
            );
            rows.start = batch.rows.end;
        }
    }
}

impl Source for Placed<'_> {
    #[inline(always)]
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::u32s {
        let at = (y - self.top) as usize * self.sprite.width as usize + (x - self.left) as usize;
        self.tinted(simd, blend::load(simd, &self.sprite.pixels, at))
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
