//! The list of moves, and the graph of a reviewed game.

use super::play::Play;
use crate::model::{ListedMove, Move, Player};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{Cut, Font, Page, SMALL};
use crate::view::raster::{Area, Point, Shape};
use crate::words::Message;

const ROW: f32 = 21.0;
const PER_ROW: usize = 2;
/// A graph of a longer game shows every second move, or every third, and so on.
const MOST_POINTS: usize = 120;

/// A move as people read it: its notation, but a robot's words in their language.
pub fn spelt(page: &Page, made: Move) -> String {
    match made {
        Move::Instruct(instruction) => {
            page.say(Message::of("instruction", instruction)).into_owned()
        }
        Move::Ready => page.say("ready").to_lowercase(),
        Move::Pass => page.say("pass").to_lowercase(),
        Move::Push(cell, way) => format!("{cell} {}", ['→', '↑', '←', '↓'][way as usize]),
        _ => made.to_string(),
    }
}

pub fn draw(page: &mut Page, mut area: Area, play: &Play<'_>) {
    if area.height < ROW + 6.0 {
        return;
    }
    if let Some(standings) = play.referee.review() {
        let both_fit = area.height >= 200.0;
        let place = if both_fit { area.cut_top(110.0, 8.0) } else { area };
        graph(page, place, standings, play);
        if !both_fit {
            return;
        }
    }
    page.card(area, page.colors.panel, page.colors.line);
    page.control(area, Command::MoveList, true);
    let (count, cursor) = (play.referee.listed_moves(), play.referee.cursor());
    if count == 0 {
        return page.label(area, "no-moves", Font::new(SMALL, page.colors.muted).centred());
    }
    let rows = (count.div_ceil(PER_ROW), cursor.min(count).saturating_sub(1) / PER_ROW);
    for (row, place) in page.list(area.inset(3.0), rows, (ROW, 0.0), play.scroll) {
        for (index, place) in (row * PER_ROW..).zip(place.columns(PER_ROW, 0.0)) {
            if let Some(listed) = play.referee.listed_move(index) {
                entry(page, place, index + 1, listed, play);
            }
        }
    }
}

fn entry(page: &mut Page, mut area: Area, number: usize, listed: ListedMove, play: &Play<'_>) {
    let (colors, command, cursor) = (page.colors, Command::GoTo(number), play.referee.cursor());
    if number == cursor || page.is_hovered(command) {
        page.fill(area, 5.0, if number == cursor { colors.chosen } else { colors.button });
    }
    page.control(area, command, false);
    let digits = play.referee.listed_moves().ilog10().max(1) + 1;
    let place = area.cut_left(7.5 * digits as f32 + 3.0, 4.0);
    page.write(place, number.to_string(), Font::new(SMALL - 2.0, colors.muted).right());
    let chip = area.cut_left(14.0, 4.0).middle(14.0, 14.0);
    match listed.mover.player() {
        Some(player) => page.emblem(chip, play.snapshot.setup.kind(), player),
        None => page.icon(chip, Icon::Die, colors.muted),
    }
    let color = if number > cursor { colors.muted } else { colors.text };
    page.quote(area, &spelt(page, listed.played), Font::new(SMALL - 1.0, color));
}

fn graph(page: &mut Page, area: Area, standings: &[f32], play: &Play<'_>) {
    let colors = page.colors;
    page.card(area, colors.button, colors.line);
    let mut inner = area.inset(9.0);
    let mut legend = inner.cut_left(16.0, 6.0);
    let kind = play.snapshot.setup.kind();
    page.emblem(legend.cut_top(16.0, 0.0), kind, Player::First);
    page.emblem(legend.cut_bottom(16.0, 0.0), kind, Player::Second);
    page.fill(inner.middle(inner.width, 1.0), 0.0, colors.muted);

    let (plot, last) = (page.pixels(inner), standings.len().saturating_sub(1).max(1));
    let at = |number: usize| {
        let standing = standings.get(number).copied().unwrap_or_default();
        let x = plot.x + plot.width * number as f32 / last as f32;
        Point::new(x, plot.centre().y - standing * plot.height / 2.0)
    };
    let numbers: Vec<_> = (0..last).step_by(last.div_ceil(MOST_POINTS)).chain([last]).collect();
    for pair in numbers.windows(2) {
        let line = Shape::Line { from: at(pair[0]), to: at(pair[1]), width: page.length(2.0) };
        page.scene.fill(line, colors.accent);
    }
    for (&number, strip) in numbers.iter().zip(inner.columns(numbers.len(), 0.0)) {
        page.control(strip, Command::GoTo(number), false);
    }
    if let Some(centre) = play.referee.turning_point().map(at) {
        let ring = Shape::Ring { centre, radius: page.length(6.0), width: page.length(2.0) };
        page.scene.fill(ring, colors.danger);
    }
    let centre = at(play.referee.cursor());
    page.scene.fill(Shape::Circle { centre, radius: page.length(3.5) }, colors.text);
}
