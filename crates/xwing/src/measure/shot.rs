//! Whether a weapon can fire at a target, and with how many dice.

use rangeband_geometry::all_obstructed;

use super::range::{Range, nearest_in_arcs};
use crate::dice::Uncancellable;
use crate::work::cost;
use crate::{
    Attack, Ban, CardRef, Dice, Fight, Figure, MAX_DICE, Permit, Refusal, Rule, SecondaryWeapon, Ship, ShipId, Shot,
    Token, View, Weapon, WeaponCost, WeaponKind,
};

/// The bands of the range ruler.
const RULER: u8 = 3;

/// The card that grants an extra attack, and the weapon that it names.
#[derive(Clone, Copy)]
pub(crate) struct Grant {
    pub card: CardRef,
    pub with: Option<WeaponKind>,
}

impl Ship {
    /// The figures of a secondary weapon, even one that has been discarded.
    pub fn secondary(&self, weapon: Weapon) -> Option<SecondaryWeapon> {
        let Weapon::Secondary(slot) = weapon else { return None };
        self.upgrades.get(usize::from(slot))?.card.weapon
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
        attack.result.unwrap_or_else(|| self.as_compared(attack).piercing(self.sure(&attack.shot), &attack.defence))
    }

    /// The attack dice, with crits as hits if the target suffers none (X-N17).
    pub(crate) fn as_compared(&self, attack: &Attack) -> Dice {
        let has_no_crits = self.has(&self[attack.shot.target], &Rule::Cannot(Ban::SufferCrits));
        if has_no_crits { attack.attack.without_crits() } else { attack.attack.clone() }
    }

    pub(crate) fn sure(&self, shot: &Shot) -> Uncancellable {
        let cannot = |ban| {
            self.ship(shot.target)
                .is_some_and(|it| self.card_with(it, &Rule::Cannot(ban), Some(Fight::of(shot))).is_some())
        };
        Uncancellable { hits: cannot(Ban::CancelHits), crit: cannot(Ban::CancelOneCrit) }
    }

    /// The damage that a hit does, if the weapon sets that and cancels its dice (X-L49).
    pub fn fixed_damage(&self, shot: &Shot) -> Option<u8> {
        self.setting(self.ship(shot.attacker)?, Figure::DamageDealt, Some(Fight::of(shot)))
    }

    /// The nearest and the farthest band at which a weapon fires, with every card taken into account.
    pub fn reach(&self, ship: &Ship, weapon: Weapon) -> (u8, u8) {
        let Some((near, far)) = ship.secondary(weapon).map(|weapon| weapon.range) else {
            return (1, self.figure(ship, Figure::PrimaryReach, RULER, None));
        };
        let more = self.figure(ship, Figure::SecondaryReach, 0, None);
        (near.saturating_sub(more).max(1), far.saturating_add(more).min(RULER).max(far))
    }

    /// The card by which a focus token that the ship has can stand in for a lock.
    pub(crate) fn focus_for_lock(&self, ship: &Ship) -> Option<CardRef> {
        self.card_with(ship, &Rule::May(Permit::PayWithFocus), None).filter(|_| ship.tokens[Token::Focus] > 0)
    }

    /// What keeps the ship from attacking anything.
    pub(crate) fn check_armed(&self, ship: &Ship) -> Result<(), Refusal> {
        if let Some(card) = self.card_with(ship, &Rule::Cannot(Ban::Attack), None) {
            return Err(Refusal::Forbidden { card });
        }
        if self.is_on_asteroid(ship.id) { Err(Refusal::OnAsteroid { ship: ship.id }) } else { Ok(()) }
    }

    pub(crate) fn granted_shot(
        &self,
        attacker: ShipId,
        weapon: Weapon,
        target: ShipId,
        grant: Option<Grant>,
    ) -> Result<Shot, Refusal> {
        let shot = self.unguarded_shot(attacker, weapon, target, grant)?;
        let guards = Rule::Guarded.bit();
        // Two guards do not guard each other.
        let guards_target =
            |card: CardRef| self.find_rule(&self[card.ship], guards, None, |other, _| other.ship == target).is_none();
        let guard = self.find_rule(&self[target], guards, None, |card, _| {
            card.ship != target
                && guards_target(card)
                && self
                    .unguarded_shot(attacker, weapon, card.ship, grant)
                    .is_ok_and(|it| !self.needs_more_help(&it, &shot))
        });
        guard.map_or(Ok(shot), |card| Err(Refusal::Guarded { card }))
    }

    /// Whether a shot takes a card that the other does without. Those are optional, so no guard can insist on them.
    fn needs_more_help(&self, shot: &Shot, other: &Shot) -> bool {
        let ship = &self[shot.attacker];
        let help = |&Shot { target, weapon, range, .. }: &Shot| {
            let printed = ship.secondary(weapon);
            let needs_lock =
                matches!(printed.and_then(|it| it.needs), Some(WeaponCost::HoldLock | WeaponCost::SpendLock));
            let (near, far) = printed.map_or((range, range), |it| it.range);
            [ship.touching.contains(target), needs_lock && !ship.locks.contains(target), range < near, range > far]
        };
        help(shot).into_iter().zip(help(other)).any(|(needed, used)| needed && !used)
    }

    fn unguarded_shot(
        &self,
        attacker: ShipId,
        weapon: Weapon,
        target: ShipId,
        grant: Option<Grant>,
    ) -> Result<Shot, Refusal> {
        let (own, theirs) = self.footprint(attacker).zip(self.footprint(target)).ok_or(Refusal::NotAnOption)?;
        let ship = &self[attacker];
        if !self.work.spend(cost::SHOT) || ship.side == self[target].side || !ship.weapons().any(|held| held == weapon)
        {
            return Err(Refusal::NotAnOption);
        }
        if let Some(Grant { card, with: Some(kind) }) = grant
            && !ship.is_weapon(weapon, kind, Some(card.card))
        {
            return Err(Refusal::WrongWeapon { card });
        }
        self.check_armed(ship)?;
        if ship.touching.contains(target) && !self.has(ship, &Rule::May(Permit::AttackTouching)) {
            return Err(Refusal::Touching { target });
        }

        let secondary = ship.secondary(weapon);
        let (part, line) = if ship.is_turret(weapon) {
            let base = theirs.base();
            let line = own.base().gap(&base);
            (base, line)
        } else {
            let arcs = self.arcs_of(ship, weapon).map(|span| span.wedge(own.pose));
            nearest_in_arcs(own, arcs, theirs).ok_or(Refusal::OutOfArc { target })?
        };
        let (range, reach) = (Range::from(line).band, self.reach(ship, weapon));
        if !(reach.0..=reach.1).contains(&range) {
            return Err(Refusal::OutOfRange { target, gap: line, range, reach });
        }
        if let Some(cost) = secondary.and_then(|weapon| weapon.needs) {
            let met = match cost {
                WeaponCost::SpendFocus => ship.tokens[Token::Focus] > 0,
                WeaponCost::HoldLock | WeaponCost::SpendLock => {
                    ship.locks.contains(target) || self.focus_for_lock(ship).is_some()
                }
            };
            met.then_some(()).ok_or(Refusal::WeaponNeeds { cost })?;
        }

        let obstructed = !self.asteroids.is_empty()
            && all_obstructed(own.base().shortest_lines(&part), self.rocks().map(|(_, rock)| rock));
        let granted_by = grant.filter(|grant| grant.card.ship == attacker).map(|grant| grant.card.card);
        let shot =
            Shot { attacker, target, weapon, granted_by, line, range, obstructed, attack_dice: 0, defence_dice: 0 };
        Ok(self.with_dice(shot))
    }

    pub(crate) fn with_dice(&self, shot: Shot) -> Shot {
        let (ship, target, fight) = (&self[shot.attacker], &self[shot.target], Some(Fight::of(&shot)));
        let is_primary_at = |range| u8::from(shot.weapon == Weapon::Primary && shot.range == range);
        let weapon = ship.secondary(shot.weapon).map_or_else(
            || self.figure(ship, Figure::PrimaryWeapon, ship.printed().attack, fight),
            |weapon| weapon.dice,
        );
        let attack = self.figure(ship, Figure::AttackDice, weapon.saturating_add(is_primary_at(1)), fight);
        let agility = self.figure(target, Figure::Agility, target.printed().agility, fight);
        let defence = self.figure(
            target,
            Figure::DefenceDice,
            agility.saturating_add(is_primary_at(3) + u8::from(shot.obstructed)),
            fight,
        );
        Shot { attack_dice: attack.min(MAX_DICE), defence_dice: defence.min(MAX_DICE), ..shot }
    }
}
