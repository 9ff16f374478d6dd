//! Sets off cards' abilities and carries out their effects. It knows the vocabulary, and no card by name.

use super::actions::Acting;
use super::task::{AbilityRef, Resolving};
use super::{Play, Question, Task};
use crate::{
    Ability, Action, BarAction, Card, Command, Decision, Effect, Event, FreeAction, NoAction, Pick, RollCause, ShipId,
    ShipSet, Token, TokenCause, Trigger, View,
};

/// Far more than real cards can set off in one phase.
const TRIGGER_LIMIT: u16 = 1000;

impl View {
    pub(super) fn picks(&self, by: ShipId, pick: Pick) -> ShipSet {
        let fits = self.flying(self[by].side).filter(|friend| {
            friend.id != by
                && (!pick.lower_skill || friend.skill < self[by].skill)
                && self.is_in_range(by, friend.id, pick.range)
        });
        fits.map(|friend| friend.id).collect()
    }

    /// An ability that has begun is finished, even if its card is repaired or discarded on the way.
    fn effects(&self, AbilityRef { card, index }: AbilityRef) -> &[Effect] {
        let ship = &self[card.ship];
        let abilities = match card.card {
            Card::Pilot => &ship.pilot.abilities,
            Card::Upgrade(slot) => &ship.upgrades[usize::from(slot)].card.abilities,
            Card::Damage(id) => &self.damage_deck[id.index()].abilities,
        };
        match &abilities[usize::from(index)] {
            Ability::When { then, .. } | Ability::Action { then, .. } => then,
            Ability::Always { .. } | Ability::Dice { .. } => &[],
        }
    }

    /// The terms of the free action that an ability has come to.
    pub(super) fn acting_freely(&self, resolving: Resolving) -> Option<Acting<'_>> {
        let Effect::FreeAction(terms) = self.effects(resolving.ability).get(usize::from(resolving.next))? else {
            return None;
        };
        Some(Acting::new(self, resolving.subject(), Some((resolving.ability.card, terms))))
    }

    /// The target of the ship's attack, if locking it would be any use.
    fn lockable_target(&self, ship: ShipId) -> Option<ShipId> {
        let shot = self.attack.as_ref()?.shot;
        let is_new = shot.attacker == ship && !self[ship].locks.contains(shot.target);
        (is_new && self[shot.target].hull > 0).then_some(shot.target)
    }

    fn is_idle(&self, ship: ShipId, effect: &Effect) -> bool {
        match effect {
            Effect::RegainShield => self[ship].shields == self[ship].max_shields,
            Effect::LockTarget => self.lockable_target(ship).is_none(),
            _ => false,
        }
    }

    fn can_only_help(&self, ship: ShipId, effect: &Effect) -> bool {
        match effect {
            Effect::Gain(Token::Focus | Token::Evade) | Effect::RegainShield => true,
            Effect::LockTarget => self[ship].locks.is_empty(),
            _ => false,
        }
    }

    /// Favours a friend that can fire, keeps a ship's last token, and lowers nobody's skill.
    fn advise_on(&self, ship: ShipId, effects: &[Effect], picks: ShipSet, optional: bool) -> Command {
        let is_last = |effect: &Effect| matches!(*effect, Effect::Spend(token) if self[ship].tokens.count(token) < 2);
        if optional && effects.iter().any(is_last) {
            return Command::Pass;
        }
        let gains = |friend: ShipId| !effects.contains(&Effect::ShareSkill) || self[friend].skill < self[ship].skill;
        match picks.iter().min_by_key(|&friend| (!gains(friend), !self.has_a_shot(friend), self[friend].skill)) {
            Some(friend) if optional && !gains(friend) => Command::Pass,
            friend => friend.map_or(Command::UseCard, Command::Pick),
        }
    }
}

impl Resolving {
    fn subject(self) -> ShipId {
        self.picked.unwrap_or(self.ability.card.ship)
    }
}

impl Play<'_> {
    /// Sets off the abilities of all the ship's cards, or of one, in the order pilot, upgrades, damage.
    pub fn fire(&mut self, ship: ShipId, fired: Trigger, only: Option<Card>) {
        let first = self.tasks.len();
        self.view[ship].abilities().for_each(|held| {
            if matches!(*held.ability, Ability::When { trigger, .. } if trigger == fired)
                && only.is_none_or(|card| card == held.card)
                && self.progress.triggered < TRIGGER_LIMIT
            {
                self.progress.triggered += 1;
                self.tasks.push(Task::Offer(AbilityRef::new(ship, held.card, held.index)));
            }
        });
        self.tasks[first..].reverse();
    }

    pub fn offer(&mut self, ability: AbilityRef) -> Option<Question> {
        let (view, card) = (&*self.view, ability.card);
        let ship = view.ship(card.ship).filter(|ship| ship.pose.is_some())?;
        let held = ship.abilities().find(|held| (held.card, held.index) == (card.card, ability.index))?;
        let Ability::When { may, pick, ref then, .. } = *held.ability else { return None };
        let ships = pick.map(|pick| view.picks(ship.id, pick)).unwrap_or_default();
        if !ship.meets(held, view.attack.as_ref().map(|attack| (view, &attack.shot)))
            || (pick.is_some() && ships.is_empty())
            || then.iter().all(|effect| view.is_idle(ship.id, effect))
        {
            return None;
        }

        if pick.is_none() && matches!(then[0], Effect::FreeAction(_) | Effect::AttackAgain) {
            // The player declines by passing when the action or the attack is offered.
            self.start_effects(ability, None, false);
            return None;
        }
        let optional = may && (pick.is_some() || !then.iter().all(|effect| view.can_only_help(ship.id, effect)));
        if optional || ships.len() > 1 {
            let suggested = view.advise_on(ship.id, then, ships, optional);
            return self.ask(ship.id, Decision::UseCard { card, ships, optional, suggested });
        }
        self.use_card(ability, ships.first());
        None
    }

    pub fn use_card(&mut self, ability: AbilityRef, picked: Option<ShipId>) {
        self.emit(Event::CardUsed { card: ability.card, target: picked });
        self.start_effects(ability, picked, true);
    }

    pub fn start_effects(&mut self, ability: AbilityRef, picked: Option<ShipId>, announced: bool) {
        self.then([Task::Resolve(Resolving { ability, next: 0, picked, announced })]);
    }

    /// Leaves the ability's later effects to follow whatever this one sets off.
    pub fn go_past(&mut self, resolving: Resolving) {
        if !resolving.announced {
            self.emit(Event::CardUsed { card: resolving.ability.card, target: resolving.picked });
        }
        self.then([Task::Resolve(Resolving { next: resolving.next + 1, announced: true, ..resolving })]);
    }

    pub fn resolve(&mut self, resolving: Resolving) -> Option<Question> {
        let (card, ship) = (resolving.ability.card, resolving.subject());
        let effects = self.view.effects(resolving.ability);
        let effect = effects.get(usize::from(resolving.next)).filter(|_| self.is_flying(ship))?.clone();
        match effect {
            Effect::Roll(faces) => {
                if faces.contains(&self.roll_one(card.ship, RollCause::Card(card))) {
                    self.go_past(resolving);
                }
            }
            Effect::FreeAction(terms) => {
                let options = self.view.acting_freely(resolving)?.options()?;
                if effects.len() > 1 || terms != FreeAction::OneOf(vec![BarAction::Focus]) {
                    return self.ask(ship, Decision::Act { ship, granted_by: Some(card), options });
                }
                self.go_past(resolving);
                self.act(ship, Action::Focus, true);
            }
            Effect::AttackAgain => {
                let may = !self.progress.made_extra_attack && self.view.attack.is_none() && ship == card.ship;
                return self.ask(ship, self.view.attack_decision(ship, Some(card.card)).filter(|_| may)?);
            }
            Effect::DiscardWeapon => {
                let upgrades: Vec<_> = self.view[ship].secondary_weapons().map(|(slot, _)| slot).collect();
                if upgrades.len() > 1 {
                    return self.ask(ship, Decision::DiscardWeapon { ship, because: card, upgrades });
                }
                self.go_past(resolving);
                upgrades.into_iter().for_each(|upgrade| self.emit(Event::UpgradeDiscarded { ship, upgrade }));
            }
            effect => {
                self.go_past(resolving);
                self.carry_out(resolving, &effect);
            }
        }
        None
    }

    /// The effects that neither ask nor stop anything.
    fn carry_out(&mut self, resolving: Resolving, effect: &Effect) {
        let (card, ship) = (resolving.ability.card, resolving.subject());
        let why = TokenCause::Card(card);
        match (effect, card.card) {
            (&Effect::Gain(token), _) => self.change_tokens(ship, token, 1, why),
            (&Effect::Spend(token), _) => self.change_tokens(card.ship, token, -1, why),
            (&Effect::AttackerGains(token), _) => {
                if let Some(attack) = &self.view.attack {
                    self.change_tokens(attack.shot.attacker, token, 1, why);
                }
            }
            (&Effect::Damage(hits), _) => self.inflict(ship, hits, 0),
            (Effect::RegainShield, _) if !self.view.is_idle(ship, effect) => {
                self.emit(Event::ShieldRegained { ship, left: self.view[ship].shields + 1 });
            }
            (Effect::SkipActionStep, _) if self.view.active == Some(ship) => {
                self.progress.action_lost = Some(NoAction::GivenUp);
            }
            (Effect::LockTarget, _) => {
                if let Some(target) = self.view.lockable_target(ship) {
                    self.emit(Event::Locked { ship, target });
                }
            }
            (Effect::ShareSkill, _) => self.emit(Event::SkillSet { ship, skill: self.view[card.ship].skill }),
            (&Effect::SetSkill(skill), _) => self.emit(Event::SkillSet { ship, skill }),
            (Effect::SwitchOn, _) => self.emit(Event::SwitchedOn { card }),
            (Effect::Repair, Card::Damage(id)) => self.emit(Event::Repaired { ship: card.ship, card: id }),
            (Effect::Discard, Card::Upgrade(upgrade)) => {
                self.emit(Event::UpgradeDiscarded { ship: card.ship, upgrade })
            }
            _ => {}
        }
    }
}
