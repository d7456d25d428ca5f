//! Saves, dropped and pasted games, and the settings file.

use std::fs;
use std::path::Path;

use kavics::app::{self, Folders};
use kavics::model::{Kind, Referee};
use kavics::persistence::StoreError;
use kavics::view::command::Command;
use kavics::view::input::{Input, Key, Wish};
use kavics::view::interface::Appearance;
use kavics::view::screens::Choice;
use kavics::words::Language;
use tempfile::TempDir;

use super::user::User;
use crate::referee::mock_store::MockStore;

/// A run of the program on real files.
fn started_in(home: &Path) -> User {
    let folders = Folders { data: Some(home.join("data")), config: Some(home.join("config")) };
    let mut referee = Referee::new(Box::new(folders.store()), 1);
    referee.resume();
    let english = Appearance { language: Some(Language::English), theme: None };
    User::of(app::interface(referee, &folders, english))
}

fn save_as(user: &mut User, title: &str) {
    user.control('s');
    user.give(Input::Typed(title.to_owned()));
    user.press(Key::Enter);
}

fn titles(user: &mut User) -> Vec<String> {
    user.control('o');
    let named = user.referee().saves().iter().filter(|save| !save.is_recent());
    named.map(|save| save.title().unwrap().to_owned()).collect()
}

#[test]
fn enter_alone_saves_and_enter_alone_loads_in_the_next_run() {
    let home = TempDir::new().unwrap();
    let mut user = started_in(home.path());
    user.give(Input::Pasted("go size=5 c3".into()));
    save_as(&mut user, "");
    user.make("d3");
    assert_eq!(user.interface.close(), []);
    drop(user);

    let mut user = started_in(home.path());
    assert_eq!(user.moves(), "c3 d3");
    user.control('o');
    user.press(Key::Enter);
    assert_eq!(user.moves(), "c3");
    user.control('z');
    assert_eq!(user.moves(), "");
}

#[test]
fn typing_replaces_the_title_and_no_save_is_replaced_unasked() {
    let mut user = User::at("go size=5 c3");
    save_as(&mut user, "Mine");
    save_as(&mut user, "Mine");
    user.must_see("Replace the earlier save?");
    user.press(Key::Enter);
    save_as(&mut user, "Mine");
    user.click(Command::Confirm);
    assert_eq!(titles(&mut user), ["Mine", "Mine (2)"]);
}

#[test]
fn a_save_is_listed_once_then_renamed_and_deleted_after_a_question() {
    let mut user = User::at("morris d2 f4");
    save_as(&mut user, "Mill");
    user.give(Input::Pasted("go".into()));
    user.control('o');
    user.must_see("Mill Nine Men's Morris · White to move · 2 moves");
    user.must_see("Saves are kept in ~/.local/share/kavics");
    assert_eq!(user.interface.scene().list.unwrap().rows, 1);

    user.click(Command::Rename(0));
    user.give(Input::Typed("Őrlő".into()));
    user.press(Key::Enter);
    user.press(Key::Delete);
    user.press(Key::Enter);
    assert_eq!(titles(&mut user), ["Őrlő"]);
    user.press(Key::Delete);
    user.click(Command::Confirm);
    assert_eq!(titles(&mut user), [""; 0]);
}

#[test]
fn a_copied_game_pastes_and_a_bad_one_leaves_the_board_alone() {
    let mut user = User::at("hunt size=3 a1-a2");
    user.control('c');
    let [Wish::Copy(text)] = &user.wishes()[..] else { panic!("nothing was copied") };
    let mut other = User::at_picker();
    other.give(Input::Pasted(text.clone()));
    other.give(Input::Pasted("go c3 c3".into()));
    other.must_see("line 1, move 2 \"c3\": that point is taken");
    other.give(Input::ClipboardFailed("there is none".into()));
    other.must_see("The clipboard cannot be used: there is none");
    assert_eq!(other.moves(), "a1-a2");
}

#[test]
fn a_dropped_file_opens_and_a_damaged_one_is_named_so() {
    let home = TempDir::new().unwrap();
    let (record, damaged) = (home.path().join("game.txt"), home.path().join("game.kavics"));
    fs::write(&record, "go size=5 c3").unwrap();
    fs::write(&damaged, "").unwrap();
    let mut user = User::at_picker();
    [record, damaged].into_iter().for_each(|file| user.give(Input::Dropped(file)));
    user.must_see("Not opened: the save is damaged");
    assert_eq!(user.moves(), "c3");
}

#[test]
fn a_failing_autosave_is_shown_once_and_play_goes_on() {
    let store = MockStore::default();
    let mut user = User::with(Box::new(store.clone()), None);
    user.give(Input::Pasted("go size=5".into()));
    store.set_trouble(Some(StoreError::Full));
    user.make("a1");
    user.must_see("The autosave is failing: the disk is full");
    user.press(Key::Escape);
    user.make("b1");
    assert!(!user.reads().contains("autosave") && user.moves() == "a1 b1");
}

#[test]
fn settings_and_choices_persist() {
    let home = TempDir::new().unwrap();
    let mut user = started_in(home.path());
    user.click(Command::Pick(Kind::Hunt));
    user.click(Command::Choose(Choice::Grow(1, 1)));
    user.click(Command::Start);
    user.click(Command::Settings);
    user.click(Command::SetMotion(false));
    assert_eq!(user.interface.close(), []);

    let mut user = started_in(home.path());
    user.press(Key::Enter);
    user.make("a1-a2");
    user.must_see("Fugitive to move");
    assert_eq!(user.referee().setup().to_string(), "hunt size=7");
}

#[test]
fn a_damaged_settings_file_is_reported_and_never_overwritten() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("config/settings.json");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "{ \"theme\": dark").unwrap();
    let mut user = started_in(home.path());
    user.must_see("cannot be read");
    user.press(Key::Enter);
    assert_eq!(user.interface.close(), []);
    assert_eq!(fs::read_to_string(&file).unwrap(), "{ \"theme\": dark");
}
