//! Saves as files, written by a background thread.

mod clerk;
mod shelves;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use self::clerk::Clerk;
use self::shelves::Shelves;
use super::{Record, Request, SaveId, Shelf, Store, StoreError, StoreEvent};

/// The saves in a data folder. Dropping it waits until all that was asked of it is done.
pub struct FileStore {
    clerk: Arc<Clerk>,
    thread: Option<JoinHandle<()>>,
}

impl FileStore {
    /// A store that makes its folder when it first writes. With none, every request fails.
    pub fn new(folder: impl Into<Option<PathBuf>>) -> Self {
        Self { clerk: Arc::new(Clerk::new(Shelves { root: folder.into() })), thread: None }
    }
}

impl Store for FileStore {
    fn load(&mut self, id: &SaveId) -> Result<Record, StoreError> {
        let last_change =
            self.clerk.desk().requests.iter().rfind(|it| it.id() == Some(id)).cloned();
        match last_change {
            Some(Request::Save(_, record)) => Ok(record),
            Some(_) => Err(StoreError::Missing),
            None => self.clerk.shelves.read(id),
        }
    }

    fn recent(&mut self) -> Vec<SaveId> {
        self.flush();
        self.clerk.shelves.ids(Shelf::Recent).unwrap_or_default()
    }

    fn claim(&mut self, id: &SaveId) -> bool {
        let mut desk = self.clerk.desk();
        let ours = desk.claimed.as_ref() == Some(id) || self.clerk.lock(&mut desk, id).is_ok();
        if ours {
            desk.claimed = Some(id.clone());
            desk.release_locks();
        }
        ours
    }

    fn request(&mut self, request: Request) {
        let mut desk = self.clerk.desk();
        // The request at the front may be half done already.
        if let (Request::Save(id, _), Some(Request::Save(waiting, _)), 2..) =
            (&request, desk.requests.back(), desk.requests.len())
            && id == waiting
            && id.shelf == Shelf::Recent
        {
            desk.requests.pop_back();
        }
        desk.requests.push_back(request);
        drop(desk);
        self.clerk.changed.notify_all();
        if self.thread.is_none() {
            let clerk = Arc::clone(&self.clerk);
            match thread::Builder::new().name("store".into()).spawn(move || clerk.run()) {
                Ok(thread) => self.thread = Some(thread),
                Err(_) => self.clerk.serve(),
            }
        }
    }

    fn poll(&mut self) -> Option<StoreEvent> {
        self.clerk.desk().events.pop_front()
    }

    fn is_busy(&self) -> bool {
        let desk = self.clerk.desk();
        !desk.requests.is_empty() || !desk.events.is_empty()
    }

    fn flush(&mut self) {
        drop(self.clerk.wait_until(|desk| desk.requests.is_empty()));
    }
}

impl Drop for FileStore {
    fn drop(&mut self) {
        self.clerk.desk().closing = true;
        self.clerk.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
