//! The tokens that a ship can hold, and what holding each does.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Ban, Figure, Permit, Rule, Ship, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Token {
    Focus,
    Evade,
    Stress,
    Ion,
    Cloak,
    Tractor,
    Jam,
    WeaponsDisabled,
    ReinforceFore,
    ReinforceAft,
}

impl Token {
    pub const ALL: [Self; 10] = [
        Self::Focus,
        Self::Evade,
        Self::Stress,
        Self::Ion,
        Self::Cloak,
        Self::Tractor,
        Self::Jam,
        Self::WeaponsDisabled,
        Self::ReinforceFore,
        Self::ReinforceAft,
    ];

    /// Whether it stays through the End phase (X-40, X-L32).
    pub(crate) fn lasts(self) -> bool {
        matches!(self, Self::Stress | Self::Ion | Self::Cloak | Self::Jam)
    }

    /// What it does to the ship that has any (X-L24, X-L27). Each tractor beam token counts, and only in Combat (X-L28).
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::Cloak => &[Rule::Add(Figure::Agility, 2), Rule::Cannot(Ban::Attack)],
            Self::Tractor => &[Rule::Add(Figure::Agility, -1)],
            Self::WeaponsDisabled => &[Rule::Cannot(Ban::Attack)],
            Self::Focus
            | Self::Evade
            | Self::Stress
            | Self::Ion
            | Self::Jam
            | Self::ReinforceFore
            | Self::ReinforceAft => &[],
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

impl View {
    /// Whether the ship has such a token, and may give it as the price of a card or a weapon.
    pub(crate) fn can_spend(&self, ship: &Ship, token: Token) -> bool {
        let is_banned =
            || matches!(token, Token::Focus | Token::Evade) && self.has(ship, &Rule::Cannot(Ban::PayWithTokens));
        ship.tokens[token] > 0 && !is_banned()
    }

    /// The ship gains no more than this.
    pub(crate) fn most_tokens(&self, ship: &Ship, token: Token) -> u8 {
        let mut most = u8::MAX;
        if self.may_have(ship, Rule::MOST_TOKENS) {
            self.each_rule(ship, Rule::MOST_TOKENS, None, |_, rule| match *rule {
                Rule::MostTokens(kind, limit) if kind == token => most = most.min(limit),
                _ => {}
            });
        }
        most
    }

    /// Whether such tokens stay on the ship through the End phase.
    pub(crate) fn keeps(&self, ship: &Ship, token: Token) -> bool {
        token.lasts()
            || token == Token::Focus && self.has(ship, &Rule::May(Permit::KeepFocus))
            || token == Token::Tractor && self.has(ship, &Rule::May(Permit::KeepTractor))
            || token == Token::Evade && self.has(ship, &Rule::May(Permit::KeepEvade))
    }
}
