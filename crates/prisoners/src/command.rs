//! What a side asks to do.

use rangeband_geometry::Point;
use serde::{Deserialize, Serialize};

use crate::{CageId, ModelId, SectorId, Side, TerrainKindId};

/// A path lists the corners after the start, so an empty one stays put. From a cage, the first is the exit spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// The points for each sector, in the order of [`SectorId`].
    Bid(Vec<u8>),
    /// Resolves a sector that the side won. With no feature it stays empty.
    Terraform {
        sector: SectorId,
        feature: Option<Feature>,
    },
    /// Puts an enemy model in a cage. A Linked partner goes in the next empty one.
    Imprison {
        model: ModelId,
        cage: CageId,
    },
    /// Names the side that deploys, or activates, first.
    First(Side),
    Deploy(Vec<Placement>),
    /// Brings a Latecomer on.
    Arrive(Placement),
    /// One whole activation. `push` is for the roll that the action makes.
    Act {
        model: ModelId,
        action: Action,
        path: Vec<Point>,
        push: u8,
    },
    /// The Push for a riposte, which may be 0.
    Push(u8),
    /// Makes the one-sided attack on a model that disengages or concentrates.
    Strike {
        attacker: ModelId,
        push: u8,
    },
    /// The move that follows a shot.
    Move(Vec<Point>),
    /// Passes when outnumbered, declines to follow up, or stays put after a shot.
    Pass,
    /// Open to any side that is due.
    Concede,
}

/// A piece of terrain and where its centre goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub kind: TerrainKindId,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub model: ModelId,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Walk,
    Run,
    Charge(ModelId),
    Rush(ModelId),
    /// The path comes before the shot. If it is empty, the model may move afterwards.
    Shoot(ModelId),
    Reload,
    /// Concentrate, whose one active effect is to free the prisoner of this cage.
    Free(CageId),
    Attack(ModelId),
    Disengage,
    /// For an engaged model, or a freed one that cannot leave its cage.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum ActionKind {
    Walk,
    Run,
    Charge,
    Rush,
    Shoot,
    Reload,
    Free,
    Attack,
    Disengage,
    Hold,
}

impl ActionKind {
    /// The actions of a model that is in contact with no enemy (P-28).
    pub const WHEN_FREE: [Self; 7] =
        [Self::Walk, Self::Run, Self::Charge, Self::Rush, Self::Shoot, Self::Reload, Self::Free];
    /// The actions of a model that is in contact with an enemy (P-29).
    pub const WHEN_ENGAGED: [Self; 4] = [Self::Attack, Self::Disengage, Self::Free, Self::Hold];
}

impl Action {
    pub fn kind(self) -> ActionKind {
        match self {
            Self::Walk => ActionKind::Walk,
            Self::Run => ActionKind::Run,
            Self::Charge(_) => ActionKind::Charge,
            Self::Rush(_) => ActionKind::Rush,
            Self::Shoot(_) => ActionKind::Shoot,
            Self::Reload => ActionKind::Reload,
            Self::Free(_) => ActionKind::Free,
            Self::Attack(_) => ActionKind::Attack,
            Self::Disengage => ActionKind::Disengage,
            Self::Hold => ActionKind::Hold,
        }
    }

    /// The enemy that the action rolls against.
    pub fn target(self) -> Option<ModelId> {
        match self {
            Self::Charge(target) | Self::Rush(target) | Self::Shoot(target) | Self::Attack(target) => Some(target),
            _ => None,
        }
    }
}

/// A family of commands, for computer players to choose among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any answer to a decision that has only one family of them.
    Answer,
    Act(ActionKind),
    Pass,
}
