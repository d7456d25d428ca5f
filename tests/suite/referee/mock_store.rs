use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use kavics::model::{Match, Referee};
use kavics::persistence::{MemoryStore, Record, Request, SaveId, Store, StoreError, StoreEvent};

/// A store that outlives its referees, and fails when told to. Its clones share everything.
#[derive(Clone, Default)]
pub struct MockStore(Rc<RefCell<Shared>>);

#[derive(Default)]
struct Shared {
    saves: MemoryStore,
    trouble: Option<StoreError>,
    failures: VecDeque<StoreEvent>,
}

impl MockStore {
    /// The referee of a program that has just started.
    pub fn referee(&self) -> Referee {
        Referee::new(Box::new(self.clone()), 1)
    }

    /// Makes everything fail from now on, or work again.
    pub fn set_trouble(&self, trouble: Option<StoreError>) {
        self.0.borrow_mut().trouble = trouble;
    }

    /// The lines of the recent games, newest first.
    pub fn recent_lines(&self) -> Vec<String> {
        let saves = &mut self.0.borrow_mut().saves;
        let records = saves.recent().into_iter().map(|id| saves.load(&id).unwrap());
        records.map(|record| super::line(&Match::from_record(&record).unwrap())).collect()
    }
}

impl Store for MockStore {
    fn load(&mut self, id: &SaveId) -> Result<Record, StoreError> {
        let mut shared = self.0.borrow_mut();
        shared.trouble.clone().map_or_else(|| shared.saves.load(id), Err)
    }

    fn recent(&mut self) -> Vec<SaveId> {
        self.0.borrow_mut().saves.recent()
    }

    fn claim(&mut self, _: &SaveId) -> bool {
        true
    }

    fn request(&mut self, request: Request) {
        let mut shared = self.0.borrow_mut();
        let Some(error) = shared.trouble.clone() else { return shared.saves.request(request) };
        shared.failures.push_back(match request {
            Request::Save(id, _) => StoreEvent::Saved(id, Err(error)),
            Request::Delete(id) => StoreEvent::Deleted(id, Err(error)),
            Request::List => StoreEvent::Listed(Vec::new(), Some(error)),
        });
    }

    fn poll(&mut self) -> Option<StoreEvent> {
        let mut shared = self.0.borrow_mut();
        shared.saves.poll().or_else(|| shared.failures.pop_front())
    }

    fn is_busy(&self) -> bool {
        let shared = self.0.borrow();
        shared.saves.is_busy() || !shared.failures.is_empty()
    }

    fn flush(&mut self) {}
}
