//! Factions, ships, pilots, upgrades, conditions and damage cards, as data, and the squads that are built from them.
//!
//! Start at [`Cards`]. `squad`, `outfit` and `builder` hold the rules for building a squad, and `import`, `xws` and
//! `list` exchange one with other programs. What a card does is written in the language of `script`, and nothing here
//! carries it out.

mod builder;
mod building;
mod built_in;
mod import;
mod library;
mod list;
mod obstacles;
mod outfit;
mod own_obstacles;
mod squad;
mod waves;
mod xws;

use std::sync::Arc;

use rangeband_core::same_word;
use serde::{Deserialize, Serialize};

use crate::script::is_default;
pub use builder::Offer;
pub(crate) use building::total_cost;
pub use building::{Building, Erratum, Fitting};
pub use import::{Doubt, Import, Named, Terms};
pub use library::{Library, ReadySquad};
pub(crate) use obstacles::{CARGO_OFFSET, mirrored};
pub use obstacles::{Obstacle, ObstacleKind};
pub use outfit::ShipSlot;
pub use own_obstacles::OWN_OBSTACLES;
use squad::MOST_CHECKED;
pub use waves::last_wave;
pub use xws::xws_id;

use crate::{Abilities, DialChart, FiringArc, Side};

pub use squad::{DamageDeck, STANDARD_POINTS, Squad, SquadFault, SquadShip, is_erratum};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Size {
    Small,
    Large,
    /// A mission's token that counts as a ship, in millimetres (X-N9).
    Token {
        length: u8,
        width: u8,
    },
}

/// Each takes in its sub-factions (X-L1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Faction {
    Rebel,
    Imperial,
    Scum,
}

impl Faction {
    pub const ALL: [Self; 3] = [Self::Rebel, Self::Imperial, Self::Scum];

    /// Its id in XWS.
    pub fn id(self) -> &'static str {
        ["rebel", "imperial", "scum"][self as usize]
    }

    /// The one that the printed missions put on this side.
    pub fn usual_on(side: Side) -> Self {
        Self::ALL[side.index()]
    }
}

/// An action that can be on an action bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum BarAction {
    Focus,
    Evade,
    Lock,
    BarrelRoll,
    Boost,
    Cloak,
    RotateArc,
    Jam,
    Reinforce,
    Coordinate,
    Reload,
    Slam,
}

impl BarAction {
    pub(crate) const ALL: [Self; 12] = [
        Self::Focus,
        Self::Evade,
        Self::Lock,
        Self::BarrelRoll,
        Self::Boost,
        Self::Cloak,
        Self::RotateArc,
        Self::Jam,
        Self::Reinforce,
        Self::Coordinate,
        Self::Reload,
        Self::Slam,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Slot {
    Astromech,
    Bomb,
    Cannon,
    Crew,
    Elite,
    Illicit,
    Missile,
    Modification,
    SalvagedAstromech,
    System,
    Tech,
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
    pub size: Size,
    pub stats: Stats,
    /// Besides the front one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub arcs: Vec<FiringArc>,
    /// Its primary weapon fires in any direction.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turret: bool,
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
    pub faction: Faction,
    /// It is of the Resistance or the First Order, and not of the older part of its faction (X-L1).
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequel: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unique: bool,
    pub skill: u8,
    pub cost: u8,
    /// Besides the modification and the title that every ship has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slots: Vec<Slot>,
    /// Those that an erratum took away. A casual squad still has them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_slots: Vec<Slot>,
    /// Of a faction's pilots with this id, it is the one that is meant where the ship is left out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub usual: bool,
    /// No squad lists it: another card brings it into play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub not_for_sale: bool,
    /// Replaces the ship type's figures.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stats: Option<Stats>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub abilities: Abilities,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: String,
    pub name: String,
    pub slot: Slot,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unique: bool,
    pub cost: i8,
    /// It fills a second slot of its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub two_slots: bool,
    /// A ship may have only one copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub limited: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub only_for: Vec<Fitting>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub building: Vec<Building>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub erratum: Option<Erratum>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub weapon: Option<SecondaryWeapon>,
    /// What the front and the back of a dual card are called (X-L11). A weapon is on the front.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sides: Option<(String, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub abilities: Abilities,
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
    /// One attack makes two rolls (X-L47).
    #[serde(default, skip_serializing_if = "is_default")]
    pub twice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponCost {
    HoldLock,
    SpendLock,
    HoldFocus,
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
    pub abilities: Abilities,
}

/// A card that an ability attaches to a ship (X-L13).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConditionCard {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub unique: bool,
    /// It remembers the ship that assigned it, as [`Who::Giver`](crate::Who::Giver).
    #[serde(default, skip_serializing_if = "is_default")]
    pub linked: bool,
    pub abilities: Abilities,
}

/// A collection of cards: all that are shipped, or those that one game uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    pub ships: Vec<Arc<ShipType>>,
    pub pilots: Vec<Arc<Pilot>>,
    pub upgrades: Vec<Arc<Upgrade>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditions: Vec<Arc<ConditionCard>>,
    /// That of 2012.
    pub damage_deck: Vec<Arc<DamageCard>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub damage_deck_2015: Vec<Arc<DamageCard>>,
}

impl Cards {
    pub fn ship(&self, id: &str) -> Option<&Arc<ShipType>> {
        find(&self.ships, id, |card| &card.id)
    }

    /// A pilot is known by its faction, its ship and its id together (X-L2). The ship may be left out if only one fits.
    pub fn pilot_of(&self, faction: Faction, listed: &SquadShip) -> Option<&Arc<Pilot>> {
        let flies = |pilot: &&Arc<Pilot>| {
            pilot.faction == faction && (listed.ship.is_empty() || same_word(&pilot.ship, &listed.ship))
        };

        let named = |is_it: fn(&str, &str) -> bool| {
            let namesakes = self.pilots.iter().filter(|pilot| is_it(&pilot.id, &listed.pilot));
            namesakes.filter(flies).min_by_key(|pilot| !pilot.usual)
        };
        named(|a, b| a == b).or_else(|| named(same_word))
    }

    /// The first with this id, of any faction.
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
    crate::mission::place_of(cards, id, id_of).map(|place| &cards[place])
}
