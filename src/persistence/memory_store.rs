use std::collections::{BTreeMap, VecDeque};

use super::store::sort_newest_first;
use super::{Entry, Record, Request, SaveId, Shelf, Store, StoreError, StoreEvent};

/// A store that touches no file and forgets everything when it is dropped.
#[derive(Debug, Default)]
pub struct MemoryStore {
    records: BTreeMap<SaveId, Record>,
    events: VecDeque<StoreEvent>,
}

impl MemoryStore {
    fn entries(&self) -> Vec<Entry> {
        let entry =
            |(id, record): (&SaveId, &Record)| Entry { id: id.clone(), record: Ok(record.clone()) };
        let mut entries: Vec<_> = self.records.iter().map(entry).collect();
        sort_newest_first(&mut entries);
        entries
    }
}

impl Store for MemoryStore {
    fn load(&mut self, id: &SaveId) -> Result<Record, StoreError> {
        self.records.get(id).cloned().ok_or(StoreError::Missing)
    }

    fn recent(&mut self) -> Vec<SaveId> {
        let ids = self.entries().into_iter().map(|entry| entry.id);
        ids.filter(|id| id.shelf == Shelf::Recent).collect()
    }

    fn claim(&mut self, _: &SaveId) -> bool {
        true
    }

    fn request(&mut self, request: Request) {
        let event = match request {
            Request::Save(id, record) => {
                self.records.insert(id.clone(), record);
                StoreEvent::Saved(id, Ok(()))
            }
            Request::Delete(id) => {
                self.records.remove(&id);
                StoreEvent::Deleted(id, Ok(()))
            }
            Request::List => StoreEvent::Listed(self.entries(), None),
        };
        self.events.push_back(event);
    }

    fn poll(&mut self) -> Option<StoreEvent> {
        self.events.pop_front()
    }

    fn is_busy(&self) -> bool {
        !self.events.is_empty()
    }

    fn flush(&mut self) {}
}
