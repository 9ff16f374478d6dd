//! What a player can ask to do.

use rangeband_geometry::{Point, Pose};
use serde::{Deserialize, Serialize};

use crate::{
    AsteroidId, BarAction, Bearing, Card, ContainerId, DamageId, Flank, Manoeuvre, ShipId, Side, Source, TableEdge,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    GiveInitiative(Side),
    PlaceAsteroid {
        asteroid: AsteroidId,
        pose: Pose,
    },
    Deploy(Setup),
    SetDial {
        ship: ShipId,
        manoeuvre: Manoeuvre,
    },
    LockDials,
    /// Names the ship that goes next, takes the smuggler or escort token, or receives a card's effect.
    Pick(ShipId),
    Act(Action),
    Attack {
        weapon: Weapon,
        target: ShipId,
    },
    /// Spends a token or uses a card on the dice. `dice` are the places of those to reroll, if the player picks them.
    Modify {
        source: Source,
        dice: Vec<u8>,
    },
    /// Uses an optional card effect that needs no ship picked.
    UseCard,
    /// Gives up the secondary weapon at this place in the ship's upgrades.
    Discard(u8),
    Choose(Choice),
    /// Takes no action, holds fire, leaves the dice, declines a card, or leaves a token where it is.
    Pass,
}

/// One answer to [`Decision::Choose`](crate::Decision::Choose).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// To fly in place of the revealed one, or as a card's action.
    Manoeuvre(Manoeuvre),
    /// To deal to the target, or to repair.
    Damage(DamageId),
    /// To deploy on.
    Edge(TableEdge),
}

/// One side's whole set-up, or a draft of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub ships: Vec<(ShipId, Pose)>,
    /// Imperial only. The centres of the containers, which all point at the Rebel edge (X-M5).
    pub containers: Vec<(ContainerId, Point)>,
    /// Imperial only.
    pub escorts: Vec<ShipId>,
    /// Rebel only.
    pub smuggler: Option<ShipId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Focus,
    Evade,
    Lock(ShipId),
    /// `offset` is how far ahead of its old place the ship ends, in millimetres; behind is negative.
    BarrelRoll {
        flank: Flank,
        offset: f64,
    },
    Boost(Bearing),
    Steal(ContainerId),
    /// The action on one of the ship's cards, and the ship that it picks, if it picks one.
    Card {
        card: Card,
        target: Option<ShipId>,
    },
}

/// An action, whatever it is aimed at. A ship does each at most once a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum ActionKind {
    Bar(BarAction),
    Steal,
    Card(Card),
}

impl Action {
    pub fn kind(self) -> ActionKind {
        match self {
            Self::Focus => ActionKind::Bar(BarAction::Focus),
            Self::Evade => ActionKind::Bar(BarAction::Evade),
            Self::Lock(_) => ActionKind::Bar(BarAction::Lock),
            Self::BarrelRoll { .. } => ActionKind::Bar(BarAction::BarrelRoll),
            Self::Boost(_) => ActionKind::Bar(BarAction::Boost),
            Self::Steal(_) => ActionKind::Steal,
            Self::Card { card, .. } => ActionKind::Card(card),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Weapon {
    Primary,
    /// A place in `Ship::upgrades`.
    Secondary(u8),
}

/// A family of commands, from which the `random` player picks evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    GiveInitiative,
    PlaceAsteroid,
    Deploy,
    SetDial,
    LockDials,
    Pick,
    Act(ActionKind),
    Attack(Weapon),
    Modify(Source),
    UseCard,
    Discard,
    Choose,
    Pass,
}
