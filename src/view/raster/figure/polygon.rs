//! Polygons, by the exact area that each edge leaves to its right.

use fearless_simd::{Simd, SimdBase, SimdInt};

use super::{Figure, Painted};
use crate::view::raster::Point;
use crate::view::raster::blend::MAX_LANES;
use crate::view::raster::paint::Ink;
use crate::view::raster::surface::{Layer, Row, Span, Surface};

/// The area of a pixel. Areas are integers, so that their sum does not depend on where it starts.
const WHOLE: f64 = 65_536.0;

/// An edge that is not level, from its top down.
struct Edge {
    top: f64,
    bottom: f64,
    x: f64,
    drift: f64,
    /// The area of a pixel, negative if the contour runs upwards here.
    weight: f64,
}

pub struct Polygon {
    edges: Vec<Edge>,
    columns: Span,
    /// The signed area of each pixel in the current row, with a vector's padding at its end.
    areas: Vec<i32>,
}

impl Polygon {
    pub fn new(contours: &[Vec<Point>], columns: Span) -> Self {
        let sides = contours.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        let edges = sides.filter(|(from, to)| from.y != to.y).map(|(from, to)| {
            let (upper, lower, weight) =
                if from.y < to.y { (from, to, WHOLE) } else { (to, from, -WHOLE) };
            let (x, top, bottom) = (f64::from(upper.x), f64::from(upper.y), f64::from(lower.y));
            Edge { top, bottom, x, drift: (f64::from(lower.x) - x) / (bottom - top), weight }
        });
        let areas = vec![0; (columns.end - columns.start) as usize + MAX_LANES];
        Self { edges: edges.collect(), columns, areas }
    }
}

/// The share of a pixel column that lies right of an edge running from `left` to `right`.
#[inline(always)]
fn share_right_of(left: f64, right: f64, column: f64) -> f64 {
    if right - left < 1e-6 {
        return (column + 1.0 - left).clamp(0.0, 1.0);
    }
    let integral =
        |depth: f64| if depth < 1.0 { depth.max(0.0).powi(2) / 2.0 } else { depth - 0.5 };
    (integral(column + 1.0 - left) - integral(column + 1.0 - right)) / (right - left)
}

impl Polygon {
    /// Finds the areas of a row, and the columns that it touches.
    fn measure(&mut self, y: i32) -> Span {
        let Span { start, end } = self.columns;
        let steps = &mut self.areas[..(end - start) as usize];
        steps.fill(0);
        let mut extent = Span { start: end, end: start };
        for edge in &self.edges {
            let (top, bottom) = (edge.top.max(y.into()), edge.bottom.min((y + 1).into()));
            if top >= bottom {
                continue;
            }
            let [a, b] = [top, bottom].map(|y| edge.x + (y - edge.top) * edge.drift);
            let (left, right, full) = (a.min(b), a.max(b), (bottom - top) * edge.weight);
            let first = (left as i32).clamp(start, end - 1);
            let last = ((right + 1.0) as i32).clamp(start, end - 1);
            let mut before = 0;
            for column in first..last + 1 {
                let x = f64::from(column);
                let area =
                    (full * if x > right { 1.0 } else { share_right_of(left, right, x) }) as i32;
                let step = &mut steps[(column - start) as usize];
                *step = step.wrapping_add(area.wrapping_sub(before));
                before = area;
            }
            extent = Span { start: extent.start.min(first), end: extent.end.max(last + 1) };
        }
        let mut sum = 0_i32;
        for step in steps {
            sum = sum.wrapping_add(*step);
            *step = sum;
        }
        extent
    }
}

impl<I: Ink> Layer for Painted<Polygon, I> {
    #[inline(always)]
    fn walk<S: Simd>(mut self, simd: S, mut surface: Surface) {
        for y in surface.rows().start..surface.rows().end {
            let row = Row::all_edge(self.figure.measure(y));
            self.lay(simd, &mut surface, y, row, Span::single(y));
        }
    }
}

impl Figure for Polygon {
    #[inline(always)]
    fn coverage<S: Simd>(&self, simd: S, x: i32, _: i32) -> S::f32s {
        let at = (x - self.columns.start) as usize;
        let areas = S::i32s::from_slice(simd, &self.areas[at..at + S::i32s::LEN]);
        areas.to_float::<S::f32s>().abs() * WHOLE.recip() as f32
    }
}
