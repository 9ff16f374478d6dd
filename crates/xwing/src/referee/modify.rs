//! The steps of an attack in which players change dice (X-43, X-45, X-L48).

use super::{Play, Question, Task};
use crate::dice::roll;
use crate::{
    ATTACK_DIE, Change, Cue, DEFENCE_DIE, Decision, DiceOption, DiceStep, Event, Loan, Modifier, Refusal, Resolving,
    Scope, Source, Token, TokenCause, View,
};

impl View {
    /// The first change that has to be made in this step and has not been, with the dice that it takes.
    fn compulsory_change(&self, step: DiceStep, modifiers: &[Modifier]) -> Option<(Source, Change, Vec<u8>)> {
        let attack = self.attack.as_ref()?;
        let mut options = modifiers.iter().filter(|it| it.must).map(|it| self.dice_option(attack, step, it));
        let DiceOption { source, change, mut dice, .. } = options.find(DiceOption::is_usable)?;
        dice.truncate(change.most_picked().unwrap_or(0).into());
        Some((source, change, dice))
    }

    fn cue_of(&self, step: DiceStep) -> Option<Cue> {
        Some(Cue::about(step.ship(&self.attack.as_ref()?.shot)).during(self.fight()))
    }

    fn modifiers_now(&self, step: DiceStep) -> Vec<Modifier> {
        self.attack.as_ref().map(|attack| self.modifiers(&attack.shot, step)).unwrap_or_default()
    }
}

impl Play<'_> {
    pub(super) fn modify_dice(&mut self, step: DiceStep) -> Option<Question> {
        let modifiers = self.view.modifiers_now(step);
        // Those of a roll were made as it fell.
        if let Some((source, change, picked)) =
            self.view.compulsory_change(step, &modifiers).filter(|_| !step.is_compulsory())
        {
            self.then([Task::ModifyDice(step)]);
            self.modify(step, source, change, &picked);
            return None;
        }
        let attack = self.view.attack.as_ref()?;
        let offered = modifiers.iter().filter(|it| !it.must).map(|it| self.view.dice_option(attack, step, it));
        let (ship, options) = (step.ship(&attack.shot), Vec::from_iter(offered));
        options.iter().any(DiceOption::is_usable).then_some(())?;
        self.ask(ship, Decision::ModifyDice { ship, step, options })
    }

    /// Makes the changes that have to be made as soon as the dice are rolled.
    pub(super) fn change_at_once(&mut self, step: DiceStep) {
        while let Some((source, change, picked)) = self.view.compulsory_change(step, &self.view.modifiers_now(step)) {
            let used = self.view.modifiers_now(step).into_iter().find(|it| it.source == source);
            self.queue_effects(step, used);
            self.pay_for_change(step, used, picked.len());
            self.change_dice(step, source, change, &picked);
        }
    }

    /// A ship that must spend a focus token and has not, does so as its player leaves the dice.
    pub(super) fn leave_dice(&mut self, step: DiceStep, options: &[DiceOption]) {
        if let Some(focus) = options.iter().find(|it| it.source == Source::Focus && it.is_usable())
            && let Some(card) = self.view.demands_focus(step)
        {
            self.emit(Event::CardUsed { card, target: None });
            self.then([Task::ModifyDice(step)]);
            self.modify(step, Source::Focus, focus.change, &[]);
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
        let least = usize::from(is_reroll && !option.needs_no_dice);
        if found == picked.len() && (least..=usize::from(up_to)).contains(&found) {
            Ok(())
        } else {
            Err(Refusal::WrongDice { up_to })
        }
    }

    pub(super) fn modify(&mut self, step: DiceStep, source: Source, change: Change, picked: &[u8]) {
        let Some(shot) = self.view.attack.as_ref().map(|attack| attack.shot) else { return };
        let (ship, bits) = (step.ship(&shot), picked.iter().fold(0, |bits, place| bits | 1 << place));
        let later = Task::ChangeDice { step, source, change, picked: bits };
        let loan = match source {
            Source::Focus => Loan::Focus,
            Source::Lock => Loan::Lock(shot.target),
            Source::Evade => {
                self.change_tokens(ship, Token::Evade, -1, TokenCause::Spent);
                return self.change_dice(step, source, change, picked);
            }
            Source::Card(_) | Source::Alternative(..) => {
                let used = self.view.modifiers_now(step).into_iter().find(|it| it.source == source);
                self.queue_effects(step, used);
                self.then([later]);
                return self.pay_for_change(step, used, picked.len());
            }
        };
        // Whose token it is has to be settled before the dice are seen.
        if self.view.is_lent(&self.view[ship], loan, self.view.fight()) {
            self.then([later]);
            return self.spend(ship, loan);
        }
        self.spend(ship, loan);
        self.change_dice(step, source, change, picked);
    }

    fn pay_for_change(&mut self, step: DiceStep, used: Option<Modifier>, picked: usize) {
        let Some(used) = used.filter(|it| it.is_trade) else { return };
        if let Some((card, cue)) = used.source.card().zip(self.view.cue_of(step)) {
            let scope = Scope::of(&self.view[card.ship], card.card, cue);
            (0..if used.per_die { picked.max(1) } else { 1 }).for_each(|_| self.pay(card, used.ability, &scope));
        }
    }

    fn queue_effects(&mut self, step: DiceStep, used: Option<Modifier>) {
        let view = &*self.view;
        if let Some((used, attack)) = used.filter(|it| it.has_effects).zip(view.attack.as_ref())
            && let Some((card, cue)) = used.source.card().zip(view.cue_of(step))
            && view.with_rolls(attack, step, |rolls| rolls.sets_off(&used))
        {
            let mut resolving = Resolving::new(&view[card.ship], card.card, used.ability, cue);
            resolving.announced = true;
            self.then([Task::Resolve(resolving)]);
        }
    }

    pub(super) fn change_dice(&mut self, step: DiceStep, source: Source, change: Change, picked: &[u8]) {
        let Some(attack) = &self.view.attack else { return };
        let (ship, before) = (step.ship(&attack.shot), attack.dice(step).clone());
        let (mut after, die) = (before.clone(), if step.is_defence() { &DEFENCE_DIE } else { &ATTACK_DIE });
        let changed = after.change(change, picked, || roll(die, self.chance)).to_vec();
        self.emit(Event::DiceModified { ship, step, source, before, after, changed });
        if let Some(term) = change.term() {
            self.emit(Event::DiceSettled { term });
        }
    }
}
