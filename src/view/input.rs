use std::path::PathBuf;

use super::raster::Point;
use super::theme::Theme;
use crate::model::Direction;

/// Something that a person or the desktop did, with no trace of the window system.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// The window's size in its own pixels, and how many of them make a logical one.
    Resized {
        width: u32,
        height: u32,
        scale: f32,
    },
    PointerMoved(Point),
    PointerLeft,
    Pressed,
    Released,
    /// Lines, positive towards the end of a list.
    Scrolled(f32),
    Key(Key, Modifiers),
    /// Characters typed, which only a text field takes.
    Typed(String),
    Pasted(String),
    /// The clipboard could not be read or written, for this reason.
    ClipboardFailed(String),
    Dropped(PathBuf),
    SystemTheme(Theme),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A lower-case Latin letter, a digit or a sign.
    Character(char),
    Arrow(Direction),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Ctrl, or Cmd on macOS.
    pub control: bool,
    pub shift: bool,
}

impl Modifiers {
    pub const NONE: Self = Self { control: false, shift: false };
    pub const CONTROL: Self = Self { control: true, shift: false };
    pub const CONTROL_SHIFT: Self = Self { control: true, shift: true };
}

/// Something that the interface needs its window to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Quit,
    Copy(String),
    Paste,
    /// Take this size, in logical pixels.
    Fit(f32, f32),
    ToggleFullScreen,
}
