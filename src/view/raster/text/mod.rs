//! Text in font8x8, made proportional and smooth.
//!
//! A size is the height in pixels of the font's 8-row cell, and an origin is the top left of that
//! cell. The accents of capitals rise above it, and descenders reach a little below it. Widths are
//! proportional to the size.

mod cache;
mod font;
mod layout;
mod outline;
mod pen;
mod retouch;

pub use font::has_glyph;
pub use layout::{Align, bounds, shorten, width, wrap};

use super::sprite::Tint;
use super::{Canvas, Color, Point};
use pen::Pen;

pub(super) fn draw(canvas: &mut Canvas, line: &str, origin: Point, size: f32, color: Color) {
    let clip = canvas.clip().intersection(&bounds(line, origin, size));
    if clip.is_empty() {
        return;
    }
    let pen = Pen::new(size);
    let (baseline, tint) = (pen.baseline(origin.y), Tint::stencil(color));
    cache::with(|cache| {
        for placed in layout::place(line) {
            let x = origin.x + placed.start * pen.cell;
            if x - size > clip.max_x() as f32 {
                break;
            }
            if placed.glyph.is_blank() || x + 2.0 * size < clip.min_x() as f32 {
                continue;
            }
            if size > cache::LARGEST_SIZE {
                pen.draw(canvas, placed.glyph, Point::new(x, baseline), color);
            } else {
                let (mask, left, top) = cache.mask(&pen, &placed, Point::new(x, baseline));
                canvas.place(mask, left, top, tint);
            }
        }
    });
}
