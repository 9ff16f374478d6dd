//! The shapes that a piece can have.

use rangeband_geometry::{Circle, Convex, Outline, Point, Pose};
use serde::{Deserialize, Serialize};

use crate::limits::{LENGTHS, MOST_CORNERS};

/// Enough for a drawn disc to look round.
const DISC_CORNERS: u8 = 48;
/// Each step takes off at least two thirds of the error, for any shape but a long thin one.
const RAY_STEPS: usize = 16;

/// What a piece covers, about its own centre, with +y ahead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Disc { diameter: f64 },
    Rectangle { width: f64, length: f64 },
    Outline(Vec<Point>),
}

impl Shape {
    pub fn square(side: f64) -> Self {
        Self::Rectangle { width: side, length: side }
    }

    /// From side to side, and from front to rear.
    pub fn size(&self) -> Point {
        match *self {
            Self::Disc { diameter } => Point::new(diameter, diameter),
            Self::Rectangle { width, length } => Point::new(width, length),
            Self::Outline(ref corners) => {
                let farthest = |far: Point, it: &Point| Point::new(far.x.max(it.x.abs()), far.y.max(it.y.abs()));
                corners.iter().fold(Point::default(), farthest) * 2.0
            }
        }
    }

    /// The greater part of its size.
    pub fn span(&self) -> f64 {
        let size = self.size();
        size.x.max(size.y)
    }

    pub fn corners(&self) -> Vec<Point> {
        match *self {
            Self::Disc { diameter } => {
                let rim = Circle::new(Point::default(), diameter / 2.0);
                (0..DISC_CORNERS).map(|step| rim.rim_at(360.0 * f64::from(step) / f64::from(DISC_CORNERS))).collect()
            }
            Self::Rectangle { width, length } => Convex::rectangle(Pose::default(), width, length).points().to_vec(),
            Self::Outline(ref corners) => corners.clone(),
        }
    }

    /// How far a point outside the shape is from its edge. An outline takes no note of being inside.
    pub(crate) fn distance(&self, point: Point) -> f64 {
        match *self {
            Self::Disc { diameter } => (point.length() - diameter / 2.0).max(0.0),
            Self::Rectangle { width, length } => {
                Point::new((point.x.abs() - width / 2.0).max(0.0), (point.y.abs() - length / 2.0).max(0.0)).length()
            }
            Self::Outline(ref corners) => {
                let to_edge = |(&from, &to): (&Point, &Point)| {
                    let share = (point - from).dot(to - from) / (to - from).dot(to - from);
                    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
                };
                corners.iter().zip(corners.iter().cycle().skip(1)).map(to_edge).fold(f64::INFINITY, f64::min)
            }
        }
    }

    /// The spot on a ray from the centre that is `distance` from the edge, which is where a band ends.
    pub fn beyond(&self, heading: f64, distance: f64) -> Point {
        let way = Circle::new(Point::default(), 1.0).rim_at(heading);
        // Coming in from outside by the room that is left never overshoots.
        let step_in = |along: f64, _| along - (self.distance(way * along) - distance);
        way * (0..RAY_STEPS).fold(self.size().length() / 2.0 + distance, step_in).max(0.0)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let size = self.size();
        let is_simple = match self {
            Self::Outline(corners) => corners.len() <= MOST_CORNERS && Outline::new(corners.clone()).is_some(),
            _ => true,
        };
        is_simple && LENGTHS.contains(&size.x) && LENGTHS.contains(&size.y)
    }
}
