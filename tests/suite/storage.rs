//! The file store, on real folders.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, SystemTime};

use kavics::Kind;
use kavics::model::{Event, Match, Referee, Seat};
use kavics::persistence::{
    Ending, Entry, Existing, FileStore, Record, Request, SaveId, Shelf, Store, StoreError,
    StoreEvent, write_atomically,
};
use kavics::words::{Explain, Language};
use tempfile::tempdir;

use crate::referee::{events, play};
use crate::saves::{frozen_bytes, resealed};

fn record(date: i64) -> Record {
    Match::new(Kind::Go.into(), [Seat::Human; 2], 0).to_record(date)
}

fn recent(number: u64) -> SaveId {
    SaveId::new(Shelf::Recent, number)
}

fn ask(store: &mut FileStore, request: Request) -> StoreEvent {
    store.request(request);
    store.flush();
    std::iter::from_fn(|| store.poll()).last().unwrap()
}

fn change(store: &mut FileStore, request: Request) -> Result<(), StoreError> {
    match ask(store, request) {
        StoreEvent::Saved(_, result) | StoreEvent::Deleted(_, result) => result,
        listed => panic!("{listed:?}"),
    }
}

fn list(store: &mut FileStore) -> Vec<Entry> {
    match ask(store, Request::List) {
        StoreEvent::Listed(entries, None) => entries,
        other => panic!("{other:?}"),
    }
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

fn window(folder: &Path) -> Referee {
    Referee::new(Box::new(FileStore::new(folder.to_owned())), 1)
}

fn kept_games(folder: &Path) -> Vec<String> {
    let text = |entry: Entry| Match::from_record(&entry.record.unwrap()).unwrap().history.to_text();
    let entries = list(&mut FileStore::new(folder.to_owned())).into_iter();
    let mut games: Vec<_> = entries.map(|it| text(it).lines().last().unwrap().to_owned()).collect();
    games.sort();
    games
}

#[test]
fn requests_take_effect_in_order_and_dropping_the_store_waits_for_them() {
    let folder = tempdir().unwrap();
    let root = folder.path().join("not/yet");
    let mut store = FileStore::new(root.clone());
    assert!(store.recent().is_empty() && list(&mut store).is_empty() && !root.exists());
    for date in 1..=500 {
        store.request(Request::Save(recent(1), record(date)));
        assert_eq!(store.load(&recent(1)), Ok(record(date)));
    }
    store.request(Request::Save(recent(2), record(501)));
    store.request(Request::Save(recent(3), record(502)));
    store.request(Request::Delete(recent(3)));
    assert_eq!(store.load(&recent(3)), Err(StoreError::Missing));
    store.request(Request::Save(SaveId::new(Shelf::Named, 0xab), record(7)));
    assert!(store.is_busy());
    drop(store);

    let mut store = FileStore::new(root.clone());
    assert_eq!(store.recent(), [recent(2), recent(1)]);
    let dates: Vec<_> = list(&mut store).into_iter().map(|it| it.record.unwrap().date).collect();
    assert_eq!(dates, [501, 500, 7]);
    assert_eq!(names(&root), ["00000000000000ab.kavics", "locks", "recent"]);
    assert!(!store.is_busy());
}

#[test]
fn autosaves_that_queue_up_are_written_as_one() {
    let folder = tempdir().unwrap();
    let mut store = FileStore::new(folder.path().to_owned());
    let saves: Vec<_> = (1..=2000).map(|date| Request::Save(recent(1), record(date))).collect();
    saves.into_iter().for_each(|save| store.request(save));
    store.flush();
    assert!(std::iter::from_fn(|| store.poll()).count() < 2000);
    assert_eq!(store.load(&recent(1)), Ok(record(2000)));
}

#[test]
fn bad_files_hide_no_good_one_and_are_never_lost() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    let mut newer = frozen_bytes(Kind::Go);
    newer[4] = 9;
    fs::create_dir_all(root.join("recent")).unwrap();
    fs::create_dir(root.join("folder.kavics")).unwrap();
    fs::write(root.join("copied in.v2.kavics"), frozen_bytes(Kind::Hunt)).unwrap();
    fs::write(root.join("notes.txt"), "go").unwrap();
    fs::write(root.join("recent/0000000000000001.kavics"), "garbage").unwrap();
    fs::write(root.join("recent/0000000000000002.kavics"), resealed(&newer)).unwrap();
    File::create(root.join("huge.kavics")).unwrap().set_len(1 << 24).unwrap();
    #[cfg(target_os = "linux")]
    rustix::fs::mkfifoat(rustix::fs::CWD, root.join("recent/pipe.kavics"), 0o600.into()).unwrap();

    let mut store = FileStore::new(root.to_owned());
    let errors = |entries: Vec<Entry>| {
        let errors = entries.into_iter().filter_map(|entry| entry.record.err());
        let mut errors: Vec<&str> = errors.map(Into::into).collect();
        errors.sort();
        errors
    };
    let entries = list(&mut store);
    assert_eq!(store.load(&entries[0].id).unwrap().setup, "hunt size=5");
    assert_eq!((entries.len(), errors(entries)), (4, vec!["damaged", "newer", "too-long"]));
    for number in [1, 2] {
        change(&mut store, Request::Save(recent(number), record(5))).unwrap();
    }
    let entries = list(&mut store);
    assert_eq!((entries.len(), errors(entries)), (6, vec!["damaged", "newer", "too-long"]));
}

#[test]
fn the_last_50_finished_games_stay_and_every_other_file_does() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    let finished = |date| Record { ending: Ending::Drawn, ..record(date) };
    fs::create_dir(root.join("recent")).unwrap();
    let plant = |name: String, bytes: Vec<u8>, date: i64| {
        fs::write(root.join(&name), bytes).unwrap();
        let stamp = SystemTime::UNIX_EPOCH + Duration::from_millis(date as u64);
        File::options().write(true).open(root.join(name)).unwrap().set_modified(stamp).unwrap();
    };
    for date in 1..=60 {
        plant(format!("recent/{date:016x}.kavics"), finished(date).encode().unwrap(), date);
        plant(format!("recent/unfinished {date}.kavics"), record(date).encode().unwrap(), date);
        plant(format!("named {date}.kavics"), finished(date).encode().unwrap(), date);
    }
    plant("recent/damaged.kavics".into(), b"?".into(), 0);
    let mut other_window = FileStore::new(root.to_owned());
    assert!(other_window.claim(&recent(2)));
    FileStore::new(root.to_owned()).request(Request::Save(recent(61), finished(61)));

    let stays = |number: &u64| other_window.load(&recent(*number)).is_ok();
    let left: Vec<u64> = (1..=61).filter(stays).collect();
    assert_eq!(left, [2].into_iter().chain(12..=61).collect::<Vec<_>>());
    assert_eq!(names(&root.join("recent")).len(), 51 + 60 + 1);
    assert_eq!(names(root).len(), 60 + 2);
}

#[test]
fn what_a_killed_program_left_is_cleared_but_not_a_write_in_progress() {
    let folder = tempdir().unwrap();
    let root = folder.path();
    FileStore::new(root.to_owned()).request(Request::Save(recent(1), record(1)));
    let lock = "locks/0000000000000001.lock";
    let old = [".kavics-a.tmp", "recent/.kavics-b.tmp", "locks/gone.lock", lock, "a.tmp", "a.lock"];
    for name in old {
        File::create(root.join(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    File::create(root.join(".kavics-c.tmp")).unwrap();
    FileStore::new(root.to_owned()).request(Request::List);
    assert_eq!(old.map(|name| root.join(name).exists()), [false, false, false, true, true, true]);
    assert!(root.join(".kavics-c.tmp").exists());
}

#[test]
fn a_claimed_game_is_safe_from_another_store() {
    let folder = tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| FileStore::new(folder.path().to_owned()));
    assert!(one.claim(&recent(1)) && one.claim(&recent(1)) && !other.claim(&recent(1)));
    change(&mut one, Request::Save(recent(1), record(1))).unwrap();
    // Writing some other game, as renaming does, gives up nothing.
    change(&mut one, Request::Save(recent(9), record(9))).unwrap();
    assert_eq!(change(&mut other, Request::Save(recent(1), record(2))), Err(StoreError::InUse));
    assert_eq!(change(&mut other, Request::Delete(recent(1))), Err(StoreError::InUse));
    assert_eq!(other.load(&recent(1)), Ok(record(1)));
    assert!(one.claim(&recent(2)) && other.claim(&recent(1)) && !other.claim(&recent(2)));
    drop(one);
    assert!(other.claim(&recent(2)));
}

#[test]
fn two_windows_on_one_game_each_keep_their_own_moves() {
    let folder = tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| window(folder.path()));
    play(&mut one, "a1");
    one.wait_for_store();
    assert!(other.resume());
    play(&mut other, "b2");
    play(&mut one, "c3");
    drop((one, other));
    assert_eq!(kept_games(folder.path()), ["a1 b2", "a1 c3"]);
}

#[test]
fn going_back_to_the_previous_game_spares_what_another_window_added_to_it() {
    let folder = tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| window(folder.path()));
    play(&mut one, "a1");
    one.play_again();
    play(&mut one, "b1");
    one.wait_for_store();
    other.list_saves();
    other.wait_for_store();
    other.load(&other.saves()[1].id().clone()).unwrap();
    play(&mut other, "b2");
    drop(other);
    one.switch_to_previous();
    play(&mut one, "c3");
    drop(one);
    assert_eq!(kept_games(folder.path()), ["a1 b2", "a1 c3", "b1"]);
}

#[test]
fn titles_choose_no_path_and_never_collide() {
    let folder = tempdir().unwrap();
    let mut referee = window(&folder.path().join("data"));
    let long = "ő".repeat(5000);
    let titles =
        ["../up", "/root", "a/b", "a\\b", "..", "CON", "con", "\0\x1b[2J\n.", "囲碁", &long];
    titles.iter().for_each(|title| referee.save(title, None));
    referee.list_saves();
    referee.wait_for_store();
    let listed: Vec<_> = referee.saves().iter().rev().map(|save| save.title().unwrap()).collect();
    assert_eq!((&listed[..9], listed[9]), (&titles[..9], &long[..400]));
    assert_eq!(names(folder.path()), ["data"]);
    assert!(
        names(&folder.path().join("data")).iter().all(|name| name.len() == 16 + ".kavics".len())
    );
}

#[test]
fn saving_goes_on_after_the_folder_vanishes() {
    let folder = tempdir().unwrap();
    let root = folder.path().join("data");
    let mut referee = window(&root);
    play(&mut referee, "a1");
    referee.save("mine", None);
    referee.list_saves();
    referee.wait_for_store();
    fs::remove_dir_all(&root).unwrap();
    let error = referee.load(&referee.save_titled("mine").unwrap().clone()).unwrap_err();
    assert_eq!(error.to_string(), "there is no such file");
    play(&mut referee, "b2");
    referee.wait_for_store();
    assert!(!events(&mut referee).iter().any(|event| matches!(event, Event::Failed(_))));
    assert_eq!(kept_games(&root), ["a1 b2"]);
}

#[test]
fn a_failure_names_its_cause_in_both_languages() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "mine").unwrap();
    let save_in = |root| change(&mut FileStore::new(root), Request::Save(recent(1), record(1)));
    let write = |path: &Path, existing| write_atomically(path, b"new", existing).unwrap_err();
    let of_system = |kind| StoreError::from(io::Error::from(kind));
    for (error, cause) in [
        (save_in(Some(file.clone())).unwrap_err(), "a file stands where its folder should be"),
        (save_in(None).unwrap_err(), "no home folder"),
        (write(&folder.path().join("no/file"), Existing::Keep), "its folder does not exist"),
        (write(folder.path(), Existing::Replace), "a folder or a device"),
        (write(&file, Existing::Keep), "already exists"),
        #[cfg(target_os = "linux")]
        (fs::write("/dev/full", "x").unwrap_err().into(), "the disk is full"),
        (of_system(ErrorKind::QuotaExceeded), "the disk is full"),
        (of_system(ErrorKind::ReadOnlyFilesystem), "read-only"),
        (of_system(ErrorKind::PermissionDenied), "permission denied"),
        (StoreError::InUse, "another window"),
    ] {
        assert!(error.to_string().contains(cause), "{error:?}");
        let hungarian = Language::Hungarian.say(&error.explain());
        assert!(hungarian.contains(' ') && hungarian != error.to_string(), "{error:?}");
    }
    assert_eq!((fs::read(&file).unwrap(), names(folder.path()).len()), (b"mine".into(), 1));
    let listed = ask(&mut FileStore::new(file), Request::List);
    assert!(matches!(listed, StoreEvent::Listed(_, Some(_))), "{listed:?}");
}

#[cfg(unix)]
#[test]
fn a_written_file_has_the_usual_permissions_and_keeps_its_own_and_its_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempdir().unwrap();
    let [plain, written, link] = ["plain", "written", "link"].map(|it| folder.path().join(it));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    fs::write(&plain, "").unwrap();
    write_atomically(&written, b"one", Existing::Keep).unwrap();
    assert_eq!(mode(&written), mode(&plain));
    fs::set_permissions(&written, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&written, &link).unwrap();
    write_atomically(&link, b"two", Existing::Replace).unwrap();
    assert_eq!((fs::read(&written).unwrap(), mode(&written)), (b"two".into(), 0o640));
    assert!(link.is_symlink());
}
