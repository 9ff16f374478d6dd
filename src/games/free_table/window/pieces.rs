//! The entities on the mat, kept in line with the view.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_free_table::limits::MOST_PIECES;
use rangeband_free_table::{Cloth, Command, FreeTable, Piece, PieceId, Shape};
use rangeband_geometry::Pose;

use super::looks::{Looks, look_alike};
use super::{Desk, Table};
use crate::mat::{Footprint, Layer, Mat, Movable, Selected, Token};
use crate::table::Staged;
use crate::window::Canvas;

/// The heights that each tier has to itself.
const TIER_HEIGHT: f32 = 200.0;

#[derive(Component, Clone)]
pub struct Shows {
    pub id: PieceId,
    pub piece: Arc<Piece>,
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

/// Whatever arrives on a table that is already laid becomes the selection.
pub fn set_out_pieces(
    mut commands: Commands,
    canvas: Res<Canvas>,
    table: Res<Table>,
    mut mat: ResMut<Mat>,
    mut looks: ResMut<Looks>,
    mut is_laid: ResMut<IsLaid>,
    mut pieces: Query<(Entity, &mut Shows, &mut Token, Has<Movable>)>,
    selected: Query<Entity, With<Selected>>,
) {
    let view = table.view();
    mat.surface = FreeTable::surface(view);
    let mut is_out = [false; MOST_PIECES];
    for (entity, mut shows, mut token, movable) in &mut pieces {
        let is_same = |piece: &&Arc<Piece>| Arc::ptr_eq(piece, &shows.piece) || look_alike(piece, &shows.piece);
        let Some(piece) = view.pieces.get(shows.id).filter(is_same) else {
            commands.entity(entity).despawn();
            continue;
        };
        is_out[usize::from(shows.id.0)] = true;
        shows.piece = piece.clone();
        token.glide_to(piece.pose);
        match (piece.locked, movable) {
            (false, false) => _ = commands.entity(entity).insert(Movable { turns: true }),
            (true, true) => _ = commands.entity(entity).remove::<Movable>(),
            _ => {}
        }
    }
    let selects = std::mem::replace(&mut is_laid.0, true);
    let arrivals = Vec::from_iter(view.pieces.iter().filter(|(id, _)| !is_out[usize::from(id.0)]));
    if !arrivals.is_empty() {
        selected.iter().for_each(|entity| _ = commands.entity(entity).try_remove::<Selected>());
        canvas.animate();
    }
    for (id, piece) in arrivals {
        let body = (Footprint(piece.shape.corners()), collider(&piece.shape), looks.of(piece), height(id, piece));
        let shows = Shows { id, piece: piece.clone() };
        commands
            .spawn((Name::new(piece.name.clone()), shows, Token::at(piece.pose), body))
            .insert_if(Selected, || selects);
    }
}

/// Brings a group back onto the mat, in formation if it fits.
pub fn keep_on_mat(mat: Cloth, poses: &mut [Pose]) {
    let back = |axis: fn(Pose) -> f64| {
        let overhangs = poses.iter().map(|&pose| axis(mat.nearest(pose)) - axis(pose));
        overhangs.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    };
    let (across, along) = (back(|pose| pose.x), back(|pose| pose.y));
    poses.iter_mut().for_each(|pose| *pose = mat.nearest(Pose::new(pose.x + across, pose.y + along, pose.heading)));
}

pub fn put_down(mut desk: Desk, pieces: Query<&Shows>) {
    let dropped = desk.pointer.dropped.iter().filter_map(|&(entity, pose)| Some((pieces.get(entity).ok()?, pose)));
    let (held, mut poses): (Vec<_>, Vec<_>) = dropped.unzip();
    keep_on_mat(desk.view().mat, &mut poses);
    let moves = held.into_iter().zip(poses).filter(|(shows, pose)| shows.piece.pose != *pose);
    let moves = Vec::from_iter(moves.map(|(shows, pose)| (shows.id, pose)));
    desk.play_any((!moves.is_empty()).then_some(Command::Move(moves)));
}
