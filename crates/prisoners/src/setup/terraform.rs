//! Bidding for sectors, and placing terrain in them (P-16).

use rangeband_geometry::{Circle, Gap, Point, Rect, TOLERANCE};

use crate::measure::{clamped, inset, nearest_room};
use crate::{Blocker, Feature, Refusal, SectorId, SectorOption, Side, TerrainKindId, TerrainOption, Trait, View};

impl View {
    pub fn sector(&self, SectorId(id): SectorId) -> Rect {
        let across = f64::from(SectorId::ACROSS);
        let (width, depth) = (self.rules.table_width / across, self.rules.table_depth / across);
        let (x, y) = (f64::from(id % SectorId::ACROSS) * width, f64::from(id / SectorId::ACROSS) * depth);
        Rect::new(x, y, x + width, y + depth)
    }

    pub fn sector_at(&self, point: Point) -> Option<SectorId> {
        SectorId::all().find(|&sector| self.sector(sector).contains(&Rect { min: point, max: point }))
    }

    pub fn check_bid(&self, points: &[u8]) -> Result<(), Refusal> {
        if points.len() != SectorId::COUNT {
            return Err(Refusal::NotAnOption);
        }
        let most = self.rules.highest_bid;
        if let Some((sector, &bid)) = SectorId::all().zip(points).find(|&(_, &bid)| bid > most) {
            return Err(Refusal::BidTooHigh { sector, bid, most });
        }
        let (total, most) = (points.iter().copied().map(u32::from).sum(), self.rules.bid_points);
        if total > most.into() { Err(Refusal::BidsTooHigh { total, most }) } else { Ok(()) }
    }

    /// Most on the ground that the side must cross to reach its prisoners.
    pub fn suggest_bid(&self, side: Side) -> Vec<u8> {
        // As South sees the table. North's bid is the same turned about, so that the two seldom tie.
        const WISHES: [(usize, u8); 9] = [(3, 3), (4, 3), (5, 2), (1, 2), (0, 1), (2, 1), (7, 1), (6, 1), (8, 1)];
        let (mut points, mut left) = (vec![0; SectorId::COUNT], self.rules.bid_points);
        for (sector, wish) in WISHES {
            points[sector] = wish.min(left).min(self.rules.highest_bid);
            left -= points[sector];
        }
        if side == Side::North {
            points.reverse();
        }
        points
    }

    /// For the side that won the sector.
    pub fn check_terrain(&self, sector: SectorId, Feature { kind: id, at }: Feature) -> Result<(), Refusal> {
        self.check_cost(sector, id)?;
        if !at.is_finite() {
            return Err(Refusal::NotANumber);
        }
        let kind = &self.terrain_kinds[id.index()];
        let piece = Circle::new(at, kind.diameter / 2.0);
        if !self.sector(sector).contains(&piece.bounds()) {
            return Err(Refusal::OutsideSector { sector });
        }
        let least = self.rules.terrain_gap;
        if let Some((to, other)) = self.landmarks().find(|(_, other)| other.grown(least).overlaps(piece)) {
            return Err(Refusal::TerrainTooClose { to, gap: piece.gap(other), least });
        }
        if !kind.is(Trait::Impassable) {
            return Ok(());
        }
        let (Rect { min, max }, least) = (self.rules.table(), self.rules.terrain_edge_gap);
        let feet = [(min.x, at.y), (max.x, at.y), (at.x, min.y), (at.x, max.y)];
        let mut gaps = feet.into_iter().map(|(x, y)| piece.gap(Circle::new(Point::new(x, y), 0.0)));
        if let Some(gap) = gaps.find(|gap: &Gap| gap.length < least - TOLERANCE) {
            return Err(Refusal::TerrainNearEdge { gap, least });
        }
        let entered = Side::BOTH.into_iter().find(|&side| piece.contains(clamped(at, self.deployment_zone(side))));
        entered.map_or(Ok(()), |side| Err(Refusal::TerrainInZone { side }))
    }

    /// The legal spot that is nearest to the middle of the sector, if there is any.
    pub fn suggest_terrain(&self, sector: SectorId, kind: TerrainKindId) -> Option<Point> {
        self.terrain_near(sector, kind, self.sector(sector).centre())
    }

    /// The spot in the sector that is nearest to `wish` and has room for the piece, if there is any.
    pub(crate) fn terrain_near(&self, sector: SectorId, kind: TerrainKindId, wish: Point) -> Option<Point> {
        let kind = self.terrain_kinds.get(kind.index())?;
        let (mut room, radius, rules) = (self.sector(sector), kind.diameter / 2.0, &self.rules);
        if kind.is(Trait::Impassable) {
            let rim = Point::new(rules.terrain_edge_gap, rules.terrain_edge_gap.max(rules.deployment_depth));
            let allowed = Rect { min: rim, max: rules.table().max - rim };
            room = Rect { min: clamped(allowed.min, room), max: clamped(allowed.max, room) };
        }
        let keep_out = Vec::from_iter(self.landmarks().map(|(_, other)| other.grown(radius + rules.terrain_gap)));
        nearest_room(inset(room, radius), &keep_out, wish)
    }

    pub(crate) fn sector_options(&self, side: Side) -> Vec<SectorOption> {
        let option = |sector: SectorId| {
            let (_, bid) = self.sectors[sector.index()].filter(|&(winner, _)| winner == side)?;
            let piece = |kind: TerrainKindId| {
                let room = || self.suggest_terrain(sector, kind).ok_or(Refusal::NoRoom { kind, sector });
                TerrainOption { kind, barred: self.check_cost(sector, kind).and_then(|()| room()).err() }
            };
            let pieces = (0..self.terrain_kinds.len() as u8).map(TerrainKindId).map(piece).collect();
            Some(SectorOption { sector, bid, pieces })
        };
        SectorId::all().filter_map(option).collect()
    }

    fn check_cost(&self, sector: SectorId, kind: TerrainKindId) -> Result<(), Refusal> {
        let won = self.sectors.get(sector.index()).ok_or(Refusal::NotAnOption)?;
        let (_, bid) = won.ok_or(Refusal::SectorNotWon { sector })?;
        let cost = self.terrain_kinds.get(kind.index()).ok_or(Refusal::NotAnOption)?.cost;
        if cost > bid { Err(Refusal::TooCostly { kind, cost, bid }) } else { Ok(()) }
    }

    fn landmarks(&self) -> impl Iterator<Item = (Blocker, Circle)> {
        let cages = self.cages.iter().map(|cage| (Blocker::Cage(cage.id), cage.circle));
        cages.chain(self.terrain.iter().map(|piece| (Blocker::Terrain(piece.id), piece.circle)))
    }
}
