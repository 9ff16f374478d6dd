//! Bases, guides, arcs and containers (X-2, X-3, X-29, X-30, X-M29).

use rangeband_geometry::{Convex, Outline, Point, Pose, Wedge};

use crate::{Arcs, Ship, ShipType, Size};

/// Along the way that it travels.
pub const CONTAINER_LENGTH: f64 = 32.0;
pub const CONTAINER_WIDTH: f64 = 39.0;

const GUIDE_WIDTH: f64 = 3.5;
const GUIDE_DEPTH: f64 = 1.7;
/// From the centre line to the middle of a guide.
const GUIDE_OFFSET: f64 = 11.85;

pub fn container_shape(pose: Pose) -> Convex {
    Convex::rectangle(pose, CONTAINER_WIDTH, CONTAINER_LENGTH)
}

impl Size {
    /// The length of a side of the base.
    pub fn side(self) -> f64 {
        match self {
            Self::Small => 40.0,
            Self::Large => 80.0,
        }
    }

    pub fn arc_degrees(self) -> f64 {
        match self {
            Self::Small => 80.90,
            Self::Large => 84.05,
        }
    }

    pub fn base(self, pose: Pose) -> Convex {
        Convex::rectangle(pose, self.side(), self.side())
    }

    /// They count when testing overlap with ships and asteroids, and for nothing else.
    pub fn guides(self, pose: Pose) -> [Convex; 4] {
        let out = (self.side() + GUIDE_DEPTH) / 2.0;
        [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, y)| {
            Convex::rectangle(pose.then(Pose::new(x * GUIDE_OFFSET, y * out, 0.0)), GUIDE_WIDTH, GUIDE_DEPTH)
        })
    }

    pub(crate) fn front_arc(self, pose: Pose) -> Wedge {
        Wedge { pose, degrees: self.arc_degrees() }
    }

    /// From the centre to a corner, which is farther than any guide.
    pub(crate) fn radius(self) -> f64 {
        self.side() * std::f64::consts::FRAC_1_SQRT_2
    }
}

impl ShipType {
    /// The front arc, and the rear one if it has one. A turret is not an arc.
    pub(crate) fn printed_arcs(&self, pose: Pose) -> impl Iterator<Item = Wedge> + use<> {
        let rear = (self.arcs == Arcs::FrontAndRear).then(|| self.size.front_arc(pose.turned(180.0)));
        std::iter::once(self.size.front_arc(pose)).chain(rear)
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
        self.size.side() + 2.0 * GUIDE_DEPTH
    }

    fn envelope(self) -> Convex {
        Convex::rectangle(self.pose, self.size.side(), self.length())
    }

    /// The base, and two rails through it whose ends are the guides.
    fn parts(self) -> [Convex; 3] {
        let rail = |x| Convex::rectangle(self.pose.then(Pose::new(x, 0.0, 0.0)), GUIDE_WIDTH, self.length());
        [self.base(), rail(-GUIDE_OFFSET), rail(GUIDE_OFFSET)]
    }

    pub fn is_within(self, reach: f64, of: Point) -> bool {
        let step = self.pose.centre() - of;
        step.dot(step) <= reach * reach
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (near, far) = ((self.size.side() + other.size.side()) / 2.0, self.size.radius() + other.size.radius());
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
