use std::collections::HashSet;
use std::time::Duration;

use kavics::model::{Direction, Kind, Size};
use kavics::view::command::{Command, SHORTCUTS};
use kavics::view::input::{Input, Key, Modifiers, Wish};
use kavics::view::screens::Choice;

use super::tour::{Tour, random_record};
use super::user::User;

#[test]
fn enter_alone_plays_every_game_to_its_end() {
    for &kind in Kind::ALL {
        let mut user = User::at(&random_record(kind.into(), 1, 0.0));
        for _ in 0..3000 {
            if !user.referee().is_finished() {
                user.press(Key::Enter);
            }
        }
        assert!(user.referee().is_finished(), "{kind} stuck after {}", user.moves());
    }
}

#[test]
fn arrows_move_the_cursor_and_escape_lets_a_piece_go() {
    let mut user = User::at("tic-tac-toe");
    // The first arrow only shows the cursor.
    [
        Key::Arrow(Direction::Down),
        Key::Arrow(Direction::Left),
        Key::Arrow(Direction::Up),
        Key::Space,
    ]
    .into_iter()
    .for_each(|key| user.press(key));
    assert_eq!(user.moves(), "a3");

    let mut user = User::at("hunt size=5 a1-a2");
    [Key::Enter, Key::Escape].into_iter().for_each(|key| user.press(key));
    user.must_see("Choose a piece.");
    [Key::Enter, Key::Arrow(Direction::Right), Key::Enter]
        .into_iter()
        .for_each(|key| user.press(key));
    assert_eq!(user.moves(), "a1-a2 c3-d3");
}

#[test]
fn a_new_game_is_chosen_by_keys_and_enter_accepts_the_current_one() {
    let mut user = User::at("go size=5 c3");
    user.control('n');
    user.press(Key::Enter);
    assert_eq!(
        (user.referee().setup().to_string(), user.moves()),
        ("go size=5 rounds=12".into(), String::new())
    );

    user.control('n');
    [Key::Arrow(Direction::Right), Key::Tab].into_iter().for_each(|key| user.press(key));
    assert_eq!(user.interface.focus(), Command::Choose(Choice::Size(Size::square(6))));
    user.press(Key::Enter);
    user.give(Input::Key(Key::Tab, Modifiers { shift: true, control: false }));
    user.press(Key::Enter);
    assert_eq!(user.referee().setup().to_string(), "enclosure size=6");
}

#[test]
fn tab_reaches_every_control_and_the_focus_always_shows() {
    Tour::SMALLEST.walk(&mut |name, user| {
        if !(name.starts_with("other") || name.ends_with("-go") || name.ends_with("-robots"))
            || name == "other-countdown"
        {
            return;
        }
        let (start, mut reached, mut pictures) =
            (user.interface.focus(), Vec::new(), HashSet::new());
        while reached.last() != Some(&start) {
            user.press(Key::Tab);
            reached.push(user.interface.focus());
            assert!(
                pictures.insert(format!("{:?}", user.interface.scene().items)),
                "{name}: {reached:?}"
            );
        }
        let scene = user.interface.scene();
        for control in scene
            .controls
            .iter()
            .filter(|it| it.takes_focus && !matches!(it.command, Command::Pick(_)))
        {
            assert!(reached.contains(&control.command), "{name}: {:?}", control.command);
        }
    });
}

#[test]
fn undo_and_redo_work_by_each_key_and_after_the_end() {
    let mut user = User::at("tic-tac-toe a1 b1 a2 b2 a3");
    user.control('z');
    user.control('z');
    assert_eq!(user.moves(), "a1 b1 a2");
    user.control('y');
    user.give(Input::Key(Key::Character('z'), Modifiers::CONTROL_SHIFT));
    user.must_see("X wins");
    for (key, moves) in [
        (Key::Home, ""),
        (Key::PageDown, "a1"),
        (Key::End, "a1 b1 a2 b2 a3"),
        (Key::PageUp, "a1 b1 a2 b2"),
    ] {
        user.press(key);
        assert_eq!(user.moves(), moves);
    }
}

#[test]
fn help_puts_the_difference_first_and_lists_every_key() {
    let mut user = User::at("drop-four");
    user.press(Key::Function(1));
    user.must_see("Drop Four Unlike Connect Four, an upright four does not win.");
    user.click(Command::Help(kavics::view::screens::HelpPage::Keys));
    SHORTCUTS.iter().for_each(|shortcut| user.must_see(&shortcut.keys()));
    user.press(Key::Function(1));
    user.must_see("X to move");
}

#[test]
fn quitting_and_full_screen_have_a_key_and_a_button() {
    let mut user = User::at("go");
    user.control('q');
    user.click(Command::Quit);
    user.press(Key::Function(11));
    user.click(Command::Settings);
    user.click(Command::FullScreen);
    user.wait(Duration::from_secs(1));
    assert_eq!(
        user.wishes(),
        [Wish::Quit, Wish::Quit, Wish::ToggleFullScreen, Wish::ToggleFullScreen]
    );
}

#[test]
fn enter_during_the_last_move_shows_the_result_and_later_starts_again() {
    for kind in [Kind::Robots, Kind::Morris] {
        let record = random_record(kind.into(), 1, 1.0);
        let (before, last) = record.rsplit_once(' ').unwrap();
        let mut user = User::at(before);
        user.make(last);
        user.press(Key::Enter);
        assert!(user.referee().is_finished());
        user.press(Key::Enter);
        assert_eq!(user.moves(), "");
    }
}

#[test]
fn undo_of_a_round_gives_nobody_a_free_answer_to_a_program() {
    let round = "robots size=4 punch punch punch punch punch ready back back back back back ready";
    let mut user = User::at(round);
    user.control('z');
    assert_eq!(user.moves(), "");

    let mut user = User::seated(round, ["easy", "human"].map(|seat| seat.parse().unwrap()));
    user.must_see("punch");
    user.control('z');
    assert!(user.referee().cursor() == 6 && !user.reads().contains("punch"));
}
