//! The answers on an attack's dice: the quick one, the best one, and those than which no other could be better.

use super::dice::{ModifiableRoll, with_margin};
use crate::{
    About, Attack, Ban, CardUse, Change, Choice, Command, Decision, DiceOption, DiceStep, Effect, Face, Modifier, Rule,
    Shot, Source, Token, View, Window,
};

impl View {
    /// The answer that rules of thumb give, if the decision is about an attack's dice or the tokens for them. [`View::suggestion`] searches
    /// for the best one, which takes too long for a playout.
    pub fn quick_on_dice(&self, decision: &Decision) -> Option<Command> {
        match *decision {
            Decision::ModifyDice { step, ref options, .. } => Some(self.quick_change(step, options)),
            // With one of each, neither is much the better to keep for the dice.
            Decision::UseCard { card, purpose: CardUse::Payment, .. } => {
                Some(if self[card.ship].tokens[Token::Focus] > 1 { Command::UseCard } else { Command::Pass })
            }
            Decision::Choose { about: About::Guess, ref options, .. } => {
                Some(Command::Choose(Choice::Number(self.quick_guess(options.len() as u8 - 1))))
            }
            Decision::Choose { about: About::Die(_), ref options, .. } => self.quick_die(options).map(Command::Choose),
            _ => None,
        }
    }

    fn quick_change(&self, step: DiceStep, options: &[DiceOption]) -> Command {
        let Some(attack) = &self.attack else { return Command::Pass };
        let usable = self.usable(step, options);
        let owed = || usable.iter().find(|it| self.is_owed(step, it)).map(|it| (*it, Default::default()));
        let advice = self.hand(attack, step, &usable).advice().or_else(|| self.advised_swap(attack, step, &usable));
        advice
            .or_else(owed)
            .map_or(Command::Pass, |(it, dice)| Command::Modify { source: it.source, dice: dice.to_vec() })
    }

    fn is_owed(&self, step: DiceStep, modifier: &Modifier) -> bool {
        modifier.source == Source::Focus && self.demands_focus(step).is_some()
    }

    pub(super) fn suggested_change(&self, step: DiceStep, options: &[DiceOption]) -> Command {
        let quick = self.quick_change(step, options);
        self.best_change(step, options, &quick).unwrap_or(quick)
    }

    /// The quick answer, if it leaves nothing to weigh and the search finds none better.
    pub(super) fn obvious_change(&self, step: DiceStep, options: &[DiceOption]) -> Option<Command> {
        let (attack, usable) = (self.attack.as_ref()?, self.usable(step, options));
        let (hand, quick) = (self.hand(attack, step, &usable), self.quick_change(step, options));
        let is_plain = match &quick {
            Command::Modify { source, dice } => {
                let modifier = usable.iter().find(|it| it.source == *source)?;
                let mut others = usable.iter().filter(|it| it.source != *source);
                match self.is_owed(step, modifier) {
                    true => !others.any(|it| self.could_matter(attack, hand, it)),
                    false => self.plays_itself(&attack.shot, hand, modifier, dice),
                }
            }
            _ => !usable.iter().any(|it| self.could_matter(attack, hand, it)),
        };
        // With tokens alone, more successes are always better, unless some cannot be cancelled.
        let has_cards =
            usable.iter().any(|it| it.source.card().is_some()) || self.sure(&attack.shot) != Default::default();
        (is_plain && (!has_cards || self.best_change(step, options, &quick).is_none_or(|best| best == quick)))
            .then_some(quick)
    }

    /// Spending a token may set a card off, and worse dice may keep one from being.
    fn could_matter(&self, attack: &Attack, hand: ModifiableRoll, modifier: &Modifier) -> bool {
        let (step, ship) = (hand.step, &self[hand.step.ship(&attack.shot)]);
        let open = hand.dice.open_to(modifier.change);
        let has_a_catch =
            || !open.is_empty() && self.has_a_catch(&attack.shot, modifier.change, !step.is_the_attackers());
        match modifier.source {
            Source::Lock if self.spending_sets_off(ship, None) => true,
            Source::Focus if self.spending_sets_off(ship, Some(Token::Focus)) => true,
            Source::Evade if self.spending_sets_off(ship, Some(Token::Evade)) => true,
            _ if modifier.is_a_swap(step) => self.gain_of_swap(attack, step, modifier).is_some(),
            _ if hand.could_help(modifier) => true,
            _ if modifier.change.is_reroll() => {
                let has_a_hit = open.iter().any(|&place| hand.dice[usize::from(place)].face == Face::Hit);
                let is_cheap = modifier.price.total() == 0.0;
                (step == DiceStep::Attack && is_cheap && has_a_hit && self.could_want_a_crit(attack)) || has_a_catch()
            }
            _ => matches!(modifier.change, Change::Replace(..)) && has_a_catch(),
        }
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
        let is_about_crits = matches!(
            change,
            Change::Turn { to: Face::Crit, .. }
                | Change::TurnAny { to: Face::Crit, .. }
                | Change::Fix(Face::Crit)
                | Change::CritsFirst
        );
        (change != Change::CritsFirst
            && attacker.reacts_to(Window::AttackOver)
            && !self.has(attacker, &Rule::Cannot(Ban::Attack)))
            || (by_defender
                && attacker.reacts_to(Window::CritCancelled)
                && self.attack.as_ref().is_some_and(|it| it.attack.count(Face::Crit) > 0))
            || (is_about_crits && (sheds_crits() || self.sure(shot).hits))
    }

    fn plays_itself(&self, shot: &Shot, hand: ModifiableRoll, modifier: &Modifier, picked: &[u8]) -> bool {
        let later = |step| self.modifiers(shot, step).into_iter().map(|it| it.change);
        let others_could = |wanted: fn(Change) -> bool| {
            hand.modifiers.iter().any(|it| it.source != modifier.source && wanted(it.change) && hand.could_help(it))
        };
        // A card that holds a lock back is free to a ship that has no use for the lock.
        let holds_back = modifier.source.card().is_some_and(|card| {
            self.abilities_of(card)
                .get(usize::from(modifier.ability))
                .is_some_and(|it| it.is_free() && it.effects() == [Effect::HoldLockBack])
        });
        (modifier.is_free() || holds_back && !others_could(Change::is_reroll))
            && !self.has_a_catch(shot, modifier.change, !hand.step.is_the_attackers())
            && match (hand.step, modifier.change) {
                // Spoiling a die is a gift to an attacker who can turn the new face into a crit.
                (DiceStep::Disrupt, Change::Turn { to: spoilt, .. }) => !later(DiceStep::Attack)
                    .any(|it| matches!(it, Change::Turn { from, to: Face::Crit, .. } if from == spoilt)),
                (step, change) if step.is_hostile() => !change.is_reroll(),
                // Rerolling or replacing every die gives up those that are good.
                (_, Change::RerollAll) => hand.dice.successes() == 0 && hand.modifiers.len() == 1,
                (_, Change::Replace(..)) => hand.dice.count(Face::Crit) == 0 && !others_could(|_| true),
                (_, Change::CancelAll) => false,
                // A card used now would be wasted if the whole roll were then rerolled.
                _ if others_could(|it| it == Change::RerollAll) => false,
                _ => !hand.leaves_a_reroll(modifier.change, picked),
            }
    }

    /// Each has its change as the option gives it.
    pub(super) fn usable(&self, step: DiceStep, options: &[DiceOption]) -> Vec<Modifier> {
        let mut modifiers = self.attack.as_ref().map(|attack| self.modifiers(&attack.shot, step)).unwrap_or_default();
        modifiers.retain_mut(|it| {
            let option = options.iter().find(|option| option.source == it.source && option.is_usable());
            option.inspect(|option| it.change = option.change).is_some()
        });
        modifiers
    }

    pub(super) fn hand<'a>(&self, attack: &'a Attack, step: DiceStep, modifiers: &'a [Modifier]) -> ModifiableRoll<'a> {
        let is_all_or_nothing = step.is_defence() && self.fixed_damage(&attack.shot).is_some();
        let wanted = || self.as_compared(attack).worth_cancelling(self.sure(&attack.shot), is_all_or_nothing);
        let enough = match step {
            DiceStep::FirstRoll | DiceStep::Disrupt | DiceStep::Attack => u8::MAX,
            DiceStep::Compare | DiceStep::CompareDefence => wanted(),
            _ => with_margin(wanted(), &self.modifiers(&attack.shot, DiceStep::Compare)),
        };
        ModifiableRoll { step, dice: attack.dice(step), modifiers, enough, is_all_or_nothing }
    }
}
