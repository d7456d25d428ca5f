//! The console on a real terminal: its prompt, its secrets and its autosave.

#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use kavics::model::Match;
use kavics::{Dice, Setup};
use pty_process::blocking::{Command, Pty};

use crate::contract::random_game;
use crate::program::{KAVICS, User, assert_says};

const END_OF_INPUT: &str = "\x04";

struct Screen {
    pty: Pty,
    shown: Vec<u8>,
}

fn start(user: &User, words: &str, variables: &[(&str, &str)]) -> (Screen, Child) {
    let (pty, terminal) = pty_process::blocking::open().unwrap();
    let command = Command::new(KAVICS).args(words.split(' ')).env_clear().env("TERM", "xterm");
    let command = command.envs(user.variables()).envs(variables.iter().copied());
    (Screen { pty, shown: Vec::new() }, command.spawn(terminal).unwrap())
}

impl Screen {
    /// Reads until all that was shown is as wanted; false if the program ends first.
    fn read_until(&mut self, wanted: impl Fn(&[u8]) -> bool) -> bool {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = self.pty.read(&mut buffer) {
            self.shown.extend(&buffer[..count]);
            if wanted(&self.shown) {
                return true;
            }
        }
        false
    }

    fn await_prompt(&mut self) -> bool {
        self.read_until(|shown| shown.ends_with(b"> "))
    }

    fn enter(&mut self, line: &str) -> bool {
        self.pty.write_all(format!("{line}\n").as_bytes()).is_ok() && self.await_prompt()
    }
}

/// Types the lines, each at its prompt, then ends the input, and gives all that was shown.
fn session(user: &User, words: &str, variables: &[(&str, &str)], lines: &[&str]) -> String {
    let (mut screen, mut child) = start(user, words, variables);
    if screen.await_prompt() {
        assert!(lines.iter().all(|line| screen.enter(line)));
        assert!(!screen.enter(END_OF_INPUT));
    }
    assert!(child.wait().unwrap().success());
    String::from_utf8(screen.shown).unwrap()
}

#[test]
fn colour_and_progress_are_for_a_terminal() {
    let user = User::new();
    assert!(session(&user, "show hunt", &[], &[]).contains("\x1b[31mH"));
    let plain = session(&user, "show hunt", &[("NO_COLOR", "1")], &[]);
    assert_eq!(plain.replace('\r', ""), user.run("show hunt").ok());
    let (mut screen, mut child) = start(&user, "perft --depth 5 go", &[]);
    let has_bar = screen.read_until(|it| String::from_utf8_lossy(it).contains("/81 first moves"));
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(has_bar);
}

#[test]
fn programs_are_not_echoed_and_other_moves_are() {
    let lines = ["punch back", "back back punch", "ready", "left", "new tic-tac-toe", "b2 # note"];
    let shown = session(&User::new(), "console robots", &[], &lines);
    let parts = ["Pink (2 of 5", "Hand over to Teal", "Teal (1 of 5", "X> b2 # note", "O> "];
    assert_says(&shown, &parts);
    assert!(["punch", "back", "left"].iter().all(|word| !shown.contains(word)), "{shown}");
}

#[test]
fn every_game_that_a_person_moved_in_is_kept() {
    let user = User::new();
    session(&user, "console go --first easy", &[], &[]);
    assert_eq!(user.recent(), []);
    session(&user, "console go", &[], &["c3", "d3", "new robots", "fire", "new hunt"]);
    let kept: Vec<_> = user.recent().into_iter().map(|it| (it.setup, it.moves.len())).collect();
    assert_eq!(kept, [("robots size=6".into(), 1), ("go size=9 rounds=40".into(), 2)]);
    let shown = session(&user, "console hunt", &[], &["load", "load 2", "e5"]);
    assert_says(&shown, &["Recent: Robot Pigs", "Recent: Capture Go, move 2", "Black: e5"]);
    assert_eq!(user.recent().iter().map(|it| it.moves.len()).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_failing_autosave_is_told_once_and_play_goes_on() {
    let user = User::new();
    user.write("data", "in the way");
    let shown = session(&user, "console tic-tac-toe", &[], &["a1", "b1", "a2", "b2", "a3"]);
    let complaint = "The autosave is failing: a file stands where its folder should be";
    assert_eq!((shown.matches(complaint).count(), shown.contains("X wins")), (1, true), "{shown}");
}

#[test]
#[ignore = "takes about a minute, and needs a disk that keeps up"]
fn a_killed_console_loses_no_move_older_than_100_ms() {
    const RUNS: u64 = 200;
    let setups = ["go size=19 rounds=1000", "robots size=12", "boxes size=11", "morris", "awari"];
    let (mut all_moves, mut oldest_lost) = (0, Duration::ZERO);
    for (seed, words) in (0..RUNS).zip(setups.iter().cycle()) {
        let (user, mut dice, mut moves) = (User::new(), Dice::new(seed), Vec::new());
        random_game(words.parse::<Setup>().unwrap(), seed, |_, chosen, _| moves.push(chosen));
        let (mut screen, mut child) = start(&user, &format!("console {words}"), &[]);
        assert!(screen.await_prompt());
        let [life, pause] =
            [400_000, 4_000].map(|most| Duration::from_micros(dice.below(most).into()));
        let killer = thread::spawn(move || {
            thread::sleep(life);
            let killed = Instant::now();
            child.kill().and_then(|()| child.wait()).unwrap();
            killed
        });
        // A move counts from when it was typed, if the console went on to show it.
        let type_in = |chosen: &kavics::Move| {
            thread::sleep(pause);
            let typed = Instant::now();
            screen.enter(&chosen.to_string()).then_some(typed)
        };
        let made: Vec<Instant> = moves.iter().map_while(type_in).collect();
        let killed = killer.join().unwrap();
        let saved = user.recent().first().map_or(Vec::new(), |record| {
            Match::from_record(record).unwrap().history.moves().to_vec()
        });
        assert!(moves.starts_with(&saved), "seed {seed}");
        let lost = made.get(saved.len()).map_or(Duration::ZERO, |&typed| killed - typed);
        assert!(lost <= Duration::from_millis(100), "seed {seed} lost a move {lost:?} old");
        (all_moves, oldest_lost) = (all_moves + made.len(), oldest_lost.max(lost));
    }
    assert!(all_moves > 10 * RUNS as usize);
    println!("{RUNS} kills, {all_moves} moves; the oldest lost move was {oldest_lost:?} old");
}
