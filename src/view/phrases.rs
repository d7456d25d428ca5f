//! What the window and the console both say about a game.

use chrono::{DateTime, Datelike, Local, Timelike};

use crate::model::{Counter, Kind, Outcome, Player, Seat, Setup, Snapshot, Turn};
use crate::words::Message;

pub fn name(kind: Kind) -> Message {
    Message::of("name", kind)
}

/// What a game calls a side: Black, X, Hunters.
pub fn side(kind: Kind, player: Player) -> Message {
    Message::of(player.into(), kind)
}

pub fn seat(seat: Seat) -> Message {
    Message::of("seat", seat.key())
}

/// Whose turn it is, or the result.
pub fn status(kind: Kind, turn: Turn) -> Message {
    let about = |key, player| {
        let count = if (kind, player) == (Kind::Hunt, Player::First) { "many" } else { "one" };
        Message::new(key).inner("side", side(kind, player)).text("count", count)
    };
    match turn {
        Turn::Player(player) => about("to-move", player),
        Turn::Chance => Message::new("to-move").inner("side", "chance".into()).text("count", "one"),
        Turn::Over(Outcome::Win(winner)) => about("wins", winner),
        Turn::Over(Outcome::Draw) => Message::new("draw"),
    }
}

/// How the game differs from the well-known one, then its rules, a line to a paragraph.
pub fn rules(setup: Setup) -> [Message; 2] {
    let difference = if setup.is_classic() { "classic" } else { "twist" };
    [Message::of(difference, setup.kind()), Message::of("rules", setup.kind())]
}

/// Why a finished game is over.
pub fn ending(snapshot: &Snapshot) -> Message {
    let (kind, drawn) = (snapshot.setup.kind(), snapshot.turn == Turn::Over(Outcome::Draw));
    let trapped = (kind, snapshot.turn) == (Kind::Hunt, Turn::Over(Outcome::Win(Player::First)));
    let by_counter = snapshot.counters.iter().find_map(|counter| match *counter {
        Counter::Limit { used, limit, .. } if used == limit && !trapped => Some("ending-limit"),
        Counter::Stall { left: 0, .. } if drawn => Some("ending-stall"),
        _ => None,
    });
    let full = (drawn && snapshot.score.is_none()).then_some("ending-full");
    by_counter.or(full).map_or_else(|| Message::of("ending", kind), Message::new)
}

/// Milliseconds since 1970 as local time, to the minute.
pub fn date(milliseconds: i64) -> String {
    let at =
        DateTime::from_timestamp_millis(milliseconds).filter(|at| (0..=9998).contains(&at.year()));
    let at = at.unwrap_or_default().with_timezone(&Local);
    format!("{} {:02}:{:02}", at.date_naive(), at.hour(), at.minute())
}
