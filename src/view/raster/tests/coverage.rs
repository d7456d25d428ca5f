//! Every shape against a count of the sample points that lie inside it.

use std::f32::consts::TAU;

use proptest::prelude::*;

use crate::view::raster::*;

const SAMPLES: u32 = 64;

fn in_rounded(point: Point, area: Area, radius: f32) -> bool {
    let radius = radius.max(0.0).min(area.width.min(area.height) / 2.0);
    let x = point.x.max(area.x + radius).min(area.right() - radius);
    let y = point.y.max(area.y + radius).min(area.bottom() - radius);
    area.contains(point) && (point - Point::new(x, y)).length() <= radius
}

fn inside(shape: &Shape, point: Point) -> bool {
    let distance = |other: Point| (point - other).length();
    match *shape {
        Shape::Line { from, to, width } => {
            let t = (point - from).dot(to - from) / (to - from).dot(to - from);
            distance(from.lerp(to, t.clamp(0.0, 1.0))) < width / 2.0
        }
        Shape::Circle { centre, radius } => distance(centre) < radius,
        Shape::Ring { centre, radius, width } => (distance(centre) - radius).abs() < width / 2.0,
        Shape::Arc { centre, radius, width, start, sweep } => {
            let near = |angle| distance(centre + Point::polar(radius, angle)) < width / 2.0;
            let angle = || (point.y - centre.y).atan2(point.x - centre.x);
            inside(&Shape::Ring { centre, radius, width }, point)
                && (((angle() - start) * sweep.signum()).rem_euclid(TAU) < sweep.abs()
                    || near(start)
                    || near(start + sweep))
        }
        Shape::Rounded { area, radius } => in_rounded(point, area, radius),
        Shape::Frame { area, radius, width } => {
            let hole = radius.min(area.width.min(area.height) / 2.0) - width;
            in_rounded(point, area, radius) && !in_rounded(point, area.inset(width), hole)
        }
        Shape::Polygon(ref points) => {
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            let crossed = sides.filter(|(a, b)| {
                (a.y < point.y) != (b.y < point.y)
                    && point.x < a.lerp(**b, (point.y - a.y) / (b.y - a.y)).x
            });
            crossed.count() % 2 == 1
        }
    }
}

/// Counts the points of a sheared grid, so that level and upright edges are measured finely too.
fn supersampled(shape: &Shape, x: u32, y: u32, samples: u32) -> u32 {
    let sample = |index: u32| {
        let fine = |major: u32, minor: u32| {
            ((major * samples + minor) as f32 + 0.5) / samples.pow(2) as f32
        };
        let (column, row) = (index % samples, index / samples);
        Point::new(x as f32 + fine(column, row), y as f32 + fine(row, samples - 1 - column))
    };
    let hits = (0..samples.pow(2)).filter(|&index| inside(shape, sample(index))).count();
    (hits as f32 * 255.0 / samples.pow(2) as f32).round() as u32
}

/// Shapes about the middle of a canvas with this side.
fn shapes(side: f32) -> impl Strategy<Value = Shape> {
    let place = || prop_oneof![3 => 0.2 * side..0.8 * side, 1 => Just(side / 2.0)];
    let point = || (place(), place()).prop_map(|(x, y)| Point::new(x, y));
    let size = || prop_oneof![0.05..2.0_f32, 2.0..0.45 * side];
    let corner = || prop_oneof![Just(0.0), size()];
    let area =
        || (point(), size(), size()).prop_map(|(at, w, h)| Area::around(at, 2.0 * w, 2.0 * h));
    prop_oneof![
        (point(), size(), size(), any::<bool>()).prop_map(|(from, length, width, upright)| {
            let step = if upright { Point::new(0.0, -2.0) } else { Point::new(2.0, 0.0) };
            Shape::Line { from, to: from + step * length, width }
        }),
        (point(), size(), 0.0..TAU, size()).prop_map(|(from, length, angle, width)| {
            Shape::Line { from, to: from + Point::polar(2.0 * length, angle), width }
        }),
        (point(), size()).prop_map(|(centre, radius)| Shape::Circle { centre, radius }),
        (point(), size(), size()).prop_map(|(centre, radius, width)| Shape::Ring {
            centre,
            radius,
            width
        }),
        (point(), size(), size(), 0.0..TAU, -7.0..7.0_f32).prop_map(
            |(centre, radius, width, start, sweep)| Shape::Arc {
                centre,
                radius,
                width,
                start,
                sweep
            }
        ),
        (area(), corner()).prop_map(|(area, radius)| Shape::Rounded { area, radius }),
        (area(), corner(), size()).prop_map(|(area, radius, width)| Shape::Frame {
            area,
            radius,
            width
        }),
        // Stars: simple, often concave, with sharp corners.
        (point(), prop::collection::vec(size(), 3..9), 0.0..TAU).prop_map(
            |(centre, radii, turn)| {
                let angle = |index| turn + TAU * index as f32 / radii.len() as f32;
                let tips =
                    radii.iter().enumerate().map(|(i, &r)| centre + Point::polar(r, angle(i)));
                Shape::Polygon(tips.collect())
            }
        ),
    ]
}

fn assert_within_24_of_255(shape: &Shape, side: u32) {
    let mut canvas = Canvas::new(side, side);
    canvas.fill(shape, &Color::WHITE.into());
    for (index, pixel) in (0..).zip(canvas.pixels()) {
        let (x, y) = (index % side, index / side);
        let error = |samples| supersampled(shape, x, y, samples).abs_diff(pixel >> 24);
        // Only pixels that a rough count does not clear are counted finely.
        let is_close = error(5) == 0 || error(16) <= 14 || error(SAMPLES) <= 24;
        assert!(is_close, "({x}, {y}) is off by {}", error(SAMPLES));
    }
}

proptest! {
    #![proptest_config(super::seeded(1500))]

    #[test]
    fn small_shapes_match_supersampling(shape in shapes(20.0)) {
        assert_within_24_of_255(&shape, 20);
    }
}

proptest! {
    #![proptest_config(super::seeded(200))]

    /// These are wide enough for middles, which are filled without being measured.
    #[test]
    fn large_shapes_match_supersampling(shape in shapes(64.0)) {
        assert_within_24_of_255(&shape, 64);
    }
}
