//! Walks a field's rows: finds their edges, a vector of rows at a time, and measures only those.

use fearless_simd::{Select, Simd, SimdBase, SimdFloat};

use super::field::{Field, fine_coverage};
use super::{Figure, Painted};
use crate::view::raster::batch::Batch;
use crate::view::raster::blend;
use crate::view::raster::paint::Ink;
use crate::view::raster::surface::{Layer, Row, Span, Surface};

/// A field measured once for each pixel, or `finely`, on a grid within it.
pub struct Sampled<F> {
    pub field: F,
    pub finely: bool,
}

impl<F: Field> Sampled<F> {
    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, x: S::f32s, y: S::f32s) -> S::f32s {
        if self.finely {
            return fine_coverage(simd, &self.field, x, y);
        }
        self.field.pixel_coverage(simd, x, y)
    }

    /// As many of `rows` as a vector holds, kept to `columns`.
    #[inline(always)]
    fn batch<S: Simd>(&self, simd: S, rows: Span, columns: Span) -> Batch {
        let chords = self.field.chords(simd, blend::centres(simd, rows.start));
        let start = first_beyond::<S>(chords.extent.0);
        let end = first_beyond::<S>(chords.extent.1).max(start);
        let from = first_beyond::<S>(chords.middle.0).max(start);
        let to = first_beyond::<S>(chords.middle.1).min(end);
        let has_middle = (to - from).simd_ge(Row::SHORTEST_MIDDLE);
        let cuts = [start, has_middle.select(from, end), has_middle.select(to, end), end];
        Batch::new(simd, rows, columns, cuts, blend::weight::<S>(chords.level))
    }
}

impl<F: Field> Figure for Sampled<F> {
    #[inline(always)]
    fn coverage<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::f32s {
        let (x, y) = blend::along_row(simd, x, y);
        self.at(simd, x, y)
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
        let (figure, rows, columns) = (&self.figure, surface.rows(), surface.columns());
        let mut alike = Span { start: rows.end, end: rows.end };
        if let Some((top, bottom)) = figure.field.upright_part().filter(|_| I::IS_PLAIN) {
            // One row stands for all, and it is the same one under any clip.
            let [first, end] = [top + 1.0, bottom].map(|y| y.clamp(0.0, FAR) as i32);
            let visible = Span { start: rows.nearest(first), end: rows.nearest(end) };
            if !visible.is_empty() {
                alike = visible;
                let row = figure.batch(simd, Span::single(first), columns).row(first);
                self.lay(simd, &mut surface, first, row, alike);
            }
        }
        for (mut start, end) in [(rows.start, alike.start), (alike.end, rows.end)] {
            while start < end {
                let batch = figure.batch(simd, Span { start, end }, columns);
                batch.lay(
                    simd,
                    &mut surface,
                    &self,
                    #[inline(always)]
                    |quads| {
                        let weight = blend::weight::<S>(figure.at(simd, quads.x, quads.y));
                        blend::scale::<S>(self.ink.at(simd, quads.x, quads.y), weight)
                    },
                );
                start = batch.rows.end;
            }
        }
    }
}
