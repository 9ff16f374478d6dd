//! What the standard game adds: choosing an edge, deploying a few ships at a time, and playing for points.

use rangeband_geometry::Point;

use super::asteroid_placement::wants_room;
use super::tables::{best, ramp};
use crate::{Choice, Side, TableEdge, View};

/// How many rounds before the limit a lead in points starts to count, and what it then grows to in log odds.
const CLOSING_ROUNDS: f64 = 4.0;
const LAST_ROUND_LEAD: f64 = 2.5;

/// How far the asteroids would lie from the side's own edge, on average.
pub fn clearance(view: &View, side: Side, edge: TableEdge) -> f64 {
    let asteroids = view.asteroids_from(side, edge);
    let depths =
        asteroids.iter().map(|(_, pose)| if side == Side::Imperial { pose.y } else { view.table.depth - pose.y });
    depths.sum::<f64>() / asteroids.len().max(1) as f64
}

/// A formation wants open space in front of it. A few ships would rather fight near their own asteroids.
pub fn edge(view: &View, side: Side, options: &[Choice]) -> Option<Choice> {
    let sign = if wants_room(view, side) { 1.0 } else { -1.0 };
    let edges = options.iter().filter_map(|&it| if let Choice::Edge(edge) = it { Some((it, edge)) } else { None });
    best(edges.map(|(choice, edge)| (choice, sign * clearance(view, side, edge)))).map(|(choice, _)| choice)
}

/// The middle of the side's ships that an earlier set-up has put on the table.
pub fn rallying_point(view: &View, side: Side) -> Option<Point> {
    let (count, poses) = (view.flying(side).count(), view.flying(side).filter_map(|ship| ship.pose));
    poses.map(|pose| pose.centre() * (1.0 / count as f64)).reduce(|sum, part| sum + part)
}

/// What the points destroyed so far add to the Rebels' log odds, as the round limit comes near.
pub fn lead(view: &View) -> f64 {
    let Some(dogfight) = view.dogfight else { return 0.0 };
    let ahead = view.points_destroyed(Side::Rebel).cmp(&view.points_destroyed(Side::Imperial));
    f64::from(ahead as i8)
        * LAST_ROUND_LEAD
        * ramp(f64::from(dogfight.rounds) - f64::from(view.round), CLOSING_ROUNDS, 0.0)
}
