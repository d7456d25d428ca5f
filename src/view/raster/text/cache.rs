//! Glyphs that were drawn before.

use std::cell::RefCell;
use std::collections::HashMap;

use super::layout::Placed;
use super::pen::Pen;
use crate::view::raster::{Canvas, Color, Point, Sprite};

/// The most memory that a thread's masks hold. A cache that would pass it starts afresh.
const MAX_BYTES: usize = 2 << 20;

/// Larger glyphs are drawn straight onto the canvas.
pub const LARGEST_SIZE: f32 = 128.0;

/// A glyph can start at this many places within a pixel, which keeps letter spacing even.
const PHASES: i32 = 3;

#[derive(Default)]
pub struct Cache {
    /// By character, bits of the size, and phase.
    masks: HashMap<(char, u32, i32), Sprite>,
    bytes: usize,
}

pub fn with<T>(action: impl FnOnce(&mut Cache) -> T) -> T {
    thread_local!(static CACHE: RefCell<Cache> = RefCell::default());
    CACHE.with_borrow_mut(action)
}

impl Cache {
    /// The mask of a glyph that starts at `at` on the baseline, and where its top left pixel goes.
    pub fn mask(&mut self, pen: &Pen, placed: &Placed, at: Point) -> (&Sprite, i32, i32) {
        /// More than any one mask needs.
        const HEADROOM: usize = 8 * (LARGEST_SIZE * LARGEST_SIZE) as usize * 2;
        if self.bytes > MAX_BYTES - HEADROOM {
            *self = Self::default();
        }
        let steps = (at.x * PHASES as f32).round() as i32;
        let (column, phase) = (steps.div_euclid(PHASES), steps.rem_euclid(PHASES));
        let key = (placed.character, pen.size.to_bits(), phase);
        let mask = self.masks.entry(key).or_insert_with(|| {
            let width = placed.glyph.advance * pen.cell + 2.0 * pen.overhang + 1.0;
            let mut canvas = Canvas::new(width.ceil() as u32, (pen.ascent + pen.descent) as u32);
            let start = Point::new(pen.overhang + phase as f32 / PHASES as f32, pen.ascent);
            pen.draw(&mut canvas, placed.glyph, start, Color::WHITE);
            let mask = canvas.into_sprite();
            self.bytes += mask.bytes();
            mask
        });
        (mask, column - pen.overhang as i32, (at.y - pen.ascent) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stays_within_its_bound_while_sizes_change() {
        let mut canvas = Canvas::new(400, 200);
        let mut fullest = 0;
        for step in 0..40 {
            canvas.text(
                "Æm—",
                Point::new(0.0, 40.0),
                LARGEST_SIZE - step as f32 / 4.0,
                Color::BLACK,
            );
            fullest = fullest.max(with(|cache| cache.masks.values().map(Sprite::bytes).sum()));
        }
        assert!((MAX_BYTES / 2..=MAX_BYTES).contains(&fullest), "{fullest}");
    }
}
