//! The picker's side panel: size, options, seats, and the button that starts the game.

use std::borrow::Cow;

use super::choice::{Choice, is_short};
use crate::model::{Kind, Player, Seat, Setting, Setup, Size, Sowing, Variant};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{Button, Cut, Font, Page, SMALL, Tone};
use crate::view::phrases;
use crate::view::raster::Area;
use crate::words::Message;

pub fn size_text(size: Size) -> String {
    size.to_string().replace('x', "×")
}

struct Form<'a> {
    page: &'a mut Page,
    area: Area,
    row_height: f32,
    setup: Setup,
    seats: [Seat; 2],
}

pub fn draw(page: &mut Page, mut area: Area, setup: Setup, seats: [Seat; 2]) {
    let (kind, colors) = (setup.kind(), page.colors);
    let (start, roomy) = (area.cut_bottom(44.0, 10.0), area.height > 560.0);
    page.label(area.cut_top(32.0, 6.0), phrases::name(kind), Font::new(22.0, colors.text));
    let mut form = Form { page, area, row_height: if roomy { 34.0 } else { 29.0 }, setup, seats };
    for setting in setup.settings() {
        form.setting(setting);
    }
    form.area.cut_top(if roomy { 12.0 } else { 4.0 }, 0.0);
    form.seats();

    let Form { page, mut area, .. } = form;
    area.cut_top(10.0, 0.0);
    let [difference, _] = phrases::rules(setup);
    let difference = page.say(difference);
    if page.paragraph_height(&difference, SMALL, area.width) <= area.height {
        page.paragraph(area, &difference, Font::new(SMALL, colors.muted));
    }
    page.button(start, page.worded(Command::Start, "start").tone(Tone::Primary));
}

impl Form<'_> {
    fn setting(&mut self, setting: Setting) {
        let setup = self.setup;
        match setting {
            Setting::Size => self.sizes(),
            Setting::Rounds => {
                let full = setup.rounds() == u16::from(setup.size().rows).pow(2) / 2;
                self.either([
                    (Choice::Short(true), "rounds-short".into(), is_short(setup)),
                    (Choice::Short(false), "rounds-full".into(), full),
                ]);
                let mut place = self.labelled("option-rounds".into(), 176.0);
                let tens = |more: i8| {
                    Button::text(Command::Choose(Choice::MoreRounds(more)), format!("{more:+}"))
                };
                self.page.button(place.cut_left(34.0, 2.0), tens(-10));
                let last = place.cut_right(34.0, 2.0);
                self.stepper(place, setup.rounds().to_string().into(), Choice::MoreRounds);
                self.page.button(last, tens(10));
            }
            Setting::Stones => self.number("option-stones", setup.stones(), Choice::MoreStones),
            Setting::Direction => {
                self.either([Sowing::Clockwise, Sowing::Counterclockwise].map(|way| {
                    (Choice::Direction(way), Message::of("direction", way), setup.sowing() == way)
                }))
            }
            Setting::Rules => self.either([Variant::Standard, Variant::Classic].map(|rules| {
                let chosen = setup.is_classic() == (rules == Variant::Classic);
                (Choice::Rules(rules), Message::of("variant", rules), chosen)
            })),
        }
    }

    fn sizes(&mut self) {
        let (Some(sizes), size) = (self.setup.kind().spec().sizes, self.setup.size()) else {
            return;
        };
        let mut offered = sizes.offered.to_vec();
        offered.extend(
            sizes.classic.filter(|it| self.setup.is_classic() && !sizes.offered.contains(it)),
        );
        offered.sort_by_key(|size| size.columns);
        let button =
            |it| Button::text(Command::Choose(Choice::Size(it)), size_text(it)).chosen(it == size);
        let row = self.row();
        self.page.buttons(row, offered.into_iter().map(button));
        if sizes.oblong {
            self.number("option-columns", size.columns, |by| Choice::Grow(by, 0));
            self.number("option-rows", size.rows, |by| Choice::Grow(0, by));
        } else {
            let name =
                if self.setup.kind() == Kind::Awari { "option-bowls" } else { "option-size" };
            self.number(name, size.rows, |by| Choice::Grow(by, by));
        }
    }

    fn seats(&mut self) {
        let (kind, two_people) = (self.setup.kind(), self.seats == [Seat::Human; 2]);
        self.either([
            (Choice::TwoPeople(false), "with-computer".into(), !two_people),
            (Choice::TwoPeople(true), "two-people".into(), two_people),
        ]);
        for player in Player::BOTH {
            let mut row = self.row();
            self.page.emblem(row.cut_left(row.height, 6.0), kind, player);
            let place = row.cut_right(140.0, 4.0);
            self.page.label(
                row,
                phrases::side(kind, player),
                Font::new(14.0, self.page.colors.text),
            );
            let seat = self.page.say(phrases::seat(self.seats[player]));
            self.stepper(place, seat, |by| Choice::NextSeat(player, by));
        }
    }

    fn row(&mut self) -> Area {
        self.area.cut_top(self.row_height, self.row_height / 4.0 - 1.0)
    }

    fn labelled(&mut self, name: Message, control_width: f32) -> Area {
        let mut row = self.row();
        let place = row.cut_right(control_width, 4.0);
        self.page.label(row, name, Font::new(14.0, self.page.colors.muted));
        place
    }

    fn number(&mut self, name: &'static str, value: u8, choice: impl Fn(i8) -> Choice) {
        let place = self.labelled(name.into(), 140.0);
        self.stepper(place, value.to_string().into(), choice);
    }

    fn stepper(&mut self, area: Area, value: Cow<'static, str>, choice: impl Fn(i8) -> Choice) {
        let buttons = [(-1, Icon::Previous), (1, Icon::Next)].map(|(by, icon)| {
            let changes = choice(by)
                .apply(self.setup, self.seats)
                .is_some_and(|it| it != (self.setup, self.seats));
            Button::icon(Command::Choose(choice(by)), icon).enabled(changes)
        });
        self.page.stepper(area, value, buttons);
    }

    fn either(&mut self, choices: [(Choice, Message, bool); 2]) {
        let buttons = choices.map(|(choice, name, chosen)| {
            Button::text(Command::Choose(choice), self.page.say(name)).chosen(chosen)
        });
        let row = self.row();
        self.page.buttons(row, buttons);
    }
}
