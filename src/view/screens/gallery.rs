//! The picker: a card for each game, and the options of the chosen one beside them.

use super::{HelpPage, options, split};
use crate::model::{Kind, Seat, Setup};
use crate::view::boards::Lesson;
use crate::view::command::Command;
use crate::view::icons::{Icon, draw_logo};
use crate::view::page::{BODY, Button, Cut, Font, Page, SMALL};
use crate::view::phrases;
use crate::view::raster::Area;
use crate::words::Message;

pub struct Gallery {
    pub setup: Setup,
    pub seats: [Seat; 2],
    lessons: Vec<Lesson>,
}

impl Gallery {
    pub fn new((setup, seats): (Setup, [Seat; 2])) -> Self {
        Self {
            setup,
            seats,
            lessons: Kind::ALL.iter().filter_map(|&kind| Lesson::of(kind)).collect(),
        }
    }
}

pub fn draw(page: &mut Page, gallery: &Gallery, can_go_back: bool) {
    let (left, panel) = split(page);
    let roomy = left.height >= 600.0 && left.width >= 640.0;
    let mut left = left.inset(if roomy { 20.0 } else { 10.0 });
    let header = left.cut_top(32.0, if roomy { 16.0 } else { 8.0 });

    let columns = match (roomy, left.width > left.height) {
        (false, _) => 2,
        (true, true) => 5,
        (true, false) => 4,
    };
    let gap = if roomy { 12.0 } else { 6.0 };
    let rows = left.rows(gallery.lessons.len().div_ceil(columns), gap);
    for (area, lesson) in rows.flat_map(|row| row.columns(columns, gap)).zip(&gallery.lessons) {
        card(page, area, lesson, gallery.setup.kind());
    }
    options::draw(page, panel, gallery.setup, gallery.seats);
    draw_header(page, header, can_go_back);
}

fn draw_header(page: &mut Page, mut area: Area, can_go_back: bool) {
    draw_logo(page.pen(area.cut_left(32.0, 8.0)));
    let way_out = match can_go_back {
        true => page.worded(Command::Back, "back"),
        false => page.worded(Command::Quit, "quit"),
    };
    let mut tools = area.cut_right(2.0 * 84.0 + 2.0 * 36.0 + 12.0, 8.0);
    page.button(tools.cut_left(84.0, 4.0), page.worded(Command::Load, "load"));
    page.button(
        tools.cut_left(36.0, 4.0),
        Button::icon(Command::Help(HelpPage::Rules), Icon::Help),
    );
    page.button(tools.cut_left(36.0, 4.0), Button::icon(Command::Settings, Icon::Settings));
    page.button(tools, way_out);
    page.write(area, "Kavics", Font::new(24.0, page.colors.text));
}

fn card(page: &mut Page, area: Area, lesson: &Lesson, chosen: Kind) {
    let (setup, colors) = (lesson.before.setup, page.colors);
    let (kind, command) = (setup.kind(), Command::Pick(setup.kind()));
    match kind == chosen {
        true => page.card(area, colors.chosen, colors.accent),
        false if page.is_hovered(command) => page.card(area, colors.panel, colors.accent),
        false => page.card(area, colors.panel, colors.line),
    }
    page.control(area, command, true);

    let (name, tagline) = (Font::new(BODY, colors.text), Font::new(SMALL - 1.0, colors.muted));
    let (picture, mut words, name, tagline) = if area.height > 0.6 * area.width {
        let mut picture = area.inset(8.0);
        let words = picture.cut_bottom(if area.width < 140.0 { 66.0 } else { 52.0 }, 6.0);
        (picture, words, name.centred(), tagline.centred())
    } else {
        let mut inner = area.inset(4.0);
        let picture = inner.cut_left(inner.height.min(84.0), 6.0);
        (picture, inner.middle(inner.width, 50.0), name, tagline)
    };
    page.stage(picture, setup).picture(&lesson.before, &[]);
    let text = page.say(phrases::name(kind));
    if page.text_width(&text, SMALL - 1.0) > words.width {
        page.paragraph(words.cut_top(35.0, 0.0), &text, name);
    } else {
        page.write(words.cut_top((words.height - 30.0).clamp(17.0, 20.0), 0.0), text, name);
    }
    page.paragraph(
        Area { height: words.height.max(30.0), ..words },
        &page.say(Message::of("tagline", kind)),
        tagline,
    );
}
