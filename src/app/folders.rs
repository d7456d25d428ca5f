use std::path::PathBuf;

use directories::ProjectDirs;

use crate::persistence::FileStore;

/// Where a user's files live; nowhere, for a user with no home. The folders may not exist yet.
#[derive(Clone, Debug, Default)]
pub struct Folders {
    /// Holds the saves.
    pub data: Option<PathBuf>,
    /// Holds the settings.
    pub config: Option<PathBuf>,
}

impl Folders {
    /// The platform's folders for this user.
    pub fn of_user() -> Self {
        ProjectDirs::from("", "", "kavics").map_or_else(Self::default, |folders| Self {
            data: Some(folders.data_dir().to_owned()),
            config: Some(folders.config_dir().to_owned()),
        })
    }

    pub fn store(&self) -> FileStore {
        FileStore::new(self.data.clone())
    }
}
