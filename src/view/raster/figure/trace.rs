//! Walks a field's rows: finds their edges, a vector of rows at a time, and measures only those.

use fearless_simd::{Select, Simd, SimdBase, SimdFloat};

use super::field::{Field, fine_coverage};
use super::{Figure, Painted};
use crate::view::raster::blend::{self, MAX_LANES};
use crate::view::raster::paint::Ink;
use crate::view::raster::surface::{Layer, Row, Span, Surface};

/// A field measured once for each pixel, or `finely`, on a grid within it.
pub struct Sampled<F> {
    pub field: F,
    pub finely: bool,
}

impl<F: Field> Figure for Sampled<F> {
    #[inline(always)]
    fn coverage<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::f32s {
        let (x, y) = (blend::centres(simd, x), S::f32s::splat(simd, y as f32 + 0.5));
        if self.finely {
            return fine_coverage(simd, &self.field, x, y);
        }
        self.field.pixel_coverage(simd, x, y)
    }
}

/// Rows that follow each other, part by part.
struct Batch {
    cuts: [[i32; MAX_LANES]; 4],
    levels: [u32; MAX_LANES],
}

impl Batch {
    /// A vector of rows from `top` on, kept to `columns`.
    #[inline(always)]
    fn new<S: Simd>(simd: S, field: &impl Field, top: i32, columns: Span) -> Self {
        let chords = field.chords(simd, blend::centres(simd, top));
        let start = first_beyond::<S>(chords.extent.0);
        let end = first_beyond::<S>(chords.extent.1).max(start);
        let from = first_beyond::<S>(chords.middle.0).max(start);
        let to = first_beyond::<S>(chords.middle.1).min(end);
        let has_middle = (to - from).simd_ge(Row::SHORTEST_MIDDLE);
        let cuts = [start, has_middle.select(from, end), has_middle.select(to, end), end];
        let mut batch = Self { cuts: [[0; MAX_LANES]; 4], levels: [0; MAX_LANES] };
        for (cut, target) in cuts.into_iter().zip(&mut batch.cuts) {
            cut.max(columns.start).min(columns.end).store_slice(&mut target[..S::i32s::LEN]);
        }
        blend::weight::<S>(chords.level).store_slice(&mut batch.levels[..S::u32s::LEN]);
        batch
    }

    #[inline(always)]
    fn row(&self, index: usize) -> Row {
        let [a, b, c, d] = &self.cuts;
        Row { cuts: [a[index], b[index], c[index], d[index]], level: self.levels[index] as u8 }
    }
}

/// Beyond any canvas, and far from overflow.
const FAR: f32 = 1e6;

/// The first pixel whose centre lies beyond each position.
#[inline(always)]
fn first_beyond<S: Simd>(position: S::f32s) -> S::i32s {
    // Truncation is rounding down, since nothing before pixel 0 matters.
    (position + 0.5).max(0.0).min(FAR).to_int()
}

impl<F: Field, I: Ink> Layer for Painted<Sampled<F>, I> {
    #[inline(always)]
    fn walk<S: Simd>(self, simd: S, mut surface: Surface) {
        let (field, rows, columns) = (&self.figure.field, surface.rows(), surface.columns());
        let mut alike = Span { start: rows.end, end: rows.end };
        if let Some((top, bottom)) = field.upright_part().filter(|_| I::IS_PLAIN) {
            // One row stands for all, and it is the same one under any clip.
            let [first, end] = [top + 1.0, bottom].map(|y| y.clamp(0.0, FAR) as i32);
            let visible = Span { start: rows.nearest(first), end: rows.nearest(end) };
            if !visible.is_empty() {
                alike = visible;
                let row = Batch::new(simd, field, first, columns).row(0);
                surface.lay(simd, &self, first, row, alike);
            }
        }
        for (mut top, end) in [(rows.start, alike.start), (alike.end, rows.end)] {
            while top < end {
                let batch = Batch::new(simd, field, top, columns);
                for index in 0..((end - top) as usize).min(S::i32s::LEN) {
                    let y = top + index as i32;
                    surface.lay(simd, &self, y, batch.row(index), Span::single(y));
                }
                top += S::i32s::LEN as i32;
            }
        }
    }
}
