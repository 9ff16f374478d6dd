//! Playing a part of an attack on a copy of the table, so that the odds follow every card as the referee does.

use rangeband_core::{Chance, Events};

use super::{Play, Task};
use crate::{CardRef, Change, Command, Cue, Decision, DiceStep, Event, Scope, Shot, Source, View, XWing};

/// Each but the last stops where the players would next change dice, and leaves that to the odds.
#[derive(Clone, Copy)]
pub(crate) enum Part<'a> {
    /// From declaring the shot to rolling its dice.
    Declare(Shot),
    /// Paying for a card that names a result or guesses the evades.
    Call(CardRef, u8),
    /// One change to the dice, with its costs and its effects.
    Modify(DiceStep, Source, Change, &'a [u8]),
    RollDefence,
    /// From comparing the dice to the end of step 7, or to the dice of a weapon's second roll.
    Compare,
    /// Steps 1 to 7, with every roll.
    Whole(Shot),
}

pub(crate) struct Rehearsed {
    pub view: View,
    pub events: Vec<Event>,
}

impl Part<'_> {
    /// Every damage card comes facedown. It stops short if the table's work runs out.
    pub fn play(self, view: View, chance: &mut Chance, answer: impl Fn(&View, &Decision) -> Command) -> Rehearsed {
        let (mut game, mut events) = (XWing::bare(view), Events::kept());
        game.decks.iter_mut().for_each(|deck| deck.remove_every_card());
        // No ship leaves the table while an attack is open.
        game.progress.open_attacks = 1;
        let mut play = game.play(chance, &mut events);
        play.toll().is_open = true;
        self.begin(&mut play);
        let has_dice = matches!(self, Self::Whole(_));
        while let Some(task) = play.tasks.pop().filter(|_| play.view.work.spend(1) && !play.view.is_over()) {
            match task {
                Task::AfterRoll { .. } if play.view.attack.as_ref().is_none_or(|it| it.nth_of_two != Some(1)) => break,
                // What becomes of a wreck is not the damage of the attack.
                Task::EndDamage => continue,
                Task::ChangeAtOnce(_) if !has_dice => continue,
                Task::ModifyDice(step) if !has_dice && step.is_compulsory() => continue,
                Task::ModifyDice(_) if !has_dice => break,
                _ => {}
            }
            if let Some(question) = play.perform(task) {
                play.tasks.push(task);
                if play.answer(&question, &answer(play.view, &question.decision)).is_err() {
                    play.tasks.pop();
                }
            }
        }
        Rehearsed { view: game.view, events: events.into_vec() }
    }

    fn begin(self, play: &mut Play) {
        match self {
            Self::Declare(shot) | Self::Whole(shot) => {
                (play.view.attack, play.view.last_roll, play.view.named, play.view.guessed) = (None, None, None, None);
                play.declare(shot);
            }
            Self::Call(card, ability) => {
                play.emit(Event::CardUsed { card, target: None });
                play.pay(
                    card,
                    ability,
                    &Scope::of(&play.view[card.ship], card.card, Cue::default().during(play.view.fight())),
                );
            }
            Self::Modify(step, source, change, picked) => play.modify(step, source, change, picked),
            Self::RollDefence => play.then([Task::Defending, Task::RollDefence]),
            Self::Compare => play.then([Task::Compare, Task::AfterRoll { first_hit: None }]),
        }
    }
}
