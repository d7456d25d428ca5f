//! The list of saved and recent games.

use super::panel::details;
use super::sentence;
use crate::model::{Glimpse, SavedGame, Turn};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{BODY, Button, Cut, Font, Page, SMALL, Scroll};
use crate::view::phrases;
use crate::view::raster::Area;
use crate::words::{Explain, Language, Message};

/// The row that a command is about.
pub fn row_of(command: Command) -> Option<usize> {
    if let Command::Open(row) | Command::Rename(row) | Command::Delete(row) = command {
        Some(row)
    } else {
        None
    }
}

/// `saves` is `None` until the list has arrived.
pub fn draw(page: &mut Page, saves: Option<Vec<&SavedGame>>, folder: &str, scroll: Scroll) {
    let colors = page.colors;
    page.fill(page.area, 0.0, colors.background);
    let mut area = page.area.inset(16.0).middle(880.0, f32::MAX);
    let (mut header, footer) = (area.cut_top(32.0, 12.0), area.cut_bottom(34.0, 6.0));
    let kept = page.say(Message::new("saves-folder").text("folder", folder));
    match page.paragraph_height(&kept, SMALL - 2.0, footer.width) <= footer.height {
        true => page.paragraph(footer, &kept, Font::new(SMALL, colors.muted)),
        false => page.quote(footer, &kept, Font::new(SMALL, colors.muted)),
    }
    match saves {
        Some(saves) if saves.is_empty() => {
            let font = Font::new(BODY, colors.muted).centred();
            page.paragraph(area.middle(480.0, 90.0), &page.say("no-saves"), font);
        }
        Some(saves) => {
            let rows = (saves.len(), row_of(page.outlook.focus).unwrap_or(0));
            for (row, place) in page.list(area, rows, (66.0, 7.0), scroll) {
                entry(page, place, row, saves[row]);
            }
        }
        None => {}
    }
    let mut tools = header.cut_right(240.0, 8.0);
    page.button(tools.cut_left(148.0, 8.0), page.worded(Command::Paste, "paste-game"));
    page.button(tools, page.worded(Command::Back, "back"));
    page.label(header, "saves-title", Font::new(24.0, colors.text));
}

fn entry(page: &mut Page, area: Area, row: usize, save: &SavedGame) {
    let (colors, open) = (page.colors, Command::Open(row));
    match row_of(page.outlook.focus) == Some(row) {
        true => page.card(area, colors.chosen, colors.accent),
        false => page.card(
            area,
            colors.panel,
            if page.is_hovered(open) { colors.accent } else { colors.line },
        ),
    }
    let mut inner = area.inset(6.0);
    let tools = inner.cut_right(76.0, 10.0).middle(72.0, 34.0);
    page.control(area, open, true);
    let rename = Button::icon(Command::Rename(row), Icon::Rename).enabled(save.title().is_some());
    page.buttons(tools, [rename, Button::icon(Command::Delete(row), Icon::Delete)]);

    let picture = inner.cut_left(68.0, 10.0);
    let mut words = inner.middle(inner.width, 46.0);
    let (mut upper, mut lower) = (words.cut_top(24.0, 0.0), words);
    let small = Font::new(SMALL, colors.muted);
    if let Some(date) = save.date() {
        page.quote(upper.cut_right(140.0, 8.0), &phrases::date(date), small.right());
    }
    if save.is_recent() {
        page.label(lower.cut_right(96.0, 8.0), "recent", Font::new(SMALL, colors.accent).right());
    }
    page.quote(upper, &name(save, page.outlook.language), Font::new(BODY, colors.text));
    match save.glimpse() {
        Ok(glimpse) => {
            page.stage(picture, glimpse.snapshot.setup).picture(&glimpse.snapshot, &[]);
            page.quote(lower, &summary(page, glimpse, save.title() != Some("")), small);
        }
        Err(error) => {
            page.icon(picture.middle(34.0, 34.0), Icon::Warning, colors.danger);
            page.quote(
                lower,
                &sentence(&page.say(error.explain())),
                Font::new(SMALL, colors.danger),
            );
        }
    }
}

/// Its title, or else its game's name, or else its file's.
pub fn name(save: &SavedGame, language: Language) -> String {
    match (save.title(), save.glimpse()) {
        (Some(title), _) if !title.is_empty() => title.to_owned(),
        (_, Ok(glimpse)) => {
            language.say(&phrases::name(glimpse.snapshot.setup.kind())).into_owned()
        }
        (_, Err(_)) => save.id().label(),
    }
}

fn summary(page: &Page, Glimpse { snapshot, moves, outcome }: &Glimpse, with_name: bool) -> String {
    let kind = snapshot.setup.kind();
    let name = if with_name {
        page.say(phrases::name(kind)).into_owned()
    } else {
        details(page, snapshot.setup)
    };
    let state = phrases::status(kind, outcome.map_or(snapshot.turn, Turn::Over));
    let moves = Message::new("move-count").number("moves", *moves);
    let parts = [name.into(), page.say(state), page.say(moves)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
