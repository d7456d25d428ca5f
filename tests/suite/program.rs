//! Runs the real binary, for a user whose files all live in one temporary folder.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use kavics::persistence::{FileStore, Record, Store};
use serde_json::Value;
use tempfile::TempDir;

pub const KAVICS: &str = env!("CARGO_BIN_EXE_kavics");

pub struct User(TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl User {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The autosaved games, newest first. Only on Linux do variables choose their folder.
    pub fn recent(&self) -> Vec<Record> {
        let mut store = FileStore::new(self.path("data/kavics"));
        store.recent().iter().map(|id| store.load(id).unwrap()).collect()
    }

    pub fn variables(&self) -> [(&'static str, PathBuf); 4] {
        [
            ("HOME", self.path("home")),
            ("XDG_DATA_HOME", self.path("data")),
            ("XDG_CONFIG_HOME", self.path("config")),
            ("LANGUAGE", "en".into()),
        ]
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables()).current_dir(self.path(""));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, words: &str) -> Run {
        self.pipe("", words)
    }

    pub fn pipe(&self, input: impl AsRef<[u8]>, words: &str) -> Run {
        self.run_with(input, words.split_whitespace())
    }

    pub fn run_with(
        &self,
        input: impl AsRef<[u8]>,
        words: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Run {
        finish(self.command(KAVICS).args(words), input.as_ref())
    }

    /// Runs a shell script in which `"$0"` is the program.
    #[cfg(unix)]
    pub fn script(&self, script: &str) -> Run {
        finish(self.command("/bin/sh").args(["-c", script, KAVICS]), b"")
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    // A program may stop reading early.
    child.stdin.take().unwrap().write_all(input).ok();
    let ended = child.wait_with_output().unwrap();
    let [output, errors] = [ended.stdout, ended.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: ended.status.code(), output, errors }
}

impl Run {
    /// The output of a run that went well and had nothing else to say.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.errors.as_str()), (Some(0), ""), "{self:?}");
        self.output
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    #[track_caller]
    pub fn fails(self, status: i32, reason: &str) {
        assert_eq!((self.status, self.output.as_str()), (Some(status), ""), "{self:?}");
        assert!(self.errors.contains(reason), "no {reason:?} in {self:?}");
        assert!(!self.errors.contains(|sign: char| sign.is_control() && sign != '\n'), "{self:?}");
    }
}

/// Checks that the parts stand in the text, in this order.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in turn in\n{text}")).1;
    }
}
