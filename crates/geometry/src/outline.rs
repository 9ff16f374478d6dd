//! Polygons that may be concave.

use serde::Serialize;

use crate::gap::{between_rims, encloses, shared_point};
use crate::segment::{Segment, edges};
use crate::{Convex, Gap, Point, Pose, Rect, TOLERANCE};

/// A simple polygon that may be concave, such as an asteroid.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outline {
    corners: Vec<Point>,
    bounds: Rect,
}

impl Outline {
    /// From corners in either direction. `None` if they are not finite, enclose nothing, or the rim meets itself.
    pub fn new(corners: Vec<Point>) -> Option<Self> {
        let sound = corners.len() >= 3 && corners.iter().all(|corner| corner.length().is_finite());
        (sound && !meets_itself(&corners)).then(|| Self { bounds: Rect::around(&corners), corners })
    }

    /// This outline, taken as drawn in the pose's own frame, on the table.
    pub fn placed(&self, pose: Pose) -> Self {
        let frame = pose.frame();
        let corners: Vec<_> = self.corners.iter().map(|&corner| frame.to_table(corner)).collect();
        Self { bounds: Rect::around(&corners), corners }
    }

    pub fn points(&self) -> &[Point] {
        &self.corners
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Whether they penetrate by more than the tolerance. Mere contact is not overlap.
    pub fn overlaps(&self, shape: &Convex) -> bool {
        self.bounds.meets(&shape.bounds())
            && (edges(&self.corners).any(|edge| shape.is_entered_by(edge)) || self.covers(shape.middle()))
    }

    /// The shortest line from this outline to the shape.
    pub fn gap(&self, shape: &Convex) -> Gap {
        self.gap_to_polygon(shape.points(), shape.bounds())
    }

    /// The shortest line from this outline to the other.
    pub fn gap_to(&self, other: &Outline) -> Gap {
        self.gap_to_polygon(&other.corners, other.bounds)
    }

    /// Whether a line with no width passes through the inside. Grazing the rim does not count.
    pub fn crosses(&self, from: Point, to: Point) -> bool {
        if !self.bounds.meets(&Rect::around(&[from, to])) {
            return false;
        }
        // Between one meeting with the rim and the next, the line is wholly inside or wholly outside.
        let mut start = 0.0;
        while start < 1.0 {
            let end = self.meetings(Segment { from, to }).filter(|&share| share > start).fold(1.0, f64::min);
            if self.covers(from.lerp(to, (start + end) / 2.0)) {
                return true;
            }
            start = end;
        }
        false
    }

    /// Whether the point is deeper inside than the tolerance.
    pub(crate) fn covers(&self, point: Point) -> bool {
        encloses(&self.corners, point) && edges(&self.corners).all(|edge| edge.distance(point) > TOLERANCE)
    }

    /// Where the rim meets the segment's endless line, as shares of the segment.
    fn meetings(&self, line: Segment) -> impl Iterator<Item = f64> {
        let step = line.step();
        edges(&self.corners).filter_map(move |edge| {
            let [a, b] = [edge.from, edge.to].map(|end| step.cross(end - line.from));
            (a * b <= 0.0 && a != b)
                .then(|| (edge.from.lerp(edge.to, a / (a - b)) - line.from).dot(step) / step.dot(step))
        })
    }

    fn gap_to_polygon(&self, corners: &[Point], bounds: Rect) -> Gap {
        let shared = self.bounds.meets(&bounds).then(|| shared_point(&self.corners, corners)).flatten();
        shared.map_or_else(|| between_rims(&self.corners, corners)[0], Gap::closed_at)
    }
}

/// Also true of repeated corners and of corners all in a line, as some corner then lies on an edge not its own.
fn meets_itself(corners: &[Point]) -> bool {
    edges(corners).enumerate().any(|(to, edge)| {
        let from = (to + corners.len() - 1) % corners.len();
        let mut others = corners.iter().enumerate().filter(|&(index, _)| index != from && index != to);
        others.any(|(_, &corner)| edge.distance(corner) <= TOLERANCE)
            || edges(corners).any(|other| edge.crossing(other).is_some())
    })
}
