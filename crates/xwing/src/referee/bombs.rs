//! Dropping bombs, and setting them off.

use super::{Play, Question, Task};
use crate::{
    About, BombKind, CardRef, CardUse, Choice, Cue, Decision, Event, Flight, Resolving, ShipId, ShipSet, Window,
};

impl Play<'_> {
    pub fn drop_bomb(&mut self, card: CardRef, kind: BombKind) {
        let Some(pose) = self.view.landing_of(card.ship, kind) else { return };
        self.emit(Event::BombDropped { card, kind, pose });
        if let Some(mine) = self.view.bombs.last().filter(|bomb| bomb.kind == BombKind::Mine) {
            self.then([Task::SetOff(card, self.view.caught_by(mine))]);
        }
    }

    /// They all go off, even if the first destroys the ship.
    pub(super) fn trip_mines(&mut self, ship: ShipId, flight: &Flight) {
        let before = self.tasks.len();
        self.tasks.extend(self.view.mines_under(ship, flight).map(|mine| Task::Trip(mine.card, ship)));
        self.tasks[before..].reverse();
    }

    pub(super) fn set_off(&mut self, card: CardRef, ships: ShipSet) -> Option<Question> {
        if ships.len() > 1 {
            return self.ask(card.ship, Decision::UseCard { card, purpose: CardUse::Mine, ships, optional: false });
        }
        ships.first()?;
        self.explode(card, ships);
        None
    }

    /// The charges go off one by one, those of the side with initiative first (X-L9).
    pub(super) fn ask_for_charge(&mut self) -> Option<Question> {
        let view = &*self.view;
        let charges = |side| {
            view.bombs
                .iter()
                .filter(move |it| it.kind == BombKind::Charge && view[it.card.ship].side == side)
                .map(|it| it.card)
        };
        let side = view.sides_in_order().into_iter().find(|&side| charges(side).next().is_some())?;
        let options = Vec::from_iter(charges(side).map(Choice::Card));
        if let [Choice::Card(only)] = options[..] {
            self.detonate(only);
            return None;
        }
        Some(Question {
            side,
            decision: Decision::Choose { card: None, about: About::Order, options, optional: false },
        })
    }

    pub(super) fn detonate(&mut self, card: CardRef) {
        let ships = self.view.bombs.iter().find(|bomb| bomb.card == card).map(|bomb| self.view.caught_by(bomb));
        self.then([Task::Detonate]);
        self.explode(card, ships.unwrap_or_default());
    }

    /// The card works although it is discarded, and even if its ship is gone.
    pub(super) fn explode(&mut self, card: CardRef, ships: ShipSet) {
        let ships = ships.iter().filter(|&ship| self.is_flying(ship)).collect();
        self.emit(Event::BombExploded { card, ships });
        if let Some(index) = self.view.abilities_of(card).iter().position(|it| it.window() == Some(Window::Explodes)) {
            let mut resolving = Resolving::new(&self.view[card.ship], card.card, index as u8, Cue::default());
            resolving.announced = true;
            self.then([Task::Each(resolving, ships)]);
        }
    }
}
