//! Perft and random playouts, on any rule core.

use super::{ActionSet, Dice, Outcome, Rules, Turn};

/// How some random games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playouts {
    /// The games won by `[first, second]`.
    pub wins: [u64; 2],
    /// The games drawn.
    pub draws: u64,
    /// All the moves played, chance's too.
    pub moves: u64,
}

pub(super) fn perft<R: Rules>(rules: &R, state: &R::State, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ if rules.turn(state).outcome().is_some() => 0,
        1 => rules.actions(state).count().into(),
        _ => (rules.actions(state).iter())
            .map(|action| {
                let mut next = *state;
                rules.play(&mut next, action, &mut ());
                perft(rules, &next, depth - 1)
            })
            .sum(),
    }
}

pub(super) fn playouts<R: Rules>(
    rules: &R,
    start: &R::State,
    count: u64,
    dice: &mut Dice,
) -> Playouts {
    let mut tally = Playouts::default();
    for _ in 0..count {
        let mut state = *start;
        loop {
            match rules.turn(&state) {
                Turn::Over(Outcome::Win(winner)) => break tally.wins[winner] += 1,
                Turn::Over(Outcome::Draw) => break tally.draws += 1,
                _ => {
                    let action = rules.random_action(&state, dice);
                    rules.play(&mut state, action, &mut ());
                    tally.moves += 1;
                }
            }
        }
    }
    tally
}
