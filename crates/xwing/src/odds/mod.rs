//! Exact odds of damage and of a theft. Both players are taken to change their dice as the game would suggest.

mod modifiers;

use std::collections::BTreeMap;

pub(crate) use modifiers::{Hand, Modifier};

use crate::dice::{Faces, Places, Sure};
use crate::{
    ATTACK_DIE, Change, DEFENCE_DIE, Dice, DiceStep, Face, MAX_DICE, Mission, Rule, ShipId, Shot, Source, View,
    WeaponCost,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The chance of each amount of damage from 0 up, shields included. What faceup cards add is not counted.
    pub damage: Vec<f64>,
    pub expected: f64,
    /// The chance of any damage.
    pub hit: f64,
}

impl Odds {
    fn new(damage: Vec<f64>) -> Self {
        let expected = damage.iter().zip(0..).map(|(chance, amount)| chance * f64::from(amount)).sum();
        Self { hit: damage[1..].iter().fold(0.0, |sum, chance| sum + chance), expected, damage }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttackTokens {
    pub focus: bool,
    pub lock: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DefenceTokens {
    pub focus: bool,
    pub evade: bool,
}

/// The odds of a plain attack. Dice beyond [`MAX_DICE`] are not counted.
pub fn attack_odds(attack: u8, defence: u8, attacker: AttackTokens, defender: DefenceTokens) -> Odds {
    let held = |tokens: [(bool, Modifier); 2]| tokens.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    let attacker = held([(attacker.lock, Modifier::lock()), (attacker.focus, Modifier::focus(Face::Hit))]);
    let defender = held([(defender.focus, Modifier::focus(Face::Evade)), (defender.evade, Modifier::evade())]);
    Odds::new(damage(attack, &[(DiceStep::Attack, attacker)], defence, defender, Sure::default()))
}

/// The chance that a smuggler with this many tracking tokens steals a container (X-M35).
pub fn steal_chance(mission: &Mission, tracking: u8) -> f64 {
    let mut chance = 0.0;
    each_roll(&ATTACK_DIE, mission.steal_attack_dice, &mut |attack, first| {
        each_roll(&DEFENCE_DIE, mission.steal_defence_dice, &mut |defence, second| {
            if steals(attack, defence, tracking) {
                chance += first * second;
            }
        });
    });
    chance
}

pub(crate) fn steals(attack: &Dice, defence: &Dice, tracking: u8) -> bool {
    attack.count(Face::Crit).saturating_add(tracking) > defence.count(Face::Evade)
}

impl View {
    pub fn steal_chance(&self, ship: ShipId) -> f64 {
        steal_chance(&self.mission, self.ship(ship).map_or(0, |ship| ship.tokens.tracking))
    }

    /// The odds of a shot that has not been declared yet, with the tokens and cards that both ships have.
    /// A weapon that attacks twice is taken to see no token spent on its second attack.
    pub fn shot_odds(&self, shot: &Shot) -> Odds {
        let Some((ship, _)) = self.ship(shot.attacker).zip(self.ship(shot.target)) else { return Odds::new(vec![1.0]) };
        let paid = match ship.secondary(shot.weapon).and_then(|weapon| weapon.needs) {
            Some(WeaponCost::SpendLock) if self.pays_with_focus(shot) => Some(Source::Focus),
            Some(WeaponCost::SpendLock) => Some(Source::Lock),
            Some(WeaponCost::SpendFocus) => Some(Source::Focus),
            _ => None,
        };
        self.odds_paying(shot, paid)
    }

    /// Whether a focus token is the only or the better way to pay for a weapon that spends a lock.
    pub(crate) fn pays_with_focus(&self, shot: &Shot) -> bool {
        let (ship, expected) = (&self[shot.attacker], |paid| self.odds_paying(shot, Some(paid)).expected);
        ship.focus_for_lock().is_some()
            && (!ship.locks.contains(shot.target) || expected(Source::Focus) > expected(Source::Lock))
    }

    fn odds_paying(&self, shot: &Shot, paid: Option<Source>) -> Odds {
        let paid = paid.filter(|&paid| paid != Source::Focus || self[shot.attacker].tokens.focus < 2);
        let first = self.damage_with(shot, |step, source| step != DiceStep::Attack || Some(source) != paid);
        if !self.bends(shot, &Rule::AttacksTwice) {
            return Odds::new(first);
        }
        Odds::new(both(&first, &self.damage_with(shot, |_, source| matches!(source, Source::Card(_)))))
    }

    fn damage_with(&self, shot: &Shot, is_left: impl Fn(DiceStep, Source) -> bool) -> Vec<f64> {
        let usable = |step| {
            let mut modifiers = self.modifiers(shot, step);
            modifiers.retain(|it| it.forbidden_by.is_none() && is_left(step, it.source));
            modifiers
        };
        let steps = [DiceStep::FirstRoll, DiceStep::Disrupt, DiceStep::Attack].map(|step| (step, usable(step)));
        let damage = damage(shot.attack_dice, &steps, shot.defence_dice, usable(DiceStep::Defence), self.sure(shot));
        if self.bends(shot, &Rule::Ionises) { vec![damage[0], Odds::new(damage).hit] } else { damage }
    }
}

/// The damage of two attacks together.
fn both(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut damage = vec![0.0; first.len() + second.len() - 1];
    for (done, chance) in first.iter().enumerate() {
        second.iter().enumerate().for_each(|(more, share)| damage[done + more] += chance * share);
    }
    damage
}

type Step = (DiceStep, Vec<Modifier>);

fn damage(attack: u8, attack_steps: &[Step], defence: u8, defender: Vec<Modifier>, sure: Sure) -> Vec<f64> {
    let attacks = successes(&ATTACK_DIE, attack, attack_steps, u8::MAX, sure);
    let most = attacks.keys().map(|&(hits, _)| hits).max().unwrap_or(0);
    let mut damage = vec![0.0; usize::from(most) + 1];
    let defence_steps = [(DiceStep::Defence, defender)];
    for ((hits, cancellable), first) in attacks {
        for ((evades, _), second) in successes(&DEFENCE_DIE, defence, &defence_steps, cancellable, Sure::default()) {
            damage[usize::from(hits - evades.min(cancellable))] += first * second;
        }
    }
    damage
}

/// By the number of successes, and how many of them an evade could cancel.
type Chances = BTreeMap<(u8, u8), f64>;

/// The chance of each result, once every step has changed the roll.
fn successes(die: &Faces, count: u8, steps: &[Step], enough: u8, sure: Sure) -> Chances {
    let mut tally = Tally { die, enough, sure, chances: Chances::new() };
    each_roll(die, count, &mut |dice, chance| tally.begin(dice, steps, chance));
    tally.chances
}

struct Tally<'a> {
    die: &'a Faces,
    enough: u8,
    sure: Sure,
    chances: Chances,
}

impl Tally<'_> {
    fn begin(&mut self, dice: &Dice, steps: &[Step], chance: f64) {
        match steps.split_first() {
            Some(((step, modifiers), later)) => {
                self.go_on(Hand { step: *step, dice, modifiers, enough: self.enough }, later, chance);
            }
            None => {
                let (hits, crits) = dice.cancellable(self.sure);
                *self.chances.entry((dice.successes(), hits + crits)).or_default() += chance;
            }
        }
    }

    fn go_on(&mut self, hand: Hand, later: &[Step], chance: f64) {
        let Some((used, picked)) = hand.advice() else { return self.begin(hand.dice, later, chance) };
        let modifiers: Vec<_> = hand.modifiers.iter().copied().filter(|it| it.source != used.source).collect();
        let rerolled: Places = if used.change == Change::RerollAll { hand.dice.open_to(used.change) } else { picked };
        each_roll(self.die, rerolled.len() as u8, &mut |fresh, share| {
            let (mut dice, mut faces) = (hand.dice.clone(), fresh.faces());
            dice.change(used.change, &rerolled, || faces.next().unwrap_or(Face::Blank));
            self.go_on(Hand { dice: &dice, modifiers: &modifiers, ..hand }, later, chance * share);
        });
    }
}

/// Visits each roll of `count` dice with its chance, taking rolls that differ only in order as one.
fn each_roll(die: &Faces, count: u8, visit: &mut dyn FnMut(&Dice, f64)) {
    fn deal(sides: &[Face], left: u8, faces: &mut Vec<Face>, chance: f64, visit: &mut dyn FnMut(&Dice, f64)) {
        let Some(&face) = sides.first().filter(|_| left > 0) else {
            return visit(&faces.iter().copied().collect(), chance);
        };
        let alike = sides.iter().take_while(|&&side| side == face).count();
        let (before, others) = (faces.len(), &sides[alike..]);
        let mut chance = chance;
        for showing in 0..=left {
            if showing == left || !others.is_empty() {
                deal(others, left - showing, faces, chance, visit);
            }
            // One more factor of the binomial coefficient, multiplied first so that the division is exact.
            chance = chance * f64::from(left - showing) / f64::from(showing + 1) * alike as f64 / 8.0;
            faces.push(face);
        }
        faces.truncate(before);
    }
    deal(die, count.min(MAX_DICE), &mut Vec::new(), 1.0, visit);
}
