//! The dice of a search's playouts.

use rand::RngExt;
use rand::seq::SliceRandom;
use rangeband_core::player_rng;

/// The playouts of one set.
const PLAYOUTS: usize = 8;

/// It ties each roll to who makes it and when, so that two plans which lead to the same fights in another order meet
/// the same dice. Over a set of playouts each roll is spread evenly from bad to good, so few playouts give a fair mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Luck {
    pub seed: u64,
    place: usize,
    /// Whether anything has been rolled with it.
    pub is_used: bool,
}

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self { seed, place: 0, is_used: false }
    }

    pub fn set(seed: u64) -> [Self; PLAYOUTS] {
        std::array::from_fn(|place| Self { place, ..Self::new(seed) })
    }

    /// How good the roll on this occasion is, from 0 to 1.
    pub(super) fn draw(&mut self, occasion: [u8; 4]) -> f64 {
        let rng = &mut player_rng(self.seed ^ u64::from(u32::from_le_bytes(occasion)));
        let mut ranks: [usize; PLAYOUTS] = std::array::from_fn(|rank| rank);
        ranks.shuffle(rng);
        self.is_used = true;
        (ranks[self.place] as f64 + rng.random::<f64>()) / PLAYOUTS as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_playouts_has_one_roll_in_each_eighth() {
        let mut eighths = Luck::set(7).map(|mut luck| (luck.draw([1, 2, 3, 0]) * 8.0) as u8);
        eighths.sort_unstable();
        assert_eq!(eighths, [0, 1, 2, 3, 4, 5, 6, 7]);
    }
}
