//! The dice that can be rolled, and their faces.

use rangeband_core::Chance;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::limits::MOST_DICE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Die {
    Attack,
    Defence,
    Six,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    Hit,
    Crit,
    Evade,
    Focus,
    Blank,
    Pips(u8),
}

impl Die {
    pub const ALL: [Self; 3] = [Self::Attack, Self::Defence, Self::Six];

    pub fn faces(self) -> &'static [Face] {
        use Face::{Blank, Crit, Evade, Focus, Hit, Pips};
        match self {
            Self::Attack => &[Hit, Hit, Hit, Crit, Focus, Focus, Blank, Blank],
            Self::Defence => &[Evade, Evade, Evade, Focus, Focus, Blank, Blank, Blank],
            Self::Six => &[Pips(1), Pips(2), Pips(3), Pips(4), Pips(5), Pips(6)],
        }
    }

    pub(crate) fn roll(self, chance: &mut Chance) -> Face {
        self.faces()[chance.below(self.faces().len() as u32) as usize]
    }
}

/// How many of each die to roll, in the order of [`Die::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pool(pub [u8; 3]);

impl Pool {
    pub fn count(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// How many of each die a roll has.
    pub fn of(dice: &[(Die, Face)]) -> Self {
        Self(Die::ALL.map(|kind| dice.iter().filter(|it| it.0 == kind).count() as u8))
    }

    /// Whether one roll may hold both.
    pub fn fits_with(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| own.saturating_add(other) <= MOST_DICE)
    }

    /// A pool that is refused draws nothing.
    pub(crate) fn roll(self, chance: &mut Chance) -> Result<Vec<(Die, Face)>, Refusal> {
        Refusal::BadDice.unless(self.count() > 0 && self.0.iter().all(|&count| count <= MOST_DICE))?;
        let dice = Die::ALL.into_iter().zip(self.0).flat_map(|(die, count)| std::iter::repeat_n(die, count.into()));
        Ok(dice.map(|die| (die, die.roll(chance))).collect())
    }
}
