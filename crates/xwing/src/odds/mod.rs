//! Exact odds of damage and of a theft. Both players are taken to change their dice as the game would suggest.
//!
//! Start at [`attack_odds`]. `modifiers` holds the order in which tokens and cards are used. No die is rolled here.

mod modifiers;

use std::collections::BTreeMap;

pub(crate) use modifiers::{ModifiableRoll, Modifier};

use crate::dice::{Faces, Uncancellable};
use crate::{
    ATTACK_DIE, Change, DEFENCE_DIE, Dice, DiceOption, DiceStep, Face, MAX_DICE, Mission, Rule, ShipId, Shot, Source,
    View, WeaponCost,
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
    Odds::new(damage(
        Pool::ToRoll(attack),
        &[(DiceStep::Attack, attacker)],
        Pool::ToRoll(defence),
        defender,
        Uncancellable::default(),
    ))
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
        if !self.attacker_has_rule(shot, &Rule::AttacksTwice) {
            return Odds::new(first);
        }
        Odds::new(both(&first, &self.damage_with(shot, |_, source| matches!(source, Source::Card(_)))))
    }

    /// The mean damage of the attack under way, if this option is kept and if it is used on the picked dice.
    pub(crate) fn damage_around(&self, step: DiceStep, option: &DiceOption, picked: &[u8]) -> Option<[f64; 2]> {
        let (attack, is_defence) = (self.attack.as_ref()?, step == DiceStep::Defence);
        let is_spent = |source| source == option.source || attack.used.contains(&source);
        let is_left = |at, source| at > step || at == step && !is_spent(source);
        let mean = |dice: &Dice| {
            let pools = match is_defence {
                true => [Pool::Rolled(&attack.attack), Pool::Rolled(dice)],
                false => [Pool::Rolled(dice), Pool::ToRoll(attack.shot.defence_dice)],
            };
            Odds::new(self.damage_from(&attack.shot, pools, is_left)).expected
        };
        let (die, dice) = if is_defence { (&DEFENCE_DIE, &attack.defence) } else { (&ATTACK_DIE, &attack.attack) };
        let mut after = 0.0;
        each_change(die, dice, option.change, picked, &mut |dice, chance| after += chance * mean(dice));
        Some([mean(dice), after])
    }

    fn damage_with(&self, shot: &Shot, is_left: impl Fn(DiceStep, Source) -> bool) -> Vec<f64> {
        self.damage_from(shot, [shot.attack_dice, shot.defence_dice].map(Pool::ToRoll), is_left)
    }

    fn damage_from(
        &self,
        shot: &Shot,
        [attack, defence]: [Pool; 2],
        is_left: impl Fn(DiceStep, Source) -> bool,
    ) -> Vec<f64> {
        let usable = |step| {
            let mut modifiers = self.modifiers(shot, step);
            modifiers.retain(|it| it.forbidden_by.is_none() && is_left(step, it.source));
            modifiers
        };
        let steps = [DiceStep::FirstRoll, DiceStep::Disrupt, DiceStep::Attack].map(|step| (step, usable(step)));
        let damage = damage(attack, &steps, defence, usable(DiceStep::Defence), self.sure(shot));
        if self.attacker_has_rule(shot, &Rule::Ionises) { vec![damage[0], Odds::new(damage).hit] } else { damage }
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

#[derive(Clone, Copy)]
enum Pool<'a> {
    ToRoll(u8),
    Rolled(&'a Dice),
}

fn damage(
    attack: Pool,
    attack_steps: &[Step],
    defence: Pool,
    defender: Vec<Modifier>,
    sure: Uncancellable,
) -> Vec<f64> {
    let attacks = successes(&ATTACK_DIE, attack, attack_steps, u8::MAX, sure);
    let most = attacks.keys().map(|&(hits, _)| hits).max().unwrap_or(0);
    let mut damage = vec![0.0; usize::from(most) + 1];
    let defence_steps = [(DiceStep::Defence, defender)];
    for ((hits, cancellable), first) in attacks {
        for ((evades, _), second) in
            successes(&DEFENCE_DIE, defence, &defence_steps, cancellable, Uncancellable::default())
        {
            damage[usize::from(hits - evades.min(cancellable))] += first * second;
        }
    }
    damage
}

/// By the number of successes, and how many of them an evade could cancel.
type Chances = BTreeMap<(u8, u8), f64>;

/// The chance of each result, once every step has changed the roll.
fn successes(die: &Faces, pool: Pool, steps: &[Step], enough: u8, sure: Uncancellable) -> Chances {
    let mut tally = Tally { die, enough, sure, chances: Chances::new() };
    match pool {
        Pool::ToRoll(count) => each_roll(die, count, &mut |dice, chance| tally.begin(dice, steps, chance)),
        Pool::Rolled(dice) => tally.begin(dice, steps, 1.0),
    }
    tally.chances
}

struct Tally<'a> {
    die: &'a Faces,
    enough: u8,
    sure: Uncancellable,
    chances: Chances,
}

impl Tally<'_> {
    fn begin(&mut self, dice: &Dice, steps: &[Step], chance: f64) {
        match steps.split_first() {
            Some(((step, modifiers), later)) => {
                self.go_on(ModifiableRoll { step: *step, dice, modifiers, enough: self.enough }, later, chance);
            }
            None => {
                let (hits, crits) = dice.cancellable(self.sure);
                *self.chances.entry((dice.successes(), hits + crits)).or_default() += chance;
            }
        }
    }

    fn go_on(&mut self, hand: ModifiableRoll, later: &[Step], chance: f64) {
        let Some((used, picked)) = hand.advice() else { return self.begin(hand.dice, later, chance) };
        let modifiers: Vec<_> = hand.modifiers.iter().copied().filter(|it| it.source != used.source).collect();
        each_change(self.die, hand.dice, used.change, &picked, &mut |dice, share| {
            self.go_on(ModifiableRoll { dice, modifiers: &modifiers, ..hand }, later, chance * share);
        });
    }
}

/// Visits each way that a change can leave the dice, with its chance.
fn each_change(die: &Faces, dice: &Dice, change: Change, picked: &[u8], visit: &mut dyn FnMut(&Dice, f64)) {
    let rerolled = if change == Change::RerollAll { dice.open_to(change).len() } else { picked.len() };
    each_roll(die, rerolled as u8, &mut |fresh, chance| {
        let (mut dice, mut faces) = (dice.clone(), fresh.faces());
        dice.change(change, picked, || faces.next().unwrap_or(Face::Blank));
        visit(&dice, chance);
    });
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
