//! Buttons, and the controls that are made of them.

use std::borrow::Cow;

use super::{Cut, Font, Page, SMALL};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::raster::{Area, Color};

const BUTTON_TEXT: f32 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    /// What most people want next.
    Primary,
    Danger,
    /// Switched on, or picked among several.
    Chosen,
    /// It does nothing now, but keeps its place and the focus.
    Idle,
}

pub struct Button {
    command: Command,
    text: Option<Cow<'static, str>>,
    icon: Option<Icon>,
    tone: Tone,
}

impl Button {
    pub fn text(command: Command, text: impl Into<Cow<'static, str>>) -> Self {
        Self { command, text: Some(text.into()), icon: None, tone: Tone::Plain }
    }

    pub fn icon(command: Command, icon: Icon) -> Self {
        Self { command, text: None, icon: Some(icon), tone: Tone::Plain }
    }

    /// With a caption under its icon.
    pub fn captioned(self, text: Cow<'static, str>) -> Self {
        Self { text: Some(text), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        if chosen { self.tone(Tone::Chosen) } else { self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        if enabled { self } else { self.tone(Tone::Idle) }
    }
}

impl Page {
    /// A button with the message `key` on it.
    pub fn worded(&self, command: Command, key: &'static str) -> Button {
        Button::text(command, self.say(key))
    }

    pub fn button(&mut self, mut area: Area, Button { command, text, icon, tone }: Button) {
        let (colors, hovered) = (self.colors, self.is_hovered(command));
        let strong = |color: Color| if hovered { color.mix(colors.text, 0.2) } else { color };
        let (fill, ink) = match tone {
            Tone::Plain => (if hovered { colors.hovered } else { colors.button }, colors.text),
            Tone::Primary => (strong(colors.accent), colors.on_accent),
            Tone::Danger => (strong(colors.danger), colors.on_accent),
            Tone::Chosen => (colors.chosen, colors.accent),
            Tone::Idle => (colors.button, colors.muted),
        };
        self.fill(area, 7.0, fill);
        match tone {
            Tone::Chosen => self.outline(area, 7.0, 2.0, colors.accent),
            Tone::Plain => self.outline(area, 7.0, 1.0, colors.line),
            _ => {}
        }
        self.control(area, command, true);
        area = Area { x: area.x + 3.0, width: area.width - 6.0, ..area };
        if let Some(text) = text {
            let (place, size) = match icon {
                Some(_) => (area.cut_bottom(20.0, -4.0), SMALL - 1.0),
                None => (area, if area.height >= 40.0 { BUTTON_TEXT + 3.0 } else { BUTTON_TEXT }),
            };
            self.write(place, text, Font::new(size, ink).centred());
        }
        if let Some(icon) = icon {
            let ink = if tone == Tone::Idle { ink.mix(fill, 0.55) } else { ink };
            self.icon(area.middle(18.0, 18.0), icon, ink);
        }
    }

    /// Buttons of equal width, side by side.
    pub fn buttons(&mut self, area: Area, buttons: impl IntoIterator<Item = Button>) {
        let buttons: Vec<_> = buttons.into_iter().collect();
        for (place, button) in area.columns(buttons.len(), 4.0).zip(buttons) {
            self.button(place, button);
        }
    }

    /// A value between buttons that lower and raise it.
    pub fn stepper(&mut self, mut area: Area, value: Cow<'static, str>, [less, more]: [Button; 2]) {
        self.button(area.cut_left(28.0, 2.0), less);
        let right = area.cut_right(28.0, 2.0);
        self.write(area, value, Font::new(15.0, self.colors.text).centred());
        self.button(right, more);
    }

    /// A thin bar that is `share` full.
    pub fn gauge(&mut self, area: Area, share: f32) {
        self.fill(area, area.height / 2.0, self.colors.hovered);
        self.fill(
            Area { width: area.width * share, ..area },
            area.height / 2.0,
            self.colors.accent,
        );
    }

    /// Names a control and its keys, beside it.
    pub fn tip(&mut self, command: Command) {
        let Some((control, tip)) = self.place_of(command).zip(command.tip()) else { return };
        let (text, page) = (self.say(tip), self.area);
        let (width, height) = (self.text_width(&text, SMALL) + 20.0, 26.0);
        let x = (control.centre().x - width / 2.0).min(page.right() - width - 4.0).max(4.0);
        let y = if control.y > 80.0 { control.y - height - 6.0 } else { control.bottom() + 6.0 };
        let area = Area::new(x, y, width, height);
        self.fill(area, 6.0, self.colors.text);
        self.write(area, text, Font::new(SMALL, self.colors.panel).centred());
    }
}
