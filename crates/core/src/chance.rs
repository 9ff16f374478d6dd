//! Dice and draws.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The generator that computer players choose with. It is never the one that rolls the dice.
pub type PlayerRng = Pcg64;

/// The only source of dice and draws in the rules.
///
/// Each draw takes exactly one number from a portable generator, so the n-th draw of a game depends only on the seed.
/// That is why undo cannot be used to roll again.
#[derive(Clone, Debug)]
pub struct Chance {
    generator: Pcg64,
    script: std::vec::IntoIter<u32>,
    outcomes: Option<Vec<u32>>,
}

impl Chance {
    pub fn seeded(seed: u64) -> Self {
        Self { generator: Pcg64::seed_from_u64(seed), script: Vec::new().into_iter(), outcomes: None }
    }

    /// Gives these outcomes in order, then goes on as seed 0 would.
    pub fn scripted(outcomes: impl IntoIterator<Item = u32>) -> Self {
        Self { script: Vec::from_iter(outcomes).into_iter(), ..Self::seeded(0) }
    }

    /// One of `0..sides`, each as likely as the others. `sides` must be at least 1.
    pub fn below(&mut self, sides: u32) -> u32 {
        // No rejection loop, so that a draw is always one number. The bias is under 2^-32.
        let fresh = ((u128::from(self.generator.next_u64()) * u128::from(sides)) >> 64) as u32;
        let outcome = self.script.next().filter(|&scripted| scripted < sides).unwrap_or(fresh);
        if let Some(outcomes) = &mut self.outcomes {
            outcomes.push(outcome);
        }
        outcome
    }

    /// Picks a game up after `draws` draws and notes what it gives, starting with `script`.
    pub fn recording(seed: u64, draws: u64, script: Vec<u32>) -> Self {
        let mut generator = Pcg64::seed_from_u64(seed);
        generator.advance(draws.into());
        Self { generator, script: script.into_iter(), outcomes: Some(Vec::new()) }
    }

    pub fn into_outcomes(self) -> Vec<u32> {
        self.outcomes.unwrap_or_default()
    }
}
