//! How a position names a card: by its id, with `#2` after it for the second card that has that id.

use rangeband_core::{Cause, same_word};

use crate::{Card, CardRef, ConditionId, DamageId, ShipId, Side, View};

fn word_among<'a, T: PartialEq>(cards: impl Iterator<Item = (T, &'a str)> + Clone, wanted: &T) -> String {
    let id = cards.clone().find(|it| it.0 == *wanted).map_or("", |it| it.1);
    match cards.take_while(|it| it.0 != *wanted).filter(|it| same_word(it.1, id)).count() {
        0 => id.to_owned(),
        before => format!("{id}#{}", before + 1),
    }
}

/// The cards that a word could stand for. With no number, those are all the copies.
fn copies_among<'a, T>(cards: impl Iterator<Item = (T, &'a str)>, word: &str) -> Vec<T> {
    let numbered = word.rsplit_once('#').and_then(|(id, nth)| Some((id, nth.parse::<usize>().ok()?.checked_sub(1)?)));
    let (id, before, most) = numbered.map_or((word, 0, usize::MAX), |(id, before)| (id, before, 1));
    cards.filter(|it| same_word(it.1, id)).skip(before).take(most).map(|it| it.0).collect()
}

impl View {
    /// Every card of the side's damage deck.
    pub fn deck_of(&self, side: Side) -> impl Iterator<Item = (DamageId, &str)> + Clone {
        let (first, end) = self.decks[side.index()];
        (first..end).map(|nth| (DamageId(nth), self.damage_deck[usize::from(nth)].id.as_str()))
    }

    /// Every card that the ship has, or could come by.
    pub(super) fn cards_of(&self, ship: ShipId) -> impl Iterator<Item = (Card, &str)> + Clone {
        let side = self[ship].side;
        let upgrades = (0..self[ship].upgrades.len() as u8).map(Card::Upgrade);
        let damage = self.deck_of(side).map(|it| Card::Damage(it.0));
        let conditions = (0..self.conditions.len() as u8).map(|nth| Card::Condition(ConditionId(nth)));
        let rules = (0..self.mission.special_rules.len() as u8).map(Card::Rule);
        let friends = self.ships.iter().filter(move |it| it.side == side && it.id != ship);
        let cards = upgrades.chain([Card::Pilot]).chain(damage).chain(conditions).chain(rules);
        let cards =
            cards.chain(friends.clone().map(|it| Card::Borrowed(it.id))).chain(friends.map(|it| Card::Shared(it.id)));
        let cards = cards.chain(self.ships.iter().filter(move |it| it.side != side).map(|it| Card::Borrowed(it.id)));
        cards.filter_map(move |card| Some((card, self.card(CardRef { ship, card })?.id)))
    }

    pub fn card_word(&self, card: CardRef) -> String {
        word_among(self.cards_of(card.ship), &card.card)
    }

    pub fn damage_word(&self, side: Side, card: DamageId) -> String {
        word_among(self.deck_of(side), &card)
    }

    pub(super) fn cards_named(&self, ship: ShipId, word: &str) -> Result<Vec<Card>, Cause> {
        self.ship(ship).ok_or(Cause::new("xwing-start-no-ship"))?;
        let unknown = || Cause::unknown("xwing-start-no-card", word, self.cards_of(ship).map(|it| it.1));
        Some(copies_among(self.cards_of(ship), word)).filter(|copies| !copies.is_empty()).ok_or_else(unknown)
    }

    pub(super) fn card_named(&self, ship: ShipId, word: &str) -> Result<CardRef, Cause> {
        Ok(CardRef { ship, card: self.cards_named(ship, word)?[0] })
    }

    pub(super) fn damage_named(&self, side: Side, word: &str) -> Result<Vec<DamageId>, Cause> {
        let unknown = || Cause::unknown("xwing-unknown-damage-card", word, self.deck_of(side).map(|it| it.1));
        Some(copies_among(self.deck_of(side), word)).filter(|copies| !copies.is_empty()).ok_or_else(unknown)
    }
}
