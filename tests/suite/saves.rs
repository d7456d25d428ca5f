//! The format of a save.

use std::fs;
use std::path::{Path, PathBuf};

use kavics::app::{open_file, open_stream};
use kavics::model::{LoadError, Match, Seat};
use kavics::persistence::{Ending, Record, StoreError};
use kavics::words::{Explain, Message};
use kavics::{Kind, Refusal};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::contract::{every_setup, random_game};
use crate::records::seeded;

/// In the year 2100.
const LATE_DATE: i64 = 4_102_444_800_000;

fn frozen(kind: Kind, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/saves/{kind}.{extension}"))
}

pub fn frozen_bytes(kind: Kind) -> Vec<u8> {
    fs::read(frozen(kind, "kavics")).unwrap()
}

/// The bytes with the checksum that fits them in place of their last four.
pub fn resealed(bytes: &[u8]) -> Vec<u8> {
    let unchecked = &bytes[..bytes.len() - 4];
    [unchecked, &crc32fast::hash(&unchecked[4..]).to_le_bytes()].concat()
}

fn refusal(bytes: &[u8]) -> Message {
    open_stream(bytes, 0).unwrap_err()
}

#[test]
fn saves_round_trip_at_each_move_on_every_size() {
    for (setup, seed) in every_setup().into_iter().zip(0..) {
        let mut game = Match::new(setup, [Seat::ALL[6], Seat::Random], u64::MAX - seed);
        random_game(setup, seed, |_, chosen, _| {
            game.history.play(chosen).unwrap();
            let record = game.to_record(LATE_DATE);
            let bytes = record.encode().unwrap();
            assert!(bytes.len() <= 2 * record.moves.len() + 100, "{setup}: {}", bytes.len());
            assert_eq!(Record::decode(&bytes).unwrap(), record);
            // Replaying every beginning of every long game would take minutes.
            if record.moves.len() <= 8 || record.moves.len() % 97 == seed as usize % 97 {
                let loaded = Match::from_record(&record).unwrap();
                assert_eq!(
                    loaded.history.game().snapshot(None),
                    game.history.game().snapshot(None)
                );
            }
        });
        game.history.seek(game.history.cursor() / 2);
        let loaded = open_stream(&game.to_record(0).encode().unwrap()[..], 0).unwrap();
        assert_eq!(loaded.history.moves(), game.history.moves());
        assert_eq!((loaded.setup(), loaded.seats, loaded.seed), (setup, game.seats, game.seed));
        assert_eq!(loaded.history.cursor(), game.history.cursor());
    }
}

#[test]
fn the_longest_setup_and_title_stay_within_the_bound() {
    let setup = "awari size=14 stones=12 direction=counterclockwise".parse().unwrap();
    let mut record = Match::new(setup, [Seat::Human; 2], u64::MAX).to_record(LATE_DATE);
    (record.moves, record.cursor) = (vec![u16::MAX; 16_000], 16_000);
    record.title = "🦎".repeat(Match::TITLE_LIMIT);
    assert!(record.encode().unwrap().len() <= 32_000 + 100 + record.title.len());
}

#[test]
fn version_1_saves_of_every_game_still_open() {
    for (&kind, index) in Kind::ALL.iter().zip(0..) {
        let [save, text] = ["kavics", "txt"].map(|it| open_file(&frozen(kind, it), 0).unwrap());
        assert_eq!((save.setup(), save.history.moves()), (text.setup(), text.history.moves()));
        assert_eq!(save.history.cursor(), text.history.moves().len());
        assert_eq!((save.title, save.seed), (format!("Régi játszma: {kind}"), 1000 + index as u64));
        let seats = ["human", "random", "beginner", "easy", "medium", "hard", "master"];
        assert_eq!(save.seats.map(Seat::key), [seats[index % 7], seats[(index + 3) % 7]]);
        let bytes = frozen_bytes(kind);
        assert_eq!(Record::decode(&bytes).unwrap().encode().unwrap(), bytes);
    }
}

#[test]
fn every_truncation_and_every_flipped_bit_is_damage() {
    let damaged = StoreError::Damaged.explain();
    for &kind in Kind::ALL {
        let bytes = frozen_bytes(kind);
        for at in 0..bytes.len() {
            assert_eq!(Record::decode(&bytes[..at]), Err(StoreError::Damaged));
            assert_eq!(refusal(&bytes[..at.max(1)]), damaged, "{kind} cut at {at}");
            for bit in 0..8 {
                let mut flipped = bytes.clone();
                flipped[at] ^= 1 << bit;
                assert_eq!(refusal(&flipped), damaged, "{kind}, byte {at}, bit {bit}");
            }
        }
        assert_eq!(refusal(&[&bytes[..], b"\0"].concat()), damaged);
        assert_eq!(refusal(&resealed(&[&bytes[..], b"\0"].concat())), damaged);
        assert_eq!(refusal(&[b"go \n", &bytes[4..]].concat()), damaged);
    }
}

#[test]
fn an_emptied_or_wiped_save_is_damaged_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.kavics");
    for length in [0, 100] {
        fs::write(&path, vec![0; length]).unwrap();
        assert_eq!(open_file(&path, 0).unwrap_err(), StoreError::Damaged.explain());
    }
}

#[test]
fn a_newer_version_says_so() {
    let mut bytes = frozen_bytes(Kind::Go);
    bytes[4] = 2;
    assert_eq!(refusal(&resealed(&bytes)).to_string(), "it was saved by a newer version of Kavics");
}

#[test]
fn a_whole_file_with_an_impossible_game_does_not_load() {
    let good = Record::decode(&frozen_bytes(Kind::TicTacToe)).unwrap();
    let error = |record| Match::from_record(&record).unwrap_err();
    let illegal = |refusal| LoadError::IllegalMove { number: 2, refusal };
    let first = good.moves[0];
    assert_eq!(
        error(Record { moves: vec![first; 2], ..good.clone() }),
        illegal(Refusal::CellTaken)
    );
    let unknown_code = Record { moves: vec![first, u16::MAX], ..good.clone() };
    assert_eq!(error(unknown_code), illegal(Refusal::Unreadable));
    assert_eq!(error(Record { setup: "chess".into(), ..good.clone() }), LoadError::Unknown);
    assert_eq!(error(Record { seats: [0, 7], ..good.clone() }), LoadError::Unknown);
    assert_eq!(error(Record { cursor: 10, ..good.clone() }), LoadError::Inconsistent);
    assert_eq!(
        error(Record { ending: Ending::Unfinished, ..good.clone() }),
        LoadError::Inconsistent
    );
    let long_title = Record { title: "x".repeat(Match::TITLE_LIMIT + 1), ..good };
    assert_eq!(Record::decode(&long_title.encode().unwrap()), Err(StoreError::Damaged));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_changed_save_with_a_right_checksum_is_a_game_or_a_message(
        kind in select(Kind::ALL),
        changes in prop::collection::vec((any::<Index>(), prop::option::of(any::<u8>())), 1..4),
    ) {
        let mut bytes = frozen_bytes(kind);
        for (place, byte) in changes {
            let at = place.index(bytes.len());
            bytes.splice(at..=at, byte);
        }
        match open_stream(&resealed(&bytes)[..], 0) {
            Ok(loaded) => {
                let record = loaded.to_record(0);
                let again = open_stream(&record.encode().unwrap()[..], 0).unwrap();
                prop_assert_eq!(again.to_record(0), record);
            }
            Err(reason) => prop_assert!(!reason.to_string().contains(char::is_control)),
        }
    }
}
