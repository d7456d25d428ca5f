use std::cmp::Reverse;
use std::ffi::OsString;

use super::{Record, StoreError};

/// Where a save stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shelf {
    /// Saved by a person, and changed only at a person's word.
    Named,
    /// Written by the autosave.
    Recent,
}

/// Names a save. Only the store knows which file that is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SaveId {
    pub shelf: Shelf,
    pub(super) stem: OsString,
}

impl SaveId {
    /// A title plays no part in an id, so no title can choose a path or collide with another.
    pub fn new(shelf: Shelf, number: u64) -> Self {
        Self { shelf, stem: format!("{number:016x}").into() }
    }

    /// What to call a save that cannot be read, so that its owner can find it.
    pub fn label(&self) -> String {
        self.stem.to_string_lossy().into_owned()
    }
}

/// A save in the list, readable or not.
#[derive(Clone, Debug)]
pub struct Entry {
    pub id: SaveId,
    pub record: Result<Record, StoreError>,
}

/// Saves that cannot be read come last.
pub(super) fn sort_newest_first(entries: &mut [Entry]) {
    entries.sort_by_key(|entry| Reverse(entry.record.as_ref().ok().map(|record| record.date)));
}

/// Work that a store does in the background, in the order asked.
#[derive(Clone, Debug)]
pub enum Request {
    Save(SaveId, Record),
    Delete(SaveId),
    List,
}

impl Request {
    /// The save that it changes.
    pub(super) fn id(&self) -> Option<&SaveId> {
        match self {
            Self::Save(id, _) | Self::Delete(id) => Some(id),
            Self::List => None,
        }
    }
}

/// How a [`Request`] went.
#[derive(Clone, Debug)]
pub enum StoreEvent {
    Saved(SaveId, Result<(), StoreError>),
    Deleted(SaveId, Result<(), StoreError>),
    /// Every save that could be found, newest first, and why some could not be.
    Listed(Vec<Entry>, Option<StoreError>),
}

/// A place for saves.
pub trait Store {
    /// Reads a save, as it is once all earlier requests for it are done.
    fn load(&mut self, id: &SaveId) -> Result<Record, StoreError>;

    /// The recent games, the last one played first.
    fn recent(&mut self) -> Vec<SaveId>;

    /// Reserves a recent game for this program, in place of the one it had; false if another
    /// running program has it. No store changes a game that another has reserved.
    fn claim(&mut self, id: &SaveId) -> bool;

    fn request(&mut self, request: Request);

    /// The next event, without waiting.
    fn poll(&mut self) -> Option<StoreEvent>;

    /// Whether a request is not yet done, or its event not yet taken.
    fn is_busy(&self) -> bool;

    /// Waits until every request is done. The events stay for [`poll`](Self::poll).
    fn flush(&mut self);
}
