//! Adam: each weight moves by the running mean of its gradient, divided by that gradient's usual size.

use rangeband_core::Network;

/// How much of the running mean, and of the running mean square, each step keeps.
const KEPT: (f32, f32) = (0.9, 0.995);

pub struct Optimiser {
    /// For each weight: the mean, and the mean square.
    moments: Vec<(f32, f32)>,
    /// The share of each that comes from no step at all.
    unfilled: (f32, f32),
}

impl Optimiser {
    pub fn new(network: &Network) -> Self {
        Self { moments: vec![(0.0, 0.0); network.weights.len()], unfilled: (1.0, 1.0) }
    }

    /// Moves the weights up the gradient, each by about `rate` at most, and this share of that towards 0.
    pub fn step(&mut self, network: &mut Network, gradient: &[f32], rate: f32, decay: f32) {
        self.unfilled = (self.unfilled.0 * KEPT.0, self.unfilled.1 * KEPT.1);
        for ((weight, slope), (mean, square)) in network.weights.iter_mut().zip(gradient).zip(&mut self.moments) {
            *mean += (1.0 - KEPT.0) * (slope - *mean);
            *square += (1.0 - KEPT.1) * (slope * slope - *square);
            let size = (*square / (1.0 - self.unfilled.1)).sqrt() + 1e-6;
            *weight += rate * (*mean / (1.0 - self.unfilled.0) / size - decay * *weight);
        }
    }
}
