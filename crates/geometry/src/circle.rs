//! Circles: their gaps, overlaps and crossings.

use serde::{Deserialize, Serialize};

use crate::{Gap, Point, Rect, TOLERANCE};

/// A round base, or a round piece of terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    pub centre: Point,
    pub radius: f64,
}

impl Circle {
    #[inline]
    pub const fn new(centre: Point, radius: f64) -> Self {
        Self { centre, radius }
    }

    #[must_use]
    #[inline]
    pub fn grown(self, by: f64) -> Self {
        Self::new(self.centre, self.radius + by)
    }

    pub fn bounds(self) -> Rect {
        let Self { centre: Point { x, y }, radius } = self;
        Rect::new(x - radius, y - radius, x + radius, y + radius)
    }

    /// Whether the point is inside, and not merely on the rim.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        let (step, inner) = (point - self.centre, self.radius - TOLERANCE);
        step.dot(step) < inner * inner
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.grown(other.radius).contains(other.centre)
    }

    /// Whether the gap from rim to rim is at most `reach`.
    #[inline]
    pub fn is_within(self, reach: f64, other: Self) -> bool {
        self.grown(other.radius + reach + 2.0 * TOLERANCE).contains(other.centre)
    }

    pub fn gap(self, other: Self) -> Gap {
        let (from, to) = (self.rim_towards(other.centre), other.rim_towards(self.centre));
        let length = self.centre.distance(other.centre) - self.radius - other.radius;
        if length > 0.0 { Gap { from, to, length } } else { Gap::closed_at(from.lerp(to, 0.5)) }
    }

    /// The point of the rim that is nearest to `point`.
    pub fn rim_towards(self, point: Point) -> Point {
        self.centre + (point - self.centre).direction() * self.radius
    }

    /// The point of the rim at a heading, in degrees clockwise from +y.
    pub fn rim_at(self, heading: f64) -> Point {
        self.centre + Point::towards(heading) * self.radius
    }

    /// The part of a segment that is inside, as shares of the way along it. Grazing the rim does not count.
    #[inline]
    pub fn chord(self, from: Point, to: Point) -> Option<(f64, f64)> {
        let (step, aim) = (to - from, self.centre - from);
        let (whole, aside, inner) = (step.dot(step), step.cross(aim), self.radius - TOLERANCE);
        if aside * aside >= inner * inner * whole {
            return None;
        }
        let along = step.dot(aim);
        let nearest = if along <= 0.0 { Some(from) } else { (along >= whole).then_some(to) };
        if nearest.is_some_and(|end| !self.contains(end)) {
            return None;
        }
        let half = (self.radius * self.radius * whole - aside * aside).sqrt();
        Some((((along - half) / whole).max(0.0), ((along + half) / whole).min(1.0)))
    }

    /// Where the two rims cross.
    pub fn crossings(self, other: Self) -> Option<[Point; 2]> {
        let step = other.centre - self.centre;
        let apart = step.length();
        let along = (apart * apart + self.radius * self.radius - other.radius * other.radius) / (2.0 * apart);
        let aside = self.radius * self.radius - along * along;
        (apart > 0.0 && aside >= 0.0).then(|| {
            let foot = self.centre + step * (along / apart);
            [1.0, -1.0].map(|side| foot + step.right() * (side * aside.sqrt() / apart))
        })
    }
}
