//! What a blow or a shot is expected to gain.

use super::estimate::TableEstimate;

use super::weights as w;
use crate::fight::hits;
use crate::{Blow, Keyword, MAX_DICE, Model, ModelId};

/// What one roll is expected to do.
#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    pub value: f64,
    pub kills: f64,
}

impl Harm {
    pub fn times(self, share: f64) -> Self {
        Self { value: self.value * share, kills: self.kills * share }
    }
}

/// A roll, before any Push.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub at: ModelId,
    dice: i32,
    table: [u8; MAX_DICE],
    cover: u8,
}

impl Aim {
    pub fn melee(by: &Model, at: &Model, dice: i32) -> Self {
        Self { at: at.id, dice, table: by.melee_damage, cover: 0 }
    }

    pub fn of(blow: &Blow) -> Self {
        Self { at: blow.at, dice: blow.total().into(), table: blow.table, cover: blow.cover }
    }
}

impl TableEstimate<'_> {
    /// The dice of a blow in melee, before any Charge, Rush or Push.
    pub fn melee_dice(&self, by: &Model, at: &Model) -> i32 {
        let rules = &self.view.rules;
        let frenzy = if self.view.is_wounded(by) && by.profile.is(Keyword::Frenzy) { rules.frenzy_bonus } else { 0 };
        let friends = self.contacts(at).without(by.id).iter().map(|id| self.model(id));
        let supporters = friends.filter(|it| self.contacts(it).len() == 1 && !it.is_insignificant()).count() as u8;
        i32::from(by.profile.combat) + i32::from(frenzy + (supporters * rules.support_bonus).min(rules.most_support))
    }

    /// A blow with these dice more than usual.
    pub fn melee(&self, by: &Model, at: &Model, bonus: i32) -> Harm {
        self.harm(Aim::melee(by, at, self.melee_dice(by, at) + bonus), 0)
    }

    pub fn shot(&self, by: &Model, at: &Model, cover: bool) -> Option<Aim> {
        let (weapon, rules) = (by.profile.ranged.as_ref()?, &self.view.rules);
        let penalty = if self.contacts(at).is_empty() { 0 } else { rules.into_melee_penalty };
        let (dice, cover) = (i32::from(weapon.skill) - i32::from(penalty), u8::from(cover) * rules.cover_protection);
        Some(Aim { at: at.id, dice, table: by.ranged_damage, cover })
    }

    /// A shot in the open. It does nothing unless the weapon is ready.
    pub fn clear_shot(&self, by: &Model, at: &Model) -> Harm {
        self.shot(by, at, false).filter(|_| by.loaded).map_or_else(Harm::default, |aim| self.harm(aim, 0))
    }

    pub fn harm(&self, aim: Aim, push: u8) -> Harm {
        let at = self.model(aim.at);
        let armour = at.profile.protection.saturating_add(aim.cover);
        let (mut kills, mut lost) = (0.0, 0.0);
        for (likely, damage) in hits(aim.dice + i32::from(push), at.profile.defence).iter().zip(aim.table) {
            let loss = damage.saturating_sub(armour);
            kills += if loss >= at.life { *likely } else { 0.0 };
            lost += likely * f64::from(loss.min(at.life));
        }
        // A wound counts only while there is time to finish the job.
        let wound = w::WOUND * (0.5 + 0.5 * self.next_turn);
        let share = wound * lost / f64::from(at.profile.life) + (1.0 - wound) * kills;
        Harm { value: self.worth(at) * share, kills }
    }

    /// The Push that gains most over its price, and the harm with it.
    pub fn best_push(&self, aim: Aim, most: u8, price: f64) -> (u8, Harm) {
        let price = price * f64::from(self.view.rules.push_cost);
        (1..=most).fold((0, self.harm(aim, 0)), |best, push| {
            let pushed = self.harm(aim, push);
            if pushed.value - best.1.value > price * f64::from(push - best.0) { (push, pushed) } else { best }
        })
    }
}
