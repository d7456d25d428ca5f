//! How much of each pixel a shape covers.

mod line;
mod polygon;
mod round;
mod rounded;

use fearless_simd::{Select, Simd, SimdBase};

use super::paint::Ink;
use super::surface::{Layer, Row, Span, Surface};
use super::{Point, Shape, blend};
use line::{Capsule, Hairline};
use polygon::Polygon;
use round::{Arc, Disc};
use rounded::Rounded;

/// Below this radius, a curve bends too much within a pixel to be judged from the pixel's centre.
const TIGHT_RADIUS: f32 = 1.5;

/// Fills a shape whose bounds are not empty.
pub fn fill(surface: Surface, shape: &Shape, ink: Ink) {
    match *shape {
        Shape::Line { from, to, width } if width < Hairline::WIDEST => {
            paint(surface, Hairline::new(from, to, width), ink);
        }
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
pub fn fill_contours(surface: Surface, contours: &[Vec<Point>], ink: Ink) {
    let polygon = Polygon::new(contours, surface.columns());
    paint(surface, polygon, ink);
}

fn paint(surface: Surface, figure: impl Figure, ink: Ink) {
    surface.draw(Painted { figure, ink });
}

fn sample(surface: Surface, field: impl Field, finely: bool, ink: Ink) {
    paint(surface, Sampled { field, finely }, ink);
}

trait Figure {
    fn row(&mut self, y: i32) -> Row;

    /// From 0 to 1, for the vector of pixels that starts at (`x`, `y`).
    fn coverage<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::f32s;
}

struct Painted<F> {
    figure: F,
    ink: Ink,
}

impl<F: Figure> Layer for Painted<F> {
    #[inline(always)]
    fn row(&mut self, y: i32) -> Row {
        self.figure.row(y)
    }

    #[inline(always)]
    fn pixels<S: Simd>(&self, simd: S, x: i32, y: i32, row: &Row) -> S::u32s {
        let edge = blend::weight::<S>(self.figure.coverage(simd, x, y));
        // The clip decides which pixels of the middle come here, so they must get the same value.
        let weight = row.middle.lanes(simd, x).select(S::u32s::splat(simd, row.level.into()), edge);
        blend::scale::<S>(self.ink.at(simd, x, y), weight)
    }

    #[inline(always)]
    fn middle<S: Simd>(&self, simd: S, x: i32, y: i32, level: u8, target: &mut [u32]) {
        let weight = S::u32s::splat(simd, level.into());
        let hides = level == u8::MAX && self.ink.is_opaque();
        let vectors = target.chunks_exact_mut(S::u32s::LEN);
        if self.ink.varies_along_rows() {
            for (index, vector) in vectors.enumerate() {
                let source = self.ink.at(simd, x + (index * S::u32s::LEN) as i32, y);
                if hides {
                    source.store_slice(vector);
                } else {
                    blend::over(simd, blend::scale::<S>(source, weight), vector);
                }
            }
        } else if hides {
            let source = self.ink.at(simd, x, y);
            for vector in vectors {
                source.store_slice(vector);
            }
        } else {
            let source = blend::scale::<S>(self.ink.at(simd, x, y), weight);
            for vector in vectors {
                blend::over(simd, source, vector);
            }
        }
    }
}

/// A shape that knows how far any point is from its edge.
trait Field {
    /// The row of pixels whose centres are at `y`.
    fn row(&self, y: f32) -> Row;

    /// The coverage of squares centred on the points, `density` of which fit along a pixel.
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s;
}

/// A field measured once for each pixel, or `finely`, on a grid within it.
struct Sampled<F> {
    field: F,
    finely: bool,
}

impl<F: Field> Figure for Sampled<F> {
    #[inline(always)]
    fn row(&mut self, y: i32) -> Row {
        self.field.row(y as f32 + 0.5)
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, simd: S, x: i32, y: i32) -> S::f32s {
        let (x, y) = (blend::centres(simd, x), S::f32s::splat(simd, y as f32 + 0.5));
        if self.finely {
            return fine_coverage(simd, &self.field, x, y);
        }
        self.field.coverage::<S>(x, y, 1.0)
    }
}

/// The coverage of the pixels centred on the points, from a grid within each.
#[inline(always)]
fn fine_coverage<S: Simd>(simd: S, field: &impl Field, x: S::f32s, y: S::f32s) -> S::f32s {
    const GRID: u8 = 3;
    let offset = |step: u8| (f32::from(step) + 0.5) / f32::from(GRID) - 0.5;
    let mut sum = S::f32s::splat(simd, 0.0);
    for cell in 0..GRID * GRID {
        let (x, y) = (x + offset(cell % GRID), y + offset(cell / GRID));
        sum += field.coverage::<S>(x, y, GRID.into());
    }
    sum * f32::from(GRID * GRID).recip()
}

/// A body less a hole that lies inside it.
#[derive(Clone, Copy)]
struct Hollow<F> {
    body: F,
    hole: F,
}

impl<F: Field> Field for Hollow<F> {
    #[inline(always)]
    fn row(&self, y: f32) -> Row {
        let (body, hole) = (self.body.row(y), self.hole.row(y));
        if hole.extent.is_empty() {
            return body;
        }
        let level = body.level.saturating_sub(hole.level);
        Row { extent: body.extent, middle: hole.middle.within(body.middle), level }
    }

    #[inline(always)]
    fn coverage<S: Simd>(&self, x: S::f32s, y: S::f32s, density: f32) -> S::f32s {
        self.body.coverage::<S>(x, y, density) - self.hole.coverage::<S>(x, y, density)
    }
}

/// The coverage of a square whose centre is `outside` beyond a straight edge.
#[inline(always)]
fn ramp<S: Simd>(outside: S::f32s, density: f32) -> S::f32s {
    blend::saturate::<S>(outside * -density + 0.5)
}

/// The coverage of a square by the band from `low` to `high`, both measured from its centre.
#[inline(always)]
fn band<S: Simd>(low: S::f32s, high: S::f32s, density: f32) -> S::f32s {
    ((high * density).min(0.5) - (low * density).max(-0.5)).max(0.0)
}

/// The pixels whose centres lie between two positions.
#[inline(always)]
fn between(left: f32, right: f32) -> Span {
    // Truncation is rounding down, since nothing left of column 0 matters.
    let column = |x: f32| (x + 0.5).clamp(0.0, 1e6) as i32;
    Span { start: column(left), end: column(right) }
}

/// Half of the chord that runs `offset` from the centre of a circle, or 0 if that misses it.
#[inline(always)]
fn half_chord(radius: f32, offset: f32) -> f32 {
    ((radius - offset).max(0.0) * (radius + offset)).sqrt()
}
