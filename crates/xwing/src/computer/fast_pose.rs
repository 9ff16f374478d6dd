//! Judging by eye: a pose that needs no trigonometry, and rough measures from it. The rules never use these.

use rangeband_geometry::{Point, Pose};

use crate::Table;

/// Bases this near are taken to bump, which allows for their guides.
const BUMP_MARGIN: f64 = 2.5;

#[derive(Clone, Copy, Debug)]
pub struct FastPose {
    pub at: Point,
    /// Of length 1.
    pub ahead: Point,
}

pub fn squared(step: Point) -> f64 {
    step.dot(step)
}

pub fn length(step: Point) -> f64 {
    step.dot(step).sqrt()
}

impl FastPose {
    pub fn of(pose: Pose) -> Self {
        Self { at: pose.centre(), ahead: Pose::new(0.0, 0.0, pose.heading).to_table(Point::new(0.0, 1.0)) }
    }

    /// Where a step in this spot's own frame ends.
    pub fn then(self, step: Self) -> Self {
        let turned = |local: Point| self.ahead.right() * local.x + self.ahead * local.y;
        Self { at: self.at + turned(step.at), ahead: turned(step.ahead) }
    }

    pub fn to_local(self, point: Point) -> Point {
        let step = point - self.at;
        Point::new(step.dot(self.ahead.right()), step.dot(self.ahead))
    }

    pub fn onward(self, distance: f64) -> Self {
        Self { at: self.at + self.ahead * distance, ..self }
    }

    /// How far a base reaches along a direction, in half sides.
    pub fn extent(self, along: Point) -> f64 {
        self.ahead.dot(along).abs() + self.ahead.cross(along).abs()
    }

    /// From the base to the nearest edge of the table. It is negative if the base sticks out.
    pub fn room(self, half: f64, table: Table) -> f64 {
        let Point { x, y } = self.at;
        x.min(table.width - x).min(y.min(table.depth - y)) - half * self.extent(Point::new(1.0, 0.0))
    }

    #[inline]
    pub fn bumps(self, half: f64, other: Self, other_half: f64) -> bool {
        let (step, both) = (other.at - self.at, half + other_half + BUMP_MARGIN);
        if step.dot(step) > 2.0 * both * both {
            return false;
        }
        let spread = self.extent(other.ahead);
        let meets = |ahead: Point, reach: f64| step.dot(ahead).abs().max(step.cross(ahead).abs()) < reach + BUMP_MARGIN;
        meets(self.ahead, half + other_half * spread) && meets(other.ahead, other_half + half * spread)
    }
}
