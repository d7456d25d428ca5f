//! A network in floating point, which learns by Adam (Kingma and Ba, 2015).

use std::array;

use multiversion::multiversion;

use super::Marks;
use super::lesson::Example;
use crate::model::Dice;
use crate::model::search::judge::Candidates;
use crate::model::search::network::{Network, UNIT_WEIGHT, UNITS};

/// The examples to a step.
const BATCH: usize = 512;
/// How much the order of moves counts beside the estimate.
const ORDER_WEIGHT: f32 = 0.15;
/// The weights of a new row lie within this of zero.
const SPREAD: f32 = 0.06;
/// The most that a byte holds.
const HEAVIEST: f32 = i8::MAX as f32 / UNIT_WEIGHT as f32;

type Units = [f32; UNITS];

#[derive(Clone)]
struct Row {
    weights: Units,
    /// The gradient of this batch, its running mean, and that of its square.
    slope: Units,
    drift: Units,
    noise: Units,
}

pub struct Pupil {
    rows: Vec<Row>,
    dice: Dice,
}

impl Row {
    fn new(weights: Units) -> Self {
        Self { weights, slope: [0.0; UNITS], drift: [0.0; UNITS], noise: [0.0; UNITS] }
    }

    #[inline(always)]
    fn step(&mut self, rate: f32) {
        for unit in 0..UNITS {
            let slope = std::mem::take(&mut self.slope[unit]) + 1e-4 * self.weights[unit];
            self.drift[unit] += 0.1 * (slope - self.drift[unit]);
            self.noise[unit] += 0.005 * (slope * slope + 1e-12 - self.noise[unit]);
            let change = rate * self.drift[unit] / (self.noise[unit].sqrt() + 1e-2);
            self.weights[unit] = (self.weights[unit] - change).clamp(-HEAVIEST, HEAVIEST);
        }
    }
}

#[inline(always)]
fn add(sums: &mut Units, units: &Units, times: f32) {
    for unit in 0..UNITS {
        sums[unit] += times * units[unit];
    }
}

/// It adds in lanes, as the compiler may not reorder a sum of floats.
#[inline(always)]
fn dot(one: &Units, other: &Units) -> f32 {
    let mut lanes = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += one[lane] * other[lane];
        }
    }
    lanes.iter().sum()
}

impl Pupil {
    pub fn new(Network(rows): Network, dice: &mut Dice) -> Self {
        let weight = |byte: u8| f32::from(byte.cast_signed()) / f32::from(UNIT_WEIGHT);
        let rows = rows.iter().map(|row| Row::new(row.map(weight))).collect();
        Self { rows, dice: Dice::new(dice.roll()) }
    }

    pub fn rounded(&self) -> Vec<u8> {
        let byte = |weight: f32| ((weight * f32::from(UNIT_WEIGHT)).round() as i8).cast_unsigned();
        self.rows.iter().flat_map(|row| row.weights.map(byte)).collect()
    }

    #[inline(always)]
    fn row(&mut self, number: u16) -> &mut Row {
        while self.rows.len() <= usize::from(number) {
            self.grow();
        }
        &mut self.rows[usize::from(number)]
    }

    #[cold]
    fn grow(&mut self) {
        // The bias comes first. It starts where the units have a slope.
        let middle = if self.rows.is_empty() { 0.3 } else { 0.0 };
        let weight = |_| middle + SPREAD * (self.dice.below(2001) as f32 / 1000.0 - 1.0);
        let row = Row::new(array::from_fn(weight));
        self.rows.push(row);
    }

    /// Adds an example's gradient to the slopes. Both losses are cross entropies.
    #[inline(always)]
    fn consider(&mut self, Example { sight, standing, best }: &Example, marks: &mut Marks) {
        let mut sums = [0.0; UNITS];
        for &number in sight.traits.rows() {
            add(&mut sums, &self.row(number).weights, 1.0);
        }
        let impression = sums.map(|sum| sum.clamp(0.0, 1.0).powi(2));
        let answer = |pupil: &mut Self, number| dot(&impression, &pupil.row(number).weights);

        let error = (sight.leads + answer(self, sight.traits.head)).tanh() - standing;
        let mut errors = Vec::with_capacity(1 + sight.moves.len());
        if let Some(best) = *best {
            for &(candidate, of_move) in &sight.moves {
                let prior = candidate.priority() as f32 / Candidates::E_FOLD as f32;
                errors.push((of_move.row(), (prior + answer(self, of_move.row())).min(60.0).exp()));
            }
            marks.hits += u32::from(errors.iter().all(|other| other.1 <= errors[best].1));
            let total: f32 = errors.iter().map(|&(_, odds)| odds).sum();
            for (place, (_, odds)) in errors.iter_mut().enumerate() {
                *odds = ORDER_WEIGHT * (*odds / total - f32::from(place == best));
            }
        }
        errors.push((sight.traits.head, error));
        marks.positions += 1;
        marks.error += error * error;

        let mut blame = [0.0; UNITS];
        for (number, error) in errors {
            let row = self.row(number);
            add(&mut blame, &row.weights, error);
            add(&mut row.slope, &impression, error);
        }
        for (blame, sum) in blame.iter_mut().zip(sums) {
            *blame *= if (0.0..1.0).contains(&sum) { 2.0 * sum } else { 0.0 };
        }
        for &number in sight.traits.rows() {
            add(&mut self.row(number).slope, &blame, 1.0);
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn learn(pupil: &mut Pupil, examples: &[Example], rate: f32, marks: &mut Marks) {
    for batch in examples.chunks(BATCH) {
        for example in batch {
            pupil.consider(example, marks);
        }
        for row in &mut pupil.rows {
            row.step(rate);
        }
    }
}
