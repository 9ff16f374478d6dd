//! The effects that ask nothing, and when an effect would do nothing at all.

use super::{Play, Task};
use crate::dice::Faces;
use crate::{
    ATTACK_DIE, Ability, Card, CardRef, Colour, DEFENCE_DIE, Dial, Dice, Effect, Event, Face, NoAction, Rule, ShipId,
    TokenCause, View,
};

/// An enemy this far from a guard can reach both it and a friend beside it, or will once it has boosted.
const GUARD_ALERT_RANGE: u8 = 4;

impl View {
    /// The target of the ship's attack, if locking it would be any use.
    fn lockable_target(&self, ship: ShipId) -> Option<ShipId> {
        let shot = self.attack.as_ref()?.shot;
        let is_new = shot.attacker == ship && !self[ship].locks.contains(shot.target);
        (is_new && self[shot.target].hull > 0).then_some(shot.target)
    }

    /// Whether the effect would do nothing for this subject. An ability that begins with such a one is not offered.
    pub(super) fn is_idle(&self, card: CardRef, subject: ShipId, effect: &Effect) -> bool {
        let (ship, attack) = (&self[subject], self.attack.as_ref());
        match *effect {
            Effect::RegainShield => ship.shields == ship.max_shields,
            Effect::LockTarget => self.lockable_target(subject).is_none(),
            Effect::PassLock if !ship.locks.is_empty() => true,
            Effect::GainLock | Effect::PassLock | Effect::ShedLock => {
                self.enemies_for(card, subject, effect).is_empty()
            }
            Effect::RepairOne(_) | Effect::TurnDial(_) | Effect::Fly(_) => self.choices_for(subject, effect).is_empty(),
            Effect::DiscardFacedown | Effect::TurnFaceup => ship.facedown == 0,
            Effect::SeeDial => ship.revealed || ship.spied || ship.dial == Dial::Unset,
            Effect::Drop(_) => self[card.ship].dropped_bomb,
            Effect::FlyWhite => !matches!(ship.dial, Dial::Known(it)
                if ship.colour(it) == Some(Colour::Red) && ship.recoloured(it, Colour::White) == Colour::White),
            Effect::AddAttackDie => {
                attack.is_none_or(|attack| self.attacker_has_rule(&attack.shot, &Rule::NoAttackDice))
            }
            Effect::TakeCrit => attack.is_none_or(|attack| {
                attack.result.is_none_or(|(_, crits)| crits <= attack.crits_taken)
                    || self.attacker_has_rule(&attack.shot, &Rule::Ionises)
            }),
            Effect::SwitchOn => self.guard_range(card).is_some_and(|range| {
                let is_near = |side, range| {
                    self.flying(side).any(|it| it.id != subject && self.is_in_range(subject, it.id, range))
                };
                !(is_near(ship.side, range) && is_near(ship.side.other(), GUARD_ALERT_RANGE))
            }),
            _ => false,
        }
    }

    /// How far off the friends are that this card guards, if it guards any.
    pub(super) fn guard_range(&self, card: CardRef) -> Option<u8> {
        self.abilities_of(card).iter().find_map(|ability| match *ability {
            Ability::Always { rule: Rule::Guards(range), .. } => Some(range),
            _ => None,
        })
    }
}

impl Play<'_> {
    pub fn roll_for(&mut self, ship: ShipId, card: CardRef, die: &Faces, count: u8) -> Dice {
        let dice = Dice::roll(die, count, self.chance);
        self.emit(Event::CardRolled { ship, card, defence: *die == DEFENCE_DIE, dice: dice.clone() });
        dice
    }

    /// Carries out an effect that is not idle, with `ship` as its subject.
    pub fn carry_out(&mut self, card: CardRef, ship: ShipId, effect: &Effect) {
        let (why, shot) = (TokenCause::Card(card), self.view.attack.as_ref().map(|attack| attack.shot));
        match (effect, card.card, shot) {
            (&Effect::Gain(token), ..) => self.change_tokens(ship, token, 1, why),
            (&Effect::Spend(token), ..) => self.change_tokens(card.ship, token, -1, why),
            (&Effect::AttackerGains(token), _, Some(shot)) => self.change_tokens(shot.attacker, token, 1, why),
            (&Effect::TargetGains(token), _, Some(shot)) => self.change_tokens(shot.target, token, 1, why),
            (Effect::LockTarget, _, Some(shot)) => self.gain_lock(ship, shot.target),

            (&Effect::Damage(hits), ..) => self.inflict(ship, hits, 0),
            (&Effect::CriticalDamage(crits), ..) => self.inflict(ship, 0, crits),
            (Effect::CritTarget, _, Some(shot)) => self.inflict(shot.target, 0, 1),
            (&Effect::RollDamage(count), ..) => {
                let dice = self.roll_for(ship, card, &ATTACK_DIE, count);
                self.inflict(ship, dice.count(Face::Hit), dice.count(Face::Crit));
            }
            (&Effect::Splash(range), _, Some(shot)) => {
                for other in (0..self.view.ships.len() as u8).rev().map(ShipId) {
                    if other != shot.target && self.view.is_in_range(shot.target, other, range) {
                        self.inflict(other, 1, 0);
                    }
                }
            }
            (Effect::DealFaceup, ..) => {
                self.then([Task::RemoveWrecks]);
                self.deal_from_deck(ship, true);
            }
            (Effect::TakeCrit, ..) => {
                self.emit(Event::CritTaken { ship });
                self.inflict(ship, 0, 1);
            }
            (Effect::DiscardDealt, ..) => self.discard_dealt(ship),
            (Effect::DiscardFacedown, ..) => self.discard_facedown(ship),
            (Effect::TurnFaceup, ..) => self.turn_faceup(ship),
            (Effect::RegainShield, ..) => self.emit(Event::ShieldRegained { ship, left: self.view[ship].shields + 1 }),
            (Effect::Repair, Card::Damage(id), _) => self.emit(Event::Repaired { ship: card.ship, card: id }),

            (Effect::SkipActionStep, ..) if self.view.active == Some(ship) => {
                self.progress.action_lost = Some(NoAction::GivenUp);
            }
            (Effect::AddAttackDie, ..) => self.emit(Event::AttackDieAdded),
            (Effect::ShareSkill, ..) => self.emit(Event::SkillSet { ship, skill: self.view[card.ship].skill }),
            (&Effect::SetSkill(skill), ..) => self.emit(Event::SkillSet { ship, skill }),
            (Effect::SwitchOn, ..) => self.emit(Event::SwitchedOn { card }),
            (Effect::Discard, Card::Upgrade(upgrade), _) => {
                self.emit(Event::UpgradeDiscarded { ship: card.ship, upgrade })
            }
            (Effect::SeeDial, ..) => {
                if let Dial::Known(manoeuvre) = self.view[ship].dial {
                    self.emit(Event::DialSeen { ship, manoeuvre });
                }
            }
            (Effect::FlyWhite, ..) => self.emit(Event::DialEased { ship }),
            (&Effect::Drop(kind), ..) => self.drop_bomb(card, kind),
            _ => {}
        }
    }
}
