//! The console on a real terminal: its prompt, its secrets and its autosave.

#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use kavics::model::Match;
use kavics::{Dice, Setup};
use pty_process::blocking::{Command, Pty};
use rustix::termios::{LocalModes, tcgetattr};

use crate::contract::random_game;
use crate::program::{KAVICS, User, assert_says};

const END_OF_INPUT: &str = "\x04";
const INTERRUPT: &[u8] = b"\x03";
const SUSPEND: &[u8] = b"\x1a";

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

    fn echo_becomes(&self, on: bool) -> bool {
        eventually(|| tcgetattr(&self.pty).unwrap().local_modes.contains(LocalModes::ECHO) == on)
    }

    fn enter(&mut self, line: &str) -> bool {
        self.pty.write_all(format!("{line}\n").as_bytes()).is_ok() && self.await_prompt()
    }
}

fn eventually(holds: impl Fn() -> bool) -> bool {
    (0..10_000).inspect(|_| thread::sleep(Duration::from_millis(1))).any(|_| holds())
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
    let parts = [
        "Pink (2 of 5",
        "now type \"ready\"",
        "Hand over to Teal",
        "Teal (1 of 5",
        "X> b2 # note",
        "O> ",
    ];
    assert_says(&shown, &parts);
    assert!(["punch", "back", "left"].iter().all(|word| !shown.contains(word)), "{shown}");
}

#[test]
fn the_echo_is_on_while_the_console_is_suspended_and_after_it_is_interrupted() {
    let user = User::new();
    let (mut screen, mut child) = start(&user, "console robots", &[]);
    assert!(screen.await_prompt() && screen.echo_becomes(false));
    screen.pty.write_all(SUSPEND).unwrap();
    assert!(screen.echo_becomes(true));
    let status = format!("/proc/{}/status", child.id());
    assert!(eventually(|| std::fs::read_to_string(&status).unwrap().contains("(stopped)")));
    user.script(&format!("kill -CONT {}", child.id())).ok();
    assert!(screen.echo_becomes(false));
    screen.pty.write_all(INTERRUPT).unwrap();
    assert!(!child.wait().unwrap().success() && screen.echo_becomes(true));
}

#[test]
fn a_sign_shows_only_while_the_computer_thinks() {
    let shown = session(&User::new(), "console go --second hard", &[], &["c3"]);
    assert_says(&shown, &["White to move", "Thinking…\r         \rWhite: "]);
    assert_eq!(shown.matches("Thinking").count(), 1);
}

#[test]
fn with_no_position_the_console_resumes() {
    let user = User::new();
    user.run("console").fails(2, "no game to resume");
    session(&user, "console tic-tac-toe", &[], &["a1", "b1", "a2", "b2"]);
    assert_says(&session(&user, "console --first hard", &[], &[]), &["X: a3", "X wins"]);
    assert_eq!(user.recent().len(), 1);
    user.run("console").fails(2, "no game to resume");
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
    assert_says(&shown, &["Recent: Capture Go, move 2", "Recent: Robot Pigs", "Black: e5"]);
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

/// How the saves of some killed consoles came out.
#[derive(Debug, Default)]
struct Kills {
    moves_made: usize,
    moves_saved: usize,
    oldest_lost: Duration,
}

#[test]
fn a_killed_console_leaves_a_game_that_loads() {
    assert!(kill_during_play(10).moves_saved > 0);
}

#[test]
#[ignore = "takes about a minute, and needs a machine that keeps up"]
fn two_hundred_killed_consoles_lose_no_move_older_than_100_ms() {
    let kills = kill_during_play(200);
    println!("{kills:?}");
    assert!(kills.moves_made > 2000 && kills.oldest_lost <= Duration::from_millis(100));
}

/// Sends SIGKILL at random moments of quick play. Each save must be a beginning of its game.
fn kill_during_play(runs: u64) -> Kills {
    let setups = ["go size=19 rounds=1000", "robots size=12", "boxes size=11", "morris", "awari"];
    let mut kills = Kills::default();
    for (seed, words) in (0..runs).zip(setups.iter().cycle()) {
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
        kills.moves_made += made.len();
        kills.moves_saved += saved.len();
        kills.oldest_lost = kills.oldest_lost.max(lost);
    }
    kills
}
