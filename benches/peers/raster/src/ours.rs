use std::hint::black_box;

use kavics::view::raster::{Area, Canvas, Color, Point, Rectangle, Shape, Sprite};

use crate::scenes::{HEIGHT, Mark, STONE_RADIUS, Scene, WIDTH};

fn stone(color: u32) -> Sprite {
    let mut canvas = Canvas::new(2 * STONE_RADIUS as u32, 2 * STONE_RADIUS as u32);
    let centre = Point::new(STONE_RADIUS, STONE_RADIUS);
    canvas.fill(&Shape::Circle { centre, radius: STONE_RADIUS }, &Color::rgb(color).into());
    canvas.into_sprite()
}

pub fn time(scene: &Scene) -> f64 {
    let mut canvas = Canvas::new(WIDTH.into(), HEIGHT.into());
    if let Some([x, y, width, height]) = scene.clip {
        canvas.set_clip(Rectangle::with_size(x.into(), y.into(), width.into(), height.into()));
    }
    let area = Area::new(0.0, 0.0, WIDTH.into(), HEIGHT.into());
    let mut stones = std::collections::BTreeMap::new();
    crate::best_milliseconds(|| {
        canvas.fill(&Shape::Rounded { area, radius: 0.0 }, &Color::WHITE.into());
        for &(mark, (x, y), color) in &scene.marks {
            let centre = Point::new(x, y);
            let shape = match mark {
                Mark::Circle { radius } => Shape::Circle { centre, radius },
                Mark::Ring { radius, width } => Shape::Ring { centre, radius, width },
                Mark::Line { offset, width } => {
                    Shape::Line { from: centre, to: centre + Point::new(offset.0, offset.1), width }
                }
                Mark::Square { side, radius } => {
                    Shape::Rounded { area: Area::new(x, y, side, side), radius }
                }
                Mark::Stone => {
                    let sprite = stones.entry(color).or_insert_with(|| stone(color));
                    canvas.blit(sprite, (x - STONE_RADIUS) as i32, (y - STONE_RADIUS) as i32, 255);
                    continue;
                }
            };
            canvas.fill(&shape, &Color::rgb(color).into());
        }
        black_box(canvas.pixels());
    })
}
