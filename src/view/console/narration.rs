//! The referee's events in words, and the board after them.

use std::io::{self, Write};

use super::{Console, Files, Keyboard, print_position};
use crate::model::{Cell, Effect, Event, ListedMove, Move, PROGRAM_STEPS, Site, Turn};
use crate::view::phrases;
use crate::words::{Message, printable};

impl<K: Keyboard, W: Write, F: Files> Console<K, W, F> {
    pub(super) fn narrate(&mut self) -> io::Result<()> {
        let (mut moves, mut changed) = (Vec::new(), false);
        while let Some(event) = self.referee.next_event() {
            match event {
                Event::Started => {
                    self.introduce()?;
                    changed = true;
                }
                Event::Moved { played: Some(Move::Ready), .. } => moves.extend(self.last_round()),
                Event::Moved { before, played: Some(played), .. } => {
                    moves.push(ListedMove { mover: before.turn, played });
                }
                // A secret move shows only when it passes the turn on.
                Event::Moved { before, played: None, .. } => changed |= before.turn != self.turn(),
                Event::Jumped => changed = true,
                Event::Failed(message) => self.say(&message)?,
                Event::Saved => {
                    self.say(&Message::new("console-saved").text("name", self.referee.title()))?;
                }
                Event::Ended(_) | Event::Advised | Event::Reviewed | Event::Listed => {}
            }
        }
        for turn in moves.chunk_by(|one, next| one.mover == next.mover) {
            let side = match turn[0].mover {
                Turn::Player(player) => phrases::side(self.kind(), player),
                _ => "chance".into(),
            };
            let words: Vec<_> = turn.iter().map(|listed| listed.played.to_string()).collect();
            self.say(
                &Message::new("console-moved").inner("side", side).text("moves", words.join(" ")),
            )?;
        }
        if changed || !moves.is_empty() { self.show_position() } else { Ok(()) }
    }

    pub(super) fn show_position(&mut self) -> io::Result<()> {
        let arrival = |effect| match effect {
            Effect::Put(Site::Cell(cell), _) | Effect::Slide(_, cell) => Some(cell),
            _ => None,
        };
        let last: Vec<Cell> = self.referee.last_effects().into_iter().filter_map(arrival).collect();
        let (snapshot, seats) = (self.referee.snapshot(), self.referee.seats());
        writeln!(self.output)?;
        print_position(&mut self.output, self.language, &snapshot, seats, &last)
    }

    fn introduce(&mut self) -> io::Result<()> {
        let name = self.language.say(&phrases::name(self.kind()));
        writeln!(self.output, "{name} ({})", self.referee.setup())?;
        match self.referee.title() {
            "" => Ok(()),
            title => writeln!(self.output, "{}", printable(title)),
        }
    }

    /// The two programs that have just run.
    fn last_round(&self) -> Vec<ListedMove> {
        let end = self.referee.cursor();
        let round = end.saturating_sub(2 * (PROGRAM_STEPS + 1))..end;
        let moves = round.filter_map(|index| self.referee.listed_move(index));
        moves.filter(|listed| listed.played != Move::Ready).collect()
    }
}
