use super::look;
use crate::model::{Effect, Game, Kind, Snapshot};

/// A position from a game in progress, and what one turn makes of it.
pub struct Lesson {
    pub before: Snapshot,
    pub effects: Vec<Effect>,
    pub after: Snapshot,
}

impl Lesson {
    pub fn of(kind: Kind) -> Option<Self> {
        let (record, turn) = look(kind).style().lesson;
        let mut game: Game = record.parse().ok()?;
        let (before, mut effects) = (game.snapshot(None), Vec::new());
        for word in turn.split(' ') {
            effects.extend(game.effects(word.parse().ok()?).ok()?);
            game.play(word.parse().ok()?).ok()?;
        }
        Some(Self { before, effects, after: game.snapshot(None) })
    }
}
