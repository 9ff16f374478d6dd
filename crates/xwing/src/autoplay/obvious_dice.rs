//! The changes to dice, and the refusals of them, than which no other could be better.

use super::{ModifiableRoll, with_margin};
use crate::{
    Attack, Ban, Change, Command, DiceOption, DiceStep, Effect, Face, Modifier, Rule, Shot, Source, View, Window,
};

impl View {
    pub(super) fn obvious_change(&self, step: DiceStep, options: &[DiceOption]) -> Option<Command> {
        let attack = self.attack.as_ref()?;
        let usable = self.usable(step, options);
        let hand = self.hand(attack, step, &usable);
        if let Some((modifier, dice)) = hand.advice() {
            return self
                .plays_itself(&attack.shot, hand, modifier, &dice)
                .then(|| Command::Modify { source: modifier.source, dice: dice.to_vec() });
        }
        let ship = &self[step.ship(&attack.shot)];
        // Spending a token may set a card off, and worse dice may keep one from being.
        let could_matter = |it: &Modifier| match it.source {
            Source::Lock if ship.reacts_to(Window::SpentLock) => true,
            Source::Focus | Source::Evade if ship.reacts_to(Window::Spent) => true,
            _ if hand.could_help(it.change) => true,
            _ if matches!(it.change, Change::Reroll { .. } | Change::RerollAll) => {
                let open = hand.dice.open_to(it.change);
                let has_a_hit = open.iter().any(|&place| hand.dice[usize::from(place)].face == Face::Hit);
                (step == DiceStep::Attack && has_a_hit && self.could_want_a_crit(attack))
                    || (!open.is_empty() && self.has_a_catch(&attack.shot, it.change, ship.id == attack.shot.target))
            }
            _ => false,
        };
        (!usable.iter().any(could_matter)).then_some(Command::Pass)
    }

    /// Whether a hit could be worth rerolling: a crit would come faceup, and the target survives the roll as it is.
    fn could_want_a_crit(&self, attack: &Attack) -> bool {
        let (target, hits) = (&self[attack.shot.target], attack.attack.successes());
        hits > target.shields
            && hits < target.life()
            && self.fixed_damage(&attack.shot).is_none()
            && !self.has(target, &Rule::Cannot(Ban::SufferCrits))
    }

    /// Whether better dice could be worse: a miss earns another attack, a cancelled crit sets a card off, or the
    /// target's side can be rid of a crit, though not of a hit.
    pub(super) fn has_a_catch(&self, shot: &Shot, change: Change, by_defender: bool) -> bool {
        let (attacker, target) = (&self[shot.attacker], &self[shot.target]);
        let sheds_crits = || {
            target.reacts_to(Window::BeingDealt)
                || self.flying(target.side).any(|it| {
                    it.id != target.id
                        && it.reacts_to(Window::WasHit)
                        && it.abilities().any(|held| held.ability.effects().contains(&Effect::TakeCrit))
                })
        };
        (attacker.reacts_to(Window::AttackOver) && !self.has(attacker, &Rule::Cannot(Ban::Attack)))
            || (by_defender
                && attacker.reacts_to(Window::CritCancelled)
                && self.attack.as_ref().is_some_and(|it| it.attack.count(Face::Crit) > 0))
            || (matches!(change, Change::Turn { to: Face::Crit, .. } | Change::Fix(Face::Crit))
                && (sheds_crits() || self.sure(shot).hits))
    }

    fn plays_itself(&self, shot: &Shot, hand: ModifiableRoll, modifier: Modifier, picked: &[u8]) -> bool {
        let Source::Card(card) = modifier.source else { return false };
        let is_free = self
            .abilities_of(card)
            .get(usize::from(modifier.ability))
            .is_some_and(|it| it.costs().is_empty() && it.once().is_none());
        let later = |step| self.modifiers(shot, step).into_iter().map(|it| it.change);
        is_free
            && !self.has_a_catch(shot, modifier.change, hand.step.ship(shot) == shot.target)
            && match (hand.step, modifier.change) {
                // Spoiling a die is a gift to an attacker who can turn the new face into a crit.
                (DiceStep::Disrupt, Change::Turn { to: spoilt, .. }) => !later(DiceStep::Attack)
                    .any(|it| matches!(it, Change::Turn { from, to: Face::Crit, .. } if from == spoilt)),
                (step, change) if step.is_hostile() => !matches!(change, Change::Reroll { .. } | Change::RerollAll),
                // Rerolling every die gives up those that are good.
                (_, Change::RerollAll) => hand.dice.successes() == 0 && hand.modifiers.len() == 1,
                // A card used now would be wasted if the whole roll were then rerolled.
                _ if hand.modifiers.iter().any(|it| it.change == Change::RerollAll && hand.could_help(it.change)) => {
                    false
                }
                _ => !hand.leaves_a_reroll(modifier.change, picked),
            }
    }

    pub(super) fn usable(&self, step: DiceStep, options: &[DiceOption]) -> Vec<Modifier> {
        let mut modifiers = self.attack.as_ref().map(|attack| self.modifiers(&attack.shot, step)).unwrap_or_default();
        modifiers.retain(|it| options.iter().any(|option| option.source == it.source && option.is_usable()));
        modifiers
    }

    pub(super) fn hand<'a>(&self, attack: &'a Attack, step: DiceStep, modifiers: &'a [Modifier]) -> ModifiableRoll<'a> {
        let is_all_or_nothing = step.is_defence() && self.fixed_damage(&attack.shot).is_some();
        let enough = match step.is_defence().then(|| self.as_compared(attack).cancellable(self.sure(&attack.shot))) {
            Some((hits, crits)) if is_all_or_nothing && attack.attack.successes() > hits + crits => 0,
            Some((hits, crits)) if step == DiceStep::Compare => hits + crits,
            Some((hits, crits)) => with_margin(hits + crits, &self.modifiers(&attack.shot, DiceStep::Compare)),
            None => u8::MAX,
        };
        ModifiableRoll { step, dice: attack.dice(step), modifiers, enough, is_all_or_nothing }
    }
}
