//! The entities on the mat, kept in line with the view.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use egui::Color32;
use rangeband_free_table::limits::MOST_PIECES;
use rangeband_free_table::{FreeTable, MatSurface, Piece, PieceId, Shape, Tier};
use rangeband_geometry::Pose;
use rangeband_mat::{Footprint, Layer, MapColour, Mat, Movable, Placed, SceneItem, Selected};
use rangeband_ui::theme::{LINE, MUTED, mix};

use super::looks::Looks;
use super::riders;
use crate::games::free_table::export::ink;
use crate::games::free_table::window::{PanelContext, Table};
use crate::table::GameUi;

/// The heights that each tier has to itself.
const TIER_HEIGHT: f32 = 200.0;

#[derive(Component, Clone)]
pub struct Shows {
    pub id: PieceId,
    pub piece: Arc<Piece>,
}

/// A piece that changes gets a new `Arc`, so two thousand can be compared in each frame.
impl PartialEq for Shows {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && Arc::ptr_eq(&self.piece, &other.piece)
    }
}

impl SceneItem for Shows {
    type Id = PieceId;

    fn id(&self) -> PieceId {
        self.id
    }
}

/// Whether the pieces that the table opened with are out.
#[derive(Resource)]
pub struct IsLaid(pub bool);

pub type Selection<'w, 's> = Query<'w, 's, &'static Shows, With<Selected>>;

/// In the order of their ids.
pub fn selected(selection: &Selection) -> Vec<Shows> {
    let mut selected = Vec::from_iter(selection.iter().cloned());
    selected.sort_by_key(|shows| shows.id);
    selected
}

fn collider(shape: &Shape) -> Collider {
    let half = shape.size() * 0.5;
    let hull = match shape {
        Shape::Disc { .. } => Some(Collider::ball(half.x as f32)),
        Shape::Rectangle { .. } => None,
        Shape::Outline(corners) => {
            Collider::convex_hull(&Vec::from_iter(corners.iter().map(|it| Vec2::new(it.x as f32, it.y as f32))))
        }
    };
    hull.unwrap_or_else(|| Collider::cuboid(half.x as f32, half.y as f32))
}

/// Within a tier the smaller piece lies on top, so that none is ever buried.
fn height(id: PieceId, piece: &Piece) -> Transform {
    let smallness = (TIER_HEIGHT - 1.0 - piece.shape.span() as f32 / 4.0).max(0.0).floor();
    let height = TIER_HEIGHT * f32::from(piece.tier() as u8) + smallness + f32::from(id.0) / MOST_PIECES as f32;
    Layer::Terrain.transform() * Transform::from_xyz(0.0, 0.0, height)
}

/// Figures stand out on the overview map, and what they stand on is dim.
fn map_colour(piece: &Piece) -> Color32 {
    match piece.tier() {
        Tier::Figure => ink(piece.colour),
        Tier::Marker => MUTED,
        Tier::Terrain => mix(LINE, MUTED, 0.4),
        Tier::Board => LINE,
    }
}

pub fn list_pieces(table: Res<Table>, mut mat: ResMut<Mat>) -> Vec<Placed<Shows>> {
    mat.surface = FreeTable::surface(table.view());
    let place = |(id, piece): (PieceId, &Arc<Piece>)| {
        Placed::at(Shows { id, piece: piece.clone() }, piece.pose)
            .movable((!piece.locked).then_some(Movable { turns: true }))
    };
    table.view().pieces.iter().map(place).collect()
}

pub fn equip_pieces(mut commands: Commands, mut looks: ResMut<Looks>, pieces: Query<(Entity, &Shows), Changed<Shows>>) {
    for (entity, Shows { id, piece }) in &pieces {
        let body = (Footprint(piece.shape.corners()), collider(&piece.shape), looks.of(piece), height(*id, piece));
        commands.entity(entity).insert((Name::new(piece.name.clone()), MapColour(map_colour(piece)), body));
    }
}

/// Whatever arrives on a table that is already laid becomes the selection, but a figure keeps that as it gains tokens.
pub fn select_arrivals(mut commands: Commands, mut is_laid: ResMut<IsLaid>, pieces: Query<(Entity, Ref<Shows>)>) {
    if std::mem::replace(&mut is_laid.0, true)
        && pieces.iter().any(|(_, shows)| shows.is_added() && shows.piece.rides.is_none())
    {
        for (entity, shows) in &pieces {
            commands.entity(entity).remove::<Selected>().insert_if(Selected, || shows.is_added());
        }
    }
}

/// Brings a group back onto the mat, in formation if it fits.
pub fn keep_on_mat(mat: MatSurface, poses: &mut [Pose]) {
    let back = |axis: fn(Pose) -> f64| {
        let overhangs = poses.iter().map(|&pose| axis(mat.nearest(pose)) - axis(pose));
        overhangs.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    };
    let (across, along) = (back(|pose| pose.x), back(|pose| pose.y));
    poses.iter_mut().for_each(|pose| *pose = mat.nearest(Pose::new(pose.x + across, pose.y + along, pose.heading)));
}

pub fn put_down(mut context: PanelContext, pieces: Query<&Shows>) {
    let dropped = context.pointer.dropped.iter().filter_map(|&(entity, pose)| Some((pieces.get(entity).ok()?, pose)));
    let (held, mut poses): (Vec<_>, Vec<_>) = dropped.unzip();
    keep_on_mat(context.view().mat, &mut poses);
    let moves = held.into_iter().zip(poses).filter(|(shows, pose)| shows.piece.pose != *pose);
    let moves = Vec::from_iter(moves.map(|(shows, pose)| (shows.id, pose)));
    let command = (!moves.is_empty()).then(|| riders::put(context.view(), moves));
    context.play_any(command);
}
