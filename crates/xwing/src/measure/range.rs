//! Range, plain and in arc.

use rangeband_geometry::{Convex, Gap, band};

use super::Footprint;
use crate::{ArcSpan, FiringArc, Ship, ShipId, TableEdge, View, Weapon};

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

    /// The range at which a weapon would fire at `to`, if that is in its arcs.
    pub fn range_for(&self, from: ShipId, weapon: Weapon, to: ShipId) -> Option<Range> {
        self.line_of_fire(self.ship(from)?, weapon, None, self.footprint(to)?).map(|it| it.line.into())
    }

    /// The nearest part of the target that a weapon can fire at, in one arc if that is given (X-31, X-32, X-L38).
    pub(super) fn line_of_fire(
        &self,
        ship: &Ship,
        weapon: Weapon,
        from: Option<FiringArc>,
        target: Footprint,
    ) -> Option<Sighted> {
        let own = ship.footprint()?;
        let in_arc = || {
            nearest_in_arcs(own, self.arcs_of(ship, weapon).filter(|it| from.is_none_or(|arc| arc == it.arc)), target)
        };
        if !self.is_turret(ship, weapon) {
            return in_arc();
        }
        (from.is_none() && self.fires_all_round(ship, weapon) || in_arc().is_some()).then(|| {
            let part = target.base();
            Sighted { line: own.base().gap(&part), part, arc: None }
        })
    }

    /// As [`View::range_in_arc`], in one arc if that is given.
    pub fn range_in(&self, from: ShipId, arc: Option<FiringArc>, to: ShipId) -> Option<Range> {
        let (own, target) = (self.footprint(from)?, self.footprint(to)?);
        if arc == Some(FiringArc::Bullseye) {
            (from != to && self[from].kind.arcs.contains(&FiringArc::Bullseye)).then_some(())?;
            return Some(own.base().gap(&own.in_bullseye(&target.base())?).into());
        }
        let spans = self[from].arcs().filter(|it| arc.is_none_or(|arc| arc == it.arc));
        nearest_in_arcs(own, spans, target).map(|it| it.line.into())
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

/// A part of a target, the line to it, and the arc that it was measured in.
pub(super) struct Sighted {
    pub part: Convex,
    pub line: Gap,
    pub arc: Option<FiringArc>,
}

/// The part of the target that is in the nearest of these arcs.
fn nearest_in_arcs(own: Footprint, arcs: impl Iterator<Item = ArcSpan>, target: Footprint) -> Option<Sighted> {
    let base = target.base();
    let parts = arcs.filter_map(|span| {
        let part = base.clipped(&span.wedge(own.pose))?;
        Some(Sighted { line: own.base().gap(&part), part, arc: Some(span.arc) })
    });
    parts.min_by(|one, other| one.line.length.total_cmp(&other.line.length))
}
