//! What a game starts from: the file that a player writes, and the self-contained form that a save carries.
//!
//! Start at [`ScenarioFile`], which resolves into a [`Scenario`]. `numbers` holds what a file may change, `check` its
//! limits, and `layout` puts the pieces on the table. Nothing here plays a round.

mod check;
mod layout;
mod numbers;

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, Game};
use rangeband_geometry::{Point, Pose};
use serde::{Deserialize, Serialize};

pub use self::numbers::{Dogfight, Mission, Table};
use crate::{Cards, DamageDeck, Library, Side, Squad, XWing};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub game: String,
    pub name: String,
    pub rebel: Force,
    pub imperial: Force,
    #[serde(default)]
    pub table: Table,
    #[serde(default)]
    pub mission: Mission,
    /// Makes it the standard game, with no mission.
    #[serde(default)]
    pub dogfight: Option<Dogfight>,
    /// How many asteroids there are (X-M27).
    #[serde(default)]
    pub asteroids: u8,
    /// Settles initiative beforehand, in place of comparing squad points.
    #[serde(default)]
    pub initiative: Option<Side>,
    #[serde(default)]
    pub positions: Positions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Force {
    /// The id of a ready-made squad.
    Ready(String),
    Squad(Squad),
}

/// Everything that a game starts from, with the cards that it uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub rebel: Squad,
    pub imperial: Squad,
    pub table: Table,
    pub mission: Mission,
    #[serde(default)]
    pub dogfight: Option<Dogfight>,
    /// The outline of each asteroid, about its own centre.
    pub asteroids: Vec<Vec<Point>>,
    pub initiative: Option<Side>,
    pub positions: Positions,
    pub cards: Cards,
}

/// Pieces that start on the table, anywhere on it. Each list is whole, or empty for the players to place.
/// The Imperial ships and the containers are given together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Positions {
    pub rebel: Vec<Start>,
    pub imperial: Vec<Start>,
    pub containers: Vec<Point>,
    pub asteroids: Vec<Pose>,
}

/// Where one ship starts, and in what state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub x: f64,
    pub y: f64,
    pub heading: f64,
    #[serde(default)]
    pub escort: bool,
    #[serde(default)]
    pub smuggler: bool,
    #[serde(default)]
    pub tracking: u8,
    #[serde(default)]
    pub focus: u8,
    #[serde(default)]
    pub evade: u8,
    #[serde(default)]
    pub stress: u8,
    #[serde(default)]
    pub ion: u8,
    /// The enemy that it has locked, as a place in the other squad.
    #[serde(default)]
    pub lock: Option<u8>,
    #[serde(default)]
    pub shields_lost: u8,
    #[serde(default)]
    pub facedown: u8,
    /// Ids of damage cards. They count as dealt before the first round, and what they do at once is over.
    #[serde(default)]
    pub faceup: Vec<String>,
}

impl Start {
    pub fn at(x: f64, y: f64, heading: f64) -> Self {
        Self { x, y, heading, ..Self::default() }
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose::new(self.x, self.y, self.heading)
    }
}

impl ScenarioFile {
    /// Looks up the squads and cards, and checks the whole.
    pub fn resolve(&self, library: &Library) -> Result<Scenario, Vec<FieldFault>> {
        let mut field_faults = Vec::new();
        let squads = [(Side::Rebel, &self.rebel), (Side::Imperial, &self.imperial)].map(|(side, force)| {
            let squad = force.squad(side, library).map_err(|cause| field_faults.push(side_route(side).fault(cause)));
            // Another squad stands in for an unknown one, with no positions, so that the other faults are found too.
            squad.ok().or_else(|| Some(library.squads_of(side).next()?.squad.clone()))
        });
        let [Some(rebel), Some(imperial)] = squads else { return Err(field_faults) };

        // It is checked against the whole library, so that a misspelt id is answered with the nearest of all.
        let mut scenario = Scenario {
            name: self.name.clone(),
            rebel,
            imperial,
            table: self.table,
            mission: self.mission.clone(),
            dogfight: self.dogfight,
            asteroids: library.asteroids.iter().cycle().take(self.asteroids.into()).cloned().collect(),
            initiative: self.initiative,
            positions: if field_faults.is_empty() { self.positions.clone() } else { Positions::default() },
            cards: library.cards.clone(),
        };
        field_faults.extend(XWing::new(&scenario).err().unwrap_or_default());
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        scenario.cards = scenario.cards_used();
        Ok(scenario)
    }
}

impl Force {
    fn squad(&self, side: Side, library: &Library) -> Result<Squad, Cause> {
        match self {
            Self::Squad(squad) => Ok(squad.clone()),
            Self::Ready(id) => library.squad(side, id).map(|ready| ready.squad.clone()).ok_or_else(|| {
                Cause::unknown("xwing-unknown-squad", id, library.squads_of(side).map(|ready| ready.id.as_str()))
            }),
        }
    }
}

impl Scenario {
    pub(crate) fn squad(&self, side: Side) -> &Squad {
        match side {
            Side::Rebel => &self.rebel,
            Side::Imperial => &self.imperial,
        }
    }

    fn starts(&self, side: Side) -> &[Start] {
        match side {
            Side::Rebel => &self.positions.rebel,
            Side::Imperial => &self.positions.imperial,
        }
    }

    fn cards_used(&self) -> Cards {
        fn once<'a, T: 'a>(cards: impl Iterator<Item = &'a Arc<T>>) -> Vec<Arc<T>> {
            cards.fold(Vec::new(), |mut kept, card| {
                if !kept.iter().any(|other| Arc::ptr_eq(other, card)) {
                    kept.push(card.clone());
                }
                kept
            })
        }
        let ships = || self.rebel.ships.iter().chain(&self.imperial.ships);
        let pilots = once(ships().filter_map(|ship| self.cards.pilot(&ship.pilot)));
        let uses_2015 = Side::BOTH.iter().any(|&side| self.squad(side).damage_deck == DamageDeck::Core2);
        Cards {
            ships: once(pilots.iter().filter_map(|pilot| self.cards.ship(&pilot.ship))),
            upgrades: once(ships().flat_map(|ship| &ship.upgrades).filter_map(|id| self.cards.upgrade(id))),
            damage_deck: self.cards.damage_deck.clone(),
            damage_deck_2015: if uses_2015 { self.cards.damage_deck_2015.clone() } else { Vec::new() },
            pilots,
        }
    }
}

fn side_field(side: Side) -> &'static str {
    match side {
        Side::Rebel => "rebel",
        Side::Imperial => "imperial",
    }
}

fn side_route(side: Side) -> FieldPath {
    FieldPath::top().field(side_field(side))
}
