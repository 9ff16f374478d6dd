//! What the standard game adds: choosing an edge, and playing for points.

use super::asteroid_placement::wants_room;
use super::tables::{best, ramp};
use crate::{Choice, Side, TableEdge, View};

/// How many rounds before the limit a lead in points starts to count.
const CLOSING_ROUNDS: f64 = 4.0;

/// How far the asteroids would lie from the side's own edge, on average.
pub fn clearance(view: &View, side: Side, edge: TableEdge) -> f64 {
    let asteroids = view.asteroids_from(side, edge);
    let depths = asteroids.iter().map(|(_, pose)| view.table.inside(pose.centre(), TableEdge::of(side)));
    depths.sum::<f64>() / asteroids.len().max(1) as f64
}

/// A formation wants open space in front of it. A few ships would rather fight near their own asteroids.
pub fn edge(view: &View, side: Side, options: &[Choice]) -> Option<Choice> {
    let sign = if wants_room(view, side) { 1.0 } else { -1.0 };
    let edges = options.iter().filter_map(|&it| if let Choice::Edge(edge) = it { Some((it, edge)) } else { None });
    best(edges.map(|(choice, edge)| (choice, sign * clearance(view, side, edge)))).map(|(choice, _)| choice)
}

/// Up to 1 for the side that has destroyed more points, as the round limit comes near.
pub fn lead(view: &View, side: Side) -> f64 {
    let is_ahead = view.mission.points_decide && view.points_destroyed(side) > view.points_destroyed(side.other());
    let rounds_left = f64::from(view.last_round()) - f64::from(view.round);
    if is_ahead { ramp(rounds_left, CLOSING_ROUNDS, 0.0) } else { 0.0 }
}
