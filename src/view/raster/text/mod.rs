//! Text in font8x8, made proportional and smooth.
//!
//! A size is the height in pixels of the font's 8-row cell, and an origin is the top left of that
//! cell. The accents of capitals rise above it, and descenders reach a little below it. Widths are
//! proportional to the size. Each thread keeps at most 2 MiB of glyphs that it has drawn.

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
            // A glyph's start moves by less than a pixel when it is rounded to a phase.
            let margin = pen.overhang + 1.0;
            if x - margin > clip.max_x() as f32 {
                break;
            }
            if placed.glyph.is_blank()
                || x + placed.glyph.advance * pen.cell + margin < clip.min_x() as f32
            {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_glyph_is_cut_off_by_its_mask() {
        let characters = ('!'..='ű').chain("–—…‘’“”„←→↑↓−".chars()).filter(|&c| has_glyph(c));
        for (character, size) in
            characters.flat_map(|c| [10.0, 12.0, 16.0, 40.0].map(|size| (c, size)))
        {
            let (line, origin) = (character.to_string(), Point::new(20.0, 20.0));
            let (mut canvas, pen) = (Canvas::new(80, 80), Pen::new(size));
            let start = Point::new(origin.x, pen.baseline(origin.y));
            pen.draw(&mut canvas, font::glyph(character), start, Color::BLACK);
            let bounds = bounds(&line, origin, size);
            for (index, pixel) in (0..).zip(canvas.pixels()) {
                assert!(
                    *pixel == 0 || bounds.contains_point(index % 80, index / 80),
                    "{character} at {size}"
                );
            }
        }
    }
}
