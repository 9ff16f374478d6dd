//! Where pieces wait to be dragged into their zone.

use rangeband_geometry::{Point, Pose};
use rangeband_mat as mat;
use rangeband_xwing::{Phase, Piece, Setup, Side, TableEdge, View};

const ASTEROID_WIDTH: f64 = 70.0;
/// A waiting piece nearer than this to one on the table would be hard to pick up.
const ELBOW_ROOM: f64 = 75.0;

/// A row across the table, outside the pieces' zones and clear of what is there, as far as any row is.
pub fn line_up(view: &View, pieces: &[Piece], side: Side) -> Vec<Pose> {
    let (depth, is_rock) = (view.table.depth, matches!(pieces.first(), Some(Piece::Asteroid(_))));
    let widths =
        Vec::from_iter(pieces.iter().map(|&piece| if is_rock { ASTEROID_WIDTH } else { view.size_of(piece).x }));
    // Asteroids mostly keep clear of the edges, so there is room near one.
    let near = match view.asteroids.iter().any(|rock| rock.pose.is_some()) {
        _ if is_rock => 85.0,
        true => 150.0,
        false => depth * 0.28,
    };
    let mut rows = [depth - near, near, depth * 0.5, depth * 0.72, depth * 0.28, depth * 0.61, depth * 0.39];
    if side == Side::Second && !is_rock && (view.mission.deploys_by_skill() || view.phase != Phase::Setup) {
        rows.swap(0, 1);
    }
    let wanted = rows[0];
    rows.sort_by_key(|row| (row - wanted).abs() as u32);

    let heading = |piece| view.fixed_facing(piece).unwrap_or(if is_rock { 0.0 } else { TableEdge::of(side).inwards() });
    let row = |y| {
        let spots = mat::line_up(Pose::new(view.table.width / 2.0, y, 0.0), &widths, Point::new(-34.0, 110.0));
        Vec::from_iter(spots.zip(pieces).map(|(spot, &piece)| Pose { heading: heading(piece), ..spot }))
    };
    let taken = Vec::from_iter(view.all_pieces().filter_map(|piece| view.pose_of(piece)));
    let zones = Vec::from_iter(pieces.iter().flat_map(|&piece| view.zones(&Setup::default(), piece).allowed));
    let flaws = |row: &Vec<Pose>| {
        let is_crowded = |spot: &&Pose| taken.iter().any(|it| it.centre().distance(spot.centre()) < ELBOW_ROOM);
        let is_in_zone = |spot: &&Pose| {
            zones
                .iter()
                .any(|zone| (zone.min.x..zone.max.x).contains(&spot.x) && (zone.min.y..zone.max.y).contains(&spot.y))
        };
        (row.iter().filter(is_in_zone).count(), row.iter().filter(is_crowded).count())
    };
    rows.into_iter().map(row).min_by_key(flaws).unwrap_or_default()
}
