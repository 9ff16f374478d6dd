//! What the panels want shown on the mat in this frame, and what the player is pointing at.

use std::sync::Arc;

use bevy::prelude::*;
use egui::{Key, Modifiers};
use rangeband_geometry::{Circle, Point, Rect};
use rangeband_mat::{Canvas, Mat, MatInput, Movable, SceneItem, Tools};
use rangeband_prisoners::{Blocker, CageId, ModelId, ModelSet, Move, SectorId, Target, TerrainId, TerrainKindId};

use super::scene::camera::Framed;
use super::scene::crowd::Crowd;
use super::scene::pieces::pose;
use super::scene::reach::Reach;

/// What an entity on the mat stands for.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// The piece that the editor inspects.
    pub selected: Option<Piece>,
    /// The models that the player may choose among.
    pub offered: ModelSet,
    /// Pieces that may be picked up, and where they rest meanwhile.
    pub loose: Vec<(Piece, Point)>,
    /// The one that the gold button would pick up.
    pub next: Option<ModelId>,
    pub zones: Vec<Rect>,
    pub keep_out: Vec<Circle>,
    pub sector: Option<SectorId>,
    pub open_cages: Vec<CageId>,
    pub reach: Option<Arc<Reach>>,
    /// Whether the action that is lit may use all of the reach, and not only a walk of it.
    pub runs: bool,
    pub route: Option<Route>,
    /// Where the action strip is on the screen.
    pub strip: Option<egui::Rect>,
    /// What the model in focus could shoot at from the end of its route.
    pub sights: Vec<Target>,
    /// A few words on why something cannot be done to a piece.
    pub warning: Option<(Piece, String)>,
    /// Whether the odds have the corner that the dice would take.
    pub has_odds: bool,
}

/// A move that is not yet confirmed.
pub struct Route {
    pub model: ModelId,
    pub way: Move,
    pub waypoints: Vec<Point>,
    /// Such as "Rush 6.4 of 8". At a real table there are none, and no path is drawn.
    pub words: Option<String>,
    pub is_legal: bool,
}

/// A model is the same model on the mat and in its roster.
#[derive(Resource, Default)]
pub struct PointedAt {
    pub hovered: Option<Piece>,
    pub clicked: Option<Piece>,
    /// The spot on the table that was clicked, on a piece or not.
    pub clicked_at: Option<Point>,
    /// The model that is being dragged from its row, and the spot that it is over.
    pub lifted: Option<(ModelId, Point)>,
}

/// What was done to the rosters' rows, which are shown after the panels that read it.
#[derive(Resource, Default, PartialEq)]
pub struct RosterPointer {
    pub hovered: Option<ModelId>,
    pub clicked: Option<ModelId>,
    /// With the place of its roster on the screen.
    pub pressed: Option<(ModelId, egui::Rect)>,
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
    commands.insert_resource(RosterPointer::default());
    commands.insert_resource(Crowd::default());
    commands.insert_resource(Framed::default());
}

pub fn begin_frame(
    mat_input: Res<MatInput>,
    tools: Res<Tools>,
    rows: Res<RosterPointer>,
    pieces: Query<&Piece>,
    mut pointer: ResMut<PointedAt>,
    mut preview: ResMut<Preview>,
) {
    let piece = |entity: Option<Entity>, row: Option<ModelId>| {
        entity.and_then(|it| pieces.get(it).ok().copied()).or(row.map(Piece::Model))
    };
    let clicked_at = mat_input.pointer.filter(|_| mat_input.clicked_mat() && !tools.has_the_mouse());
    let (hovered, clicked) = (piece(mat_input.hovered, rows.hovered), piece(mat_input.clicked, rows.clicked));
    (*pointer, *preview) = (PointedAt { hovered, clicked, clicked_at, lifted: None }, Preview::default());
}

/// A row that is dragged off its roster carries its model, just as if that had been picked up from the mat.
pub fn carry_from_roster(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    rows: Res<RosterPointer>,
    pieces: Query<(Entity, &Piece), With<Movable>>,
    mut mat_input: ResMut<MatInput>,
    mut pointer: ResMut<PointedAt>,
    mut held: Local<Option<(ModelId, egui::Rect)>>,
) {
    let (at, is_down) = canvas.ctx.input(|input| (input.pointer.latest_pos(), input.pointer.primary_down()));
    *held = rows.pressed.or(*held);
    let Some((model, roster)) = *held else { return };
    let at = at.filter(|_| !canvas.pressed(Modifiers::NONE, Key::Escape));
    pointer.lifted = at.map(|at| (model, mat.table(at)));
    let entity = pieces.iter().find(|(_, piece)| piece.model() == Some(model)).map(|(entity, _)| entity);
    let carried = Vec::from_iter(entity.zip(at.filter(|&at| !roster.contains(at)).map(|at| pose(mat.table(at)))));
    (mat_input.carried, mat_input.dropped) = if is_down { (carried, Vec::new()) } else { (Vec::new(), carried) };
    if !is_down || at.is_none() {
        *held = None;
    }
    if entity.is_none() && rows.pressed.is_some() || held.is_none() {
        canvas.animate();
    }
}
