//! A zero-sum matrix game, solved by regret matching+ (Tammelin, 2014).

/// What each of one side's choices, a row, gains against each of the other's.
#[derive(Default)]
pub struct Matrix {
    pub rows: Vec<Vec<f32>>,
}

fn normalised(weights: &[f32]) -> Vec<f32> {
    let total: f32 = weights.iter().sum();
    let share = |weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f32 };
    weights.iter().copied().map(share).collect()
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

impl Matrix {
    /// How often to play each row, and each column, after so many rounds of refinement.
    pub fn equilibrium(&self, rounds: usize) -> [Vec<f32>; 2] {
        let sizes = [self.rows.len(), self.rows.first().map_or(0, Vec::len)];
        let mut regrets = sizes.map(|size| vec![0.0; size]);
        let mut sums = regrets.clone();
        let mut mixes = [normalised(&regrets[0]), normalised(&regrets[1])];
        for round in 1..=rounds {
            for side in 0..2 {
                let gains = if side == 0 {
                    self.row_gains(&mixes[1])
                } else {
                    self.column_gains(&mixes[0])
                };
                let expected = dot(&gains, &mixes[side]);
                for (regret, gain) in regrets[side].iter_mut().zip(gains) {
                    *regret = (*regret + gain - expected).max(0.0);
                }
                mixes[side] = normalised(&regrets[side]);
                for (sum, share) in sums[side].iter_mut().zip(&mixes[side]) {
                    *sum += share * (round * round) as f32;
                }
            }
        }
        sums.map(|sum| normalised(&sum))
    }

    fn row_gains(&self, columns: &[f32]) -> Vec<f32> {
        self.rows.iter().map(|row| dot(row, columns)).collect()
    }

    fn column_gains(&self, rows: &[f32]) -> Vec<f32> {
        let mut gains = vec![0.0; self.rows.first().map_or(0, Vec::len)];
        for (row, share) in self.rows.iter().zip(rows) {
            gains.iter_mut().zip(row).for_each(|(gain, payoff)| *gain -= share * payoff);
        }
        gains
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lopsided_game_gets_its_known_mix() {
        let matrix = Matrix { rows: vec![vec![3.0, -1.0], vec![-2.0, 1.0], vec![-3.0, -2.0]] };
        let mixes = matrix.equilibrium(500).concat();
        for (found, sevenths) in mixes.into_iter().zip([3.0, 4.0, 0.0, 2.0, 5.0]) {
            assert!((found - sevenths / 7.0).abs() < 0.01, "{found} is not {sevenths}/7");
        }
    }
}
