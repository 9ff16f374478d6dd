//! The rolls of an exchange or a shot, with their modifiers and their exact odds.

use std::array::from_fn;
use std::sync::LazyLock;

use rangeband_core::Chance;
use serde::{Deserialize, Serialize};

use crate::{Action, Keyword, MAX_DICE, Model, ModelId, Roll, View};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub kind: FightKind,
    pub attack: Blow,
    /// Only an exchange has one.
    pub riposte: Option<Blow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FightKind {
    Exchange,
    OneSided,
    Shot,
}

/// One model's roll against another, before the dice fall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    pub by: ModelId,
    pub at: ModelId,
    /// CBT or SHS.
    pub base: u8,
    pub modifiers: Modifiers,
    pub defence: u8,
    /// The target's own PR.
    pub protection: u8,
    /// What cover adds to it.
    pub cover: u8,
    pub table: [u8; MAX_DICE],
    /// The LP that the target has left.
    pub life: u8,
}

/// What each cause adds to the roll. A penalty is negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifiers {
    pub charge: i8,
    pub rush: i8,
    pub frenzy: i8,
    pub support: i8,
    pub push: i8,
    pub into_melee: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    Charge,
    Rush,
    Frenzy,
    Support,
    Push,
    IntoMelee,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The chance of each number of hits.
    pub hits: [f64; MAX_DICE + 1],
    /// The damage that each number of hits does after protection, even beyond the LP that are left.
    pub loss: [u8; MAX_DICE + 1],
    pub hurts: f64,
    pub eliminates: f64,
    pub mean_loss: f64,
}

impl Modifiers {
    /// Those that are not 0.
    pub fn items(self) -> impl Iterator<Item = (Modifier, i8)> {
        let all = [
            (Modifier::Charge, self.charge),
            (Modifier::Rush, self.rush),
            (Modifier::Frenzy, self.frenzy),
            (Modifier::Support, self.support),
            (Modifier::IntoMelee, self.into_melee),
            (Modifier::Push, self.push),
        ];
        all.into_iter().filter(|&(_, by)| by != 0)
    }
}

impl Fight {
    /// The same fight with these as the two Pushes.
    #[must_use]
    pub fn pushed(self, attacker: u8, defender: u8) -> Self {
        let pushed = |blow: Blow, by: u8| {
            let push = i8::try_from(by).unwrap_or(i8::MAX);
            Blow { modifiers: Modifiers { push, ..blow.modifiers }, ..blow }
        };
        Self { attack: pushed(self.attack, attacker), riposte: self.riposte.map(|it| pushed(it, defender)), ..self }
    }
}

impl Blow {
    /// With every modifier, and at least 1.
    pub fn total(&self) -> u8 {
        let modifiers: i32 = self.modifiers.items().map(|(_, by)| i32::from(by)).sum();
        (i32::from(self.base) + modifiers).clamp(1, u8::MAX.into()) as u8
    }

    pub fn dice(&self) -> u8 {
        self.total().min(MAX_DICE as u8)
    }

    /// How many misses may be rolled again.
    pub fn rerolls(&self) -> u8 {
        (self.total() - self.dice()).min(self.dice())
    }

    pub fn odds(&self) -> Odds {
        let chance = f64::from(7 - self.defence.clamp(1, 7)) / 6.0;
        let dice = usize::from(self.dice());
        let mut hits = [0.0; MAX_DICE + 1];
        for (first, likely) in binomial(dice, chance).into_iter().enumerate().take(dice + 1) {
            let again = binomial((dice - first).min(self.rerolls().into()), chance);
            hits[first..].iter_mut().zip(again).for_each(|(total, more)| *total += likely * more);
        }
        let loss = from_fn(|hits| self.damage(hits).saturating_sub(self.armour()));
        let mean = |of: &dyn Fn(u8) -> u8| hits.iter().zip(loss).map(|(likely, it)| likely * f64::from(of(it))).sum();
        Odds {
            hits,
            loss,
            hurts: mean(&|loss| (loss > 0).into()),
            eliminates: mean(&|loss| (loss >= self.life).into()),
            mean_loss: mean(&|loss| loss),
        }
    }

    /// Rolls and rerolls misses, then finds the damage for the hits and the protection against it (P-30 to P-32).
    pub(crate) fn roll(&self, chance: &mut Chance) -> Roll {
        let first: Vec<u8> = (0..self.dice()).map(|_| roll_die(chance)).collect();
        let misses = (0..self.dice()).filter(|&place| first[usize::from(place)] < self.defence);
        let rerolled: Vec<u8> = misses.take(self.rerolls().into()).collect();
        let mut dice = first.clone();
        rerolled.iter().for_each(|&place| dice[usize::from(place)] = roll_die(chance));
        let hits = dice.iter().filter(|&&die| die >= self.defence).count();
        let Self { by, at, defence, .. } = *self;
        let (damage, protection) = (self.damage(hits), self.armour());
        Roll { by, at, first, dice, rerolled, defence, hits: hits as u8, damage, protection }
    }

    /// Dice whose roll is better than this share of all rolls.
    pub(crate) fn dice_for(&self, fortune: f64) -> Chance {
        let mut better = 0.0;
        let is_reached = |likely: &f64| {
            better += likely;
            better > 1.0 - fortune
        };
        let hits = hits(self.total().into(), self.defence).iter().rposition(is_reached).map_or(0, |place| place + 1);
        Chance::scripted((0..2 * MAX_DICE).map(|die| if die < hits { 5 } else { 0 }))
    }

    fn damage(&self, hits: usize) -> u8 {
        hits.checked_sub(1).map_or(0, |entry| self.table[entry])
    }

    fn armour(&self) -> u8 {
        self.protection.saturating_add(self.cover)
    }
}

impl Roll {
    /// One from a damaged save may not be.
    pub(crate) fn is_possible(&self) -> bool {
        let count = self.dice.len();
        count <= MAX_DICE
            && self.first.len() == count
            && self.first.iter().chain(&self.dice).all(|die| (1..=6).contains(die))
            && self.rerolled.len().max(self.hits.into()) <= count
            && self.rerolled.iter().all(|&place| usize::from(place) < count)
    }

    /// The damage after protection.
    pub fn loss(&self) -> u8 {
        self.damage.saturating_sub(self.protection)
    }
}

/// By DEF and by the roll's total. A total beyond twice the dice has nothing more to roll again.
static HITS: LazyLock<[[[f64; MAX_DICE]; 2 * MAX_DICE + 1]; 8]> = LazyLock::new(|| {
    let odds = |defence: u8, base: u8| {
        let (by, modifiers, table) = (ModelId(0), Modifiers::default(), [0; MAX_DICE]);
        Blow { by, at: by, base, modifiers, defence, protection: 0, cover: 0, table, life: 1 }.odds()
    };
    from_fn(|defence| from_fn(|total| from_fn(|hits| odds(defence as u8, total as u8).hits[hits + 1])))
});

/// The chance of one hit, two hits and so on.
#[inline]
pub(crate) fn hits(total: i32, defence: u8) -> &'static [f64; MAX_DICE] {
    &HITS[usize::from(defence.min(7))][total.clamp(1, 2 * MAX_DICE as i32) as usize]
}

pub(crate) fn roll_die(chance: &mut Chance) -> u8 {
    chance.below(6) as u8 + 1
}

fn binomial(dice: usize, chance: f64) -> [f64; MAX_DICE + 1] {
    let none = from_fn(|hits| f64::from(hits == 0));
    (0..dice).fold(none, |before: [f64; MAX_DICE + 1], _| {
        from_fn(|hits| before[hits] * (1.0 - chance) + hits.checked_sub(1).map_or(0.0, |fewer| before[fewer] * chance))
    })
}

impl View {
    /// The attack that a model takes for disengaging or concentrating (P-29).
    pub fn one_sided(&self, attacker: ModelId, victim: ModelId) -> Option<Fight> {
        let attack = self.melee_blow(self.model(attacker)?, self.model(victim)?);
        Some(Fight { kind: FightKind::OneSided, attack, riposte: None })
    }

    /// The fight that an action starts, with the model where it stands.
    pub(crate) fn fight_of(&self, model: &Model, action: Action) -> Option<Fight> {
        let target = self.model(action.target()?)?;
        let mut attack = self.melee_blow(model, target);
        match action {
            Action::Shoot(_) => return self.shot(model, target),
            Action::Charge(_) => attack.modifiers.charge = self.rules.charge_bonus as i8,
            Action::Rush(_) => attack.modifiers.rush = -(self.rules.rush_penalty as i8),
            _ => {}
        }
        Some(Fight { kind: FightKind::Exchange, attack, riposte: Some(self.melee_blow(target, model)) })
    }

    fn shot(&self, shooter: &Model, target: &Model) -> Option<Fight> {
        let mut attack = blow(shooter, target, shooter.profile.ranged.as_ref()?.skill, shooter.ranged_damage);
        if self.is_engaged(target.id) {
            attack.modifiers.into_melee = -(self.rules.into_melee_penalty as i8);
        }
        if self.sight(shooter, shooter.at, target).cover {
            attack.cover = self.rules.cover_protection;
        }
        Some(Fight { kind: FightKind::Shot, attack, riposte: None })
    }

    fn melee_blow(&self, by: &Model, at: &Model) -> Blow {
        let mut blow = blow(by, at, by.profile.combat, by.melee_damage);
        if by.profile.is(Keyword::Frenzy) && self.is_wounded(by) {
            blow.modifiers.frenzy = self.rules.frenzy_bonus as i8;
        }
        let supports = |&friend: &ModelId| {
            !self.models[friend.index()].is_insignificant() && self.enemies_in_contact(friend).len() == 1
        };
        let supporters = self.enemies_in_contact(at.id).without(by.id).iter().filter(supports).count() as u8;
        blow.modifiers.support = (supporters * self.rules.support_bonus).min(self.rules.most_support) as i8;
        blow
    }
}

fn blow(by: &Model, at: &Model, base: u8, table: [u8; MAX_DICE]) -> Blow {
    let (defence, protection, life) = (at.profile.defence, at.profile.protection, at.life);
    Blow { by: by.id, at: at.id, base, modifiers: Modifiers::default(), defence, protection, cover: 0, table, life }
}
