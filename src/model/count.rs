//! Perft and random playouts, on any rule core.

use std::mem;

use multiversion::multiversion;

use super::board::Bits;
use super::{ActionSet, Dice, Outcome, Player, Rules, Turn};

/// The games that are played abreast: one for each bit of a word.
const LANES: usize = 64;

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

impl Playouts {
    #[inline(always)]
    fn games(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// Counts a finished game, with no branch on who won.
    #[inline(always)]
    fn note(&mut self, end: Turn) {
        for player in Player::BOTH {
            self.wins[player] += u64::from(end == Turn::Over(Outcome::Win(player)));
        }
        self.draws += u64::from(end == Turn::Over(Outcome::Draw));
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn perft<R: Rules>(rules: &R, state: &R::State, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves(rules, state),
        // Nearly all the work is at the bottom, so that part makes no call. With a large state the
        // call is too small a share to be worth the code.
        3 if size_of::<R::State>() <= 32 => sum_after_moves(
            rules,
            state,
            #[inline(always)]
            |next| {
                sum_after_moves(
                    rules,
                    next,
                    #[inline(always)]
                    |last| count_moves(rules, last),
                )
            },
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

pub(super) fn playouts<R: Rules>(
    rules: &R,
    start: &R::State,
    count: u64,
    dice: &mut Dice,
) -> Playouts {
    let mut tally = Playouts::default();
    if R::ABREAST && count >= 2 * LANES as u64 && rules.turn(start).outcome().is_none() {
        let mut lanes = [*start; LANES];
        tally = abreast(rules, start, &mut lanes, count - 2 * LANES as u64, dice);
        // To drop the games under way would favour short ones.
        for state in &lanes {
            tally = one_by_one(rules, state, 1, dice, tally);
        }
    }
    one_by_one(rules, start, count - tally.games(), dice, tally)
}

/// Adds `count` games to a tally.
// These are all the features of `nth_by_deposit`, which could not otherwise be inlined.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt+fma+f16c+movbe+xsave+cmpxchg16b"))]
fn one_by_one<R: Rules>(
    rules: &R,
    start: &R::State,
    count: u64,
    dice: &mut Dice,
    mut tally: Playouts,
) -> Playouts {
    // A copy can stay in registers.
    let mut own_dice = dice.clone();
    for _ in 0..count {
        let mut state = *start;
        while rules.turn(&state).outcome().is_none() {
            let action = rules.random_action(&state, &mut own_dice);
            rules.play(&mut state, action, &mut ());
            tally.moves += 1;
        }
        tally.note(rules.turn(&state));
    }
    *dice = own_dice;
    tally
}

/// Plays a game in each lane and starts another when it ends, until more than `enough` have ended.
/// The compiler turns the loops over the lanes into vector code.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512bw+avx512dq+avx512cd+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
fn abreast<R: Rules>(
    rules: &R,
    start: &R::State,
    lanes: &mut [R::State; LANES],
    enough: u64,
    dice: &mut Dice,
) -> Playouts {
    let (mut tally, mut rolls) = (Playouts::default(), [0; LANES]);
    while tally.games() <= enough {
        dice.fill(&mut rolls);
        for (lane, &roll) in lanes.iter_mut().zip(&rolls) {
            let mut state = *lane;
            if let Some(action) = rules.guess(&state, roll) {
                rules.play(&mut state, action, &mut ());
                tally.moves += 1;
            }
            *lane = state;
        }
        let mut ended = 0;
        for (lane, state) in lanes.iter().enumerate() {
            ended |= u64::from(rules.turn(state).outcome().is_some()) << lane;
        }
        for lane in Bits([ended]).indices() {
            tally.note(rules.turn(&mem::replace(&mut lanes[lane], *start)));
        }
    }
    tally
}
