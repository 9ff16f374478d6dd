//! What using a card does for its player, read from its abilities.

use crate::{Ability, Effect, Rule, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benefit {
    Token,
    Shield,
    Action,
    Lock,
    SecondShot,
    EarlierShot,
    BetterShot,
    BetterDefence,
    StressesEnemy,
    HarmsEnemy,
    SparesFriend,
    LessDamage,
    LessStress,
    Foresight,
    Position,
}

impl Benefit {
    pub(super) fn of(abilities: &[Ability]) -> Option<Self> {
        abilities.iter().flat_map(Ability::effects).find_map(|effect| match effect {
            Effect::SwitchOn => abilities.iter().find_map(Self::while_on),
            _ => Self::of_effect(effect),
        })
    }

    /// `None` for a price, or a step on the way.
    fn of_effect(effect: &Effect) -> Option<Self> {
        Some(match effect {
            Effect::Gain(Token::Focus | Token::Evade) => Self::Token,
            Effect::RegainShield => Self::Shield,
            Effect::FreeAction(_) => Self::Action,
            Effect::LockTarget | Effect::GainLock | Effect::PassLock => Self::Lock,
            Effect::AttackAgain => Self::SecondShot,
            Effect::ShareSkill | Effect::SetSkill(_) => Self::EarlierShot,
            Effect::AddAttackDie => Self::BetterShot,
            Effect::AttackerGains(_) | Effect::TargetGains(_) => Self::StressesEnemy,
            Effect::CritTarget | Effect::TurnFaceup | Effect::Splash(_) | Effect::Drop(_) => Self::HarmsEnemy,
            Effect::TakeCrit => Self::SparesFriend,
            Effect::DiscardDealt | Effect::DiscardFacedown | Effect::RepairOne(_) => Self::LessDamage,
            Effect::FlyWhite => Self::LessStress,
            Effect::SeeDial => Self::Foresight,
            Effect::Fly(_) | Effect::TurnDial(_) => Self::Position,
            _ => return None,
        })
    }

    fn while_on(ability: &Ability) -> Option<Self> {
        match ability {
            Ability::Dice { .. } | Ability::Always { rule: Rule::PrimaryWeapon(1..), .. } => Some(Self::BetterShot),
            Ability::Always { rule: Rule::Agility(1..), .. } => Some(Self::BetterDefence),
            Ability::Always { rule: Rule::Guards(_), .. } => Some(Self::SparesFriend),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Library;

    #[test]
    fn every_card_that_a_player_may_choose_to_use_has_a_benefit() {
        let cards = &Library::shipped().cards;
        let pilots = cards.pilots.iter().map(|card| (&card.id, &card.abilities));
        let all = pilots.chain(cards.upgrades.iter().map(|card| (&card.id, &card.abilities)));
        let is_optional = |it: &Ability| matches!(it, Ability::Action { .. } | Ability::When { may: true, .. });
        let lacking = all.filter(|(_, it)| it.iter().any(is_optional) && Benefit::of(it).is_none()).map(|it| it.0);
        assert_eq!(Vec::from_iter(lacking), Vec::<&String>::new());
    }
}
