//! Convex polygons: their gaps and overlaps, and clipping them to an arc.

use arrayvec::ArrayVec;

use crate::gap::{between_rims, shared_point};
use crate::segment::{Segment, edges};
use crate::{Gap, Point, Pose, Rect, TOLERANCE, Wedge};

/// Room for a rectangle clipped by two wedges.
type Corners = ArrayVec<Point, 8>;

/// A base, a token, or the part of one that is in an arc.
#[derive(Clone, Debug, PartialEq)]
pub struct Convex {
    corners: Corners,
    bounds: Rect,
}

impl Convex {
    /// Centred on the pose, `width` from side to side and `length` from front to rear.
    pub fn rectangle(pose: Pose, width: f64, length: f64) -> Self {
        let (frame, x, y) = (pose.frame(), width / 2.0, length / 2.0);
        let corners = [(-x, -y), (x, -y), (x, y), (-x, y)].map(|(x, y)| frame.to_table(Point::new(x, y)));
        Self { bounds: Rect::around(&corners), corners: corners.into_iter().collect() }
    }

    /// Anticlockwise. A rectangle's start at its rear left.
    pub fn points(&self) -> &[Point] {
        &self.corners
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// A point on the rim is inside.
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.contains(&Rect { min: point, max: point })
            && edges(&self.corners).all(|edge| edge.step().cross(point - edge.from) >= -margin(edge))
    }

    /// Whether they penetrate by more than the tolerance. Mere contact is not overlap.
    pub fn overlaps(&self, other: &Convex) -> bool {
        self.bounds.meets(&other.bounds) && !self.has_an_edge_clear_of(other) && !other.has_an_edge_clear_of(self)
    }

    /// The shortest line to `other`; between parallel edges, the middle one.
    pub fn gap(&self, other: &Convex) -> Gap {
        let [left, right] = self.shortest_lines(other);
        Gap { from: left.from.lerp(right.from, 0.5), to: left.to.lerp(right.to, 0.5), length: left.length }
    }

    /// The two ends of the band of equally short lines to `other`. They differ only between parallel edges.
    pub fn shortest_lines(&self, other: &Convex) -> [Gap; 2] {
        if self.overlaps(other)
            && let Some(point) = shared_point(&self.corners, &other.corners)
        {
            return [Gap::closed_at(point); 2];
        }
        between_rims(&self.corners, &other.corners)
    }

    /// The part that is in the wedge, if any is.
    pub fn clipped(&self, wedge: &Wedge) -> Option<Convex> {
        let [left, right] = wedge.inward_normals();
        let corners = cut(&self.corners, |point| wedge.depth(left, point))?;
        let corners = cut(&corners, |point| wedge.depth(right, point))?;
        Some(Self { bounds: Rect::around(&corners), corners })
    }

    /// Whether the segment goes deeper inside than the tolerance.
    pub(crate) fn is_entered_by(&self, segment: Segment) -> bool {
        edges(&self.corners)
            .try_fold(segment, |rest, edge| {
                let margin = margin(edge);
                rest.clipped(|point| edge.step().cross(point - edge.from) - margin)
            })
            .is_some()
    }

    pub(crate) fn middle(&self) -> Point {
        self.corners.iter().fold(Point::default(), |sum, &corner| sum + corner) * (1.0 / self.corners.len() as f64)
    }

    fn has_an_edge_clear_of(&self, other: &Convex) -> bool {
        edges(&self.corners).any(|edge| {
            let margin = margin(edge);
            margin > 0.0 && other.corners.iter().all(|&corner| edge.step().cross(corner - edge.from) <= margin)
        })
    }
}

/// The tolerance, in the scale of a cross product with this edge.
fn margin(edge: Segment) -> f64 {
    TOLERANCE * edge.step().length()
}

/// What is left of a polygon where `depth` is not negative.
fn cut(corners: &[Point], depth: impl Fn(Point) -> f64) -> Option<Corners> {
    let mut kept = Corners::new();
    for edge in edges(corners) {
        let Some(inside) = edge.clipped(&depth) else { continue };
        // Only a shape clipped three times can run out of room; it then loses a corner.
        if inside.from != edge.from {
            kept.try_push(inside.from).ok();
        }
        kept.try_push(inside.to).ok();
    }
    (!kept.is_empty()).then_some(kept)
}
