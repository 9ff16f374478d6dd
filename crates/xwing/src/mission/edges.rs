//! The table and its edges, and the choice of one in the standard game.

use rangeband_geometry::{Gap, Point, Pose, Rect, TOLERANCE};
use serde::{Deserialize, Serialize};

use crate::{AsteroidId, Side, View};

/// In millimetres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub width: f64,
    pub depth: f64,
}

impl Default for Table {
    fn default() -> Self {
        Self { width: 914.4, depth: 914.4 }
    }
}

/// An edge as the screen shows it. `y` is 0 at the top, and `x` is 0 on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableEdge {
    Top,
    Right,
    Bottom,
    Left,
}

impl Table {
    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.depth)
    }

    /// The part of the table within this distance of an edge.
    pub fn strip(self, edge: TableEdge, depth: f64) -> Rect {
        match edge {
            TableEdge::Top => Rect::new(0.0, 0.0, self.width, depth),
            TableEdge::Right => Rect::new(0.0, 0.0, depth, self.depth),
            TableEdge::Bottom => Rect::new(0.0, self.depth - depth, self.width, self.depth),
            TableEdge::Left => Rect::new(self.width - depth, 0.0, self.width, self.depth),
        }
    }

    /// From a point to an edge. It is negative if the point is past it.
    pub fn inside(self, point: Point, edge: TableEdge) -> f64 {
        match edge {
            TableEdge::Top => point.y,
            TableEdge::Right => point.x,
            TableEdge::Bottom => self.depth - point.y,
            TableEdge::Left => self.width - point.x,
        }
    }

    pub(crate) fn gap_to(self, from: Point, edge: TableEdge) -> Gap {
        let length = self.inside(from, edge);
        Gap { from, to: from + edge.outwards() * length, length }
    }

    /// The edges that any of these corners is past.
    pub(crate) fn edges_crossed(self, corners: &[Point]) -> impl Iterator<Item = TableEdge> {
        TableEdge::ALL
            .into_iter()
            .filter(move |&edge| corners.iter().any(|&corner| self.inside(corner, edge) < -TOLERANCE))
    }
}

impl TableEdge {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// Where the side sits.
    pub fn of(side: Side) -> Self {
        [Self::Bottom, Self::Top][side.index()]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The heading that faces into the table from it.
    pub fn inwards(self) -> f64 {
        90.0 * f64::from(self as u8)
    }

    pub fn outwards(self) -> Point {
        let (x, y) = [(0.0, -1.0), (-1.0, 0.0), (0.0, 1.0), (1.0, 0.0)][self as usize];
        Point::new(x, y)
    }

    /// The clockwise quarter turns that bring this edge to the side's seat.
    fn turns_to(self, side: Side) -> usize {
        (Self::of(side) as usize + 4 - self as usize) % 4
    }
}

impl View {
    /// A table that is not square cannot be given a quarter turn.
    pub(crate) fn edges_open_to(&self, side: Side) -> impl Iterator<Item = TableEdge> {
        let is_square = self.table.width == self.table.depth;
        TableEdge::ALL.into_iter().filter(move |edge| is_square || edge.turns_to(side) % 2 == 0)
    }

    /// Where the asteroids lie once the table is turned to give the side this edge.
    pub(crate) fn asteroids_from(&self, side: Side, edge: TableEdge) -> Vec<(AsteroidId, Pose)> {
        let (middle, turns) = (self.table.rect().centre(), edge.turns_to(side));
        let turned = |pose: Pose| {
            let Point { x, y } = middle + (0..turns).fold(pose.centre() - middle, |offset, _| offset.right());
            if turns == 0 { pose } else { Pose { x, y, ..pose }.turned(90.0 * turns as f64) }
        };
        self.asteroids.iter().filter_map(|asteroid| Some((asteroid.id, turned(asteroid.pose?)))).collect()
    }
}
