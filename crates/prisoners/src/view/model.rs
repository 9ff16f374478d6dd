//! The things that stand on the table.

use std::sync::Arc;

use rangeband_geometry::{Circle, Point};
use serde::Serialize;

use crate::{CageId, Keyword, MAX_DICE, ModelId, Profile, Side, TerrainId, TerrainKind};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Model {
    pub id: ModelId,
    pub side: Side,
    pub profile: Arc<Profile>,
    /// Tells apart a company's models of one profile, from 1. It is `None` for the only one.
    pub number: Option<u8>,
    pub partner: Option<ModelId>,
    pub place: Place,
    /// Its centre: on a cage, the cage's; once eliminated, where it fell.
    pub at: Point,
    pub radius: f64,
    pub life: u8,
    /// Whether it has a ranged weapon that is ready to fire.
    pub loaded: bool,
    /// In this turn.
    pub activated: bool,
    /// Whether it was a prisoner and has been freed.
    pub freed: bool,
    pub melee_damage: [u8; MAX_DICE],
    pub ranged_damage: [u8; MAX_DICE],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Place {
    Undeployed,
    /// A Latecomer that has not arrived.
    Late,
    Caged(CageId),
    /// Freed, but yet to step off.
    OnCage(CageId),
    Table,
    Eliminated,
}

impl Model {
    pub fn base(&self) -> Circle {
        self.base_at(self.at)
    }

    pub fn base_at(&self, at: Point) -> Circle {
        Circle::new(at, self.radius)
    }

    /// On the table itself, and so solid and open to attack.
    pub fn is_standing(&self) -> bool {
        self.place == Place::Table
    }

    /// On the table or freed on its cage, and not yet activated in this turn (P-20).
    pub fn is_waiting(&self) -> bool {
        matches!(self.place, Place::Table | Place::OnCage(_)) && !self.activated
    }

    pub fn is_insignificant(&self) -> bool {
        self.profile.is(Keyword::Insignificant)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cage {
    pub id: CageId,
    /// Such as "S1".
    pub name: Arc<str>,
    /// The side whose model it holds.
    pub holds: Side,
    pub circle: Circle,
    /// The model that is locked in. A freed one that still stands on the cage is not.
    pub prisoner: Option<ModelId>,
    pub opened: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Terrain {
    pub id: TerrainId,
    pub kind: Arc<TerrainKind>,
    pub circle: Circle,
}
