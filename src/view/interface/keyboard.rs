//! Keys: shortcuts, the focus, and the cursor.

use super::{Interface, Screen};
use crate::model::{Direction, Instruction, Kind, Move};
use crate::view::boards::screen_way;
use crate::view::command::{Command, Shortcut};
use crate::view::input::{Key, Modifiers};
use crate::view::scene::next_towards;
use crate::view::screens::dialogs::Dialog;
use crate::view::screens::saves;
use crate::view::screens::text_field::TextField;

impl Interface {
    pub(super) fn key(&mut self, key: Key, modifiers: Modifiers) {
        // Enter on the list means its newest save, even if the list is still on its way.
        if matches!(
            (key, self.screens.last()),
            (Key::Enter | Key::Space, Some(Screen::Saves { listed: false }))
        ) {
            self.referee.wait_for_store();
            self.hear_referee();
        }
        let shortcut = Shortcut::find(key, modifiers);
        let acts = matches!(key, Key::Enter | Key::Space);
        let result_unseen =
            self.at_table() && self.table.animator.is_running() && self.referee.is_finished();
        let stopped = self.interrupt(if acts { Some(self.focus()) } else { shortcut });
        let cursor_was_hidden = !std::mem::replace(&mut self.by_keyboard, true);
        self.stale |= cursor_was_hidden;
        self.scene();
        let focus = self.focus();
        let field = self.focused_field();
        if field.is_some_and(|field| field.key(key, modifiers)) || self.list_key(key, focus) {
            return;
        }
        match key {
            Key::Escape if stopped => {}
            Key::Escape if self.notice.take().is_some() && self.at_table() => {}
            Key::Escape => self.run(Command::Back),
            Key::Tab => self.tab(if modifiers.shift { -1 } else { 1 }),
            Key::Arrow(_) if cursor_was_hidden && focus == Command::Board => {}
            Key::Arrow(direction) => self.arrow(focus, direction),
            // The key has done its work, and must not also sweep the result away.
            _ if acts && (result_unseen || stopped) && self.focus.is_none() => {}
            _ if acts => self.act(focus),
            Key::Character(digit @ '1'..='8')
                if self.at_table() && self.snapshot.setup.kind() == Kind::Robots =>
            {
                self.run(Command::Play(Move::Instruct(
                    Instruction::ALL[digit as usize - '1' as usize],
                )));
            }
            _ => shortcut.into_iter().for_each(|command| self.run_shortcut(command)),
        }
    }

    pub(super) fn typed(&mut self, text: &str) {
        if let Some(field) = self.focused_field() {
            field.insert(text);
        }
    }

    fn focused_field(&mut self) -> Option<&mut TextField> {
        let focus = self.focus();
        self.dialog.as_mut().and_then(Dialog::field).filter(|_| focus == Command::TextField)
    }

    fn run_shortcut(&mut self, command: Command) {
        use Command::{Copy, FullScreen, Help, Load, NewGame, Paste, Quit, Save, Settings};
        match (command, self.screens.last()) {
            (Help(_), Some(Screen::Help(..))) => self.run(Command::Back),
            (NewGame | Save | Load | Quit | Copy | Paste | Help(_) | Settings | FullScreen, _) => {
                self.run(command)
            }
            _ if self.at_table() => self.run(command),
            _ => {}
        }
    }

    fn act(&mut self, focus: Command) {
        match (focus, self.table.cursor) {
            (Command::Board, Some(spot)) => _ = self.choose(spot),
            (Command::Pick(_), _) => {
                self.run(focus);
                self.run(Command::Start);
            }
            (Command::TextField, _) => self.run(Command::Confirm),
            _ => self.run(focus),
        }
    }

    /// Keys that the list of saves takes. Says whether it was one.
    fn list_key(&mut self, key: Key, focus: Command) -> bool {
        let (Some(row), Some(list)) = (saves::row_of(focus), self.scene.list) else { return false };
        let target = match key {
            Key::Arrow(Direction::Up) if row > 0 => row - 1,
            Key::Arrow(Direction::Down) => row + 1,
            Key::PageUp => row.saturating_sub(list.shown),
            Key::PageDown => row + list.shown,
            Key::Home => 0,
            Key::End => list.rows,
            Key::Function(2) | Key::Delete => {
                self.run(if key == Key::Delete {
                    Command::Delete(row)
                } else {
                    Command::Rename(row)
                });
                return true;
            }
            _ => return false,
        };
        self.focus = Some(Command::Open(target.min(list.rows.saturating_sub(1))));
        self.scroll.by_hand = false;
        true
    }

    fn tab(&mut self, by: isize) {
        let focus = self.focus();
        // The cards are one stop, since the arrows move among them and change the game.
        let stops = self
            .scene
            .controls
            .iter()
            .filter(|control| control.takes_focus)
            .map(|control| control.command);
        let chosen = match self.screens.last() {
            Some(Screen::Gallery(gallery)) => Some(gallery.setup.kind()),
            _ => None,
        };
        let stops: Vec<_> = stops
            .filter(|&stop| !matches!(stop, Command::Pick(kind) if Some(kind) != chosen))
            .collect();
        let place =
            stops.iter().position(|&stop| stop == focus).map_or(0, |place| place as isize + by);
        self.focus = stops.get(place.rem_euclid(stops.len().max(1) as isize) as usize).copied();
    }

    fn arrow(&mut self, focus: Command, direction: Direction) {
        match (focus, direction) {
            (Command::Board, _) => self.move_cursor(direction),
            (Command::MoveList, Direction::Left | Direction::Up) => self.run(Command::StepBack),
            (Command::MoveList, _) => self.run(Command::StepOn),
            _ => {
                let Some(from) = self.scene.control(focus).map(|control| control.area) else {
                    return;
                };
                let others =
                    self.scene.controls.iter().filter(|it| it.takes_focus && it.command != focus);
                // A wide control counts from its nearest point, so that no row is skipped.
                let centre = from.centre();
                let places = others.map(|other| {
                    let mut at = other.area.centre();
                    match direction {
                        Direction::Up | Direction::Down => {
                            at.x = centre.x.max(other.area.x).min(other.area.right())
                        }
                        _ => at.y = centre.y.max(other.area.y).min(other.area.bottom()),
                    }
                    (other.command, at)
                });
                let next = next_towards(places, centre, screen_way(direction));
                match next {
                    Some(card @ Command::Pick(_)) if matches!(focus, Command::Pick(_)) => {
                        self.run(card)
                    }
                    Some(Command::Pick(_)) => self.focus = None,
                    _ => self.focus = next.or(self.focus),
                }
            }
        }
    }
}
