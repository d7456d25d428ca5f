//! Choosing on the board, by pointer or by cursor.

use std::collections::HashSet;

use super::Interface;
use crate::model::{Direction, Instruction, Kind, Move};
use crate::view::boards::screen_way;
use crate::view::command::Command;
use crate::view::picker::{Pick, Picker, Spot};
use crate::view::raster::Point;
use crate::view::scene::{nearest, next_towards};
use crate::view::screens::play::Attention;

impl Interface {
    pub(super) fn picker(&self) -> Picker<'_> {
        Picker { snapshot: &self.snapshot, selected: self.table.selected }
    }

    /// Where the focus rests in a game: on whatever moves it on.
    pub(super) fn board_focus(&self) -> Command {
        let robots = self.snapshot.setup.kind() == Kind::Robots;
        let animating = self.table.animator.is_running();
        match self.snapshot.legal[..] {
            _ if self.referee.is_paused() => Command::Resume,
            _ if animating && (robots || self.snapshot.legal.is_empty()) => Command::Board,
            _ if self.referee.hand_over().is_some() => Command::TakeOver,
            _ if self.referee.is_held() => Command::PlayOn,
            [] => Command::Again,
            [only @ (Move::Pass | Move::Ready)] if self.referee.may_move().is_ok() => {
                Command::Play(only)
            }
            _ if robots => Command::Play(Move::Instruct(Instruction::Forward)),
            _ => Command::Board,
        }
    }

    pub(super) fn attention(&self) -> Attention {
        let cursor =
            self.table.cursor.filter(|_| self.by_keyboard && self.focus() == Command::Board);
        let spot = if self.by_keyboard { cursor } else { self.pointer.spot };
        Attention { spot, cursor, dragged_to: self.pointer.dragged_to() }
    }

    /// Acts on a click or on Enter at a spot, and says whether that made a move.
    pub(super) fn choose(&mut self, spot: Spot) -> bool {
        self.table.cursor = Some(spot);
        let pick = self.referee.may_move().map(|()| self.picker().pick(spot));
        match pick {
            Ok(Pick::Select(spot)) => {
                self.table.selected = Some(spot);
                self.table.cursor_wanders = false;
            }
            Ok(Pick::Play(made) | Pick::Refuse(made)) => return self.play(made),
            Err(refusal) => self.table.refusal = Some(refusal),
        }
        false
    }

    pub(super) fn play(&mut self, made: Move) -> bool {
        self.table.refusal = self.referee.play(made).err();
        self.table.refusal.is_none()
    }

    pub(super) fn deselect(&mut self) {
        self.table.cursor = self.table.selected.take().or(self.table.cursor);
    }

    pub(super) fn position_changed(&mut self) {
        (self.table.selected, self.table.refusal) = (None, None);
        (self.table.cursor_wanders, self.scroll.by_hand) = (false, false);
        self.pointer.let_go();
        self.focus.take_if(|focus| match *focus {
            Command::Play(made) => !self.referee.snapshot().legal.contains(&made),
            other => other == Command::Board,
        });
    }

    /// Puts the cursor on the nearest legal choice, unless a person has moved it themselves.
    /// Says whether that shows.
    pub(super) fn place_cursor(&mut self) -> bool {
        let cursor = self.table.cursor.filter(|&spot| self.scene.spot_centre(spot).is_some());
        let undecided = self.referee.may_move().is_err();
        if !self.by_keyboard
            || cursor.is_some_and(|it| {
                undecided || self.table.cursor_wanders || self.picker().offers(it)
            })
        {
            return false;
        }
        let middle = self.scene.control(Command::Board).map(|board| board.area.centre());
        let Some(from) = cursor.and_then(|spot| self.scene.spot_centre(spot)).or(middle) else {
            return false;
        };
        let placed = nearest(self.choices().into_iter(), from).or(cursor);
        let placed = placed.or_else(|| nearest(self.scene.spots.iter().copied(), from));
        std::mem::replace(&mut self.table.cursor, placed) != placed
    }

    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (way, centre) = (screen_way(direction), |spot| self.scene.spot_centre(spot));
        let Some(from) = self.table.cursor.and_then(centre) else { return };
        let next = match self.table.selected.and_then(centre) {
            None => next_towards(self.scene.spots.iter().copied(), from, way),
            Some(piece) => {
                // With one target each way, an arrow means the way from the piece.
                let targets = self.choices();
                let straight = |&(_, at): &(Spot, Point)| {
                    let offset = at - piece;
                    (offset.x * way.y - offset.y * way.x).abs() < 1.0
                };
                match targets.len() {
                    ..=4 => next_towards(targets.iter().copied().filter(straight), piece, way),
                    _ => None,
                }
                .filter(|&target| Some(target) != self.table.cursor)
                .or_else(|| next_towards(targets.iter().copied(), from, way))
            }
        };
        self.table.cursor = next.or(self.table.cursor);
        self.table.cursor_wanders = true;
    }

    /// The spots that may be chosen next, and where they are.
    fn choices(&self) -> Vec<(Spot, Point)> {
        let offered: HashSet<_> = self.picker().choices().map(|(spot, _)| spot).collect();
        self.scene.spots.iter().copied().filter(|(spot, _)| offered.contains(spot)).collect()
    }
}
