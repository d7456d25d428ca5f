//! What controls and shortcuts do, and the one table of shortcuts.

use super::input::{Key, Modifiers};
use super::screens::{Choice, HelpPage};
use super::theme::Theme;
use crate::model::{Kind, Move, Player, Seat};
use crate::words::{Language, Message};

/// A control is known by its command, so no two on a screen share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Save,
    Load,
    Quit,
    Copy,
    Paste,
    Help(HelpPage),
    Settings,
    FullScreen,
    Back,
    DismissNotice,

    Board,
    Play(Move),
    TakeBack,
    TakeOver,
    Undo,
    Redo,
    MoveList,
    StepBack,
    StepOn,
    GoTo(usize),
    /// Scroll the list on the screen to this row.
    ScrollTo(usize),
    Hint,
    Analyse,
    Review,
    Pause,
    Resume,
    PlayOn,
    Again,
    Swap,
    Previous,
    Seats(Player),
    SetSeat(Player, Seat),

    Pick(Kind),
    Choose(Choice),
    Start,

    Open(usize),
    Rename(usize),
    Delete(usize),
    TextField,
    Confirm,
    KeepBoth,

    /// `None` follows the system.
    SetTheme(Option<Theme>),
    SetLanguage(Option<Language>),
    SetMotion(bool),
}

pub struct Shortcut {
    pub key: Key,
    pub modifiers: Modifiers,
    pub command: Command,
    /// The message that names the command.
    pub name: &'static str,
}

const fn plain(key: Key, command: Command, name: &'static str) -> Shortcut {
    Shortcut { key, modifiers: Modifiers::NONE, command, name }
}

const fn control(letter: char, command: Command, name: &'static str) -> Shortcut {
    Shortcut { modifiers: Modifiers::CONTROL, ..plain(Key::Character(letter), command, name) }
}

pub const SHORTCUTS: &[Shortcut] = &[
    control('n', Command::NewGame, "do-new"),
    control('s', Command::Save, "do-save"),
    control('o', Command::Load, "do-load"),
    control('q', Command::Quit, "do-quit"),
    control('z', Command::Undo, "do-undo"),
    control('y', Command::Redo, "do-redo"),
    Shortcut { modifiers: Modifiers::CONTROL_SHIFT, ..control('z', Command::Redo, "do-redo") },
    control('c', Command::Copy, "do-copy"),
    control('v', Command::Paste, "do-paste"),
    control(',', Command::Settings, "do-settings"),
    plain(Key::Function(1), Command::Help(HelpPage::Rules), "do-help"),
    plain(Key::Function(11), Command::FullScreen, "do-full-screen"),
    plain(Key::PageUp, Command::StepBack, "do-step-back"),
    plain(Key::PageDown, Command::StepOn, "do-step-on"),
    plain(Key::Home, Command::GoTo(0), "do-start"),
    plain(Key::End, Command::GoTo(usize::MAX), "do-end"),
    plain(Key::Character('h'), Command::Hint, "do-hint"),
    plain(Key::Character('a'), Command::Analyse, "do-analyse"),
    plain(Key::Character('r'), Command::Review, "do-review"),
    plain(Key::Character('p'), Command::Pause, "do-pause"),
    plain(Key::Character('b'), Command::Previous, "do-previous"),
    plain(Key::Backspace, Command::TakeBack, "do-take-back"),
];

impl Shortcut {
    pub fn find(key: Key, modifiers: Modifiers) -> Option<Command> {
        let pressed =
            |modifiers| SHORTCUTS.iter().find(|it| (it.key, it.modifiers) == (key, modifiers));
        // Some layouts need Shift to reach a sign, and nobody means another command by it.
        pressed(modifiers)
            .or_else(|| pressed(Modifiers { shift: false, ..modifiers }))
            .map(|it| it.command)
    }

    /// The keys, as a keyboard names them.
    pub fn keys(&self) -> String {
        let control = if cfg!(target_os = "macos") { "Cmd+" } else { "Ctrl+" };
        let control = if self.modifiers.control { control } else { "" };
        let shift = if self.modifiers.shift { "Shift+" } else { "" };
        match self.key {
            Key::Character(sign) => format!("{control}{shift}{}", sign.to_ascii_uppercase()),
            Key::Function(number) => format!("F{number}"),
            named => format!("{named:?}"),
        }
    }
}

impl Command {
    /// What to say beside the control when it is pointed at or has the focus.
    pub fn tip(self) -> Option<Message> {
        let named =
            |name, keys| Message::new("tip").inner("name", Message::new(name)).text("keys", keys);
        match self {
            Self::Rename(_) => Some(named("do-rename", "F2".to_owned())),
            Self::Delete(_) => Some(named("do-delete", "Delete".to_owned())),
            Self::Seats(_) => Some("do-seats".into()),
            Self::Help(HelpPage::Keys) | Self::GoTo(_) => None,
            _ => SHORTCUTS.iter().find(|it| it.command == self).map(|it| named(it.name, it.keys())),
        }
    }
}
