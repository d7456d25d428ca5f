//! A board laid out in pixels, and the strokes that all boards are made of.

use super::look::Style;
use super::{Figure, Look, look};
use crate::model::{
    Cell, Direction, Effect, Feature, Kind, Piece, Player, Setup, Site, Size, Snapshot,
};
use crate::view::pen::Pen;
use crate::view::picker::Spot;
use crate::view::raster::{Area, Color, Point, Shape};
use crate::view::scene::Scene;
use crate::view::theme::Theme;

/// How far the middle of an Awari store lies from the nearest bowl's, in cells.
const STORE_DISTANCE: f32 = 1.1;

pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub theme: Theme,
    pub kind: Kind,
    pub(super) look: &'static dyn Look,
    pub(super) style: Style,
    pub board: Size,
    pub slab: Area,
    /// The side of a cell.
    pub step: f32,
    /// The rectangle that the cells fill.
    pub cells: Area,
    pub surface: Color,
    /// Whether white shows better on the surface than black.
    pub is_dark: bool,
}

/// Where and how a piece is drawn at one instant.
#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Point,
    pub scale: f32,
    pub opacity: f32,
    /// Clockwise, in degrees.
    pub turn: f32,
}

/// The width and the height of a game's slab, in cells.
pub fn extent(setup: Setup) -> (f32, f32) {
    let (Size { columns, rows }, (beside, above)) =
        (setup.board(), look(setup.kind()).style().margin);
    (f32::from(columns) + 2.0 * beside, f32::from(rows) + 2.0 * above)
}

/// A direction on the board as one on the screen.
pub fn screen_way(direction: Direction) -> Point {
    let (right, up) = direction.offset();
    Point::new(right.into(), -f32::from(up))
}

impl<'a> Stage<'a> {
    /// The largest board that fits in the middle of `room`.
    pub fn new(scene: &'a mut Scene, theme: Theme, setup: Setup, room: Area) -> Self {
        let (kind, board, (across, down)) = (setup.kind(), setup.board(), extent(setup));
        let largest = (room.width / across).min(room.height / down).max(0.0);
        // Whole pixels keep the lines sharp and even; a thumbnail has none to spare.
        let step = if largest >= 6.0 { largest.floor() } else { largest };
        let (width, height) = (step * f32::from(board.columns), step * f32::from(board.rows));
        let corner = (room.centre() - Point::new(width, height) * 0.5).round();
        let cells = Area::new(corner.x, corner.y, width, height);
        let slab = Area::around(cells.centre(), step * across, step * down).round();
        let (look, style) = (look(kind), look(kind).style());
        let surface = Color::rgb(style.surface[theme as usize]);
        let is_dark = surface.contrast(Color::WHITE) > surface.contrast(Color::BLACK);
        Self { scene, theme, kind, look, style, board, slab, step, cells, surface, is_dark }
    }

    /// Draws a position with no guidance, and marks what `last` did.
    pub fn picture(&mut self, snapshot: &Snapshot, last: &[Effect]) {
        self.ground(snapshot);
        self.last_move_under(snapshot, last);
        self.pieces(snapshot, |_| true);
        self.last_move_over(snapshot, last);
    }

    pub fn ground(&mut self, snapshot: &Snapshot) {
        let radius = (self.step * 0.2).min(self.slab.height * 0.035).max(self.slab.height * 0.015);
        let depth = (self.slab.height * 0.008).ceil();
        let edge = match self.theme {
            Theme::HighContrast => Color::WHITE,
            _ => self.surface.mix(Color::BLACK, 0.28),
        };
        // Only a strip of the edge shows, and filling more would slow every frame.
        let strip = Area {
            y: self.slab.bottom() - 2.0 * radius,
            height: 2.0 * radius + depth,
            ..self.slab
        };
        self.scene.fill(Shape::Rounded { area: strip, radius }, edge);
        self.scene.fill(Shape::Rounded { area: self.slab, radius }, self.surface);
        if self.surface.contrast(self.theme.palette().background) < 1.3 {
            let width = self.hairline().min(2.0);
            let color = if self.is_dark { self.ink(0.14) } else { self.ink(0.2) };
            self.scene.fill(Shape::Frame { area: self.slab, radius, width }, color);
        }
        self.look.ground(self, snapshot);
    }

    /// Draws the pieces whose sites pass `shown`, and what belongs over them.
    pub fn pieces(&mut self, snapshot: &Snapshot, shown: impl Fn(Site) -> bool) {
        for (&site, &piece) in snapshot.pieces.iter().filter(|(site, _)| shown(**site)) {
            self.look.piece(self, site, piece, self.pose(site));
        }
        self.look.overlay(self, snapshot);
        for feature in &snapshot.features {
            if let Feature::WinningLine(from, to) = *feature {
                let (from, to, width) = (self.at(from), self.at(to), self.step * 0.07);
                let outline = Shape::Line { from, to, width: width * 1.4 + 2.0 };
                self.scene.fill(outline, Color::rgb(0x2a2000));
                self.scene.fill(Shape::Line { from, to, width }, Color::rgb(0xffd84a));
            }
        }
    }

    /// Letters under the board and numbers to its left, outside the slab.
    pub fn coordinates(&mut self, size: f32) {
        let (size, color) = (size.min(self.step * 0.72).round(), self.theme.palette().muted);
        for column in 0..self.board.columns {
            let at = Point::new(self.at(Cell::new(column, 0)).x, self.slab.bottom() + size * 1.15);
            self.scene.text_at(Cell::letter(column).to_string().into(), at, size, color);
        }
        for row in 0..self.board.rows {
            let at = Point::new(self.slab.x - size * 1.05, self.at(Cell::new(0, row)).y);
            self.scene.text_at((row + 1).to_string().into(), at, size, color);
        }
    }

    /// The middle of a cell, which may lie just off the board.
    pub fn at(&self, Cell { column, row }: Cell) -> Point {
        let (across, up) = (f32::from(column as i8) + 0.5, f32::from(row as i8) + 0.5);
        Point::new(self.cells.x + across * self.step, self.cells.bottom() - up * self.step)
    }

    pub fn centre(&self, site: Site) -> Point {
        let between = |one, other| self.at(one).lerp(self.at(other), 0.5);
        match site {
            Site::Cell(cell) => self.at(cell),
            Site::Line(start, end) => between(start, end),
            Site::Box(dot) => between(dot, dot.step(Direction::Right).step(Direction::Up)),
            Site::Store(owner) => {
                let reach = self.cells.width / 2.0 + (STORE_DISTANCE - 0.5) * self.step;
                self.cells.centre()
                    + Point::new(if owner == Player::First { reach } else { -reach }, 0.0)
            }
        }
    }

    pub fn spot_centre(&self, spot: Spot) -> Point {
        match spot {
            Spot::Cell(cell) => self.at(cell),
            Spot::Line(start, end) => self.centre(Site::Line(start, end)),
            Spot::Column(column) => self.at(Cell::new(column, self.board.rows - 1)),
        }
    }

    /// Where a click means a spot: the slab, but for the ends that hold Awari's stores.
    pub fn clickable(&self) -> Area {
        let width = if self.style.margin.0 > 1.0 { self.cells.width } else { self.slab.width };
        Area::around(self.slab.centre(), width, self.slab.height)
    }

    /// A piece at rest on a site.
    pub fn pose(&self, site: Site) -> Pose {
        Pose { at: self.centre(site), scale: 1.0, opacity: 1.0, turn: 0.0 }
    }

    pub fn figure(&mut self, piece: Piece, pose: Pose) {
        let (size, turn) = ((self.step * pose.scale).round() as u16, pose.turn.round() as i16);
        let figure = Figure { kind: self.kind, piece, theme: self.theme, size, turn };
        self.scene.figure(figure, pose.at, pose.opacity);
    }

    /// A pen whose square is a cell round `at`.
    pub fn pen(&mut self, at: Point) -> Pen<'_> {
        Pen::new(self.scene, at.round(), self.step)
    }

    /// The surface, darkened if it is light and lightened if it is dark.
    pub fn ink(&self, strength: f32) -> Color {
        let boost = if self.theme == Theme::HighContrast && strength > 0.12 { 3.0 } else { 1.0 };
        let far = if self.is_dark { Color::WHITE } else { Color::rgb(0x120c04) };
        self.surface.mix(far, (strength * boost).min(1.0))
    }

    /// The width of a grid line.
    pub fn hairline(&self) -> f32 {
        (self.step / 44.0).round().max(1.0)
    }

    /// A level or upright line on whole pixels.
    pub fn rule(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let corner = Point::new(from.x.min(to.x), from.y.min(to.y)).round();
        let far = Point::new(from.x.max(to.x), from.y.max(to.y)).round();
        let (span, before) = (far - corner, (width / 2.0).floor());
        let area = Area::new(corner.x - before, corner.y - before, span.x + width, span.y + width);
        self.scene.fill(Shape::Rounded { area, radius: 0.0 }, color);
    }

    /// Lines a cell apart over `area`, its outline included.
    pub fn grid(&mut self, area: Area, color: Color) {
        let (step, width) = (self.step, self.hairline());
        let offsets =
            |length: f32| (0..=(length / step).round() as u8).map(move |it| f32::from(it) * step);
        for x in offsets(area.width).map(|offset| area.x + offset) {
            self.rule(Point::new(x, area.y), Point::new(x, area.bottom()), width, color);
        }
        for y in offsets(area.height).map(|offset| area.y + offset) {
            self.rule(Point::new(area.x, y), Point::new(area.right(), y), width, color);
        }
    }

    /// Fills a cell, less a gap round it; both the gap and the radius are in cells.
    pub fn tile(&mut self, cell: Cell, gap: f32, radius: f32, color: Color) {
        let area = Area::around(self.at(cell), self.step, self.step).round();
        let area = area.inset((gap * self.step).round());
        self.scene.fill(Shape::Rounded { area, radius: radius * self.step }, color);
    }

    /// Tiles in two shades, like a chessboard.
    pub fn chequer(&mut self, gap: f32, radius: f32, shades: [Color; 2]) {
        for cell in self.board.cells() {
            self.tile(cell, gap, radius, shades[usize::from((cell.column + cell.row) % 2)]);
        }
    }
}
