//! Named saves, the autosave, and the list of both.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use chrono::Utc;

use super::{Event, Referee, SavedGame};
use crate::model::{Dice, LoadError, Match};
use crate::persistence::{Ending, Record, Request, SaveId, Shelf, Store, StoreError, StoreEvent};
use crate::words::{Explain, Message};

/// Where one game is kept among the recent ones.
pub(super) struct Autosave {
    id: SaveId,
    /// Games in which no person has moved are not kept.
    pub wanted: bool,
}

impl Default for Autosave {
    fn default() -> Self {
        Self { id: SaveId::new(Shelf::Recent, Dice::fresh_seed()), wanted: false }
    }
}

pub(super) struct Library {
    store: Box<dyn Store>,
    saves: Vec<SavedGame>,
    autosaves: bool,
    /// The last autosave failed, and people have been told.
    failing: bool,
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, saves: Vec::new(), autosaves: true, failing: false }
    }

    pub fn is_busy(&self) -> bool {
        self.store.is_busy()
    }

    fn save(&mut self, id: SaveId, game: &Match) {
        self.store.request(Request::Save(id, game.to_record(unique_date())));
    }
}

/// Now, but later than any date given before, so that "newest" always has one answer.
fn unique_date() -> i64 {
    static EARLIEST: AtomicI64 = AtomicI64::new(0);
    EARLIEST.fetch_max(Utc::now().timestamp_millis(), Relaxed);
    EARLIEST.fetch_add(1, Relaxed)
}

impl Referee {
    /// Stops keeping games unasked, for front ends that a script drives.
    pub fn without_autosave(mut self) -> Self {
        self.library.autosaves = false;
        self
    }

    /// Goes on with the game from last time, if it is unfinished.
    pub fn resume(&mut self) -> bool {
        for id in self.library.store.recent() {
            match self.library.store.load(&id).map(|record| record.ending) {
                Ok(Ending::Unfinished) | Err(_) => match self.load(&id) {
                    Ok(()) => return true,
                    Err(error) => self.fail("resume-failed", &error),
                },
                Ok(_) => break,
            }
        }
        false
    }

    /// Opens a save. If it is bad, the game on the board stays as it is.
    pub fn load(&mut self, id: &SaveId) -> Result<(), LoadError> {
        let loaded = Match::from_record(&self.library.store.load(id)?)?;
        if id.shelf == Shelf::Named {
            self.open(loaded);
        } else {
            let autosave = self.reclaim(Autosave { id: id.clone(), wanted: true }, &loaded);
            self.end_series();
            self.begin(loaded, autosave);
        }
        Ok(())
    }

    /// Saves under a title: as a new save, or in place of one that the person agreed to replace.
    pub fn save(&mut self, title: &str, replace: Option<SaveId>) {
        self.current.title = tidy(title);
        let id = replace.unwrap_or_else(|| SaveId::new(Shelf::Named, Dice::fresh_seed()));
        self.keep();
        self.library.save(id, &self.current);
    }

    pub fn rename(&mut self, id: &SaveId, title: &str) {
        match self.library.store.load(id) {
            Ok(record) => {
                let record = Record { title: tidy(title), ..record };
                if *id == self.autosave.id {
                    self.current.title.clone_from(&record.title);
                }
                self.library.store.request(Request::Save(id.clone(), record));
            }
            Err(error) => self.fail("save-failed", &error),
        }
        self.list_saves();
    }

    pub fn delete(&mut self, id: &SaveId) {
        self.autosave.wanted &= *id != self.autosave.id;
        self.library.store.request(Request::Delete(id.clone()));
        self.list_saves();
    }

    /// Asks for the list of saves; [`Event::Listed`] says when it is there.
    pub fn list_saves(&mut self) {
        self.library.store.request(Request::List);
    }

    /// The saves as last listed, newest first.
    pub fn saves(&self) -> &[SavedGame] {
        &self.library.saves
    }

    /// The saves worth loading: all but the autosave of the game on the board, and autosaves
    /// that a named save repeats.
    pub fn saves_to_offer(&self) -> impl Iterator<Item = &SavedGame> {
        self.saves().iter().filter(|save| !save.repeated && *save.id() != self.autosave.id)
    }

    /// The newest listed save that a person gave this title.
    pub fn save_titled(&self, title: &str) -> Option<&SaveId> {
        let title = tidy(title);
        let named = |save: &&SavedGame| !save.is_recent() && save.title() == Some(&title);
        self.saves().iter().find(named).map(SavedGame::id)
    }

    /// `title`, numbered if need be so that no listed save has it.
    pub fn unused_title(&self, title: &str) -> String {
        let stem = title.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ')');
        let stem = stem.strip_suffix(" (").unwrap_or(title);
        let stem: String = stem.chars().take(Match::TITLE_LIMIT - " (99999)".len()).collect();
        let numbered = (2..=self.saves().len() + 1).map(|number| format!("{stem} ({number})"));
        let mut titles = [title.to_owned()].into_iter().chain(numbered);
        let named = self.saves().iter().filter(|save| !save.is_recent());
        let taken: HashSet<&str> = named.filter_map(SavedGame::title).collect();
        titles.find(|title| !taken.contains(&*tidy(title))).unwrap_or_default()
    }

    /// Waits until the store has done all that was asked of it.
    pub fn wait_for_store(&mut self) {
        self.library.store.flush();
        self.hear_store();
    }

    pub(super) fn keep(&mut self) {
        if self.autosave.wanted && self.library.autosaves {
            if !self.library.store.claim(&self.autosave.id) {
                self.autosave.id = Autosave::default().id;
                self.library.store.claim(&self.autosave.id);
            }
            self.library.save(self.autosave.id.clone(), &self.current);
        }
    }

    /// Leaves the whole line as a recent game, and goes on under another id.
    pub(super) fn set_line_aside(&mut self) {
        let cursor = self.cursor();
        self.autosave.wanted = true;
        self.current.history.seek(usize::MAX);
        self.keep();
        self.current.history.seek(cursor);
        self.autosave.id = Autosave::default().id;
    }

    /// The same place again, or a new one if another window has it or has played on there.
    pub(super) fn reclaim(&mut self, autosave: Autosave, game: &Match) -> Autosave {
        let store = &mut self.library.store;
        let ours = autosave.wanted
            && self.library.autosaves
            && store.claim(&autosave.id)
            && match store.load(&autosave.id) {
                Ok(stored) => are_twins(&stored, &game.to_record(0)),
                Err(error) => error == StoreError::Missing,
            };
        if ours { autosave } else { Autosave::default() }
    }

    /// A place for a game from outside. Opening the same one again makes no second copy.
    pub(super) fn autosave_for(&mut self, opened: &Match) -> Autosave {
        let (record, history) = (opened.to_record(0), &opened.history);
        let before_moves = &history.positions()[..history.moves().len()];
        let by_people = before_moves.iter().any(|position| opened.awaits_person(position));
        if !by_people || record.ending != Ending::Unfinished || !self.library.autosaves {
            return Autosave::default();
        }
        let is_twin = |other: &Record| are_twins(other, &record);
        let mut hasher = DefaultHasher::new();
        (&record.setup, record.seats, &record.moves).hash(&mut hasher);
        let listed = |save: &&SavedGame| save.is_recent() && save.record().is_some_and(is_twin);
        let on_board = self.autosave.wanted && is_twin(&self.current.to_record(0));
        let id = on_board.then_some(&self.autosave.id);
        let id = id.or_else(|| self.saves().iter().find(listed).map(SavedGame::id)).cloned();
        let id = id.unwrap_or_else(|| SaveId::new(Shelf::Recent, hasher.finish()));
        match self.library.store.load(&id) {
            Ok(other) if is_twin(&other) => self.reclaim(Autosave { id, wanted: true }, opened),
            Err(StoreError::Missing) => self.reclaim(Autosave { id, wanted: true }, opened),
            _ => Autosave { wanted: true, ..Autosave::default() },
        }
    }

    pub(super) fn hear_store(&mut self) {
        while let Some(event) = self.library.store.poll() {
            match event {
                StoreEvent::Saved(id, result) if id.shelf == Shelf::Recent => {
                    let told = std::mem::replace(&mut self.library.failing, result.is_err());
                    if let (Err(error), false) = (result, told) {
                        self.fail("autosave-failed", &error);
                    }
                }
                StoreEvent::Saved(_, Ok(())) => self.events.push_back(Event::Saved),
                StoreEvent::Saved(_, Err(error)) => self.fail("save-failed", &error),
                StoreEvent::Deleted(_, Ok(())) => {}
                StoreEvent::Deleted(_, Err(error)) => self.fail("delete-failed", &error),
                StoreEvent::Listed(entries, trouble) => {
                    self.library.saves = SavedGame::list(entries);
                    self.events.push_back(Event::Listed);
                    if let Some(error) = trouble {
                        self.fail("list-failed", &error);
                    }
                }
            }
        }
    }

    fn fail(&mut self, key: &'static str, cause: &impl Explain) {
        self.events.push_back(Event::Failed(Message::new(key).inner("reason", cause.explain())));
    }
}

fn are_twins(one: &Record, other: &Record) -> bool {
    (&one.setup, one.seats, &one.moves) == (&other.setup, other.seats, &other.moves)
}

fn tidy(title: &str) -> String {
    let title: String = title.trim().chars().take(Match::TITLE_LIMIT).collect();
    title.trim_end().to_owned()
}
