use std::cell::OnceCell;
use std::collections::HashSet;

use crate::model::{LoadError, Match, Outcome, Snapshot};
use crate::persistence::{Entry, Record, SaveId, Shelf};

/// A line in the list of saves. It is replayed only when somebody looks at it.
#[derive(Debug)]
pub struct SavedGame {
    entry: Entry,
    /// An autosave that holds nothing but what a named save does.
    pub(super) repeated: bool,
    glimpse: OnceCell<Result<Glimpse, LoadError>>,
}

/// What the list shows of a save that opens.
#[derive(Debug)]
pub struct Glimpse {
    /// The position, as an onlooker may see it.
    pub snapshot: Snapshot,
    pub moves: usize,
    pub outcome: Option<Outcome>,
}

impl SavedGame {
    pub(super) fn list(entries: Vec<Entry>) -> Vec<Self> {
        fn line(entry: &Entry, shelf: Shelf) -> Option<(&str, u64, &[u16])> {
            let record = entry.record.as_ref().ok().filter(|_| entry.id.shelf == shelf)?;
            Some((&record.setup, record.seed, &record.moves))
        }
        let named: HashSet<_> =
            entries.iter().filter_map(|entry| line(entry, Shelf::Named)).collect();
        let is_repeated =
            |entry| line(entry, Shelf::Recent).is_some_and(|line| named.contains(&line));
        let repeats: Vec<_> = entries.iter().map(is_repeated).collect();
        let listed = |(entry, repeated)| Self { entry, repeated, glimpse: OnceCell::new() };
        entries.into_iter().zip(repeats).map(listed).collect()
    }

    pub fn id(&self) -> &SaveId {
        &self.entry.id
    }

    /// Whether the autosave wrote it.
    pub fn is_recent(&self) -> bool {
        self.entry.id.shelf == Shelf::Recent
    }

    /// Its title, which may be empty; none if it cannot be read.
    pub fn title(&self) -> Option<&str> {
        self.record().map(|record| record.title.as_str())
    }

    /// Milliseconds since 1970; none if it cannot be read.
    pub fn date(&self) -> Option<i64> {
        self.record().map(|record| record.date)
    }

    pub fn glimpse(&self) -> Result<&Glimpse, &LoadError> {
        let replay = || {
            let history =
                Match::from_record(self.entry.record.as_ref().map_err(Clone::clone)?)?.history;
            Ok(Glimpse {
                snapshot: history.game().snapshot(None),
                moves: history.cursor(),
                outcome: history.end().turn().outcome(),
            })
        };
        self.glimpse.get_or_init(replay).as_ref()
    }

    pub(super) fn record(&self) -> Option<&Record> {
        self.entry.record.as_ref().ok()
    }
}
