use crate::view::input::Input;

/// The desktop's clipboard, reached only when first used. On X11, what was copied lasts only as
/// long as this does.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Gives an input only if it fails.
    pub fn copy(&mut self, text: String) -> Option<Input> {
        self.connect().and_then(|clipboard| clipboard.set_text(text)).err().map(failure)
    }

    pub fn paste(&mut self) -> Input {
        match self.connect().and_then(arboard::Clipboard::get_text) {
            Ok(text) => Input::Pasted(text),
            Err(arboard::Error::ContentNotAvailable) => Input::Pasted(String::new()),
            Err(error) => failure(error),
        }
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let connected = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(connected))
    }
}

fn failure(error: arboard::Error) -> Input {
    Input::ClipboardFailed(error.to_string())
}
