//! The file store's background work: the requests in order, and tidying up in between.

use std::collections::{HashMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::shelves::{Lock, Shelves};
use crate::persistence::store::sort_newest_first;
use crate::persistence::{Ending, Entry, Request, SaveId, Shelf, StoreError, StoreEvent};

/// How many finished recent games stay.
const FINISHED_KEPT: usize = 50;

pub(super) struct Clerk {
    pub shelves: Shelves,
    desk: Mutex<Desk>,
    pub changed: Condvar,
}

/// What the two threads share. Neither holds it while a save is read or written.
#[derive(Default)]
pub(super) struct Desk {
    /// A request stays at the front until it is done.
    pub requests: VecDeque<Request>,
    pub events: VecDeque<StoreEvent>,
    pub claimed: Option<SaveId>,
    pub closing: bool,
    locks: HashMap<SaveId, Lock>,
    untidy: bool,
}

impl Desk {
    /// Keeps only the locks of the claimed game and of those that are yet to be written.
    pub fn release_locks(&mut self) {
        let Self { requests, claimed, locks, .. } = self;
        locks.retain(|id, _| {
            claimed.as_ref() == Some(id) || requests.iter().any(|request| request.id() == Some(id))
        });
    }
}

impl Clerk {
    pub fn new(shelves: Shelves) -> Self {
        let desk = Mutex::new(Desk { untidy: true, ..Desk::default() });
        Self { shelves, desk, changed: Condvar::new() }
    }

    pub fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wait_until(&self, ready: impl Fn(&Desk) -> bool) -> MutexGuard<'_, Desk> {
        let waited = self.changed.wait_while(self.desk(), |desk| !ready(desk));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes sure that no other program is playing that game, nor starts to.
    pub fn lock(&self, desk: &mut Desk, id: &SaveId) -> Result<(), StoreError> {
        if id.shelf == Shelf::Recent && !desk.locks.contains_key(id) {
            desk.locks.extend(self.shelves.lock(id)?.map(|lock| (id.clone(), lock)));
        }
        Ok(())
    }

    /// Works until the store closes and nothing is left to do.
    pub fn run(&self) {
        loop {
            self.serve();
            if std::mem::take(&mut self.desk().untidy) {
                self.tidy();
            }
            let has_work = |desk: &Desk| desk.untidy || !desk.requests.is_empty();
            if !has_work(&self.wait_until(|desk| desk.closing || has_work(desk))) {
                return;
            }
        }
    }

    /// Does all the requests that are waiting.
    pub fn serve(&self) {
        let next = || self.desk().requests.front().cloned();
        while let Some(request) = next() {
            let finishes =
                matches!(&request, Request::Save(_, record) if record.ending != Ending::Unfinished);
            let locked = request.id().map_or(Ok(()), |id| self.lock(&mut self.desk(), id));
            let event = match request {
                Request::Save(id, record) => {
                    let result = locked.and_then(|()| self.shelves.write(&id, &record));
                    StoreEvent::Saved(id, result)
                }
                Request::Delete(id) => {
                    let result = locked.and_then(|()| self.shelves.remove(&id));
                    StoreEvent::Deleted(id, result)
                }
                Request::List => self.list(),
            };
            let mut desk = self.desk();
            desk.requests.pop_front();
            desk.events.push_back(event);
            desk.untidy |= finishes;
            desk.release_locks();
            self.changed.notify_all();
        }
    }

    fn list(&self) -> StoreEvent {
        let (mut entries, mut trouble) = (Vec::new(), None);
        for shelf in [Shelf::Named, Shelf::Recent] {
            match self.shelves.ids(shelf) {
                Ok(ids) => entries
                    .extend(ids.into_iter().map(|id| Entry { record: self.shelves.read(&id), id })),
                Err(error) => trouble = Some(error),
            }
        }
        // Another program has just dropped these.
        entries.retain(|entry| entry.record != Err(StoreError::Missing));
        sort_newest_first(&mut entries);
        StoreEvent::Listed(entries, trouble)
    }

    /// Drops the oldest finished recent games. Requests go first, between any two files.
    fn tidy(&self) {
        let is_finished = |id: &SaveId| {
            self.shelves.read(id).is_ok_and(|record| record.ending != Ending::Unfinished)
        };
        let recent = self.shelves.ids(Shelf::Recent).unwrap_or_default();
        let finished = recent.iter().inspect(|_| self.serve()).filter(|id| is_finished(id));
        for id in finished.skip(FINISHED_KEPT) {
            // Only under the lock is it sure that nobody has taken the game up again.
            if let Ok(_lock) = self.shelves.lock(id)
                && is_finished(id)
            {
                self.shelves.remove(id).ok();
            }
        }
        self.serve();
        self.shelves.clear_leftovers();
    }
}
