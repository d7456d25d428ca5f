//! The files of the data folder, read and written on the caller's thread.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::persistence::atomic::{is_temporary, write_file};
use crate::persistence::{EXTENSION, Existing, Record, SaveId, Shelf, StoreError, read_limited};

const LOCK_EXTENSION: &str = "lock";
/// No running program takes this long over a write.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

pub(super) struct Shelves {
    pub root: Option<PathBuf>,
}

/// Keeps other programs off a recent game. The system lets go of it if this one is killed.
pub(super) struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing would not be enough while a child process shares the file.
        self.0.unlock().ok();
    }
}

impl Shelves {
    fn root(&self) -> Result<&Path, StoreError> {
        self.root.as_deref().ok_or(StoreError::NoHome)
    }

    fn folder(&self, shelf: Shelf) -> Result<PathBuf, StoreError> {
        let root = self.root()?;
        Ok(if shelf == Shelf::Recent { root.join("recent") } else { root.to_owned() })
    }

    /// A save is replaced at every write, so its lock needs a file of its own.
    fn lock_folder(&self) -> Result<PathBuf, StoreError> {
        Ok(self.root()?.join("locks"))
    }

    fn path(&self, id: &SaveId) -> Result<PathBuf, StoreError> {
        Ok(file_in(&self.folder(id.shelf)?, &id.stem, EXTENSION))
    }

    pub fn read(&self, id: &SaveId) -> Result<Record, StoreError> {
        let path = self.path(id)?;
        // Opening a FIFO would wait for ever.
        if !fs::metadata(&path)?.is_file() {
            return Err(StoreError::NotAFile);
        }
        Record::decode(&read_limited(File::open(path)?)?)
    }

    pub fn write(&self, id: &SaveId, record: &Record) -> Result<(), StoreError> {
        create_folder(&self.folder(id.shelf)?)?;
        let path = self.path(id)?;
        if let Err(StoreError::Damaged | StoreError::Newer | StoreError::TooLong) = self.read(id) {
            // Somebody may yet get a game out of it, so it moves aside.
            let aside = SaveId::new(id.shelf, RandomState::new().hash_one(id));
            fs::rename(&path, self.path(&aside)?)?;
        }
        let file = write_file(&path, &record.encode()?, Existing::Replace)?;
        // The system's own stamp is too coarse to tell which of two games was played last.
        let since_1970 = Duration::from_millis(record.date.try_into().unwrap_or(0));
        if let Some(date) = SystemTime::UNIX_EPOCH.checked_add(since_1970) {
            file.set_modified(date).ok();
        }
        Ok(())
    }

    pub fn remove(&self, id: &SaveId) -> Result<(), StoreError> {
        match fs::remove_file(self.path(id)?) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// The saves on a shelf, the last one written first. It opens none of them.
    pub fn ids(&self, shelf: Shelf) -> Result<Vec<SaveId>, StoreError> {
        let entries = match fs::read_dir(self.folder(shelf)?) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut found = Vec::new();
        for entry in entries {
            let path = entry?.path();
            let stem = path.file_stem().filter(|_| path.extension() == Some(EXTENSION.as_ref()));
            if let Some(stem) = stem
                && let Some(metadata) = fs::metadata(&path).ok().filter(fs::Metadata::is_file)
            {
                found.push((Reverse(metadata.modified().ok()), stem.to_owned()));
            }
        }
        found.sort_unstable();
        Ok(found.into_iter().map(|(_, stem)| SaveId { shelf, stem }).collect())
    }

    /// Locks a recent game, unless another program has. Where no lock can be made there is none:
    /// the write that follows then either works or tells the real cause.
    pub fn lock(&self, id: &SaveId) -> Result<Option<Lock>, StoreError> {
        let open = || {
            let folder = self.lock_folder().ok()?;
            create_folder(&folder).ok()?;
            let path = file_in(&folder, &id.stem, LOCK_EXTENSION);
            File::options().read(true).append(true).create(true).open(path).ok()
        };
        let Some(file) = open() else { return Ok(None) };
        match file.try_lock() {
            Ok(()) => Ok(Some(Lock(file))),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }

    /// Removes the temporary files of killed programs, and the locks of games that are gone.
    pub fn clear_leftovers(&self) {
        let folders = [self.folder(Shelf::Named), self.folder(Shelf::Recent), self.lock_folder()];
        let entries = folders.into_iter().flatten().flat_map(fs::read_dir).flatten().flatten();
        for entry in entries {
            let path = entry.path();
            let unused_lock = self.orphan_of(&path).and_then(|id| self.lock(&id).ok());
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if (unused_lock.is_some() || is_temporary(&entry.file_name()))
                && age() > Some(ABANDONED_AFTER)
            {
                fs::remove_file(path).ok();
            }
        }
    }

    /// The game that a lock file is for, if that game is gone.
    fn orphan_of(&self, path: &Path) -> Option<SaveId> {
        let stem =
            path.file_stem().filter(|_| path.extension() == Some(LOCK_EXTENSION.as_ref()))?;
        let id = SaveId { shelf: Shelf::Recent, stem: stem.to_owned() };
        (path.parent()? == self.lock_folder().ok()? && !self.path(&id).ok()?.exists()).then_some(id)
    }
}

fn file_in(folder: &Path, stem: &OsStr, extension: &str) -> PathBuf {
    folder.join(stem).with_added_extension(extension)
}

fn create_folder(folder: &Path) -> Result<(), StoreError> {
    fs::create_dir_all(folder).map_err(|error| match StoreError::of_writing(error) {
        StoreError::Exists => StoreError::NotAFolder,
        other => other,
    })
}
