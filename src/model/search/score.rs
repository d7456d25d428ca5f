//! The worth of a position to one side.
//!
//! In a game played for its margin, a score is that margin in hundredths. In the others it is a
//! judgement, or 0 for a draw, or a win or a loss counted in moves from the position itself.

use std::ops::Neg;

pub type Score = i32;

/// One point of margin.
pub const POINT: Score = 100;
/// The game is over, and won.
pub const WON: Score = 1_000_000;
/// Beyond every score.
pub const INFINITE: Score = WON + 1;
/// Every win is above this, and every margin and judgement far below.
const DECISIVE: Score = WON / 2;

#[inline(always)]
pub const fn win_in(moves: i32) -> Score {
    WON - moves
}

#[inline(always)]
pub const fn loss_in(moves: i32) -> Score {
    -win_in(moves)
}

/// The moves to the end, if the score is a win or a loss.
pub fn length(score: Score) -> Option<i32> {
    (score.abs() > DECISIVE).then(|| WON - score.abs())
}

/// The same score, seen from so many moves earlier.
#[inline(always)]
pub fn earlier(score: Score, moves: i32) -> Score {
    score - moves * (Score::from(score > DECISIVE) - Score::from(score < -DECISIVE))
}

/// From -1 to 1, where `clear_lead` is about three quarters of the way.
pub fn standing(score: Score, clear_lead: Score) -> f32 {
    (score as f32 / clear_lead as f32).tanh()
}

/// The scores from `lower` to `upper`: all that is possible, or all that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub lower: Score,
    pub upper: Score,
}

impl Span {
    pub const ALL: Self = Self::new(-INFINITE, INFINITE);
    /// All that a game which is not over can come to.
    pub const OPEN: Self = Self::new(loss_in(1), win_in(1));

    #[inline(always)]
    pub const fn new(lower: Score, upper: Score) -> Self {
        Self { lower, upper }
    }

    #[inline(always)]
    pub const fn exactly(score: Score) -> Self {
        Self::new(score, score)
    }

    /// The window that asks only whether a score is above this one.
    #[inline(always)]
    pub const fn above(score: Score) -> Self {
        Self::new(score, score + 1)
    }

    /// A margin, of which `stake` points are still to be won or lost.
    #[inline(always)]
    pub const fn around(margin: Score, stake: i32) -> Self {
        Self::new(margin - stake * POINT, margin + stake * POINT)
    }

    /// What is left if the mover, and the opponent, cannot lose.
    #[inline(always)]
    pub fn without_losses(self, [own, opposing]: [bool; 2]) -> Self {
        Self::new(if own { 0 } else { self.lower }, if opposing { 0 } else { self.upper })
    }

    #[inline(always)]
    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }
}

/// As the opponent sees it.
impl Neg for Span {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }
}
