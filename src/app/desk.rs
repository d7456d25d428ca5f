//! The interface, put together on a user's own files.

use std::path::Path;

use super::settings::Settings;
use super::{Folders, open_file};
use crate::model::{Match, Referee};
use crate::view::interface::{Appearance, Host, Interface};
use crate::view::preferences::Preferences;
use crate::words::{Language, Message};

/// The interface for a referee whose store lies in `folders`.
pub fn interface(referee: Referee, folders: &Folders, forced: Appearance) -> Interface {
    let (settings, preferences) = Settings::open(folders.config.as_deref());
    let saves_folder = folders.data.as_ref().map(|folder| folder.display().to_string());
    let desk = Desk { settings, saves_folder: saves_folder.unwrap_or_default() };
    Interface::new(referee, Box::new(desk), preferences, forced, Language::of_system())
}

struct Desk {
    settings: Settings,
    saves_folder: String,
}

impl Host for Desk {
    fn open_file(&mut self, path: &Path, seed: u64) -> Result<Match, Message> {
        open_file(path, seed)
    }

    fn keep(&mut self, preferences: &Preferences) {
        self.settings.keep(preferences);
    }

    fn trouble(&mut self, wait: bool) -> Option<Message> {
        self.settings.trouble(wait)
    }

    fn saves_folder(&self) -> String {
        self.saves_folder.clone()
    }
}
