//! Walking and indexing the set bits of some words.

use std::hint::select_unpredictable;

/// The set bits of `WAYS` sets laid end to end, lowest first.
pub struct Indices<const WORDS: usize, const WAYS: usize = 1> {
    words: [[u64; WORDS]; WAYS],
    /// The word being walked, and what is left of it.
    number: usize,
    rest: u64,
}

impl<const WORDS: usize, const WAYS: usize> Indices<WORDS, WAYS> {
    #[inline(always)]
    pub(super) fn new(words: [[u64; WORDS]; WAYS]) -> Self {
        Self { words, number: 0, rest: words[0][0] }
    }
}

impl<const WORDS: usize, const WAYS: usize> Iterator for Indices<WORDS, WAYS> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.rest == 0 {
            self.rest = *self.words.as_flattened()[1..].get(self.number)?;
            self.number += 1;
        }
        let bit = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(64 * self.number + bit)
    }
}

/// The set bit that has `place` others below it. A random place would defeat any branch here.
#[inline(always)]
pub(super) fn nth_bit(words: &[u64], place: u32) -> usize {
    let (mut word, mut start, mut skipped, mut below) = (words[0], 0, 0, 0);
    for number in 1..words.len() {
        below += words[number - 1].count_ones();
        word = select_unpredictable(below <= place, words[number], word);
        start = select_unpredictable(below <= place, 64 * number, start);
        skipped = select_unpredictable(below <= place, below, skipped);
    }
    start + nth_in_word(word, place - skipped) as usize
}

/// Inside a loop that is itself compiled for BMI2, this inlines to three instructions and a check.
#[inline(always)]
fn nth_in_word(word: u64, place: u32) -> u32 {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
        return nth_by_deposit(avx2, word, place);
    }
    nth_by_halving(word, place)
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn nth_by_deposit(avx2: Avx2, word: u64, place: u32) -> u32 {
        std::arch::x86_64::_pdep_u64(1 << place, word).trailing_zeros()
    }
);

#[cfg_attr(target_arch = "x86_64", cold)]
#[inline]
fn nth_by_halving(word: u64, place: u32) -> u32 {
    [32, 16, 8, 4, 2, 1].into_iter().fold(0, |bit, half| {
        let below = (word & !(u64::MAX << (bit + half))).count_ones();
        select_unpredictable(below <= place, bit + half, bit)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Dice;

    #[test]
    fn every_cpu_finds_the_same_bit() {
        let mut dice = Dice::new(1);
        let random = (0..200).map(|_| dice.roll() & dice.roll());
        for word in random.chain([1, 1 << 63, u64::MAX]) {
            for (bit, place) in (0..64).filter(|bit| word >> bit & 1 != 0).zip(0..) {
                assert_eq!((nth_in_word(word, place), nth_by_halving(word, place)), (bit, bit));
            }
        }
    }
}
