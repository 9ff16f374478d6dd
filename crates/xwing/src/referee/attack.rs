//! The ten steps of an attack (X-41 to X-47, X-L46, X-L47, X-L50).

use super::{Acting, Play, Question, RollFor, Task};
use crate::{
    Attack, AttackOption, BAND_WIDTH, Ban, CardRef, CardUse, Cue, Decision, DiceStep, Event, Face, Fight, Grant, Loan,
    NoAttack, Rule, ShipId, ShipSet, Shot, Until, View, Weapon, WeaponCost, Window,
};

impl View {
    pub(crate) fn has_a_shot(&self, ship: ShipId) -> bool {
        self.has_a_granted_shot(ship, None)
    }

    pub(crate) fn has_a_granted_shot(&self, id: ShipId, grant: Option<Grant>) -> bool {
        let ship = &self[id];
        let Some(pose) = ship.pose else { return false };
        let bands = ship.weapons().map(|weapon| self.reach(ship, weapon).1).max().unwrap_or(0);
        let reach = f64::from(bands) * BAND_WIDTH + ship.size().radius() + 1.0;
        self.possible_targets(ship).any(|enemy| {
            enemy.footprint().is_some_and(|it| it.is_within(reach + it.size.radius(), pose.centre()))
                && ship.weapons().any(|weapon| self.granted_shot(id, weapon, enemy.id, grant).is_ok())
        })
    }

    /// `None` if the ship has no shot, and nothing to do in place of one.
    pub(crate) fn attack_decision(&self, ship: ShipId, grant: Option<Grant>) -> Option<Decision> {
        let instead = if grant.is_none() { Acting::new(self, ship, None).instead_of_attack() } else { Vec::new() };
        if !self.has_a_granted_shot(ship, grant) && instead.iter().all(|it| it.barred.is_some()) {
            return None;
        }
        let options = self[ship].weapons().flat_map(|weapon| {
            self.possible_targets(&self[ship]).map(move |enemy| AttackOption {
                weapon,
                target: enemy.id,
                barred: self.granted_shot(ship, weapon, enemy.id, grant).err(),
            })
        });
        Some(Decision::Attack { ship, granted_by: grant.map(|it| it.card), options: options.collect(), instead })
    }
}

impl Play<'_> {
    pub(super) fn attack_step(&mut self, ship: ShipId) -> Option<Question> {
        if let Some(decision) = self.view.attack_decision(ship, None) {
            return self.ask(ship, decision);
        }

        let why = match self.view.has(&self.view[ship], &Rule::Cannot(Ban::Attack)) {
            true => NoAttack::Forbidden,
            false if self.view.is_grounded(&self.view[ship]) => NoAttack::OnAsteroid,
            false => NoAttack::NoTarget,
        };
        self.emit(Event::NoAttack { ship, why });
        if self.view.has_a_chance_to_attack(&self.view[ship]) {
            self.open(Window::CouldNotAttack, Cue::about(ship));
        }
        None
    }

    /// A ship that damage keeps from attacking has had its chance, although it was asked about something else.
    pub(super) fn forgo_attack(&mut self, ship: ShipId) {
        if self.view.is_disarmed_by_damage(&self.view[ship]) {
            self.open(Window::CouldNotAttack, Cue::about(ship));
        }
    }

    pub(super) fn declare(&mut self, shot: Shot) {
        self.progress.open_attacks = self.progress.open_attacks.saturating_add(1);
        self.emit(Event::AttackDeclared { shot });
        if let Some(card) =
            self.view.card_with(&self.view[shot.attacker], &Rule::Cannot(Ban::AttackAgain), Some(Fight::of(&shot)))
        {
            self.apply(shot.attacker, card, Rule::Cannot(Ban::Attack), Until::EndOfPhase);
        }
        *self.toll() = super::toll::Toll { is_open: true, ..Default::default() };
        self.then([Task::FirstRoll]);
        self.then((shot.weapon != Weapon::Primary).then_some(Task::PayForWeapon));
        self.open(Window::Targeted, Cue::about(shot.target).and(shot.attacker).during(self.view.fight()));
    }

    pub(super) fn begin_roll(&mut self, first_hit: Option<bool>) {
        self.then([
            Task::RollAttack,
            Task::ModifyDice(DiceStep::Disrupt),
            Task::ModifyDice(DiceStep::Attack),
            Task::Defending,
            Task::RollDefence,
            Task::ModifyDice(DiceStep::Hinder),
            Task::ModifyDice(DiceStep::Defence),
            Task::ModifyDice(DiceStep::Compare),
            Task::ModifyDice(DiceStep::CompareDefence),
            Task::Compare,
            Task::AfterRoll { first_hit },
        ]);
        self.open_for_attacker(Window::Attacking);
        if first_hit.is_none() {
            self.open_for_attacker(Window::Declared);
        }
    }

    pub(super) fn begin_defence(&mut self) {
        if self.view.marks.windows & Window::Defending.bit() != 0
            && let Some(fight) = self.view.fight()
        {
            self.open(Window::Defending, Cue::about(fight.defender).and(fight.attacker).during(Some(fight)));
        }
    }

    pub(super) fn open_for_attacker(&mut self, window: Window) {
        if self.view.marks.windows & window.bit() != 0
            && let Some(fight) = self.view.fight()
        {
            self.open(window, Cue::about(fight.attacker).and(fight.defender).during(Some(fight)));
        }
    }

    /// Only a ship that could spend either a lock or a focus token has anything to decide.
    pub(super) fn ask_for_payment(&mut self) -> Option<Question> {
        let shot = self.view.attack.as_ref()?.shot;
        let ship = &self.view[shot.attacker];
        let (needs, is_locked) =
            (ship.secondary(shot.weapon)?.needs, self.view.has_for_an_attack(ship, Loan::Lock(shot.target)));
        match (needs, self.view.focus_for_lock(ship)) {
            (Some(WeaponCost::SpendLock), Some(card)) if is_locked => {
                return self.ask(
                    ship.id,
                    Decision::UseCard { card, purpose: CardUse::Payment, ships: ShipSet::default(), optional: true },
                );
            }
            (Some(WeaponCost::SpendLock), card) if !is_locked => self.pay_for_weapon(card),
            (Some(WeaponCost::HoldLock), _) if !is_locked => {
                let card = self.view.focus_for_held_lock(ship);
                self.pay_for_weapon(card)
            }
            _ => self.pay_for_weapon(None),
        }
        None
    }

    /// `focus_by` is the card that lets a focus token stand in for the lock, if it is used.
    pub(super) fn pay_for_weapon(&mut self, focus_by: Option<CardRef>) {
        let Some(Shot { attacker: ship, target, weapon, .. }) = self.view.attack.as_ref().map(|it| it.shot) else {
            return;
        };
        let (Weapon::Secondary(upgrade), Some(weapon)) = (weapon, self.view[ship].secondary(weapon)) else { return };
        if let Some(card) = focus_by {
            self.emit(Event::CardUsed { card, target: None });
        }
        match weapon.needs {
            Some(WeaponCost::SpendLock) if focus_by.is_none() => self.spend(ship, Loan::Lock(target)),
            Some(WeaponCost::SpendLock | WeaponCost::SpendFocus) => self.spend(ship, Loan::Focus),
            Some(WeaponCost::HoldLock | WeaponCost::HoldFocus) | None => {}
        }
        if weapon.one_use {
            self.use_up_weapon(ship, upgrade);
        }
    }

    pub(super) fn roll_for_attack(&mut self, defence: bool) {
        let Some(shot) = self.view.attack.as_ref().map(|attack| attack.shot) else { return };
        let (ship, count) = if defence { (shot.target, shot.defence_dice) } else { (shot.attacker, shot.attack_dice) };
        self.then(
            (!defence && self.view.marks.windows & Window::AttackRolled.bit() != 0).then_some(Task::AttackRolled),
        );
        self.roll(ship, RollFor::Attack, count, defence);
    }

    pub(super) fn compare(&mut self) {
        let Some(attack @ Attack { shot, .. }) = &self.view.attack else { return };
        let (attacker, target, (hits, crits)) = (shot.attacker, shot.target, self.view.uncancelled(attack));
        let crit_cancelled = self.view.as_compared(attack).count(Face::Crit) > crits;
        self.emit(Event::AttackResolved { attacker, target, hits, crits });
        self.then(self.view.reacts_to_wrecks().then_some(Task::EndDamage));
        self.open_for_attacker(Window::AfterDamage);
        if self.view.fight().is_some_and(|fight| fight.hit) {
            self.then([Task::Strike]);
            self.open(Window::WasHit, Cue::about(target).and(attacker).during(self.view.fight()));
            self.open_for_attacker(Window::Hitting);
            self.use_up_kept_weapon();
        }
        if crit_cancelled {
            self.open_for_attacker(Window::CritCancelled);
        }
    }

    pub(super) fn strike(&mut self) {
        let Some(attack) = &self.view.attack else { return };
        let left = (attack.left(Face::Hit), attack.left(Face::Crit));
        let (hits, crits) = self.view.fixed_damage(&attack.shot).map_or(left, |damage| (damage, 0));
        self.queue_damage(attack.shot.target, hits, crits, crate::DamageCause::Attack);
    }

    /// A weapon's second roll costs nothing, and its dice are counted afresh. Steps 8 to 10 come once (X-L47).
    pub(super) fn after_roll(&mut self, first_hit: Option<bool>) {
        let Some((shot, fight)) = self.view.attack.as_ref().map(|attack| attack.shot).zip(self.view.fight()) else {
            return self.close_attack();
        };
        if first_hit.is_none() && self.view[shot.attacker].secondary(shot.weapon).is_some_and(|weapon| weapon.twice) {
            self.emit(Event::AttackEnded);
            self.emit(Event::AttackDeclared { shot: self.view.with_dice(shot) });
            return self.begin_roll(Some(fight.hit));
        }
        self.finish_rolls(Fight { hit: fight.hit || first_hit == Some(true), ..fight });
    }

    /// Step 8.
    pub(super) fn finish_rolls(&mut self, fight: Fight) {
        self.then([Task::EndAttack(fight)]);
        let toll = self.close_toll(fight.defender);
        if self.view.marks.windows & (Window::Attacked.bit() | Window::Defended.bit()) != 0 {
            let cue = |subject, other| Cue::about(subject).and(other).during(Some(fight)).with(toll);
            self.open_together(
                &[
                    (Window::Attacked, cue(fight.attacker, fight.defender)),
                    (Window::Defended, cue(fight.defender, fight.attacker)),
                ],
                None,
            );
        }
    }

    pub(super) fn end_attack(&mut self, fight: Fight) {
        self.emit(Event::AttackEnded);
        self.offer_further_attacks(fight);
    }

    pub(super) fn close_attack(&mut self) {
        self.progress.open_attacks = self.progress.open_attacks.saturating_sub(1);
        self.remove_wrecks();
    }
}
