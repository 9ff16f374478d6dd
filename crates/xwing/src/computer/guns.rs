//! A ship's weapons and cards, boiled down to dice, and what its fire at another is worth.

use super::ship_estimate::ShipEstimate;
use super::tables::odds;
use super::weights::ION;
use crate::{
    Ability, Among, AttackTokens, Change, Cue, DiceStep, Effect, Face, Figure, FiringArc, Permit, Rule, Scope, Ship,
    Test, Token, View, Weapon, WeaponCost, WeaponKind, Who, Window,
};

/// A card that changes dice in some other way than a token would adds this share to an attack, or takes it away.
pub const OTHER_CARD: f64 = 0.15;
/// A hit that gives some other token or a condition, in damage.
const OTHER_HARM: f64 = 0.4;

#[derive(Clone, Copy)]
pub struct Gun {
    /// By range band.
    dice: [u8; 3],
    primary: bool,
    turret: bool,
    /// What a hit is worth in damage, if that does not depend on the dice.
    fixed: Option<f64>,
    twice: bool,
    needs: Option<WeaponCost>,
}

/// What one ship's fire at another is worth, by range band.
#[derive(Clone, Copy, Default)]
pub struct Fire {
    pub in_arc: [f64; 3],
    pub all_round: [f64; 3],
    /// What is added from outside the target's arc.
    pub flanking: [f64; 3],
}

/// What the weapon's own card does with a hit, besides the damage of its dice. It is counted in damage.
pub fn side_effect(ship: &Ship, weapon: Weapon) -> f64 {
    let Weapon::Secondary(slot) = weapon else { return 0.0 };
    let effects = ship.upgrades[usize::from(slot)].card.abilities.iter().flat_map(Ability::effects);
    let worth = |effect: &Effect| match effect {
        Effect::Gain(_, Token::Ion) => ION,
        Effect::DealFaceup(_) => super::bombs::FACEUP_CARD,
        Effect::Gain(..) | Effect::Assign(..) | Effect::LoseShield(_) => OTHER_HARM,
        Effect::Each(_, then) if !matches!(then[..], [Effect::Damage(..)]) => OTHER_HARM,
        _ => 0.0,
    };
    effects.map(worth).fold(0.0, f64::max)
}

impl ShipEstimate<'_> {
    pub(super) fn arm(&mut self, view: &View) {
        let ship = self.ship;
        let dice = [ship.attack.saturating_add(1), ship.attack, ship.attack];
        let turret = ship.kind.turret && view.fires_all_round(ship, Weapon::Primary);
        let mut primary = Gun { dice, primary: true, turret, fixed: None, twice: false, needs: None };
        if view.may_have(ship, Figure::PrimaryReach.bit()) {
            primary.dice.iter_mut().skip(view.reach(ship, Weapon::Primary).1.into()).for_each(|dice| *dice = 0);
        }
        if ship.marks.own_rules & Figure::AttackDice.bit() != 0
            || ship.marks.dice_steps != 0
            || ship.reacts_to(Window::Attacking)
        {
            ship.abilities().for_each(|held| {
                self.add_card(view, &Scope::of(ship, held.card, Cue::default()), held.ability, &mut primary)
            });
        }
        self.guns.push(primary);
        for (slot, weapon) in ship.secondary_weapons().take(self.guns.remaining_capacity()) {
            let (id, abilities) = (Weapon::Secondary(slot), &ship.upgrades[usize::from(slot)].card.abilities);
            let (mut dice, mut fixed) = (weapon.dice, None);
            for ability in abilities.iter() {
                if let Ability::Always { rule: Rule::Set(Figure::DamageDealt, damage), .. } = *ability {
                    fixed = Some(f64::from(damage) + side_effect(ship, id));
                } else if let [Effect::AttackDiceFor(count)] = ability.effects() {
                    let scope = Scope::of(ship, crate::Card::Upgrade(slot), Cue::default());
                    dice = dice.saturating_add(view.count(count, &scope) as u8);
                }
            }
            let (near, far) = view.reach(ship, id);
            let dice = [1, 2, 3].map(|band| dice * u8::from((near..=far).contains(&band)));
            let pays_with_focus = || view.has(ship, &Rule::May(Permit::PayWithFocus));
            let needs = weapon.needs.map(|cost| if pays_with_focus() { WeaponCost::SpendFocus } else { cost });
            let turret = view.fires_all_round(ship, id);
            self.guns.push(Gun { dice, primary: false, turret, fixed, twice: weapon.twice, needs });
        }
    }

    fn add_card(&mut self, view: &View, scope: &Scope, ability: &Ability, primary: &mut Gun) {
        match *ability {
            Ability::Always { rule: Rule::Add(Figure::AttackDice, more), ref on, ref only } if on.who == Among::You => {
                self.add_dice(view, scope, more, only, primary)
            }
            Ability::When { window: Window::Attacking, ref of, ref only, ref pay, ref then, .. }
                if of.who == Among::You && pay.is_empty() =>
            {
                if let [Effect::AddAttackDice(more)] = then[..] {
                    self.add_dice(view, scope, more, only, primary);
                }
            }
            Ability::Dice { step, change, ref of, ref pay, .. }
                if of.who == Among::You && view.can_use(ability, scope) =>
            {
                match (step, change) {
                    (DiceStep::Attack, Change::Turn { from: Face::Focus, .. }) => self.aims = true,
                    (DiceStep::Defence, Change::Turn { from: Face::Focus, up_to: None, .. }) => {
                        self.dodges.focus = true
                    }
                    (DiceStep::Attack, Change::Reroll { .. }) if pay.is_empty() => self.rerolls += OTHER_CARD,
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn add_dice(&mut self, view: &View, scope: &Scope, more: i8, only: &[Test], primary: &mut Gun) {
        let (mut bands, mut flanks) = (1..=3, false);
        for test in only {
            match test {
                &Test::Range(near, far) | &Test::InRange(Who::You, Who::Defender, near, far) => bands = near..=far,
                Test::Not(test) if matches!(**test, Test::InArc { of: Who::Defender, .. }) => flanks = true,
                Test::Weapon(WeaponKind::Primary) | Test::FromArc(FiringArc::Front) => {}
                _ if view.all_hold(std::slice::from_ref(test), scope) => {}
                _ => return,
            }
        }
        if flanks {
            self.flanking = more.max(0) as u8;
        } else {
            let dice = primary.dice.iter_mut().zip(1..).filter(|(dice, band)| **dice > 0 && bands.contains(band));
            dice.for_each(|(dice, _)| *dice = dice.saturating_add_signed(more));
        }
    }

    pub fn fires_all_round(&self) -> bool {
        self.guns.iter().any(|gun| gun.turret)
    }

    pub fn lacks_a_lock_to_fire(&self) -> bool {
        let needs_one = |gun: &Gun| matches!(gun.needs, Some(WeaponCost::HoldLock | WeaponCost::SpendLock));
        self.locks.is_empty() && self.guns.iter().any(needs_one)
    }

    /// `stake` is the target's `prize` or its `care`.
    pub fn fire_at(&self, target: &ShipEstimate, stake: f64) -> Fire {
        let held = AttackTokens { focus: self.aims, lock: self.locks.contains(target.ship.id) };
        let (mut fire, worth) = (Fire::default(), stake * target.per_damage);
        for gun in self.guns.iter().filter(|_| self.can_fire) {
            let tokens = match gun.needs {
                Some(WeaponCost::HoldLock | WeaponCost::SpendLock) if !held.lock => continue,
                Some(WeaponCost::HoldFocus | WeaponCost::SpendFocus) if !held.focus => continue,
                Some(WeaponCost::SpendLock) => AttackTokens { lock: false, ..held },
                Some(WeaponCost::SpendFocus) => AttackTokens { focus: self.ship.tokens[Token::Focus] > 1, ..held },
                Some(WeaponCost::HoldLock | WeaponCost::HoldFocus) | None => held,
            };
            let worth = worth * if tokens.lock { 1.0 } else { 1.0 + self.rerolls } * if gun.twice { 2.0 } else { 1.0 };
            for (band, &dice) in gun.dice.iter().enumerate().filter(|(_, dice)| **dice > 0) {
                let defence = target.agility.saturating_add((gun.primary && band == 2).into());
                let value = |dice| {
                    let odds = odds(dice, defence, tokens, target.dodges);
                    worth * gun.fixed.map_or(odds.expected, |damage| odds.hit * damage)
                };
                let plain = value(dice);
                fire.in_arc[band] = fire.in_arc[band].max(plain);
                if gun.turret {
                    fire.all_round[band] = fire.all_round[band].max(plain);
                }
                if gun.primary && self.flanking > 0 {
                    fire.flanking[band] = value(dice.saturating_add(self.flanking)) - plain;
                }
            }
        }
        fire
    }
}
