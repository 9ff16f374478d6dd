//! A linear model plus one layer of rectified units.
//!
//! It only adds and multiplies, in a fixed order, so it gives the same bits on every machine. A library that picks its
//! instructions by processor would not, and then a seed would not give the same game everywhere.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::PlayerRng;

/// The linear part, and then the units.
const MOST_SUMS: usize = 64;

/// The default one has no weights, and scores everything 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Network {
    units: usize,
    /// Rows of `units + 1`, of which the first in each is for the linear part: what each sum adds to the score, then
    /// where each sum starts, then a row for each input.
    pub weights: Vec<f32>,
}

impl Network {
    /// One that scores everything 0, and whose units differ so that they can learn.
    pub fn untrained(inputs: usize, units: usize, rng: &mut PlayerRng) -> Self {
        let (units, spread) = (units.min(MOST_SUMS - 1), (6.0 / inputs as f32).sqrt());
        let weight = |place: usize| match (place / (units + 1), place % (units + 1)) {
            (0, 0) => 1.0,
            (0, _) | (_, 0) => 0.0,
            _ => rng.random_range(-spread..spread),
        };
        Self { units, weights: (0..(inputs + 2) * (units + 1)).map(weight).collect() }
    }

    pub fn inputs(&self) -> usize {
        (self.weights.len() / (self.units + 1)).saturating_sub(2)
    }

    /// The linear part, and what each unit gives out.
    fn sums(&self, inputs: &[f32]) -> [f32; MOST_SUMS] {
        let mut sums = [0.0; MOST_SUMS];
        let rows = self.weights.chunks_exact(self.units + 1).skip(1);
        for (row, &input) in rows.zip([1.0].iter().chain(inputs)).filter(|it| *it.1 != 0.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums[1..=self.units].iter_mut().for_each(|sum| *sum = sum.max(0.0));
        sums
    }

    pub fn score(&self, inputs: &[f32]) -> f64 {
        let shares = self.weights.iter().take(self.units + 1);
        shares.zip(self.sums(inputs)).map(|(share, sum)| share * sum).sum::<f32>().into()
    }

    /// Adds to `gradient`, so many `times`, how the score of these inputs changes with each weight.
    pub fn add_gradient(&self, inputs: &[f32], times: f32, gradient: &mut [f32]) {
        let (mut sums, (shares, rows)) = (self.sums(inputs), gradient.split_at_mut(self.units + 1));
        for (place, (share, sum)) in shares.iter_mut().zip(&mut sums).enumerate() {
            *share += times * *sum;
            *sum = if place == 0 || *sum > 0.0 { times * self.weights[place] } else { 0.0 };
        }
        let rows = rows.chunks_exact_mut(self.units + 1);
        for (row, &input) in rows.zip([1.0].iter().chain(inputs)).filter(|it| *it.1 != 0.0) {
            row.iter_mut().zip(&sums).for_each(|(slope, through)| *slope += input * through);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::player_rng;

    #[test]
    fn an_untrained_network_scores_nothing() {
        assert_eq!(Network::untrained(3, 7, &mut player_rng(0)).score(&[1.0, -2.0, 0.5]), 0.0);
        assert_eq!(Network::default().score(&[1.0]), 0.0);
    }

    #[test]
    fn a_unit_counts_only_while_its_sum_is_positive() {
        let network = Network { units: 1, weights: vec![1.0, 3.0, 0.5, -1.0, 2.0, 1.0] };
        assert_eq!([0.0, 2.0].map(|input| network.score(&[input])), [0.5, 4.5 + 3.0]);
    }

    #[test]
    fn the_gradient_is_how_the_score_changes_with_each_weight() {
        let (mut rng, inputs) = (player_rng(1), [0.7, 0.0, -1.2]);
        let mut network = Network::untrained(inputs.len(), 7, &mut rng);
        network.weights.iter_mut().for_each(|weight| *weight = rng.random_range(-1.0..1.0));
        let mut gradient = vec![0.0; network.weights.len()];
        network.add_gradient(&inputs, 2.0, &mut gradient);
        for (place, slope) in gradient.into_iter().enumerate() {
            let mut nudged = network.clone();
            nudged.weights[place] += 0.001;
            let measured = (nudged.score(&inputs) - network.score(&inputs)) / 0.001;
            assert!((2.0 * measured - f64::from(slope)).abs() < 0.01, "weight {place}");
        }
    }
}
