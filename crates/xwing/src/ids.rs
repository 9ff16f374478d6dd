//! The names by which commands and events point at things on the table.

use rangeband_core::{ids, two_sides};
use serde::{Deserialize, Serialize};

use crate::{BarAction, Token};

two_sides!(
    /// The player at the bottom edge. Files call this side Rebel, whatever faction it flies.
    #[serde(rename = "Rebel")]
    First,
    /// The player at the top edge.
    #[serde(rename = "Imperial")]
    Second
);

impl Side {
    /// Its field in a scenario or a mission.
    pub fn field(self) -> &'static str {
        ["rebel", "imperial"][self.index()]
    }
}

ids! {
    /// A place in `View::ships`: the first side's squad in its order, the second's, then the mission's own ships.
    ShipId
    /// A place in `View::objects`.
    ObjectId
    /// A place in the mission's markers.
    MarkerId
    /// A place in `View::conditions`.
    ConditionId
    /// A place in `View::asteroids`.
    AsteroidId
    /// One damage card, counting every copy in the order that the 2012 deck and then the 2015 deck list them.
    DamageId
}

pub(crate) const MAX_SQUAD: usize = 16;
pub(crate) const MAX_UPGRADES: usize = 12;
pub(crate) const MAX_DECK: usize = 48;
pub(crate) const MAX_CONDITIONS: usize = 16;
pub(crate) const MAX_SPECIAL_RULES: usize = 12;
pub(crate) const MAX_TOKEN_SHIPS: usize = 4;
pub(crate) const MAX_OBJECTS: usize = 12;
/// With the cargo that is dropped in play.
pub(crate) const MOST_OBSTACLES: usize = 40;
/// A lost reinforcement's place is used again, so there are never more than this.
pub(crate) const MAX_SHIPS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<ShipId>", into = "Vec<ShipId>")]
pub struct ShipSet(u64);

impl ShipSet {
    pub fn contains(self, ship: ShipId) -> bool {
        self.0 & Self::bit(ship) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn first(self) -> Option<ShipId> {
        (self.0 != 0).then(|| ShipId(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = ShipId> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&ship| self.set(ship, false)))
    }

    pub(crate) fn set(&mut self, ship: ShipId, present: bool) {
        self.0 = if present { self.0 | Self::bit(ship) } else { self.0 & !Self::bit(ship) };
    }

    fn bit(ship: ShipId) -> u64 {
        1u64.checked_shl(ship.0.into()).unwrap_or(0)
    }
}

impl FromIterator<ShipId> for ShipSet {
    fn from_iter<I: IntoIterator<Item = ShipId>>(ships: I) -> Self {
        Self(ships.into_iter().fold(0, |bits, ship| bits | Self::bit(ship)))
    }
}

impl From<Vec<ShipId>> for ShipSet {
    fn from(ships: Vec<ShipId>) -> Self {
        ships.into_iter().collect()
    }
}

impl From<ShipSet> for Vec<ShipId> {
    fn from(ships: ShipSet) -> Self {
        ships.iter().collect()
    }
}

/// One of a ship's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Card {
    Pilot,
    /// A place in `Ship::upgrades`.
    Upgrade(u8),
    Damage(DamageId),
    Condition(ConditionId),
    /// The pilot ability of this other ship (X-L14).
    Borrowed(ShipId),
    /// A place in the mission's special rules.
    Rule(u8),
    /// What holding this token does.
    Token(Token),
    /// The elite upgrade of this other ship, whose action it may take.
    Shared(ShipId),
    /// What this action on its bar grants.
    Action(BarAction),
}

/// A card and the ship that has it. `View::card` gives its id and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardRef {
    pub ship: ShipId,
    pub card: Card,
}

/// Some of one ship's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u128);

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | Self::bit(card)))
    }
}

impl CardSet {
    pub(crate) fn contains(self, card: Card) -> bool {
        self.0 & Self::bit(card) != 0
    }

    pub(crate) fn insert(&mut self, card: Card) {
        self.0 |= Self::bit(card);
    }

    pub(crate) fn set_all(&mut self, cards: Self, are_in: bool) {
        self.0 = if are_in { self.0 | cards.0 } else { self.0 & !cards.0 };
    }

    fn bit(card: Card) -> u128 {
        // A ship's damage cards are all from one deck, and it borrows from one squad, so no two share a place.
        let (first, place, room) = match card {
            Card::Shared(_) => (15, 0, 1),
            Card::Pilot | Card::Token(_) | Card::Action(_) => (0, usize::from(card != Card::Pilot), 2),
            Card::Upgrade(slot) => (2, slot.into(), MAX_UPGRADES),
            Card::Damage(id) => (16, id.index(), MAX_DECK),
            Card::Borrowed(ship) => (64, ship.index(), 2 * MAX_SQUAD),
            Card::Condition(id) => (96, id.index(), MAX_CONDITIONS),
            Card::Rule(place) => (112, place.into(), MAX_SPECIAL_RULES),
        };
        1 << (first + place % room)
    }
}

/// Something that stands on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Piece {
    Ship(ShipId),
    Object(ObjectId),
    Asteroid(AsteroidId),
}

impl Piece {
    pub fn ship(self) -> Option<ShipId> {
        if let Self::Ship(ship) = self { Some(ship) } else { None }
    }
}
