//! `save` and `load`: by title among the saves that the window lists too, or by a file's name.

use std::io::{self, Write};

use super::{Console, Files, Keyboard};
use crate::model::SavedGame;
use crate::view::phrases;
use crate::words::{Explain, Message};

impl<K: Keyboard, W: Write, F: Files> Console<K, W, F> {
    pub(super) fn save(&mut self, name: &str, replace: bool) -> io::Result<()> {
        let name = unquoted(name);
        let taken = |name| Message::new("console-exists").text("name", name);
        if self.files.is_file_name(name) {
            return match self.files.write(name, &self.referee, replace) {
                Ok(notice) => {
                    self.say(&Message::new("console-saved").text("name", name))?;
                    notice.map_or(Ok(()), |notice| self.say(&notice))
                }
                Err(_) if !replace && self.files.exists(name) => self.say(&taken(name)),
                Err(reason) => self.say(&Message::new("save-failed").inner("reason", reason)),
            };
        }
        self.refresh_saves();
        let game = self.language.say(&phrases::name(self.kind()));
        let usual = Some(self.referee.title()).filter(|it| !it.is_empty()).unwrap_or(&game);
        let title = match name {
            "" if replace => usual.to_owned(),
            "" => self.referee.unused_title(usual),
            name => name.to_owned(),
        };
        match self.referee.save_titled(&title).cloned() {
            Some(_) if !replace => return self.say(&taken(&title)),
            earlier => self.referee.save(&title, earlier),
        }
        self.referee.wait_for_store();
        Ok(())
    }

    /// Opens a file, a save by its title, or one by its number in the list.
    pub(super) fn load(&mut self, name: &str) -> io::Result<()> {
        let name = unquoted(name);
        let mut id = None;
        if !self.files.is_file_name(name) {
            self.refresh_saves();
            if name.is_empty() {
                return self.list_saves();
            }
            let numbered = || self.referee.saves().get(name.parse::<usize>().ok()?.checked_sub(1)?);
            id = self.referee.save_titled(name).or_else(|| numbered().map(SavedGame::id)).cloned();
        }
        let loaded = match id {
            Some(id) => self.referee.load(&id).map_err(|error| error.explain()),
            None if self.files.is_file_name(name) || self.files.exists(name) => {
                let seed = self.referee.fresh_seed();
                self.files.read(name, seed).map(|opened| self.referee.open(opened))
            }
            None => Err("console-no-such-save".into()),
        };
        loaded.or_else(|reason| self.say(&Message::new("load-failed").inner("reason", reason)))
    }

    fn refresh_saves(&mut self) {
        self.referee.list_saves();
        self.referee.wait_for_store();
    }

    fn list_saves(&mut self) -> io::Result<()> {
        // The newest comes last, where a long list does not scroll it away.
        for (index, save) in self.referee.saves().iter().enumerate().rev() {
            let date = save.date().map(phrases::date);
            let about = self.language.say(&describe(save));
            writeln!(self.output, "{:>4}  {:16}  {about}", index + 1, date.unwrap_or_default())?;
        }
        let key = if self.referee.saves().is_empty() { "console-no-saves" } else { "console-load" };
        self.say(&key.into())
    }
}

fn describe(save: &SavedGame) -> Message {
    let glimpse = match save.glimpse() {
        Ok(glimpse) => glimpse,
        Err(error) => {
            let line = Message::new("console-bad-save").text("name", save.id().label());
            return line.inner("reason", error.explain());
        }
    };
    let kind = glimpse.snapshot.setup.kind();
    Message::new(if save.is_recent() { "console-recent-save" } else { "console-named-save" })
        .text("title", save.title().unwrap_or_default())
        .inner("game", phrases::name(kind))
        .number("moves", glimpse.moves)
        .inner("status", phrases::status(kind, glimpse.snapshot.turn))
}

/// People quote a name with spaces, as they would for a shell.
fn unquoted(name: &str) -> &str {
    let within = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    within('"').or_else(|| within('\'')).unwrap_or(name)
}
