//! A small learned network, which corrects a judge's estimate and its order of moves.
//!
//! It is rows of signed bytes. The rows of a position's traits are added up, clipped and squared
//! into an impression. That, times another row, is the correction of the estimate or of a move's
//! priority. All of it is in integers, so every machine gets the same.

use multiversion::multiversion;

use super::judge::Candidates;
use super::score::Score;
use crate::model::board::Bits;

/// The length of a row.
pub const UNITS: usize = 128;
/// A weight of one.
pub const UNIT_WEIGHT: i16 = 128;
/// The logarithm of what a weight of one makes of a full unit.
const PRODUCT_BITS: u32 = 19;

/// The rows that every network starts with: the bias, and an estimate's for each of two heads.
const BIAS_ROW: u16 = 0;
const HEAD_ROWS: [u16; 2] = [1, 2];
const OWN_ROWS: usize = 3;

/// A trait of a position or a move, as its judge numbers them.
#[derive(Clone, Copy)]
pub struct Trait(pub usize);

impl Trait {
    #[inline(always)]
    pub fn row(self) -> u16 {
        (OWN_ROWS + self.0) as u16
    }
}

/// The traits of a position: fewer than 256.
#[derive(Clone)]
pub struct Traits {
    rows: [u16; 256],
    count: u8,
    /// The row that turns the impression into an estimate.
    pub head: u16,
}

impl Traits {
    pub const NONE: Self = Self { rows: [BIAS_ROW; 256], count: 1, head: HEAD_ROWS[0] };

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.count, self.head) = (1, HEAD_ROWS[0]);
    }

    #[inline(always)]
    pub fn add(&mut self, new: Trait) {
        self.rows[usize::from(self.count)] = new.row();
        self.count += 1;
    }

    /// Adds the cells of each plane. Each has `span` traits, after as many for the moves.
    #[inline(always)]
    pub fn add_planes<const WORDS: usize>(&mut self, span: usize, planes: &[Bits<WORDS>]) {
        // Counted apart, so that the count stays in a register.
        let mut count = self.count;
        for (plane, cells) in (1..).zip(planes) {
            for cell in cells.indices() {
                self.rows[usize::from(count)] = Trait(plane * span + cell).row();
                count += 1;
            }
        }
        self.count = count;
    }

    /// Picks the head, where the same traits mean something else to each side.
    #[inline(always)]
    pub fn face(&mut self, is_second_head: bool) {
        self.head = HEAD_ROWS[usize::from(is_second_head)];
    }

    #[inline(always)]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..usize::from(self.count)]
    }
}

#[derive(Clone, Copy)]
pub struct Network<'a>(pub &'a [[u8; UNITS]]);

/// What a network makes of a position.
#[repr(align(64))]
pub struct Impression([i16; UNITS]);

impl<'a> Network<'a> {
    /// The nanoseconds that it adds to a node on the nominal machine.
    pub const COST: u32 = 130;

    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    /// A row past the end is one that training never met.
    #[inline(always)]
    fn row(self, number: u16) -> &'a [u8; UNITS] {
        self.0.get(usize::from(number)).unwrap_or(&[0; UNITS])
    }

    #[inline(always)]
    pub fn look(self, traits: &Traits) -> Impression {
        let mut sums = [0_i16; UNITS];
        for &number in traits.rows() {
            let row = self.row(number);
            for unit in 0..UNITS {
                sums[unit] += i16::from(row[unit].cast_signed());
            }
        }
        for sum in &mut sums {
            let clipped = (*sum).clamp(0, UNIT_WEIGHT);
            *sum = (clipped * clipped) >> 2;
        }
        Impression(sums)
    }

    /// The product with a row, where one is worth `scale`.
    #[inline(always)]
    fn weigh(self, Impression(units): &Impression, number: u16, scale: i32) -> i32 {
        let (row, mut sum) = (self.row(number), 0);
        for unit in 0..UNITS {
            sum += i32::from(units[unit]) * i32::from(row[unit].cast_signed());
        }
        ((i64::from(sum) * i64::from(scale)) >> PRODUCT_BITS) as i32
    }

    /// What to add to the priority of a move.
    #[inline(always)]
    pub fn preference(self, impression: &Impression, of_move: Trait) -> i32 {
        self.weigh(impression, of_move.row(), Candidates::E_FOLD)
    }
}

/// What to add to the estimate.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
pub fn correction(network: Network, traits: &Traits, clear_lead: Score) -> Score {
    network.weigh(&network.look(traits), traits.head, clear_lead)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_summed_clipped_squared_and_weighed() {
        // The bias, two heads and two traits, in 128ths.
        let rows = [32, 64, -127, 32, 127].map(|weight: i8| [weight.cast_unsigned(); UNITS]);
        let (network, mut traits) = (Network(&rows), Traits::NONE);
        let per_unit = |traits: &Traits| correction(network, traits, 1024) / UNITS as Score;
        assert_eq!(per_unit(&traits), 1024 / 16 / 2);
        traits.add(Trait(0));
        traits.add(Trait(99));
        assert_eq!(per_unit(&traits), 1024 / 4 / 2);
        traits.add(Trait(1));
        traits.face(true);
        assert_eq!(per_unit(&traits), -1016);
    }
}
