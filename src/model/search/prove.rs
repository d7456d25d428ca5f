//! Exact scores, closed in on by questions that a null window can answer.

use super::context::Search;
use super::judge::Scope;
use super::position::{Position, Profile};
use super::score::{POINT, Score, Span, WON, length, loss_in, win_in};
use crate::model::{Action, Player};

/// Is the score above this? To ask for a win within so many moves also limits the depth.
#[derive(Clone, Copy)]
pub struct Question {
    above: Score,
    /// With draws counted as its wins, the same limit serves to prove that a side holds a draw.
    draws_to: Option<Player>,
}

impl Question {
    pub fn ask(
        self,
        position: &dyn Position,
        mover: Player,
        action: Action,
        search: &mut Search,
    ) -> Score {
        search.draws_to = self.draws_to;
        position.value(mover, Some(action), 0, Span::above(self.above), search)
    }
}

/// What is proved of a score so far, and so what to ask next.
#[derive(Clone, Copy)]
pub struct Proof {
    pub known: Span,
    mover: Player,
    profile: Profile,
    /// For each side, the moves within which it cannot force the game to a draw or better.
    undrawn_for: [i32; 2],
}

impl Proof {
    pub fn new(mover: Player, profile: Profile) -> Self {
        let undrawn_for = [profile.stall_left.map_or(WON, |left| i32::from(left) - 1); 2];
        Self { known: Span::OPEN, mover, profile, undrawn_for }
    }

    pub fn question(&self) -> Option<Question> {
        let Span { lower, upper } = self.known;
        let plain =
            |above: Score| Some(Question { above: above.clamp(lower, upper - 1), draws_to: None });
        if lower >= upper {
            return None;
        } else if self.profile.by_margin {
            return plain(0);
        }
        // The soonest that the mover could still win, and lose.
        let (win, loss) =
            (length(upper).filter(|_| upper > 0), length(lower).filter(|_| lower < 0));
        let (mover, opponent) = (self.mover, self.mover.other());
        let further = |moves: i32| moves + 1 + moves / 3;
        match (win, loss) {
            (Some(win), _) if lower > 0 => {
                plain(win_in(further(win).min((win + WON - lower) / 2)) - 1)
            }
            (_, Some(loss)) if upper < 0 => {
                plain(loss_in(further(loss).min((loss + WON + upper) / 2)))
            }
            (Some(win), _) if win > self.undrawn_for[opponent] => {
                Some(Question { above: loss_in(win), draws_to: Some(opponent) })
            }
            (_, Some(loss)) if loss > self.undrawn_for[mover] => {
                Some(Question { above: win_in(loss) - 1, draws_to: Some(mover) })
            }
            (Some(win), Some(loss)) if loss < win => plain(loss_in(further(loss))),
            (Some(win), _) => plain(win_in(further(win)) - 1),
            (None, loss) => plain(loss.map_or(lower, |loss| loss_in(further(loss)))),
        }
    }

    /// Takes in the fail-soft answer to a question, and tells whether it raised the lower bound.
    pub fn learn(&mut self, question: Question, answer: Score) -> bool {
        let (is_above, before) = (answer > question.above, self.known.lower);
        let step = if self.profile.by_margin { POINT } else { 1 };
        match question.draws_to {
            None if is_above => self.known.lower = -(-answer).div_euclid(step) * step,
            None => self.known.upper = answer.div_euclid(step) * step,
            Some(side) if is_above != (side == self.mover) => {
                self.undrawn_for[side] = WON - question.above.abs();
            }
            Some(_) if is_above => self.known.lower = 0,
            Some(_) => self.known.upper = 0,
        }
        self.known.lower > before
    }
}

/// The exact score for the mover, and a move that keeps it; nothing if the search is halted.
pub fn solve(
    position: &dyn Position,
    mover: Player,
    search: &mut Search,
) -> Option<(Score, Action)> {
    if let Some(winning) = position.winning_action(mover) {
        return Some((win_in(1), winning));
    }
    let mut actions = position.candidates(Scope::Sound);
    let (mut proof, mut best) = (Proof::new(mover, position.profile()), *actions.first()?);
    while let Some(question) = proof.question() {
        let mut answer = -WON;
        for place in 0..actions.len() {
            answer = answer.max(question.ask(position, mover, actions[place], search));
            if search.meter.halted {
                return None;
            } else if answer > question.above {
                actions[..=place].rotate_right(1);
                break;
            }
        }
        if proof.learn(question, answer) {
            best = actions[0];
        }
    }
    Some((proof.known.lower, best))
}
