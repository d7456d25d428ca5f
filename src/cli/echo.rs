//! Whether the terminal shows what is typed.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGINT, SIGQUIT, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Switches the echo. It is on whenever a key ends or suspends the program, and after a drop.
pub struct Echo {
    hidden: Arc<AtomicBool>,
}

impl Echo {
    pub fn new() -> io::Result<Self> {
        let hidden = Arc::new(AtomicBool::new(false));
        let (wanted, mut keys) = (Arc::clone(&hidden), Signals::new([SIGINT, SIGQUIT, SIGTSTP])?);
        thread::Builder::new().name("signals".into()).spawn(move || {
            for signal in &mut keys {
                show(true).ok();
                // This returns only when a suspended program goes on.
                emulate_default_handler(signal).ok();
                show(!wanted.load(SeqCst)).ok();
            }
        })?;
        Ok(Self { hidden })
    }

    pub fn hide(&self, hidden: bool) -> io::Result<()> {
        self.hidden.store(hidden, SeqCst);
        show(!hidden)
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        self.hide(false).ok();
    }
}

fn show(shown: bool) -> io::Result<()> {
    let mut modes = tcgetattr(io::stdin())?;
    modes.local_modes.set(LocalModes::ECHO, shown);
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}
