//! Perft and random playouts, on any rule core.

use multiversion::multiversion;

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

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn perft<R: Rules>(rules: &R, state: &R::State, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves(rules, state),
        // Nearly all the work is at the bottom, so that part makes no call.
        2 => sum_after_moves(
            rules,
            state,
            #[inline(always)]
            |next| count_moves(rules, next),
        ),
        _ => sum_after_moves(rules, state, |next| perft(rules, next, depth - 1)),
    }
}

#[inline(always)]
fn count_moves<R: Rules>(rules: &R, state: &R::State) -> u64 {
    if rules.turn(state).outcome().is_some() { 0 } else { rules.actions(state).count().into() }
}

#[inline(always)]
fn sum_after_moves<R: Rules>(rules: &R, state: &R::State, value: impl Fn(&R::State) -> u64) -> u64 {
    let mut sum = 0;
    if rules.turn(state).outcome().is_none() {
        for action in rules.actions(state).iter() {
            let mut next = *state;
            rules.play(&mut next, action, &mut ());
            sum += value(&next);
        }
    }
    sum
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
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
