//! The shortest lines between shapes.

use serde::{Deserialize, Serialize};

use crate::segment::edges;
use crate::{Point, TOLERANCE};

/// The shortest line from one shape to another. If they meet, it has no length and lies in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    pub from: Point,
    pub to: Point,
    pub length: f64,
}

impl Gap {
    pub(crate) fn closed_at(point: Point) -> Self {
        Self { from: point, to: point, length: 0.0 }
    }
}

/// The leftmost and rightmost of the shortest lines between the rims of two polygons that do not cross.
pub(crate) fn between_rims(near: &[Point], far: &[Point]) -> [Gap; 2] {
    let mut ends = [Gap { length: f64::INFINITY, ..Gap::default() }; 2];
    let mut shortest = f64::INFINITY;
    let mut offer = |from: Point, to: Point| {
        let step = to - from;
        let limit = shortest + TOLERANCE;
        if step.dot(step) > limit * limit {
            return;
        }
        let line = Gap { from, to, length: step.length() };
        if line.length < shortest - TOLERANCE {
            ends = [line; 2];
        } else if step.cross(from - ends[0].from) > 0.0 {
            ends[0] = line;
        } else if step.cross(from - ends[1].from) < 0.0 {
            ends[1] = line;
        }
        shortest = shortest.min(line.length);
    };
    for edge in edges(far) {
        near.iter().for_each(|&corner| offer(corner, edge.nearest_to(corner)));
    }
    for edge in edges(near) {
        far.iter().for_each(|&corner| offer(edge.nearest_to(corner), corner));
    }
    ends.map(|line| Gap { length: shortest, ..line })
}

/// A point that lies in both polygons, if they overlap.
pub(crate) fn shared_point(one: &[Point], other: &[Point]) -> Option<Point> {
    let corner_inside = |of: &[Point], within: &[Point]| of.iter().copied().find(|&corner| encloses(within, corner));
    edges(one)
        .find_map(|edge| edges(other).find_map(|across| edge.crossing(across)))
        .or_else(|| corner_inside(one, other))
        .or_else(|| corner_inside(other, one))
}

/// The even-odd rule. A point on the rim may go either way.
pub(crate) fn encloses(polygon: &[Point], point: Point) -> bool {
    let passes_to_the_right = edges(polygon).filter(|edge| {
        let rises = edge.to.y > point.y;
        (edge.from.y > point.y) != rises && (edge.step().cross(point - edge.from) > 0.0) == rises
    });
    passes_to_the_right.count() % 2 == 1
}
