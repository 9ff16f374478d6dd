//! Line segments, and a polygon's edges.

use crate::Point;

#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub from: Point,
    pub to: Point,
}

/// The edges of a polygon, which has at least one corner.
pub(crate) fn edges(corners: &[Point]) -> impl Iterator<Item = Segment> {
    let mut last = corners[corners.len() - 1];
    corners.iter().map(move |&to| Segment { from: std::mem::replace(&mut last, to), to })
}

impl Segment {
    pub fn step(self) -> Point {
        self.to - self.from
    }

    pub fn nearest_to(self, point: Point) -> Point {
        let step = self.step();
        let (along, whole) = ((point - self.from).dot(step), step.dot(step));
        if along <= 0.0 {
            self.from
        } else if along >= whole {
            self.to
        } else {
            self.from + step * (along / whole)
        }
    }

    pub fn distance(self, point: Point) -> f64 {
        self.nearest_to(point).distance(point)
    }

    /// Where the two pass through each other. Merely touching does not count.
    pub fn crossing(self, other: Segment) -> Option<Point> {
        let sides = |line: Segment, of: Segment| [of.from, of.to].map(|end| line.step().cross(end - line.from));
        let ([a, b], [c, d]) = (sides(other, self), sides(self, other));
        (a * b < 0.0 && c * d < 0.0).then(|| self.from.lerp(self.to, a / (a - b)))
    }

    /// The part where `depth`, which must be linear, is not negative.
    pub fn clipped(self, depth: impl Fn(Point) -> f64) -> Option<Segment> {
        let (a, b) = (depth(self.from), depth(self.to));
        let cut = || self.from.lerp(self.to, a / (a - b));
        match (a >= 0.0, b >= 0.0) {
            (true, true) => Some(self),
            (true, false) => Some(Segment { to: cut(), ..self }),
            (false, true) => Some(Segment { from: cut(), ..self }),
            (false, false) => None,
        }
    }
}
