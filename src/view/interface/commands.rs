//! What each command does, whether a click or a key gave it.

use super::{Interface, Screen};
use crate::model::{Kind, Player, Refusal, Seat, Setup};
use crate::view::command::Command;
use crate::view::input::Wish;
use crate::view::page::Scroll;
use crate::view::screens::HelpPage;
use crate::view::screens::dialogs::Dialog;
use crate::view::screens::gallery::Gallery;
use crate::view::screens::notice::Notice;

impl Interface {
    /// Any click or key ends the animation, or else the countdown, except that pausing freezes
    /// them. Says whether it stopped a countdown.
    pub(super) fn interrupt(&mut self, command: Option<Command>) -> bool {
        self.stale |= self.table.refusal.take().is_some();
        if self.referee.is_paused() || command == Some(Command::Pause) {
            return false;
        }
        let animating = self.table.animator.is_running();
        self.skip_animation();
        self.table.countdown.take_if(|_| !animating).is_some()
    }

    pub(super) fn run(&mut self, command: Command) {
        self.stale = true;
        match command {
            Command::NewGame => self.show_gallery(),
            Command::Save => self.ask_title(),
            Command::Load => self.show_saves(),
            Command::Quit => self.wishes.push_back(Wish::Quit),
            Command::Copy if self.has_game => {
                self.wishes.push_back(Wish::Copy(self.referee.to_text()));
                self.notice = Some(Notice::done("copied"));
            }
            Command::Paste => self.wishes.push_back(Wish::Paste),
            Command::Help(page) => self.show_help(page),
            Command::Settings => self.ask(Dialog::Settings),
            Command::FullScreen => self.wishes.push_back(Wish::ToggleFullScreen),
            Command::Back => self.back(),
            Command::DismissNotice => self.notice = None,
            Command::ScrollTo(top) => self.scroll = Scroll { top, by_hand: true },

            Command::Pause | Command::Resume => {
                self.referee.set_paused(!self.referee.is_paused());
                self.deselect();
            }
            Command::Seats(player) => self.ask(Dialog::Seats(player)),
            Command::SetSeat(player, seat) => {
                self.referee.set_seat(player, seat);
                self.deselect();
            }

            Command::Pick(_) | Command::Choose(_) | Command::Start => self.run_in_gallery(command),
            Command::Open(_) | Command::Rename(_) | Command::Delete(_) => self.run_on_save(command),
            Command::TextField => {
                self.dialog.iter_mut().filter_map(Dialog::field).for_each(|field| field.deselect());
                self.focus = None;
            }
            Command::Confirm | Command::KeepBoth => self.confirm(command == Command::KeepBoth),

            Command::SetTheme(theme) => {
                (self.preferences.theme, self.forced.theme) = (theme, None);
                self.host.keep(&self.preferences);
            }
            Command::SetLanguage(language) => {
                (self.preferences.language, self.forced.language) = (language, None);
                self.host.keep(&self.preferences);
            }
            Command::SetMotion(motion) => {
                self.preferences.motion = motion;
                self.host.keep(&self.preferences);
            }
            _ if self.referee.is_paused() => self.table.refusal = Some(Refusal::Paused),
            _ => self.run_in_game(command),
        }
    }

    fn run_in_game(&mut self, command: Command) {
        let referee = &mut self.referee;
        match command {
            Command::Play(made) => _ = self.play(made),
            Command::TakeBack if !self.snapshot.draft.is_empty() => _ = referee.undo(),
            Command::TakeOver => referee.take_over(),
            Command::Undo => _ = referee.undo(),
            Command::Redo => _ = referee.redo(),
            Command::StepBack => _ = referee.step_back(),
            Command::StepOn => _ = referee.go_to(referee.cursor() + 1),
            Command::GoTo(moves) => _ = referee.go_to(moves),
            Command::Hint => self.table.refusal = referee.ask_hint().err(),
            Command::Analyse if referee.setup().kind() != Kind::Robots => {
                referee.set_analysing(!referee.is_analysing());
            }
            Command::Review if !referee.is_finished() => {
                self.notice = Some(Notice::done("review-too-soon"))
            }
            Command::Review => referee.set_reviewing(!referee.is_reviewing()),
            Command::PlayOn => referee.play_on(),
            Command::Again => referee.play_again(),
            Command::Swap => referee.play_again_swapped(),
            Command::Previous => referee.switch_to_previous(),
            _ => {}
        }
    }

    fn run_in_gallery(&mut self, command: Command) {
        let offer = if let Command::Pick(kind) = command { Some(self.offer(kind)) } else { None };
        let Some(Screen::Gallery(Gallery { setup, seats, .. })) = self.screens.last_mut() else {
            return;
        };
        match command {
            Command::Pick(kind) => {
                (*setup, *seats) =
                    offer.filter(|_| kind != setup.kind()).unwrap_or((*setup, *seats));
                self.focus = None;
            }
            Command::Choose(choice) => {
                (*setup, *seats) = choice.apply(*setup, *seats).unwrap_or((*setup, *seats));
                self.preferences.remember(*setup, *seats);
            }
            _ => {
                self.referee.start(*setup, *seats);
                self.preferences.remember(*setup, *seats);
                self.host.keep(&self.preferences);
            }
        }
    }

    fn offer(&self, kind: Kind) -> (Setup, [Seat; 2]) {
        let (setup, remembered) = self.preferences.choices(kind);
        (setup, Player::BOTH.map(|player| self.given_seats[player].unwrap_or(remembered[player])))
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        (self.dialog, self.focus) = (Some(dialog), None);
    }

    /// Shows a screen. The picker stays under it, to go back to.
    pub(super) fn show(&mut self, screen: Screen) {
        let kept = match (&screen, self.screens.first()) {
            (Screen::Saves { .. } | Screen::Help(..), Some(Screen::Gallery(_))) => 1,
            _ => 0,
        };
        self.screens.truncate(kept);
        self.screens.push(screen);
        (self.dialog, self.focus, self.scroll) = (None, None, Scroll::default());
    }

    fn show_gallery(&mut self) {
        let choices = match self.screens.first() {
            Some(Screen::Gallery(gallery)) => (gallery.setup, gallery.seats),
            _ if self.has_game => (self.referee.setup(), self.referee.seats()),
            _ => self.offer(self.preferences.last_game()),
        };
        self.show(Screen::Gallery(Gallery::new(choices)));
    }

    fn show_help(&mut self, page: HelpPage) {
        let setup = match self.screens.first() {
            Some(Screen::Gallery(gallery)) => gallery.setup,
            _ => self.referee.setup(),
        };
        let focus = self.focus.filter(|_| matches!(self.screens.last(), Some(Screen::Help(..))));
        self.show(Screen::Help(setup, page));
        self.focus = focus;
    }

    fn back(&mut self) {
        let focus = self.focus.take();
        if self.dialog.take().is_some() {
            return;
        }
        if self.screens.len() > usize::from(!self.has_game) {
            self.screens.pop();
            self.scroll = Scroll::default();
        } else if self.referee.is_paused() && focus.is_none() {
            self.run(Command::Resume);
        } else {
            self.deselect();
        }
    }
}
