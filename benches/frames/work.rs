//! What the window's thread does between an input and its pixels, presenting excluded.

use std::time::{Duration, Instant};

use kavics::app::{self, Folders};
use kavics::model::{Match, Referee, Seat};
use kavics::persistence::{MemoryStore, Request, SaveId, Shelf, Store};
use kavics::view::command::Command;
use kavics::view::input::{Input, Key, Modifiers};
use kavics::view::interface::{Appearance, Interface};
use kavics::view::painter::Painter;
use kavics::view::picker::Gesture;
use kavics::view::raster::Point;
use kavics::view::theme::Theme;
use kavics::{Dice, Effect, Kind, Move, Options, Setup};

pub const FULL_HD: (u32, u32) = (1920, 1080);
const FOUR_K: (u32, u32) = (3840, 2160);
/// Between two inputs.
const PAUSE: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(16);

/// Does a piece of work once, and says how long the part that counts took.
pub type Work = Box<dyn FnMut() -> Duration>;

/// Work on a screen, which is told how often it has been done.
type Step = Box<dyn FnMut(&mut Screen, u32) -> Duration>;

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The largest board, at the fullest moment of a random game when a player can use the board.
pub fn busiest(kind: Kind) -> Match {
    let size = kind.spec().sizes.and_then(|sizes| sizes.all().last());
    let setup = Setup::new(kind, Options { size, ..Options::default() }).unwrap();
    let (mut game, mut dice) = (Match::new(setup, [Seat::Human; 2], 1), Dice::new(1));
    while let Some(made) = game.history.game().random_move(&mut dice) {
        game.history.play(made).unwrap();
    }
    let positions = game.history.positions().iter().map(|it| it.snapshot(None)).enumerate();
    let open = positions.filter(|(_, it)| it.turn.player().is_some() && it.legal.len() > 1);
    game.history.seek(open.max_by_key(|(_, it)| it.pieces.len()).unwrap().0);
    game.history.cut();
    game
}

struct Screen {
    interface: Interface,
    painter: Painter,
    now: Duration,
}

impl Screen {
    fn new(game: Option<Match>, store: MemoryStore) -> Self {
        let mut referee = Referee::new(Box::new(store), 1);
        game.into_iter().for_each(|game| referee.open(game));
        let interface = app::interface(referee, &Folders::default(), Appearance::default());
        let mut screen = Self { interface, painter: Painter::default(), now: Duration::ZERO };
        screen.resize(FULL_HD);
        screen
    }

    fn of(game: Match) -> Self {
        let mut screen = Self::new(Some(game), MemoryStore::default());
        if screen.interface.referee().hand_over().is_some() {
            screen.press(Key::Enter);
        }
        screen
    }

    fn give(&mut self, input: Input) -> Duration {
        self.now += PAUSE;
        timed(|| {
            self.interface.handle(input, self.now);
            self.painter.paint(self.interface.scene());
        })
    }

    fn resize(&mut self, (width, height): (u32, u32)) -> Duration {
        self.give(Input::Resized { width, height, scale: 1.0 })
    }

    fn press(&mut self, key: Key) -> Duration {
        self.give(Input::Key(key, Modifiers::NONE))
    }

    fn control(&mut self, letter: char) -> Duration {
        self.give(Input::Key(Key::Character(letter), Modifiers::CONTROL))
    }

    /// Where the clicks of a move go. The second place shows only after the first click.
    fn place(&mut self, made: Move, click: usize) -> Option<Point> {
        let scene = self.interface.scene();
        match Gesture::of(self.interface.referee().setup().kind(), made) {
            Some(Gesture { first, second }) => {
                scene.spot_centre([first].into_iter().chain(second).nth(click)?)
            }
            None => Some(scene.control(Command::Play(made)).filter(|_| click == 0)?.area.centre()),
        }
    }

    /// Makes a move by its clicks, and gives the time of the last.
    fn make(&mut self, made: Move) -> Duration {
        self.interface.skip_animation();
        if self.interface.referee().hand_over().is_some() {
            self.press(Key::Enter);
        }
        let click = |click| {
            let at = self.place(made, click)?;
            self.give(Input::PointerMoved(at));
            let pressed = self.give(Input::Pressed);
            self.now -= PAUSE;
            Some(pressed + self.give(Input::Released))
        };
        (0..2).map_while(click).fold(Duration::ZERO, |_, last| last)
    }

    fn next_frame(&mut self, after: Duration) -> Duration {
        self.now += after;
        timed(|| {
            self.interface.tick(self.now);
            self.painter.paint(self.interface.scene());
        })
    }
}

pub fn fill() -> Work {
    let mut buffer = vec![0_u32; (FULL_HD.0 * FULL_HD.1) as usize];
    Box::new(move || {
        timed(|| std::hint::black_box(&mut buffer).fill(std::hint::black_box(0xeeeae2)))
    })
}

/// Builds the scene anew and draws all of it.
pub fn whole(kind: Kind) -> Work {
    let mut screen = Screen::of(busiest(kind));
    Box::new(move || {
        screen.painter.forget();
        screen.give(Input::SystemTheme(Theme::Light))
    })
}

/// The pointer goes back and forth between two choices.
pub fn pointer(kind: Kind) -> Work {
    let mut screen = Screen::of(busiest(kind));
    let legal = screen.interface.referee().snapshot().legal;
    let mut places: Vec<_> = legal.into_iter().filter_map(|made| screen.place(made, 0)).collect();
    places.dedup();
    let mut pair = [places[0], places[1]];
    Box::new(move || {
        pair.reverse();
        screen.give(Input::PointerMoved(pair[0]))
    })
}

/// A frame in the middle of a slide, in the games where one piece can slide alone.
pub fn slide(kind: Kind) -> Option<Work> {
    let mut game = busiest(kind);
    let is_slide = |effects: Vec<Effect>| {
        matches!(effects[..], [Effect::Slide(..)] | [Effect::Slide(..), Effect::Beat])
    };
    let made = loop {
        let position = game.history.game();
        let slides = |made: &Move| {
            Gesture::of(kind, *made).is_some() && is_slide(position.effects(*made).unwrap())
        };
        match position.legal_moves().into_iter().find(slides) {
            Some(made) => break made,
            None => game.history.play(position.random_move(&mut Dice::new(1))?).unwrap(),
        };
    };
    let (mut screen, mut frames_left) = (Screen::of(game), 0);
    screen.make(made);
    Some(Box::new(move || {
        if frames_left == 0 {
            screen.control('z');
            screen.make(made);
            screen.now += FRAME;
            frames_left = 9;
        }
        frames_left -= 1;
        let before = screen.interface.scene();
        let time = screen.next_frame(FRAME);
        assert!(before.items != screen.interface.scene().items, "nothing slides");
        time
    }))
}

/// Everything else that a person waits for, on this game.
pub fn waits(game: Match) -> Vec<(&'static str, Work)> {
    let on = |mut work: Step| -> Work {
        let (mut screen, mut count) = (Screen::of(game.clone()), 0);
        Box::new(move || {
            count += 1;
            work(&mut screen, count)
        })
    };
    let made = game.history.game().legal_moves()[0];
    let (mut store, text) = (MemoryStore::default(), game.history.to_text());
    for number in 0..2_000 {
        store.request(Request::Save(
            SaveId::new(Shelf::Named, number),
            game.to_record(number as i64),
        ));
    }
    let mut library = Screen::new(None, store);
    vec![
        ("click", on(Box::new(move |screen, _| (screen.make(made), screen.control('z')).0))),
        // Every size is new, so no piece is drawn yet.
        (
            "resize",
            on(Box::new(|screen, count| {
                screen.resize((1500 + count * 7 % 420, 700 + count * 23 % 380))
            })),
        ),
        (
            "theme",
            on(Box::new(|screen, count| {
                screen.painter = Painter::default();
                screen.give(Input::SystemTheme([Theme::Light, Theme::Dark][count as usize % 2]))
            })),
        ),
        (
            "undo to the start",
            on(Box::new(|screen, _| (screen.press(Key::Home), screen.press(Key::End)).0)),
        ),
        (
            "rules",
            on(Box::new(|screen, _| (screen.press(Key::Function(1)), screen.press(Key::Escape)).0)),
        ),
        ("save", on(Box::new(|screen, _| (screen.control('s'), screen.press(Key::Escape)).0))),
        ("paste", on(Box::new(move |screen, _| screen.give(Input::Pasted(text.clone()))))),
        (
            "list of 2000 saves",
            Box::new(move || (library.control('o'), library.press(Key::Escape)).0),
        ),
    ]
}

/// The slowest frame of a random game on the smallest board at 4K, where pieces are largest.
pub fn slowest_at_4k(kind: Kind) -> Work {
    const MOST_MOVES: usize = 24;
    let size = kind.spec().sizes.and_then(|sizes| sizes.all().next());
    let setup = Setup::new(kind, Options { size, ..Options::default() }).unwrap();
    Box::new(move || {
        let (mut screen, mut dice) =
            (Screen::of(Match::new(setup, [Seat::Human; 2], 1)), Dice::new(1));
        screen.resize(FOUR_K);
        screen.painter.forget();
        let mut slowest = screen.give(Input::SystemTheme(Theme::Dark));
        for _ in 0..MOST_MOVES {
            let position = screen.interface.referee().whole_match().history.game();
            let Some(made) = position.random_move(&mut dice) else { break };
            slowest = slowest.max(screen.make(made));
            for _ in 0..40 {
                slowest = slowest.max(screen.next_frame(4 * FRAME));
            }
        }
        slowest
    })
}

pub fn first_frame_of_picker() -> Work {
    Box::new(|| timed(|| drop(Screen::new(None, MemoryStore::default()))))
}
