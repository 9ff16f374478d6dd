//! Setting up the standard game: the choice of edge, and deployment by skill.

use rangeband_geometry::{Point, Pose, Rect};
use serde::{Deserialize, Serialize};

use super::arrange::{CLEARANCE, abreast};
use crate::{AsteroidId, Piece, Setup, Ship, ShipSet, Side, View};

/// An edge of the table as the Rebel player sees it. The Empire sits at the top, where `y` is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableEdge {
    Top,
    Right,
    Bottom,
    Left,
}

impl TableEdge {
    /// Clockwise.
    const ALL: [Self; 4] = [Self::Top, Self::Right, Self::Bottom, Self::Left];

    /// Where the side sits.
    pub fn of(side: Side) -> Self {
        if side == Side::Rebel { Self::Bottom } else { Self::Top }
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

    /// The ships that the side's set-up places. In a dogfight they are those that go before the enemy's next.
    pub(crate) fn deploying(&self, side: Side) -> ShipSet {
        if self.dogfight.is_none() {
            return self.ships.iter().filter(|ship| ship.side == side).map(|ship| ship.id).collect();
        }
        let ships = self.undeployed().into_iter().skip_while(|ship| ship.side != side);
        ships.take_while(|ship| ship.side == side).map(|ship| ship.id).collect()
    }

    pub(crate) fn next_to_deploy(&self) -> Option<Side> {
        self.undeployed().first().map(|ship| ship.side)
    }

    /// In the order that they deploy.
    fn undeployed(&self) -> Vec<&Ship> {
        let mut ships = Vec::from_iter(self.ships.iter().filter(|ship| ship.pose.is_none() && !ship.destroyed));
        ships.sort_by_key(|ship| (ship.skill, ship.side != self.sides_in_order()[0]));
        ships
    }

    pub(super) fn strip(&self, side: Side, depth: f64) -> Rect {
        let near = if side == Side::Rebel { self.table.depth - depth } else { 0.0 };
        Rect::new(0.0, near, self.table.width, near + depth)
    }

    /// The draft with all the side's other undeployed ships added: in a line abreast, or else packed into a corner.
    /// A ship's place depends only on those before it, so what fitted for one set-up still does at the next.
    pub(super) fn with_the_rest(&self, side: Side, draft: &Setup) -> Option<Setup> {
        let zones = self.allowed(side);
        let (front, back, heading) = match side {
            Side::Rebel => (zones[0].min.y, -1.0, 180.0),
            Side::Imperial => (zones[0].max.y, 1.0, 0.0),
        };
        let squad = Vec::from_iter(self.ships.iter().filter(|ship| ship.side == side));
        let line = Vec::from_iter(abreast(&squad, self.table.width / 2.0));
        let mut rest = self.undeployed();
        rest.retain(|ship| ship.side == side && draft.pose(Piece::Ship(ship.id)).is_none());
        [true, false].into_iter().find_map(|in_line| {
            let wishes = rest.iter().map(|ship| {
                let x = line.iter().find(|it| in_line && it.0.id == ship.id).map_or(0.0, |it| it.1);
                let y = front - back * (CLEARANCE + ship.size().side() / 2.0);
                (Piece::Ship(ship.id), Pose::new(x, y, heading))
            });
            let mut setup = draft.clone();
            self.fill(&mut setup, &zones, wishes).map(|()| setup)
        })
    }
}
