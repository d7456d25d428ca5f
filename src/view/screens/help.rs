//! A game's rules with a drawn example, and all the keys.

use crate::model::Setup;
use crate::view::boards::{Lesson, extent};
use crate::view::command::{Command, SHORTCUTS};
use crate::view::icons::Icon;
use crate::view::page::{BODY, Cut, Font, Page, SMALL};
use crate::view::phrases;
use crate::view::raster::Area;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    Rules,
    Keys,
}

/// Keys whose meaning depends on the focus: the message that names each, and what it does.
const GENERAL_KEYS: [(&str, &str); 6] = [
    ("key-arrows", "do-move-cursor"),
    ("key-enter", "do-act"),
    ("key-escape", "do-back"),
    ("key-tab", "do-next-control"),
    ("key-digits", "do-instruct"),
    ("key-rename", "do-rename-delete"),
];

pub fn draw(page: &mut Page, setup: Setup, shown: HelpPage) {
    page.fill(page.area, 0.0, page.colors.background);
    let mut area = page.area.inset(16.0).middle(920.0, 760.0);
    let mut header = area.cut_top(32.0, 12.0);
    let tabs = [(HelpPage::Rules, "help-rules"), (HelpPage::Keys, "help-keys")];
    let [rules, keys] =
        tabs.map(|(tab, key)| page.worded(Command::Help(tab), key).chosen(tab == shown));
    let back = header.cut_right(104.0, 16.0);
    page.buttons(header.cut_right(216.0, 8.0), [rules, keys]);
    page.button(back, page.worded(Command::Back, "back"));
    page.label(header, phrases::name(setup.kind()), Font::new(24.0, page.colors.text));
    match shown {
        HelpPage::Rules => draw_rules(page, area, setup),
        HelpPage::Keys => draw_keys(page, area),
    }
}

fn draw_rules(page: &mut Page, mut area: Area, setup: Setup) {
    let (colors, size) = (page.colors, if area.height > 520.0 { BODY + 1.0 } else { 14.0 });
    let [difference, rules] = phrases::rules(setup).map(|message| page.say(message));
    let box_height = page.paragraph_height(&difference, size, area.width - 24.0) + 16.0;
    let place = area.cut_top(box_height, size * 0.7);
    page.card(place, colors.chosen, colors.accent);
    page.paragraph(
        place.middle(place.width - 24.0, box_height - 16.0),
        &difference,
        Font::new(size, colors.text),
    );
    for rule in rules.lines() {
        let mut place =
            area.cut_top(page.paragraph_height(rule, size, area.width - 24.0), size * 0.45);
        let bullet = place.cut_left(24.0, 0.0).cut_top(size * 1.32, 0.0).middle(6.0, 6.0);
        page.fill(bullet, 3.0, colors.accent);
        page.paragraph(place, rule, Font::new(size, colors.text));
    }

    let Some(Lesson { before, effects, after }) = Lesson::of(setup.kind()) else { return };
    area.cut_top(4.0, 0.0);
    page.card(area, colors.panel, colors.line);
    let mut inner = area.inset(10.0);
    let caption = inner.cut_bottom(size * 1.4, 6.0);
    page.label(
        caption,
        Message::of("lesson", setup.kind()),
        Font::new(size - 1.0, colors.muted).centred(),
    );
    let (across, down) = extent(before.setup);
    let width = (inner.height * across / down).min((inner.width - 64.0) / 2.0);
    let mut pictures = inner.middle(2.0 * width + 64.0, inner.height);
    page.stage(pictures.cut_left(width, 0.0), before.setup).picture(&before, &[]);
    page.stage(pictures.cut_right(width, 0.0), before.setup).picture(&after, &effects);
    page.icon(pictures.middle(36.0, 36.0), Icon::Next, colors.accent);
}

fn draw_keys(page: &mut Page, area: Area) {
    let general = GENERAL_KEYS.map(|(keys, does)| (page.say(keys), does));
    let shortcuts = SHORTCUTS.iter().map(|shortcut| (shortcut.keys().into(), shortcut.name));
    let keys: Vec<_> = general.into_iter().chain(shortcuts).collect();
    let (colors, rows) = (page.colors, keys.len().div_ceil(2));
    let area = Area { height: area.height.min(rows as f32 * 38.0), ..area };
    page.card(area, colors.panel, colors.line);
    let places = area.inset(10.0).columns(2, 12.0).flat_map(|column| column.rows(rows, 3.0));
    for (mut place, (keys, does)) in places.zip(keys) {
        let (cap, size) =
            (place.cut_left(place.width * 0.36, 10.0), SMALL + (place.height - 24.0) / 4.0);
        page.card(cap, colors.button, colors.line);
        page.write(
            cap.middle(cap.width - 6.0, cap.height),
            keys,
            Font::new(size, colors.text).centred(),
        );
        page.label(place, does, Font::new(size + 1.0, colors.text));
    }
}
