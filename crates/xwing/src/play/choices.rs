//! The effects that leave their owner a choice of enemy, manoeuvre or damage card.

use super::task::Resolving;
use super::{Play, Question};
use crate::{
    Bearing, CardRef, Choice, Colour, Command, DamageId, Decision, Dial, DialTurn, Effect, Event, Manoeuvre, Ship,
    ShipId, ShipSet, View,
};

impl DialTurn {
    fn allows(self, from: Manoeuvre, to: Manoeuvre) -> bool {
        let is_bank = |it: Manoeuvre| matches!(it.bearing, Bearing::BankLeft | Bearing::BankRight);
        match self {
            Self::OtherBank => is_bank(from) && is_bank(to) && to.bearing != from.bearing && to.speed == from.speed,
            Self::OtherSpeed => to.bearing == from.bearing && to.speed != from.speed,
        }
    }
}

impl Ship {
    fn dial_turns(&self, turn: DialTurn) -> Vec<Choice> {
        let Dial::Known(from) = self.dial else { return Vec::new() };
        let too_hard = |to| self.is_stressed() && self.colour(to) == Some(Colour::Red);
        self.kind
            .dial
            .manoeuvres()
            .filter(|&to| turn.allows(from, to) && !too_hard(to))
            .map(Choice::Manoeuvre)
            .collect()
    }
}

impl View {
    /// The enemies among which an effect on locks chooses.
    pub(super) fn enemies_for(&self, card: CardRef, subject: ShipId, effect: &Effect) -> ShipSet {
        match effect {
            Effect::GainLock => self.lockable(subject),
            Effect::PassLock => self[card.ship].locks,
            _ => self.lockers_of(subject),
        }
    }

    pub(super) fn choices_for(&self, subject: ShipId, effect: &Effect) -> Vec<Choice> {
        match *effect {
            Effect::RepairOne(kind) => {
                let cards = self[subject].faceup.iter().filter(|it| it.card.kind == kind).map(|it| it.id);
                self.distinct(cards).into_iter().map(Choice::Damage).collect()
            }
            Effect::TurnDial(turn) => self[subject].dial_turns(turn),
            Effect::Fly(ref moves) => moves.iter().copied().map(Choice::Manoeuvre).collect(),
            _ => Vec::new(),
        }
    }

    /// The first copy of each of these damage cards.
    pub(super) fn distinct(&self, cards: impl Iterator<Item = DamageId>) -> Vec<DamageId> {
        cards.fold(Vec::new(), |mut kept: Vec<DamageId>, card| {
            if kept.iter().all(|other| self.damage_deck[other.index()].id != self.damage_deck[card.index()].id) {
                kept.push(card);
            }
            kept
        })
    }
}

impl Play<'_> {
    pub fn ask_for_enemy(&mut self, resolving: Resolving, effect: &Effect) -> Option<Question> {
        let (card, ship) = (resolving.ability.card, resolving.subject());
        let ships = self.view.enemies_for(card, ship, effect);
        let best = self.view.best_to_lock(ship, ships)?;
        if ships.len() > 1 {
            return self.ask(ship, Decision::UseCard { card, ships, optional: false, suggested: Command::Pick(best) });
        }
        self.resolve_on(resolving, best);
        None
    }

    pub fn resolve_on(&mut self, resolving: Resolving, enemy: ShipId) {
        let (ship, effect) = (resolving.subject(), self.view.effect(resolving).cloned());
        self.queue_remaining_effects(resolving);
        match effect {
            Some(Effect::GainLock) => self.gain_lock(ship, enemy),
            // A lock that is handed over is not a new one, so it sets nothing off.
            Some(Effect::PassLock) => {
                self.emit(Event::LockLost { ship: resolving.ability.card.ship, target: enemy });
                self.emit(Event::Locked { ship, target: enemy });
            }
            _ => self.emit(Event::LockLost { ship: enemy, target: ship }),
        }
    }

    pub fn ask_for_choice(&mut self, resolving: Resolving, effect: &Effect) -> Option<Question> {
        let (card, ship) = (resolving.ability.card, resolving.subject());
        let (options, optional) = (self.view.choices_for(ship, effect), matches!(effect, Effect::TurnDial(_)));
        if let ([only], false) = (&options[..], optional) {
            self.resolve_with(resolving, *only);
            return None;
        }
        let suggested = self.view.advise_among(ship, &options, optional);
        self.ask(ship, Decision::Choose { card: Some(card), options, optional, suggested })
    }

    pub fn resolve_with(&mut self, resolving: Resolving, choice: Choice) {
        let (ship, turns_dial) =
            (resolving.subject(), matches!(self.view.effect(resolving), Some(Effect::TurnDial(_))));
        self.queue_remaining_effects(resolving);
        match choice {
            Choice::Manoeuvre(manoeuvre) if turns_dial => self.emit(Event::DialTurned { ship, manoeuvre }),
            Choice::Manoeuvre(manoeuvre) => {
                if let Some(forecast) = self.view.forecast_extra(ship, manoeuvre) {
                    self.fly(ship, forecast);
                }
            }
            Choice::Damage(card) => self.emit(Event::Repaired { ship, card }),
            Choice::Edge(_) => {}
        }
    }
}
