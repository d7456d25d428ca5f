//! Every game in a terminal or through a pipe: one move or command a line.

mod board;
mod commands;
mod emblem;
mod narration;
mod position;
mod saves;
mod sheet;

use std::io::{self, Write};
use std::ops::ControlFlow;

pub use position::print_position;

use crate::model::{
    Kind, Match, Move, PROGRAM_STEPS, Referee, Refusal, Turn, shortened, typed_words,
};
use crate::view::phrases;
use crate::words::{Explain, Language, Message};

/// Where the console's lines come from.
pub trait Keyboard {
    /// Whether a person is typing, and so wants a prompt.
    fn is_interactive(&self) -> bool;

    /// Stops showing what is typed, or starts again.
    fn conceal(&mut self, concealed: bool) -> io::Result<()>;

    /// The next line, or none at the end of the input.
    fn read_line(&mut self) -> io::Result<Option<String>>;
}

/// The files that a person names. An error is a reason, without the name.
pub trait Files {
    /// Whether that is a file's name rather than a save's title.
    fn is_file_name(&self, name: &str) -> bool;

    fn exists(&self, name: &str) -> bool;

    fn read(&self, name: &str, seed: u64) -> Result<Match, Message>;

    /// Writes the referee's game, and gives a notice if any of it was left out.
    fn write(&self, name: &str, of: &Referee, replace: bool) -> Result<Option<Message>, Message>;
}

pub struct Console<K, W, F> {
    pub referee: Referee,
    pub keyboard: K,
    pub output: W,
    pub files: F,
    pub language: Language,
}

impl<K: Keyboard, W: Write, F: Files> Console<K, W, F> {
    /// Plays the referee's game until `quit` or the end of the input.
    pub fn run(&mut self) -> io::Result<()> {
        if self.keyboard.is_interactive() {
            let examples = Message::of("notation", self.kind());
            let key =
                if self.awaits_program() { "console-welcome-robots" } else { "console-welcome" };
            self.say(&Message::new(key).inner("moves", examples))?;
        }
        loop {
            self.catch_up()?;
            let Some(line) = self.ask()? else { break };
            if self.obey(line.trim_start_matches('\u{feff}').trim())?.is_break() {
                break;
            }
        }
        self.referee.wait_for_store();
        self.narrate()
    }

    /// Tells what has happened, and lets the computer play until it is a person's turn.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            // Before the board asks for a program, as the answer may come at once.
            self.keyboard.conceal(self.awaits_program())?;
            self.referee.poll();
            self.narrate()?;
            self.await_computer()?;
            if !self.referee.play_reply() {
                return Ok(());
            }
        }
    }

    /// Meanwhile a terminal shows a sign, which is then wiped out.
    fn await_computer(&mut self) -> io::Result<()> {
        let searching = self.referee.is_thinking() && !self.referee.has_reply();
        let shown = self.keyboard.is_interactive() && (searching || self.referee.is_advising());
        let sign = shown.then(|| self.language.say(&"console-thinking".into()));
        write!(self.output, "{}", sign.as_deref().unwrap_or_default())?;
        self.output.flush()?;
        self.referee.wait_for_computer();
        sign.map_or(Ok(()), |sign| write!(self.output, "\r{:1$}\r", "", sign.chars().count()))
    }

    fn awaits_program(&self) -> bool {
        self.kind().spec().writes(Move::Ready) && self.turn().outcome().is_none()
    }

    fn ask(&mut self) -> io::Result<Option<String>> {
        if let Some(player) = self.referee.hand_over() {
            // The console shows no program to anybody, so the notice need not wait for a key.
            let side = phrases::side(self.kind(), player);
            self.say(&Message::new("console-hand-over").inner("side", side))?;
            self.referee.take_over();
        }
        if self.referee.is_held() {
            self.say(&"console-held".into())?;
        }
        if self.keyboard.is_interactive() {
            let prompt = self.prompt();
            write!(self.output, "{prompt}> ")?;
        }
        self.output.flush()?;
        let line = self.keyboard.read_line()?;
        if self.keyboard.is_interactive() && (line.is_none() || self.awaits_program()) {
            writeln!(self.output)?;
        }
        Ok(line)
    }

    fn prompt(&self) -> String {
        let Some(player) = self.turn().player() else { return String::new() };
        let mut prompt = phrases::side(self.kind(), player);
        if self.awaits_program() {
            let given = self.referee.snapshot().draft.len();
            let key = if given < PROGRAM_STEPS { "console-secret" } else { "console-program-full" };
            prompt = Message::new(key).inner("side", prompt).number("given", given);
        }
        self.language.say(&prompt).into_owned()
    }

    fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        if let Some((command, argument)) = commands::parse(line) {
            return self.command(command, argument);
        }
        let words = typed_words(line);
        if words.is_empty() {
            self.referee.play_on();
        }
        // One slip refuses the whole line, or half a program would be in.
        let read = |word| str::parse(word).map_err(|refusal| (word, refusal));
        match words.iter().map(String::as_str).map(read).collect::<Result<Vec<Move>, _>>() {
            Ok(moves) => self.play(&moves)?,
            Err((word, refusal)) => self.refuse(word, refusal)?,
        }
        Ok(ControlFlow::Continue(()))
    }

    fn play(&mut self, moves: &[Move]) -> io::Result<()> {
        for &wanted in moves {
            self.referee.take_over();
            if let Err(refusal) = self.referee.play(wanted) {
                return self.refuse(&wanted.to_string(), refusal);
            }
            self.catch_up()?;
        }
        Ok(())
    }

    fn refuse(&mut self, word: &str, refusal: Refusal) -> io::Result<()> {
        let mut reason = refusal.explain();
        if let (Refusal::Unreadable, Some(name)) = (refusal, commands::nearest_name(word)) {
            reason = Message::new("did-you-mean").inner("reason", reason).text("name", name);
        } else if let Refusal::Unreadable | Refusal::NotThisGame = refusal {
            let examples = Message::of("notation", self.kind());
            reason =
                Message::new("console-notation").inner("reason", reason).inner("moves", examples);
        }
        // Even a slip would give a part of the program away.
        let key = if self.awaits_program() { "console-refused" } else { "console-refused-word" };
        self.say(&Message::new(key).text("word", shortened(word)).inner("reason", reason))?;
        match self.turn() {
            Turn::Over(_) => Ok(()),
            turn => self.say(&phrases::status(self.kind(), turn)),
        }
    }

    fn say(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", self.language.say(message))
    }

    fn say_wrapped(&mut self, text: &str) -> io::Result<()> {
        const WIDTH: usize = 78;
        writeln!(self.output, "{}", textwrap::fill(text, WIDTH))
    }

    fn kind(&self) -> Kind {
        self.referee.setup().kind()
    }

    fn turn(&self) -> Turn {
        self.referee.turn()
    }
}
