//! The worth of every move of a position, and of a position as a whole.

use super::answer::Value;
use super::context::{Mode, Search};
use super::effort::Work;
use super::position::Position;
use super::prove::Proof;
use super::score::{Score, Span, length, standing};
use super::tree::DEEPEST;
use crate::model::{Action, Move, Player};

const ESTIMATING: Work = Work::micros(170_000);
const PROVING: Work = Work::micros(100_000);
/// Only a proof may claim all of a win.
const SUREST_ESTIMATE: f32 = 0.99;

/// The scores of some moves, or of the position itself, all searched to the same depth.
fn deepen(
    position: &dyn Position,
    side: Player,
    actions: &[Option<Action>],
    work: Work,
    search: &mut Search,
) -> Vec<Score> {
    search.meter.allow(work.nodes(position.profile().advised_cost));
    let mut scores = vec![0; actions.len()];
    for depth in 0..=DEEPEST {
        let guesses = search.guesses;
        let value = |(&action, &score): (_, &Score)| match length(score) {
            Some(length) if length < depth => score,
            _ => position.value(side, action, depth, Span::ALL, search),
        };
        let deeper = actions.iter().zip(&scores).map(value).collect();
        if search.meter.halted {
            break;
        }
        scores = deeper;
        if search.guesses == guesses {
            break;
        }
    }
    scores
}

/// How well the first player stands.
pub fn assess(position: &dyn Position, work: Work, search: &mut Search) -> f32 {
    let score = deepen(position, Player::First, &[None], work, search)[0];
    standing(score, position.profile().clear_lead)
}

/// What can be proved of each move, with chance on the side of `lucky`. The moves take turns
/// with growing allowances, so that a hard one does not starve an easy one.
fn prove_each(
    position: &dyn Position,
    mover: Player,
    lucky: Player,
    nodes: u64,
    search: &mut Search,
) -> Vec<Span> {
    search.switch(Mode::Prove { lucky });
    let (actions, profile) = (position.actions(), position.profile());
    let mut proofs = vec![Proof::new(mover, profile); actions.len()];
    // A margin's sign is all that is shown of it.
    let question = |proof: &Proof| {
        let is_signed = proof.known.lower > 0 || proof.known.upper < 0;
        proof.question().filter(|_| !(profile.by_margin && is_signed))
    };
    let mut left = nodes;
    for share in [16, 4, 2, 1] {
        let open = proofs.iter().filter_map(question).count() as u64;
        let allowance = left / share / open.max(1);
        for (proof, &action) in proofs.iter_mut().zip(&actions) {
            let before = search.meter.nodes;
            search.meter.allow(allowance);
            while let Some(question) = question(proof) {
                let answer = question.ask(position, mover, action, search);
                if search.meter.halted {
                    break;
                }
                proof.learn(question, answer);
            }
            left = left.saturating_sub(search.meter.nodes - before);
        }
    }
    proofs.iter().map(|proof| proof.known).collect()
}

pub fn analyse(position: &dyn Position, mover: Player, search: &mut Search) -> Vec<(Move, Value)> {
    let (actions, profile) = (position.actions(), position.profile());
    let each: Vec<_> = actions.iter().copied().map(Some).collect();
    let scores = deepen(position, mover, &each, ESTIMATING, search);

    let nodes = PROVING.nodes(profile.cost) >> u32::from(profile.chance_ahead);
    let at_worst = prove_each(position, mover, mover.other(), nodes, search);
    let at_best = match profile.chance_ahead {
        true => prove_each(position, mover, mover, nodes, search),
        false => at_worst.clone(),
    };
    let value = |place: usize| {
        let known = Span::new(at_worst[place].lower, at_best[place].upper);
        let moves = length(known.lower).filter(|_| known.is_exact()).map(|moves| moves as u16);
        match known {
            Span { lower: 1.., .. } => Value::Wins(moves),
            Span { upper: ..0, .. } => Value::Loses(moves),
            Span { lower: 0, upper: 0 } => Value::Draws,
            Span { lower, upper } => {
                let standing = standing(scores[place].max(lower).min(upper), profile.clear_lead);
                Value::Estimate(standing.clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE))
            }
        }
    };
    actions.iter().enumerate().map(|(place, &it)| (position.name(it), value(place))).collect()
}
