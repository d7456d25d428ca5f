//! The moves of the position to be played, and the searches that bring the best one forward.

use std::iter;

use super::context::Search;
use super::effort::Meter;
use super::judge::Scope;
use super::position::Position;
use super::score::{INFINITE, Score, Span, length};
use crate::model::{Action, Player};

pub struct Contender {
    pub action: Action,
    /// How much more the seed makes it seem worth.
    pub whim: Score,
    /// How much less deeply it is searched, until it looks best.
    pub doubt: i32,
}

pub struct Root<'a> {
    pub position: &'a dyn Position,
    pub mover: Player,
    /// The best one known comes first.
    pub contenders: Vec<Contender>,
}

/// A whim never outweighs a proved win or loss.
fn shifted(score: Score, by: Score) -> Score {
    if length(score).is_some() { score } else { score + by }
}

impl<'a> Root<'a> {
    /// The plausible moves, with no whims.
    pub fn new(position: &'a dyn Position, mover: Player, search: &mut Search) -> Self {
        position.offer(Scope::Plausible, &mut search.moves);
        let top = position.advise(search);
        let contenders = iter::from_fn(|| search.moves.take_best(0)).map(|candidate| Contender {
            action: candidate.action(),
            whim: 0,
            doubt: top.map_or(0, |top| candidate.doubt(top)),
        });
        Self { position, mover, contenders: contenders.collect() }
    }

    pub fn best(&self) -> Option<Action> {
        self.contenders.first().map(|contender| contender.action)
    }

    /// Iterative deepening. The first round takes the meter as it is, and `allow` sets it for the rest.
    pub fn deepen(
        &mut self,
        deepest: i32,
        allow: &dyn Fn(&mut Meter),
        search: &mut Search,
    ) -> Score {
        let mut best = 0;
        for depth in 1..=deepest {
            let guesses = search.guesses;
            best = self.bring_best_forward(depth, search).unwrap_or(best);
            allow(&mut search.meter);
            let is_decided = length(best).is_some_and(|length| length <= depth);
            if search.meter.halted || search.guesses == guesses || is_decided {
                break;
            }
        }
        best
    }

    /// One round of deepening. Even if it is halted, the first contender is the best one known.
    fn bring_best_forward(&mut self, depth: i32, search: &mut Search) -> Option<Score> {
        let Self { position, mover, ref mut contenders } = *self;
        let mut best = -INFINITE;
        for place in 0..contenders.len() {
            let Contender { action, whim, doubt } = contenders[place];
            let floor = shifted(best, -whim);
            let mut value = |depth, window| {
                let score = position.value(mover, Some(action), depth, window, search);
                (!search.meter.halted).then_some(score)
            };
            let reduced = (depth - doubt).max(1);
            let mut tests = [reduced, depth].into_iter().skip(usize::from(reduced == depth));
            let passes = |depth| value(depth, Span::above(floor)).is_some_and(|it| it > floor);
            if place > 0 && !tests.all(passes) {
                continue;
            }
            let Some(score) = value(depth, Span::new(floor, INFINITE)) else { break };
            if score > floor {
                best = shifted(score, whim);
                contenders[place].doubt = 0;
                contenders[..=place].rotate_right(1);
            }
        }
        (best > -INFINITE).then_some(best)
    }
}
