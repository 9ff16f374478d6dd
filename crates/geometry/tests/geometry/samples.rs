//! Seeded shapes, each in our form and in Parry's. The benchmark uses them too.

use parry2d_f64::math::{Pose as ParryPose, Vector};
use parry2d_f64::shape::{Compound, Cuboid, SharedShape};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rangeband_geometry::{Convex, Outline, Point, Pose};

pub struct Base {
    pub ours: Convex,
    pub pose: Pose,
    pub cuboid: Cuboid,
    pub place: ParryPose,
}

pub struct Asteroid {
    pub ours: Outline,
    /// Already on the table, so its place is the identity.
    pub triangles: Compound,
}

/// Deals shapes whose centres lie in a square.
pub struct Dealer {
    pub rng: Pcg64,
    side: f64,
}

impl Dealer {
    pub fn new(seed: u64, side: f64) -> Self {
        Self { rng: Pcg64::seed_from_u64(seed), side }
    }

    pub fn point(&mut self) -> Point {
        Point::new(self.rng.random_range(0.0..self.side), self.rng.random_range(0.0..self.side))
    }

    /// Half are square to the table or to its diagonals, as ships in play are, so that parallel edges are common.
    pub fn pose(&mut self) -> Pose {
        let (Point { x, y }, heading) = (self.point(), self.rng.random_range(0.0..360.0_f64));
        Pose::new(x, y, if self.rng.random() { heading } else { (heading / 45.0).floor() * 45.0 })
    }

    pub fn base(&mut self) -> Base {
        let (pose, side) = (self.pose(), if self.rng.random() { 40.0 } else { 80.0 });
        Base {
            ours: Convex::rectangle(pose, side, side),
            pose,
            cuboid: Cuboid::new(Vector::splat(side / 2.0)),
            place: ParryPose::new(vector(pose.centre()), -pose.heading.to_radians()),
        }
    }

    /// A star of twelve corners, which is nearly always concave.
    pub fn asteroid(&mut self) -> Asteroid {
        let corners = (0..12).map(|corner| {
            let reach = Point::new(0.0, self.rng.random_range(8.0..35.0));
            Pose::new(0.0, 0.0, -30.0 * f64::from(corner)).to_table(reach)
        });
        let drawn = Outline::new(corners.collect()).expect("a star is simple");
        let pose = self.pose();
        let ours = drawn.placed(pose);
        let corner = |index: usize| vector(ours.points()[index % 12]);
        let fan = (0..12).map(|index| SharedShape::triangle(vector(pose.centre()), corner(index), corner(index + 1)));
        let triangles = Compound::new(fan.map(|triangle| (ParryPose::IDENTITY, triangle)).collect());
        Asteroid { ours, triangles }
    }
}

pub fn vector(point: Point) -> Vector {
    Vector::new(point.x, point.y)
}
