//! Whether a weapon can fire at a target, and with how many dice.

use rangeband_geometry::all_obstructed;

use super::range::{Range, nearest_in_arcs};
use crate::dice::Uncancellable;
use crate::{
    Arcs, Attack, Card, CardRef, MAX_DICE, Refusal, Rule, SecondaryWeapon, Ship, ShipId, Shot, View, Weapon, WeaponCost,
};

const PRIMARY_REACH: (u8, u8) = (1, 3);

impl Ship {
    /// The figures of a secondary weapon, even one that has been discarded.
    pub(crate) fn secondary(&self, weapon: Weapon) -> Option<SecondaryWeapon> {
        let Weapon::Secondary(slot) = weapon else { return None };
        self.upgrades.get(usize::from(slot))?.card.weapon
    }

    /// The nearest and the farthest band at which a weapon fires, with its cards taken into account.
    pub fn reach(&self, weapon: Weapon) -> (u8, u8) {
        match self.secondary(weapon).map(|weapon| weapon.range) {
            Some((near, far)) if self.has(&Rule::StretchesRange) => {
                (near.saturating_sub(1).max(1), far.saturating_add(1).min(PRIMARY_REACH.1).max(far))
            }
            range => range.unwrap_or(PRIMARY_REACH),
        }
    }

    /// The card by which a focus token that it has can stand in for a lock.
    pub(crate) fn focus_for_lock(&self) -> Option<CardRef> {
        self.card_with(&Rule::FocusForLock, None).filter(|_| self.tokens.focus > 0)
    }

    /// The primary weapon, then the secondary ones that it still has.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> {
        std::iter::once(Weapon::Primary).chain(self.secondary_weapons().map(|(slot, _)| Weapon::Secondary(slot)))
    }
}

impl View {
    /// Measures an attack as things stand, whoever's turn it is.
    pub fn shot(&self, attacker: ShipId, weapon: Weapon, target: ShipId) -> Result<Shot, Refusal> {
        self.granted_shot(attacker, weapon, target, None)
    }

    /// The hits and crits that the dice of an attack leave uncancelled, as they lie.
    pub fn uncancelled(&self, attack: &Attack) -> (u8, u8) {
        attack.result.unwrap_or_else(|| attack.attack.piercing(self.sure(&attack.shot), &attack.defence))
    }

    pub(crate) fn sure(&self, shot: &Shot) -> Uncancellable {
        Uncancellable {
            hits: self.attacker_has_rule(shot, &Rule::SureHits),
            crit: self.attacker_has_rule(shot, &Rule::SureCrit),
        }
    }

    /// Whether the attacker has this rule in force for the shot.
    pub(crate) fn attacker_has_rule(&self, shot: &Shot, rule: &Rule) -> bool {
        self.ship(shot.attacker).is_some_and(|ship| ship.card_with(rule, Some((self, shot))).is_some())
    }

    pub(crate) fn granted_shot(
        &self,
        attacker: ShipId,
        weapon: Weapon,
        target: ShipId,
        granted_by: Option<Card>,
    ) -> Result<Shot, Refusal> {
        let shot = self.unguarded_shot(attacker, weapon, target, granted_by)?;
        for guard in self.flying(self[target].side).filter(|guard| guard.may_have(&Rule::Guards(0))) {
            for (card, rule) in guard.rules(None) {
                if matches!(*rule, Rule::Guards(range) if guard.id != target && self.is_in_range(guard.id, target, range))
                    && !self[target].rules(None).any(|(_, rule)| matches!(rule, Rule::Guards(_)))
                    && self.unguarded_shot(attacker, weapon, guard.id, granted_by).is_ok()
                {
                    return Err(Refusal::Guarded { card: guard.card_ref(card) });
                }
            }
        }
        Ok(shot)
    }

    fn unguarded_shot(
        &self,
        attacker: ShipId,
        weapon: Weapon,
        target: ShipId,
        granted_by: Option<Card>,
    ) -> Result<Shot, Refusal> {
        let (own, theirs) = self.footprint(attacker).zip(self.footprint(target)).ok_or(Refusal::NotAnOption)?;
        let ship = &self[attacker];
        if ship.side == self[target].side || !ship.weapons().any(|held| held == weapon) {
            return Err(Refusal::NotAnOption);
        }
        if let Some(card) = granted_by.filter(|_| weapon != Weapon::Primary) {
            return Err(Refusal::PrimaryOnly { card: ship.card_ref(card) });
        }
        if let Some(card) = ship.card_with(&Rule::NoAttacks, None) {
            return Err(Refusal::Forbidden { card });
        }
        if self.is_on_asteroid(attacker) {
            return Err(Refusal::OnAsteroid { ship: attacker });
        }
        if ship.touching.contains(target) && !ship.has(&Rule::AttacksTouching) {
            return Err(Refusal::Touching { target });
        }

        let secondary = ship.secondary(weapon);
        let (part, line) = if secondary.map_or(ship.kind.arcs == Arcs::Turret, |weapon| weapon.turret) {
            let base = theirs.base();
            let line = own.base().gap(&base);
            (base, line)
        } else {
            // Only the primary weapon fires through a rear arc.
            let arcs = ship.kind.printed_arcs(own.pose).take(if secondary.is_some() { 1 } else { 2 });
            nearest_in_arcs(own, arcs, theirs).ok_or(Refusal::OutOfArc { target })?
        };
        let (range, reach) = (Range::from(line).band, ship.reach(weapon));
        if !(reach.0..=reach.1).contains(&range) {
            return Err(Refusal::OutOfRange { target, gap: line, range, reach });
        }
        if let Some(cost) = secondary.and_then(|weapon| weapon.needs) {
            let met = match cost {
                WeaponCost::SpendFocus => ship.tokens.focus > 0,
                WeaponCost::HoldLock | WeaponCost::SpendLock => {
                    ship.locks.contains(target) || ship.focus_for_lock().is_some()
                }
            };
            met.then_some(()).ok_or(Refusal::WeaponNeeds { cost })?;
        }

        let obstructed = !self.asteroids.is_empty()
            && all_obstructed(own.base().shortest_lines(&part), self.rocks().map(|(_, rock)| rock));
        let shot =
            Shot { attacker, target, weapon, granted_by, line, range, obstructed, attack_dice: 0, defence_dice: 0 };
        Ok(self.with_dice(shot))
    }

    pub(crate) fn with_dice(&self, shot: Shot) -> Shot {
        let (ship, primary) = (&self[shot.attacker], shot.weapon == Weapon::Primary);
        let weapon = ship.secondary(shot.weapon).map_or(ship.attack, |weapon| weapon.dice);
        let mut attack = i32::from(weapon) + i32::from(primary && shot.range == 1);
        let (mut agility, mut blind) = (self[shot.target].unfloored_agility(), false);
        ship.rules(Some((self, &shot))).for_each(|(_, rule)| match *rule {
            Rule::AttackDice(by) => attack += i32::from(by),
            Rule::TargetAgility(by) => agility += i32::from(by),
            Rule::NoAttackDice => blind = true,
            _ => {}
        });
        let defence = agility.max(0) + i32::from(primary && shot.range == 3) + i32::from(shot.obstructed);
        let dice = |count: i32| count.clamp(0, MAX_DICE.into()) as u8;
        Shot { attack_dice: if blind { 0 } else { dice(attack) }, defence_dice: dice(defence), ..shot }
    }
}
