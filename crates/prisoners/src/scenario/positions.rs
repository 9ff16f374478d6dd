//! Where the models start, and how far the game has come.

use rangeband_geometry::Point;
use serde::{Deserialize, Serialize};

use super::is_default;
use crate::{Action, Activation, ModelId, Phase, SectorId, Side};

/// Each list is in its company's order. It is whole, or empty for the players to settle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Positions {
    pub south: Vec<Start>,
    pub north: Vec<Start>,
    #[serde(skip_serializing_if = "is_default")]
    pub under_way: Option<UnderWay>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Start {
    /// Anywhere on the table.
    At(f64, f64),
    /// In the cage of this name.
    Caged(String),
    /// It arrives as a Latecomer.
    Late,
    /// It is yet to be caged or deployed by the players.
    Undeployed,
    /// On the table, and no longer as it began.
    Standing {
        x: f64,
        y: f64,
        #[serde(default, skip_serializing_if = "is_default")]
        wounds: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        acted: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        unloaded: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        freed: bool,
    },
    /// Freed, but yet to step off.
    OnCage {
        cage: String,
        #[serde(default, skip_serializing_if = "is_default")]
        acted: bool,
    },
    /// With where it fell.
    Eliminated {
        x: f64,
        y: f64,
        #[serde(default, skip_serializing_if = "is_default")]
        acted: bool,
    },
}

/// A game that has begun.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UnderWay {
    /// The phases of the set-up have none.
    #[serde(skip_serializing_if = "is_default")]
    pub turn: u8,
    pub phase: Phase,
    /// With none, the rules say.
    #[serde(skip_serializing_if = "is_default")]
    pub to_act: Option<Side>,
    #[serde(skip_serializing_if = "is_default")]
    pub south: Progress,
    #[serde(skip_serializing_if = "is_default")]
    pub north: Progress,
    /// The names of the cages whose prisoners have been freed.
    #[serde(skip_serializing_if = "is_default")]
    pub opened: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub active: Option<Active>,
    /// The model that has just activated, after which its side may follow up.
    #[serde(skip_serializing_if = "is_default")]
    pub after: Option<ModelId>,
    /// The sectors that were won and have been dealt with.
    #[serde(skip_serializing_if = "is_default")]
    pub settled: Vec<SectorId>,
    #[serde(skip_serializing_if = "is_default")]
    pub conceded: Option<Side>,
}

/// What a side has gained and used up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Command points, in this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: u8,
    /// This and the next two are conquest points.
    #[serde(skip_serializing_if = "is_default")]
    pub freed: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub troopers: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub independents: u32,
    /// The cost of the models that it has lost in this turn (P-14).
    #[serde(skip_serializing_if = "is_default")]
    pub losses: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub bid: Option<Vec<u8>>,
}

/// An activation that waits for a riposte, for a one-sided attack, or for the move after a shot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Active {
    pub model: ModelId,
    pub action: Action,
    #[serde(default, skip_serializing_if = "is_default")]
    pub push: u8,
    /// Where a model that disengages is about to go.
    #[serde(default, skip_serializing_if = "is_default")]
    pub path: Vec<Point>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub how: Activation,
}

impl Default for UnderWay {
    fn default() -> Self {
        Self {
            turn: 0,
            phase: Phase::Activations,
            to_act: None,
            south: Progress::default(),
            north: Progress::default(),
            opened: Vec::new(),
            active: None,
            after: None,
            settled: Vec::new(),
            conceded: None,
        }
    }
}

impl UnderWay {
    pub fn first_turn() -> Self {
        Self { turn: 1, ..Self::default() }
    }

    pub fn of(&self, side: Side) -> &Progress {
        if side == Side::South { &self.south } else { &self.north }
    }

    pub fn of_mut(&mut self, side: Side) -> &mut Progress {
        if side == Side::South { &mut self.south } else { &mut self.north }
    }
}

impl Positions {
    pub fn of(&self, side: Side) -> &[Start] {
        if side == Side::South { &self.south } else { &self.north }
    }

    pub fn of_mut(&mut self, side: Side) -> &mut Vec<Start> {
        if side == Side::South { &mut self.south } else { &mut self.north }
    }

    /// Whether it only places whole companies, which is all that a save of format 1 can hold.
    pub(crate) fn is_a_set_up(&self) -> bool {
        let is_plain = |start: &Start| matches!(start, Start::At(..) | Start::Caged(_) | Start::Late);
        self.under_way.is_none() && self.south.iter().chain(&self.north).all(is_plain)
    }

    /// Whether the set-up is over. The companies are then what is left of two, and need not be legal.
    pub fn is_in_play(&self) -> bool {
        self.under_way.as_ref().is_some_and(|it| it.phase >= Phase::Upkeep && it.turn > 0)
    }
}
