//! The settings file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use crate::persistence::{Existing, StoreError, read_limited, write_atomically};
use crate::view::preferences::Preferences;
use crate::words::{Explain, Message};

pub struct Settings {
    file: Option<PathBuf>,
    writer: Option<JoinHandle<Result<(), Message>>>,
    untold: Option<Message>,
    /// The last read or write failed, and people need not hear it again.
    failing: bool,
}

impl Settings {
    /// Opens the settings in a folder. Defaults stand in for those that cannot be read.
    pub fn open(folder: Option<&Path>) -> (Self, Preferences) {
        let file = folder.map(|folder| folder.join("settings.json"));
        let (preferences, untold) = match file.as_deref().map(read).transpose() {
            Ok(preferences) => (preferences.unwrap_or_default(), None),
            Err(trouble) => (Preferences::default(), Some(trouble)),
        };
        (Self { file, writer: None, failing: untold.is_some(), untold }, preferences)
    }

    /// Writes in the background, after any earlier write.
    pub fn keep(&mut self, preferences: &Preferences) {
        let (file, earlier, preferences) =
            (self.file.clone(), self.writer.take(), preferences.clone());
        let writer = thread::Builder::new().spawn(move || {
            earlier.map(JoinHandle::join);
            write(&file.ok_or(StoreError::NoHome).map_err(not_kept)?, &preferences)
        });
        self.writer = writer.map_err(|error| self.untold = Some(not_kept(error))).ok();
    }

    /// What has gone wrong since the last call; with `wait`, once all is written.
    pub fn trouble(&mut self, wait: bool) -> Option<Message> {
        if let Some(Ok(result)) =
            self.writer.take_if(|it| wait || it.is_finished()).map(JoinHandle::join)
        {
            let told = std::mem::replace(&mut self.failing, result.is_err());
            self.untold = self.untold.take().or(result.err().filter(|_| !told));
        }
        self.untold.take()
    }
}

fn read(file: &Path) -> Result<Preferences, Message> {
    let unreadable = Message::new("settings-unreadable").text("file", file.display());
    match File::open(file).map_err(StoreError::from).and_then(read_limited) {
        Ok(bytes) => serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(|error| unreadable.text("cause", error)),
        Err(StoreError::Missing) => Ok(Preferences::default()),
        Err(error) => Err(unreadable.inner("cause", error.explain())),
    }
}

fn write(file: &Path, preferences: &Preferences) -> Result<(), Message> {
    // A file that cannot be read may be a person's own work, and is left for them to mend.
    read(file)?;
    file.parent().map(fs::create_dir_all).transpose().map_err(not_kept)?;
    let json =
        serde_json::to_vec_pretty(preferences).map_err(std::io::Error::from).map_err(not_kept)?;
    write_atomically(file, &json, Existing::Replace).map_err(not_kept)
}

fn not_kept(cause: impl Into<StoreError>) -> Message {
    Message::new("settings-not-kept").inner("reason", cause.into().explain())
}
