//! A mean of playouts, with its margin.

use std::ops::AddAssign;

use crate::rating::Z;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub count: f64,
    sum: f64,
    squares: f64,
}

impl Tally {
    pub fn add(&mut self, sample: f64) {
        *self += Self { count: 1.0, sum: sample, squares: sample * sample };
    }

    pub fn mean(&self) -> f64 {
        self.sum / self.count.max(1.0)
    }

    /// Half the width of the mean's 95% interval.
    pub fn margin(&self) -> f64 {
        let variance = (self.squares - self.sum * self.mean()).max(0.0) / (self.count - 1.0).max(1.0);
        Z * (variance / self.count.max(1.0)).sqrt()
    }

    /// The mean, drawn towards zero as far as noise could explain it: by half if it equals its margin. Otherwise the
    /// noise of fifty harmless choices would add up to a blunder.
    pub fn discounted(&self) -> f64 {
        let (signal, noise) = (self.mean().powi(2), self.margin().powi(2));
        if signal > 0.0 { self.mean() * signal / (signal + noise) } else { 0.0 }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self =
            Self { count: self.count + other.count, sum: self.sum + other.sum, squares: self.squares + other.squares };
    }
}

impl FromIterator<f64> for Tally {
    fn from_iter<I: IntoIterator<Item = f64>>(samples: I) -> Self {
        let mut tally = Self::default();
        samples.into_iter().for_each(|sample| tally.add(sample));
        tally
    }
}
