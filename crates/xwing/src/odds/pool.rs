//! A roll without the order of its dice, so that rolls which differ only in that are searched once.

use crate::{Dice, Die, Face};

/// A byte for each kind of die: each face as free, pinned and fixed, and last a hit that is set aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pool(u128);

const ASIDE: usize = 15;
const PINNED: u128 = u128::from_le_bytes([0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0]);

fn kind_of(die: Die) -> usize {
    if die.aside { ASIDE } else { 3 * die.face as usize + if die.fixed { 2 } else { die.pinned.into() } }
}

fn die_of(kind: usize) -> Die {
    match kind {
        ASIDE => Die::SET_ASIDE,
        _ => Die { pinned: !kind.is_multiple_of(3), fixed: kind % 3 == 2, ..Face::ALL[kind / 3].into() },
    }
}

impl FromIterator<Die> for Pool {
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        dice.into_iter().fold(Self(0), Self::with)
    }
}

impl Pool {
    pub fn of(dice: &Dice) -> Self {
        dice.iter().copied().collect()
    }

    pub fn bits(self) -> u128 {
        self.0
    }

    pub fn with(self, die: Die) -> Self {
        Self(self.0 + (1 << (8 * kind_of(die))))
    }

    pub fn dice(self) -> Dice {
        let counts = self.0.to_le_bytes().into_iter().enumerate().filter(|it| it.1 > 0);
        counts.flat_map(|(kind, count)| std::iter::repeat_n(die_of(kind), count.into())).collect()
    }

    /// For when nothing could reroll them anyway.
    pub fn unpinned(self) -> Self {
        Self((self.0 & !PINNED) + ((self.0 & PINNED) >> 8))
    }
}
