use std::hash::{BuildHasher, RandomState};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Random numbers that are the same for a seed on every machine and in every release.
#[derive(Clone, Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// Dice with that seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// The dice for one move of a game. They depend on nothing else, so undo cannot re-roll them.
    pub fn for_move(seed: u64, number: usize) -> Self {
        Self::new(Self::new(seed).roll().wrapping_add(number as u64))
    }

    /// A seed that differs at every call.
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(())
    }

    /// Any 64 bits.
    #[inline(always)]
    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `limit`, each as likely as another to within `limit` parts in 2⁶⁴.
    #[inline(always)]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u128::from(self.roll()) * u128::from(limit)) >> 64) as u32
    }

    /// Any 32 bits in each of an even number of places.
    #[inline(always)]
    pub(crate) fn fill(&mut self, rolls: &mut [u32]) {
        for pair in rolls.as_chunks_mut().0 {
            let roll = self.roll();
            *pair = [roll as u32, (roll >> 32) as u32];
        }
    }

    /// What [`below`](Self::below) gives, from 32 bits and so to within `limit` parts in 2³².
    #[inline(always)]
    pub(crate) fn scale(roll: u32, limit: u32) -> u32 {
        ((u64::from(roll) * u64::from(limit)) >> 32) as u32
    }
}
