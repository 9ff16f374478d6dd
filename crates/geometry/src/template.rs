//! Manoeuvre templates, and where a base stands at each point along one.

use serde::{Deserialize, Serialize};

use crate::segment::{Segment, edges};
use crate::{Convex, Outline, Point, Pose, Rect, TOLERANCE};

/// Free stretches of a backing path need not be connected, so it is scanned in steps before it is bisected.
const SCAN_STEP: f64 = 0.5;
const PRECISION: f64 = 0.001;

/// A template's centre line. It starts at the origin, facing +y.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Path {
    Straight {
        length: f64,
    },
    /// `degrees` is positive to the right, and at most a quarter turn either way.
    Curve {
        radius: f64,
        degrees: f64,
    },
}

impl Path {
    pub fn length(self) -> f64 {
        match self {
            Path::Straight { length } => length,
            Path::Curve { radius, degrees } => radius * degrees.abs().to_radians(),
        }
    }

    /// The pose `s` along the line, which goes on straight past both ends.
    pub fn at(self, s: f64) -> Pose {
        match self {
            Path::Curve { radius, degrees } if s > 0.0 => {
                let beyond = s - self.length();
                let heading = if beyond >= 0.0 { degrees } else { (s / radius).to_degrees().copysign(degrees) };
                let (ahead, pivot) = (Point::towards(heading), radius.copysign(degrees));
                let Point { x, y } = Point::new(pivot, 0.0) - ahead.right() * pivot + ahead * beyond.max(0.0);
                Pose::new(x, y, 0.0).turned(heading)
            }
            _ => Pose::new(0.0, s, 0.0),
        }
    }

    /// A base with the middles of its rear and front edges on the line, the rear one `rear` along it.
    fn straddled(self, rear: f64, side: f64) -> Pose {
        let (radius, degrees) = match self {
            Path::Curve { radius, degrees } if rear > -side && rear < self.length() => (radius, degrees),
            _ => return self.at(rear + side / 2.0),
        };
        let (back, end) = (self.at(rear).centre(), self.at(self.length()).centre());
        let front = if back.distance(end) <= side {
            // On the straight beyond the template: where a circle round the rear meets a line.
            let (ahead, to_end) = (Point::towards(degrees), end - back);
            let aside = ahead.cross(to_end);
            end + ahead * ((side * side - aside * aside).max(0.0).sqrt() - ahead.dot(to_end))
        } else {
            // On the curve: where two circles meet.
            let pivot = Point::new(radius.copysign(degrees), 0.0);
            let reach = pivot.distance(back);
            let outward = (back - pivot) * (1.0 / reach);
            let along = (radius * radius - side * side + reach * reach) / (2.0 * reach);
            let onward = (radius * radius - along * along).max(0.0).sqrt().copysign(degrees);
            pivot + outward * along + outward.right() * onward
        };
        let (centre, facing) = (back.lerp(front, 0.5), front - back);
        Pose::new(centre.x, centre.y, libm::atan2(facing.x, facing.y).to_degrees())
    }
}

/// A manoeuvre template laid on the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Template {
    pub start: Pose,
    pub path: Path,
    pub width: f64,
}

impl Template {
    /// Laid against the middle of the front edge of a square base.
    pub fn ahead_of(base: Pose, side: f64, path: Path, width: f64) -> Self {
        Self { start: base.then(Pose::new(0.0, side / 2.0, 0.0)), path, width }
    }

    /// The progress of a whole move, which leaves the base's rear edge on the template's far end.
    pub fn full_progress(&self, side: f64) -> f64 {
        self.path.length() + side
    }

    /// The base part of the way along, from 0 (not moved) to [`Self::full_progress`].
    pub fn base_at(&self, progress: f64, side: f64) -> Pose {
        // Adding the side and taking it off again may round down, and a whole move must end on an exact heading.
        let rear = if progress == self.full_progress(side) { self.path.length() } else { progress - side };
        self.start.then(self.path.straddled(rear, side))
    }

    /// The largest progress at which the base is free. Not moving at all is always allowed.
    pub fn back_up(&self, side: f64, mut is_free: impl FnMut(Pose) -> bool) -> f64 {
        let mut blocked = self.full_progress(side);
        let mut free = blocked;
        while free > 0.0 && !is_free(self.base_at(free, side)) {
            blocked = free;
            free = (free - SCAN_STEP).max(0.0);
        }
        while blocked - free > PRECISION {
            let between = (free + blocked) / 2.0;
            if is_free(self.base_at(between, side)) {
                free = between;
            } else {
                blocked = between;
            }
        }
        free
    }

    /// Whether the first `up_to` of the template penetrates the outline by more than the tolerance.
    pub fn overlaps(&self, outline: &Outline, up_to: f64) -> bool {
        let length = up_to.min(self.path.length());
        let (Pose { x, y, .. }, reach) = (self.start, length + self.width);
        if up_to <= TOLERANCE || !outline.bounds().meets(&Rect::new(x - reach, y - reach, x + reach, y + reach)) {
            return false;
        }
        let middle = self.start.then(self.path.at(length / 2.0));
        let Path::Curve { radius, degrees } = self.path else {
            return outline.overlaps(&Convex::rectangle(middle, self.width, length));
        };

        let frame = self.start.frame();
        let (pivot, end) = (Point::new(radius.copysign(degrees), 0.0), self.path.at(length).frame());
        let half = self.width / 2.0 - TOLERANCE;
        let enters_the_ring = |edge: Segment| {
            Segment { from: frame.to_local(edge.from), to: frame.to_local(edge.to) }
                .clipped(|point| point.y - TOLERANCE)
                .and_then(|rest| rest.clipped(|point| -end.to_local(point).y - TOLERANCE))
                .is_some_and(|part| {
                    part.distance(pivot) < radius + half
                        && pivot.distance(part.from).max(pivot.distance(part.to)) > radius - half
                })
        };
        edges(outline.points()).any(enters_the_ring) || outline.covers(middle.centre())
    }

    /// The left and right edges from start to end, `steps + 1` points each, for drawing.
    pub fn edges(&self, steps: usize) -> [Vec<Point>; 2] {
        let steps = steps.max(1);
        [-0.5, 0.5].map(|across| {
            (0..=steps)
                .map(|step| self.start.then(self.path.at(self.path.length() * step as f64 / steps as f64)))
                .map(|pose| pose.to_table(Point::new(self.width * across, 0.0)))
                .collect()
        })
    }
}
