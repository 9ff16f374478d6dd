//! Range, plain and in arc.

use rangeband_geometry::{Convex, Gap, Wedge, band};

use super::Footprint;
use crate::{FiringArc, Ship, ShipId, TableEdge, View, Weapon};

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

    /// The range to the part of `to` that is in any arc of `from` (X-L36). `None` if no part is.
    pub fn range_in_arc(&self, from: ShipId, to: ShipId) -> Option<Range> {
        self.range_in(from, None, to)
    }

    /// As [`View::range_in_arc`], in the arcs of one weapon.
    pub fn range_for(&self, from: ShipId, weapon: Weapon, to: ShipId) -> Option<Range> {
        let own = self.footprint(from)?;
        let arcs = self.arcs_of(&self[from], weapon).map(|span| span.wedge(own.pose));
        nearest_in_arcs(own, arcs, self.footprint(to)?).map(|(_, line)| line.into())
    }

    /// As [`View::range_in_arc`], in one arc if that is given.
    pub(crate) fn range_in(&self, from: ShipId, arc: Option<FiringArc>, to: ShipId) -> Option<Range> {
        let own = self.footprint(from)?;
        let spans = self[from].arcs().filter(|it| arc.is_none_or(|arc| arc == it.arc));
        nearest_in_arcs(own, spans.map(|it| it.wedge(own.pose)), self.footprint(to)?).map(|(_, line)| line.into())
    }

    /// The band from a ship to the nearest of these edges.
    pub(crate) fn range_to_edges(&self, ship: &Ship, edges: &[TableEdge]) -> Option<u8> {
        let base = ship.footprint()?.base();
        let gaps =
            edges.iter().flat_map(|&edge| base.points().iter().map(move |&corner| self.table.inside(corner, edge)));
        gaps.reduce(f64::min).map(|gap| band(gap, BAND_WIDTH))
    }

    pub(crate) fn footprint(&self, ship: ShipId) -> Option<Footprint> {
        self.ship(ship)?.footprint()
    }

    /// The band of [`View::range`]. The distance between the centres mostly settles it.
    pub(crate) fn band(&self, from: ShipId, to: ShipId) -> Option<u8> {
        let (one, other) = (self.footprint(from)?, self.footprint(to)?);
        let apart = one.pose.centre().distance(other.pose.centre());
        let least = band(apart - one.size.radius() - other.size.radius(), BAND_WIDTH);
        let most = band(apart - one.size.inner_radius() - other.size.inner_radius(), BAND_WIDTH);
        if least == most { Some(least) } else { self.range(from, to).map(|range| range.band) }
    }

    pub(crate) fn is_in_range(&self, from: ShipId, to: ShipId, farthest: u8) -> bool {
        self.band(from, to).is_some_and(|band| band <= farthest)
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
