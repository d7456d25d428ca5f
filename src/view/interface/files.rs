//! Saving, loading, and games that come from outside.

use std::path::Path;

use chrono::Utc;

use super::{Interface, Screen};
use crate::model::{Match, TextRecord};
use crate::view::command::Command;
use crate::view::phrases;
use crate::view::screens::dialogs::Dialog;
use crate::view::screens::saves;
use crate::view::screens::text_field::TextField;
use crate::words::{Explain, Message};

impl Interface {
    pub(super) fn ask_title(&mut self) {
        if self.has_game {
            self.referee.list_saves();
            let offered = self.title_to_offer();
            self.ask(Dialog::Save { field: TextField::selected(&offered), offered });
        }
    }

    /// A title that no save has, so that Enter alone saves and replaces nothing.
    fn title_to_offer(&self) -> String {
        let name = self.language().say(&phrases::name(self.referee.setup().kind()));
        let dated = format!("{name} {}", phrases::date(Utc::now().timestamp_millis()));
        self.referee
            .unused_title(Some(self.referee.title()).filter(|it| !it.is_empty()).unwrap_or(&dated))
    }

    /// The list has come, and the title on offer may be in it.
    pub(super) fn renew_offered_title(&mut self) {
        if let Some(Dialog::Save { field, offered }) = &mut self.dialog
            && field.text() == *offered
            && self.referee.save_titled(offered).is_some()
        {
            *offered = self.referee.unused_title(offered);
            *field = TextField::selected(offered);
        }
    }

    pub(super) fn show_saves(&mut self) {
        self.referee.list_saves();
        self.show(Screen::Saves { listed: false });
    }

    pub(super) fn run_on_save(&mut self, command: Command) {
        let Some(save) =
            saves::row_of(command).and_then(|row| self.referee.saves_to_offer().nth(row))
        else {
            return;
        };
        let (id, title) = (save.id().clone(), save.title().map(str::to_owned));
        match (command, title) {
            (Command::Rename(_), None) => {}
            (Command::Rename(_), Some(title)) => {
                self.ask(Dialog::Rename { id, field: TextField::selected(&title) })
            }
            (Command::Delete(_), _) => {
                let title = saves::name(save, self.language());
                self.ask(Dialog::Delete { id, title });
            }
            _ => {
                if let Err(error) = self.referee.load(&id) {
                    self.fail_to_open(error.explain());
                }
            }
        }
    }

    pub(super) fn confirm(&mut self, keep_both: bool) {
        if matches!(self.dialog, Some(Dialog::Save { .. })) {
            // Whether the title is taken is known only once the list has come.
            self.referee.wait_for_store();
            self.hear_referee();
        }
        self.focus = None;
        match self.dialog.take() {
            Some(Dialog::Save { field, offered }) => {
                let title = Some(field.text()).filter(|title| !title.trim().is_empty());
                let title = title.unwrap_or_else(|| self.referee.unused_title(&offered));
                match self.referee.save_titled(&title).cloned() {
                    Some(id) => self.ask(Dialog::Replace { id, title }),
                    None => self.referee.save(&title, None),
                }
            }
            Some(Dialog::Replace { title, .. }) if keep_both => {
                self.referee.save(&self.referee.unused_title(&title), None);
            }
            Some(Dialog::Replace { id, title }) => self.referee.save(&title, Some(id)),
            Some(Dialog::Rename { id, field }) => self.referee.rename(&id, &field.text()),
            Some(Dialog::Delete { id, .. }) => self.referee.delete(&id),
            _ => {}
        }
    }

    pub(super) fn pasted(&mut self, text: &str) {
        if self.takes_text() {
            return self.typed(text);
        }
        match text.parse::<TextRecord>() {
            Ok(record) => {
                let pasted = Match::from_text(record, self.referee.fresh_seed());
                self.referee.open(pasted);
            }
            Err(error) => self.fail_to_open(error.explain()),
        }
    }

    pub(super) fn dropped(&mut self, path: &Path) {
        match self.host.open_file(path, self.referee.fresh_seed()) {
            Ok(opened) => self.referee.open(opened),
            Err(reason) => self.fail_to_open(reason),
        }
    }

    fn fail_to_open(&mut self, reason: Message) {
        self.fail(Message::new("load-failed").inner("reason", reason));
    }
}
