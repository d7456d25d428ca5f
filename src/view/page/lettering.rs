//! Text that fits its place.

use std::borrow::Cow;

use super::{Cut, Page};
use crate::view::raster::text::{self, Align};
use crate::view::raster::{Area, Color, Point};
use crate::view::scene::CAPITAL_MIDDLE;
use crate::words::{Message, printable};

pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 13.0;
/// Text shrinks to fit, but never below this.
const SMALLEST: f32 = 11.0;
const LINE_SPACING: f32 = 1.32;

#[derive(Clone, Copy)]
pub struct Font {
    size: f32,
    color: Color,
    align: Align,
}

impl Font {
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, color, align: Align::Left }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

impl Page {
    pub fn say(&self, message: impl Into<Message>) -> Cow<'static, str> {
        self.outlook.language.say(&message.into())
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        text::width(text, self.length(size)) / self.unit
    }

    /// One line of the product's own words.
    pub fn label(&mut self, area: Area, message: impl Into<Message>, font: Font) {
        self.write(area, self.say(message), font);
    }

    /// One line that must be seen whole: it shrinks until it fits.
    pub fn write(&mut self, area: Area, text: impl Into<Cow<'static, str>>, font: Font) {
        let (mut text, room) = (text.into(), self.pixels(area).width);
        let fitting = (room / text::width(&text, 1.0)).floor();
        let size = self.length(font.size).min(fitting.max(self.length(SMALLEST)));
        if fitting < size {
            self.scene.cramped.push(text.to_string());
            text = text::shorten(&text, size, room).into_owned().into();
        }
        self.line(area, text, size, font);
    }

    /// One line from a person or the system, cut short if it is long.
    pub fn quote(&mut self, area: Area, text: &str, font: Font) {
        let size = self.length(font.size);
        let text = text::shorten(&printable(text), size, self.pixels(area).width).into_owned();
        self.line(area, text.into(), size, font);
    }

    fn line(&mut self, area: Area, text: Cow<'static, str>, size: f32, font: Font) {
        let area = self.pixels(area);
        let x = font.align.start(area.x, area.width, text::width(&text, size));
        let origin = Point::new(x, area.centre().y - size * CAPITAL_MIDDLE);
        self.scene.text(text, origin, size, font.color);
    }

    pub fn paragraph_height(&self, text: &str, size: f32, width: f32) -> f32 {
        text::wrap(text, self.length(size), width * self.unit).len() as f32 * size * LINE_SPACING
    }

    /// Wrapped text from the top of the area. It shrinks until it fits.
    pub fn paragraph(&mut self, mut area: Area, text: &str, font: Font) {
        let fits = |size: f32| self.paragraph_height(text, size, area.width) <= area.height + 1.0;
        let mut size = font.size;
        while size > SMALLEST && !fits(size) {
            size -= 1.0;
        }
        if !fits(size) {
            self.scene.cramped.push(text.to_owned());
        }
        for line in text::wrap(text, self.length(size), area.width * self.unit) {
            let strip = area.cut_top(size * LINE_SPACING, 0.0);
            if area.height >= -1.0 {
                self.line(strip, line.to_owned().into(), self.length(size), font);
            }
        }
    }
}
