//! What using a card does for its player, read from its abilities.

use crate::{Ability, Among, Effect, Figure, Permit, Rule, Token, Who};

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
    /// An upgrade is made ready, or is changed for what suits better.
    Refits,
    Position,
    /// A docked ship is kept for the fight, or joins it.
    Reinforces,
}

impl Benefit {
    pub(super) fn of(abilities: &[Ability]) -> Option<Self> {
        abilities.iter().find_map(|ability| {
            let is_enemy = |who| match who {
                Who::Chosen => ability.pick().is_some_and(|it| matches!(it.who, Among::Enemies | Among::Others)),
                _ => matches!(who, Who::Attacker | Who::Defender | Who::Other),
            };
            ability.all_effects().into_iter().find_map(|effect| match effect {
                Effect::SwitchOn => abilities.iter().find_map(Self::while_on),
                _ => Self::of_effect(effect, is_enemy),
            })
        })
    }

    /// `None` for a price, or a step on the way.
    fn of_effect(effect: &Effect, is_enemy: impl Fn(Who) -> bool) -> Option<Self> {
        Some(match *effect {
            Effect::Gain(Who::Chosen, Token::Evade) | Effect::TakeCrit | Effect::TakeToken => Self::SparesFriend,
            Effect::Gain(_, Token::Focus | Token::Evade) => Self::Token,
            Effect::Gain(_, Token::Cloak) | Effect::GuessEvades | Effect::ShedLock => Self::BetterDefence,
            Effect::Gain(who, Token::Stress) if is_enemy(who) => Self::StressesEnemy,
            Effect::Gain(who, Token::Ion)
            | Effect::Lose(who, Token::Focus | Token::Evade)
            | Effect::LoseAll(who, Token::Focus | Token::Evade)
            | Effect::Apply(who, ..)
            | Effect::Assign(who, _)
                if is_enemy(who) =>
            {
                Self::HarmsEnemy
            }
            Effect::Damage(who, _)
            | Effect::CriticalDamage(who, _)
            | Effect::RollDamage(who, _)
            | Effect::DealFaceup(who)
            | Effect::DealFacedown(who)
            | Effect::LoseShield(who)
            | Effect::DiscardOne(who, _)
            | Effect::TurnFaceup(who)
                if who != Who::You =>
            {
                Self::HarmsEnemy
            }
            Effect::Tow(_) | Effect::Gain(_, Token::Tractor) => Self::HarmsEnemy,
            Effect::Drop(_)
            | Effect::DropAny { .. }
            | Effect::LayBombs(_)
            | Effect::DropCargo
            | Effect::RerollMisses => Self::HarmsEnemy,
            Effect::Gain(Who::Chosen, Token::Ion)
            | Effect::Assign(Who::Chosen, _)
            | Effect::Apply(Who::Subject, Rule::Cannot(_), _) => Self::HarmsEnemy,
            Effect::HoldBomb => Self::SparesFriend,
            Effect::ShrugOffBomb | Effect::Apply(_, Rule::May(Permit::IgnoreObstacles), _) => Self::LessDamage,
            Effect::Apply(_, Rule::May(Permit::RevealRedAsWhite), _) => Self::LessStress,
            Effect::RegainShield(_) | Effect::Store(crate::CardToken::Shield) => Self::Shield,
            Effect::Store(_) => Self::Token,
            Effect::TakeHits => Self::SparesFriend,
            Effect::PassResult(_) | Effect::CancelHit => Self::LessDamage,
            Effect::SplitCrit(_) | Effect::TurnUpDealt => Self::HarmsEnemy,
            Effect::Restore(_) | Effect::Replace(_) | Effect::Flip | Effect::FlipOne(_) => Self::Refits,
            Effect::GainInstead(_) => Self::BetterDefence,
            Effect::BreakLock(..) | Effect::Apply(_, Rule::Add(Figure::Agility, 1..), _) => Self::BetterDefence,
            Effect::Gain(_, Token::Jam) => Self::HarmsEnemy,
            Effect::Lose(Who::You, Token::WeaponsDisabled) => Self::BetterShot,
            Effect::Shed(_, Token::Stress) => Self::LessStress,
            Effect::SwapSkill(_) => Self::EarlierShot,
            Effect::FreeAction(..) => Self::Action,
            Effect::Lock(..) | Effect::LockAny(_) | Effect::PassLock(_) => Self::Lock,
            Effect::Attack { .. } => Self::SecondShot,
            Effect::SetSkill(..) => Self::EarlierShot,
            Effect::AddAttackDice(1..) | Effect::AttackDiceFor(_) | Effect::NameResult => Self::BetterShot,
            Effect::AddAttackDice(..=0) | Effect::AddDefenceDice(1..) | Effect::ReplaceAgility(_) => {
                Self::BetterDefence
            }
            Effect::DiscardDealt
            | Effect::FlipDealt
            | Effect::DiscardFacedown
            | Effect::Repair
            | Effect::RepairOne(_) => Self::LessDamage,
            Effect::FlyWhite | Effect::Lose(_, Token::Stress) | Effect::LoseAll(_, Token::Stress) => Self::LessStress,
            Effect::SeeDial(_) | Effect::GuessDial(_) | Effect::NudgeDial(_) => Self::Foresight,
            Effect::Fly(..) | Effect::TurnDial(_) | Effect::TurnAbout | Effect::TurnArc | Effect::Decloak => {
                Self::Position
            }
            Effect::Dock(_) | Effect::Launch(_) => Self::Reinforces,
            _ => return None,
        })
    }

    fn while_on(ability: &Ability) -> Option<Self> {
        match ability {
            Ability::Dice { .. } | Ability::Always { rule: Rule::Add(Figure::PrimaryWeapon, 1..), .. } => {
                Some(Self::BetterShot)
            }
            Ability::Always { rule: Rule::Add(Figure::Agility, 1..), .. } => Some(Self::BetterDefence),
            Ability::Always { rule: Rule::May(Permit::ActWhileStressed), .. } => Some(Self::Action),
            Ability::Always { rule: Rule::Guarded, .. } => Some(Self::SparesFriend),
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
