//! What the panels want shown on the mat in this frame, and what the player is pointing at.

use std::sync::Arc;

use bevy::prelude::*;
use rangeband_geometry::{Circle, Point, Rect};
use rangeband_mat::{MatInput, SceneItem, Tools};
use rangeband_prisoners::{
    Blocker, CageId, Fight, ModelId, ModelSet, Move, SectorId, Target, TerrainId, TerrainKindId,
};

use super::scene::reach::Reach;

/// What an entity on the mat stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Model(ModelId),
    Cage(CageId),
    Terrain(TerrainId),
    /// Terrain that is not yet confirmed.
    Feature(TerrainKindId),
}

impl SceneItem for Piece {
    type Id = Self;

    fn id(&self) -> Self {
        *self
    }
}

impl Piece {
    pub fn model(self) -> Option<ModelId> {
        if let Self::Model(model) = self { Some(model) } else { None }
    }

    pub fn thing(self) -> Option<Blocker> {
        match self {
            Self::Model(id) => Some(Blocker::Model(id)),
            Self::Cage(id) => Some(Blocker::Cage(id)),
            Self::Terrain(id) => Some(Blocker::Terrain(id)),
            Self::Feature(_) => None,
        }
    }
}

/// Filled anew in each frame by the panel of the decision at hand, so it never outlives a secret.
#[derive(Resource, Default)]
pub struct Preview {
    /// The model that the decision is about.
    pub focus: Option<ModelId>,
    pub target: Option<ModelId>,
    /// The models that the player may choose among.
    pub offered: ModelSet,
    /// Pieces that may be picked up, and where they rest meanwhile.
    pub loose: Vec<(Piece, Point)>,
    /// Where models wait to be set up, with its caption.
    pub bench: Option<(Rect, String)>,
    pub zones: Vec<Rect>,
    pub keep_out: Vec<Circle>,
    pub sector: Option<SectorId>,
    pub open_cages: Vec<CageId>,
    pub reach: Option<Arc<Reach>>,
    pub route: Option<Route>,
    /// What the model in focus could shoot at from the end of its route.
    pub sights: Vec<Target>,
    /// A few words on why something cannot be done to a piece.
    pub warnings: Vec<(Piece, String)>,
    pub fight: Option<Fight>,
}

/// A move that is not yet confirmed.
pub struct Route {
    pub model: ModelId,
    pub way: Move,
    pub waypoints: Vec<Point>,
    /// Such as "Rush 6.4 of 8".
    pub words: String,
    pub is_legal: bool,
}

/// A model is the same model on the mat and in its roster.
#[derive(Resource, Default)]
pub struct PointedAt {
    pub hovered: Option<Piece>,
    pub clicked: Option<Piece>,
    /// The spot on the table that was clicked, on a piece or not.
    pub clicked_at: Option<Point>,
}

impl PointedAt {
    pub fn hovered_model(&self) -> Option<ModelId> {
        self.hovered?.model()
    }

    pub fn clicked_model(&self) -> Option<ModelId> {
        self.clicked?.model()
    }
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(Preview::default());
    commands.insert_resource(PointedAt::default());
}

pub fn begin_frame(mat_input: Res<MatInput>, tools: Res<Tools>, pieces: Query<&Piece>, mut pointer: ResMut<PointedAt>) {
    let piece = |entity: Option<Entity>| pieces.get(entity?).ok().copied();
    let clicked_at = mat_input.pointer.filter(|_| mat_input.clicked_mat() && !tools.has_the_mouse());
    *pointer = PointedAt { hovered: piece(mat_input.hovered), clicked: piece(mat_input.clicked), clicked_at };
}

pub fn clear_preview(mut preview: ResMut<Preview>) {
    *preview = Preview::default();
}
