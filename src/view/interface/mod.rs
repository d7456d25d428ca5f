//! The whole interface, with no window: inputs go in, scenes and wishes come out.

mod board;
mod clock;
mod commands;
mod files;
mod keyboard;
mod pointer;

use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use self::pointer::Pointer;
use super::command::Command;
use super::input::{Input, Wish};
use super::page::Viewport;
use super::page::{Outlook, Page, Scroll};
use super::phrases;
use super::preferences::Preferences;
use super::scene::Scene;
use super::screens::dialogs::Dialog;
use super::screens::gallery::{self, Gallery};
use super::screens::notice::Notice;
use super::screens::play::{self, Play, Table};
use super::screens::{HelpPage, help, saves};
use super::theme::Theme;
use crate::model::{Event, Match, Referee, Seat, Setup, Snapshot};
use crate::words::{Language, Message};

/// The window's size on the picker, in logical units.
const GALLERY_SIZE: (f32, f32) = (1160.0, 720.0);

/// What the interface needs of the program round it, since it touches no file itself.
pub trait Host {
    /// Reads a file that was dropped on the window.
    fn open_file(&mut self, path: &Path, seed: u64) -> Result<Match, Message>;

    /// Stores the preferences, without waiting for the disk.
    fn keep(&mut self, preferences: &Preferences);

    /// Something that has gone wrong with the preferences since the last call; with `wait`, once
    /// they are all stored.
    fn trouble(&mut self, wait: bool) -> Option<Message>;

    /// Where the saves are, for people to read.
    fn saves_folder(&self) -> String;
}

/// A theme and a language; `None` leaves each to whatever comes next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    pub theme: Option<Theme>,
    pub language: Option<Language>,
}

/// A screen that lies over the game. Back takes the top one away.
enum Screen {
    Gallery(Gallery),
    Saves { listed: bool },
    Help(Setup, HelpPage),
}

pub struct Interface {
    referee: Referee,
    host: Box<dyn Host>,
    preferences: Preferences,
    /// Given on the command line: it beats the preferences for this run, and is never stored.
    forced: Appearance,
    system: Appearance,
    given_seats: [Option<Seat>; 2],
    viewport: Viewport,

    has_game: bool,
    /// The referee's position, as of its last event.
    snapshot: Snapshot,
    table: Table,
    screens: Vec<Screen>,
    dialog: Option<Dialog>,
    notice: Option<Notice>,
    scroll: Scroll,

    pointer: Pointer,
    /// `None` leaves it where each screen starts it.
    focus: Option<Command>,
    /// The keyboard was used after the pointer was, so the board shows its cursor.
    by_keyboard: bool,
    now: Duration,
    /// How long the board has been still since the last move.
    still_for: Duration,

    scene: Rc<Scene>,
    stale: bool,
    /// Nothing but the board's picture has changed, so the rest of the scene can stay.
    board_stale: bool,
    wishes: VecDeque<Wish>,
}

impl Interface {
    /// Opens on the referee's game if it has started one, and else on the picker.
    pub fn new(
        referee: Referee,
        host: Box<dyn Host>,
        preferences: Preferences,
        forced: Appearance,
        system_language: Language,
    ) -> Self {
        let mut interface = Self {
            snapshot: referee.snapshot(),
            referee,
            host,
            preferences,
            forced,
            system: Appearance { theme: None, language: Some(system_language) },
            given_seats: [None; 2],
            viewport: Viewport { width: 1, height: 1, scale: 1.0 },
            has_game: false,
            table: Table::default(),
            screens: Vec::new(),
            dialog: None,
            notice: None,
            scroll: Scroll::default(),
            pointer: Pointer::default(),
            focus: None,
            by_keyboard: false,
            now: Duration::ZERO,
            still_for: Duration::ZERO,
            scene: Rc::default(),
            stale: true,
            board_stale: false,
            wishes: VecDeque::new(),
        };
        interface.hear_referee();
        if !interface.has_game {
            interface.run(Command::NewGame);
        }
        // The window is made in the right size, and needs no fitting.
        interface.wishes.clear();
        interface
    }

    /// Makes the picker offer these seats in place of the remembered ones, whatever the game.
    pub fn offer_seats(&mut self, seats: [Option<Seat>; 2]) {
        self.given_seats = seats;
        if !self.has_game && seats != [None; 2] {
            self.screens.clear();
            self.run(Command::NewGame);
        }
    }

    /// Takes one input. `now` counts from any fixed moment.
    pub fn handle(&mut self, input: Input, now: Duration) {
        self.pass_time(now);
        match input {
            Input::PointerMoved(to) => return self.pointer_moved(Some(to)),
            Input::PointerLeft => return self.pointer_moved(None),
            Input::Resized { width, height, scale } => {
                let viewport = Viewport { width: width.max(1), height: height.max(1), scale };
                return self.stale |= std::mem::replace(&mut self.viewport, viewport) != viewport;
            }
            Input::Pressed => self.pressed(),
            Input::Released => self.released(),
            Input::Scrolled(lines) => self.scrolled(lines),
            Input::Key(key, modifiers) => self.key(key, modifiers),
            Input::Typed(text) => self.typed(&text),
            Input::Pasted(text) => self.pasted(&text),
            Input::ClipboardFailed(cause) => {
                self.fail(Message::new("clipboard-failed").text("cause", cause))
            }
            Input::Dropped(path) => self.dropped(&path),
            Input::SystemTheme(theme) => self.system.theme = Some(theme),
        }
        self.stale = true;
        self.hear_referee();
    }

    /// What to draw now.
    pub fn scene(&mut self) -> Rc<Scene> {
        let board_stale = std::mem::take(&mut self.board_stale);
        if std::mem::take(&mut self.stale) {
            self.rebuild();
            // The new picture may have taken away the focused control, or moved what is pointed at.
            let lost = self.focus.take_if(|&mut focus| self.scene.control(focus).is_none());
            if self.aim() | self.place_cursor() | lost.is_some() {
                self.rebuild();
            }
        } else if board_stale && self.screens.is_empty() {
            let mut page = self.blank_page();
            play::draw_board(&mut page, &self.play_state());
            self.scene = Rc::new(self.scene.with_board(page.scene));
        }
        Rc::clone(&self.scene)
    }

    pub fn next_wish(&mut self) -> Option<Wish> {
        self.wishes.pop_front()
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Waits for the store, and gives what it could not do.
    pub fn close(&mut self) -> Vec<Message> {
        self.referee.set_paused(true);
        self.referee.wait_for_store();
        let events = std::iter::from_fn(|| self.referee.next_event());
        let failures = events
            .filter_map(|event| if let Event::Failed(why) = event { Some(why) } else { None });
        failures.chain(self.host.trouble(true)).collect()
    }

    pub fn title(&self) -> String {
        match self.has_game {
            true => format!(
                "{} – Kavics",
                self.language().say(&phrases::name(self.snapshot.setup.kind()))
            ),
            false => "Kavics".to_owned(),
        }
    }

    /// The size that suits what is shown, in logical pixels.
    pub fn natural_size(&self) -> (f32, f32) {
        if self.has_game { play::window_size(self.snapshot.setup) } else { GALLERY_SIZE }
    }

    /// Whether a text field takes what is typed.
    pub fn takes_text(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Save { .. } | Dialog::Rename { .. }))
    }

    /// The control that Enter would act on.
    pub fn focus(&self) -> Command {
        self.focus.unwrap_or_else(|| match (&self.dialog, self.screens.last()) {
            (Some(dialog), _) => dialog.first_focus(&self.referee),
            (_, Some(Screen::Gallery(gallery))) => Command::Pick(gallery.setup.kind()),
            (_, Some(Screen::Saves { listed: true }))
                if self.referee.saves_to_offer().next().is_some() =>
            {
                Command::Open(self.scroll.top.min(self.referee.saves_to_offer().count() - 1))
            }
            (_, Some(_)) => Command::Back,
            (_, None) => self.board_focus(),
        })
    }

    pub fn language(&self) -> Language {
        self.forced
            .language
            .or(self.preferences.language)
            .or(self.system.language)
            .unwrap_or_default()
    }

    fn theme(&self) -> Theme {
        self.forced.theme.or(self.preferences.theme).or(self.system.theme).unwrap_or_default()
    }

    /// Whether the game is what people see and can act on.
    fn at_table(&self) -> bool {
        self.screens.is_empty() && self.dialog.is_none()
    }

    fn fail(&mut self, message: Message) {
        self.notice = Some(Notice::failure(message));
        self.stale = true;
    }

    fn blank_page(&self) -> Page {
        let (theme, language, focus) = (self.theme(), self.language(), self.focus());
        Page::new(
            self.viewport,
            Outlook { theme, language, hover: self.pointer.hover, focus, now: self.now },
        )
    }

    fn play_state(&self) -> Play<'_> {
        let Self { referee, table, snapshot, scroll, .. } = self;
        Play { referee, table, attention: self.attention(), scroll: *scroll, snapshot }
    }

    fn rebuild(&mut self) {
        let (mut page, referee, scroll) = (self.blank_page(), &self.referee, self.scroll);
        match self.screens.last() {
            None => play::draw(&mut page, &self.play_state()),
            Some(Screen::Gallery(shown)) => gallery::draw(&mut page, shown, self.has_game),
            Some(&Screen::Saves { listed }) => {
                let listed = listed.then(|| referee.saves_to_offer().collect());
                saves::draw(&mut page, listed, &self.host.saves_folder(), scroll);
            }
            Some(&Screen::Help(setup, shown)) => help::draw(&mut page, setup, shown),
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(&mut page, referee, &self.preferences);
        }
        if self.by_keyboard || !self.at_table() {
            page.mark_focus();
        }
        if let Some(command) = if self.by_keyboard { self.focus } else { self.pointer.hover } {
            page.tip(command);
        }
        if let Some(notice) = &self.notice {
            notice.draw(&mut page);
        }
        self.scroll.top = page.scene.list.map_or(scroll.top, |list| list.top);
        self.scene = Rc::new(page.scene);
    }
}
