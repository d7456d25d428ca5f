//! Motion, the countdown, the pause, and the computer as the window shows it.

use std::rc::Rc;
use std::time::Duration;

use kavics::model::{Kind, Level, Player, Seat, Turn};
use kavics::view::command::Command;
use kavics::view::input::Key;

use super::tour::random_record;
use super::user::User;

const SECOND: Duration = Duration::from_secs(1);
const AGAINST_EASY: [Seat; 2] = [Seat::Human, Seat::Computer(Level::Easy)];

/// Plays the last move of a random game by hand.
fn just_finished(kind: Kind) -> User {
    let record = random_record(kind.into(), 1, 1.0);
    let (before, last) = record.rsplit_once(' ').unwrap();
    let mut user = User::at(before);
    user.make(last);
    user.interface.skip_animation();
    user
}

#[test]
fn only_the_six_marked_games_restart_and_after_five_seconds() {
    let restarting = ["black-hole", "tricky-five", "drop-four", "push", "hunt", "awari"];
    for &kind in Kind::ALL {
        let mut user = just_finished(kind);
        let seed = user.referee().whole_match().seed;
        user.wait(SECOND * 49 / 10);
        assert!(user.referee().is_finished(), "{kind}");
        user.wait(SECOND / 5);
        let restarted = !user.referee().is_finished() && user.referee().whole_match().seed != seed;
        assert_eq!(restarted, restarting.contains(&kind.into()), "{kind}");
    }
}

#[test]
fn the_finished_game_is_one_key_away_and_the_tally_stays() {
    let mut user = User::at("drop-four a a b b c c");
    user.make("d");
    user.wait(2 * SECOND);
    user.must_see("X wins Next game in 4");
    user.wait(4 * SECOND);
    user.must_see("Series 1–0");
    assert_eq!(user.moves(), "");
    user.press(Key::Character('b'));
    user.wait(10 * SECOND);
    user.must_see("X wins");
}

#[test]
fn a_key_or_a_click_stops_the_countdown_and_a_loaded_game_has_none() {
    let mut users = [
        just_finished(Kind::Hunt),
        just_finished(Kind::Hunt),
        User::at(&random_record(Kind::Hunt.into(), 1, 1.0)),
    ];
    users[0].press(Key::Space);
    users[1].click(Command::Board);
    for mut user in users {
        user.wait(10 * SECOND);
        assert!(user.referee().is_finished());
    }
}

#[test]
fn a_pause_holds_the_animation_the_countdown_and_the_computer() {
    let mut sowing = User::at("awari");
    sowing.make("b1");
    let mut thinking = User::seated("go size=5", AGAINST_EASY);
    thinking.make("c3");
    for mut user in [sowing, just_finished(Kind::Hunt), thinking] {
        user.press(Key::Character('p'));
        user.await_work();
        let (scene, moves) = (user.interface.scene(), user.moves());
        user.wait(20 * SECOND);
        assert!(Rc::ptr_eq(&scene, &user.interface.scene()) && user.interface.rest().is_none());
        user.control('z');
        user.press(Key::Character('h'));
        user.click_at(scene.spots[0].1);
        assert_eq!((user.moves(), user.referee().is_advising()), (moves, false));
        user.press(Key::Character('p'));
        assert!(user.interface.rest().is_some());
    }
}

#[test]
fn input_finishes_an_animation_and_is_not_lost() {
    let mut user = User::at("awari");
    user.make("b1");
    user.wait(SECOND / 5);
    user.must_see("South to move");
    user.make("a2");
    assert_eq!(user.moves(), "b1 a2");
}

#[test]
fn with_motion_off_a_move_shows_at_once_and_then_nothing_runs() {
    let mut user = User::at("awari");
    user.click(Command::Settings);
    user.click(Command::SetMotion(false));
    user.click(Command::Back);
    user.make("b1");
    user.must_see("North to move");
    assert_eq!(user.interface.rest(), None);
}

#[test]
fn the_computer_shows_that_it_thinks_and_replies_after_a_moment() {
    let mut user = User::seated("go size=5", AGAINST_EASY);
    user.make("c3");
    user.await_work();
    user.wait(SECOND * 3 / 10);
    user.must_see("The computer is thinking.");
    user.wait(SECOND);
    assert_eq!((user.referee().cursor(), user.interface.rest()), (2, None));
    user.control('z');
    assert_eq!(user.moves(), "");
}

#[test]
fn undo_at_the_instant_of_a_winning_reply_drops_it() {
    let mut user =
        User::seated("tic-tac-toe a1 c1 a2 c2", [Seat::Human, Seat::Computer(Level::Hard)]);
    user.make("b1");
    user.await_work();
    assert!(user.referee().has_reply());
    user.now += 5 * SECOND;
    user.control('z');
    user.wait(5 * SECOND);
    assert_eq!(user.moves(), "a1 c1 a2 c2");
}

#[test]
fn a_hint_an_analysis_and_a_review_say_what_is_proved() {
    let mut user = User::at("tic-tac-toe a1 b1 a2 b2");
    for (key, says) in [('a', "Best: a3 wins in 1"), ('h', "Hint: a3")] {
        user.click(if key == 'a' { Command::Analyse } else { Command::Hint });
        user.await_work();
        user.must_see(says);
    }
    user.make("a3");
    user.press(Key::Character('r'));
    user.await_work();
    user.must_see("The game turned at move 2.");
    assert_eq!(user.moves(), "a1 b1");
}

#[test]
fn a_rematch_can_swap_sides() {
    let mut user = User::seated("tic-tac-toe a1 b1 a2 b2 a3", AGAINST_EASY);
    user.click(Command::Swap);
    user.await_work();
    user.wait(SECOND);
    assert_eq!(
        (user.referee().seats()[1], user.referee().turn()),
        (Seat::Human, Turn::Player(Player::Second))
    );
    user.must_see("Series 0–1");
}
