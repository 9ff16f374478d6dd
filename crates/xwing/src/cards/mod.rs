//! Ships, pilots, upgrades and damage cards, as data. Their words are in the locale files, under their ids.
//!
//! Start at [`Cards`], then read `ability` and `effect` for how a card's text is written down. `squad` and `builder`
//! hold the rules for building a squad. Nothing here carries an ability out: `play` does.

mod ability;
mod builder;
mod effect;
mod library;
mod squad;

use std::sync::Arc;

use rangeband_core::same_word;
use serde::{Deserialize, Serialize};

pub use ability::{Ability, Change, Condition, DiceStep, Moves, Pick, Rule, Trigger};
pub use builder::{Offer, ShipSlot};
pub use effect::{DialTurn, Effect, FreeAction};
pub use library::{Library, ReadySquad};
pub(crate) use squad::MOST_CHECKED;
pub use squad::{DamageDeck, Squad, SquadFault, SquadShip};

use crate::{DialChart, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    Small,
    Large,
}

/// Where a ship's primary weapon can fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arcs {
    #[default]
    Front,
    FrontAndRear,
    Turret,
}

/// An action that can be on an action bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BarAction {
    Focus,
    Evade,
    Lock,
    BarrelRoll,
    Boost,
}

impl BarAction {
    pub(crate) const ALL: [Self; 5] = [Self::Focus, Self::Evade, Self::Lock, Self::BarrelRoll, Self::Boost];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Slot {
    Astromech,
    Bomb,
    Cannon,
    Crew,
    Elite,
    Missile,
    Modification,
    System,
    Title,
    Torpedo,
    Turret,
}

/// A ship's printed figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stats {
    pub attack: u8,
    pub agility: u8,
    pub hull: u8,
    pub shields: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipType {
    pub id: String,
    pub name: String,
    pub side: Side,
    pub size: Size,
    pub stats: Stats,
    #[serde(default)]
    pub arcs: Arcs,
    pub actions: Vec<BarAction>,
    pub dial: DialChart,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pilot {
    pub id: String,
    pub name: String,
    /// The id of its [`ShipType`].
    pub ship: String,
    #[serde(default)]
    pub unique: bool,
    pub skill: u8,
    pub cost: u8,
    /// Besides the modification and the title that every ship has.
    #[serde(default)]
    pub slots: Vec<Slot>,
    /// Replaces the ship type's figures.
    #[serde(default)]
    pub stats: Option<Stats>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    pub name: String,
    pub slot: Slot,
    #[serde(default)]
    pub unique: bool,
    pub cost: u8,
    #[serde(default)]
    pub only_for: Option<Limit>,
    #[serde(default)]
    pub weapon: Option<SecondaryWeapon>,
    #[serde(default)]
    pub abilities: Vec<Ability>,
}

/// Who may take an upgrade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Side(Side),
    Size(Size),
    Ship(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecondaryWeapon {
    pub dice: u8,
    /// The nearest and the farthest band.
    pub range: (u8, u8),
    #[serde(default)]
    pub turret: bool,
    #[serde(default)]
    pub needs: Option<WeaponCost>,
    #[serde(default)]
    pub one_use: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponCost {
    HoldLock,
    SpendLock,
    SpendFocus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DamageTrait {
    Ship,
    Pilot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageCard {
    pub id: String,
    pub name: String,
    pub copies: u8,
    pub kind: DamageTrait,
    pub abilities: Vec<Ability>,
}

/// A collection of cards: all that are shipped, or those that one game uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    pub ships: Vec<Arc<ShipType>>,
    pub pilots: Vec<Arc<Pilot>>,
    pub upgrades: Vec<Arc<Upgrade>>,
    /// That of 2012.
    pub damage_deck: Vec<Arc<DamageCard>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub damage_deck_2015: Vec<Arc<DamageCard>>,
}

impl Cards {
    pub fn ship(&self, id: &str) -> Option<&Arc<ShipType>> {
        find(&self.ships, id, |card| &card.id)
    }

    pub fn pilot(&self, id: &str) -> Option<&Arc<Pilot>> {
        find(&self.pilots, id, |card| &card.id)
    }

    pub fn upgrade(&self, id: &str) -> Option<&Arc<Upgrade>> {
        find(&self.upgrades, id, |card| &card.id)
    }

    pub fn deck(&self, deck: DamageDeck) -> &[Arc<DamageCard>] {
        match deck {
            DamageDeck::Core => &self.damage_deck,
            DamageDeck::Core2 => &self.damage_deck_2015,
        }
    }

    pub(crate) fn deck_size(&self, deck: DamageDeck) -> usize {
        self.deck(deck).iter().map(|card| usize::from(card.copies)).sum()
    }

    /// Every copy of every damage card of both decks, in the order of [`DamageId`](crate::DamageId).
    pub fn damage_copies(&self) -> impl Iterator<Item = &Arc<DamageCard>> {
        self.damage_deck
            .iter()
            .chain(&self.damage_deck_2015)
            .flat_map(|card| std::iter::repeat_n(card, card.copies.into()))
    }
}

fn find<'a, T>(cards: &'a [T], id: &str, id_of: impl Fn(&T) -> &String) -> Option<&'a T> {
    cards.iter().find(|card| id_of(card) == id).or_else(|| cards.iter().find(|card| same_word(id_of(card), id)))
}
