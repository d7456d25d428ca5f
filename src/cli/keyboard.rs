//! Standard input as the console's keyboard.

use std::io::{self, BufRead, IsTerminal, Read};

#[cfg(unix)]
use super::echo::Echo;
use crate::model::TextRecord;
use crate::view::console::Keyboard;

pub struct StandardInput {
    interactive: bool,
    concealed: bool,
    /// Made when the first secret is typed.
    #[cfg(unix)]
    echo: Option<Echo>,
}

impl StandardInput {
    pub fn new() -> Self {
        Self {
            interactive: io::stdin().is_terminal(),
            concealed: false,
            #[cfg(unix)]
            echo: None,
        }
    }
}

impl Keyboard for StandardInput {
    fn is_interactive(&self) -> bool {
        self.interactive
    }

    fn conceal(&mut self, concealed: bool) -> io::Result<()> {
        if self.interactive && concealed != self.concealed {
            // The echo stays off between the lines too, so that typing ahead shows nothing.
            #[cfg(unix)]
            {
                let echo = self.echo.take().map_or_else(Echo::new, Ok)?;
                self.echo.insert(echo).hide(concealed)?;
            }
            self.concealed = concealed;
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        #[cfg(not(unix))]
        if self.concealed {
            return rpassword::read_password().map(Some);
        }
        let mut line = Vec::new();
        match io::stdin().lock().take(TextRecord::LIMIT as u64 + 1).read_until(b'\n', &mut line)? {
            0 => Ok(None),
            1..=TextRecord::LIMIT => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
            _ => Err(io::Error::other("a line of the input is over 1 MiB, which is too long")),
        }
    }
}
