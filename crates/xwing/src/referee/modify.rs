//! The steps of an attack in which players change dice (X-43, X-45, X-L48).

use super::{Play, Question, Task};
use crate::dice::roll;
use crate::{
    ATTACK_DIE, Attack, CardRef, Change, Cue, DEFENCE_DIE, Decision, DiceOption, DiceStep, Event, Modifier, Refusal,
    Scope, Source, Token, TokenCause, View,
};

impl DiceOption {
    /// A token may be spent although it changes nothing.
    pub fn is_usable(&self) -> bool {
        let has_dice = !self.dice.is_empty() && self.change.most_picked() != Some(0);
        self.barred.is_none()
            && (has_dice || matches!(self.change, Change::Add(_)) || !matches!(self.source, Source::Card(_)))
    }
}

impl View {
    fn dice_options(&self, attack: &Attack, step: DiceStep) -> Vec<DiceOption> {
        let option = |Modifier { source, change, forbidden_by, .. }| {
            let used = attack.has_used(source, step).then_some(Refusal::AlreadyUsed);
            let barred = used.or(forbidden_by.map(|card| Refusal::Forbidden { card }));
            DiceOption { source, change, dice: attack.dice(step).open_to(change).to_vec(), barred }
        };
        self.modifiers(&attack.shot, step).into_iter().map(option).collect()
    }
}

impl Play<'_> {
    pub(super) fn modify_dice(&mut self, step: DiceStep) -> Option<Question> {
        let attack = self.view.attack.as_ref()?;
        let (ship, options) = (step.ship(&attack.shot), self.view.dice_options(attack, step));
        options.iter().any(DiceOption::is_usable).then_some(())?;
        self.ask(ship, Decision::ModifyDice { ship, step, options })
    }

    /// Makes the changes of a compulsory step.
    pub(super) fn change_at_once(&mut self, step: DiceStep) {
        while let Some(option) = self
            .view
            .attack
            .as_ref()
            .and_then(|it| self.view.dice_options(it, step).into_iter().find(DiceOption::is_usable))
        {
            let picked = &option.dice[..option.dice.len().min(option.change.most_picked().unwrap_or(0).into())];
            if let Source::Card(card) = option.source {
                self.pay_for_change(step, card);
            }
            self.change_dice(step, option.source, option.change, picked);
        }
    }

    /// Checks the dice that a player picked for one of the options.
    pub(super) fn check_dice(&self, step: DiceStep, option: &DiceOption, picked: &[u8]) -> Result<(), Refusal> {
        option.barred.map_or(Ok(()), Err)?;
        option.is_usable().then_some(()).ok_or(Refusal::NotAnOption)?;
        let (dice, is_reroll) = (
            self.view.attack.as_ref().ok_or(Refusal::NotNow)?.dice(step),
            matches!(option.change, Change::Reroll { .. }),
        );
        if let Some(&die) =
            picked.iter().find(|&&place| is_reroll && dice.get(usize::from(place)).is_some_and(|die| die.pinned))
        {
            return Err(Refusal::CannotReroll { die });
        }
        let up_to = option.change.most_picked().unwrap_or(0).min(option.dice.len() as u8);
        let found = option.dice.iter().filter(|place| picked.contains(place)).count();
        // A lock may be spent on no dice at all.
        let least = usize::from(is_reroll && option.source != Source::Lock);
        if found == picked.len() && (least..=usize::from(up_to)).contains(&found) {
            Ok(())
        } else {
            Err(Refusal::WrongDice { up_to })
        }
    }

    pub(super) fn modify(&mut self, step: DiceStep, source: Source, change: Change, picked: &[u8]) {
        let Some(shot) = self.view.attack.as_ref().map(|attack| attack.shot) else { return };
        let ship = step.ship(&shot);
        match source {
            Source::Focus => self.change_tokens(ship, Token::Focus, -1, TokenCause::Spent),
            Source::Evade => self.change_tokens(ship, Token::Evade, -1, TokenCause::Spent),
            Source::Lock => self.spend_lock(ship, shot.target),
            Source::Card(card) => {
                self.then([Task::ChangeDice {
                    step,
                    card,
                    change,
                    picked: picked.iter().fold(0, |bits, place| bits | 1 << place),
                }]);
                return self.pay_for_change(step, card);
            }
        }
        self.change_dice(step, source, change, picked);
    }

    fn pay_for_change(&mut self, step: DiceStep, card: CardRef) {
        let modifiers =
            self.view.attack.as_ref().map(|attack| self.view.modifiers(&attack.shot, step)).unwrap_or_default();
        if let Some(used) = modifiers.iter().find(|it| it.source == Source::Card(card)) {
            let subject = self.view.attack.as_ref().map_or(card.ship, |attack| step.ship(&attack.shot));
            let scope = Scope::of(&self.view[card.ship], card.card, Cue::about(subject).during(self.view.fight()));
            self.pay(card, used.ability, &scope);
        }
    }

    pub(super) fn change_dice(&mut self, step: DiceStep, source: Source, change: Change, picked: &[u8]) {
        let Some(attack) = &self.view.attack else { return };
        let (ship, before) = (step.ship(&attack.shot), attack.dice(step).clone());
        let (mut after, die) = (before.clone(), if step.is_defence() { &DEFENCE_DIE } else { &ATTACK_DIE });
        let changed = after.change(change, picked, || roll(die, self.chance)).to_vec();
        self.emit(Event::DiceModified { ship, step, source, before, after, changed });
    }
}
