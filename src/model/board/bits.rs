use std::array;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use super::members::{Indices, nth_bit};
use crate::model::{Action, ActionSet};

const MOST_WORDS: usize = 6;

/// Each bit amid empty words. A long set of one member is quicker read from a row than worked out.
static PADDED: [[u64; 2 * MOST_WORDS - 1]; 64] = {
    let (mut rows, mut bit) = ([[0; _]; _], 0);
    while bit < 64 {
        rows[bit][MOST_WORDS - 1] = 1 << bit;
        bit += 1;
    }
    rows
};

/// A set of small numbers, `64 * WORDS` of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const MIDDLE: usize = 32 * WORDS;

    #[inline(always)]
    pub fn one(index: usize) -> Self {
        const { assert!(WORDS <= MOST_WORDS) };
        if WORDS > 2 {
            let row = &PADDED[index % 64][MOST_WORDS - 1 - Self::word_of(index)..];
            return Self(array::from_fn(|word| row[word]));
        }
        Self(array::from_fn(|word| u64::from(word == Self::word_of(index)) << (index % 64)))
    }

    /// An `if` with no branch, for a condition that could not be predicted.
    #[inline(always)]
    pub fn either(condition: bool, then: Self, otherwise: Self) -> Self {
        otherwise ^ (then ^ otherwise).only_if(condition)
    }

    /// This set or the empty one, with no branch.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        self & Self([select_unpredictable(condition, u64::MAX, 0); WORDS])
    }

    #[inline(always)]
    pub fn has(&self, index: usize) -> bool {
        self.0[Self::word_of(index)] >> (index % 64) & 1 != 0
    }

    /// Adds a number or takes it out, and touches no other word.
    #[inline(always)]
    pub fn toggle(&mut self, index: usize) {
        self.0[Self::word_of(index)] ^= 1 << (index % 64);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> u16 {
        self.0.iter().map(|word| word.count_ones()).sum::<u32>() as u16
    }

    /// The members, lowest first.
    #[inline(always)]
    pub fn indices(self) -> Indices<WORDS> {
        Indices::new([self.0])
    }

    /// The lowest member of a set that has one.
    #[inline(always)]
    pub fn lowest(self) -> usize {
        let within = |word: usize| 64 * word + self.0[word].trailing_zeros() as usize;
        (0..WORDS - 1).rfold(within(WORDS - 1), |later, word| {
            select_unpredictable(self.0[word] != 0, within(word), later)
        })
    }

    /// The highest member of a set that has one.
    #[inline(always)]
    pub fn highest(self) -> usize {
        let within = |word: usize| 64 * word + (self.0[word] | 1).ilog2() as usize;
        (1..WORDS).fold(within(0), |earlier, word| {
            select_unpredictable(self.0[word] != 0, within(word), earlier)
        })
    }

    /// A window on the numbers round `index`, which comes to lie on the window's `MIDDLE`.
    /// What a move does nearby then costs the same on every size of board.
    #[inline(always)]
    pub fn around<const WINDOW: usize>(&self, index: usize) -> Bits<WINDOW> {
        let start = index as isize - Bits::<WINDOW>::MIDDLE as isize;
        let word = |number: usize| {
            let number = number.wrapping_add_signed(start >> 6);
            u128::from(select_unpredictable(number < WORDS, self.0[number.min(WORDS - 1)], 0))
        };
        Bits(array::from_fn(|low| ((word(low + 1) << 64 | word(low)) >> (start & 63)) as u64))
    }

    #[inline(always)]
    fn word_of(index: usize) -> usize {
        (index / 64).min(WORDS - 1)
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::EMPTY, |bits, index| bits | Self::one(index))
    }
}

impl<const WORDS: usize> ActionSet for Bits<WORDS> {
    #[inline(always)]
    fn count(self) -> u32 {
        self.len().into()
    }

    #[inline(always)]
    fn nth(self, place: u32) -> Action {
        Action::new(nth_bit(&self.0, place))
    }

    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = Action> {
        self.indices().map(Action::new)
    }
}

macro_rules! word_by_word {
    ($operator:ident $method:ident $assigning:ident $assign:ident) => {
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }

        impl<const WORDS: usize> $assigning for Bits<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                for word in 0..WORDS {
                    self.0[word].$assign(other.0[word]);
                }
            }
        }
    };
}

word_by_word!(BitAnd bitand BitAndAssign bitand_assign);
word_by_word!(BitOr bitor BitOrAssign bitor_assign);
word_by_word!(BitXor bitxor BitXorAssign bitxor_assign);

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(array::from_fn(|word| !self.0[word]))
    }
}

/// Shifts by 1 to 63 places.
impl<const WORDS: usize> Shl<usize> for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: usize) -> Self {
        Self(array::from_fn(|word| {
            let carried = if word > 0 { self.0[word - 1] >> (64 - by) } else { 0 };
            self.0[word] << by | carried
        }))
    }
}

/// Shifts by 1 to 63 places.
impl<const WORDS: usize> Shr<usize> for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: usize) -> Self {
        Self(array::from_fn(|word| {
            let carried = if word + 1 < WORDS { self.0[word + 1] << (64 - by) } else { 0 };
            self.0[word] >> by | carried
        }))
    }
}
