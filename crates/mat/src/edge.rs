//! The table's edges, and how the table is turned to put one at the foot of the screen.

use egui::{Vec2, vec2};
use rangeband_geometry::Point;

/// South is at y = 0, and West at x = 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    South,
    East,
    North,
    West,
}

impl Edge {
    /// The edge that comes to the foot when the table is turned a quarter clockwise.
    pub fn next(self) -> Self {
        [Self::East, Self::North, Self::West, Self::South][self as usize]
    }

    /// How far clockwise the table is turned while this edge is at the foot.
    pub fn degrees(self) -> f64 {
        90.0 * f64::from(self as u8)
    }

    /// Its ends, on a table of this size.
    pub fn ends(self, size: Point) -> [Point; 2] {
        let corners = [Point::new(0.0, 0.0), Point::new(size.x, 0.0), size, Point::new(0.0, size.y)];
        [corners[self as usize], corners[self.next() as usize]]
    }

    /// Which way on the screen a way on the table goes, while this edge is at the foot.
    pub fn on_screen(self, way: Point) -> Vec2 {
        (0..self as u8).fold(vec2(way.x as f32, -way.y as f32), |way, _| vec2(-way.y, way.x))
    }

    pub fn on_table(self, way: Vec2) -> Point {
        let way = (0..self as u8).fold(way, |way, _| vec2(way.y, -way.x));
        Point::new(way.x.into(), (-way.y).into())
    }
}
