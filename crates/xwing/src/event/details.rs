//! The small types that events carry.

use rangeband_geometry::{Pose, Template};
use serde::{Deserialize, Serialize};

use crate::{Bearing, CardRef, Colour, Dice, Face, Flank, Manoeuvre, ObjectId, ShipSet};

/// One move of a ship, made or foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    /// A stop has none.
    pub template: Option<Template>,
    pub from: Pose,
    pub to: Pose,
    /// How far along the template the base got, for `Template::base_at`. A barrel roll goes straight to `to`.
    pub progress: f64,
    pub bumped: bool,
    /// The ships that it touches afterwards.
    pub touching: ShipSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveKind {
    Manoeuvre {
        manoeuvre: Manoeuvre,
        colour: Colour,
        forced: Option<Forced>,
    },
    Boost(Bearing),
    BarrelRoll(Flank),
    /// To that flank, or with none straight ahead.
    Decloak(Option<Flank>),
    /// By a tractor beam, to that flank or with none straight ahead.
    Pushed(Option<Flank>),
    /// On the spot (X-L19).
    TurnAbout,
}

/// How a bomb came to the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivered {
    #[default]
    Dropped,
    Launched,
    /// During set-up.
    Laid,
}

/// Why a ship flies something other than its dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forced {
    Stress,
    Ion,
}

/// One move of a drifting object, made or foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advance {
    pub speed: u8,
    pub helpers: ShipSet,
    pub template: Template,
    pub from: Pose,
    pub to: Pose,
    pub escapes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoAction {
    Passed,
    Bumped,
    Asteroid,
    Stressed,
    /// A card's free action took the place of the action step.
    GivenUp,
    NonePossible,
    /// A card has taken its action step away.
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoAttack {
    HeldFire,
    NoTarget,
    OnAsteroid,
    /// A card forbids its attacks.
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TokenCause {
    Action,
    /// A red or green manoeuvre, or the move of an ionised ship.
    Manoeuvre,
    /// On dice, or as the cost of a weapon.
    Spent,

    EndPhase,
    Debris,
    Card(CardRef),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RollCause {
    Asteroid,
    Debris,
    Card(CardRef),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Victory {
    /// A place in the mission's victories. In a draw, the other side has met one too (X-N5).
    Objective(u8),
    /// By the cost of the ships destroyed, at the round limit.
    Points,
    /// The round limit has come, and decides nothing.
    OutOfTime,
    /// The players have left no room for a side to set up.
    NoRoom,
    /// Abilities have set each other off without end.
    Endless,
    /// The dice have settled a level game (X-L54).
    FinalSalvo,
    /// The other side has given up.
    Conceded,
}

/// The roll of an [`Effect::Contest`](crate::Effect::Contest).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContestRoll {
    pub card: CardRef,
    pub object: Option<ObjectId>,
    pub attack: Dice,
    pub defence: Dice,
    pub counting: Face,
    /// What the ship's markers added.
    pub bonus: u8,
    pub won: bool,
}
