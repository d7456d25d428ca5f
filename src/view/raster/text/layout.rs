//! Measuring, wrapping and aligning.

use std::borrow::Cow;

use super::font::{self, Glyph};
use super::pen::{CELL_WIDTH, Pen};
use crate::view::raster::{Area, Point, Rectangle};

/// Where a line sits in the room that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The x at which the text starts.
    pub fn start(self, area_x: f32, area_width: f32, text_width: f32) -> f32 {
        match self {
            Self::Left => area_x,
            Self::Centre => area_x + (area_width - text_width) / 2.0,
            Self::Right => area_x + area_width - text_width,
        }
    }
}

/// A character in its line, with positions in cells.
pub(super) struct Placed {
    pub character: char,
    pub glyph: &'static Glyph,
    /// Its byte offset.
    index: usize,
    pub start: f32,
    end: f32,
}

pub(super) fn place(line: &str) -> impl Iterator<Item = Placed> {
    let (mut end, mut previous) = (0.0, font::glyph(' '));
    line.char_indices().map(move |(index, character)| {
        let glyph = font::glyph(character);
        let start = end + previous.kerning(glyph);
        (end, previous) = (start + glyph.advance, glyph);
        Placed { character, glyph, index, start, end }
    })
}

fn to_pixels(cells: f32, size: f32) -> f32 {
    cells * CELL_WIDTH * size
}

/// The width of one line, in pixels.
pub fn width(line: &str, size: f32) -> f32 {
    place(line).last().map_or(0.0, |last| to_pixels(last.end, size))
}

/// Covers every pixel that the line can touch.
pub fn bounds(line: &str, origin: Point, size: f32) -> Rectangle {
    if line.is_empty() || size <= 0.0 {
        return Rectangle::new();
    }
    let pen = Pen::new(size);
    let (left, top) = (origin.x - pen.overhang, pen.baseline(origin.y) - pen.ascent);
    Area::new(left, top, width(line, size) + 2.0 * pen.overhang, pen.ascent + pen.descent).pixels()
}

/// The first character that reaches beyond `max_width`.
fn first_overflow(line: &str, size: f32, max_width: f32) -> Option<Placed> {
    place(line).find(|placed| to_pixels(placed.end, size) > max_width)
}

/// Breaks text at newlines, at spaces, and inside words that are too long for a line of their own.
/// A line holds at least one character, however narrow the room.
pub fn wrap(text: &str, size: f32, max_width: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut rest = paragraph.trim_end_matches(' ');
        while let Some(overflow) = first_overflow(rest, size, max_width) {
            let through = overflow.index + overflow.character.len_utf8();
            let indent = rest.len() - rest.trim_start_matches(' ').len();
            let space = rest[..through].rfind(' ').filter(|&space| space > indent);
            let cut = space.unwrap_or(if overflow.index == 0 { through } else { overflow.index });
            if cut == rest.len() {
                break;
            }
            lines.push(rest[..cut].trim_end_matches(' '));
            rest = rest[cut..].trim_start_matches(' ');
        }
        lines.push(rest);
    }
    lines
}

/// The line if it fits, or else as much of it as fits before an ellipsis. Empty if not even that does.
pub fn shorten(line: &str, size: f32, max_width: f32) -> Cow<'_, str> {
    let Some(overflow) = first_overflow(line, size, max_width) else {
        return Cow::Borrowed(line);
    };
    let cuts = line[..overflow.index + overflow.character.len_utf8()].char_indices().rev();
    let mut shortened = cuts.map(|(cut, _)| format!("{}…", line[..cut].trim_end()));
    shortened.find(|candidate| width(candidate, size) <= max_width).unwrap_or_default().into()
}
