//! Text records as people type and paste them.

use kavics::model::TextRecord;
use kavics::words::{Explain, Language};
use kavics::{Kind, RecordError};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const CLEAN: &str = "go size=5 rounds=12\nc3 d3 c4\n";

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn cleaned(bytes: impl AsRef<[u8]>) -> String {
    TextRecord::decode(bytes.as_ref()).map_or_else(|it| it.to_string(), |it| it.history.to_text())
}

#[test]
fn every_spelling_reads_as_the_clean_form() {
    for text in [
        "go size=5 c3 d3 c4",
        "go rounds=12 size=5 c3 d3 c4",
        "GO Size=5 C3 d3 C4",
        "  go\tsize=5\u{a0}c3\u{2003}d3\x0cc4  ",
        "go, size=5; c3,d3;c4;,",
        "go size = 5 rounds =12 c3 d3 c4",
        "go size= 5 c3 d3 c4",
        "\r\n\r\ngo size=5\r\n\r\nc3 d3\r\nc4\r\n",
        "go size=5\rc3 d3\rc4",
        "go\nsize=5\nc3\nd3\nc4",
        "# go size=9\ngo size=5 # rounds=1\nc3 d3#e5\nc4 #",
        "go size=5 1. c3 d3 2. c4",
        "go size=5 1.c3 1...d3 99999999999999999999999.c4",
        "go size=5 12... c3 7… d3 0. c4 3.",
        "Go figure\nTuesday's game, size = huge\n\ngo size=5 c3 d3 c4",
        "Hunt the thimble\nPush it!\ngo size=5 c3 d3 c4",
        "\u{feff}go size=5 c3 d3 c4",
    ] {
        assert_eq!(cleaned(text), CLEAN, "{text:?}");
    }
}

#[test]
fn notepads_encodings_and_undecodable_bytes_do_no_harm() {
    let text = "\u{feff}Őszi játszma\r\ngo size=5\r\nc3 d3 c4 # vége\r\n";
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
        assert_eq!(cleaned(&bytes), CLEAN);
        assert_eq!(TextRecord::decode(&bytes).unwrap().title, "Őszi játszma");
    }
    assert_eq!(cleaned(b"\xd5szi j\xe1tszma \xe2\ngo size=5 # \xff\xc3\nc3 d3 c4"), CLEAN);
}

#[test]
fn typographic_signs_and_swapped_ends_are_read() {
    for (typed, written) in [
        ("drop–four size=7×6 D", "drop-four size=7x6 rules=standard\nd\n"),
        ("boxes size=4X3 b1—a1 a2‐a1 B2−B1", "boxes size=4x3\na1-b1 a1-a2 b1-b2\n"),
        ("enclosure b1-a1 c2-c1", "enclosure size=8\na1-b1 c1-c2\n"),
        ("morris a1 b2 d1 d2 g1 ×B2", "morris rules=standard\na1 b2 d1 d2 g1 xb2\n"),
        ("push size=3 a1 b1 c1 a3 b3 c3 A1–Up", "push size=3\na1 b1 c1 a3 b3 c3 a1-up\n"),
        ("awari stones=3 RULES=Classic", "awari size=12 stones=3 rules=classic\n"),
        ("tricky-five rules=classic", "tricky-five size=15 rules=classic\n"),
    ] {
        assert_eq!(cleaned(typed), written);
    }
}

#[test]
fn an_error_names_the_line_the_word_and_the_reason() {
    for (text, message) in [
        ("go\na1 a2 a3 c3 a4 a5 c3", r#"line 2, move 7 "c3": that point is taken"#),
        ("Title\r\n\r\ngo\r\n1.Z99", r#"line 4, move 1 "Z99": that is off the board"#),
        ("go c3 hello", r#"line 1, move 2 "hello": that is not a move"#),
        ("go c3 a1-a2", r#"line 1, move 2 "a1-a2": this game has no such move"#),
        ("go rounds=1 a1 a2 a3", r#"line 1, move 3 "a3": the game is over"#),
        ("hunt a2-a1", r#"line 1, move 1 "a2-a1": you have no piece there"#),
        ("Go figure\nnothing here", r#"line 1, move 1 "figure": that is not a move"#),
        ("\nmoris d2", r#"line 2, "moris": there is no such game; did you mean "morris"?"#),
        ("zzz\nqqq", r#"line 1, "zzz": there is no such game"#),
        ("go szie=5", r#"line 1, "szie=5": there is no such option; did you mean "size"?"#),
        ("go size=5 size=5", r#"line 1, "size=5": that option is given twice"#),
        ("go stones=4", r#"line 1, "stones=4": go has no option "stones""#),
        ("go c3 size=5", r#"line 1, "size=5": options must stand before the first move"#),
        ("go size=5x5", r#"line 1, "size=5x5": size must be 3 to 19"#),
        ("go size=", r#"line 1, "size=": size must be 3 to 19"#),
        ("hunt size=4", r#"line 1, "size=4": size must be odd, 3 to 11"#),
        ("morris rules=x", r#"line 1, "rules=x": rules must be standard or classic"#),
        ("go c3\nhunt", r#"line 2, "hunt": a record holds only one game"#),
        (
            "awari direction=clockwise rules=classic",
            r#"line 1, "rules=classic": with rules=classic there is no choice of direction"#,
        ),
        (" \n# nothing\n", "there is no game in the text"),
    ] {
        assert_eq!(cleaned(text), message);
    }
    let error = "go c3 c3".parse::<TextRecord>().unwrap_err().explain();
    assert_eq!(Language::Hungarian.say(&error), "1. sor, 2. lépés, „c3”: ez a pont foglalt");
    assert!(cleaned(format!("go {}", "é".repeat(9999))).len() < 150);
}

#[test]
fn a_mebibyte_is_the_limit() {
    let mut text = format!("{CLEAN}#").into_bytes();
    text.resize(1 << 20, b'x');
    assert_eq!(cleaned(&text), CLEAN);
    text.push(b'x');
    assert_eq!(TextRecord::decode(&text).unwrap_err(), RecordError::TooLong);
}

fn check_any(bytes: &[u8]) {
    match TextRecord::decode(bytes) {
        Ok(TextRecord { history, .. }) => {
            let again = history.to_text().parse::<TextRecord>().unwrap().history;
            assert_eq!(again.moves(), history.revealed(history.cursor()));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_are_read_or_refused(bytes: Vec<u8>) {
        check_any(&bytes);
    }

    #[test]
    fn any_words_after_a_key_are_read_or_refused(
        kind in select(Kind::ALL),
        rest in "( (size|rounds|stones) ?= ?[0-9]{1,3}(x[0-9])?)?\
            ([ ,;\n]([0-9]\\.)?(x?[a-eyz][0-9]{1,2}(-([a-e][1-4]|up))?|[a-z]|pass|fire|\\PC|#|=)){0,4}",
    ) {
        check_any(format!("{kind}{rest}").as_bytes());
    }
}
