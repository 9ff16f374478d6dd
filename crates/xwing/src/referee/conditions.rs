//! Assigning conditions, and the damage card that one may hold (X-L13).

use rangeband_core::same_word;

use super::deck::Place;
use super::{Play, Question, Task};
use crate::{About, Card, CardRef, Choice, ConditionId, DamageId, Decision, Event, ShipId, Side};

impl Play<'_> {
    /// Each player has one copy of a unique condition, which moves when it is assigned again, with what it holds.
    pub fn assign(&mut self, ship: ShipId, id: &str, giver: ShipId) {
        let Some(place) = self.view.conditions.iter().position(|card| same_word(&card.id, id)) else { return };
        let (condition, card, by) =
            (ConditionId(place as u8), self.view.conditions[place].clone(), self.view[giver].side);
        let in_play = self.view.ships.iter().filter(|_| card.unique).find_map(|holder| {
            holder.conditions.iter().find(|it| (it.id, it.by) == (condition, by)).map(|it| (holder.id, it.holds))
        });
        // A damage card never goes to the side whose deck it is not from.
        let kept = in_play.filter(|it| self.view[it.0].side == self.view[ship].side).and_then(|it| it.1);
        match in_play {
            Some((ship, _)) if kept.is_some() => self.emit(Event::ConditionRemoved { ship, condition }),
            Some((ship, _)) => self.unassign(ship, condition),
            None => {}
        }
        let before = self.view[ship].conditions.len();
        self.emit(Event::ConditionAssigned { ship, condition, by, giver: card.linked.then_some(giver) });
        match kept {
            Some(card) if self.view[ship].conditions.len() == before => self.deck_of(ship).put(card, Place::Discards),
            Some(card) => self.emit(Event::DamageHeld { ship, condition, card }),
            None if self.view[ship].conditions.len() == before => {}
            None => self.then(card.holds().map(|_| Task::SearchDeck(ship, condition, by))),
        }
    }

    pub fn unassign(&mut self, ship: ShipId, condition: ConditionId) {
        if let Some(card) = self.view[ship].condition(Card::Condition(condition)).and_then(|it| it.holds) {
            self.deck_of(ship).put(card, Place::Discards);
        }
        self.emit(Event::ConditionRemoved { ship, condition });
    }

    /// The choice is among the cards that are not known to be out of the deck, so it tells nothing of facedown ones.
    pub(super) fn ask_for_search(&mut self, ship: ShipId, condition: ConditionId, by: Side) -> Option<Question> {
        let (view, kind) = (&*self.view, self.view.conditions[condition.index()].holds());
        let unseen = self.decks[view[ship].side.index()].searchable();
        let cards = view.distinct(unseen.filter(|card| Some(view.damage_deck[card.index()].kind) == kind));
        if cards.is_empty() {
            self.unassign(ship, condition);
            return None;
        }
        let (card, options) =
            (CardRef { ship, card: Card::Condition(condition) }, cards.into_iter().map(Choice::Damage).collect());
        let decision = Decision::Choose { card: Some(card), about: About::Search(ship), options, optional: true };
        Some(Question { side: by, decision })
    }

    pub(super) fn hold_damage(&mut self, ship: ShipId, condition: ConditionId, card: DamageId) {
        self.decks[self.view[ship].side.index()].take(card, self.chance);
        self.emit(Event::DamageHeld { ship, condition, card });
    }
}
