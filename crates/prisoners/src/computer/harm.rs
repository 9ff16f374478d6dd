//! What a blow or a shot is expected to gain.

use super::estimate::TableEstimate;
use super::might::hits;
use super::weights as w;
use crate::{Blow, Keyword, MAX_DICE, Model};

/// What one roll is expected to do.
#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    pub value: f64,
    pub kills: f64,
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

    pub fn melee(&self, by: &Model, at: &Model, dice: i32) -> Harm {
        self.harm(at, dice, &by.melee_damage, 0)
    }

    pub fn shot(&self, by: &Model, at: &Model, cover: bool, push: u8) -> Harm {
        let (Some(weapon), rules) = (&by.profile.ranged, &self.view.rules) else { return Harm::default() };
        let penalty = if self.contacts(at).is_empty() { 0 } else { rules.into_melee_penalty };
        let dice = i32::from(weapon.skill) + i32::from(push) - i32::from(penalty);
        self.harm(at, dice, &by.ranged_damage, if cover { rules.cover_protection } else { 0 })
    }

    pub fn blow(&self, blow: &Blow, push: u8) -> Harm {
        self.harm(self.model(blow.at), i32::from(blow.total()) + i32::from(push), &blow.table, blow.cover)
    }

    fn harm(&self, at: &Model, dice: i32, table: &[u8; MAX_DICE], cover: u8) -> Harm {
        let armour = at.profile.protection.saturating_add(cover);
        let (mut kills, mut lost) = (0.0, 0.0);
        for (likely, damage) in hits(dice, at.profile.defence).iter().zip(table) {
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
    pub fn best_push(&self, most: u8, price: f64, harm: impl Fn(u8) -> Harm) -> (u8, Harm) {
        let price = price * f64::from(self.view.rules.push_cost);
        (1..=most).fold((0, harm(0)), |best, push| {
            let pushed = harm(push);
            if pushed.value - best.1.value > price * f64::from(push - best.0) { (push, pushed) } else { best }
        })
    }
}
