//! Exact odds of damage and of a contest. Both players are taken to change their dice as the game would suggest.
//!
//! Start at [`View::shot_odds`]. `modifiers` finds the tokens and cards at hand, `count` goes through the dice that
//! `rolls` gives it, and `foresight` follows what one roll does to the next. The game's own dice are never rolled here.

mod count;
mod foresight;
mod modifiers;
mod rolls;

use count::{Exchange, Pool, Steps};
use foresight::Foresight;
pub(crate) use modifiers::Modifier;
use rolls::{Chances, Rolls};

use crate::dice::Uncancellable;
use crate::work::cost;
use crate::{
    ATTACK_DIE, Ban, DEFENCE_DIE, Dice, DiceOption, DiceStep, Face, MAX_DICE, Rule, Shot, Source, View, WeaponCost,
};

/// The most work for odds that a player reads, for choosing how to pay for a weapon, and for the computer's choice of
/// a target. The last two are made in every playout.
const FOR_A_PLAYER: u32 = 10_000_000;
const FOR_A_PAYMENT: u32 = 500_000;
const FOR_A_TARGET: u32 = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The chance of each amount of damage from 0 up, shields included. What faceup cards add is not counted.
    pub damage: Vec<f64>,
    pub expected: f64,
    /// The chance of any damage.
    pub hit: f64,
    /// If not, there were too many ways for the dice to fall, and these come from a sample of them.
    pub is_exact: bool,
}

impl Odds {
    fn of(outcomes: impl IntoIterator<Item = (u8, f64)>, most: u8) -> Self {
        let mut damage = vec![0.0; usize::from(most) + 1];
        for (amount, chance) in outcomes {
            damage.resize(damage.len().max(usize::from(amount) + 1), 0.0);
            damage[usize::from(amount)] += chance;
        }
        let expected = damage.iter().zip(0..).map(|(chance, amount)| chance * f64::from(amount)).sum();
        Self { hit: damage[1..].iter().fold(0.0, |sum, chance| sum + chance), expected, damage, is_exact: true }
    }

    fn for_a_player(count: impl Fn(&Rolls) -> Chances<u8>, most: u8) -> Self {
        match Rolls::exactly(FOR_A_PLAYER, &count) {
            Some(exact) => Self::of(exact, most),
            None => Self { is_exact: false, ..Self::of(Rolls::sampled(FOR_A_PLAYER / 2, count), most) },
        }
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
    let exchange = Exchange {
        rolls: &Rolls::default(),
        attack: (Pool::ToRoll(attack), vec![(DiceStep::Attack, attacker)]),
        defence: (Pool::ToRoll(defence), vec![(DiceStep::Defence, defender)]),
        sure: Uncancellable::default(),
        crits_are_hits: false,
        fixed_damage: None,
        goes_on: false,
    };
    Odds::of(exchange.damage(), attack.min(MAX_DICE))
}

/// The chance of winning a contest with these dice and this bonus (X-M35).
pub(crate) fn contest_chance(attack: u8, defence: u8, counting: Face, bonus: u8) -> f64 {
    let chances = |die, count, face| {
        let mut chances = [0.0; MAX_DICE as usize + 1];
        Rolls::default().each(die, count, &mut |dice, chance| chances[usize::from(dice.count(face))] += chance);
        chances
    };
    let (counted, evades) = (chances(&ATTACK_DIE, attack, counting), chances(&DEFENCE_DIE, defence, Face::Evade));
    let beaten = |count: usize| evades.iter().take(count + usize::from(bonus)).sum::<f64>();
    counted.iter().enumerate().fold(0.0, |sum, (count, chance)| sum + chance * beaten(count))
}

pub(crate) fn wins_contest(attack: &Dice, defence: &Dice, counting: Face, bonus: u8) -> bool {
    attack.count(counting).saturating_add(bonus) > defence.count(Face::Evade)
}

impl View {
    /// The odds of a shot that has not been declared yet, with the tokens and cards that both ships have.
    pub fn shot_odds(&self, shot: &Shot) -> Odds {
        if self.ship(shot.attacker).zip(self.ship(shot.target)).is_none() {
            return Odds::of([(0, 1.0)], 0);
        }
        let paid = self.payment(shot);
        let most = self.fixed_damage(shot).unwrap_or(shot.attack_dice).saturating_mul(self.rolls_of(shot));
        Odds::for_a_player(|rolls| self.damage_paying(shot, paid, rolls), most)
    }

    /// The same, if they are quick to count.
    pub(crate) fn quick_shot_odds(&self, shot: &Shot) -> Option<Odds> {
        self.odds_within(FOR_A_TARGET, shot, self.payment(shot))
    }

    fn payment(&self, shot: &Shot) -> Option<Source> {
        match self[shot.attacker].secondary(shot.weapon)?.needs? {
            WeaponCost::SpendLock if self.pays_with_focus(shot) => Some(Source::Focus),
            WeaponCost::SpendLock => Some(Source::Lock),
            WeaponCost::SpendFocus => Some(Source::Focus),
            _ => None,
        }
    }

    /// Whether a focus token is the only or the better way to pay for a weapon that spends a lock.
    pub(crate) fn pays_with_focus(&self, shot: &Shot) -> bool {
        let (ship, expected) =
            (&self[shot.attacker], |paid| Some(self.odds_within(FOR_A_PAYMENT, shot, Some(paid))?.expected));
        let is_better = || expected(Source::Lock).is_some_and(|lock| expected(Source::Focus) > Some(lock));
        self.focus_for_lock(ship).is_some() && (!ship.locks.contains(shot.target) || is_better())
    }

    fn odds_within(&self, work: u32, shot: &Shot, paid: Option<Source>) -> Option<Odds> {
        Some(Odds::of(Rolls::exactly(work, |rolls| self.damage_paying(shot, paid, rolls))?, 0))
    }

    fn damage_paying(&self, shot: &Shot, paid: Option<Source>, rolls: &Rolls) -> Chances<u8> {
        Foresight::declared(self, *shot, paid, rolls).damage(self.rolls_of(shot))
    }

    fn rolls_of(&self, shot: &Shot) -> u8 {
        1 + u8::from(self[shot.attacker].secondary(shot.weapon).is_some_and(|weapon| weapon.twice))
    }

    /// The mean damage of the roll under way, if this option is kept and if it is used on the picked dice.
    pub(crate) fn damage_around(&self, step: DiceStep, option: &DiceOption, picked: &[u8]) -> Option<[f64; 2]> {
        let attack = self.attack.as_ref()?;
        let is_left = |at, source| at > step || at == step && source != option.source && !attack.has_used(source, step);
        let damage = |rolls: &Rolls, dice: &Dice, share: f64| {
            let mut exchange = self.exchange(&attack.shot, rolls, is_left);
            exchange.attack.0 = Pool::Rolled(if step.is_defence() { &attack.attack } else { dice });
            if step.is_defence() {
                exchange.defence.0 = Pool::Rolled(dice);
            }
            Chances::from_iter(exchange.damage().map(|(damage, chance)| (damage, chance * share)))
        };
        let (die, dice) = (if step.is_defence() { &DEFENCE_DIE } else { &ATTACK_DIE }, attack.dice(step));
        let changed = |rolls: &Rolls| {
            let mut all = Vec::new();
            rolls.each_change(die, dice, option.change, picked, &mut |dice, share| {
                all.extend(damage(rolls, dice, share))
            });
            all
        };
        Some([
            Odds::for_a_player(|rolls| damage(rolls, dice, 1.0), 0).expected,
            Odds::for_a_player(changed, 0).expected,
        ])
    }

    fn exchange<'a>(&self, shot: &Shot, rolls: &'a Rolls, is_left: impl Fn(DiceStep, Source) -> bool) -> Exchange<'a> {
        rolls.work.spend(cost::DICE_CHANGES);
        let usable = |&step: &DiceStep| {
            let mut modifiers = self.modifiers(shot, step);
            if step.is_compulsory() {
                modifiers.extend(self.before_roll(shot, step.is_defence()));
            }
            modifiers.retain(|it| it.forbidden_by.is_none() && is_left(step, it.source));
            (!modifiers.is_empty()).then_some((step, modifiers))
        };
        let steps = |steps: &[DiceStep]| Steps::from_iter(steps.iter().filter_map(usable));
        Exchange {
            rolls,
            attack: (
                Pool::ToRoll(shot.attack_dice),
                steps(&[DiceStep::FirstRoll, DiceStep::Disrupt, DiceStep::Attack]),
            ),
            defence: (
                Pool::ToRoll(shot.defence_dice),
                steps(&[DiceStep::DefenceRoll, DiceStep::Hinder, DiceStep::Defence, DiceStep::Compare]),
            ),
            sure: self.sure(shot),
            crits_are_hits: self.has(&self[shot.target], &Rule::Cannot(Ban::SufferCrits)),
            fixed_damage: self.fixed_damage(shot),
            goes_on: false,
        }
    }
}
