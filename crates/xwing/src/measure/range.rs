//! Range, plain and in arc.

use rangeband_geometry::{Convex, Gap, Wedge, band};

use super::{Footprint, container_shape};
use crate::{ContainerId, ShipId, View};

pub const BAND_WIDTH: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub line: Gap,
    /// From 1. The ruler ends at 3, but the count goes on.
    pub band: u8,
}

impl From<Gap> for Range {
    fn from(line: Gap) -> Self {
        Self { line, band: band(line.length, BAND_WIDTH) }
    }
}

impl View {
    /// `None` unless both are on the table.
    pub fn range(&self, from: ShipId, to: ShipId) -> Option<Range> {
        Some(self.footprint(from)?.base().gap(&self.footprint(to)?.base()).into())
    }

    /// The range to the part of `to` that is in a printed arc of `from`. `None` if no part is.
    pub fn range_in_arc(&self, from: ShipId, to: ShipId) -> Option<Range> {
        let own = self.footprint(from)?;
        let (_, line) = nearest_in_arcs(own, self[from].kind.printed_arcs(own.pose), self.footprint(to)?)?;
        Some(line.into())
    }

    pub fn range_to_container(&self, ship: ShipId, container: ContainerId) -> Option<Range> {
        let pose = self.containers.get(container.index())?.pose?;
        Some(self.footprint(ship)?.base().gap(&container_shape(pose)).into())
    }

    pub fn is_on_asteroid(&self, ship: ShipId) -> bool {
        self.footprint(ship).is_some_and(|footprint| self.rocks().any(|(_, rock)| footprint.is_on(rock)))
    }

    pub(crate) fn footprint(&self, ship: ShipId) -> Option<Footprint> {
        self.ship(ship)?.footprint()
    }

    /// The band of [`View::range`]. The distance between the centres mostly settles it.
    pub(crate) fn band(&self, from: ShipId, to: ShipId) -> Option<u8> {
        let (one, other) = (self.footprint(from)?, self.footprint(to)?);
        let apart = one.pose.centre().distance(other.pose.centre());
        let least = band(apart - one.size.radius() - other.size.radius(), BAND_WIDTH);
        let most = band(apart - (one.size.side() + other.size.side()) / 2.0, BAND_WIDTH);
        if least == most { Some(least) } else { self.range(from, to).map(|range| range.band) }
    }

    pub(crate) fn is_in_range(&self, from: ShipId, to: ShipId, farthest: u8) -> bool {
        self.band(from, to).is_some_and(|band| band <= farthest)
    }

    pub(crate) fn is_in_printed_arcs(&self, of: ShipId, ship: ShipId) -> bool {
        self.range_in_arc(of, ship).is_some()
    }
}

/// The part of the target that is in the nearest of these arcs, and the line to it.
pub(super) fn nearest_in_arcs(
    own: Footprint,
    arcs: impl Iterator<Item = Wedge>,
    target: Footprint,
) -> Option<(Convex, Gap)> {
    let base = target.base();
    let parts = arcs.filter_map(|arc| base.clipped(&arc)).map(|part| {
        let line = own.base().gap(&part);
        (part, line)
    });
    parts.min_by(|(_, one), (_, other)| one.length.total_cmp(&other.length))
}
