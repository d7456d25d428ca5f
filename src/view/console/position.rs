//! A position as the terminal shows it: the board, the sides' numbers, and whose turn it is.

use std::fmt;
use std::io::{self, Write};

use anstream::StripStream;
use anstyle::Style;

use super::board;
use super::emblem::Emblem;
use crate::model::{Cell, Counter, Game, Player, Seat, Snapshot};
use crate::view::phrases;
use crate::words::{Language, Message};

/// Prints a position in colour; a writer that wants none strips it. It never prints the draft of
/// a program, since a terminal keeps what it has shown.
pub fn print_position(
    output: &mut impl Write,
    language: Language,
    snapshot: &Snapshot,
    seats: [Seat; 2],
    last_move: &[Cell],
) -> io::Result<()> {
    let kind = snapshot.setup.kind();
    writeln!(output, "{}", board::draw(snapshot, last_move))?;
    let names = Player::BOTH.map(|player| {
        let side = language.say(&phrases::side(kind, player));
        match seats[player] {
            Seat::Human => side.into_owned(),
            seat => format!("{side} ({})", language.say(&phrases::seat(seat))),
        }
    });
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let score = snapshot.score.map(|score| (Message::of("score", kind), score));
    let counters = snapshot.counters.iter().filter_map(|counter| match *counter {
        Counter::Each(measure, values) => Some((Message::of("measure", measure), values)),
        Counter::Limit { .. } | Counter::Stall { .. } => None,
    });
    let numbers: Vec<_> = score.into_iter().chain(counters).collect();
    for player in Player::BOTH {
        let Emblem { sign, style } = Emblem::of(kind, player);
        let mut line = format!("{:width$}", names[player]);
        for (name, values) in &numbers {
            line += &format!("   {} {:<2}", language.say(name), values[player]);
        }
        // A side that is named by its sign needs no key to it.
        let line = line.strip_prefix(&format!("{sign} ")).unwrap_or(&line).trim_end();
        if !line.is_empty() && line != sign.to_string() {
            writeln!(output, " {style}{sign}{style:#} {line}")?;
        }
    }
    for warning in snapshot.counters.iter().filter_map(countdown) {
        writeln!(output, " {}", language.say(&warning))?;
    }
    let bold = Style::new().bold();
    writeln!(output, "{bold}{}{bold:#}", language.say(&phrases::status(kind, snapshot.turn)))
}

/// The position as the console prints it, in English and with no colour.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut plain, seats) = (StripStream::new(Vec::new()), [Seat::Human; 2]);
        print_position(&mut plain, Language::English, &self.snapshot(None), seats, &[])
            .map_err(|_| fmt::Error)?;
        formatter.write_str(String::from_utf8_lossy(&plain.into_inner()).trim_end())
    }
}

fn countdown(counter: &Counter) -> Option<Message> {
    match *counter {
        Counter::Each(..) => None,
        Counter::Limit { measure, used, limit } => {
            let count = Message::new("limit").number("used", used).number("left", limit - used);
            let name = Message::of("measure", measure);
            Some(Message::new("console-limit").inner("name", name).inner("count", count))
        }
        Counter::Stall { measure, left } => {
            Some(Message::of("stall", measure).number("left", left))
        }
    }
}
