//! What stands under the robots' board: the instruction pad, the running programs, or the
//! hand-over between two people.

use super::play::Play;
use crate::model::{Instruction, Kind, Move, PROGRAM_STEPS, Player};
use crate::view::command::Command;
use crate::view::icons::Icon;
use crate::view::page::{BODY, Button, Cut, Font, Page, SMALL, Tone};
use crate::view::phrases;
use crate::view::raster::Area;
use crate::words::Message;

pub const HEIGHT: f32 = 124.0;
/// A step of a running round is two beats: the robots move, and then they strike.
const BEATS_A_STEP: usize = 2;
/// Both programs, each followed by `ready`.
const ROUND: usize = 2 * (PROGRAM_STEPS + 1);

pub fn draw(page: &mut Page, area: Area, play: &Play<'_>) {
    let card = area.inset(8.0).middle(560.0, HEIGHT);
    let hand_over = play.referee.hand_over().filter(|_| play.moment().is_none());
    // After a round, both players still want to see how it ended.
    if hand_over == Some(Player::Second) {
        page.veil(Area { y: 0.0, height: area.bottom(), ..area });
    }
    page.card(
        card,
        page.colors.panel,
        if hand_over.is_some() { page.colors.accent } else { page.colors.line },
    );
    let inner = card.inset(8.0);
    match (play.moment(), hand_over) {
        (Some(moment), _) => programs(page, inner, play, Some(moment.beat / BEATS_A_STEP)),
        (_, Some(player)) => ask_to_hand_over(page, inner, player),
        _ if play.snapshot.turn.outcome().is_some() => programs(page, inner, play, None),
        _ => pad(page, inner, play),
    }
}

fn ask_to_hand_over(page: &mut Page, mut area: Area, player: Player) {
    let named = |key| Message::new(key).inner("side", phrases::side(Kind::Robots, player));
    page.emblem(area.cut_left(area.height, 12.0), Kind::Robots, player);
    let button = Button::text(Command::TakeOver, page.say(named("take-over"))).tone(Tone::Primary);
    page.button(area.cut_bottom(40.0, 4.0), button);
    page.label(
        area.cut_top(26.0, 0.0),
        named("hand-over"),
        Font::new(BODY + 2.0, page.colors.text),
    );
    page.label(area, "look-away", Font::new(SMALL, page.colors.muted));
}

fn pad(page: &mut Page, mut area: Area, play: &Play<'_>) {
    let (referee, draft) = (play.referee, &play.snapshot.draft);
    let allowed = |made| referee.may_move().is_ok() && play.snapshot.legal.contains(&made);
    let mut top = area.cut_top(40.0, 6.0);
    let instructions = Instruction::ALL.map(|instruction| {
        let made = Move::Instruct(instruction);
        Button::icon(Command::Play(made), Icon::Instruction(instruction))
            .captioned(page.say(Message::of("pad", instruction)))
            .chosen(referee.hint() == Some(made))
            .enabled(allowed(made))
    });
    page.buttons(area, instructions);
    for (key, mut button) in (1..).zip(area.columns(Instruction::ALL.len(), 4.0)) {
        let corner = button.cut_top(16.0, 0.0).cut_left(14.0, 0.0);
        page.write(corner, format!("{key}"), Font::new(SMALL - 2.0, page.colors.muted).centred());
    }

    let (ready, back) = (top.cut_right(96.0, 4.0), top.cut_right(44.0, 10.0));
    page.button(back, Button::icon(Command::TakeBack, Icon::TakeBack).enabled(!draft.is_empty()));
    let button = page.worded(Command::Play(Move::Ready), "ready").tone(Tone::Primary);
    page.button(ready, button.enabled(allowed(Move::Ready)));
    if let Some(player) = play.snapshot.turn.player() {
        let next = referee.may_move().is_ok().then_some(draft.len());
        slots(page, top, player, |step| draft.get(step).map(|it| it.instruction), next);
    }
}

/// The two programs that ran last.
fn programs(page: &mut Page, area: Area, play: &Play<'_>, running: Option<usize>) {
    let round =
        play.referee.cursor().min(play.referee.listed_moves()).saturating_sub(ROUND) / ROUND;
    for (player, row) in Player::BOTH.into_iter().zip(area.middle(340.0, area.height).rows(2, 6.0))
    {
        let first = round * ROUND + player as usize * ROUND / 2;
        let instruction = |step| match play.referee.listed_move(first + step)?.played {
            Move::Instruct(instruction) => Some(instruction),
            _ => None,
        };
        slots(page, row, player, instruction, running);
    }
}

fn slots(
    page: &mut Page,
    mut area: Area,
    owner: Player,
    instruction: impl Fn(usize) -> Option<Instruction>,
    current: Option<usize>,
) {
    let colors = page.colors;
    page.emblem(area.cut_left(area.height, 6.0), Kind::Robots, owner);
    for (step, slot) in area.columns(PROGRAM_STEPS, 4.0).enumerate() {
        match current == Some(step) {
            true => page.card(slot, colors.chosen, colors.accent),
            false => page.card(slot, colors.background, colors.line),
        }
        match instruction(step) {
            Some(it) => page.icon(slot.middle(22.0, 22.0), Icon::Instruction(it), colors.text),
            None => {
                page.write(slot, (step + 1).to_string(), Font::new(SMALL, colors.muted).centred())
            }
        }
    }
}
