//! A picture as a flat list, with the regions that take clicks written in the same pass.

use std::borrow::Cow;
use std::ops::Range;

use super::boards::Figure;
use super::command::Command;
use super::picker::Spot;
use super::raster::{Area, Color, Paint, Point, Rectangle, Shape, text};

/// Everything is in the window's own pixels.
#[derive(Debug, Default)]
pub struct Scene {
    pub width: u32,
    pub height: u32,
    pub items: Vec<Item>,
    /// Which of the items draw the board.
    pub board: Range<usize>,
    /// Later ones lie on top.
    pub controls: Vec<Control>,
    /// The middle of each place on the board. A click on the board means the nearest, so that
    /// there are no gaps between them.
    pub spots: Vec<(Spot, Point)>,
    /// The list that scrolls, if there is one.
    pub list: Option<ListView>,
    /// The product's own texts that had to be cut short.
    pub cramped: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub bounds: Rectangle,
    pub mark: Mark,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Fill(Shape, Paint),
    Text {
        text: Cow<'static, str>,
        origin: Point,
        size: f32,
        color: Color,
    },
    /// A piece, drawn once and then copied. It lies within the item's bounds.
    Figure {
        figure: Figure,
        opacity: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Control {
    pub area: Area,
    pub command: Command,
    /// Whether Tab and the arrows stop here.
    pub takes_focus: bool,
}

/// Which rows of a list are on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListView {
    pub top: usize,
    pub shown: usize,
    pub rows: usize,
}

impl Item {
    /// Whether nothing under it shows anywhere in the box.
    pub fn hides(&self, part: Rectangle) -> bool {
        matches!(self.mark, Mark::Fill(Shape::Rounded { area, radius }, Paint::Solid(color))
                if color.is_opaque() && area.inset(radius / 3.0 + 2.0).pixels().contains(&part))
    }
}

impl Scene {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// This scene, with the board drawn by the items of another.
    pub fn with_board(&self, drawn: Self) -> Self {
        let (before, after) = (&self.items[..self.board.start], &self.items[self.board.end..]);
        let board = before.len()..before.len() + drawn.items.len();
        let items =
            before.iter().cloned().chain(drawn.items).chain(after.iter().cloned()).collect();
        Self {
            items,
            board,
            controls: self.controls.clone(),
            spots: self.spots.clone(),
            cramped: self.cramped.clone(),
            ..*self
        }
    }

    pub fn fill(&mut self, shape: Shape, paint: impl Into<Paint>) {
        self.items.push(Item { bounds: shape.bounds(), mark: Mark::Fill(shape, paint.into()) });
    }

    pub fn text(&mut self, text: Cow<'static, str>, origin: Point, size: f32, color: Color) {
        let origin = origin.round();
        let bounds = text::bounds(&text, origin, size);
        self.items.push(Item { bounds, mark: Mark::Text { text, origin, size, color } });
    }

    /// Text with its middle on a point.
    pub fn text_at(&mut self, text: Cow<'static, str>, centre: Point, size: f32, color: Color) {
        let half = Point::new(text::width(&text, size) / 2.0, size * CAPITAL_MIDDLE);
        self.text(text, centre - half, size, color);
    }

    pub fn figure(&mut self, figure: Figure, centre: Point, opacity: f32) {
        let side = figure.side();
        let corner = centre.round() - Point::new(1.0, 1.0) * (side / 2) as f32;
        let bounds = Rectangle::with_size(corner.x as i32, corner.y as i32, side, side);
        let opacity = (opacity * 255.0).round() as u8;
        self.items.push(Item { bounds, mark: Mark::Figure { figure, opacity } });
    }

    pub fn control_at(&self, point: Point) -> Option<Command> {
        self.controls.iter().rfind(|control| control.area.contains(point)).map(|it| it.command)
    }

    pub fn control(&self, command: Command) -> Option<&Control> {
        self.controls.iter().find(|control| control.command == command)
    }

    /// The place on the board that a click there means.
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        let on_board = self.control_at(point) == Some(Command::Board);
        nearest(self.spots.iter().copied().filter(|_| on_board), point)
    }

    pub fn spot_centre(&self, spot: Spot) -> Option<Point> {
        self.spots.iter().find(|(own, _)| *own == spot).map(|&(_, centre)| centre)
    }
}

/// How far down its cell the middle of a capital letter lies.
pub const CAPITAL_MIDDLE: f32 = 0.44;

pub fn nearest<T>(places: impl Iterator<Item = (T, Point)>, to: Point) -> Option<T> {
    lowest(places.map(|(place, at)| (place, (at.x - to.x).powi(2) + (at.y - to.y).powi(2))))
}

/// The place that an arrow key leads to: ahead, and as straight ahead as can be.
pub fn next_towards<T>(
    places: impl Iterator<Item = (T, Point)>,
    from: Point,
    way: Point,
) -> Option<T> {
    lowest(places.filter_map(|(place, at)| {
        let offset = at - from;
        let ahead = offset.x * way.x + offset.y * way.y;
        let aside = (offset.x * way.y - offset.y * way.x).abs();
        // Between the lines of Dots and Boxes the way leads diagonally, and must not be skipped.
        (ahead > 1.5)
            .then_some((place, ahead + aside * if aside > ahead + 2.0 { 6.0 } else { 2.5 }))
    }))
}

fn lowest<T>(scored: impl Iterator<Item = (T, f32)>) -> Option<T> {
    scored.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(place, _)| place)
}
