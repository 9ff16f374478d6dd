//! Suffering damage, and being destroyed.

use super::deck::Place;
use super::{Play, Task};
use crate::{Card, DamageId, Event, Phase, Rule, ShipId, Side, Trigger, Victory};

impl Play<'_> {
    pub fn inflict(&mut self, ship: ShipId, hits: u8, crits: u8) {
        self.then([Task::RemoveWrecks]);
        let damage = |count: u8, critical| std::iter::repeat_n(Task::Damage { ship, critical }, count.into());
        self.then(damage(hits, false).chain(damage(crits, true)));
    }

    pub fn damage(&mut self, ship: ShipId, critical: bool) {
        if !self.is_flying(ship) {
            return;
        }
        if let Some(left) = self.view[ship].shields.checked_sub(1) {
            return self.emit(Event::ShieldLost { ship, left });
        }
        let side = self.view[ship].side;
        let deck = &mut self.decks[side.index()];
        let shuffled = deck.refill(self.view, side, self.chance);
        let drawn = deck.draw(critical, self.chance);
        if shuffled {
            self.emit(Event::DeckShuffled { side });
        }
        match drawn {
            Some(card) => self.deal_faceup(ship, card),
            None => self.deal(ship, None),
        }
    }

    fn deal_faceup(&mut self, ship: ShipId, card: DamageId) {
        let (held, kind) = (&self.view[ship], self.view.damage_deck[card.index()].kind);
        if let Some(by) = held.card_with(&Rule::DiscardsFaceup(kind), None) {
            self.put(ship, card, Place::Discards);
            self.emit(Event::CardUsed { card: by, target: None });
            self.emit(Event::DamageDiscarded { ship, card });
        } else if let Some(by) = held.card_with(&Rule::TurnsFaceupDown, None) {
            self.put(ship, card, Place::Ship(ship));
            self.emit(Event::CardUsed { card: by, target: None });
            self.deal(ship, None);
        } else {
            self.put(ship, card, Place::Ship(ship));
            self.deal(ship, Some(card));
            self.fire(ship, Trigger::Dealt, Some(Card::Damage(card)));
        }
    }

    fn put(&mut self, ship: ShipId, card: DamageId, place: Place) {
        self.decks[self.view[ship].side.index()].put(card, place);
    }

    fn deal(&mut self, ship: ShipId, card: Option<DamageId>) {
        // The hull that is left is only known once the card is on the ship.
        self.view.show(&Event::DamageDealt { ship, card, hull: 0 });
        self.events.push(Event::DamageDealt { ship, card, hull: self.view[ship].hull });
    }

    /// Removes the ships that have no hull left, unless an attack is still going on or they are owed a turn.
    pub fn remove_wrecks(&mut self) {
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let (view, ship) = (&*self.view, &self.view[id]);
            if !(ship.hull == 0 || ship.doomed) || ship.destroyed || view.attack.is_some() || view.winner.is_some() {
                continue;
            }
            let fires_together = view.active.is_some_and(|active| active != id) && ship.skill == self.progress.serving;
            if !(view.phase == Phase::Combat && !ship.had_turn && (ship.doomed || fires_together)) {
                self.destroy(id, false);
            } else if !ship.doomed {
                self.emit(Event::Doomed { ship: id });
            }
        }
    }

    pub fn destroy(&mut self, ship: ShipId, fled: bool) {
        self.decks[self.view[ship].side.index()].discard_all_of(ship);
        self.emit(Event::Destroyed { ship, fled });
        if self.view.flying(Side::Rebel).next().is_none() {
            self.win(Side::Imperial, Victory::WipeOut);
        }
    }
}
