//! The markers and tokens that a ship holds, as entities in a row behind its base.

use bevy::prelude::*;
use egui::{Pos2, Rect};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Art, Footprint, Mat, OverMarks, Placed, SceneItem, Token};
use rangeband_xwing::{Piece, Ship, ShipId};

use super::pieces::Shows;
use super::tokens;
use super::tokens::Pile;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

/// In screen points, whatever the zoom.
pub const MARKER_SIZE: f32 = 20.0;

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Marker {
    pub ship: ShipId,
    /// Its index in the ship's [`MarkerRow`].
    pub place: usize,
    pub pile: Pile,
}

impl SceneItem for Marker {
    type Id = (ShipId, usize);

    fn id(&self) -> Self::Id {
        (self.ship, self.place)
    }
}

/// The places on the screen behind a ship. The first is for its number, and there is always a second.
#[derive(Component, Default)]
pub struct MarkerRow(pub Vec<Pos2>);

pub fn list_markers(
    mat: Res<Mat>,
    table: Res<Table>,
    preview: Res<Preview>,
    mut ships: Query<(&Shows, &Token, &Footprint, &mut MarkerRow)>,
) -> Vec<Placed<Marker>> {
    let area = |token: &Token, footprint: &Footprint| Rect::from_points(&mat.line(footprint.at(token.pose())));
    let bases = Vec::from_iter(ships.iter().map(|(shows, token, footprint, _)| (shows.0, area(token, footprint))));
    let (upright, mut markers) = (-f64::from(mat.turn(0.0).to_degrees()), Vec::new());
    for (&Shows(piece), token, _, mut row) in &mut ships {
        let Piece::Ship(id) = piece else { continue };
        let ship = &table.view()[id];
        let of_mission = tokens::marker_piles(table.view(), preview.markers_of(table.view(), ship).into_iter());
        let piles = Vec::from_iter(of_mission.chain(tokens::piles(ship)));
        let others = Vec::from_iter(bases.iter().filter(|base| base.0 != piece).map(|base| base.1));
        row.0 = places_behind(&mat, ship, token.pose(), piles.len().max(1) + 1, &others);
        for (pile, place) in piles.into_iter().zip(1..) {
            let at = mat.table(row.0[place]);
            markers
                .push(Placed::at(Marker { ship: id, place, pile }, Pose::new(at.x, at.y, upright)).without_gliding());
        }
    }
    markers
}

pub fn picture_markers(mut commands: Commands, mat: Res<Mat>, markers: Query<(Entity, &Marker, Option<&Art>)>) {
    for (entity, marker, shown) in &markers {
        let art = Art::new(marker.pile.art, (MARKER_SIZE / mat.scale()).into());
        if shown != Some(&art) {
            commands.entity(entity).insert((art, OverMarks::default()));
        }
    }
}

/// Rows behind the base, which leave no doubt whose markers they are. They go along a flank if a ship is in the way.
fn places_behind(mat: &Mat, ship: &Ship, pose: Pose, count: usize, others: &[Rect]) -> Vec<Pos2> {
    let half = ship.size().length() / 2.0;
    let across = ((half as f32 * 2.0 * mat.scale() / MARKER_SIZE).round() as usize).max(3);
    let beside = |quarter_turns: f64| {
        let pose = pose.turned(90.0 * quarter_turns);
        let [rear, side] = [0.0, 1.0].map(|x| mat.screen(pose.to_table(Point::new(x, -half))));
        let back = (rear - mat.screen(pose.centre())).normalized();
        // It reads from the left, whichever way the ship faces.
        let along = (side - rear).normalized() * if side.x < rear.x - 1e-3 { -1.0 } else { 1.0 };
        Vec::from_iter((0..count).map(|place| {
            let (row, column) = (place / across, place % across);
            let middle = ((count - row * across).min(across) - 1) as f32 / 2.0;
            let at = rear + back * (7.0 + MARKER_SIZE * row as f32) + along * MARKER_SIZE * (column as f32 - middle);
            mat.whole().shrink(10.0).clamp(at)
        }))
    };
    let is_clear = |spots: &Vec<Pos2>| !spots.iter().any(|&spot| others.iter().any(|base| base.contains(spot)));
    [0.0, 1.0, -1.0].into_iter().map(beside).find(is_clear).unwrap_or_else(|| beside(0.0))
}
