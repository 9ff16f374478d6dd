//! Every roll of dice that cards may have a say in, before and after (X-L46).

use super::{Play, Question, Task};
use crate::{
    ATTACK_DIE, About, CardRef, Change, Choice, Cue, DEFENCE_DIE, Decision, Detail, Dice, DiceStep, Event, Face,
    RollCause, ShipId, Source, View, Window,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RollFor {
    Attack,
    Other(RollCause),
}

impl View {
    fn rolled(&self, purpose: RollFor, defence: bool) -> Option<&Dice> {
        match purpose {
            RollFor::Attack => self.attack.as_ref().map(|it| if defence { &it.defence } else { &it.attack }),
            RollFor::Other(_) => self.loose_dice(),
        }
    }
}

impl Play<'_> {
    pub fn roll(&mut self, ship: ShipId, purpose: RollFor, count: u8, defence: bool) {
        let window = if defence { Window::BeforeDefenceDice } else { Window::BeforeAttackDice };
        if count == 0 || self.view.marks.windows & window.bit() == 0 {
            return self.throw(ship, purpose, count, defence);
        }
        self.then([Task::Throw { ship, purpose, count, defence }]);
        let fight = self.view.fight().filter(|_| purpose == RollFor::Attack);
        let cause = if let RollFor::Other(cause) = purpose { Some(cause) } else { None };
        self.open(window, Cue::about(ship).with(Detail::Dice { count, defence, cause }).during(fight));
    }

    pub(super) fn throw(&mut self, ship: ShipId, purpose: RollFor, count: u8, defence: bool) {
        let dice = Dice::roll(if defence { &DEFENCE_DIE } else { &ATTACK_DIE }, count, self.chance);
        let evades = dice.count(Face::Evade);
        self.emit(match purpose {
            RollFor::Attack if defence => Event::DefenceRolled { dice },
            RollFor::Attack => Event::AttackRolled { dice },
            RollFor::Other(why) => Event::Rolled { ship, why, defence, dice },
        });
        match self.view.guessed {
            Some((card, guess)) if guess == evades && defence => {
                self.change_roll(purpose, defence, card, Change::Add(Face::Evade), &[])
            }
            Some(_) => self.emit(Event::GuessMissed),
            None => {}
        }
        let step = DiceStep::as_rolled(defence);
        let has_cards = purpose == RollFor::Attack && self.view.marks.dice_steps >> step as u8 & 1 == 1;
        self.then(has_cards.then_some(Task::ModifyDice(step)));
        self.then(self.view.named.map(|_| Task::FixDie(purpose, defence)));
        // The owner may have a compulsory change come first, which is never worse than having it come second.
        self.then(has_cards.then_some(Task::ChangeAtOnce(step)));
    }

    /// Dice that show the same face are one choice.
    pub(super) fn ask_for_die(&mut self, purpose: RollFor, defence: bool) -> Option<Question> {
        let ((card, face), dice) = (self.view.named?, self.view.rolled(purpose, defence)?);
        let is_first = |&place: &u8| dice[..place.into()].iter().all(|die| die.face != dice[usize::from(place)].face);
        let places = Vec::from_iter((0..dice.len() as u8).filter(is_first));
        if places.len() > 1 {
            let options = places.into_iter().map(Choice::Die).collect();
            return self.ask(
                card.ship,
                Decision::Choose { card: Some(card), about: About::Die(face), options, optional: false },
            );
        }
        self.change_roll(purpose, defence, card, Change::Fix(face), &places);
        None
    }

    pub(super) fn change_roll(
        &mut self,
        purpose: RollFor,
        defence: bool,
        card: CardRef,
        change: Change,
        picked: &[u8],
    ) {
        if purpose == RollFor::Attack {
            return self.change_dice(DiceStep::as_rolled(defence), Source::Card(card), change, picked);
        }
        let mut dice = self.view.loose_dice().cloned().unwrap_or_default();
        dice.change(change, picked, || Face::Blank);
        self.emit(Event::RollChanged { card, dice });
    }
}
