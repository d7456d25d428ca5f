//! Undo, redo and jumps along the line of moves.

use super::{Event, Referee};
use crate::model::{Effect, Move, Seat, Turn};

/// A move as the move list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedMove {
    pub mover: Turn,
    pub played: Move,
}

impl Referee {
    /// How many moves lie before the position on the board.
    pub fn cursor(&self) -> usize {
        self.current.history.cursor()
    }

    /// How many moves of the line, undone ones included, are no secret.
    pub fn listed_moves(&self) -> usize {
        self.listed().len()
    }

    pub fn listed_move(&self, index: usize) -> Option<ListedMove> {
        let played = *self.listed().get(index)?;
        Some(ListedMove { mover: self.current.history.positions()[index].turn(), played })
    }

    /// Undo can make a program secret again, and then the list ends before it.
    fn listed(&self) -> &[Move] {
        let in_round = self.game().secrets().hidden > 0;
        self.current.history.revealed(if in_round { self.cursor() } else { usize::MAX })
    }

    /// The effects of the last turn that is no secret: one side's moves in a row, and what chance
    /// took just before and after them.
    pub fn last_effects(&self) -> Vec<Effect> {
        let history = &self.current.history;
        let turns = history.positions().iter().zip(history.revealed(self.cursor()));
        let mut side = None;
        let mut latest: Vec<_> = (turns.rev())
            .take_while(|(before, played)| match before.turn().player() {
                Some(mover) => *side.get_or_insert(mover) == mover,
                None => matches!(played, Move::Remove(_)),
            })
            .filter_map(|(before, &played)| before.effects(played).ok())
            .collect();
        latest.reverse();
        latest.concat()
    }

    /// Goes back to a person's last decision.
    pub fn undo(&mut self) -> bool {
        self.jump(self.undo_target())
    }

    /// Goes on to a person's next decision, or to the end of the line.
    pub fn redo(&mut self) -> bool {
        let end = self.current.history.moves().len();
        self.jump((self.cursor() + 1..=end).find(|&at| at == end || self.is_decision(at)))
    }

    pub fn can_undo(&self) -> bool {
        !self.paused && self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.paused && self.cursor() < self.current.history.moves().len()
    }

    /// Shows the position before the last move, whoever made it.
    pub fn step_back(&mut self) -> bool {
        self.jump((0..self.cursor()).rfind(|&at| self.may_rest_at(at)))
    }

    /// Shows the position after `moves` moves, or the first one after it that may be shown.
    pub fn go_to(&mut self, moves: usize) -> bool {
        let end = self.current.history.moves().len();
        self.jump((moves.min(end)..=end).find(|&at| self.may_rest_at(at)))
    }

    /// Whether the computer is to move but waits, since people are looking back through the game.
    pub fn is_held(&self) -> bool {
        let computer =
            self.game().turn().player().is_some_and(|it| self.seats()[it] != Seat::Human);
        computer && self.browsing && self.cursor() < self.current.history.moves().len()
    }

    /// Lets the computer play from the position on the board.
    pub fn play_on(&mut self) {
        self.browsing = false;
        self.schedule();
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.cursor()).rfind(|&at| self.is_decision(at))
    }

    /// With no person in the game, each of the computer's moves counts.
    fn is_decision(&self, at: usize) -> bool {
        let history = &self.current.history;
        let position = &history.positions()[at];
        let people = self.current.seats.contains(&Seat::Human);
        // Between two people, a round that has run is taken back whole: each has seen both programs.
        let round_has_run = at + history.end().secrets().hidden < history.moves().len();
        let one_sided =
            position.secrets().hidden > 0 && round_has_run && self.seats() == [Seat::Human; 2];
        self.may_rest_at(at) && !one_sided && (!people || self.current.awaits_person(position))
    }

    /// The cursor rests neither before chance nor inside a program, but for the one that the
    /// person at the screen is still writing.
    fn may_rest_at(&self, at: usize) -> bool {
        let history = &self.current.history;
        let (position, end) = (&history.positions()[at], history.moves().len());
        let in_own_draft = at + history.end().secrets().unsealed >= end
            && position.turn() == self.game().turn()
            && self.may_move().is_ok();
        at == end
            || position.turn() != Turn::Chance && (position.secrets().unsealed == 0 || in_own_draft)
    }

    fn jump(&mut self, target: Option<usize>) -> bool {
        let Some(target) = target.filter(|&target| !self.paused && target != self.cursor()) else {
            return false;
        };
        self.current.history.seek(target);
        self.browsing = true;
        self.events.push_back(Event::Jumped);
        // A line that came from outside may stop where chance is to move.
        self.let_chance_move();
        self.position_changed();
        true
    }

    /// Drops the moves after the cursor. More than one turn of them stays as a game of its own.
    pub(super) fn leave_line(&mut self) {
        let history = &self.current.history;
        let ahead = &history.positions()[history.cursor()..history.moves().len()];
        let turns = ahead.chunk_by(|one, next| one.turn() == next.turn());
        if turns.filter(|turn| self.current.awaits_person(&turn[0])).count() > 1 {
            self.set_line_aside();
        }
        self.current.history.cut();
        self.thinking.forget_review();
    }
}
