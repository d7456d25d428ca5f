//! A walk through every screen, for tests that must hold on each.

use std::time::Duration;

use kavics::model::{Dice, Game, Kind, Level, Player, Seat, Setup};
use kavics::view::command::Command;
use kavics::view::input::{Input, Key};
use kavics::view::screens::{Choice, HelpPage};
use kavics::view::theme::Theme;
use kavics::words::Language;

use super::user::{TWO_PEOPLE, User};

/// The record of a random game, cut to that share of its length but never where chance moves.
pub fn random_record(setup: Setup, seed: u64, share: f32) -> String {
    let (mut game, mut dice, mut moves) = (Game::new(setup), Dice::new(seed), Vec::new());
    while let Some(made) = game.random_move(&mut dice) {
        moves.push((game.turn().player().is_some(), game.play(made).unwrap().to_string()));
    }
    let cut = (moves.len() as f32 * share) as usize;
    let cut = (cut..moves.len()).find(|&at| moves[at].0).unwrap_or(moves.len());
    moves[..cut].iter().fold(setup.to_string(), |record, (_, made)| record + " " + made)
}

#[derive(Clone, Copy, Debug)]
pub struct Tour {
    pub size: (u32, u32, f32),
    pub theme: Theme,
    pub language: Language,
}

type Stop<'a> = &'a mut dyn FnMut(&str, &mut User);

impl Tour {
    pub const SMALLEST: Self =
        Self { size: (720, 480, 1.0), theme: Theme::Light, language: Language::English };

    /// Calls `stop` on each screen, with a name for it.
    pub fn walk(self, stop: Stop<'_>) {
        self.picker(stop);
        Kind::ALL.iter().for_each(|&kind| self.game(kind, stop));
        self.saves(stop);
        self.series(stop);
    }

    pub fn prepare(self, mut user: User) -> User {
        user.resize(self.size.0, self.size.1, self.size.2);
        user.control(',');
        user.click(Command::SetTheme(Some(self.theme)));
        user.click(Command::SetLanguage(Some(self.language)));
        user.click(Command::Back);
        user.give(Input::PointerLeft);
        user
    }

    fn picker(self, stop: Stop<'_>) {
        let mut user = self.prepare(User::at_picker());
        for &kind in Kind::ALL {
            user.click(Command::Pick(kind));
            stop(&format!("picker-{kind}"), &mut user);
            user.press(Key::Function(1));
            stop(&format!("rules-{kind}"), &mut user);
            user.press(Key::Escape);
            let classic = Command::Choose(Choice::Rules(kavics::Variant::Classic));
            if user.interface.scene().control(classic).is_some() {
                user.click(classic);
                stop(&format!("picker-{kind}-classic"), &mut user);
                user.press(Key::Function(1));
                stop(&format!("rules-{kind}-classic"), &mut user);
                user.press(Key::Escape);
            }
        }
        user.press(Key::Function(1));
        user.click(Command::Help(HelpPage::Keys));
        stop("other-keys", &mut user);
        user.control('o');
        stop("other-no-saves", &mut user);
    }

    fn game(self, kind: Kind, stop: Stop<'_>) {
        let mut user = self.prepare(User::at(&random_record(kind.into(), 3, 0.5)));
        stop(&format!("play-{kind}"), &mut user);
        user.press(Key::Function(2));
        if kind == Kind::Robots {
            user.press(Key::Enter);
            "1572".chars().for_each(|digit| user.press(Key::Character(digit)));
        } else if user.referee().snapshot().legal.iter().all(|it| it.to_string().contains('-'))
            && kind != Kind::Boxes
        {
            user.press(Key::Enter);
        }
        stop(&format!("choose-{kind}"), &mut user);

        let seats = [Seat::Computer(Level::Beginner), Seat::Human];
        let mut user = self.prepare(User::seated(&random_record(kind.into(), 4, 1.0), seats));
        stop(&format!("end-{kind}"), &mut user);
    }

    fn saves(self, stop: Stop<'_>) {
        let mut user = self.prepare(User::at_picker());
        for (kind, title) in
            [(Kind::Awari, ""), (Kind::Morris, "Árvíztűrő tükörfúrógép"), (Kind::Go, "Blåbær")]
        {
            user.give(Input::Pasted(random_record(kind.into(), 5, 0.4)));
            user.control('s');
            user.give(Input::Typed(title.to_owned()));
            user.press(Key::Enter);
        }
        user.wait(Duration::from_secs(3));
        user.control('s');
        stop("other-save", &mut user);
        user.give(Input::Typed("Blåbær".to_owned()));
        user.press(Key::Enter);
        stop("other-replace", &mut user);
        user.control('o');
        stop("other-saves", &mut user);
        for (key, name) in [(Key::Function(2), "other-rename"), (Key::Delete, "other-delete")] {
            user.press(key);
            stop(name, &mut user);
            user.press(Key::Escape);
        }
        user.press(Key::Escape);
        user.give(Input::Pasted("go size=5 c3 c3".to_owned()));
        stop("other-failure", &mut user);
        user.press(Key::Escape);
        user.control(',');
        stop("other-settings", &mut user);
        user.press(Key::Escape);
        user.click(Command::Seats(Player::Second));
        stop("other-seats", &mut user);
        user.press(Key::Escape);
        user.press(Key::Character('p'));
        stop("other-pause", &mut user);
    }

    fn series(self, stop: Stop<'_>) {
        let mut user = self.prepare(User::seated("drop-four size=5x4 b b c c a", TWO_PEOPLE));
        user.press(Key::Character('a'));
        user.await_work();
        stop("other-analysis", &mut user);
        user.press(Key::Character('a'));
        user.press(Key::Character('h'));
        user.await_work();
        stop("other-hint", &mut user);
        user.make("a d");
        user.wait(Duration::from_secs(2));
        stop("other-countdown", &mut user);
        user.wait(Duration::from_secs(5));
        stop("other-series", &mut user);
        user.press(Key::Character('b'));
        user.press(Key::Character('r'));
        user.await_work();
        stop("other-review", &mut user);
    }
}
