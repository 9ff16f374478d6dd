//! A ship as the computer sizes it up, with its cards boiled down to dice.

use arrayvec::ArrayVec;

use super::fast_pose::FastPose;
use super::mission::Duty;
use super::tables::odds;
use super::weights::{DEFENSIVE_CARD, HEALTH_PADDING, ION};
use crate::{
    Ability, Among, AttackTokens, Ban, Change, Cue, DefenceTokens, Dial, DiceStep, Effect, Face, Figure, FiringArc,
    Permit, Phase, Quadrant, Rule, Scope, Ship, ShipSet, Side, Test, Token, View, Weapon, WeaponCost, WeaponKind, Who,
};

/// How many places a ship that has yet to move is imagined in.
pub const GUESSES: usize = 3;
/// With nothing better to go on, a ship is taken to end one of these distances ahead.
const DRIFTS: [f64; 2] = [90.0, 160.0];
/// What a squad point is worth.
const POINT: f64 = 0.25;
/// What a token ship is taken to cost.
const TOKEN_POINTS: u32 = 20;
const LIGHT_ATTACK: u8 = 2;
/// X-L24.
const CLOAK_AGILITY: u8 = 2;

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
    pub duty: Duty,
    pub agility: u8,
    pub can_fire: bool,
    /// The quadrants that its primary weapon covers besides the front, in the order of [`Quadrant::ALL`].
    pub arcs: Option<[bool; 4]>,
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

/// Whether the weapon's own card gives the target an ion token.
pub fn ionises(ship: &Ship, weapon: Weapon) -> bool {
    let Weapon::Secondary(slot) = weapon else { return false };
    let mut effects = ship.upgrades[usize::from(slot)].card.abilities.iter().flat_map(Ability::effects);
    effects.any(|effect| matches!(effect, Effect::Gain(_, Token::Ion)))
}

fn arcs_of(ship: &Ship, mobile: Quadrant) -> Option<[bool; 4]> {
    let has = |arc| ship.kind.arcs.contains(&arc);
    let covers = |it| (it == Quadrant::Rear && has(FiringArc::Rear)) || (it == mobile && has(FiringArc::Mobile));
    (!ship.kind.arcs.is_empty()).then(|| Quadrant::ALL.map(covers))
}

impl Ship {
    /// How many light attacks it can expect to survive without a token.
    pub(super) fn endurance(&self) -> f64 {
        let defends = |ability: &Ability| match ability {
            Ability::Dice { step, .. } => matches!(step, DiceStep::Defence | DiceStep::Disrupt),
            Ability::When { then, .. } => {
                then.iter().any(|it| matches!(it, Effect::RegainShield(_) | Effect::FreeAction(..)))
            }
            _ => false,
        };
        let cards = self.abilities().filter(|held| defends(held.ability)).count() as f64;
        let attack =
            odds(LIGHT_ATTACK, self.agility, AttackTokens { focus: true, lock: false }, DefenceTokens::default());
        f64::from(self.life()) / attack.expected * (1.0 + DEFENSIVE_CARD * cards)
    }
}

impl<'a> ShipEstimate<'a> {
    pub fn new(view: &View, ship: &'a Ship, now: FastPose) -> Self {
        let moved = match view.phase {
            Phase::Setup | Phase::Planning => false,
            // A token moves as the phase starts.
            Phase::Activation if !ship.has_a_dial() => view.active.is_some(),
            Phase::Activation => {
                ship.had_turn || ship.revealed || (view.active == Some(ship.id) && ship.dial == Dial::Unset)
            }
            Phase::Combat | Phase::End => true,
        };
        let focus = ship.tokens[Token::Focus] > 0 || (!moved && !ship.is_stressed() && ship.has_a_dial());
        let second = view.sides_in_order()[0] != ship.side;
        let drifts = DRIFTS.map(|distance| (now.onward(distance), 1.0 / DRIFTS.len() as f64));
        let mut flyer = Self {
            ship,
            now,
            half: ship.size().length() / 2.0,
            order: u32::from_be_bytes([ship.has_a_dial().into(), ship.skill, second.into(), ship.id.0]),
            moved,
            likely: if moved { [(now, 1.0)].into_iter().collect() } else { drifts.into_iter().collect() },
            prize: 1.0,
            care: 1.0,
            per_damage: POINT * f64::from(if ship.has_a_dial() { ship.cost().max(1) } else { TOKEN_POINTS })
                / (f64::from(ship.life()) + HEALTH_PADDING),
            duty: Duty::of(view, ship),
            agility: ship.agility,
            can_fire: !view.has(ship, &Rule::Cannot(Ban::Attack)),
            arcs: arcs_of(ship, ship.mobile_arc),
            aims: focus,
            dodges: DefenceTokens { focus, evade: ship.tokens[Token::Evade] > 0 },
            locks: ship.locks,
            flanking: 0,
            guns: ArrayVec::new(),
        };
        flyer.arm(view);
        // Until it has had the chance, a cloaked ship is expected to decloak.
        if ship.tokens[Token::Cloak] > 0 && view.phase != Phase::End && !moved && view.active.is_none() {
            flyer.cloaked(false)
        } else {
            flyer
        }
    }

    /// The same ship with a cloak token, or without.
    pub fn cloaked(&self, is_cloaked: bool) -> Self {
        let bare = self.ship.agility.saturating_sub(if self.ship.tokens[Token::Cloak] > 0 { CLOAK_AGILITY } else { 0 });
        Self {
            agility: bare.saturating_add(if is_cloaked { CLOAK_AGILITY } else { 0 }),
            can_fire: !is_cloaked,
            ..self.clone()
        }
    }

    pub fn with_mobile_arc(&self, to: Quadrant) -> Self {
        Self { arcs: arcs_of(self.ship, to), ..self.clone() }
    }

    pub fn stress(&self) -> u8 {
        if self.ship.has_a_dial() { self.ship.tokens[Token::Stress] } else { 0 }
    }

    /// What one damage to it is worth to this side.
    pub fn harm_for(&self, side: Side) -> f64 {
        self.per_damage * if self.ship.side == side { -self.care } else { self.prize }
    }

    fn arm(&mut self, view: &View) {
        let ship = self.ship;
        let dice = [ship.attack.saturating_add(1), ship.attack, ship.attack];
        let mut primary = Gun { dice, primary: true, turret: ship.kind.turret, fixed: None, twice: false, needs: None };
        if view.may_have(ship, Figure::PrimaryReach.bit()) {
            primary.dice.iter_mut().skip(view.reach(ship, Weapon::Primary).1.into()).for_each(|dice| *dice = 0);
        }
        if ship.marks.own_rules & Figure::AttackDice.bit() != 0
            || ship.marks.dice_steps >> DiceStep::Attack as u8 & 1 == 1
        {
            ship.abilities().for_each(|held| {
                self.add_card(view, &Scope::of(ship, held.card, Cue::default()), held.ability, &mut primary)
            });
        }
        self.guns.push(primary);
        for (slot, weapon) in ship.secondary_weapons().take(self.guns.remaining_capacity()) {
            let (near, far) = view.reach(ship, Weapon::Secondary(slot));
            let dice = [1, 2, 3].map(|band| weapon.dice * u8::from((near..=far).contains(&band)));
            let needs = weapon.needs.map(|cost| {
                if view.has(ship, &Rule::May(Permit::PayWithFocus)) { WeaponCost::SpendFocus } else { cost }
            });
            let fixed = ship.upgrades[usize::from(slot)].card.abilities.iter().find_map(|ability| match *ability {
                Ability::Always { rule: Rule::Set(Figure::DamageDealt, damage), .. } => {
                    Some(f64::from(damage) + if ionises(ship, Weapon::Secondary(slot)) { ION } else { 0.0 })
                }
                _ => None,
            });
            self.guns.push(Gun { dice, primary: false, turret: weapon.turret, fixed, twice: weapon.twice, needs });
        }
    }

    fn add_card(&mut self, view: &View, scope: &Scope, ability: &Ability, primary: &mut Gun) {
        match *ability {
            Ability::Always { rule: Rule::Add(Figure::AttackDice, more), ref on, ref only } if on.who == Among::You => {
                let (mut bands, mut flanks) = (1..=3, false);
                for test in only {
                    match test {
                        &Test::Range(near, far) => bands = near..=far,
                        Test::Not(test) if matches!(**test, Test::InArc { of: Who::Defender, .. }) => flanks = true,
                        Test::Weapon(WeaponKind::Primary) => {}
                        _ if view.all_hold(std::slice::from_ref(test), scope) => {}
                        _ => return,
                    }
                }
                if flanks {
                    self.flanking = more.max(0) as u8;
                } else {
                    let dice =
                        primary.dice.iter_mut().zip(1..).filter(|(dice, band)| **dice > 0 && bands.contains(band));
                    dice.for_each(|(dice, _)| *dice = dice.saturating_add_signed(more));
                }
            }
            Ability::Dice {
                step: DiceStep::Attack, change: Change::Turn { from: Face::Focus, .. }, ref of, ..
            } if of.who == Among::You => {
                self.aims |= view.can_use(ability, scope);
            }
            _ => {}
        }
    }

    pub fn settle(&mut self, spot: FastPose) {
        self.likely = [(spot, 1.0)].into_iter().collect();
    }

    /// `stake` is the target's `prize` or its `care`.
    pub fn fire_at(&self, target: &ShipEstimate, stake: f64) -> Fire {
        let (mut fire, worth) = (Fire::default(), stake * target.per_damage);
        let held = AttackTokens { focus: self.aims, lock: self.locks.contains(target.ship.id) };
        for gun in self.guns.iter().filter(|_| self.can_fire) {
            let tokens = match gun.needs {
                Some(WeaponCost::HoldLock | WeaponCost::SpendLock) if !held.lock => continue,
                Some(WeaponCost::HoldFocus | WeaponCost::SpendFocus) if !held.focus => continue,
                Some(WeaponCost::SpendLock) => AttackTokens { lock: false, ..held },
                Some(WeaponCost::SpendFocus) => AttackTokens { focus: self.ship.tokens[Token::Focus] > 1, ..held },
                Some(WeaponCost::HoldLock | WeaponCost::HoldFocus) | None => held,
            };
            for (band, &dice) in gun.dice.iter().enumerate().filter(|(_, dice)| **dice > 0) {
                let defence = target.agility.saturating_add((gun.primary && band == 2).into());
                let value = |dice| {
                    let odds = odds(dice, defence, tokens, target.dodges);
                    worth
                        * gun.fixed.map_or(odds.expected, |damage| odds.hit * damage)
                        * if gun.twice { 2.0 } else { 1.0 }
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
