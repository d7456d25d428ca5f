//! A card for each side: its piece, who plays it, and its numbers.

use super::play::Play;
use crate::model::{Counter, Outcome, Player, Turn};
use crate::view::command::Command;
use crate::view::page::{BODY, Cut, Font, Page, SMALL};
use crate::view::phrases;
use crate::view::raster::Area;
use crate::words::Message;

pub fn draw(page: &mut Page, area: &mut Area, play: &Play<'_>) {
    for player in Player::BOTH {
        let counts: Vec<_> = (play.shown().counters.iter())
            .filter_map(|counter| match *counter {
                Counter::Each(measure, values) => Some(format!(
                    "{} {}",
                    page.say(Message::of("measure", measure)),
                    values[player]
                )),
                _ => None,
            })
            .collect();
        let height = if counts.is_empty() { 48.0 } else { 62.0 };
        card(page, area.cut_top(height, 6.0), play, player, counts.join(" · "));
    }
}

fn card(page: &mut Page, area: Area, play: &Play<'_>, player: Player, counts: String) {
    let (shown, colors, command) = (play.shown(), page.colors, Command::Seats(player));
    let kind = shown.setup.kind();
    let active = [Turn::Player(player), Turn::Over(Outcome::Win(player))].contains(&shown.turn);
    let edge = if active || page.is_hovered(command) { colors.accent } else { colors.line };
    page.card(area, if active { colors.chosen } else { colors.panel }, edge);
    if active {
        page.outline(area, 8.0, 2.0, colors.accent);
    }
    page.control(area, command, true);

    let mut inner = area.inset(6.0);
    page.emblem(inner.cut_left(38.0, 8.0).middle(36.0, 36.0), kind, player);
    inner.cut_right(3.0, 0.0);
    let (mut upper, mut lower) = (inner.cut_top(20.0, 0.0), inner.cut_top(16.0, 0.0));
    let small = Font::new(SMALL - 1.0, colors.muted);
    if let Some(score) = shown.score {
        let points = Font::new(20.0, colors.text).right();
        page.write(upper.cut_right(48.0, 4.0), score[player].to_string(), points);
        page.label(
            lower.cut_right(lower.width * 0.54, 4.0),
            Message::of("score", kind),
            small.right(),
        );
    }
    page.label(upper, phrases::side(kind, player), Font::new(BODY, colors.text));
    page.label(lower, phrases::seat(play.referee.seats()[player]), small);
    if !counts.is_empty() {
        page.write(inner, counts, Font::new(SMALL - 1.0, colors.text));
    }
}
