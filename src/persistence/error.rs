use std::io::{self, ErrorKind};

use strum::IntoStaticStr;

use crate::words::{Explain, Message, english_error};

/// Why a game could not be stored or read.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StoreError {
    /// There is no such save.
    Missing,
    MissingFolder,
    /// The system names no folder for this user's files.
    NoHome,
    NotAFolder,
    NotAFile,
    Exists,
    Full,
    ReadOnly,
    Denied,
    /// Another running program is playing that game.
    InUse,
    TooLong,
    Damaged,
    /// The file is whole, but in a later version of the format.
    Newer,
    /// The system refused for another reason, in these words.
    System(String),
}

impl StoreError {
    /// To a writer, it is never the file that is missing.
    pub(super) fn of_writing(error: io::Error) -> Self {
        if error.kind() == ErrorKind::NotFound { Self::MissingFolder } else { error.into() }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::NotADirectory => Self::NotAFolder,
            ErrorKind::IsADirectory => Self::NotAFile,
            ErrorKind::AlreadyExists => Self::Exists,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::PermissionDenied => Self::Denied,
            _ => Self::System(error.to_string()),
        }
    }
}

impl Explain for StoreError {
    fn explain(&self) -> Message {
        match self {
            Self::System(cause) => Message::of("store", self).text("cause", cause),
            _ => Message::of("store", self),
        }
    }
}

english_error!(StoreError);
