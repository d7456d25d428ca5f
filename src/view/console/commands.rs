//! The words that are not moves.

use std::io::{self, Write};
use std::ops::ControlFlow;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Console, Files, Keyboard};
use crate::model::{Kind, Match, Player, Seat, TextRecord, nearest};
use crate::view::phrases;
use crate::words::{Explain, Message};

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(super) enum Command {
    Moves,
    Hint,
    Undo,
    Redo,
    Board,
    Record,
    Save,
    #[strum(serialize = "save!")]
    Replace,
    Load,
    New,
    First,
    Second,
    Rules,
    #[strum(to_string = "help", serialize = "?")]
    Help,
    #[strum(to_string = "quit", serialize = "exit")]
    Quit,
}

/// The command that a line starts with, and the rest of the line.
pub(super) fn parse(line: &str) -> Option<(Command, &str)> {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    Some((word.parse().ok()?, rest.trim()))
}

pub(super) fn nearest_name(word: &str) -> Option<&'static str> {
    nearest(word, Command::VARIANTS).map(Into::into)
}

impl<K: Keyboard, W: Write, F: Files> Console<K, W, F> {
    pub(super) fn command(&mut self, command: Command, rest: &str) -> io::Result<ControlFlow<()>> {
        match command {
            Command::Save | Command::Replace => self.save(rest, command == Command::Replace),
            Command::Load => self.load(rest),
            Command::New => self.start(rest),
            Command::First => self.seat(Player::First, rest),
            Command::Second => self.seat(Player::Second, rest),
            Command::Help => self.say(&"console-help".into()),
            Command::Quit => return Ok(ControlFlow::Break(())),
            _ if !rest.is_empty() && !rest.starts_with('#') => {
                self.say(&Message::new("console-no-argument").text("name", <&str>::from(command)))
            }
            Command::Moves => self.list_moves(),
            Command::Hint => self.hint(),
            Command::Undo | Command::Redo => self.step(command),
            Command::Board => self.show_position(),
            Command::Record => write!(self.output, "{}", self.referee.to_text()),
            Command::Rules => self.rules(),
        }
        .map(ControlFlow::Continue)
    }

    fn list_moves(&mut self) -> io::Result<()> {
        let mut legal = self.referee.snapshot().legal;
        legal.sort_by_key(|legal| legal.cells().collect::<Vec<_>>());
        match legal.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ") {
            words if words.is_empty() => self.say(&"console-no-moves".into()),
            words => self.say_wrapped(&words),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        if let Err(refusal) = self.referee.ask_hint() {
            return self.say(&Message::new("console-no-hint").inner("reason", refusal.explain()));
        }
        self.await_computer()?;
        let Some(hint) = self.referee.hint() else { return Ok(()) };
        self.say(&Message::new("console-hint").text("move", hint))
    }

    fn step(&mut self, way: Command) -> io::Result<()> {
        let moved = if way == Command::Undo { self.referee.undo() } else { self.referee.redo() };
        if moved { Ok(()) } else { self.say(&Message::of("console-cannot", way)) }
    }

    /// Starts this game again, or the one that the words of a text record give.
    fn start(&mut self, words: &str) -> io::Result<()> {
        let seats = self.referee.seats();
        match words.parse::<TextRecord>() {
            _ if words.is_empty() => self.referee.start(self.referee.setup(), seats),
            Ok(record) => {
                let seed = self.referee.fresh_seed();
                self.referee.open(Match { seats, ..Match::from_text(record, seed) });
            }
            Err(error) => {
                self.say(&Message::new("console-not-started").inner("reason", error.explain()))?;
            }
        }
        Ok(())
    }

    fn seat(&mut self, player: Player, key: &str) -> io::Result<()> {
        let Ok(seat) = key.parse() else {
            let seats = Seat::ALL.map(Seat::key).join(", ");
            return self.say(&Message::new("console-seats").text("seats", seats));
        };
        self.referee.set_seat(player, seat);
        let side = phrases::side(self.kind(), player);
        self.say(
            &Message::new("console-seated").inner("side", side).inner("seat", phrases::seat(seat)),
        )
    }

    fn rules(&mut self) -> io::Result<()> {
        let kind = self.kind();
        let examples =
            Message::new("console-examples").inner("moves", Message::of("notation", kind));
        let has_legend = matches!(
            kind,
            Kind::Enclosure | Kind::Boxes | Kind::Chameleons | Kind::BlackHole | Kind::Robots
        );
        let legend = has_legend.then(|| Message::of("console-legend", kind));
        let paragraphs = phrases::rules(self.referee.setup()).into_iter().chain(legend);
        paragraphs.chain([examples]).try_for_each(|it| self.say_wrapped(&self.language.say(&it)))
    }
}
