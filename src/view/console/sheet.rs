//! A page of characters to draw on, whose lines join up by themselves.

use std::collections::BTreeMap;
use std::fmt;

use anstyle::Style;

/// Counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub y: usize,
    pub x: usize,
}

impl Spot {
    pub fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    pub fn moved(self, right: isize, down: isize) -> Self {
        Self::new(self.x.saturating_add_signed(right), self.y.saturating_add_signed(down))
    }

    /// The spots of the rectangle with these two corners.
    pub fn to(self, other: Self) -> impl Iterator<Item = Self> {
        let span = |one: usize, other: usize| one.min(other)..=one.max(other);
        span(self.y, other.y).flat_map(move |y| span(self.x, other.x).map(move |x| Self::new(x, y)))
    }
}

pub const FAINT: Style = Style::new().dimmed();

const LEFT: usize = 1;
const RIGHT: usize = 2;
const UP: usize = 4;
const DOWN: usize = 8;
/// The sign for each set of ways that lines leave a spot.
const JOINTS: [char; 16] =
    [' ', '─', '─', '─', '│', '┘', '└', '┴', '│', '┐', '┌', '┬', '│', '┤', '├', '┼'];

#[derive(Default)]
pub struct Sheet {
    signs: BTreeMap<Spot, (char, Style)>,
    ways: BTreeMap<Spot, usize>,
}

impl Sheet {
    pub fn put(&mut self, spot: Spot, sign: char, style: Style) {
        self.signs.insert(spot, (sign, style));
    }

    pub fn write(&mut self, start: Spot, text: &str, style: Style) {
        text.chars().zip(0..).for_each(|(sign, at)| self.put(start.moved(at, 0), sign, style));
    }

    /// Writes a text so that it ends on that spot.
    pub fn write_up_to(&mut self, end: Spot, text: &str, style: Style) {
        self.write(end.moved(1 - text.chars().count() as isize, 0), text, style);
    }

    pub fn restyle(&mut self, spot: Spot, change: fn(Style) -> Style) {
        self.signs.entry(spot).and_modify(|(_, style)| *style = change(*style));
    }

    /// A thin line, across or upright.
    pub fn line(&mut self, from: Spot, to: Spot) {
        let (back, on) = if from.y == to.y { (LEFT, RIGHT) } else { (UP, DOWN) };
        for spot in from.to(to) {
            let ways = self.ways.entry(spot).or_default();
            *ways |= if spot > from.min(to) { back } else { 0 };
            *ways |= if spot < from.max(to) { on } else { 0 };
            let joint = JOINTS[*ways];
            self.put(spot, joint, FAINT);
        }
    }

    pub fn frame(&mut self, corner: Spot, opposite: Spot) {
        for between in [Spot::new(corner.x, opposite.y), Spot::new(opposite.x, corner.y)] {
            self.line(corner, between);
            self.line(between, opposite);
        }
    }

    /// A line of its own `[across, upright]` signs, which joins no other.
    pub fn stroke(&mut self, from: Spot, to: Spot, signs: [char; 2], style: Style) {
        let sign = signs[usize::from(from.y != to.y)];
        from.to(to).for_each(|spot| self.put(spot, sign, style));
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut pen, mut ink) = (Spot::new(0, 0), Style::new());
        for (&spot, &(sign, style)) in &self.signs {
            if spot != pen || style != ink {
                let breaks = "\n".repeat(spot.y - pen.y);
                let gap = if spot.y > pen.y { spot.x } else { spot.x - pen.x };
                write!(formatter, "{ink:#}{breaks}{:gap$}{style}", "")?;
            }
            write!(formatter, "{sign}")?;
            (pen, ink) = (spot.moved(1, 0), style);
        }
        writeln!(formatter, "{ink:#}")
    }
}
