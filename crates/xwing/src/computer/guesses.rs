//! What a side is likely to dial, by what both players can see.

use rand::RngExt;
use rangeband_core::PlayerRng;

use super::GUESSING_WHIM;
use super::estimate::TableEstimate;
use super::tables::growth;
use super::weights::DOUBT;
use crate::{Dial, Manoeuvre, ShipId, Side, View};

impl View {
    /// The table of a Planning phase as it was before anybody touched a dial.
    pub fn without_dials(&self) -> Self {
        let mut view = Self { dials_locked: [false; 2], ..self.clone() };
        view.ships.iter_mut().for_each(|ship| ship.dial = Dial::Unset);
        view
    }

    /// So many guesses at the manoeuvre of each of the side's ships. The better the computer finds a manoeuvre, the
    /// more often it is guessed. No dial that has been set plays any part.
    pub fn guess_dials(&self, side: Side, guesses: u32, rng: &mut PlayerRng) -> Vec<(ShipId, Manoeuvre)> {
        let public = self.without_dials();
        let (estimate, mut guessed) = (TableEstimate::foreseen(&public, side), Vec::new());
        for _ in 0..guesses {
            let mut weighed = Vec::new();
            estimate.clone().dials(side, &[], (GUESSING_WHIM, rng), |_, flyer, courses, taken| {
                let weights = courses.iter().map(|it| (it.manoeuvre, growth((it.score - taken.score) / DOUBT)));
                weighed.push((flyer.ship.id, Vec::from_iter(weights)));
            });
            for (ship, weights) in weighed {
                let mut left = rng.random::<f64>() * weights.iter().map(|it| it.1).sum::<f64>();
                let drawn = weights.iter().find(|(_, weight)| {
                    left -= weight;
                    left <= 0.0
                });
                guessed.extend(drawn.map(|&(manoeuvre, _)| (ship, manoeuvre)));
            }
        }
        guessed
    }
}
