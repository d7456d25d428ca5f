//! Small questions that float over a screen.

use strum::VariantArray;

use super::choice::offered_seats;
use super::text_field::TextField;
use crate::model::{Player, Referee, SaveId};
use crate::view::command::Command;
use crate::view::page::{BODY, Button, Cut, Font, Page, SMALL, Tone};
use crate::view::phrases;
use crate::view::preferences::Preferences;
use crate::view::raster::Area;
use crate::view::theme::Theme;
use crate::words::{Language, Message};

pub enum Dialog {
    /// `offered` is the title that the field started with.
    Save {
        field: TextField,
        offered: String,
    },
    Replace {
        id: SaveId,
        title: String,
    },
    Rename {
        id: SaveId,
        field: TextField,
    },
    Delete {
        id: SaveId,
        title: String,
    },
    Seats(Player),
    Settings,
}

impl Dialog {
    pub fn field(&mut self) -> Option<&mut TextField> {
        if let Self::Save { field, .. } | Self::Rename { field, .. } = self {
            Some(field)
        } else {
            None
        }
    }

    /// Where the focus starts: never on what destroys something.
    pub fn first_focus(&self, referee: &Referee) -> Command {
        match *self {
            Self::Save { .. } | Self::Rename { .. } => Command::TextField,
            Self::Replace { .. } => Command::KeepBoth,
            Self::Seats(player) if offered_seats().any(|seat| seat == referee.seats()[player]) => {
                Command::SetSeat(player, referee.seats()[player])
            }
            Self::Delete { .. } | Self::Seats(_) | Self::Settings => Command::Back,
        }
    }

    pub fn draw(&self, page: &mut Page, referee: &Referee, preferences: &Preferences) {
        let confirm = |page: &Page, key, tone| page.worded(Command::Confirm, key).tone(tone);
        let cancel = page.worded(Command::Back, "cancel");
        let close = page.worded(Command::Back, "close").tone(Tone::Primary);
        match self {
            Self::Save { field, .. } => {
                let (mut body, answers) = frame(page, "save-title", (540.0, 62.0));
                field.draw(page, body.cut_top(38.0, 6.0));
                page.label(body, "save-note", Font::new(SMALL, page.colors.muted));
                let copy = page.worded(Command::Copy, "copy-game");
                answer(page, answers, [copy, cancel, confirm(page, "save", Tone::Primary)]);
            }
            Self::Rename { field, .. } => {
                let (body, answers) = frame(page, "rename-title", (540.0, 38.0));
                field.draw(page, body);
                answer(page, answers, [cancel, confirm(page, "rename", Tone::Primary)]);
            }
            Self::Replace { title, .. } => {
                let answers = question(page, "replace-title", title, "replace-note");
                let keep = page.worded(Command::KeepBoth, "keep-both").tone(Tone::Primary);
                answer(page, answers, [confirm(page, "replace", Tone::Danger), cancel, keep]);
            }
            Self::Delete { title, .. } => {
                let answers = question(page, "delete-title", title, "delete-note");
                answer(page, answers, [confirm(page, "delete", Tone::Danger), cancel]);
            }
            Self::Seats(_) => {
                let (body, answers) = frame(page, "do-seats", (620.0, 148.0));
                seats(page, body, referee);
                answer(page, answers, [close]);
            }
            Self::Settings => {
                let (body, answers) = frame(page, "do-settings", (600.0, 126.0));
                settings(page, body, preferences);
                answer(page, answers, [page.worded(Command::FullScreen, "do-full-screen"), close]);
            }
        }
    }
}

/// Draws an empty dialog, and gives the room for a body of that size and for the answers.
fn frame(page: &mut Page, title: &'static str, (width, height): (f32, f32)) -> (Area, Area) {
    page.veil(page.area);
    page.scene.list = None;
    let card = page.area.middle(width + 48.0, height + 152.0);
    page.floating_card(card, page.colors.line);
    let mut inner = card.inset(24.0);
    page.label(inner.cut_top(28.0, 16.0), title, Font::new(22.0, page.colors.text));
    let answers = inner.cut_bottom(36.0, 24.0);
    (inner, answers)
}

fn question(page: &mut Page, title: &'static str, subject: &str, note: &'static str) -> Area {
    let (mut body, answers) = frame(page, title, (540.0, 50.0));
    page.quote(body.cut_top(26.0, 4.0), subject, Font::new(BODY, page.colors.accent));
    page.label(body, note, Font::new(14.0, page.colors.muted));
    answers
}

fn answer<const COUNT: usize>(page: &mut Page, mut area: Area, buttons: [Button; COUNT]) {
    let row = area.cut_right(168.0 * COUNT as f32, 0.0);
    for (place, button) in row.columns(COUNT, 8.0).zip(buttons) {
        page.button(place, button);
    }
}

fn seats(page: &mut Page, area: Area, referee: &Referee) {
    let kind = referee.setup().kind();
    for (player, mut row) in Player::BOTH.into_iter().zip(area.rows(2, 16.0)) {
        let mut heading = row.cut_top(26.0, 6.0);
        page.emblem(heading.cut_left(26.0, 8.0), kind, player);
        page.label(heading, phrases::side(kind, player), Font::new(BODY, page.colors.text));
        let button = |seat| {
            let name = page.say(phrases::seat(seat));
            Button::text(Command::SetSeat(player, seat), name)
                .chosen(seat == referee.seats()[player])
        };
        page.buttons(row, offered_seats().map(button).collect::<Vec<_>>());
    }
}

fn settings(page: &mut Page, area: Area, preferences: &Preferences) {
    fn choices<T: Copy + PartialEq + Into<&'static str>>(
        page: &Page,
        (family, all): (&str, &[T]),
        chosen: Option<T>,
        command: impl Fn(Option<T>) -> Command,
    ) -> Vec<Button> {
        let button = |value: Option<T>| {
            let name = value.map_or("follow-system".into(), |value| Message::of(family, value));
            Button::text(command(value), page.say(name)).chosen(value == chosen)
        };
        [None].into_iter().chain(all.iter().copied().map(Some)).map(button).collect()
    }
    let motion = [(true, "on"), (false, "off")];
    let motion = motion
        .map(|(on, key)| page.worded(Command::SetMotion(on), key).chosen(on == preferences.motion));
    let rows = [
        (
            "setting-theme",
            choices(page, ("theme", Theme::VARIANTS), preferences.theme, Command::SetTheme),
        ),
        (
            "setting-language",
            choices(
                page,
                ("language", Language::VARIANTS),
                preferences.language,
                Command::SetLanguage,
            ),
        ),
        ("setting-motion", motion.into()),
    ];
    for (mut row, (name, buttons)) in area.rows(3, 12.0).zip(rows) {
        page.label(row.cut_left(112.0, 8.0), name, Font::new(BODY, page.colors.muted));
        page.buttons(row, buttons);
    }
}
