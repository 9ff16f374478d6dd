//! Whether a weapon can fire at a target, and what its dice then do.

use serde::Serialize;

use super::range::{Range, Sighted};
use crate::dice::Uncancellable;
use crate::work::cost;
use crate::{
    Attack, Ban, Card, CardRef, Dice, DiceStep, Effect, Fight, Figure, FiringArc, Grant, Loan, Permit, Refusal, Rule,
    SecondaryWeapon, Ship, ShipId, Shot, View, Weapon, WeaponCost,
};

/// The bands of the range ruler.
const RULER: u8 = 3;

/// A ship's weapon, and its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Aim {
    pub ship: ShipId,
    pub weapon: Weapon,
    pub target: ShipId,
}

impl Ship {
    /// The figures of a secondary weapon, even one that has been discarded.
    pub fn secondary(&self, weapon: Weapon) -> Option<SecondaryWeapon> {
        let Weapon::Secondary(slot) = weapon else { return None };
        self.upgrades.get(usize::from(slot))?.card.weapon
    }

    /// The printed cost of a weapon. The primary one has none.
    pub(crate) fn weapon_points(&self, weapon: Weapon) -> u32 {
        let Weapon::Secondary(slot) = weapon else { return 0 };
        self.upgrades.get(usize::from(slot)).map_or(0, |it| it.card.cost.max(0) as u32)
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
        attack.result.unwrap_or_else(|| self.with_rolls(attack, DiceStep::Compare, |rolls| rolls.piercing()))
    }

    /// Whether the attack has hit, which a card can make it do with no result left.
    pub fn is_hit(&self, shot: &Shot, result: (u8, u8)) -> bool {
        let is_sure = |ship| self.card_with(ship, &Rule::May(Permit::AlwaysHit), Some(Fight::of(shot))).is_some();
        result != (0, 0) || self.ship(shot.attacker).is_some_and(is_sure)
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

    /// Whether a hit deals nothing at all, so that only the chance of it matters (X-L49).
    pub fn hits_without_damage(&self, shot: &Shot) -> bool {
        let deals_a_card = |slot| {
            let abilities = self.abilities_of(CardRef { ship: shot.attacker, card: Card::Upgrade(slot) });
            abilities.iter().flat_map(|it| it.effects()).any(|effect| matches!(effect, Effect::DealFaceup(_)))
        };
        self.fixed_damage(shot) == Some(0) && !matches!(shot.weapon, Weapon::Secondary(slot) if deals_a_card(slot))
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
        self.card_with(ship, &Rule::May(Permit::PayWithFocus), None).filter(|_| self.can_pay_focus(ship))
    }

    /// The same, for a weapon that spends nothing, so that a ban on spending does not matter.
    pub(crate) fn focus_for_held_lock(&self, ship: &Ship) -> Option<CardRef> {
        self.card_with(ship, &Rule::May(Permit::PayWithFocus), None)
            .filter(|_| self.has_for_an_attack(ship, Loan::Focus))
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
            [self.are_touching(ship, target), needs_lock && !ship.locks.contains(target), range < near, range > far]
        };
        help(shot).into_iter().zip(help(other)).any(|(needed, used)| needed && !used)
    }

    /// One of the shots that a decision to attack offers.
    pub fn offered_shot(
        &self,
        ship: ShipId,
        granted_by: Option<CardRef>,
        weapon: Weapon,
        target: ShipId,
    ) -> Result<Shot, Refusal> {
        let Some(card) = granted_by else { return self.shot(ship, weapon, target) };
        let mut effects = self.abilities_of(card).iter().flat_map(|it| it.effects());
        let from = effects.find_map(|it| if let Effect::Attack { from, .. } = *it { from } else { None });
        self.unguarded_shot(ship, weapon, target, Some(Grant { card, with: None, not_with: None, at: None, from }))
    }

    fn unguarded_shot(
        &self,
        attacker: ShipId,
        weapon: Weapon,
        target: ShipId,
        grant: Option<Grant>,
    ) -> Result<Shot, Refusal> {
        self.footprint(attacker).zip(self.footprint(target)).ok_or(Refusal::NotAnOption)?;
        let ship = &self[attacker];
        if !self.work.spend(cost::SHOT) || !ship.weapons().any(|held| held == weapon) {
            return Err(Refusal::NotAnOption);
        }
        grant.map_or(Ok(()), |grant| grant.check(ship, weapon, target))?;
        self.check_target(ship, Fight::aimed(attacker, weapon, target))?;
        let granted_by = grant.filter(|grant| grant.card.ship == attacker).map(|grant| grant.card.card);
        self.measured_shot(Aim { ship: attacker, weapon, target }, grant.and_then(|it| it.from), granted_by)
    }

    /// A shot that no card forbids, from one arc if that is given.
    pub fn measured_shot(&self, aim: Aim, from: Option<FiringArc>, granted_by: Option<Card>) -> Result<Shot, Refusal> {
        let Aim { ship: attacker, weapon, target } = aim;
        let (own, theirs) = self.footprint(attacker).zip(self.footprint(target)).ok_or(Refusal::NotAnOption)?;
        let ship = &self[attacker];
        let Sighted { part, line, arc } =
            self.line_of_fire(ship, weapon, from, theirs).ok_or(Refusal::OutOfArc { target })?;
        let (range, reach) = (Range::from(line).band, self.reach(ship, weapon));
        if !(reach.0..=reach.1).contains(&range) {
            return Err(Refusal::OutOfRange { target, gap: line, range, reach });
        }
        if let Some(cost) = ship.secondary(weapon).and_then(|weapon| weapon.needs) {
            let met = match cost {
                WeaponCost::HoldFocus => self.has_for_an_attack(ship, Loan::Focus),
                WeaponCost::SpendFocus => self.can_pay_focus(ship),
                WeaponCost::HoldLock => {
                    self.has_for_an_attack(ship, Loan::Lock(target)) || self.focus_for_held_lock(ship).is_some()
                }
                WeaponCost::SpendLock => {
                    self.has_for_an_attack(ship, Loan::Lock(target)) || self.focus_for_lock(ship).is_some()
                }
            };
            met.then_some(()).ok_or(Refusal::WeaponNeeds { cost })?;
        }
        let obstructed = self.is_obstructed(ship, target, || own.base().shortest_lines(&part));
        let from = arc.filter(|_| self.marks.arcs_asked != 0);
        let shot = Shot {
            attacker,
            target,
            weapon,
            granted_by,
            line,
            range,
            obstructed,
            from,
            attack_dice: 0,
            defence_dice: 0,
        };
        let range = self.figure(ship, Figure::AttackRange, range, Some(Fight::of(&shot))).max(1);
        Ok(self.with_dice(Shot { range, ..shot }))
    }

    /// The arcs that a shot could be from, if there are several and one of the ship's cards cares which (X-L38).
    pub(crate) fn arcs_to_name(&self, aim: Aim) -> Vec<FiringArc> {
        let ship = &self[aim.ship];
        let (asked, mut arcs) = (ship.marks.arcs_asked, Vec::new());
        if asked != 0 && !self.is_turret(ship, aim.weapon) {
            arcs.extend(self.arcs_of(ship, aim.weapon).map(|span| span.arc));
            arcs.dedup();
            arcs.retain(|&arc| self.measured_shot(aim, Some(arc), None).is_ok());
        }
        if arcs.len() > 1 && arcs.iter().any(|arc| arc.bit() & asked != 0) { arcs } else { Vec::new() }
    }
}
