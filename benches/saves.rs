//! Encoding, loading, writing and listing saves.

use std::fs;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use kavics::model::{Match, Referee, Seat, TextRecord};
use kavics::persistence::{FileStore, Record, Request, SaveId, Shelf, Store, StoreEvent};
use kavics::{Dice, Game, Move, Turn};

/// A game that goes on for as long as it can, preferring the moves that `appeal` rates highest.
/// `appeal` sees the positions before and after a move, and the moves since a piece was taken.
fn drawn_out(setup: &str, appeal: fn(&Game, &Game, usize) -> i32) -> Match {
    const TRIES: usize = 400;
    const SETBACK: usize = 150;
    let mut game = Match::new(setup.parse().unwrap(), [Seat::Human; 2], 1);
    let (mut longest, mut dice) = (game.clone(), Dice::new(1));
    for _ in 0..TRIES {
        loop {
            let before = game.history.game();
            let played = &game.history.positions()[..game.history.cursor()];
            let quiet = played.iter().rev().take_while(|it| pieces(it) == pieces(before));
            let quiet = quiet.take(100).count();
            let mut rate = |&wanted: &Move| {
                let mut after = before.clone();
                after.play(wanted).unwrap();
                (after.turn().outcome().is_none(), appeal(before, &after, quiet), dice.roll())
            };
            let Some(chosen) = before.legal_moves().into_iter().max_by_key(&mut rate) else {
                break;
            };
            game.history.play(chosen).unwrap();
        }
        if game.history.cursor() > longest.history.cursor() {
            longest = game.clone();
        }
        game.history.seek(game.history.cursor().saturating_sub(SETBACK));
        game.history.cut();
    }
    longest
}

fn pieces(game: &Game) -> u16 {
    game.score().map_or(0, |[first, second]| first + second)
}

/// Chameleons, with a jump only just before each stall draw: at most 12,000 moves.
fn most_moves() -> Match {
    drawn_out("chameleons size=11", |before, after, quiet| {
        let [first, second] = after.score().unwrap();
        let jumped = i32::from(pieces(before) - pieces(after));
        (if quiet < 95 { -1000 } else { 1000 }) * jumped - i32::from(first.abs_diff(second) / 3)
    })
}

/// Tricky Five, where chance keeps the board from filling: the most work for each move.
fn widest_board() -> Match {
    drawn_out("tricky-five size=19", |_, after, _| (after.turn() == Turn::Chance).into())
}

fn long_games(criterion: &mut Criterion) {
    for game in [most_moves(), widest_board()] {
        let (record, text) = (game.to_record(0), game.history.to_text());
        let bytes = record.encode().unwrap();
        let name = format!("{} of {} moves", game.setup().kind(), record.moves.len());
        let mut group = criterion.benchmark_group(name);
        group.bench_function("encode", |bench| bench.iter(|| black_box(&record).encode().unwrap()));
        group.bench_function("decode", |bench| {
            bench.iter(|| Record::decode(black_box(&bytes)).unwrap());
        });
        group.bench_function("load", |bench| {
            bench.iter(|| Match::from_record(&Record::decode(&bytes).unwrap()).unwrap());
        });
        group.bench_function("read as text", |bench| {
            bench.iter(|| text.parse::<TextRecord>().unwrap());
        });
    }
}

fn files(criterion: &mut Criterion) {
    const SAVES: usize = 2000;
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let game = Match::from_text(include_str!("../tests/data/saves/morris.txt").parse().unwrap(), 1);
    fs::create_dir(folder.path().join("recent")).unwrap();
    for number in 0..SAVES {
        let bytes = game.to_record(number as i64).encode().unwrap();
        fs::write(folder.path().join(format!("recent/{number}.kavics")), bytes).unwrap();
    }
    let new_store = || FileStore::new(folder.path().to_owned());
    let mut store = new_store();
    let mut ask = |request| {
        store.request(request);
        store.flush();
        store.poll().unwrap()
    };
    criterion.bench_function("list 2,000 saves", |bench| {
        let is_whole = |event| matches!(event, StoreEvent::Listed(all, None) if all.len() == SAVES);
        bench.iter(|| assert!(is_whole(ask(Request::List))));
    });
    criterion.bench_function("resume among 2,000 saves", |bench| {
        let referee = || Referee::new(Box::new(new_store()), 1).without_autosave();
        bench.iter(|| assert!(referee().resume()));
    });
    criterion.bench_function("durable write", |bench| {
        let save = || Request::Save(SaveId::new(Shelf::Recent, 1), game.to_record(0));
        bench.iter(|| assert!(matches!(ask(save()), StoreEvent::Saved(_, Ok(())))));
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(800));
    targets = long_games, files
}
criterion_main!(benches);
