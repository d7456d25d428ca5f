//! Turns a named or dropped file into a game.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::model::{Match, TextRecord};
use crate::persistence::{EXTENSION, Record, StoreError, is_save, read_limited};
use crate::words::{Explain, Message};

/// Opens a save or a text record, whichever the file holds. `seed` is for a text record, which
/// has none of its own. The error is a reason, and does not name the file.
pub fn open_file(path: &Path, seed: u64) -> Result<Match, Message> {
    let bytes = File::open(path).map_err(StoreError::from).and_then(read_limited);
    let bytes = bytes.map_err(|error| error.explain())?;
    // Only its name is left of a save that was emptied or wiped.
    if path.extension() == Some(EXTENSION.as_ref()) && bytes.iter().all(|&byte| byte == 0) {
        return Err(StoreError::Damaged.explain());
    }
    open_bytes(&bytes, seed)
}

/// Like [`open_file`], for what has no name.
pub fn open_stream(source: impl Read, seed: u64) -> Result<Match, Message> {
    open_bytes(&read_limited(source).map_err(|error| error.explain())?, seed)
}

fn open_bytes(bytes: &[u8], seed: u64) -> Result<Match, Message> {
    if is_save(bytes) {
        let record = Record::decode(bytes).map_err(|error| error.explain())?;
        Match::from_record(&record).map_err(|error| error.explain())
    } else {
        Ok(Match::from_text(TextRecord::decode(bytes).map_err(|error| error.explain())?, seed))
    }
}
