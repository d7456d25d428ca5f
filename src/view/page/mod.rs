//! Writes a scene in logical units, which stay the same at every scale of the window.

mod cut;
mod lettering;
mod list;
mod widgets;

use std::time::Duration;

pub use cut::Cut;
pub use lettering::{BODY, Font, SMALL};
pub use list::Scroll;
pub use widgets::{Button, Tone};

use super::boards::{Figure, Stage, look};
use super::command::Command;
use super::icons::Icon;
use super::pen::Pen;
use super::raster::{Area, Color, Shape};
use super::scene::{Control, Scene};
use super::theme::{Palette, Theme};
use crate::model::{Kind, Player, Setup};
use crate::words::Language;

/// Every screen fits in this many logical units.
pub const SMALLEST: (f32, f32) = (720.0, 480.0);
/// Past this size everything grows with the window.
const ROOMY: (f32, f32) = (1280.0, 800.0);
const RADIUS: f32 = 8.0;

/// A window's size in its own pixels, and how many of them the desktop counts as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    pub scale: f32,
}

impl Viewport {
    /// Pixels to a logical unit. It moves in steps, so that resizing needs few sizes of letters.
    fn unit(self) -> f32 {
        let fitting = |(width, height): (f32, f32)| {
            (self.width as f32 / width).min(self.height as f32 / height)
        };
        let unit = self.scale.min(fitting(SMALLEST)).max(fitting(ROOMY));
        ((unit * 8.0).floor() / 8.0).max(0.125)
    }
}

/// How a page looks, and what is pointed at.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub theme: Theme,
    pub language: Language,
    pub hover: Option<Command>,
    pub focus: Command,
    pub now: Duration,
}

pub struct Page {
    pub scene: Scene,
    pub outlook: Outlook,
    pub colors: &'static Palette,
    /// The whole window.
    pub area: Area,
    unit: f32,
}

impl Page {
    pub fn new(viewport: Viewport, outlook: Outlook) -> Self {
        let (Viewport { width, height, .. }, unit) = (viewport, viewport.unit());
        let logical = |pixels: u32, least: f32| (pixels as f32 / unit).max(least);
        let area = Area::new(0.0, 0.0, logical(width, SMALLEST.0), logical(height, SMALLEST.1));
        Self {
            scene: Scene::new(width, height),
            outlook,
            colors: outlook.theme.palette(),
            area,
            unit,
        }
    }

    /// A logical area on whole pixels.
    pub fn pixels(&self, Area { x, y, width, height }: Area) -> Area {
        Area::new(x * self.unit, y * self.unit, width * self.unit, height * self.unit).round()
    }

    pub fn length(&self, logical: f32) -> f32 {
        (logical * self.unit).round().max(1.0)
    }

    pub fn fill(&mut self, area: Area, radius: f32, color: Color) {
        self.scene
            .fill(Shape::Rounded { area: self.pixels(area), radius: radius * self.unit }, color);
    }

    pub fn outline(&mut self, area: Area, radius: f32, width: f32, color: Color) {
        let (area, radius, width) = (self.pixels(area), radius * self.unit, self.length(width));
        self.scene.fill(Shape::Frame { area, radius, width }, color);
    }

    /// A rounded area with a thin edge.
    pub fn card(&mut self, area: Area, color: Color, edge: Color) {
        self.fill(area, RADIUS, color);
        self.outline(area, RADIUS, 1.0, edge);
    }

    /// A card that floats over the rest.
    pub fn floating_card(&mut self, area: Area, edge: Color) {
        let shadow = Area { y: area.y + 3.0, ..area }.inset(-2.0);
        self.fill(shadow, RADIUS + 3.0, Color::BLACK.alpha(0.14));
        self.card(area, self.colors.panel, edge);
    }

    /// Dims an area, and takes the controls drawn there out of reach.
    pub fn veil(&mut self, area: Area) {
        self.fill(area, 0.0, self.colors.background.alpha(0.78));
        let veiled = self.pixels(area);
        self.scene.controls.retain(|control| !veiled.contains(control.area.centre()));
    }

    pub fn pen(&mut self, area: Area) -> Pen<'_> {
        let area = self.pixels(area);
        Pen::new(&mut self.scene, area.centre(), area.height)
    }

    pub fn icon(&mut self, area: Area, icon: Icon, color: Color) {
        icon.draw(self.pen(area), color);
    }

    /// A side's piece on a chip of its board.
    pub fn emblem(&mut self, area: Area, kind: Kind, player: Player) {
        let (theme, look, chip) = (self.outlook.theme, look(kind), self.pixels(area));
        let surface = Color::rgb(look.style().surface[theme as usize]);
        self.fill(area, area.height * 0.22, surface);
        let size = (chip.height * 0.9) as u16;
        let figure = Figure { kind, piece: look.emblem(player), theme, size, turn: 0 };
        self.scene.figure(figure, chip.centre(), 1.0);
    }

    pub fn stage(&mut self, area: Area, setup: Setup) -> Stage<'_> {
        let room = self.pixels(area);
        Stage::new(&mut self.scene, self.outlook.theme, setup, room)
    }

    /// Makes an area take clicks.
    pub fn control(&mut self, area: Area, command: Command, takes_focus: bool) {
        self.scene.controls.push(Control { area: self.pixels(area), command, takes_focus });
    }

    pub fn is_hovered(&self, command: Command) -> bool {
        self.outlook.hover == Some(command)
    }

    /// Where a control lies, in logical units.
    fn place_of(&self, command: Command) -> Option<Area> {
        let Area { x, y, width, height } = self.scene.control(command)?.area;
        Some(Area::new(x / self.unit, y / self.unit, width / self.unit, height / self.unit))
    }

    /// Rings the focused control. The board draws a cursor of its own.
    pub fn mark_focus(&mut self) {
        let focus = self.outlook.focus;
        if let Some(area) = self.place_of(focus).filter(|_| focus != Command::Board) {
            self.outline(area.inset(-3.0), RADIUS + 2.0, 2.0, self.colors.text);
        }
    }
}
