//! Suffering damage, and being destroyed.

use super::deck::{Deck, Place};
use super::{Play, Question, Task};
use crate::{Card, CardRef, Choice, Command, DamageId, Decision, Event, Phase, Rule, ShipId, Side, Trigger, Victory};

/// How many cards an attacker who chooses has to choose from.
const CARDS_TO_CHOOSE: usize = 3;

impl Play<'_> {
    /// Damage from anything but the dice of an attack on the ship.
    pub fn inflict(&mut self, ship: ShipId, hits: u8, crits: u8) {
        self.queue_damage(ship, hits, crits, false);
    }

    pub fn queue_damage(&mut self, ship: ShipId, hits: u8, crits: u8, by_attack: bool) {
        self.then([Task::RemoveWrecks]);
        let damage =
            |count: u8, critical| std::iter::repeat_n(Task::Damage { ship, critical, by_attack }, count.into());
        self.then(damage(hits, false).chain(damage(crits, true)));
    }

    pub fn damage(&mut self, ship: ShipId, critical: bool, by_attack: bool) {
        if !self.is_flying(ship) {
            return;
        }
        if let Some(left) = self.view[ship].shields.checked_sub(1) {
            return self.emit(Event::ShieldLost { ship, left });
        }
        let faceup = critical || self.view[ship].has(&Rule::AllFaceup);
        let attack = self.view.attack.as_ref().filter(|_| faceup && by_attack);
        match attack.and_then(|attack| self.view[attack.shot.attacker].card_with(&Rule::ChoosesFaceup, None)) {
            Some(by) => {
                let cards = Vec::from_iter((0..CARDS_TO_CHOOSE).filter_map(|_| self.draw(ship, true)));
                if cards.is_empty() {
                    return self.hand_over(ship, None);
                }
                self.emit(Event::CardUsed { card: by, target: Some(ship) });
                self.emit(Event::DamageDrawn { ship, cards });
                self.then([Task::ChooseDamage(ship, by)]);
            }
            None => self.deal_from_deck(ship, faceup),
        }
    }

    /// Deals a card whatever the ship's shields.
    pub fn deal_from_deck(&mut self, ship: ShipId, faceup: bool) {
        let card = self.draw(ship, faceup);
        self.hand_over(ship, card);
    }

    fn draw(&mut self, ship: ShipId, faceup: bool) -> Option<DamageId> {
        let side = self.view[ship].side;
        let deck = &mut self.decks[side.index()];
        let shuffled = deck.refill(self.view, side, self.chance);
        let drawn = deck.draw(faceup, self.chance);
        if shuffled {
            self.emit(Event::DeckShuffled { side });
        }
        drawn
    }

    pub fn ask_for_damage(&mut self, ship: ShipId, by: CardRef) -> Option<Question> {
        let cards = self.view.distinct(self.view.turned_up.iter().copied());
        let worst = self.view.worst_for(ship, &cards)?;
        if cards.len() == 1 {
            self.choose_damage(ship, worst);
            return None;
        }
        let (options, suggested) =
            (cards.into_iter().map(Choice::Damage).collect(), Command::Choose(Choice::Damage(worst)));
        self.ask(by.ship, Decision::Choose { card: Some(by), options, optional: false, suggested })
    }

    pub fn choose_damage(&mut self, ship: ShipId, chosen: DamageId) {
        for card in self.view.turned_up.clone().into_iter().filter(|&card| card != chosen) {
            self.deck_of(ship).put(card, Place::Discards);
        }
        self.hand_over(ship, Some(chosen));
    }

    /// Deals a card that has been drawn, once the ship's own cards have had their say.
    fn hand_over(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let kind = drawn.map(|card| self.view.damage_deck[card.index()].kind);
        if let Some((card, by)) =
            drawn.zip(kind.and_then(|it| self.view[ship].card_with(&Rule::DiscardsFaceup(it), None)))
        {
            self.emit(Event::CardUsed { card: by, target: None });
            self.discard(ship, Some(card));
        } else if self.view[ship].reacts_to(Trigger::BeingDealt) {
            if let Some(card) = drawn {
                self.emit(Event::DamageDrawn { ship, cards: vec![card] });
            }
            self.then([Task::Deal(ship, drawn)]);
            self.fire(ship, Trigger::BeingDealt, None);
        } else {
            self.deal(ship, drawn);
        }
    }

    /// Discards the card that the ship was about to be dealt.
    pub fn discard_dealt(&mut self, ship: ShipId) {
        let waiting = self.tasks.iter().rposition(|task| matches!(*task, Task::Deal(to, _) if to == ship));
        if let Some(Task::Deal(_, card)) = waiting.map(|place| self.tasks.remove(place)) {
            self.discard(ship, card);
        }
    }

    fn discard(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let Some(card) = drawn else { return self.emit(Event::DamageAvoided { ship }) };
        self.deck_of(ship).put(card, Place::Discards);
        self.emit(Event::DamageDiscarded { ship, card });
    }

    pub fn deal(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let Some(card) = drawn else { return self.lay(ship, None) };
        self.deck_of(ship).put(card, Place::Ship(ship));
        if let Some(by) = self.view[ship].card_with(&Rule::TurnsFaceupDown, None) {
            self.emit(Event::CardUsed { card: by, target: None });
            self.lay(ship, None);
        } else {
            self.lay(ship, Some(card));
            self.fire(ship, Trigger::Dealt, Some(Card::Damage(card)));
        }
    }

    fn lay(&mut self, ship: ShipId, card: Option<DamageId>) {
        // The hull that is left is only known once the card is on the ship.
        self.view.show(&Event::DamageDealt { ship, card, hull: 0 });
        self.events.push(Event::DamageDealt { ship, card, hull: self.view[ship].hull });
    }

    pub fn discard_facedown(&mut self, ship: ShipId) {
        let deck = &mut self.decks[self.view[ship].side.index()];
        if let Some(card) = deck.pick_facedown(&self.view[ship], self.chance) {
            deck.put(card, Place::Discards);
        }
        self.emit(Event::FacedownDiscarded { ship });
    }

    /// The card is not dealt, so nothing that spares the ship a dealt card applies.
    pub fn turn_faceup(&mut self, ship: ShipId) {
        let deck = &mut self.decks[self.view[ship].side.index()];
        let named = deck.pick_facedown(&self.view[ship], self.chance);
        let Some(card) = named.or_else(|| deck.pick_unseen(self.chance)) else { return };
        deck.put(card, Place::Ship(ship));
        self.emit(Event::TurnedFaceup { ship, card });
        self.then([Task::RemoveWrecks]);
        self.fire(ship, Trigger::Dealt, Some(Card::Damage(card)));
    }

    fn deck_of(&mut self, ship: ShipId) -> &mut Deck {
        &mut self.decks[self.view[ship].side.index()]
    }

    /// Removes the ships that have no hull left, unless an attack is still going on or they are owed a turn.
    pub fn remove_wrecks(&mut self) {
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let (view, ship) = (&*self.view, &self.view[id]);
            if !(ship.hull == 0 || ship.doomed) || ship.destroyed || view.attack.is_some() || view.is_over() {
                continue;
            }
            if let Some(card) = ship.card_with(&Rule::HangsOn, None).filter(|_| view.phase != Phase::End) {
                if !ship.used.contains(card.card) {
                    self.emit(Event::HangsOn { card });
                }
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
        self.deck_of(ship).discard_all_of(ship);
        self.emit(Event::Destroyed { ship, fled });
        if self.view.dogfight.is_none() && self.view.flying(Side::Rebel).next().is_none() {
            self.win(Side::Imperial, Victory::WipeOut);
        }
    }
}
