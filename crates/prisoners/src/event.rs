//! What happened, with the resulting places and values.

use rangeband_geometry::Point;
use serde::{Deserialize, Serialize};

use crate::{Action, CageId, Feature, Fight, ModelId, Phase, Placement, Pool, SectorId, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    PhaseBegan(Phase),
    /// Every model on the table is waiting again.
    TurnBegan(u8),
    Dominance {
        side: Side,
        cause: DominanceCause,
    },
    /// Only the bidder witnesses the points.
    BidMade {
        side: Side,
        points: Option<Vec<u8>>,
    },
    /// By seat.
    BidsRevealed {
        bids: [Vec<u8>; 2],
    },
    Terraformed {
        side: Side,
        sector: SectorId,
        feature: Option<Feature>,
    },
    Imprisoned {
        model: ModelId,
        cage: CageId,
    },
    /// The side that deploys first, or that activates first in this turn.
    GoesFirst(Side),
    Deployed {
        side: Side,
        placements: Vec<Placement>,
    },
    Arrived(Placement),
    /// A Latecomer has no legal spot in this upkeep.
    Delayed(ModelId),
    CommandChanged {
        side: Side,
        pool: Pool,
    },
    Passed(Side),
    Activated {
        model: ModelId,
        action: Action,
        how: Activation,
    },
    /// The path starts where the model stood. From a cage, its second point is the exit spot.
    Moved {
        model: ModelId,
        path: Vec<Point>,
        cost: f64,
    },
    /// The modifiers are fixed, and nobody has pushed yet.
    FightBegan(Fight),
    Pushed {
        model: ModelId,
        by: u8,
    },
    Rolled(Roll),
    /// `life` is what is left after the `loss`.
    Hurt {
        model: ModelId,
        loss: u8,
        life: u8,
    },
    Eliminated(ModelId),
    FightEnded,
    /// A Slow weapon was fired or reloaded.
    Loaded {
        model: ModelId,
        loaded: bool,
    },
    Freed {
        model: ModelId,
        cage: CageId,
        by: ModelId,
    },
    /// `model` is the one that was freed, was eliminated or survived.
    Scored {
        side: Side,
        source: Source,
        model: ModelId,
        points: u8,
    },
    ActivationEnded(ModelId),
    /// The die that settles whether there is one more turn.
    LengthRolled {
        die: u8,
        goes_on: bool,
    },
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DominanceCause {
    /// The scenario file says so.
    Given,
    /// The higher total of command values and models, not counting Insignificant ones (P-13).
    Total,
    MoreModels,
    OfficerCommand,
    Toss,
    /// It eliminated the greater cost in the last turn.
    Eliminations,
    Kept,
}

/// How a model came to activate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activation {
    #[default]
    InTurn,
    Linked,
    FollowUp,
}

/// One side's dice in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub by: ModelId,
    pub at: ModelId,
    /// As they first fell.
    pub first: Vec<u8>,
    /// As they lie after any misses were rolled again.
    pub dice: Vec<u8>,
    /// The places of the dice that were rolled again.
    pub rerolled: Vec<u8>,
    /// What a die had to equal or beat.
    pub defence: u8,
    pub hits: u8,
    /// From the table, before protection.
    pub damage: u8,
    /// With any cover.
    pub protection: u8,
}

/// Where conquest points come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Freed,
    Trooper,
    /// An enemy Independent was eliminated. The Officer counts as one (P-M25).
    Independent,
    Survivor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won(Side),
    Draw,
    /// This side gave up, and so lost.
    Conceded(Side),
}
