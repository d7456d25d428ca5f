//! Draws the edges of several rows at once. Most edges are a few pixels long, so a vector that
//! holds four pixels from each of a few rows wastes far fewer lanes than one along a single row.

use fearless_simd::{Select, Simd, SimdBase, SimdInt};

use super::blend::{self, MAX_LANES};
use super::surface::{Row, Source, Span, Surface};

/// The pixels of one row in a vector. No CPU's vectors are shorter.
const QUAD: usize = 4;

/// Up to a vector of [`Row`]s that follow each other, kept to the clip.
pub struct Batch {
    pub rows: Span,
    cuts: [[i32; MAX_LANES]; 4],
    levels: [u32; MAX_LANES],
}

/// The pixels of one vector: four from each of a few rows.
#[derive(Clone, Copy)]
pub struct Quads<'a, S: Simd> {
    /// The centres of the pixels.
    pub x: S::f32s,
    pub y: S::f32s,
    top: i32,
    /// Where each row's edge starts, and how far into the edges the quads are.
    starts: &'a [i32],
    depth: i32,
}

impl<S: Simd> Quads<'_, S> {
    /// Where a row's quad is in a picture whose top left pixel lies at (`left`, `top`). One that
    /// is past its edge may be moved to the picture's padding.
    #[inline(always)]
    fn place(&self, row: usize, picture: &[u32], width: usize, (left, top): (i32, i32)) -> usize {
        let (x, y) = (self.starts[row] + self.depth - left, self.top + row as i32 - top);
        (y as usize * width + x as usize).min(picture.len() - QUAD)
    }

    /// Reads these pixels from a padded picture whose top left pixel lies at `corner`.
    #[inline(always)]
    pub fn load(&self, simd: S, picture: &[u32], width: usize, corner: (i32, i32)) -> S::u32s {
        let mut quads = [[0; QUAD]; MAX_LANES / QUAD];
        for (row, quad) in quads[..S::u32s::LEN / QUAD].iter_mut().enumerate() {
            quad.copy_from_slice(&picture[self.place(row, picture, width, corner)..][..QUAD]);
        }
        blend::load(simd, quads.as_flattened(), 0)
    }

    /// A quad that is past its edge puts back what it read. It can only run into later rows, and
    /// those are stored after it.
    #[inline(always)]
    fn store(&self, pixels: S::u32s, canvas: &mut [u32], width: usize) {
        for (row, quad) in pixels.as_slice().as_chunks::<QUAD>().0.iter().enumerate() {
            let at = self.place(row, canvas, width, (0, 0));
            canvas[at..][..QUAD].copy_from_slice(quad);
        }
    }
}

impl Batch {
    /// Takes as many of `rows` as a vector holds.
    #[inline(always)]
    pub fn new<S: Simd>(
        simd: S,
        rows: Span,
        columns: Span,
        cuts: [S::i32s; 4],
        levels: S::u32s,
    ) -> Self {
        let is_wanted = blend::lanes(simd).simd_lt(rows.end - rows.start);
        let rows = Span { end: rows.nearest(rows.start + S::i32s::LEN as i32), ..rows };
        let mut batch = Self { rows, cuts: [[0; MAX_LANES]; 4], levels: [0; MAX_LANES] };
        for (cut, target) in cuts.into_iter().zip(&mut batch.cuts) {
            let cut = is_wanted.select(cut, S::i32s::splat(simd, 0));
            cut.max(columns.start).min(columns.end).store_slice(&mut target[..S::i32s::LEN]);
        }
        levels.store_slice(&mut batch.levels[..S::u32s::LEN]);
        batch
    }

    #[inline(always)]
    pub fn row(&self, y: i32) -> Row {
        let ([a, b, c, d], index) = (&self.cuts, (y - self.rows.start) as usize);
        Row { cuts: [a[index], b[index], c[index], d[index]], level: self.levels[index] as u8 }
    }

    /// Lays `edges` over the edges, and the source over the middles.
    #[inline(always)]
    pub fn lay<S: Simd>(
        &self,
        simd: S,
        surface: &mut Surface,
        source: &impl Source,
        edges: impl Fn(Quads<S>) -> S::u32s,
    ) {
        let (lanes, height) = (S::u32s::LEN, S::u32s::LEN / QUAD);
        let across = S::i32s::from_fn(simd, |lane| (lane % QUAD) as i32);
        let down = S::f32s::from_fn(simd, |lane| (lane / QUAD) as f32 + 0.5);
        let (canvas, width) = (&mut *surface.pixels, surface.stride);
        for [starts, ends] in self.cuts.as_chunks().0 {
            for first in (0..lanes).step_by(height) {
                let top = self.rows.start + first as i32;
                if top >= self.rows.end {
                    break;
                }
                let (starts, ends) = (&starts[first..][..height], &ends[first..][..height]);
                let longest = (0..height).fold(0, |most, row| most.max(ends[row] - starts[row]));
                let start = S::i32s::from_fn(simd, |lane| starts[lane / QUAD]) + across;
                let end = S::i32s::from_fn(simd, |lane| ends[lane / QUAD]);
                let mut depth = 0;
                while depth < longest {
                    let (x, y) = ((start + depth).to_float::<S::f32s>() + 0.5, down + top as f32);
                    let quads = Quads { x, y, top, starts, depth };
                    let above =
                        (start + depth).simd_lt(end).select(edges(quads), S::u32s::splat(simd, 0));
                    let below = quads.load(simd, canvas, width, (0, 0));
                    quads.store(blend::over::<S>(above, below), canvas, width);
                    depth += QUAD as i32;
                }
            }
        }
        for y in self.rows.start..self.rows.end {
            surface.lay_middle(simd, source, y, self.row(y), Span::single(y));
        }
    }
}
