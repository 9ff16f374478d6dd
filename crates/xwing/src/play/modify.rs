//! The steps of an attack in which players change dice.

use super::{Play, Question};
use crate::dice::{Faces, roll};
use crate::odds::{ModifiableRoll, Modifier};
use crate::{
    ATTACK_DIE, Ability, Attack, Change, Command, DEFENCE_DIE, Decision, Dice, DiceOption, DiceStep, Event, Face,
    Refusal, Rule, Shot, Source, Token, TokenCause, Trigger, View,
};

impl View {
    /// Whether better dice could be worse: a miss earns another attack, or the target may discard a faceup card.
    fn has_a_catch(&self, shot: &Shot, change: Change) -> bool {
        (shot.granted_by.is_none() && self[shot.attacker].reacts_to(Trigger::Missed))
            || (matches!(change, Change::Turn { to: Face::Crit, .. })
                && self[shot.target].rules(None).any(|(_, rule)| matches!(rule, Rule::DiscardsFaceup(_))))
    }
}

impl Attack {
    fn dice(&self, step: DiceStep) -> &Dice {
        if step == DiceStep::Defence { &self.defence } else { &self.attack }
    }

    fn hand<'a>(&'a self, view: &View, step: DiceStep, modifiers: &'a [Modifier]) -> ModifiableRoll<'a> {
        let cancellable = (step == DiceStep::Defence).then(|| self.attack.cancellable(view.sure(&self.shot)));
        let enough = cancellable.map_or(u8::MAX, |(hits, crits)| hits + crits);
        ModifiableRoll { step, dice: self.dice(step), modifiers, enough }
    }

    fn barred(&self, modifier: &Modifier) -> Option<Refusal> {
        let used = self.used.contains(&modifier.source).then_some(Refusal::AlreadyUsed);
        used.or(modifier.forbidden_by.map(|card| Refusal::Forbidden { card }))
    }

    fn usable(&self, modifiers: &[Modifier]) -> Vec<Modifier> {
        modifiers.iter().copied().filter(|modifier| self.barred(modifier).is_none()).collect()
    }
}

fn die(step: DiceStep) -> &'static Faces {
    if step == DiceStep::Defence { &DEFENCE_DIE } else { &ATTACK_DIE }
}

impl Play<'_> {
    /// Uses the cards that can only help, and asks if anything else could change the roll for the better.
    pub fn modify_dice(&mut self, step: DiceStep) -> Option<Question> {
        loop {
            let attack = self.view.attack.as_ref()?;
            let all = self.view.modifiers(&attack.shot, step);
            let usable = attack.usable(&all);
            let hand = attack.hand(self.view, step, &usable);
            if !usable.iter().any(|modifier| hand.could_help(modifier.change)) {
                return None;
            }
            let suggested = match hand.advice() {
                Some((modifier, dice)) if self.plays_itself(&attack.shot, hand, modifier) => {
                    self.modify(step, modifier.source, modifier.change, &dice);
                    continue;
                }
                Some((modifier, dice)) => Command::Modify { source: modifier.source, dice: dice.to_vec() },
                None => Command::Pass,
            };
            let option = |modifier: &Modifier| DiceOption {
                source: modifier.source,
                change: modifier.change,
                dice: hand.dice.open_to(modifier.change).to_vec(),
                barred: attack.barred(modifier),
            };
            let (ship, options) = (step.ship(&attack.shot), all.iter().map(option).collect());
            return self.ask(ship, Decision::ModifyDice { ship, step, options, suggested });
        }
    }

    fn plays_itself(&self, shot: &Shot, hand: ModifiableRoll, modifier: Modifier) -> bool {
        match (hand.step, modifier.source, modifier.change) {
            (DiceStep::FirstRoll, ..) => true,
            (.., change) if self.view.has_a_catch(shot, change) => false,
            // Spoiling a die is a gift to an attacker who can turn the new face into a crit.
            (DiceStep::Disrupt, _, Change::Turn { to: spoilt, .. }) => {
                let gains =
                    |it: &Modifier| matches!(it.change, Change::Turn { from, to: Face::Crit, .. } if from == spoilt);
                !self.view.modifiers(shot, DiceStep::Attack).iter().any(gains)
            }
            (DiceStep::Disrupt, ..) | (_, Source::Focus | Source::Evade | Source::Lock, _) => false,
            // A card used now would be wasted if the whole roll were then rerolled.
            _ => hand.modifiers.iter().all(|it| it.change != Change::RerollAll || !hand.could_help(it.change)),
        }
    }

    /// A player who keeps their tokens still gets the cards that were waiting for a reroll to be made.
    pub fn finish_dice(&mut self, step: DiceStep) {
        while let Some(attack) = self.view.attack.as_ref().filter(|_| step != DiceStep::Disrupt) {
            let mut sure = attack.usable(&self.view.modifiers(&attack.shot, step));
            sure.retain(|it| matches!((it.source, it.change), (Source::Card(_), Change::Turn { .. } | Change::Add(_))));
            sure.retain(|it| !self.view.has_a_catch(&attack.shot, it.change));
            let Some((modifier, _)) = attack.hand(self.view, step, &sure).advice() else { return };
            self.modify(step, modifier.source, modifier.change, &[]);
        }
    }

    /// Checks the dice that a player picked for one of the options.
    pub fn check_dice(&self, step: DiceStep, option: &DiceOption, picked: &[u8]) -> Result<(), Refusal> {
        option.barred.map_or(Ok(()), Err)?;
        let Change::Reroll { up_to, .. } = option.change else { return Ok(()) };
        let dice = self.view.attack.as_ref().ok_or(Refusal::NotNow)?.dice(step);
        if let Some(&die) = picked.iter().find(|&&place| dice.get(usize::from(place)).is_some_and(|die| die.pinned)) {
            return Err(Refusal::CannotReroll { die });
        }
        let up_to = up_to.unwrap_or(u8::MAX).min(option.dice.len() as u8);
        let found = option.dice.iter().filter(|place| picked.contains(place)).count();
        if found == picked.len() && (1..=usize::from(up_to)).contains(&found) {
            Ok(())
        } else {
            Err(Refusal::WrongDice { up_to })
        }
    }

    pub fn modify(&mut self, step: DiceStep, source: Source, change: Change, picked: &[u8]) {
        let Some(attack) = &self.view.attack else { return };
        let (ship, target, before) = (step.ship(&attack.shot), attack.shot.target, attack.dice(step).clone());
        match source {
            Source::Focus => self.change_tokens(ship, Token::Focus, -1, TokenCause::Spent),
            Source::Evade => self.change_tokens(ship, Token::Evade, -1, TokenCause::Spent),
            Source::Lock => self.spend_lock(ship, target),
            Source::Card(card) => {
                let stresses =
                    |it: &Ability| matches!(*it, Ability::Dice { step: at, stresses, .. } if stresses && at == step);
                if self.view.abilities_of(card).iter().any(stresses) {
                    self.change_own_tokens(card.ship, Token::Stress, 1, TokenCause::Card(card));
                }
            }
        }
        let mut after = before.clone();
        let changed = after.change(change, picked, || roll(die(step), self.chance)).to_vec();
        self.emit(Event::DiceModified { ship, step, source, before, after, changed });
    }
}
