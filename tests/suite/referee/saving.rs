//! The autosave and named saves.

use kavics::Kind;
use kavics::persistence::StoreError;

use super::*;

fn titles(referee: &mut Referee) -> Vec<String> {
    referee.list_saves();
    referee.wait_for_store();
    let named = referee.saves().iter().filter(|save| !save.is_recent());
    named.map(|save| save.title().unwrap().to_owned()).collect()
}

#[test]
fn a_game_resumes_with_its_history_and_its_seats() {
    let (mut referee, store) = opened("go", AGAINST_RANDOM);
    play(&mut referee, "a1");
    referee.undo();
    let mut restarted = store.referee();
    assert!(restarted.resume());
    assert_eq!(restarted.whole_match().to_record(0), referee.whole_match().to_record(0));
    assert!(restarted.redo() && restarted.cursor() == 2 && store.recent_lines().len() == 1);
}

#[test]
fn a_finished_game_is_kept_but_does_not_resume() {
    let (mut referee, store) = opened("tic-tac-toe", PEOPLE);
    assert!(!store.referee().resume());
    play(&mut referee, "a1 b1 a2 b2 a3");
    assert_eq!(store.recent_lines(), ["a1 b1 a2 b2 a3"]);
    assert!(!store.referee().resume());
}

#[test]
fn games_in_which_no_person_moved_are_not_kept() {
    let (mut referee, store) = opened("push", PEOPLE);
    for seats in [[Seat::Random; 2], [Seat::Random, Seat::Human]] {
        referee.start(Kind::Hunt.into(), seats);
        let_computer_play(&mut referee);
        assert!(referee.step_back());
    }
    assert_eq!(store.recent_lines(), [""; 0]);
    let mut scripted = store.referee().without_autosave();
    play(&mut scripted, "a1");
    assert_eq!(store.recent_lines(), [""; 0]);
}

#[test]
fn starting_or_opening_another_game_keeps_the_one_in_progress_once() {
    let (mut referee, store) = opened("go", PEOPLE);
    play(&mut referee, "a1");
    referee.start(Kind::Go.into(), PEOPLE);
    play(&mut referee, "b1");
    for record in ["go b1", "go c1", "go d1", "go c1"] {
        referee.open(game(record, PEOPLE));
    }
    assert_eq!(store.recent_lines(), ["c1", "d1", "b1", "a1"]);
    // The same moves against another opponent are another game.
    referee.open(game("go c1", AGAINST_RANDOM));
    assert_eq!(store.recent_lines().len(), 5);
}

#[test]
fn going_back_more_than_one_turn_keeps_the_old_line() {
    let (mut referee, store) = opened("go a1 a2 a3 a4", PEOPLE);
    referee.undo();
    play(&mut referee, "b4");
    assert_eq!(store.recent_lines(), ["a1 a2 a3 b4"]);
    referee.go_to(1);
    play(&mut referee, "a2");
    assert!(store.recent_lines().len() == 1 && referee.can_redo());
    play(&mut referee, "c3");
    assert_eq!(store.recent_lines(), ["a1 a2 c3", "a1 a2 a3 b4"]);
}

#[test]
fn the_autosave_never_writes_to_a_named_save() {
    let (mut referee, store) = opened("go a1", PEOPLE);
    referee.save("  Mine ", None);
    assert_eq!(events(&mut referee), [Event::Saved]);
    assert_eq!(titles(&mut referee), ["Mine"]);
    let id = referee.save_titled("Mine").unwrap().clone();
    for next in ["b2", "c3"] {
        referee.load(&id).unwrap();
        assert_eq!(line(referee.whole_match()), "a1");
        play(&mut referee, next);
    }
    assert_eq!(store.recent_lines(), ["a1 c3", "a1 b2"]);
}

#[test]
fn saves_are_replaced_renamed_and_deleted_only_when_asked() {
    let (mut referee, store) = opened("go a1", PEOPLE);
    for _ in 0..3 {
        titles(&mut referee);
        referee.save(&referee.unused_title("Go"), None);
    }
    assert_eq!(titles(&mut referee), ["Go (3)", "Go (2)", "Go"]);
    assert_eq!(referee.unused_title("Go (2)"), "Go (4)");
    let id = |referee: &Referee, title| referee.save_titled(title).unwrap().clone();
    referee.save("Go", Some(id(&referee, "Go")));
    referee.rename(&id(&referee, "Go (2)"), "Two");
    referee.delete(&id(&referee, "Go (3)"));
    assert_eq!(titles(&mut referee), ["Go", "Two"]);
    let recent = referee.saves().iter().find(|save| save.is_recent()).unwrap().id().clone();
    referee.delete(&recent);
    referee.undo();
    assert_eq!(store.recent_lines(), [""; 0]);
}

#[test]
fn a_failing_autosave_is_told_once_and_catches_up() {
    let (mut referee, store) = opened("go", PEOPLE);
    for (failing, working) in [("a1 a2 a3", "a4"), ("b1 b2", "b3")] {
        store.set_trouble(Some(StoreError::Full));
        play(&mut referee, failing);
        assert_eq!(failures(&mut referee), ["The autosave is failing: the disk is full"]);
        store.set_trouble(None);
        play(&mut referee, working);
        assert_eq!(failures(&mut referee), [""; 0]);
        assert_eq!(store.recent_lines(), [line(referee.whole_match())]);
    }
}

#[test]
fn every_other_failure_is_told_and_leaves_the_game_as_it_was() {
    let (mut referee, store) = opened("go a1", PEOPLE);
    referee.save("Mine", None);
    titles(&mut referee);
    let id = referee.save_titled("Mine").unwrap().clone();
    play(&mut referee, "b2");
    store.set_trouble(Some(StoreError::Denied));
    assert_eq!(referee.load(&id), Err(StoreError::Denied.into()));
    assert!(!referee.resume());
    referee.save("Other", None);
    referee.delete(&id);
    let told = failures(&mut referee);
    let headings: Vec<_> = told.iter().filter_map(|it| it.split_once(": permission")).collect();
    let expected = [
        "The last game does not open",
        "The autosave is failing",
        "Not saved",
        "Not deleted",
        "The saves cannot be listed",
    ];
    assert_eq!(headings.iter().map(|(heading, _)| *heading).collect::<Vec<_>>(), expected);
    play(&mut referee, "c3");
    assert_eq!(line(referee.whole_match()), "a1 b2 c3");
}
