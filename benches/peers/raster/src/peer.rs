use std::hint::black_box;

use vello_cpu::color::AlphaColor;
use vello_cpu::color::palette::css::WHITE;
use vello_cpu::kurbo::{Cap, Circle, Line, Point, Rect, RoundedRect, Shape, Stroke, Vec2};
use vello_cpu::{Pixmap, RasterizerSettings, RenderContext, RenderMode, Resources, TargetInit};

use crate::scenes::{HEIGHT, Mark, STONE_RADIUS, Scene, WIDTH};

const TOLERANCE: f64 = 0.1;

pub fn time(scene: &Scene) -> f64 {
    // Paths are built and culled outside the timing, in the peer's favour.
    let path = |&(mark, (x, y), color): &(Mark, (f32, f32), u32)| {
        let at = Point::new(x.into(), y.into());
        let circle = |radius: f32| Circle::new(at, radius.into()).to_path(TOLERANCE);
        let (path, width) = match mark {
            Mark::Circle { radius } => (circle(radius), None),
            Mark::Stone => (circle(STONE_RADIUS), None),
            Mark::Ring { radius, width } => (circle(radius), Some(width)),
            Mark::Line { offset, width } => {
                let to = at + Vec2::new(offset.0.into(), offset.1.into());
                (Line::new(at, to).to_path(TOLERANCE), Some(width))
            }
            Mark::Square { side, radius } => {
                let size = (f64::from(side), f64::from(side));
                (
                    RoundedRect::from_origin_size(at, size, f64::from(radius)).to_path(TOLERANCE),
                    None,
                )
            }
        };
        let [_, red, green, blue] = color.to_be_bytes();
        (path, width, AlphaColor::from_rgb8(red, green, blue))
    };
    // Under a clip the peer renders only that part, which is its fastest way to redraw a box.
    let [left, top, width, height] = scene.clip.unwrap_or([0, 0, WIDTH, HEIGHT]);
    let shift = vello_cpu::kurbo::Affine::translate((-f64::from(left), -f64::from(top)));
    let visible = Rect::from_origin_size(
        (f64::from(left), f64::from(top)),
        (f64::from(width), f64::from(height)),
    );
    let mut paths: Vec<_> = scene.marks.iter().map(path).collect();
    paths.retain(|(path, width, _)| {
        let margin = f64::from(width.unwrap_or(0.0));
        path.bounding_box().inflate(margin, margin).overlaps(visible)
    });
    let mut context = RenderContext::new(width, height);
    let (mut pixmap, mut resources) = (Pixmap::new(width, height), Resources::new());
    crate::best_milliseconds(|| {
        context.reset();
        context.set_transform(shift);
        for (path, width, color) in &paths {
            context.set_paint(*color);
            if let Some(width) = *width {
                context.set_stroke(Stroke::new(width.into()).with_caps(Cap::Round));
                context.stroke_path(path);
            } else {
                context.fill_path(path);
            }
        }
        context.flush();
        let settings = RasterizerSettings {
            render_mode: RenderMode::OptimizeSpeed,
            target_init: TargetInit::Clear(WHITE),
            ..Default::default()
        };
        context.render_with(&mut pixmap, &mut resources, settings);
        black_box(&pixmap);
    })
}
