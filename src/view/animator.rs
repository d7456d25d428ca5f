//! Plays the effects of moves over time.

use std::collections::VecDeque;
use std::time::Duration;

use super::boards::{self, Entrance, Exit};
use crate::model::{Effect, Kind, Piece, Snapshot};

/// A long sowing is hurried into this much time.
const LONGEST_SOWING: Duration = Duration::from_millis(2200);

#[derive(Default)]
pub struct Animator {
    moves: VecDeque<Playing>,
    /// How long the running beat has run.
    elapsed: Duration,
}

struct Playing {
    /// The position before the move, with the pieces as the finished beats left them.
    shown: Box<Snapshot>,
    beats: Vec<(Vec<Effect>, Duration)>,
    done: usize,
}

/// One instant of a move.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub shown: &'a Snapshot,
    /// The effects that are under way.
    pub effects: &'a [Effect],
    /// How far they are, from 0 to 1.
    pub progress: f32,
    /// How many beats of the move came before these effects.
    pub beat: usize,
}

impl Animator {
    pub fn push(&mut self, before: Box<Snapshot>, effects: &[Effect]) {
        let kind = before.setup.kind();
        let beats = effects.split(|effect| *effect == Effect::Beat);
        let sown =
            effects.iter().filter(|it| matches!(it, Effect::Carry { stones: 1, .. })).count();
        let length = |effect: &Effect| match effect {
            Effect::Carry { stones: 1, .. } => {
                Duration::from_millis(110).min(LONGEST_SOWING / sown as u32)
            }
            _ => Duration::from_millis(milliseconds(kind, *effect)),
        };
        let timed =
            |beat: &[Effect]| (beat.to_vec(), beat.iter().map(length).max().unwrap_or_default());
        self.moves.push_back(Playing { shown: before, beats: beats.map(timed).collect(), done: 0 });
        self.advance(Duration::ZERO);
    }

    /// Says whether a beat has ended.
    pub fn advance(&mut self, by: Duration) -> bool {
        self.elapsed += by;
        let mut ended = false;
        while let Some(playing) = self.moves.front_mut() {
            match playing.beats.get(playing.done) {
                None => drop(self.moves.pop_front()),
                Some((_, length)) if self.elapsed < *length => return ended,
                Some((effects, length)) => {
                    effects.iter().for_each(|effect| effect.apply(&mut playing.shown.pieces));
                    self.elapsed -= *length;
                    (playing.done, ended) = (playing.done + 1, true);
                }
            }
        }
        self.finish();
        ended
    }

    pub fn finish(&mut self) {
        *self = Self::default();
    }

    pub fn is_running(&self) -> bool {
        !self.moves.is_empty()
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        let playing = self.moves.front()?;
        let (effects, length) = playing.beats.get(playing.done)?;
        let progress = self.elapsed.div_duration_f32(*length);
        Some(Moment { shown: &playing.shown, effects, progress, beat: playing.done })
    }
}

fn milliseconds(kind: Kind, effect: Effect) -> u64 {
    let style = boards::look(kind).style();
    match effect {
        Effect::Put(..) if style.entrance == Entrance::Drop => 320,
        Effect::Put(..) => 130,
        Effect::Remove(_) if style.exit == Exit::Shrink => 220,
        Effect::Remove(_) => 520,
        Effect::Slide(..) | Effect::Change(_, Piece::Robot(..)) if kind == Kind::Robots => 340,
        Effect::Slide(from, to) => {
            175 + 25 * u64::from(from.column.abs_diff(to.column).max(from.row.abs_diff(to.row)))
        }
        Effect::Fall(..) => 260,
        Effect::Change(..) | Effect::Carry { .. } => 380,
        Effect::Shot { .. } | Effect::Punch { .. } => 420,
        Effect::Beat => 0,
    }
}
