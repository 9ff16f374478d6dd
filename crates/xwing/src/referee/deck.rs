//! A damage deck.
//!
//! A facedown card that nobody has seen is as good as still in the deck, so it gets no identity until a shuffle would
//! tell the two apart. Until then the game has no secret but the dials, which spares a searching player much guessing.

use arrayvec::ArrayVec;
use rangeband_core::Chance;

use crate::ids::MAX_DECK;
use crate::{DamageId, Ship, ShipId, Side, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    /// In the deck, or dealt facedown.
    Unseen,
    Ship(ShipId),
    /// Turned up and not dealt yet, or lying on a condition.
    Hand,
    Discards,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Deck {
    /// The id of its first card.
    first: u8,
    /// By [`DamageId`], from the first.
    places: ArrayVec<Place, MAX_DECK>,
    /// How many of the unseen cards are really in the deck.
    left: usize,
    /// A bit for each card that a shuffle gave a place, and that nobody has seen since.
    secret: u64,
}

impl Deck {
    pub fn new(view: &View, side: Side) -> Self {
        let (first, end) = view.decks[side.index()];
        let mut deck = Self { first, places: (first..end).map(|_| Place::Unseen).collect(), left: 0, secret: 0 };
        let mut dealt = 0;
        for ship in view.flying(side) {
            ship.faceup.iter().for_each(|faceup| deck.put(faceup.id, Place::Ship(ship.id)));
            dealt += ship.faceup.len() + usize::from(ship.facedown);
        }
        for (_, card) in view.ships.iter().filter(|ship| ship.side == side).flat_map(Ship::held_damage) {
            deck.put(card, Place::Hand);
            dealt += 1;
        }
        Self { left: deck.places.len().saturating_sub(dealt), ..deck }
    }

    pub fn put(&mut self, card: DamageId, place: Place) {
        let Some(held) = card.0.checked_sub(self.first).and_then(|nth| self.places.get_mut(usize::from(nth))) else {
            return;
        };
        *held = place;
        // A facedown card is discarded unseen. Any other move turns it up.
        if place != Place::Discards {
            self.secret &= !(1 << (card.0 - self.first));
        }
    }

    /// Deals the secret cards round their places in a fixed order, which tells nothing of the true one.
    pub fn forget_secrets(&mut self) {
        if self.secret == 0 {
            return;
        }
        let cards =
            ArrayVec::<_, MAX_DECK>::from_iter((0..self.places.len()).filter(|card| self.secret >> card & 1 == 1));
        let mut places = ArrayVec::<_, MAX_DECK>::from_iter(cards.iter().map(|&card| self.places[card]));
        places.sort_unstable();
        cards.into_iter().zip(places).for_each(|(card, place)| self.places[card] = place);
    }

    /// The cards that are known to be out of it, each with its ship unless it is a discard, and how many are left.
    pub fn contents(&self) -> (impl Iterator<Item = (DamageId, Option<ShipId>)>, usize) {
        let drawn = self.places.iter().zip(self.first..).filter_map(|(place, id)| match *place {
            Place::Ship(ship) => Some((DamageId(id), Some(ship))),
            Place::Discards => Some((DamageId(id), None)),
            Place::Unseen | Place::Hand => None,
        });
        (drawn, self.left)
    }

    pub fn restore(&mut self, drawn: &[(DamageId, Option<ShipId>)], left: usize) {
        for &(card, ship) in drawn {
            if self.places.get(usize::from(card.0.wrapping_sub(self.first))) != Some(&Place::Hand) {
                self.put(card, ship.map_or(Place::Discards, Place::Ship));
            }
        }
        self.left = left.min(self.count(Place::Unseen));
    }

    /// It then gives only nameless facedown damage.
    pub fn remove_every_card(&mut self) {
        self.places.clear();
        self.left = 0;
    }

    pub fn discard_all_of(&mut self, ship: ShipId) {
        self.replace(Place::Ship(ship), Place::Discards);
    }

    /// Takes a card off the deck, and names it if it is turned up. An empty deck gives nameless facedown damage.
    pub fn draw(&mut self, faceup: bool, chance: &mut Chance) -> Option<DamageId> {
        self.left = self.left.checked_sub(1)?;
        if faceup { self.pick_unseen(chance).inspect(|&card| self.put(card, Place::Hand)) } else { None }
    }

    /// One of a ship's facedown cards, at random. It is `None` if that one is still unseen, and so has no name.
    pub fn pick_facedown(&self, ship: &Ship, chance: &mut Chance) -> Option<DamageId> {
        self.facedown_on(ship).nth(chance.below(ship.facedown.max(1).into()) as usize)
    }

    /// Those of a ship's facedown cards that have names.
    pub fn facedown_on(&self, ship: &Ship) -> impl Iterator<Item = DamageId> {
        let held = self.places.iter().zip(self.first..).filter(|&(&place, _)| place == Place::Ship(ship.id));
        held.map(|(_, id)| DamageId(id)).filter(|&id| ship.faceup.iter().all(|faceup| faceup.id != id))
    }

    fn is_secret(&self, card: DamageId) -> bool {
        self.secret >> (card.0 - self.first) & 1 == 1
    }

    /// One of a ship's facedown cards that nobody has seen, at random.
    pub fn pick_unknown(&self, ship: &Ship, chance: &mut Chance) -> Option<DamageId> {
        if self.facedown_on(ship).count() < ship.facedown.into() {
            return self.pick_unseen(chance);
        }
        let secret = ArrayVec::<_, MAX_DECK>::from_iter(self.facedown_on(ship).filter(|&card| self.is_secret(card)));
        secret.get(chance.below(secret.len().max(1) as u32) as usize).copied()
    }

    /// The cards that could be in it, for all that the players know.
    pub fn searchable(&self) -> impl Iterator<Item = DamageId> {
        let cards = self.places.iter().zip(self.first..).map(|(&place, id)| (place, DamageId(id)));
        cards.filter(|&(place, id)| self.left > 0 && (place == Place::Unseen || self.is_secret(id))).map(|it| it.1)
    }

    /// Takes out one of those. If a shuffle had given it a place, another unseen card gets that place.
    pub fn take(&mut self, card: DamageId, chance: &mut Chance) {
        let place = self.places[usize::from(card.0 - self.first)];
        if let Some(other) = (place != Place::Unseen).then(|| self.pick_unseen(chance)).flatten() {
            self.put(other, place);
            self.secret |= 1 << (other.0 - self.first);
        }
        self.put(card, Place::Hand);
        self.left = self.left.saturating_sub(1);
    }

    /// Shuffles the discards into an empty deck, and says whether that was done.
    pub fn refill(&mut self, view: &View, side: Side, chance: &mut Chance) -> bool {
        if self.left > 0 {
            return false;
        }
        for ship in view.flying(side) {
            let held = ship.faceup.len() + usize::from(ship.facedown);
            for _ in self.count(Place::Ship(ship.id))..held {
                if let Some(card) = self.pick_unseen(chance) {
                    self.put(card, Place::Ship(ship.id));
                    self.secret |= 1 << (card.0 - self.first);
                }
            }
        }
        self.replace(Place::Discards, Place::Unseen);
        self.left = self.count(Place::Unseen);
        self.left > 0
    }

    /// Drawing among all the cards until an unseen one comes up lets a recorded outcome always name the same card.
    pub fn pick_unseen(&self, chance: &mut Chance) -> Option<DamageId> {
        self.places.contains(&Place::Unseen).then_some(())?;
        let mut draws = std::iter::repeat_with(|| chance.below(self.places.len() as u32) as u8);
        draws.find(|&place| self.places[usize::from(place)] == Place::Unseen).map(|place| DamageId(self.first + place))
    }

    fn count(&self, place: Place) -> usize {
        self.places.iter().filter(|&&held| held == place).count()
    }

    fn replace(&mut self, from: Place, to: Place) {
        self.places.iter_mut().filter(|held| **held == from).for_each(|held| *held = to);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Four cards, of which a shuffle has secretly put this one on a ship.
    fn shuffled(secret: u8) -> Deck {
        let mut deck =
            Deck { first: 0, places: [Place::Unseen; 4].into_iter().collect(), left: 3, secret: 1 << secret };
        deck.places[usize::from(secret)] = Place::Ship(ShipId(0));
        deck
    }

    #[test]
    fn a_search_tells_nothing_of_facedown_cards_and_keeps_the_counts() {
        for secret in 0..4 {
            let mut deck = shuffled(secret);
            assert_eq!(Vec::from_iter(deck.searchable()), [0, 1, 2, 3].map(DamageId));
            deck.take(DamageId(1), &mut Chance::seeded(1));
            assert_eq!(Vec::from_iter(deck.searchable()), [0, 2, 3].map(DamageId));
            assert_eq!((deck.left, deck.count(Place::Unseen), deck.count(Place::Ship(ShipId(0)))), (2, 2, 1));
        }
    }

    #[test]
    fn an_empty_deck_has_nothing_to_search_for() {
        assert_eq!(Deck { left: 0, ..shuffled(0) }.searchable().count(), 0);
    }
}
