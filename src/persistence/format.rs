//! A save's bytes: the magic number, the version, the record, and a checksum of the last two.

use std::io::Read;

use super::{Record, StoreError};

/// The ending of a save's file name.
pub const EXTENSION: &str = "kavics";
/// The longest file that is read, in bytes.
pub const SIZE_LIMIT: usize = 1 << 20;

/// No text starts with anything like it.
const MAGIC: [u8; 4] = *b"\x89KV\0";
const VERSION: u8 = 1;

impl Record {
    pub fn encode(&self) -> Result<Vec<u8>, StoreError> {
        let body = postcard::to_stdvec(&(VERSION, self))
            .map_err(|error| StoreError::System(error.to_string()))?;
        Ok([&MAGIC, &body[..], &crc32fast::hash(&body).to_le_bytes()].concat())
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        // The checksum comes first, so that a flipped bit cannot pass for a newer version.
        match bytes.strip_prefix(&MAGIC).and_then(checked) {
            Some([VERSION, payload @ ..]) => match postcard::take_from_bytes::<Self>(payload) {
                Ok((record, [])) if record.title.chars().count() <= Self::TITLE_LIMIT => Ok(record),
                _ => Err(StoreError::Damaged),
            },
            Some(&[version, ..]) if version > VERSION => Err(StoreError::Newer),
            _ => Err(StoreError::Damaged),
        }
    }
}

/// What stands before the checksum, if that is right.
fn checked(bytes: &[u8]) -> Option<&[u8]> {
    let (body, checksum) = bytes.split_last_chunk()?;
    (!body.is_empty() && crc32fast::hash(body).to_le_bytes() == *checksum).then_some(body)
}

/// Whether the bytes are a save, or were one before they were damaged or cut short.
pub fn is_save(bytes: &[u8]) -> bool {
    match bytes.split_first_chunk::<{ MAGIC.len() }>() {
        Some((start, rest)) => {
            let wrong_bytes = start.iter().zip(&MAGIC).filter(|(found, due)| found != due);
            wrong_bytes.count() <= 1 || checked(rest).is_some()
        }
        None => !bytes.is_empty() && MAGIC.starts_with(bytes),
    }
}

/// Reads to the end, or stops as soon as there is more than [`SIZE_LIMIT`].
pub fn read_limited(source: impl Read) -> Result<Vec<u8>, StoreError> {
    const USUAL_SIZE: usize = 4096;
    let mut bytes = Vec::with_capacity(USUAL_SIZE);
    source.take(SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > SIZE_LIMIT { Err(StoreError::TooLong) } else { Ok(bytes) }
}
