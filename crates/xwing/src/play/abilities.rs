//! Sets off cards' abilities and steps through their effects. It knows the vocabulary, and no card by name.

use super::actions::Acting;
use super::task::{AbilityRef, Resolving};
use super::{Play, Question, Task};
use crate::{
    Ability, Action, BarAction, Card, DEFENCE_DIE, Decision, Effect, Event, FreeAction, Pick, RollCause, Ship, ShipId,
    ShipSet, Trigger, View,
};

/// Far more than real cards can set off in one phase.
const TRIGGER_LIMIT: u16 = 1000;

impl View {
    pub(super) fn picks(&self, by: ShipId, pick: Pick) -> ShipSet {
        let side = if pick.enemy { self[by].side.other() } else { self[by].side };
        let fits = self.flying(side).filter(|other| {
            other.id != by
                && (!pick.lower_skill || other.skill < self[by].skill)
                && self.is_in_range(by, other.id, pick.range)
        });
        fits.map(|other| other.id).collect()
    }

    /// An ability that has begun is finished, even if its card is repaired or discarded on the way.
    pub(super) fn effects(&self, AbilityRef { card, index }: AbilityRef) -> &[Effect] {
        self.abilities_of(card)[usize::from(index)].effects()
    }

    /// The effect that an ability has come to.
    pub(super) fn effect(&self, resolving: Resolving) -> Option<&Effect> {
        self.effects(resolving.ability).get(usize::from(resolving.next))
    }

    /// The terms of the free action that an ability has come to.
    pub(super) fn acting_freely(&self, resolving: Resolving) -> Option<Acting<'_>> {
        let Effect::FreeAction(terms) = self.effect(resolving)? else { return None };
        Some(Acting::new(self, resolving.subject(), Some((resolving.ability.card, terms))))
    }
}

impl Resolving {
    pub fn subject(self) -> ShipId {
        self.picked.unwrap_or(self.ability.card.ship)
    }
}

impl Play<'_> {
    /// Sets off the abilities of all the ship's cards, or of one, in the order pilot, upgrades, damage.
    pub fn fire(&mut self, ship: ShipId, fired: Trigger, only: Option<Card>) {
        if !self.view[ship].reacts_to(fired) {
            return;
        }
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

    /// Sets off the abilities of many ships, those of the side with initiative first.
    pub fn fire_all(&mut self, trigger: Trigger, wanted: impl Fn(&Ship) -> bool) {
        if self.view.ships.iter().any(|ship| ship.reacts_to(trigger)) {
            for side in self.view.sides_in_order().into_iter().rev() {
                let ships =
                    self.view.ships.iter().rev().filter(|it| it.side == side && it.reacts_to(trigger) && wanted(it));
                self.tasks.extend(ships.map(|ship| Task::Fire(ship.id, trigger)));
            }
        }
    }

    pub fn offer(&mut self, ability: AbilityRef) -> Option<Question> {
        let (view, card) = (&*self.view, ability.card);
        let ship = view.ship(card.ship).filter(|ship| ship.pose.is_some())?;
        let held = ship.abilities().find(|held| (held.card, held.index) == (card.card, ability.index))?;
        let Ability::When { may, pick, ref then, .. } = *held.ability else { return None };
        let first = then.first().filter(|_| ship.meets(held, view.attack.as_ref().map(|it| (view, &it.shot))))?;
        let subjects = pick.map_or(ShipSet::from_iter([ship.id]), |pick| view.picks(ship.id, pick));
        let subjects: ShipSet = subjects.iter().filter(|&subject| !view.is_idle(card, subject, first)).collect();
        subjects.first()?;
        let ships = if pick.is_some() { subjects } else { ShipSet::default() };

        if pick.is_none() && matches!(first, Effect::FreeAction(_) | Effect::AttackAgain | Effect::TurnDial(_)) {
            // The player declines by passing when the action, the attack or the manoeuvre is offered.
            self.start_effects(ability, None, false);
            return None;
        }
        let optional = may && (pick.is_some() || !then.iter().all(|effect| view.can_only_help(ship.id, effect)));
        if optional || ships.len() > 1 {
            let suggested = view.advise_on(card, then, ships, optional);
            return self.ask(ship.id, Decision::UseCard { card, ships, optional, suggested });
        }
        self.use_card(ability, ships.first());
        None
    }

    pub fn use_card(&mut self, ability: AbilityRef, picked: Option<ShipId>) {
        if picked.is_none_or(|ship| self.is_flying(ship)) {
            self.emit(Event::CardUsed { card: ability.card, target: picked });
            self.start_effects(ability, picked, true);
        }
    }

    pub fn start_effects(&mut self, ability: AbilityRef, picked: Option<ShipId>, announced: bool) {
        self.then([Task::Resolve(Resolving { ability, next: 0, picked, announced })]);
    }

    /// Leaves the ability's later effects to follow whatever this one sets off.
    pub fn queue_remaining_effects(&mut self, resolving: Resolving) {
        if !resolving.announced {
            self.emit(Event::CardUsed { card: resolving.ability.card, target: resolving.picked });
        }
        self.then([Task::Resolve(Resolving { next: resolving.next + 1, announced: true, ..resolving })]);
    }

    pub fn resolve(&mut self, resolving: Resolving) -> Option<Question> {
        let (card, ship) = (resolving.ability.card, resolving.subject());
        match self.view.effect(resolving).filter(|_| self.is_flying(ship))?.clone() {
            Effect::Roll(faces) => {
                if faces.contains(&self.roll_one(card.ship, RollCause::Card(card))) {
                    self.queue_remaining_effects(resolving);
                }
            }
            Effect::RollDefence(faces) => {
                if self.roll_for(card.ship, card, &DEFENCE_DIE, 1).faces().any(|face| faces.contains(&face)) {
                    self.queue_remaining_effects(resolving);
                }
            }
            Effect::UnlessOnBar(action) => {
                let skips = self.view[ship].bar_actions().any(|held| held == action);
                self.queue_remaining_effects(Resolving { next: resolving.next + u8::from(skips), ..resolving });
            }
            Effect::FreeAction(terms) => {
                let options = self.view.acting_freely(resolving)?.options()?;
                if self.view.effects(resolving.ability).len() > 1 || terms != FreeAction::OneOf(vec![BarAction::Focus])
                {
                    return self.ask(ship, Decision::Act { ship, granted_by: Some(card), options });
                }
                self.queue_remaining_effects(resolving);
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
                self.queue_remaining_effects(resolving);
                upgrades.into_iter().for_each(|upgrade| self.emit(Event::UpgradeDiscarded { ship, upgrade }));
            }
            effect if self.view.is_idle(card, ship, &effect) => self.queue_remaining_effects(resolving),
            effect @ (Effect::GainLock | Effect::PassLock | Effect::ShedLock) => {
                return self.ask_for_enemy(resolving, &effect);
            }
            effect @ (Effect::RepairOne(_) | Effect::TurnDial(_) | Effect::Fly(_)) => {
                return self.ask_for_choice(resolving, &effect);
            }
            effect => {
                self.queue_remaining_effects(resolving);
                self.carry_out(card, ship, &effect);
            }
        }
        None
    }
}
