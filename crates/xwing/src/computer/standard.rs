//! What the standard game adds: choosing an edge, and playing for points.

use super::asteroid_placement::wants_room;
use super::tables::{best, ramp};
use crate::{Choice, Side, TableEdge, View};

/// How many rounds before the limit a lead in points starts to count, and what it then grows to in log odds.
const CLOSING_ROUNDS: f64 = 4.0;
const LAST_ROUND_LEAD: f64 = 2.5;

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

/// What the points destroyed so far add to the first side's log odds, as the round limit comes near.
pub fn lead(view: &View) -> f64 {
    if !view.mission.points_decide {
        return 0.0;
    }
    let ahead = view.points_destroyed(Side::First).cmp(&view.points_destroyed(Side::Second));
    f64::from(ahead as i8)
        * LAST_ROUND_LEAD
        * ramp(f64::from(view.last_round()) - f64::from(view.round), CLOSING_ROUNDS, 0.0)
}
