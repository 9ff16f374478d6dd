//! Rectangles that are square to the table.

use serde::{Deserialize, Serialize};

use crate::{Point, TOLERANCE};

/// A rectangle square to the table: the mat, a zone, or the bounds of a shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    /// From two opposite corners, in any order.
    pub const fn new(x0: f64, y0: f64, x1: f64, y1: f64) -> Self {
        Self { min: Point::new(x0.min(x1), y0.min(y1)), max: Point::new(x0.max(x1), y0.max(y1)) }
    }

    /// Whether `other` is wholly inside. Lying on the edge counts.
    pub fn contains(&self, other: &Rect) -> bool {
        other.min.x >= self.min.x - TOLERANCE
            && other.min.y >= self.min.y - TOLERANCE
            && other.max.x <= self.max.x + TOLERANCE
            && other.max.y <= self.max.y + TOLERANCE
    }

    pub fn centre(&self) -> Point {
        self.min.lerp(self.max, 0.5)
    }

    pub(crate) fn meets(&self, other: &Rect) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    /// The bounds of at least one point.
    pub(crate) fn around(points: &[Point]) -> Self {
        points[1..].iter().fold(Self { min: points[0], max: points[0] }, |Self { min, max }, point| Self {
            min: Point::new(min.x.min(point.x), min.y.min(point.y)),
            max: Point::new(max.x.max(point.x), max.y.max(point.y)),
        })
    }
}
