use std::array;
use std::hint::cold_path;

use super::Bits;
use super::members::{Indices, nth_bit};
use crate::model::{Action, ActionSet, Direction};

/// Actions that are a cell and a direction: for each of the first `WAYS` directions, the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layers<const WORDS: usize, const WAYS: usize>(pub [Bits<WORDS>; WAYS]);

impl<const WORDS: usize, const WAYS: usize> Layers<WORDS, WAYS> {
    pub const EMPTY: Self = Self([Bits::EMPTY; WAYS]);

    #[inline(always)]
    pub fn new(mut cells: impl FnMut(Direction) -> Bits<WORDS>) -> Self {
        Self(array::from_fn(|way| cells(Direction::ALL[way])))
    }

    /// The action of a cell and a direction.
    #[inline(always)]
    pub fn join(index: usize, direction: Direction) -> Action {
        Action::new(direction as usize * 64 * WORDS + index)
    }

    /// The set of just one action.
    #[inline(always)]
    pub fn one(action: Action) -> Self {
        let word = |number| u64::from(number == action.index() / 64) << (action.index() % 64);
        Self(array::from_fn(|way| Bits(array::from_fn(|low| word(way * WORDS + low)))))
    }

    /// The cell and the direction of an action.
    #[inline(always)]
    pub fn split(action: Action) -> (usize, Direction) {
        (action.index() % (64 * WORDS), Direction::ALL[action.index() / (64 * WORDS) % WAYS])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(Bits::EMPTY, |all, &layer| all | layer).is_empty()
    }

    /// These actions, or the `pass` alone if there are none.
    #[inline(always)]
    pub fn or_pass(mut self, pass: Action) -> Self {
        if self.is_empty() {
            cold_path();
            self.0[0] = Bits::one(pass.index());
        }
        self
    }
}

impl<const WORDS: usize, const WAYS: usize> ActionSet for Layers<WORDS, WAYS> {
    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|layer| layer.count()).sum()
    }

    #[inline(always)]
    fn nth(self, place: u32) -> Action {
        Action::new(nth_bit(self.0.map(|layer| layer.0).as_flattened(), place))
    }

    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = Action> {
        Indices::new(self.0.map(|layer| layer.0)).map(Action::new)
    }
}
