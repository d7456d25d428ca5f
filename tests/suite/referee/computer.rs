//! The computer is never in the way.

use std::thread;
use std::time::Duration;

use kavics::{Kind, Player, Refusal, Turn};

use super::*;

const AGAINST_MASTER: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Master)];
/// X has just blundered, and O wins with b3.
const BLUNDERED: &str = "tic-tac-toe a1 b1 c1 b2 a2";

type Interruption = fn(&mut Referee);

/// Everything that makes the computer's move pointless, and how many moves it leaves on the board.
const INTERRUPTIONS: [(Interruption, Option<usize>); 6] = [
    (|referee| assert!(referee.undo()), Some(4)),
    (|referee| referee.start(Kind::TicTacToe.into(), AGAINST_HARD), Some(0)),
    (|referee| referee.open(game("tic-tac-toe a1 b1", AGAINST_HARD)), Some(2)),
    (|referee| referee.load(&referee.save_titled("other").unwrap().clone()).unwrap(), Some(2)),
    (|referee| referee.set_paused(true), None),
    (|referee| referee.set_seat(Player::Second, Seat::Human), None),
];

fn check_interruptions(record: &str, seats: [Seat; 2], think: fn(&mut Referee)) {
    for (interrupt, moves) in INTERRUPTIONS {
        let (mut referee, _) = opened("tic-tac-toe c3 c2", AGAINST_HARD);
        referee.save("other", None);
        referee.list_saves();
        referee.wait_for_store();
        referee.open(game(record, seats));
        think(&mut referee);
        assert!(referee.is_thinking());
        interrupt(&mut referee);
        assert!(!referee.is_thinking());
        thread::sleep(Duration::from_millis(2));
        referee.poll();
        assert!(!referee.is_busy() && !referee.play_reply());
        assert_eq!(referee.cursor(), moves.unwrap_or(5));
        assert_eq!(referee.turn().outcome(), None);
    }
}

#[test]
fn a_long_search_is_dropped_at_once() {
    check_interruptions("go size=19 c3 d4 e5 f6 g7", AGAINST_MASTER, |_| ());
}

#[test]
fn a_winning_move_on_its_way_from_the_worker_is_never_played() {
    check_interruptions(BLUNDERED, AGAINST_HARD, |_| thread::sleep(Duration::from_millis(20)));
}

#[test]
fn a_winning_move_that_has_arrived_is_never_played() {
    check_interruptions(BLUNDERED, AGAINST_HARD, |referee| {
        referee.wait_for_computer();
        assert!(referee.has_reply());
    });
}

#[test]
fn after_an_undo_the_computer_answers_the_new_move() {
    let (mut referee, _) = opened(BLUNDERED, AGAINST_HARD);
    for micros in 0..100 {
        thread::sleep(Duration::from_micros(3 * micros));
        referee.undo();
        // With b3 taken, the old answer would be refused and the game would hang.
        play(&mut referee, "b3");
        assert_eq!((referee.cursor(), referee.turn()), (6, Turn::Player(Player::First)));
        referee.undo();
        referee.play("a2".parse().unwrap()).unwrap();
    }
    let_computer_play(&mut referee);
    assert_eq!(line(referee.whole_match()), "a1 b1 c1 b2 a2 b3");
}

#[test]
fn a_loaded_or_unpaused_game_with_the_computer_to_move_goes_on() {
    let (mut referee, store) = opened(BLUNDERED, AGAINST_HARD);
    assert_eq!(referee.play("b3".parse().unwrap()), Err(Refusal::ComputersTurn));
    referee.set_paused(true);
    assert!(!referee.undo() && referee.may_move() == Err(Refusal::Paused));
    let mut restarted = store.referee();
    assert!(restarted.resume());
    referee.set_paused(false);
    for going_on in [&mut referee, &mut restarted] {
        let_computer_play(going_on);
        assert_eq!(line(going_on.whole_match()), "a1 b1 c1 b2 a2 b3");
    }
}

#[test]
fn the_computer_waits_while_people_look_back() {
    let (mut referee, _) = opened("tic-tac-toe a1 b1 a2 c1", AGAINST_HARD);
    assert!(referee.step_back() && referee.is_held() && !referee.is_thinking());
    referee.play_on();
    let_computer_play(&mut referee);
    assert_eq!(line(referee.whole_match()), "a1 b1 a2 a3");
}

#[test]
fn advice_is_for_the_position_on_the_board() {
    let (mut referee, _) = opened("tic-tac-toe a1 b1 a2 b2", PEOPLE);
    referee.set_analysing(true);
    referee.ask_hint().unwrap();
    referee.wait_for_computer();
    assert_eq!((referee.hint(), referee.analysis().len()), ("a3".parse().ok(), 5));
    referee.undo();
    assert_eq!((referee.hint(), referee.analysis().len()), (None, 0));
    referee.ask_hint().unwrap();
    play(&mut referee, "c3");
    assert_eq!((referee.hint(), referee.analysis().len()), (None, 5));
}

#[test]
fn a_review_finds_the_move_that_lost() {
    let (mut referee, _) = opened("tic-tac-toe b2 a1 c3 a3 c1 a2", PEOPLE);
    referee.set_reviewing(true);
    referee.undo();
    referee.wait_for_computer();
    assert_eq!((referee.review().unwrap().len(), referee.turning_point()), (7, Some(5)));
    play(&mut referee, "b1");
    assert!(!referee.is_reviewing() && referee.review().is_none());
}
