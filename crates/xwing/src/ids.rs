//! The names by which commands and events point at things on the table.

use rangeband_core::{ids, two_sides};
use serde::{Deserialize, Serialize};

two_sides!(Rebel, Imperial);

ids! {
    /// A place in `View::ships`: the Rebel squad in its order, then the Imperial one.
    ShipId
    /// A place in `View::containers`.
    ContainerId
    /// A place in `View::asteroids`.
    AsteroidId
    /// One damage card, counting every copy in the order that the 2012 deck and then the 2015 deck list them.
    DamageId
}

pub(crate) const MAX_SQUAD: usize = 16;
pub(crate) const MAX_UPGRADES: usize = 12;
pub(crate) const MAX_DECK: usize = 48;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<ShipId>", into = "Vec<ShipId>")]
pub struct ShipSet(u32);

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

    pub(crate) fn first(self) -> Option<ShipId> {
        (self.0 != 0).then(|| ShipId(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = ShipId> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&ship| self.set(ship, false)))
    }

    pub(crate) fn set(&mut self, ship: ShipId, present: bool) {
        self.0 = if present { self.0 | Self::bit(ship) } else { self.0 & !Self::bit(ship) };
    }

    fn bit(ship: ShipId) -> u32 {
        1u32.checked_shl(ship.0.into()).unwrap_or(0)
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
}

/// A card and the ship that has it. `View::card` gives its id and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardRef {
    pub ship: ShipId,
    pub card: Card,
}

/// Some of one ship's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct CardSet(u64);

impl CardSet {
    pub(crate) fn contains(self, card: Card) -> bool {
        self.0 & Self::bit(card) != 0
    }

    pub(crate) fn insert(&mut self, card: Card) {
        self.0 |= Self::bit(card);
    }

    fn bit(card: Card) -> u64 {
        let place = match card {
            Card::Pilot => 0,
            Card::Upgrade(slot) if usize::from(slot) < MAX_UPGRADES => 1 + usize::from(slot),
            // A ship's cards are all from one deck, so no two of them share a place.
            Card::Damage(id) => 1 + MAX_UPGRADES + id.index() % MAX_DECK,
            Card::Upgrade(_) => return 0,
        };
        1 << place
    }
}

/// Something that stands on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Piece {
    Ship(ShipId),
    Container(ContainerId),
    Asteroid(AsteroidId),
}
