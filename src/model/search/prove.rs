//! Exact scores, closed in on by questions that a null window can answer.

use super::judge::Scope;
use super::position::Position;
use super::score::{POINT, Score, Span, WON, length, loss_in, win_in};
use super::tree::Search;
use crate::model::{Action, Player};

/// What is proved of a score so far, and so what to ask next.
#[derive(Clone, Copy)]
pub struct Proof {
    pub known: Span,
    by_margin: bool,
}

impl Proof {
    pub fn new(by_margin: bool) -> Self {
        Self { known: Span::OPEN, by_margin }
    }

    /// The score that the true one should next be compared with: is it above this?
    ///
    /// Asking for a win within so many moves limits the depth, so short wins are sought first.
    pub fn question(&self) -> Option<Score> {
        let Span { lower, upper } = self.known;
        if lower >= upper {
            return None;
        } else if self.by_margin {
            return Some(0.clamp(lower, upper - 1));
        }
        // The soonest that each side could still win.
        let (win, loss) =
            (length(upper).filter(|_| upper > 0), length(lower).filter(|_| lower < 0));
        let further = |moves: i32| moves + 1 + moves / 3;
        let question = match (win, loss) {
            (Some(win), Some(loss)) if loss < win => loss_in(further(loss)),
            (Some(win), _) if lower > 0 => win_in(further(win).min((win + WON - lower) / 2)) - 1,
            (Some(win), _) => win_in(further(win)) - 1,
            (None, Some(loss)) if upper < 0 => loss_in(further(loss).min((loss + WON + upper) / 2)),
            (None, loss) => loss.map_or(lower, |loss| loss_in(further(loss))),
        };
        Some(question.clamp(lower, upper - 1))
    }

    /// Takes in the fail-soft answer to a question.
    pub fn learn(&mut self, question: Score, answer: Score) {
        let step = if self.by_margin { POINT } else { 1 };
        if answer > question {
            self.known.lower = -(-answer).div_euclid(step) * step;
        } else {
            self.known.upper = answer.div_euclid(step) * step;
        }
    }
}

/// The exact score for the mover, and a move that keeps it; nothing if the search is halted.
pub fn solve(
    position: &dyn Position,
    mover: Player,
    search: &mut Search,
) -> Option<(Score, Action)> {
    let mut actions = position.candidates(Scope::Sound);
    // The candidates may leave out a move that wins on the spot.
    for action in position.actions() {
        let wins = Span::above(win_in(2));
        if position.value(mover, Some(action), 0, wins, search) == win_in(1) {
            return Some((win_in(1), action));
        }
    }
    let mut proof = Proof::new(position.profile().by_margin);
    while let Some(question) = proof.question() {
        let mut best = -WON;
        for place in 0..actions.len() {
            let action = Some(actions[place]);
            best = best.max(position.value(mover, action, 0, Span::above(question), search));
            if search.meter.halted {
                return None;
            } else if best > question {
                actions[..=place].rotate_right(1);
                break;
            }
        }
        proof.learn(question, best);
    }
    Some((proof.known.lower, *actions.first()?))
}
