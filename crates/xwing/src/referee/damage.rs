//! Suffering damage, and being dealt damage cards.

use super::deck::{Deck, Place};
use super::{Play, Question, Task};
use crate::{
    About, Ban, Card, CardRef, Choice, Cue, DamageCause, DamageId, Decision, Detail, Event, Figure, Rule, ShipId, Shot,
    WeaponKind, Window,
};

impl Play<'_> {
    /// Damage from anything but the dice of an attack on the ship.
    pub fn inflict(&mut self, ship: ShipId, hits: u8, crits: u8) {
        self.queue_damage(ship, hits, crits, DamageCause::Other);
    }

    /// The same, from a card, which may be a bomb's.
    pub fn inflict_by(&mut self, card: CardRef, ship: ShipId, hits: u8, crits: u8) {
        let is_bomb = self.view.abilities_of(card).iter().any(|it| it.window() == Some(Window::Explodes));
        self.queue_damage(ship, hits, crits, if is_bomb { DamageCause::Bomb } else { DamageCause::Other });
    }

    pub fn queue_damage(&mut self, ship: ShipId, hits: u8, crits: u8, cause: DamageCause) {
        self.then([Task::RemoveWrecks]);
        let is_told = (hits, crits) != (0, 0) && self.view.marks.windows & Window::Damaged.bit() != 0;
        self.then(is_told.then_some(Task::Damaged(ship, cause)));
        let damage = |count: u8, critical| std::iter::repeat_n(Task::Damage { ship, critical, cause }, count.into());
        self.then(damage(hits, false).chain(damage(crits, true)));
    }

    pub(super) fn after_damage(&mut self, ship: ShipId, cause: DamageCause) {
        if self.is_flying(ship) {
            // From step 8 on, nobody is defending.
            let fight = self.view.fight().filter(|_| self.is_in_an_attack());
            self.open(Window::Damaged, Cue::about(ship).with(Detail::Damage(cause)).during(fight));
        }
    }

    pub fn lose_shield(&mut self, ship: ShipId) {
        if let Some(left) = self.view[ship].shields.checked_sub(1) {
            self.emit(Event::ShieldLost { ship, left });
            self.open(Window::LostShield, Cue::about(ship).during(self.view.fight()));
        }
    }

    /// Whether the next card that the ship is dealt comes faceup, if it `would` but for other cards.
    fn comes_faceup(&mut self, ship: ShipId, would: bool) -> bool {
        let is_first = self.toll_of(ship).is_some_and(|toll| !toll.any_dealt);
        let (view, ship) = (&*self.view, &self.view[ship]);
        let is_forced = || {
            is_first
                && view.may_have(ship, Rule::Cannot(Ban::TakeFirstFacedown).bit())
                && view.card_with(ship, &Rule::Cannot(Ban::TakeFirstFacedown), view.fight()).is_some()
        };
        (would || view.has(ship, &Rule::Cannot(Ban::TakeFacedown)) || is_forced())
            && !view.has(ship, &Rule::Cannot(Ban::SufferCrits))
    }

    pub fn damage(&mut self, ship: ShipId, critical: bool, cause: DamageCause) {
        // What is left of the damage is cancelled for a ship that a card is about to save.
        if !self.is_flying(ship) || self.view[ship].hull == 0 && self.view.can_be_saved(&self.view[ship]) {
            return;
        }
        if let Some(toll) = self.toll_of(ship) {
            toll.suffered = toll.suffered.saturating_add(1);
        }
        let held = self.view[ship].held_damage().next().filter(|_| critical);
        if let Some((condition, card)) = held.filter(|_| self.is_in_an_attack() && self.comes_faceup(ship, true)) {
            self.emit(Event::ConditionRemoved { ship, condition });
            return self.hand_over(ship, Some(card));
        }
        if self.view[ship].shields > 0 {
            return self.lose_shield(ship);
        }
        self.deal_damage_card(ship, critical, cause == DamageCause::Attack);
    }

    /// A card that an ability deals, whatever the ship's shields. What a weapon deals to its target, its attack deals.
    pub fn deal_by(&mut self, card: CardRef, ship: ShipId, faceup: bool) {
        let is_its_attack = |shot: &Shot| {
            (shot.attacker, shot.target) == (card.ship, ship)
                && self.view[card.ship].is_weapon(shot.weapon, WeaponKind::This, Some(card.card))
        };
        let by_attack = self.view.attack.as_ref().is_some_and(|it| is_its_attack(&it.shot));
        self.deal_damage_card(ship, faceup, by_attack);
    }

    fn deal_damage_card(&mut self, ship: ShipId, faceup: bool, by_attack: bool) {
        let faceup = self.comes_faceup(ship, faceup);
        let view = &*self.view;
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
        let faceup = self.comes_faceup(ship, faceup);
        let card = self.draw(ship, faceup);
        self.hand_over(ship, card);
    }

    /// The card that a ship is about to be dealt, faceup.
    fn being_dealt(&mut self) -> Option<(ShipId, &mut DamageId)> {
        match self.tasks.iter_mut().rfind(|task| matches!(task, Task::Deal(..)))? {
            Task::Deal(ship, Some(card)) => Some((*ship, card)),
            _ => None,
        }
    }

    pub fn draw_another(&mut self, by: CardRef) {
        let Some((ship, &mut first)) = self.being_dealt() else { return };
        if let Some(second) = self.draw(ship, true) {
            self.emit(Event::DamageDrawn { ship, cards: vec![first, second] });
            self.then([Task::KeepDamage(by)]);
        }
    }

    pub(super) fn ask_to_keep(&mut self, by: CardRef) -> Option<Question> {
        let (ship, cards) = (self.being_dealt()?.0, self.view.distinct(self.view.turned_up.iter().copied()));
        if let [only] = cards[..] {
            self.keep_damage(only);
            return None;
        }
        let options = cards.into_iter().map(Choice::Damage).collect();
        self.ask(by.ship, Decision::Choose { card: Some(by), about: About::Keep(ship), options, optional: false })
    }

    /// Other cards may still have their say on it.
    pub(super) fn keep_damage(&mut self, chosen: DamageId) {
        let Some((ship, card)) = self.being_dealt() else { return };
        *card = chosen;
        self.discard_all_but(ship, chosen);
        self.emit(Event::DamageDrawn { ship, cards: vec![chosen] });
    }

    fn discard_all_but(&mut self, ship: ShipId, chosen: DamageId) {
        for card in self.view.turned_up.clone().into_iter().filter(|&card| card != chosen) {
            self.deck_of(ship).put(card, Place::Discards);
        }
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
        self.discard_all_but(ship, chosen);
        self.hand_over(ship, Some(chosen));
    }

    /// Deals a card that has been drawn, once other cards have had their say.
    fn hand_over(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        if let Some(toll) = self.toll_of(ship) {
            (toll.any_dealt, toll.any_faceup) = (true, toll.any_faceup || drawn.is_some());
        }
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
            self.note_dealt(ship, card);
            self.lay(ship, None);
        }
    }

    fn discard(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let Some(card) = drawn else { return self.emit(Event::DamageAvoided { ship }) };
        self.deck_of(ship).put(card, Place::Discards);
        self.emit(Event::DamageDiscarded { ship, card });
    }

    pub(super) fn deal(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        self.note_dealt(ship, drawn);
        self.lay(ship, drawn);
        if let Some(card) = drawn {
            self.take_effect(ship, card);
        }
    }

    fn note_dealt(&mut self, ship: ShipId, drawn: Option<DamageId>) {
        let bit = drawn.map_or(0, |card| self.bit_of(ship, card));
        if let Some(toll) = self.toll_of(ship) {
            (toll.seen, toll.unseen) = (toll.seen | bit, toll.unseen.saturating_add(drawn.is_none().into()));
        }
        drawn.into_iter().for_each(|card| self.deck_of(ship).put(card, Place::Ship(ship)));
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
        if let Some(card) = named.or_else(|| deck.pick_unseen(self.chance)) {
            self.turn_up(ship, card);
        }
    }

    pub(super) fn turn_up(&mut self, ship: ShipId, card: DamageId) {
        self.deck_of(ship).put(card, Place::Ship(ship));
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

    pub(super) fn deck_of(&mut self, ship: ShipId) -> &mut Deck {
        &mut self.decks[self.view[ship].side.index()]
    }
}
