//! The steps of an attack, from its target to its damage.

use super::{Play, Question, Task};
use crate::{
    ATTACK_DIE, Attack, AttackOption, BAND_WIDTH, Card, CardRef, Command, DEFENCE_DIE, Decision, Dice, DiceStep, Event,
    Face, NoAttack, Rule, ShipId, ShipSet, Shot, Token, TokenCause, Trigger, View, Weapon, WeaponCost,
};

impl View {
    pub(super) fn has_a_shot(&self, ship: ShipId) -> bool {
        self.has_a_granted_shot(ship, None)
    }

    fn has_a_granted_shot(&self, id: ShipId, granted_by: Option<Card>) -> bool {
        let ship = &self[id];
        let Some(pose) = ship.pose else { return false };
        let bands = ship.secondary_weapons().map(|(_, weapon)| weapon.range.1).fold(3, u8::max);
        let reach = f64::from(bands) * BAND_WIDTH + ship.size().radius() + 1.0;
        self.flying(ship.side.other()).any(|enemy| {
            enemy.footprint().is_some_and(|it| it.is_within(reach + it.size.radius(), pose.centre()))
                && ship.weapons().any(|weapon| self.granted_shot(id, weapon, enemy.id, granted_by).is_ok())
        })
    }

    /// `None` if the ship has no shot.
    pub(super) fn attack_decision(&self, ship: ShipId, granted_by: Option<Card>) -> Option<Decision> {
        if !self.has_a_granted_shot(ship, granted_by) {
            return None;
        }
        let options = self[ship].weapons().flat_map(|weapon| {
            self.flying(self[ship].side.other()).map(move |enemy| {
                let barred = self.granted_shot(ship, weapon, enemy.id, granted_by).err();
                AttackOption { weapon, target: enemy.id, barred }
            })
        });
        let granted_by = granted_by.map(|card| self[ship].card_ref(card));
        Some(Decision::Attack { ship, granted_by, options: options.collect() })
    }
}

impl Play<'_> {
    pub fn attack_step(&mut self, ship: ShipId) -> Option<Question> {
        if let Some(decision) = self.view.attack_decision(ship, None) {
            return self.ask(ship, decision);
        }
        let why = match self.view[ship].has(&Rule::NoAttacks) {
            true => NoAttack::Forbidden,
            false if self.view.is_on_asteroid(ship) => NoAttack::OnAsteroid,
            false => NoAttack::NoTarget,
        };
        self.emit(Event::NoAttack { ship, why });
        self.fire(ship, Trigger::CouldNotAttack, None);
        None
    }

    pub fn declare(&mut self, shot: Shot) {
        self.progress.first_missed = None;
        self.begin_attack(shot);
        self.then([Task::Fire(shot.target, Trigger::Targeted)]);
        if shot.weapon != Weapon::Primary {
            self.then([Task::PayForWeapon]);
        }
    }

    fn begin_attack(&mut self, shot: Shot) {
        self.emit(Event::AttackDeclared { shot });
        self.then([
            Task::RollAttack,
            Task::ModifyDice(DiceStep::FirstRoll),
            Task::ModifyDice(DiceStep::Disrupt),
            Task::ModifyDice(DiceStep::Attack),
            Task::RollDefence,
            Task::ModifyDice(DiceStep::Defence),
            Task::Compare,
        ]);
        self.fire_friends_of(shot.attacker, Trigger::FriendAttacks);
    }

    fn fire_friends_of(&mut self, ship: ShipId, trigger: Trigger) {
        let side = self.view[ship].side;
        self.fire_all(trigger, |friend| friend.side == side && friend.id != ship);
    }

    /// Only a ship that could spend either a lock or a focus token has anything to decide.
    pub fn ask_for_payment(&mut self) -> Option<Question> {
        let shot = self.view.attack.as_ref()?.shot;
        let ship = &self.view[shot.attacker];
        let (needs, is_locked) = (ship.secondary(shot.weapon)?.needs, ship.locks.contains(shot.target));
        match (needs, ship.focus_for_lock()) {
            (Some(WeaponCost::SpendLock), Some(card)) if is_locked => {
                let suggested = if self.view.pays_with_focus(&shot) { Command::UseCard } else { Command::Pass };
                let ships = ShipSet::default();
                return self.ask(ship.id, Decision::UseCard { card, ships, optional: true, suggested });
            }
            (Some(WeaponCost::SpendLock | WeaponCost::HoldLock), card) if !is_locked => self.pay_for_weapon(card),
            _ => self.pay_for_weapon(None),
        }
        None
    }

    /// `focus_by` is the card that lets a focus token stand in for the lock, if it is used.
    pub fn pay_for_weapon(&mut self, focus_by: Option<CardRef>) {
        let Some(Shot { attacker: ship, target, weapon, .. }) = self.view.attack.as_ref().map(|it| it.shot) else {
            return;
        };
        let (Weapon::Secondary(upgrade), Some(weapon)) = (weapon, self.view[ship].secondary(weapon)) else { return };
        if let Some(card) = focus_by {
            self.emit(Event::CardUsed { card, target: None });
        }
        match weapon.needs {
            Some(WeaponCost::SpendLock) if focus_by.is_none() => self.spend_lock(ship, target),
            Some(WeaponCost::SpendLock | WeaponCost::SpendFocus) => {
                self.change_tokens(ship, Token::Focus, -1, TokenCause::Spent);
            }
            Some(WeaponCost::HoldLock) | None => {}
        }
        if weapon.one_use {
            self.emit(Event::UpgradeDiscarded { ship, upgrade });
        }
    }

    pub fn roll_attack(&mut self) {
        let count = self.view.attack.as_ref().map_or(0, |attack| attack.shot.attack_dice);
        let dice = Dice::roll(&ATTACK_DIE, count, self.chance);
        self.emit(Event::AttackRolled { dice });
    }

    pub fn roll_defence(&mut self) {
        let count = self.view.attack.as_ref().map_or(0, |attack| attack.shot.defence_dice);
        let dice = Dice::roll(&DEFENCE_DIE, count, self.chance);
        self.emit(Event::DefenceRolled { dice });
    }

    pub fn compare(&mut self) {
        let Some(attack @ Attack { shot, .. }) = &self.view.attack else { return };
        let (attacker, target, (hits, crits)) = (shot.attacker, shot.target, self.view.uncancelled(attack));
        let (missed, crit_cancelled) = (hits + crits == 0, attack.attack.count(Face::Crit) > crits);
        let goes_on = self.progress.first_missed.is_none() && self.view.attacker_has_rule(shot, &Rule::AttacksTwice);
        self.emit(Event::AttackResolved { attacker, target, hits, crits });

        if goes_on {
            self.progress.first_missed = Some(missed);
            self.then([Task::SecondAttack]);
        } else {
            self.wind_up(attacker, missed || self.progress.first_missed == Some(true));
        }
        if !missed {
            self.then([Task::Strike, Task::Fire(target, Trigger::WasHit), Task::Fire(attacker, Trigger::Hit)]);
            self.fire_friends_of(target, Trigger::FriendHit);
        }
        if crit_cancelled {
            self.fire(attacker, Trigger::CritCancelled, None);
        }
    }

    fn wind_up(&mut self, attacker: ShipId, missed: bool) {
        self.then(missed.then_some(Task::Fire(attacker, Trigger::Missed)).into_iter().chain([Task::RemoveWrecks]));
        self.then([Task::Fire(attacker, Trigger::AfterAttack), Task::EndAttack]);
    }

    pub fn strike(&mut self) {
        let Some(&Attack { shot, result: Some((hits, crits)), crits_taken, .. }) = self.view.attack.as_ref() else {
            return;
        };
        if self.view.attacker_has_rule(&shot, &Rule::Ionises) {
            self.then([Task::Ionise(shot.target)]);
            self.queue_damage(shot.target, 1, 0, true);
        } else {
            self.queue_damage(shot.target, hits, crits.saturating_sub(crits_taken), true);
        }
    }

    /// The weapon's second attack, if the target has hull left. It costs nothing, and its dice are counted afresh.
    pub fn second_attack(&mut self) {
        let Some(shot) = self.view.attack.as_ref().map(|attack| attack.shot) else { return };
        if self.view[shot.target].hull == 0 {
            return self.wind_up(shot.attacker, self.progress.first_missed == Some(true));
        }
        // A card that blinds the ship for one attack has had its attack.
        while let Some(CardRef { ship, card: Card::Damage(card) }) =
            self.view[shot.attacker].card_with(&Rule::NoAttackDice, None)
        {
            self.emit(Event::Repaired { ship, card });
        }
        self.emit(Event::AttackEnded);
        self.begin_attack(self.view.with_dice(shot));
    }
}
