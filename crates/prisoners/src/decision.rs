//! What a side must decide, with every option: a barred one carries the reason.

use serde::Serialize;

use crate::{Action, ActionKind, CageId, Fight, ModelId, ModelSet, Refusal, SectorId, TerrainKindId};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Decision {
    /// Answered by `Bid`, in secret: at most `points` in all, and `most` on one sector.
    Bid { points: u8, most: u8 },
    /// Answered by `Terraform`, for any one of the sectors.
    Terraform { sectors: Vec<SectorOption> },
    /// Answered by `Imprison`. There is an option for each enemy model that is not yet caged.
    PickPrisoner { options: Vec<PrisonerOption>, cages: Vec<CageId> },
    /// Answered by `First`.
    WhoDeploys,
    /// Answered by `Deploy`, with all of the models.
    Deploy { models: ModelSet },
    /// Answered by `Arrive`, with any one of the models.
    Arrive { models: ModelSet },
    /// Answered by `First`.
    WhoActivates,
    /// Answered by `Act` with one of the models, or by `Pass` unless that is barred. `View::actions` has the options.
    /// With `follow`, the side has just activated and may go again at once; `Pass` declines.
    Activate { models: ModelSet, follow: Option<Follow>, pass_barred: Option<Refusal> },
    /// Answered by `Push`, from 0 to `most`, for the fight's riposte.
    Push { fight: Fight, most: u8 },
    /// Answered by `Strike`.
    Strike { victim: ModelId, attackers: ModelSet, most_push: u8 },
    /// The model has shot without moving. Answered by `Move` or `Pass`.
    MoveOn { model: ModelId },
}

/// The ways to activate a second model at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Follow {
    /// The Linked partner, which follows for nothing (P-11).
    pub partner: Option<ModelId>,
    /// The command points that any other model costs (P-23).
    pub cost: u8,
    /// Why no other model may follow.
    pub barred: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SectorOption {
    pub sector: SectorId,
    pub bid: u8,
    /// One for each kind of terrain.
    pub pieces: Vec<TerrainOption>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TerrainOption {
    pub kind: TerrainKindId,
    pub barred: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PrisonerOption {
    pub model: ModelId,
    pub barred: Option<Refusal>,
}

/// What a model could do with one path.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Actions {
    pub options: Vec<ActionOption>,
    pub suggested: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ActionOption {
    pub kind: ActionKind,
    /// The legal actions of this kind, the most promising first. It is empty exactly when the kind is barred.
    pub choices: Vec<Action>,
    pub barred: Option<Refusal>,
}
