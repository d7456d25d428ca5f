//! How much of each pixel a shape covers.

mod field;
mod line;
mod polygon;
mod round;
mod rounded;
mod trace;

use fearless_simd::Simd;

use super::paint::Ink;
use super::surface::{Row, Source, Span, Surface};
use super::{Point, Shape, blend};
use field::{Field, Hollow};
use line::Capsule;
use polygon::Polygon;
use round::{Arc, Disc};
use rounded::Rounded;
use trace::Sampled;

/// Below this radius, a curve bends too much within a pixel to be judged from the pixel's centre.
const TIGHT_RADIUS: f32 = 1.5;

/// Fills a shape whose bounds are not empty.
pub fn fill(surface: Surface, shape: &Shape, ink: impl Ink) {
    match *shape {
        Shape::Line { from, to, width } => {
            sample(surface, Capsule::new(from, to, width), false, ink);
        }
        Shape::Circle { centre, radius } => {
            sample(surface, Disc { centre, radius }, radius < TIGHT_RADIUS, ink);
        }
        Shape::Ring { centre, radius, width } => {
            let ring = round::ring(centre, radius, width);
            sample(surface, ring, ring.hole.radius < 2.0 * TIGHT_RADIUS, ink);
        }
        Shape::Arc { centre, radius, width, start, sweep } => {
            sample(surface, Arc::new(centre, radius, width, start, sweep), true, ink);
        }
        Shape::Rounded { area, radius } => {
            let rounded = Rounded::new(area, radius);
            sample(surface, rounded, rounded.is_tighter_than(TIGHT_RADIUS), ink);
        }
        Shape::Frame { area, radius, width } => {
            let body = Rounded::new(area, radius);
            let hole = Rounded::new(area.inset(width), body.radius - width);
            let tight = [body, hole].iter().any(|edge| edge.is_tighter_than(2.0 * TIGHT_RADIUS));
            sample(surface, Hollow { body, hole }, tight, ink);
        }
        Shape::Polygon(ref points) => fill_contours(surface, std::slice::from_ref(points), ink),
    }
}

/// Fills polygons as one. Those that run against the outermost are its holes.
pub fn fill_contours(surface: Surface, contours: &[Vec<Point>], ink: impl Ink) {
    let figure = Polygon::new(contours, surface.columns());
    surface.draw(Painted { figure, ink });
}

fn sample(surface: Surface, field: impl Field, finely: bool, ink: impl Ink) {
    surface.draw(Painted { figure: Sampled { field, finely }, ink });
}

trait Figure {
    /// From 0 to 1, for the vector of pixels that starts at (`x`, `y`).
    fn coverage<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::f32s;
}

struct Painted<F, I> {
    figure: F,
    ink: I,
}

impl<F: Figure, I: Ink> Painted<F, I> {
    /// Lays the figure's row `y` over each of `rows`.
    #[inline(always)]
    fn lay<S: Simd>(&self, simd: S, surface: &mut Surface, y: i32, row: Row, rows: Span) {
        for &[start, end] in row.cuts.as_chunks().0 {
            surface.blend(
                simd,
                rows,
                Span { start, end },
                #[inline(always)]
                |x| {
                    let weight = blend::weight::<S>(self.figure.coverage(simd, x, y));
                    blend::scale::<S>(self.middle(simd, x, y), weight)
                },
            );
        }
        surface.lay_middle(simd, self, y, row, rows);
    }
}

impl<F, I: Ink> Source for Painted<F, I> {
    #[inline(always)]
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::u32s {
        let (x, y) = blend::along_row(simd, x, y);
        self.ink.at(simd, x, y)
    }

    #[inline(always)]
    fn middle_is_opaque(&self) -> bool {
        self.ink.is_opaque()
    }

    #[inline(always)]
    fn middle_varies(&self) -> bool {
        self.ink.varies_along_rows()
    }
}
