//! Arcs of fire.

use crate::{Point, Pose, TOLERANCE};

/// An endless arc of fire with its tip at the pose, symmetric about the heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wedge {
    pub pose: Pose,
    /// The full width: more than 0 and at most 180.
    pub degrees: f64,
}

impl Wedge {
    /// A point on either line is inside.
    pub fn contains(&self, point: Point) -> bool {
        self.inward_normals().into_iter().all(|inward| self.depth(inward, point) >= 0.0)
    }

    pub(crate) fn inward_normals(&self) -> [Point; 2] {
        let half = self.degrees / 2.0;
        [Point::towards(self.pose.heading - half).right(), -Point::towards(self.pose.heading + half).right()]
    }

    /// How far inside one of the two lines a point is, with the tolerance in its favour.
    pub(crate) fn depth(&self, inward: Point, point: Point) -> f64 {
        (point - self.pose.centre()).dot(inward) + TOLERANCE
    }
}
