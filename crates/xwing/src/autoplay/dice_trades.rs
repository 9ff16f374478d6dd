//! Rules of thumb for the cards that give up dice for something else, or that bear on the other side's answer.

use crate::dice::Places;
use crate::{Attack, Change, DiceStep, Face, Modifier, Token, View};

/// The damage that a denied token is taken to be worth, against an attack that is likely to need it.
const A_DENIED_TOKEN: f64 = 0.6;
/// What does no more damage, but leaves the side better off.
const A_LITTLE: f64 = 0.1;

impl Modifier {
    /// Whether it neither improves its player's own dice nor spoils the other's successes.
    pub(super) fn is_a_swap(&self, step: DiceStep) -> bool {
        match self.change {
            Change::Cancel(_) | Change::CancelOne(_) => !step.is_hostile(),
            change => {
                matches!(change, Change::CancelEvery(_) | Change::CancelAll | Change::CritsFirst | Change::Deny(_))
            }
        }
    }
}

impl View {
    /// The swap that is worth its price, once nothing else is left to do, with the dice to pick.
    pub(super) fn advised_swap(
        &self,
        attack: &Attack,
        step: DiceStep,
        usable: &[Modifier],
    ) -> Option<(Modifier, Places)> {
        usable.iter().filter(|it| it.is_a_swap(step)).find_map(|it| {
            let most = it.change.most_picked().unwrap_or(0);
            let picked = self.hand(attack, step, usable).worst_first(attack.dice(step).open_to(it.change), most);
            (self.gain_of_swap(attack, step, it)? > it.price.total()).then_some((*it, picked))
        })
    }

    /// In points of damage. It is `None` if no player could want the swap.
    pub(super) fn gain_of_swap(&self, attack: &Attack, step: DiceStep, swap: &Modifier) -> Option<f64> {
        let ((hits, crits), target, dice) = (self.uncancelled(attack), &self[attack.shot.target], attack.dice(step));
        let damage = f64::from(self.fixed_damage(&attack.shot).filter(|_| hits + crits > 0).unwrap_or(hits + crits));
        let sets_off = self.with_rolls(attack, step, |rolls| rolls.sets_off(swap));
        let mut open = dice.open_to(swap.change).into_iter().map(|place| dice[usize::from(place)].face);
        match swap.change {
            Change::CancelAll if step.is_the_attackers() => sets_off.then_some(1.0 - damage),
            Change::CancelAll => Some(damage),
            Change::CritsFirst => Some(A_LITTLE),
            Change::Deny(token) => {
                let (hits, is_its_last) = (attack.attack.successes(), target.tokens[token] == 1);
                (hits > 0).then_some(if hits > 1 && is_its_last { A_DENIED_TOKEN } else { 0.0 })
            }
            Change::CancelEvery(_) if step.is_hostile() => {
                let answers = self.modifiers(&attack.shot, DiceStep::Defence);
                let could_use = answers.iter().any(|it| it.barred.is_none() && !dice.open_to(it.change).is_empty());
                let focuses =
                    if target.tokens[Token::Focus] > 0 { open.filter(|&it| it == Face::Focus).count() } else { 0 };
                (could_use && damage > 0.0).then_some(damage.min(focuses as f64))
            }
            _ => sets_off.then(|| if open.any(|face| !face.is_success()) { A_LITTLE } else { 0.0 }),
        }
    }
}
