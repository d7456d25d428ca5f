//! Blending, and what holds for any input at all.

use fearless_simd::Level;
use proptest::prelude::*;

use crate::view::raster::*;

const WIDTH: u32 = 67;
const HEIGHT: u32 = 29;

fn number() -> impl Strategy<Value = f32> {
    let odd = vec![
        0.0,
        1e-30,
        1e7,
        -1e7,
        3e9,
        -3e9,
        f32::MAX,
        f32::MIN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        f32::NAN,
    ];
    prop_oneof![12 => -10.0..70.0_f32, 3 => 0.0..3.0_f32, 1 => -1e5..1e5_f32, 2 => prop::sample::select(odd)]
}

fn point() -> impl Strategy<Value = Point> {
    (number(), number()).prop_map(|(x, y)| Point::new(x, y))
}

fn shape() -> impl Strategy<Value = Shape> {
    let parts = (
        0..8,
        point(),
        [number(), number(), number(), number()],
        prop::collection::vec(point(), 0..6),
    );
    parts.prop_map(|(kind, centre, [radius, width, a, b], points)| {
        let area = Area::new(centre.x, centre.y, a, b);
        match kind {
            0 => Shape::Line { from: centre, to: Point::new(a, b), width },
            1 => Shape::Circle { centre, radius },
            2 => Shape::Ring { centre, radius, width },
            3 => Shape::Arc { centre, radius, width, start: a, sweep: b },
            4 => Shape::Rounded { area, radius },
            5 => Shape::Frame { area, radius, width },
            6 => Shape::Line { from: centre, to: Point::new(centre.x, b), width },
            _ => Shape::Polygon(points),
        }
    })
}

fn color() -> impl Strategy<Value = Color> {
    (any::<u32>(), 0.0..2.0_f32).prop_map(|(hex, opacity)| Color::rgb(hex).alpha(opacity))
}

fn paint() -> impl Strategy<Value = Paint> {
    (0..4, point(), point(), color(), color()).prop_map(|(kind, from, to, start, end)| match kind {
        0 => Paint::Solid(start),
        1 => Paint::Linear { from, to, start, end },
        2 => Paint::Linear { from, to: Point::new(from.x, to.y), start, end },
        _ => Paint::Radial { centre: from, inner: to.x, outer: to.y, start, end },
    })
}

fn clip() -> impl Strategy<Value = Rectangle> {
    (-9..60, -9..25, 0..80_u32, 0..40_u32).prop_map(|(x, y, w, h)| Rectangle::with_size(x, y, w, h))
}

fn everything() -> Shape {
    Shape::Rounded { area: Area::new(-1e9, -1e9, 2e9, 2e9), radius: 0.0 }
}

fn backdrop() -> Canvas {
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    canvas.fill(&everything(), &Color::rgb(0x336699).alpha(0.6).into());
    canvas
}

/// The other vector widths that this CPU can run.
fn narrower_levels() -> impl Iterator<Item = Level> {
    let levels = [
        Some(Level::baseline()),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx2().map(Level::Avx2),
    ];
    levels.into_iter().flatten()
}

/// Drawing keeps to its bounds and its clip, and depends neither on the clip nor on the CPU.
fn check(clip: Rectangle, bounds: Rectangle, draw: impl Fn(&mut Canvas)) {
    let (before, mut whole, mut clipped) = (backdrop(), backdrop(), backdrop());
    clipped.set_clip(clip);
    draw(&mut whole);
    draw(&mut clipped);
    for level in narrower_levels() {
        let mut narrow = backdrop();
        narrow.level = level;
        draw(&mut narrow);
        assert!(whole.pixels() == narrow.pixels(), "{level:?} differs");
    }
    for (index, &old) in before.pixels().iter().enumerate() {
        let (x, y) = (index as i32 % WIDTH as i32, index as i32 / WIDTH as i32);
        let new = whole.pixels()[index];
        assert!(new == old || bounds.contains_point(x, y), "({x}, {y}) is out of bounds");
        assert_eq!(clipped.pixels()[index], if clip.contains_point(x, y) { new } else { old });
    }
}

proptest! {
    #![proptest_config(super::seeded(3000))]

    #[test]
    fn shapes_keep_to_clip_and_bounds(shape in shape(), paint in paint(), clip in clip()) {
        check(clip, shape.bounds(), |canvas| canvas.fill(&shape, &paint));
    }

    #[test]
    fn text_keeps_to_clip_and_bounds(line in "[ -~ŐåÅ„→中]{0,4}", origin in point(), size in number(), clip in clip()) {
        let bounds = text::bounds(&line, origin, size);
        check(clip, bounds, |canvas| canvas.text(&line, origin, size, Color::BLACK));
    }

    #[test]
    fn wrapping_and_shortening_lose_nothing_and_fit(line in "[ a-cWő中\n]{0,24}", size in number(), room in number()) {
        let overflows = |line: &str| text::width(line, size) > room;
        let lines = text::wrap(&line, size, room);
        prop_assert_eq!(lines.concat().replace(' ', ""), line.replace([' ', '\n'], ""));
        let short = text::shorten(&line, size, room);
        prop_assert!(line.starts_with(short.trim_end_matches('…')));
        if size >= 0.0 {
            prop_assert!(lines.iter().all(|line| line.chars().count() <= 1 || !overflows(line)));
            prop_assert!(short.is_empty() || !overflows(&short));
        }
    }

    #[test]
    fn sprites_keep_to_clip_and_bounds(shape in shape(), paint in paint(), at in point(), opacity in 200..=300_u32, clip in clip()) {
        let mut picture = Canvas::new(WIDTH, HEIGHT);
        picture.fill(&shape, &paint);
        let (sprite, x, y) = (picture.into_sprite(), at.x as i32, (at.y - 20.0) as i32);
        let bounds = Rectangle::with_size(x, y, WIDTH, HEIGHT);
        check(clip, bounds, |canvas| canvas.blit(&sprite, x, y, opacity.min(255) as u8));

        let (mut filled, mut blitted) = (backdrop(), backdrop());
        filled.fill(&shape, &paint);
        blitted.blit(&sprite, 0, 0, 255);
        prop_assert!(filled.pixels() == blitted.pixels());
    }
}

#[test]
fn a_glyph_rounded_into_the_clip_is_drawn() {
    let (clip, origin, size) = (Rectangle::with_size(0, 0, 44, 9), Point::new(43.66, 2.6), 0.31);
    let bounds = text::bounds("→", origin, size);
    check(clip, bounds, |canvas| canvas.text("→", origin, size, Color::BLACK));
}

#[test]
fn blends_source_over_and_along_gradients() {
    let mut canvas = Canvas::new(3, 1);
    canvas.fill(&everything(), &Color::rgb(0xFF0000).alpha(0.5).into());
    canvas.fill(&everything(), &Color::rgb(0x0000FF).alpha(0.5).into());
    assert_eq!(canvas.pixels(), [0xC040_0080; 3]);

    let (from, to, start) = (Point::new(0.5, 0.5), Point::new(2.5, 0.5), Color::BLACK);
    canvas.fill(&everything(), &Paint::Linear { from, to, start, end: Color::WHITE });
    assert_eq!(canvas.pixels(), [0xFF00_0000, 0xFF80_8080, 0xFFFF_FFFF]);

    let mut glow = Canvas::new(5, 1);
    let end = start.alpha(0.0);
    glow.fill(&everything(), &Paint::Radial { centre: from, inner: 1.0, outer: 3.0, start, end });
    assert_eq!(glow.pixels(), [0xFF00_0000, 0xFF00_0000, 0x7F00_0000, 0, 0]);
}
