//! Random clicks, keys, resizes and computer answers.

use std::time::Duration;

use kavics::model::{Dice, Direction, Kind, Level, Match, Seat};
use kavics::view::command::{Command, SHORTCUTS};
use kavics::view::input::{Input, Key, Modifiers};
use kavics::view::painter::Painter;
use kavics::view::raster::Point;

use super::tour::random_record;
use super::user::User;

const KEYS: [Key; 14] = [
    Key::Enter,
    Key::Enter,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Escape,
    Key::Tab,
    Key::Delete,
    Key::Function(2),
    Key::Character('7'),
    Key::Arrow(Direction::Left),
    Key::Arrow(Direction::Right),
    Key::Arrow(Direction::Up),
    Key::Arrow(Direction::Down),
];
/// One person's patience: each monkey starts afresh after this many steps.
const STEPS_A_MONKEY: u64 = 2_000;

struct Monkey {
    user: User,
    dice: Dice,
}

impl Monkey {
    fn one_of<T: Clone>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.dice.below(choices.len() as u32) as usize).cloned()
    }

    fn anywhere(&mut self) -> Point {
        let scene = self.user.interface.scene();
        let [x, y] =
            [scene.width, scene.height].map(|side| self.dice.below(side + 40) as f32 - 20.0);
        Point::new(x, y)
    }

    fn act(&mut self) -> Option<()> {
        let scene = self.user.interface.scene();
        self.user.now += Duration::from_millis(self.dice.below(500).into());
        let input = match self.dice.below(100) {
            0..30 if scene.spots.is_empty() => {
                Input::Key(self.one_of(&[Key::Enter, Key::Character('8')])?, Modifiers::NONE)
            }
            0..30 => return self.one_of(&scene.spots).map(|(_, at)| self.user.tap(at)),
            30..45 => {
                return self
                    .one_of(&scene.controls)
                    .map(|control| self.user.tap(control.area.centre()));
            }
            45..52 => Input::PointerMoved(self.anywhere()),
            52..57 => self.one_of(&[Input::Pressed, Input::Released, Input::PointerLeft])?,
            57..79 => Input::Key(
                self.one_of(&KEYS)?,
                Modifiers { control: false, shift: self.dice.below(5) == 0 },
            ),
            79..84 => self.one_of(
                &SHORTCUTS.iter().map(|it| Input::Key(it.key, it.modifiers)).collect::<Vec<_>>(),
            )?,
            84..86 => {
                let [width, height] =
                    [(); 2].map(|()| self.one_of(&[0, 1, 37, 480, 720, 720, 901, 1300]).unwrap());
                Input::Resized { width, height, scale: self.one_of(&[1.0, 1.25, 2.0])? }
            }
            86 => Input::Scrolled(self.dice.below(41) as f32 - 20.0),
            87 => Input::Typed(
                self.one_of(&["a", "ő", "../", "\u{1b}[2J", "漢", " "])?
                    .repeat(1 + self.dice.below(90) as usize),
            ),
            88 => Input::Pasted(random_record(
                self.one_of(Kind::ALL)?.into(),
                self.dice.roll(),
                self.dice.below(11) as f32 / 10.0,
            )),
            _ => {
                self.let_time_pass();
                return Some(());
            }
        };
        self.user.give(input);
        Some(())
    }

    /// Slow work is left to race with what the monkey does next.
    fn let_time_pass(&mut self) {
        let referee = self.user.referee();
        let quick = |seat: &Seat| {
            !matches!(seat, Seat::Computer(Level::Medium | Level::Hard | Level::Master))
        };
        if referee.is_thinking() && referee.seats().iter().all(quick) && !referee.is_advising() {
            while self.user.referee().is_thinking() && !self.user.referee().has_reply() {
                std::thread::yield_now();
                self.user.interface.tick(self.user.now);
            }
        }
        self.user.now += Duration::from_millis(self.dice.below(2000).into());
        self.user.interface.tick(self.user.now);
    }

    fn check(&mut self) {
        let (scene, focus) = (self.user.interface.scene(), self.user.interface.focus());
        assert!(
            focus == Command::Board || scene.control(focus).is_some(),
            "the focus is on {focus:?}, unseen"
        );
        let referee = self.user.referee();
        assert!(
            referee.turn() != kavics::Turn::Chance
                && !(referee.is_paused() && referee.is_thinking())
        );
        assert!(referee.hand_over().is_none() || referee.snapshot().draft.is_empty());
    }

    /// Replaying checks every move again.
    fn check_replay(&self) {
        let (referee, game) = (self.user.referee(), self.user.referee().whole_match());
        let replayed = Match::from_record(&game.to_record(0)).unwrap();
        assert_eq!(replayed.history.game().snapshot(None).pieces, referee.snapshot().pieces);
    }
}

fn let_loose(steps: u64) {
    let (mut painter, mut moves_seen) = (Painter::default(), 0);
    for seed in 0..steps / STEPS_A_MONKEY {
        let mut monkey = Monkey { user: User::at_picker(), dice: Dice::new(seed) };
        for step in 0..STEPS_A_MONKEY {
            let before = monkey.user.referee().cursor();
            monkey.act();
            monkey.user.wishes();
            monkey.check();
            moves_seen += u64::from(monkey.user.referee().cursor() == before + 1);
            if step % 20 == 0 {
                monkey.check_replay();
                painter.paint(monkey.user.interface.scene());
            }
        }
    }
    assert!(moves_seen > steps / 100, "the monkeys hardly played: {moves_seen} moves");
}

#[test]
fn twenty_thousand_random_inputs_break_nothing() {
    let_loose(20_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_million_random_inputs_break_nothing() {
    let_loose(1_000_000);
}
