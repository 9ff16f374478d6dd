//! Bases, their guides, and tokens that count as ships (X-2, X-3, X-N9).

use rangeband_geometry::{Convex, Outline, Point, Pose};

use crate::{Ship, Size};

const GUIDE_WIDTH: f64 = 3.5;
const GUIDE_DEPTH: f64 = 1.7;
/// From the centre line to the middle of a guide.
const GUIDE_OFFSET: f64 = 11.85;

impl Size {
    /// From the base's rear edge to its front edge.
    pub fn length(self) -> f64 {
        match self {
            Self::Small => 40.0,
            Self::Large => 80.0,
            Self::Token { length, .. } => length.into(),
        }
    }

    pub fn width(self) -> f64 {
        if let Self::Token { width, .. } = self { width.into() } else { self.length() }
    }

    pub fn arc_degrees(self) -> f64 {
        match self {
            Self::Small => 80.90,
            Self::Large => 84.05,
            Self::Token { .. } => 0.0,
        }
    }

    pub fn base(self, pose: Pose) -> Convex {
        Convex::rectangle(pose, self.width(), self.length())
    }

    /// They count when testing overlap with ships and asteroids, and for nothing else.
    pub fn guides(self, pose: Pose) -> impl Iterator<Item = Convex> {
        let out = (self.length() + GUIDE_DEPTH) / 2.0;
        [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().filter(move |_| self.has_guides()).map(
            move |(x, y)| {
                Convex::rectangle(pose.then(Pose::new(x * GUIDE_OFFSET, y * out, 0.0)), GUIDE_WIDTH, GUIDE_DEPTH)
            },
        )
    }

    fn has_guides(self) -> bool {
        !matches!(self, Self::Token { .. })
    }

    /// From the centre to the nearest side.
    pub(crate) fn inner_radius(self) -> f64 {
        self.length().min(self.width()) / 2.0
    }

    /// From the centre to a corner, which is farther than any guide.
    pub(crate) fn radius(self) -> f64 {
        self.length().max(self.width()) * std::f64::consts::FRAC_1_SQRT_2
    }
}

/// A base with its guides, somewhere on the table.
#[derive(Clone, Copy)]
pub(crate) struct Footprint {
    pub size: Size,
    pub pose: Pose,
}

impl Ship {
    pub(crate) fn footprint(&self) -> Option<Footprint> {
        self.pose.map(|pose| self.footprint_at(pose))
    }

    pub(crate) fn footprint_at(&self, pose: Pose) -> Footprint {
        Footprint { size: self.size(), pose }
    }
}

impl Footprint {
    pub fn base(self) -> Convex {
        self.size.base(self.pose)
    }

    fn length(self) -> f64 {
        self.size.length() + if self.size.has_guides() { 2.0 * GUIDE_DEPTH } else { 0.0 }
    }

    fn envelope(self) -> Convex {
        Convex::rectangle(self.pose, self.size.width(), self.length())
    }

    /// The base, and two rails through it whose ends are the guides.
    fn parts(self) -> [Convex; 3] {
        let rail = |x| {
            Convex::rectangle(
                self.pose.then(Pose::new(if self.size.has_guides() { x } else { 0.0 }, 0.0, 0.0)),
                GUIDE_WIDTH,
                self.length(),
            )
        };
        [self.base(), rail(-GUIDE_OFFSET), rail(GUIDE_OFFSET)]
    }

    pub fn is_within(self, reach: f64, of: Point) -> bool {
        let step = self.pose.centre() - of;
        step.dot(step) <= reach * reach
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (near, far) =
            (self.size.inner_radius() + other.size.inner_radius(), self.size.radius() + other.size.radius());
        if !self.is_within(far, other.pose.centre()) {
            return false;
        }
        if self.is_within(near - 0.001, other.pose.centre()) || self.base().overlaps(&other.base()) {
            return true;
        }
        self.envelope().overlaps(&other.envelope()) && {
            let theirs = other.parts();
            self.parts().iter().any(|part| theirs.iter().any(|other| part.overlaps(other)))
        }
    }

    pub fn is_on(self, outline: &Outline) -> bool {
        self.is_near(outline, 0.0)
            && outline.overlaps(&self.envelope())
            && self.parts().iter().any(|part| outline.overlaps(part))
    }

    /// A quick test that is never wrongly false.
    pub fn is_near(self, outline: &Outline, margin: f64) -> bool {
        let (bounds, reach, Pose { x, y, .. }) = (outline.bounds(), self.size.radius() + margin, self.pose);
        x + reach >= bounds.min.x && x - reach <= bounds.max.x && y + reach >= bounds.min.y && y - reach <= bounds.max.y
    }

    pub fn is_against(self, other: Self, slack: f64) -> bool {
        self.is_within(self.size.radius() + other.size.radius() + slack, other.pose.centre()) && {
            let theirs = other.parts();
            self.parts().iter().any(|part| theirs.iter().any(|other| part.gap(other).length <= slack))
        }
    }
}
