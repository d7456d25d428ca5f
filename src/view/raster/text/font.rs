//! The glyphs: font8x8's bitmaps, and pen strokes for the accents and signs that it lacks.

use std::sync::LazyLock;

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};

use super::retouch::{self, ACCENTS, SIGNS};

/// The font's eight rows, and one more for descenders.
pub const ROWS: usize = 9;

/// Bit 0 of a row is its left cell.
pub type Bitmap = [u16; ROWS];

/// A path of the pen, as columns and rows. A single point is a dot.
pub type Stroke = &'static [(f32, f32)];

/// The room between the cells of neighbouring letters.
const GAP: f32 = 1.0;
const SPACE: f32 = 4.0;
const DIGIT_COLUMNS: u32 = 6;

/// How much closer two letters stand when their sides do not face each other, as in "To".
const KERNING: f32 = -0.75;

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    pub bitmap: Bitmap,
    pub strokes: &'static [Stroke],
    /// Where the bitmap's column 0 lies, in cells from the glyph's start.
    pub bitmap_left: f32,
    /// Where the strokes' point (0, 0) lies, as a column from the glyph's start, and a row.
    pub stroke_origin: (f32, f32),
    /// In cells.
    pub advance: f32,
    /// The rows, one bit each, in which the glyph comes near its left and its right neighbour.
    sides: (u16, u16),
}

impl Glyph {
    fn blank(advance: f32) -> Self {
        Self { advance, sides: (u16::MAX, u16::MAX), ..Self::default() }
    }

    fn from_bitmap(bitmap: Bitmap) -> Self {
        let used = bitmap.iter().fold(0, |used, row| used | row);
        let Some(last) = used.checked_ilog2() else {
            return Self::blank(SPACE);
        };
        let first = used.trailing_zeros();
        let rows_at =
            |column: u32| bitmap.iter().rev().fold(0, |rows, row| rows << 1 | row >> column & 1);
        Self {
            bitmap,
            bitmap_left: GAP / 2.0 - first as f32,
            sides: (rows_at(first), rows_at(last)),
            ..Self::blank((last - first + 1) as f32 + GAP)
        }
    }

    /// Centred in the width that all digits share, so that numbers line up.
    fn tabular(self) -> Self {
        let digit = Self::blank(DIGIT_COLUMNS as f32 + GAP);
        let bitmap_left = self.bitmap_left + (digit.advance - self.advance) / 2.0;
        Self { bitmap: self.bitmap, bitmap_left, ..digit }
    }

    fn sign(columns: f32, strokes: &'static [Stroke]) -> Self {
        Self { strokes, stroke_origin: (GAP / 2.0, 0.0), ..Self::blank(columns + GAP) }
    }

    fn accented(base: char, accent: &retouch::Accent) -> Self {
        let mut bitmap = bitmap(base);
        if base == 'i' {
            bitmap[0] = 0;
        }
        let letter = Self::from_bitmap(bitmap);
        let row = accent.rows[usize::from(base.is_lowercase())];
        let stroke_origin = (letter.advance / 2.0, row);
        // The accent may stand where a tall neighbour would lean in.
        let sides = (letter.sides.0 | 1, letter.sides.1 | 1);
        Self { strokes: accent.strokes, stroke_origin, sides, ..letter }
    }

    pub fn is_blank(&self) -> bool {
        self.strokes.is_empty() && self.bitmap == [0; ROWS]
    }

    /// The change, in cells, to the room between this glyph and the next.
    pub fn kerning(&self, next: &Self) -> f32 {
        let near = self.sides.1 | self.sides.1 << 1 | self.sides.1 >> 1;
        if near & next.sides.0 == 0 { KERNING } else { 0.0 }
    }
}

/// The bitmap of a character of Latin-1, or of one that was redrawn.
fn bitmap(character: char) -> Bitmap {
    let code = character as usize;
    let rows = BASIC_LEGACY.get(code).or(LATIN_LEGACY.get(code.wrapping_sub(0xA0)));
    retouch::apply(character, rows.copied().unwrap_or_default())
}

struct Font {
    /// Latin-1 and Latin Extended-A, by code.
    latin: Vec<Option<Glyph>>,
    others: Vec<(char, Glyph)>,
    replacement: Glyph,
}

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let replacement = Glyph::sign(6.0, retouch::REPLACEMENT);
    let mut font = Font { latin: vec![None; 0x180], others: Vec::new(), replacement };
    let mut add = |character: char, glyph| match font.latin.get_mut(character as usize) {
        Some(slot) => *slot = Some(glyph),
        None => font.others.push((character, glyph)),
    };
    for character in (' '..='~').chain('\u{A0}'..='ÿ') {
        let glyph = Glyph::from_bitmap(bitmap(character));
        add(character, if character.is_ascii_digit() { glyph.tabular() } else { glyph });
    }
    for accent in ACCENTS {
        for (character, base) in accent.letters.chars().zip(accent.bases.chars()) {
            add(character, Glyph::accented(base, accent));
        }
    }
    for &(character, columns, strokes) in SIGNS {
        add(character, Glyph::sign(columns, strokes));
    }
    font
});

fn find(character: char) -> Option<&'static Glyph> {
    match FONT.latin.get(character as usize) {
        Some(glyph) => glyph.as_ref(),
        None => FONT.others.iter().find(|(other, _)| *other == character).map(|(_, glyph)| glyph),
    }
}

pub fn glyph(character: char) -> &'static Glyph {
    find(character).unwrap_or(&FONT.replacement)
}

/// Whether the character is drawn as itself, and not as a replacement box.
pub fn has_glyph(character: char) -> bool {
    find(character).is_some()
}
