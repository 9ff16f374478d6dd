//! The pieces that a mission adds to the ships: tokens that fly, objects that lie about, and markers that ships carry.

use std::sync::Arc;

use rangeband_geometry::{Outline, Point, Pose};
use serde::{Deserialize, Serialize};

use crate::script::is_default;
use crate::{Abilities, Amount, DialChart, Faction, Mission, Pilot, RuleNumber, ShipType, Side, Size, Stats};

pub(crate) const MAX_MARKERS: usize = 8;
/// A polygon of this many corners is within 0.1 of a disc 30 across.
const DISC_CORNERS: u32 = 32;

/// A token that counts as a ship. It has no guides, no dial and no arc (X-N9).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TokenShip {
    pub id: String,
    pub name: String,
    pub side: Side,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: String,
    pub length: u8,
    pub width: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub skill: u8,
    /// Its primary weapon fires in any direction.
    #[serde(default, skip_serializing_if = "is_default")]
    pub attack: u8,
    pub agility: u8,
    pub hull: u8,
    pub shields: Amount,
    #[serde(default, skip_serializing_if = "is_default")]
    pub abilities: Abilities,
}

impl TokenShip {
    /// Its cards, as if it had any.
    pub(crate) fn cards(&self, mission: &Mission, faction: Faction) -> (Arc<Pilot>, Arc<ShipType>) {
        let Self { length, width, skill, attack, agility, hull, .. } = *self;
        let (id, name, stats) = (
            self.id.clone(),
            self.name.clone(),
            Stats { attack, agility, hull, shields: mission.whole(&self.shields) },
        );
        let (size, dial) = (Size::Token { length, width }, DialChart::default());
        let kind = ShipType {
            id: id.clone(),
            name: name.clone(),
            size,
            stats,
            arcs: Vec::new(),
            turret: true,
            actions: Vec::new(),
            dial,
        };
        let abilities = self.abilities.clone();
        let pilot = Pilot {
            sequel: false,
            ship: id.clone(),
            id,
            name,
            faction,
            unique: true,
            skill,
            cost: 0,
            slots: Vec::new(),
            lost_slots: Vec::new(),
            usual: false,
            not_for_sale: false,
            stats: None,
            abilities,
        };
        (Arc::new(pilot), Arc::new(kind))
    }
}

/// Things that are neither ships nor obstacles: ships fly over them, and nothing attacks them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ObjectKind {
    pub id: String,
    /// Of one of them.
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: String,
    pub count: Amount,
    pub width: u8,
    /// Along the way that it faces. It is a disc if this is not given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub length: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drifts: Option<Drift>,
}

/// At the start of each End phase it makes a straight move, and escapes once any part is off the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drift {
    /// With no helper in range, with one, and so on. The last serves for any more.
    pub speeds: Amount,
    /// The marker of the ships that help it along, and the range within which they do.
    #[serde(default, skip_serializing_if = "is_default")]
    pub helpers: Option<(String, Amount)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rule: RuleNumber,
}

impl ObjectKind {
    pub fn length(&self) -> f64 {
        self.length.unwrap_or(self.width).into()
    }

    /// About its own centre.
    pub(crate) fn shape(&self) -> Option<Outline> {
        let (x, y) = (f64::from(self.width) / 2.0, self.length() / 2.0);
        let rim = |corner| {
            Pose::new(0.0, 0.0, 360.0 * f64::from(corner) / f64::from(DISC_CORNERS)).to_table(Point::new(0.0, x))
        };
        Outline::new(match self.length {
            Some(_) => [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| Point::new(x, y)).into(),
            None => (0..DISC_CORNERS).map(rim).collect(),
        })
    }
}

/// Something that a ship carries. It stays with a ship that leaves the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marker {
    pub id: String,
    pub name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub picture: String,
    /// The side whose ships carry it.
    pub side: Side,
    /// What its tooltip says.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    /// A ship may carry several. If not, it is a role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stacks: bool,
    /// The role that it goes with: only a ship that has that carries it, and it is lost when that is passed on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub with: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub passes: Option<Passing>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rule: RuleNumber,
}

/// How a role goes from one ship of its side to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passing {
    /// One ship has it. Once the dials are locked it may be passed on, and must be if that ship is gone.
    AfterPlanning,
    /// At the end of the round in which its ship is destroyed, it may go to one that has none. If not, it leaves the game.
    WhenLost,
}
