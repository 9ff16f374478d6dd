//! The table as one viewer knows it. The only secret is the other side's bid.
//!
//! Start at [`View`], then read `model` for what stands on the table, and `show` for what each event does. It does not
//! know what happens next: that is for `play`.

mod model;
mod show;

use std::sync::Arc;

use rangeband_geometry::Rect;
use serde::{Deserialize, Serialize};

pub use self::model::{Cage, Model, Place, Terrain};
use crate::{CageId, Ending, Fight, ModelId, ModelSet, Rank, Refusal, Roll, Rules, SectorId, Side, TerrainKind};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    pub rules: Arc<Rules>,
    pub terrain_kinds: Arc<[Arc<TerrainKind>]>,
    /// By seat.
    pub companies: [CompanyState; 2],
    pub models: Vec<Model>,
    pub cages: Vec<Cage>,
    pub terrain: Vec<Terrain>,
    /// For each sector that is won and not yet resolved: who won it, and with what bid.
    pub sectors: [Option<(Side, u8)>; SectorId::COUNT],
    pub phase: Phase,
    /// 0 during set-up.
    pub turn: u8,
    pub dominance: Side,
    /// The model whose activation is under way.
    pub active: Option<ModelId>,
    pub fight: Option<Fight>,
    /// The dice of the latest fight: the attack, then any riposte.
    pub rolls: Vec<Roll>,
    /// The die that settled the length of the game, until the next fight.
    pub length_die: Option<u8>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    Bidding,
    Terraforming,
    Prisoners,
    Deployment,
    Upkeep,
    Activations,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CompanyState {
    pub name: Arc<str>,
    pub command: Pool,
    pub score: Score,
    pub bid: Bid,
    /// The cost of the models that it has lost since dominance was last settled (P-14).
    pub losses: u32,
}

/// Command points (P-22).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub current: u8,
    pub base: u8,
}

/// Conquest points, by their source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub freed: u32,
    pub troopers: u32,
    /// The Officer counts as one.
    pub independents: u32,
    /// Scored when the game ends.
    pub survivors: u32,
}

impl Score {
    pub fn total(self) -> u32 {
        self.freed + self.troopers + self.independents + self.survivors
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Bid {
    Unmade,
    Secret,
    Known(Vec<u8>),
}

impl View {
    pub fn model(&self, id: ModelId) -> Option<&Model> {
        self.models.get(id.index())
    }

    pub fn cage(&self, id: CageId) -> Option<&Cage> {
        self.cages.get(id.index())
    }

    pub fn company(&self, side: Side) -> &CompanyState {
        &self.companies[side.index()]
    }

    pub fn models_of(&self, side: Side) -> impl Iterator<Item = &Model> + Clone {
        self.models.iter().filter(move |model| model.side == side)
    }

    /// The models that have still to act in this turn.
    pub fn waiting(&self, side: Side) -> ModelSet {
        self.models_of(side).filter(|model| model.is_waiting()).map(|model| model.id).collect()
    }

    pub fn score(&self, side: Side) -> Score {
        self.company(side).score
    }

    /// What the side's freed prisoners would score if the game ended now.
    pub fn survivors_now(&self, side: Side) -> u32 {
        self.survivors(side).len() as u32 * u32::from(self.rules.survivor_points)
    }

    /// The side's command values, plus one for each model that is not Insignificant (P-13).
    pub fn initial_dominance(&self, side: Side) -> u32 {
        self.models_of(side).map(|model| u32::from(model.profile.command) + u32::from(!model.is_insignificant())).sum()
    }

    /// A model is wounded once its life is down to a set share, normally half (P-34).
    pub fn is_wounded(&self, model: &Model) -> bool {
        f64::from(model.life) <= f64::from(model.profile.life) * self.rules.wounded_share
    }

    pub fn deployment_zone(&self, side: Side) -> Rect {
        self.strip(side, self.rules.deployment_depth)
    }

    pub fn half(&self, side: Side) -> Rect {
        self.strip(side, self.rules.table_depth / 2.0)
    }

    /// The most that the side can add to one roll now.
    pub fn most_push(&self, side: Side) -> u8 {
        let affordable = self.company(side).command.current / self.rules.push_cost;
        if self.has_officer(side) { affordable.min(self.rules.most_push) } else { 0 }
    }

    pub fn check_push(&self, side: Side, push: u8) -> Result<(), Refusal> {
        match push {
            0 => Ok(()),
            _ if push > self.rules.most_push => Err(Refusal::PushTooHigh { most: self.rules.most_push }),
            _ => self.check_order(side, push * self.rules.push_cost),
        }
    }

    /// An order needs a living Officer and enough command points (P-22, P-23).
    pub(crate) fn check_order(&self, side: Side, cost: u8) -> Result<(), Refusal> {
        let left = self.company(side).command.current;
        if !self.has_officer(side) {
            return Err(Refusal::NoOfficer);
        }
        if cost > left { Err(Refusal::TooLittleCommand { cost, left }) } else { Ok(()) }
    }

    pub(crate) fn survivors(&self, side: Side) -> ModelSet {
        self.models_of(side).filter(|model| model.freed && model.place != Place::Eliminated).map(|it| it.id).collect()
    }

    pub(crate) fn placed(&self, side: Side, place: Place) -> ModelSet {
        self.models_of(side).filter(|model| model.place == place).map(|model| model.id).collect()
    }

    /// The model that a command names.
    pub(crate) fn named(&self, id: ModelId) -> Result<&Model, Refusal> {
        self.model(id).ok_or(Refusal::NotAnOption)
    }

    fn has_officer(&self, side: Side) -> bool {
        self.models_of(side).any(|model| model.profile.rank == Rank::Officer && model.place != Place::Eliminated)
    }

    fn strip(&self, side: Side, depth: f64) -> Rect {
        let Rules { table_width, table_depth, .. } = *self.rules;
        match side {
            Side::South => Rect::new(0.0, 0.0, table_width, depth),
            Side::North => Rect::new(0.0, table_depth - depth, table_width, table_depth),
        }
    }
}
