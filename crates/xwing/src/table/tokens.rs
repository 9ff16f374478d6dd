//! The tokens that a ship can hold, and what holding each does.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Ban, Figure, Rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Token {
    Focus,
    Evade,
    Stress,
    Ion,
    Cloak,
}

impl Token {
    pub const ALL: [Self; 5] = [Self::Focus, Self::Evade, Self::Stress, Self::Ion, Self::Cloak];

    /// Whether it stays through the End phase (X-40, X-L32).
    pub(crate) fn lasts(self) -> bool {
        !matches!(self, Self::Focus | Self::Evade)
    }

    /// What it does to the ship that has any (X-L24).
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Cloak => &[Rule::Add(Figure::Agility, 2), Rule::Cannot(Ban::Attack)],
            Self::Focus | Self::Evade | Self::Stress | Self::Ion => &[],
        }
    }
}

/// How many a ship has of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tokens([u8; Token::ALL.len()]);

impl Index<Token> for Tokens {
    type Output = u8;

    fn index(&self, token: Token) -> &u8 {
        &self.0[token as usize]
    }
}

impl IndexMut<Token> for Tokens {
    fn index_mut(&mut self, token: Token) -> &mut u8 {
        &mut self.0[token as usize]
    }
}
