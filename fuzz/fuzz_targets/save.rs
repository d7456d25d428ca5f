//! The input is a save with any checksum. It gets the right one, so that it reaches the rules.

#![no_main]

use kavics::model::Match;
use kavics::persistence::Record;

const MAGIC_LENGTH: usize = 4;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((unchecked, _)) = bytes.split_last_chunk::<4>() else { return };
    let checksum = crc32fast::hash(unchecked.get(MAGIC_LENGTH..).unwrap_or_default());
    let Ok(record) = Record::decode(&[unchecked, &checksum.to_le_bytes()].concat()) else { return };
    match Match::from_record(&record) {
        Ok(loaded) => {
            loaded.history.game().snapshot(None);
            let written = loaded.to_record(record.date);
            let read = Record::decode(&written.encode().unwrap()).unwrap();
            assert_eq!(Match::from_record(&read).unwrap().to_record(record.date), written);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
