//! Clicks, drags and the wheel.

use std::time::Duration;

use super::Interface;
use crate::model::Move;
use crate::view::command::Command;
use crate::view::picker::{Pick, Spot};
use crate::view::raster::Point;

/// A second press this soon, and this near in logical pixels, is part of a double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(350), 6.0);

#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    pub hover: Option<Command>,
    pub spot: Option<Spot>,
    held: Option<Hold>,
    last_press: Option<Press>,
    /// What is left of a wheel's turn after the whole lines.
    unscrolled: f32,
}

/// What the button went down on.
#[derive(Clone, Copy)]
enum Hold {
    Piece {
        spot: Spot,
        from: Point,
        dragged: bool,
        was_selected: bool,
    },
    /// A line is drawn when the button comes up, since it may be dragged from dot to dot.
    Line {
        from: Point,
    },
    ScrollBar,
}

#[derive(Clone, Copy)]
struct Press {
    when: Duration,
    at: Point,
    /// It made a move or changed the screen, so its twin would land on something else.
    decisive: bool,
}

impl Pointer {
    pub fn let_go(&mut self) {
        self.held = None;
    }

    pub fn dragged_to(&self) -> Option<Point> {
        self.at.filter(|_| matches!(self.held, Some(Hold::Piece { dragged: true, .. })))
    }
}

impl Interface {
    pub(super) fn pointer_moved(&mut self, to: Option<Point>) {
        self.pointer.at = to;
        let hover = self.pointer.hover;
        let changed = self.aim();
        let on_board =
            |it| matches!(it, None | Some(Command::Board | Command::Play(Move::Instruct(_))));
        // The panel tells the value of the move that is pointed at.
        let panel_follows = !(on_board(hover) && on_board(self.pointer.hover))
            || self.by_keyboard
            || self.referee.is_analysing();
        self.stale |= changed && panel_follows;
        self.board_stale |= changed;
        let slack = DOUBLE_CLICK.1 * self.viewport.scale;
        match (&mut self.pointer.held, to, self.pointer.hover) {
            (Some(Hold::Piece { from, dragged, .. }), Some(to), _) => {
                *dragged |= (to - *from).length() > slack;
                self.board_stale = true;
            }
            (Some(Hold::ScrollBar), _, Some(scroll @ Command::ScrollTo(_))) => self.run(scroll),
            _ => {}
        }
        self.by_keyboard &= !changed || to.is_none();
    }

    /// Finds what the pointer is on in the last scene, and says whether that has changed.
    pub(super) fn aim(&mut self) -> bool {
        let before = (self.pointer.hover, self.pointer.spot);
        self.pointer.hover = self.pointer.at.and_then(|at| self.scene.control_at(at));
        let aimed_at = |at: Point| match self.pointer.held {
            Some(Hold::Line { from }) if self.pointer.hover == Some(Command::Board) => {
                from.lerp(at, 0.5)
            }
            _ => at,
        };
        self.pointer.spot = self.pointer.at.and_then(|at| self.scene.spot_at(aimed_at(at)));
        before != (self.pointer.hover, self.pointer.spot)
    }

    pub(super) fn pressed(&mut self) {
        let Some(at) = self.pointer.at else { return };
        let twin = self.pointer.last_press.take().filter(|last| {
            self.now - last.when < DOUBLE_CLICK.0
                && (at - last.at).length() <= DOUBLE_CLICK.1 * self.viewport.scale
        });
        if twin.is_some_and(|first| first.decisive) {
            return;
        }
        self.scene();
        let (target, spot) = (self.scene.control_at(at), self.scene.spot_at(at));
        self.by_keyboard = false;
        self.interrupt(target);
        let screens = (self.screens.len(), self.dialog.is_some());
        let mut decisive = false;
        match (target, spot) {
            (Some(Command::Board), Some(Spot::Line(..))) => {
                (self.pointer.held, self.focus, decisive) =
                    (Some(Hold::Line { from: at }), None, true);
            }
            (Some(Command::Board), Some(spot)) => {
                let was_selected = self.table.selected == Some(spot);
                decisive = self.choose(spot);
                let holding = !decisive && self.table.selected == Some(spot);
                self.pointer.held =
                    holding.then_some(Hold::Piece { spot, from: at, dragged: false, was_selected });
                self.focus = None;
            }
            (Some(Command::Pick(_)), _) if twin.is_some() => {
                self.run(Command::Start);
                decisive = true;
            }
            (Some(command), _) => {
                decisive = is_decisive(command);
                self.pointer.held =
                    matches!(command, Command::ScrollTo(_)).then_some(Hold::ScrollBar);
                self.run(command);
            }
            (None, _) => self.deselect(),
        }
        decisive |= screens != (self.screens.len(), self.dialog.is_some());
        self.pointer.last_press = Some(Press { when: self.now, at, decisive });
    }

    pub(super) fn released(&mut self) {
        if let (Some(Hold::Line { .. }), Some(line)) = (self.pointer.held, self.pointer.spot) {
            self.choose(line);
        }
        let Some(Hold::Piece { spot, was_selected, dragged, .. }) = self.pointer.held.take() else {
            return;
        };
        self.scene();
        match self.pointer.spot.filter(|&end| end != spot && dragged) {
            Some(end) if !matches!(self.picker().pick(end), Pick::Select(_)) => {
                self.choose(end);
            }
            None if was_selected && !dragged => self.deselect(),
            _ => {}
        }
    }

    pub(super) fn scrolled(&mut self, lines: f32) {
        let Some(list) = self.scene().list.filter(|_| lines.is_finite()) else { return };
        let total = self.pointer.unscrolled + lines;
        self.pointer.unscrolled = total.fract();
        self.run(Command::ScrollTo(list.top.saturating_add_signed(total as isize)));
    }
}

/// Whether a double click must count once. An instruction given twice is meant.
fn is_decisive(command: Command) -> bool {
    use Command::{Again, Open, Play, PlayOn, Resume, Start, Swap, TakeOver};
    matches!(
        command,
        Play(Move::Ready | Move::Pass)
            | TakeOver
            | Resume
            | PlayOn
            | Again
            | Swap
            | Start
            | Open(_)
    )
}
