//! What happens with time, and with the referee's events.

use std::time::Duration;

use super::{Interface, Screen};
use crate::model::Event;
use crate::view::input::Wish;
use crate::view::page::Scroll;
use crate::view::screens::notice::Notice;
use crate::view::screens::panel::PULSE;
use crate::view::screens::play::{COUNTDOWN, Table};

const FRAME: Duration = Duration::from_millis(16);
/// How often to ask whether the computer or the store has finished.
const POLL: Duration = Duration::from_millis(10);
/// The computer's reply waits this long, so that people can follow it.
const REPLY_DELAY: Duration = Duration::from_millis(400);

impl Interface {
    /// Lets time pass, and the computer and the countdown act.
    pub fn tick(&mut self, now: Duration) {
        self.pass_time(now);
        if self.is_running() && !self.table.animator.is_running() {
            if self.table.countdown == Some(Duration::ZERO) {
                self.referee.play_again();
            } else if self.still_for >= REPLY_DELAY {
                self.referee.play_reply();
            }
        }
        self.hear_referee();
    }

    /// How long nothing will change unless there is input; `None` is for ever.
    pub fn rest(&self) -> Option<Duration> {
        let running = self.is_running();
        let moving = self.table.animator.is_running() || self.table.countdown.is_some();
        let waits = [
            (running && moving).then_some(FRAME),
            (running && self.referee.has_reply())
                .then(|| REPLY_DELAY.saturating_sub(self.still_for).min(FRAME)),
            self.referee.is_busy().then_some(POLL),
            self.notice.as_ref().map(|notice| notice.left),
        ];
        waits.into_iter().flatten().min()
    }

    /// Ends the running animation.
    pub fn skip_animation(&mut self) {
        self.stale |= self.table.animator.is_running();
        self.table.animator.finish();
    }

    fn is_running(&self) -> bool {
        self.at_table() && !self.referee.is_paused()
    }

    /// Moves the clocks on. Nothing is played here, so that an input never meets a board that
    /// its maker has not seen.
    pub(super) fn pass_time(&mut self, now: Duration) {
        let (before, passed) = (self.now, now.saturating_sub(self.now));
        self.now += passed;
        if let Some(notice) = &mut self.notice {
            notice.left = notice.left.saturating_sub(passed);
        }
        self.stale |= self.notice.take_if(|notice| notice.left.is_zero()).is_some();
        let pulses = |time: Duration| time.as_millis() / PULSE.as_millis();
        let at_work = self.referee.is_thinking() || self.referee.is_advising();
        self.stale |= at_work && pulses(before) != pulses(self.now);
        if !self.is_running() || passed.is_zero() {
            return;
        }
        if self.table.animator.is_running() {
            self.stale |= self.table.animator.advance(passed);
            self.board_stale = true;
        } else if let Some(left) = &mut self.table.countdown {
            *left = left.saturating_sub(passed);
            self.stale = true;
        } else {
            self.still_for += passed;
        }
    }

    pub(super) fn hear_referee(&mut self) {
        self.referee.poll();
        let mut heard = false;
        while let Some(event) = self.referee.next_event() {
            self.on_event(event);
            heard = true;
        }
        if heard || self.stale {
            self.snapshot = self.referee.snapshot();
            self.stale = true;
        }
        if let Some(trouble) = self.host.trouble(false) {
            self.fail(trouble);
        }
    }

    fn on_event(&mut self, event: Event) {
        match event {
            Event::Started => {
                (self.has_game, self.dialog, self.focus) = (true, None, None);
                (self.table, self.scroll) = (Table::default(), Scroll::default());
                (self.snapshot, self.still_for) = (self.referee.snapshot(), Duration::ZERO);
                self.screens.clear();
                self.pointer.let_go();
                if !self.referee.has_previous() {
                    let (width, height) = self.natural_size();
                    self.wishes.push_back(Wish::Fit(width, height));
                }
            }
            Event::Moved { before, played, effects } => {
                if self.preferences.motion {
                    self.table.animator.push(before, &effects);
                }
                // Nobody sees a secret move, so the next one need not wait.
                if played.is_some() {
                    self.still_for = Duration::ZERO;
                }
                self.position_changed();
            }
            Event::Ended(_) => {
                self.table.countdown =
                    self.referee.setup().kind().spec().restarts.then_some(COUNTDOWN);
            }
            Event::Jumped => {
                self.table.animator.finish();
                (self.table.countdown, self.still_for) = (None, Duration::ZERO);
                self.position_changed();
            }
            Event::Advised => {}
            Event::Reviewed => {
                if let Some(number) = self.referee.turning_point() {
                    self.referee.go_to(number);
                }
            }
            Event::Listed => {
                for screen in &mut self.screens {
                    if let Screen::Saves { listed } = screen {
                        *listed = true;
                    }
                }
                self.renew_offered_title();
            }
            Event::Saved => self.notice = Some(Notice::done("saved")),
            Event::Failed(message) => self.fail(message),
        }
    }
}
