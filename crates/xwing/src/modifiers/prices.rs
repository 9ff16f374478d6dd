//! What a change to dice takes from its side, so that advice can weigh that against the damage at stake.

use crate::{Cost, Effect, Ship, Source, Token, Who};

// In points of damage.
const STRESS: f64 = 0.25;
const OTHER_TOKEN: f64 = 0.4;
const DISCARD: f64 = 0.4;
const LAST_HULL: f64 = 10.0;

// These only settle ties. Of two tokens that would do, the one that is less sure to be of use later goes first.
const FOCUS: f64 = 1.0;
const EVADE: f64 = 1.1;
const LOCK: f64 = 1.2;
const CONDITION: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Price {
    /// What outlasts the round, in points of damage. It is below 0 for a ship that is rid of stress.
    pub lasting: f64,
    /// The damage that the ship suffers, and the shields that it gives up.
    pub harm: u8,
    /// The tokens that it spends. They are there to be spent, so they count only between answers that are as good.
    pub slight: f64,
}

fn of_token(token: Token) -> f64 {
    if token == Token::Focus { FOCUS } else { EVADE }
}

impl Price {
    pub(super) fn of_token(source: Source) -> Self {
        let slight = match source {
            Source::Focus => FOCUS,
            Source::Evade => EVADE,
            _ => LOCK,
        };
        Self { slight, ..Self::default() }
    }

    pub(super) fn of_card(ship: &Ship, costs: &[Cost], effects: &[Effect]) -> Self {
        let mut price = Self::default();
        for cost in costs {
            match *cost {
                Cost::Spend(token @ (Token::Focus | Token::Evade)) => price.slight += of_token(token),
                Cost::SpendLock(_) => price.slight += LOCK,
                Cost::Stress | Cost::Gain(Token::Stress) => price.lasting += STRESS,
                Cost::Remove(Who::You, Token::Stress) => price.lasting -= STRESS,
                Cost::Remove(_, Token::Stress) => price.lasting += STRESS,
                Cost::Spend(_) | Cost::Gain(_) | Cost::Remove(..) => price.lasting += OTHER_TOKEN,
                Cost::Discard | Cost::Flip => price.lasting += DISCARD,
                Cost::Damage(damage) => price.harm = price.harm.saturating_add(damage),
                Cost::Shield => price.harm = price.harm.saturating_add(1),
            }
        }
        if price.harm > 0 && price.harm >= ship.life() {
            price.lasting += LAST_HULL;
        }
        for effect in effects {
            match *effect {
                Effect::Gain(Who::You, Token::Stress) => price.lasting += STRESS,
                Effect::Gain(Who::You, token @ (Token::Focus | Token::Evade)) => price.slight -= of_token(token),
                Effect::Assign(Who::Defender, _) => price.slight -= CONDITION,
                _ => {}
            }
        }
        price
    }

    /// In points of damage.
    pub fn total(self) -> f64 {
        self.lasting + f64::from(self.harm)
    }

    pub fn is_a_relief(self) -> bool {
        self.lasting < 0.0
    }
}
