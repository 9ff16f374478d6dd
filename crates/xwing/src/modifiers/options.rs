//! What a token or a card could do to the dice as they lie.

use super::Modifier;
use crate::dice::{Places, Uncancellable};
use crate::{Attack, Change, Dice, DiceOption, DiceStep, DiceTerms, Refusal, View};

/// The dice of an attack. Once there is a defence, the attack dice are as they will be compared.
#[derive(Clone, Copy)]
pub(crate) struct BothRolls<'a> {
    pub attack: &'a Dice,
    pub defence: &'a Dice,
    pub terms: DiceTerms,
    pub sure: Uncancellable,
}

pub(crate) struct Offer {
    pub change: Change,
    pub dice: Places,
    pub needs_no_dice: bool,
    pub barred: Option<Refusal>,
}

impl Offer {
    pub fn is_usable(&self) -> bool {
        is_usable(self.change, &self.dice, self.needs_no_dice, self.barred)
    }
}

impl DiceOption {
    pub fn is_usable(&self) -> bool {
        is_usable(self.change, &self.dice, self.needs_no_dice, self.barred)
    }
}

fn is_usable(change: Change, dice: &[u8], needs_no_dice: bool, barred: Option<Refusal>) -> bool {
    barred.is_none() && (needs_no_dice || !dice.is_empty() && change.most_picked() != Some(0))
}

impl<'a> BothRolls<'a> {
    pub fn dice(self, step: DiceStep) -> &'a Dice {
        if step.is_defence() { self.defence } else { self.attack }
    }

    pub fn piercing(self) -> (u8, u8) {
        self.terms.piercing(self.attack, self.sure, self.defence)
    }

    /// Whether the card's effects would follow its change.
    pub fn sets_off(self, modifier: &Modifier) -> bool {
        modifier.has_effects && (modifier.on.is_empty() || self.attack.faces().any(|face| modifier.on.contains(face)))
    }

    pub fn offer(self, modifier: &Modifier, step: DiceStep) -> Offer {
        let (dice, mut change, mut barred) = (self.dice(step), modifier.change, modifier.barred);
        if let Some((most, card)) = modifier.most_rerolls {
            let left = most.saturating_sub(self.terms.rerolled);
            barred = barred.or((left == 0).then_some(Refusal::Forbidden { card }));
            change = match change {
                Change::RerollAll if dice.open_to(change).len() <= left.into() => change,
                Change::RerollAll => Change::Reroll { up_to: Some(left), showing: Default::default() },
                _ => change.limited_to(change.most_picked().map_or(left, |own| own.min(left)).max(1)),
            };
        }
        barred = barred.or((self.terms.is_sealed && change.modifies()).then_some(Refusal::RuledOut));
        let needs_no_dice = match change {
            // A token may be spent although it changes nothing, and so may a stress token be shed.
            _ if modifier.source.card().is_none() || modifier.price.is_a_relief() => true,
            Change::Add(_) | Change::Replace(_, 1..) | Change::Deny(_) => true,
            Change::AddMatching => (step.is_compulsory() || self.terms.just_rerolled) && dice.all_show().is_some(),
            Change::RollExtra => step.is_defence() && self.attack.len() > self.defence.len(),
            Change::CancelAll => self.piercing() != (0, 0) || !modifier.on.is_empty() && self.sets_off(modifier),
            Change::CritsFirst => {
                Self { terms: DiceTerms { crits_first: true, ..self.terms }, ..self }.piercing() != self.piercing()
            }
            Change::Turn { .. }
            | Change::TurnAny { .. }
            | Change::TurnAside
            | Change::Reroll { .. }
            | Change::RerollAll
            | Change::Replace(_, 0)
            | Change::Cancel(_)
            | Change::CancelOne(_)
            | Change::CancelEvery(_)
            | Change::Fix(_) => false,
        };
        Offer { change, dice: dice.open_to(change), needs_no_dice, barred }
    }
}

impl View {
    pub(crate) fn with_rolls<T>(&self, attack: &Attack, step: DiceStep, look: impl FnOnce(BothRolls) -> T) -> T {
        let compared = step.is_defence().then(|| self.as_compared(attack));
        look(BothRolls {
            attack: compared.as_ref().unwrap_or(&attack.attack),
            defence: &attack.defence,
            terms: attack.dice_terms,
            sure: self.sure(&attack.shot),
        })
    }

    pub(crate) fn dice_option(&self, attack: &Attack, step: DiceStep, modifier: &Modifier) -> DiceOption {
        let Offer { change, dice, needs_no_dice, barred } =
            self.with_rolls(attack, step, |it| it.offer(modifier, step));
        let Modifier { source, ability, .. } = *modifier;
        let used = attack.has_used(source, step).then_some(Refusal::AlreadyUsed);
        DiceOption { source, ability, change, dice: dice.to_vec(), needs_no_dice, barred: used.or(barred) }
    }
}
