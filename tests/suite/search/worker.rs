//! Stopping a search, and thinking on another thread.

use std::thread;
use std::time::Duration;

use kavics::model::search::{Answer, Task, Worker};
use kavics::{Engine, Level, Stop, Unsolvable};

use super::{FOR_EVER, game};

/// Runs an endless search, and stops it once it shows progress.
fn stopped<T: Send>(search: impl FnOnce(&mut Engine, &Stop) -> T + Send) -> T {
    let stop = Stop::default();
    thread::scope(|scope| {
        let searching = scope.spawn(|| search(&mut Engine::default(), &stop));
        while stop.nodes() < 2000 {
            thread::yield_now();
        }
        stop.stop();
        searching.join().unwrap()
    })
}

#[test]
fn a_stopped_search_answers_with_what_it_has() {
    for endless in [game("go size=19 rounds=1000 j10"), game("morris")] {
        assert_eq!(stopped(|engine, stop| engine.solve(&endless, stop)), Err(Unsolvable::Stopped));
        let choice = stopped(|engine, stop| engine.choose(&endless, FOR_EVER, 0, stop)).unwrap();
        assert!(endless.legal_moves().contains(&choice.chosen));
    }
}

fn task(record: &str, level: Level) -> Task {
    Task::Choose { game: game(record), level, seed: 0 }
}

#[test]
fn the_worker_answers_only_its_latest_task() {
    let mut worker = Worker::default();
    assert_eq!((worker.is_busy(), worker.poll(), worker.wait()), (false, None, None));
    for earlier in [task("go size=19", Level::Master), task("drop-four a a b b c c", Level::Easy)] {
        worker.ask(earlier);
        thread::sleep(Duration::from_millis(5));
        worker.ask(task("tic-tac-toe a1 b1 a2 b2", Level::Easy));
        assert!(worker.is_busy());
        assert_eq!(worker.wait(), Some(Answer::Move("a3".parse().unwrap())));
        assert_eq!((worker.is_busy(), worker.poll()), (false, None));
    }
}

#[test]
fn a_cancelled_answer_is_never_given_even_if_it_was_ready() {
    let mut worker = Worker::default();
    worker.ask(task("tic-tac-toe a1 b1 a2 b2", Level::Master));
    thread::sleep(Duration::from_millis(20));
    assert!(worker.is_busy());
    worker.cancel();
    assert_eq!((worker.is_busy(), worker.poll(), worker.wait()), (false, None, None));
}

#[test]
fn the_worker_reviews_each_position_and_does_not_hang_without_a_move() {
    let mut worker = Worker::default();
    worker.ask(task("push", Level::Easy));
    assert_eq!((worker.wait(), worker.is_busy()), (None, false));
    let records = ["tic-tac-toe", "tic-tac-toe b2 b1", "tic-tac-toe a1 b1 a2 b2 c3 b3"];
    worker.ask(Task::Review(records.map(game).into()));
    let answer = std::iter::repeat_with(|| worker.poll()).flatten().next();
    assert_eq!(answer, Some(Answer::Review(vec![0.0, 1.0, -1.0])));
}
