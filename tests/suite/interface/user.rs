//! A scripted person at an interface that has no window.

use std::path::Path;
use std::time::Duration;

use kavics::model::{Match, Move, Referee, Seat, TextRecord};
use kavics::persistence::{MemoryStore, Store};
use kavics::view::command::Command;
use kavics::view::input::{Input, Key, Modifiers, Wish};
use kavics::view::interface::{Appearance, Host, Interface};
use kavics::view::picker::{Gesture, Spot};
use kavics::view::preferences::Preferences;
use kavics::view::raster::Point;
use kavics::view::scene::Mark;
use kavics::words::{Language, Message};

pub const TWO_PEOPLE: [Seat; 2] = [Seat::Human; 2];
/// Longer than a double click takes.
const BETWEEN_CLICKS: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(16);

pub struct User {
    pub interface: Interface,
    pub now: Duration,
    /// Where the clicks so far went.
    pub clicks: Vec<Point>,
}

struct NoSettings;

impl Host for NoSettings {
    fn open_file(&mut self, path: &Path, seed: u64) -> Result<Match, Message> {
        kavics::app::open_file(path, seed)
    }

    fn keep(&mut self, _: &Preferences) {}

    fn trouble(&mut self, _: bool) -> Option<Message> {
        None
    }

    fn saves_folder(&self) -> String {
        "~/.local/share/kavics".to_owned()
    }
}

impl User {
    pub fn at_picker() -> Self {
        Self::with(Box::new(MemoryStore::default()), None)
    }

    /// Two people at the end of a text record.
    pub fn at(record: &str) -> Self {
        Self::seated(record, TWO_PEOPLE)
    }

    pub fn seated(record: &str, seats: [Seat; 2]) -> Self {
        let opened = Match::from_text(record.parse::<TextRecord>().unwrap(), 1);
        Self::with(Box::new(MemoryStore::default()), Some(Match { seats, ..opened }))
    }

    pub fn with(store: Box<dyn Store>, opened: Option<Match>) -> Self {
        let mut referee = Referee::new(store, 1);
        opened.into_iter().for_each(|opened| referee.open(opened));
        let (host, preferences) = (Box::new(NoSettings), Preferences::default());
        Self::of(Interface::new(
            referee,
            host,
            preferences,
            Appearance::default(),
            Language::English,
        ))
    }

    pub fn of(interface: Interface) -> Self {
        let mut user = Self { interface, now: Duration::ZERO, clicks: Vec::new() };
        user.resize(1000, 700, 1.0);
        user.interface.skip_animation();
        user
    }

    pub fn referee(&self) -> &Referee {
        self.interface.referee()
    }

    /// The moves on the board, as a text record spells them.
    pub fn moves(&self) -> String {
        let history = &self.referee().whole_match().history;
        history.moves()[..history.cursor()]
            .iter()
            .map(Move::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Gives an input, and looks at the screen as a window would.
    pub fn give(&mut self, input: Input) {
        self.interface.handle(input, self.now);
        self.interface.scene();
    }

    pub fn resize(&mut self, width: u32, height: u32, scale: f32) {
        self.give(Input::Resized { width, height, scale });
    }

    pub fn press(&mut self, key: Key) {
        self.give(Input::Key(key, Modifiers::NONE));
    }

    pub fn control(&mut self, letter: char) {
        self.give(Input::Key(Key::Character(letter), Modifiers::CONTROL));
    }

    pub fn place_of(&mut self, command: Command) -> Point {
        let scene = self.interface.scene();
        scene
            .control(command)
            .unwrap_or_else(|| panic!("no {command:?} on the screen"))
            .area
            .centre()
    }

    pub fn centre_of(&mut self, spot: Spot) -> Point {
        self.interface
            .scene()
            .spot_centre(spot)
            .unwrap_or_else(|| panic!("no {spot:?} on the board"))
    }

    /// A click with no time since the last one.
    pub fn tap(&mut self, at: Point) {
        self.clicks.push(at);
        for input in [Input::PointerMoved(at), Input::Pressed, Input::Released] {
            self.give(input);
        }
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        for input in
            [Input::PointerMoved(from), Input::Pressed, Input::PointerMoved(to), Input::Released]
        {
            self.give(input);
        }
    }

    pub fn click_at(&mut self, at: Point) {
        self.now += BETWEEN_CLICKS;
        self.tap(at);
    }

    pub fn click(&mut self, command: Command) {
        let at = self.place_of(command);
        self.click_at(at);
    }

    pub fn click_spot(&mut self, spot: Spot) {
        let at = self.centre_of(spot);
        self.click_at(at);
    }

    /// Makes moves with the mouse.
    pub fn make(&mut self, moves: &str) {
        for made in moves.split(' ').map(|word| word.parse::<Move>().unwrap()) {
            if let Some(Gesture { first, second }) =
                Gesture::of(self.referee().setup().kind(), made)
            {
                [first].into_iter().chain(second).for_each(|spot| self.click_spot(spot));
                continue;
            }
            self.interface.skip_animation();
            if self.referee().hand_over().is_some() {
                self.click(Command::TakeOver);
            }
            self.click(Command::Play(made));
        }
    }

    /// Lets time pass frame by frame.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            self.now = end.min(self.now + FRAME);
            self.interface.tick(self.now);
        }
    }

    /// Waits for the computer and the store, with the interface's clock standing still.
    pub fn await_work(&mut self) {
        while self.referee().is_busy() {
            std::thread::sleep(Duration::from_millis(1));
            self.interface.tick(self.now);
        }
    }

    pub fn wishes(&mut self) -> Vec<Wish> {
        std::iter::from_fn(|| self.interface.next_wish()).collect()
    }

    /// All the text on the screen.
    pub fn reads(&mut self) -> String {
        let scene = self.interface.scene();
        let texts = scene.items.iter().filter_map(|item| match &item.mark {
            Mark::Text { text, .. } => Some(&**text),
            _ => None,
        });
        texts.collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn must_see(&mut self, text: &str) {
        let screen = self.reads();
        assert!(screen.contains(text), "no {text:?} in {screen:?}");
    }
}
