//! Suffering damage, and being destroyed.

use super::deck::{Deck, Place};
use super::{Play, Question, Task};
use crate::{
    About, Ban, Card, CardRef, Choice, Cue, DamageId, Decision, Event, Figure, Permit, Phase, Rule, ShipId, Window,
};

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
        let (view, is_unable) = (&*self.view, |ban| self.view.has(&self.view[ship], &Rule::Cannot(ban)));
        let faceup = (critical || is_unable(Ban::TakeFacedown)) && !is_unable(Ban::SufferCrits);
        let attacker = view.attack.as_ref().filter(|_| faceup && by_attack).map(|attack| &view[attack.shot.attacker]);
        match attacker
            .and_then(|it| Some((it, view.find_rule(it, Figure::CardsDrawn.bit(), view.fight(), |_, _| true)?)))
        {
            Some((attacker, by)) => {
                let count = view.figure(attacker, Figure::CardsDrawn, 1, view.fight());
                let cards = Vec::from_iter((0..count).filter_map(|_| self.draw(ship, true)));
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
        let is_unable = |ban| self.view.has(&self.view[ship], &Rule::Cannot(ban));
        let card = self.draw(ship, (faceup || is_unable(Ban::TakeFacedown)) && !is_unable(Ban::SufferCrits));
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
        if let [only] = cards[..] {
            self.choose_damage(ship, only);
            return None;
        }
        let options = cards.into_iter().map(Choice::Damage).collect();
        self.ask(by.ship, Decision::Choose { card: Some(by), about: About::Deal(ship), options, optional: false })
    }

    pub fn choose_damage(&mut self, ship: ShipId, chosen: DamageId) {
        for card in self.view.turned_up.clone().into_iter().filter(|&card| card != chosen) {
            self.deck_of(ship).put(card, Place::Discards);
        }
        self.hand_over(ship, Some(chosen));
    }

    /// Deals a card that has been drawn, once other cards have had their say.
    fn hand_over(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let before = self.tasks.len();
        self.then([Task::Deal(ship, drawn)]);
        self.open(Window::BeingDealt, Cue::about(ship).during(self.view.fight()));
        if let Some(card) = drawn.filter(|_| self.tasks.len() > before + 1) {
            self.emit(Event::DamageDrawn { ship, cards: vec![card] });
        }
    }

    /// Discards the card that a ship was about to be dealt.
    pub fn discard_dealt(&mut self) {
        if let Some(Task::Deal(ship, card)) = self.cancel(|task| matches!(task, Task::Deal(..))) {
            self.discard(ship, card);
        }
    }

    /// The ship gets that card facedown, and it does nothing.
    pub fn flip_dealt(&mut self) {
        if let Some(Task::Deal(ship, card)) = self.cancel(|task| matches!(task, Task::Deal(..))) {
            card.into_iter().for_each(|card| self.deck_of(ship).put(card, Place::Ship(ship)));
            self.lay(ship, None);
        }
    }

    fn discard(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let Some(card) = drawn else { return self.emit(Event::DamageAvoided { ship }) };
        self.deck_of(ship).put(card, Place::Discards);
        self.emit(Event::DamageDiscarded { ship, card });
    }

    pub(super) fn deal(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        self.lay(ship, drawn);
        if let Some(card) = drawn {
            self.deck_of(ship).put(card, Place::Ship(ship));
            self.take_effect(ship, card);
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
        self.take_effect(ship, card);
    }

    fn take_effect(&mut self, ship: ShipId, card: DamageId) {
        if self.view[ship].reacts_to(Window::Dealt) {
            self.open_together(
                &[(Window::Dealt, Cue::about(ship).during(self.view.fight()))],
                Some(CardRef { ship, card: Card::Damage(card) }),
            );
        }
    }

    fn deck_of(&mut self, ship: ShipId) -> &mut Deck {
        &mut self.decks[self.view[ship].side.index()]
    }

    /// Removes the ships that have no hull left, unless an attack is still going on or they are owed one.
    pub(super) fn remove_wrecks(&mut self) {
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let (view, ship, progress) = (&*self.view, &self.view[id], &*self.progress);
            if !(ship.hull == 0 || ship.doomed)
                || ship.pose.is_none()
                || progress.open_attacks > 0
                || progress.leaving.contains(id)
            {
                continue;
            }
            if let Some(card) =
                view.card_with(ship, &Rule::May(Permit::HangOn), None).filter(|_| !progress.is_combat_over)
            {
                if !ship.used.contains(card.card) {
                    self.emit(Event::HangsOn { card });
                }
                continue;
            }
            let fires_together = view.active.is_some_and(|active| active != id) && ship.skill == progress.serving;
            let has_its_turn = view.phase == Phase::Combat
                && !progress.is_combat_over
                && !ship.had_turn
                && view.takes_turns(ship)
                && (ship.doomed || fires_together);
            if has_its_turn || self.is_owed_an_attack(id) {
                if !ship.doomed {
                    self.emit(Event::Doomed { ship: id });
                }
            } else if view.docked_with(id).next().is_some() {
                self.abandon(id);
            } else {
                self.destroy(id, false);
            }
        }
    }

    pub(super) fn destroy(&mut self, ship: ShipId, fled: bool) {
        self.deck_of(ship).discard_all_of(ship);
        self.emit(Event::Destroyed { ship, fled });
    }
}
