//! The side panel of a game.

use std::time::Duration;

use super::options::size_text;
use super::play::{COUNTDOWN, Play};
use super::{HelpPage, history, players, sentence};
use crate::model::{
    Counter, Feature, Kind, Move, Refusal, Seat, Setting, Setup, Site, Snapshot, Tally,
};
use crate::view::boards::{describe_value, merit};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{Button, Cut, Font, Page, SMALL, Tone};
use crate::view::phrases;
use crate::view::raster::{Area, Color};
use crate::words::{Explain, Message};

/// The dots that show the computer at work move on this often.
pub const PULSE: Duration = Duration::from_millis(220);

pub fn draw(page: &mut Page, mut area: Area, play: &Play<'_>) {
    let (setup, gap) = (play.snapshot.setup, if area.height > 560.0 { 12.0 } else { 5.0 });
    let tools = area.cut_bottom(66.0, gap + 2.0);
    let mut heading = area.cut_top(24.0, gap + 2.0);
    let details = details(page, setup);
    let place = heading.cut_right(page.text_width(&details, SMALL - 1.0) + 1.0, 6.0);
    page.write(place, details, Font::new(SMALL - 1.0, page.colors.muted).right());
    page.label(heading, phrases::name(setup.kind()), Font::new(20.0, page.colors.text));

    players::draw(page, &mut area, play);
    area.cut_top(gap - 5.0, 0.0);
    status(page, area.cut_top(58.0, gap - 3.0), play);
    counters(page, &mut area, play);
    let actions = actions(page, play);
    if !actions.is_empty() {
        page.buttons(area.cut_top(30.0, gap + 1.0), actions);
    }
    history::draw(page, area, play);
    toolbar(page, tools, play);
}

/// The size, and a word if the rules are the classic ones.
pub(super) fn details(page: &Page, setup: Setup) -> String {
    let sized =
        setup.settings().any(|setting| setting == Setting::Size) && setup.kind() != Kind::Awari;
    let board = setup.board();
    let size = if board.columns == board.rows {
        format!("{0}×{0}", board.rows)
    } else {
        size_text(board)
    };
    let classic = setup.is_classic().then(|| page.say("classic").into_owned());
    classic.or(sized.then_some(size)).unwrap_or_default()
}

fn status(page: &mut Page, mut area: Area, play: &Play<'_>) {
    let (Play { referee, table, .. }, shown, colors) = (play, play.shown(), page.colors);
    let mut headline = area.cut_top(24.0, 0.0);
    if referee.is_thinking() || referee.is_advising() {
        let lit = page.outlook.now.div_duration_f32(PULSE) as usize % 3;
        for (dot, place) in headline.cut_right(30.0, 4.0).columns(3, 0.0).enumerate() {
            let color = if dot == lit { colors.accent } else { colors.accent.alpha(0.3) };
            page.fill(place.middle(6.0, 6.0), 3.0, color);
        }
    }
    let (size, color) = match shown.turn.outcome() {
        Some(_) => (22.0, colors.accent),
        None => (17.0, colors.text),
    };
    let status = match play.moment() {
        Some(_) if shown.setup.kind() == Kind::Robots => "programs-run".into(),
        _ => phrases::status(shown.setup.kind(), shown.turn),
    };
    page.label(headline, status, Font::new(size, color));

    if let Some(left) = table.countdown.filter(|_| play.moment().is_none()) {
        let message = Message::new("countdown").number("seconds", left.as_secs_f32().ceil() as u32);
        page.label(area.cut_top(20.0, 3.0), message, Font::new(SMALL, colors.text));
        page.gauge(area.cut_top(5.0, 0.0), left.div_duration_f32(COUNTDOWN));
    } else if let Some((message, color)) = remark(page, play) {
        page.paragraph(area, &sentence(&page.say(message)), Font::new(SMALL, color));
    }
}

/// The one most useful thing to tell the person at the screen.
fn remark(page: &Page, play: &Play<'_>) -> Option<(Message, Color)> {
    let (Play { referee, table, snapshot, .. }, colors) = (play, page.colors);
    if let Some(refusal) = table.refusal {
        return Some((refusal.explain(), colors.danger));
    }
    if let Some(number) = referee.turning_point() {
        return Some((Message::new("turning-point").number("number", number), colors.text));
    }
    let prompt = match referee.may_move() {
        _ if play.moment().is_some() => return None,
        Err(Refusal::ComputersTurn) if referee.is_held() => "held".into(),
        Err(Refusal::ComputersTurn) => "thinking".into(),
        Err(Refusal::GameOver) => phrases::ending(snapshot),
        Err(_) => return None,
        Ok(()) => match snapshot.legal.first()? {
            _ if let Some(advice) = advice(page, play) => return Some((advice, colors.accent)),
            Move::Pass => return Some((Refusal::MustPass.explain(), colors.text)),
            Move::Ready => "prompt-ready".into(),
            Move::Remove(_) => "prompt-remove".into(),
            Move::Push(..) if table.selected.is_some() => "prompt-direction".into(),
            _ if table.selected.is_some() && snapshot.setup.kind() == Kind::Enclosure => {
                "prompt-other-half".into()
            }
            _ if table.selected.is_some() => "prompt-target".into(),
            _ if is_about_to_lose_colour(snapshot) => "prompt-marked".into(),
            Move::Pair(..) if snapshot.setup.kind() == Kind::Morris => "prompt-slide".into(),
            _ => Message::of("prompt", snapshot.setup.kind()),
        },
    };
    Some((prompt, colors.muted))
}

fn is_about_to_lose_colour(Snapshot { features, pieces, turn, .. }: &Snapshot) -> bool {
    let owner = |cell| pieces.get(&Site::Cell(cell)).and_then(|piece| piece.owner());
    features
        .iter()
        .any(|it| matches!(*it, Feature::AboutToChange(cell) if owner(cell) == turn.player()))
}

fn advice(page: &Page, play: &Play<'_>) -> Option<Message> {
    if let Some(hint) = play.referee.hint() {
        return Some(Message::new("hint-is").text("move", history::spelt(page, hint)));
    }
    let (values, pointed) = (play.referee.analysis(), play.pointed_move());
    let best = values.iter().rev().max_by(|one, other| merit(one.1).total_cmp(&merit(other.1)));
    let at_hand = values.iter().find(|(valued, _)| Some(*valued) == pointed);
    let (key, &(valued, value)) =
        at_hand.map(|it| ("move-value", it)).or(best.map(|it| ("best-value", it)))?;
    Some(
        Message::new(key)
            .text("move", history::spelt(page, valued))
            .inner("value", describe_value(value)),
    )
}

fn counters(page: &mut Page, area: &mut Area, play: &Play<'_>) {
    let (colors, shown) = (page.colors, play.shown());
    for &counter in &shown.counters {
        match counter {
            Counter::Limit { measure, used, limit } => {
                let mut row = area.cut_top(16.0, 2.0);
                page.label(
                    row.cut_left(68.0, 0.0),
                    Message::of("measure", measure),
                    Font::new(SMALL, colors.muted),
                );
                let numbers =
                    Message::new("limit").number("used", used).number("left", limit - used);
                page.label(row, numbers, Font::new(SMALL, colors.text).right());
                page.gauge(area.cut_top(4.0, 9.0), f32::from(used) / f32::from(limit));
            }
            Counter::Stall { measure, left } if shown.turn.outcome().is_none() => {
                let mut row = area.cut_top(16.0, 7.0);
                page.icon(row.cut_left(16.0, 6.0), Icon::Warning, colors.danger);
                page.label(
                    row,
                    Message::of("stall", measure).number("left", left),
                    Font::new(SMALL, colors.danger),
                );
            }
            _ => {}
        }
    }
    let Tally { wins: [first, second], draws } = play.referee.tally();
    let ending_unseen = play.moment().is_some() && play.referee.is_finished();
    let in_series = play.referee.has_previous()
        || first + second + draws > u32::from(play.referee.is_finished());
    if in_series || shown.setup.kind().spec().restarts {
        let mut row = area.cut_top(24.0, 6.0);
        if play.referee.has_previous() {
            let key = if play.referee.is_switched() { "next-game" } else { "last-game" };
            page.button(row.cut_right(88.0, 4.0), page.worded(Command::Previous, key));
        }
        let outcome = play.snapshot.turn.outcome().filter(|_| ending_unseen);
        let unseen = |result: &str| u32::from(outcome.is_some_and(|it| it.key() == result));
        let tally = Message::new("tally")
            .number("first", first - unseen("first"))
            .number("second", second - unseen("second"))
            .number("draws", draws - unseen("draw"));
        page.label(row, tally, Font::new(SMALL, colors.muted));
    }
}

fn actions(page: &Page, play: &Play<'_>) -> Vec<Button> {
    let referee = play.referee;
    let mut actions = Vec::new();
    if referee.may_move().is_ok() && play.snapshot.legal == [Move::Pass] {
        actions.push(page.worded(Command::Play(Move::Pass), "pass").tone(Tone::Primary));
    } else if referee.is_held() {
        actions.push(page.worded(Command::PlayOn, "play-on").tone(Tone::Primary));
    }
    if referee.is_finished() && play.moment().is_none() {
        if play.snapshot.turn.outcome().is_some() {
            actions.push(page.worded(Command::Again, "again").tone(Tone::Primary));
            actions.extend(
                (referee.seats() != [Seat::Human; 2]).then(|| page.worded(Command::Swap, "swap")),
            );
        }
        actions.push(page.worded(Command::Review, "review").chosen(referee.is_reviewing()));
    }
    actions
}

fn toolbar(page: &mut Page, mut area: Area, play: &Play<'_>) {
    let referee = play.referee;
    let analysable = play.snapshot.setup.kind() != Kind::Robots && !referee.is_paused();
    let paused = referee.is_paused();
    let tools = [
        Button::icon(Command::Undo, Icon::Undo).enabled(referee.can_undo()),
        Button::icon(Command::Redo, Icon::Redo).enabled(referee.can_redo()),
        Button::icon(Command::Hint, Icon::Hint).enabled(referee.may_move().is_ok()),
        Button::icon(Command::Analyse, Icon::Analysis)
            .chosen(referee.is_analysing())
            .enabled(analysable),
        Button::icon(Command::Pause, if paused { Icon::Resume } else { Icon::Pause })
            .chosen(paused),
        Button::icon(Command::Help(HelpPage::Rules), Icon::Help),
        Button::icon(Command::Settings, Icon::Settings),
    ];
    page.buttons(area.cut_top(31.0, 4.0), tools);
    let files = [
        (Command::NewGame, "new"),
        (Command::Save, "save"),
        (Command::Load, "load"),
        (Command::Quit, "quit"),
    ];
    // Each word gets the room that it needs, so that all are written the same size.
    let widths = files.map(|(_, key)| page.text_width(&page.say(key), SMALL) + 16.0);
    let stretch = (area.width - 12.0) / widths.iter().sum::<f32>();
    for ((command, key), width) in files.into_iter().zip(widths) {
        page.button(area.cut_left(width * stretch, 4.0), page.worded(command, key));
    }
}
