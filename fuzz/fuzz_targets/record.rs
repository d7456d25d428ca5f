//! Any bytes are a game that reads the same once written, or get a message that is safe to print.

#![no_main]

use kavics::model::TextRecord;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match TextRecord::decode(bytes) {
        Ok(TextRecord { history, .. }) => {
            let again = history.to_text().parse::<TextRecord>().unwrap().history;
            assert_eq!(again.game().setup(), history.game().setup());
            assert_eq!(again.moves(), history.revealed(history.cursor()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
