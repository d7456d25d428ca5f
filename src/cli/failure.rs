use std::fmt::Display;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use anstyle::AnsiColor;

use super::notice;
use crate::words::printable;

/// The exit status of a wrong call.
pub const WRONG_CALL: u8 = 2;

/// Why a command stopped.
pub enum Failure {
    WrongCall(String),
    Other(String),
    /// Nobody reads the output any more, which is no error.
    ClosedPipe,
}

impl Failure {
    pub fn new(reason: impl Display) -> Self {
        Self::Other(reason.to_string())
    }

    pub fn in_file(path: &Path, reason: impl Display) -> Self {
        Self::new(format_args!("{}: {reason}", printable(&path.to_string_lossy())))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::new(error) }
    }
}

/// Tells how a command went, and gives the exit status for it.
pub fn report(result: Result<(), Failure>) -> ExitCode {
    let (reason, status) = match result {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::WrongCall(reason)) => (reason, ExitCode::from(WRONG_CALL)),
        Err(Failure::Other(reason)) => (reason, ExitCode::FAILURE),
    };
    let red = AnsiColor::Red.on_default().bold();
    notice(format_args!("{red}error:{red:#} {reason}"));
    status
}
