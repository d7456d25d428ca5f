//! Files that are written whole or not at all.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::StoreError;

const TEMPORARY_PREFIX: &str = ".kavics-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// What becomes of a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// It stays, and the write fails with [`StoreError::Exists`].
    Keep,
    Replace,
}

/// Writes a file in an existing folder, durably. Whatever happens meanwhile, the path holds
/// either the earlier file or the whole new one.
pub fn write_atomically(path: &Path, bytes: &[u8], existing: Existing) -> Result<(), StoreError> {
    write_file(path, bytes, existing).map(drop)
}

pub(super) fn write_file(
    path: &Path,
    bytes: &[u8],
    existing: Existing,
) -> Result<File, StoreError> {
    // A link stays a link, to the new file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let earlier = fs::metadata(&path).ok();
    let is_file = earlier.as_ref().is_none_or(fs::Metadata::is_file);
    let folder = path.parent().filter(|_| is_file).ok_or(StoreError::NotAFile)?;
    let write = || -> io::Result<File> {
        // `tempfile`'s own files are private to their owner; this one gets the usual permissions.
        let mut temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        let file = temporary.as_file_mut();
        if let Some(earlier) = earlier {
            // Not every file system has permissions.
            file.set_permissions(earlier.permissions()).ok();
        }
        file.write_all(bytes)?;
        file.sync_all()?;
        Ok(match existing {
            Existing::Keep => temporary.persist_noclobber(&path)?,
            Existing::Replace => temporary.persist(&path)?,
        })
    };
    let file = write().map_err(StoreError::of_writing)?;
    // This makes the new name durable, where a folder can be synced at all.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(file)
}

/// Whether a file of this name is a write in progress, or one that was killed.
pub(super) fn is_temporary(name: &OsStr) -> bool {
    name.to_str()
        .is_some_and(|it| it.starts_with(TEMPORARY_PREFIX) && it.ends_with(TEMPORARY_SUFFIX))
}
