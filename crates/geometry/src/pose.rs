//! Poses, and converting between a pose's own frame and the table's.

use serde::{Deserialize, Serialize};

use crate::Point;

/// A place and a facing. In a pose's own frame, +y is ahead and +x is to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub x: f64,
    pub y: f64,
    /// Degrees. 0 faces +y, and positive turns right, towards +x.
    pub heading: f64,
}

impl Pose {
    pub const fn new(x: f64, y: f64, heading: f64) -> Self {
        Self { x, y, heading }
    }

    pub fn centre(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn to_table(self, local: Point) -> Point {
        self.frame().to_table(local)
    }

    pub fn to_local(self, point: Point) -> Point {
        self.frame().to_local(point)
    }

    /// Where a move given in this pose's own frame ends. The heading is in `0..360`.
    pub fn then(self, local: Pose) -> Pose {
        let Point { x, y } = self.to_table(local.centre());
        Pose { x, y, ..self }.turned(local.heading)
    }

    /// Turned on the spot. The heading is in `0..360`.
    pub fn turned(self, degrees: f64) -> Pose {
        let heading = (self.heading + degrees).rem_euclid(360.0);
        // A tiny negative angle rounds up to 360, and adding zero clears the sign of -0.
        Pose { heading: if heading == 360.0 { 0.0 } else { heading + 0.0 }, ..self }
    }

    pub fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite() && self.heading.is_finite()
    }

    pub(crate) fn frame(self) -> Frame {
        Frame { origin: self.centre(), ahead: Point::towards(self.heading) }
    }
}

/// A pose with its sine and cosine worked out, for moving many points.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub origin: Point,
    pub ahead: Point,
}

impl Frame {
    pub fn to_table(self, local: Point) -> Point {
        self.origin + self.ahead.right() * local.x + self.ahead * local.y
    }

    pub fn to_local(self, point: Point) -> Point {
        let step = point - self.origin;
        Point::new(step.dot(self.ahead.right()), step.dot(self.ahead))
    }
}
