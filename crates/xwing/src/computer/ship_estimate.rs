//! A ship as the computer sizes it up, with its cards boiled down to dice.

use arrayvec::ArrayVec;

use super::fast_pose::FastPose;
use super::tables::odds;
use super::weights::{DEFENSIVE_CARD, HEALTH_PADDING, ION};
use crate::{
    Ability, Arcs, AttackTokens, Card, Change, Condition, DefenceTokens, Dial, DiceStep, Effect, Face, Phase, Rule,
    Ship, ShipSet, View, Weapon, WeaponCost,
};

/// How many places a ship that has yet to move is imagined in.
pub const GUESSES: usize = 3;
/// With nothing better to go on, a ship is taken to end one of these distances ahead.
const DRIFTS: [f64; 2] = [90.0, 160.0];
/// What a squad point is worth.
const POINT: f64 = 0.25;
const LIGHT_ATTACK: u8 = 2;

#[derive(Clone, Copy)]
pub struct Gun {
    /// By range band.
    dice: [u8; 3],
    primary: bool,
    turret: bool,
    ionises: bool,
    needs: Option<WeaponCost>,
}

#[derive(Clone)]
pub struct ShipEstimate<'a> {
    pub ship: &'a Ship,
    pub now: FastPose,
    /// Half the side of its base.
    pub half: f64,
    /// Lower moves sooner.
    pub order: u32,
    pub moved: bool,
    /// Where it may be when the shooting starts, with chances that add up to 1, the likeliest first.
    pub likely: ArrayVec<(FastPose, f64), GUESSES>,
    /// How many times its points it is worth for its part in the mission: to the enemy, and to its own side.
    pub prize: f64,
    pub care: f64,
    /// What one damage to it is worth, apart from the mission.
    pub per_damage: f64,
    pub aims: bool,
    pub dodges: DefenceTokens,
    pub locks: ShipSet,
    /// Extra attack dice from outside the target's arc.
    pub flanking: u8,
    pub guns: ArrayVec<Gun, 4>,
}

/// What one ship's fire at another is worth, by range band.
#[derive(Clone, Copy, Default)]
pub struct Fire {
    pub in_arc: [f64; 3],
    pub all_round: [f64; 3],
    /// What is added from outside the target's arc.
    pub flanking: [f64; 3],
}

impl Ship {
    pub(super) fn health(&self) -> u8 {
        self.hull.saturating_add(self.shields)
    }

    /// How many light attacks it can expect to survive without a token.
    pub(super) fn endurance(&self) -> f64 {
        let defends = |ability: &Ability| match ability {
            Ability::Dice { step, .. } => matches!(step, DiceStep::Defence | DiceStep::Disrupt),
            Ability::When { then, .. } => {
                then.iter().any(|it| matches!(it, Effect::RegainShield | Effect::FreeAction(_)))
            }
            _ => false,
        };
        let cards = self.abilities().filter(|held| defends(held.ability)).count() as f64;
        let attack =
            odds(LIGHT_ATTACK, self.agility, AttackTokens { focus: true, lock: false }, DefenceTokens::default());
        f64::from(self.health()) / attack.expected * (1.0 + DEFENSIVE_CARD * cards)
    }
}

impl<'a> ShipEstimate<'a> {
    pub fn new(view: &View, ship: &'a Ship, now: FastPose) -> Self {
        let moved = match view.phase {
            Phase::Setup | Phase::Planning => false,
            Phase::Activation => {
                ship.had_turn || ship.revealed || (view.active == Some(ship.id) && ship.dial == Dial::Unset)
            }
            Phase::Combat | Phase::End => true,
        };
        let focus = ship.tokens.focus > 0 || (!moved && !ship.is_stressed());
        let second = view.sides_in_order()[0] != ship.side;
        let drifts = DRIFTS.map(|distance| (now.onward(distance), 1.0 / DRIFTS.len() as f64));
        let mut flyer = Self {
            ship,
            now,
            half: ship.size().side() / 2.0,
            order: u32::from_be_bytes([0, ship.skill, second.into(), ship.id.0]),
            moved,
            likely: if moved { [(now, 1.0)].into_iter().collect() } else { drifts.into_iter().collect() },
            prize: 1.0,
            care: 1.0,
            per_damage: POINT * f64::from(ship.cost().max(1)) / (f64::from(ship.health()) + HEALTH_PADDING),
            aims: focus,
            dodges: DefenceTokens { focus, evade: ship.tokens.evade > 0 },
            locks: ship.locks,
            flanking: 0,
            guns: ArrayVec::new(),
        };
        flyer.arm();
        flyer
    }

    fn arm(&mut self) {
        let ship = self.ship;
        let mut primary = Gun {
            dice: [ship.attack.saturating_add(1), ship.attack, ship.attack],
            primary: true,
            turret: ship.kind.arcs == Arcs::Turret,
            ionises: false,
            needs: None,
        };
        ship.abilities().for_each(|held| match held.ability {
            Ability::Always { rule: Rule::AttackDice(more), only } => match only[..] {
                [Condition::OutsideTargetArcs] => self.flanking = (*more).max(0) as u8,
                [Condition::Range(near, far)] => {
                    let bands = primary.dice.iter_mut().zip(1..).filter(|(_, band)| (near..=far).contains(band));
                    bands.for_each(|(dice, _)| *dice = dice.saturating_add_signed(*more));
                }
                _ if ship.meets(held, None) => primary.dice = primary.dice.map(|it| it.saturating_add_signed(*more)),
                _ => {}
            },
            Ability::Dice { step: DiceStep::Attack, change: Change::Turn { from: Face::Focus, .. }, .. } => {
                self.aims |= ship.meets(held, None);
            }
            _ => {}
        });
        self.guns.push(primary);
        for (slot, weapon) in ship.secondary_weapons().take(self.guns.remaining_capacity()) {
            let (near, far) = ship.reach(Weapon::Secondary(slot));
            let dice = [1, 2, 3].map(|band| weapon.dice * u8::from((near..=far).contains(&band)));
            let needs =
                weapon.needs.map(|cost| if ship.has(&Rule::FocusForLock) { WeaponCost::SpendFocus } else { cost });
            let ionises = ship.abilities().any(|held| {
                held.card == Card::Upgrade(slot) && matches!(held.ability, Ability::Always { rule: Rule::Ionises, .. })
            });
            self.guns.push(Gun { dice, primary: false, turret: weapon.turret, ionises, needs });
        }
    }

    pub fn settle(&mut self, spot: FastPose) {
        self.likely = [(spot, 1.0)].into_iter().collect();
    }

    /// `stake` is the target's `prize` or its `care`.
    pub fn fire_at(&self, target: &ShipEstimate, stake: f64) -> Fire {
        let (mut fire, worth) = (Fire::default(), stake * target.per_damage);
        let held = AttackTokens { focus: self.aims, lock: self.locks.contains(target.ship.id) };
        for gun in &self.guns {
            let tokens = match gun.needs {
                Some(WeaponCost::HoldLock | WeaponCost::SpendLock) if !held.lock => continue,
                Some(WeaponCost::SpendFocus) if !held.focus => continue,
                Some(WeaponCost::SpendLock) => AttackTokens { lock: false, ..held },
                Some(WeaponCost::SpendFocus) => AttackTokens { focus: self.ship.tokens.focus > 1, ..held },
                Some(WeaponCost::HoldLock) | None => held,
            };
            for (band, &dice) in gun.dice.iter().enumerate().filter(|(_, dice)| **dice > 0) {
                let defence = target.ship.agility.saturating_add((gun.primary && band == 2).into());
                let value = |dice| {
                    let odds = odds(dice, defence, tokens, target.dodges);
                    worth * if gun.ionises { odds.hit * (1.0 + ION) } else { odds.expected }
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
