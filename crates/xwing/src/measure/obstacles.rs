//! Which obstacles a ship is on, meets or is near, and which it ignores (X-22, X-L21 to X-L23).

use rangeband_geometry::Outline;

use crate::{AsteroidId, Flight, ObstacleKind, Permit, Rule, Ship, ShipId, View};

impl View {
    /// Whether it is an asteroid, and not a debris cloud.
    pub fn is_rock(&self, obstacle: AsteroidId) -> bool {
        self.asteroids.get(obstacle.index()).is_some_and(|it| it.kind == ObstacleKind::Asteroid)
    }

    /// The obstacles on the table, unless the ship ignores them.
    pub(crate) fn obstacles_for(&self, ship: &Ship) -> impl Iterator<Item = (AsteroidId, &Outline)> + Clone {
        let ignores = !self.asteroids.is_empty() && self.has(ship, &Rule::May(Permit::IgnoreObstacles));
        self.rocks().take(if ignores { 0 } else { usize::MAX })
    }

    /// The same, for a move of the ship's own making.
    pub(crate) fn obstacles_to_fly_round(&self, ship: &Ship) -> impl Iterator<Item = (AsteroidId, &Outline)> + Clone {
        let ignores = !self.asteroids.is_empty() && self.has(ship, &Rule::May(Permit::FlyThroughObstacles));
        self.obstacles_for(ship).take(if ignores { 0 } else { usize::MAX })
    }

    /// Those that the ship's base lies on, and that it does not ignore.
    pub fn obstacles_under(&self, ship: ShipId) -> impl Iterator<Item = AsteroidId> {
        self.footprint(ship).into_iter().flat_map(move |base| {
            self.obstacles_for(&self[ship]).filter(move |(_, outline)| base.is_on(outline)).map(|it| it.0)
        })
    }

    pub fn is_on_asteroid(&self, ship: ShipId) -> bool {
        !self.asteroids.is_empty() && self.obstacles_under(ship).any(|it| self.is_rock(it))
    }

    /// Those that a boost, a barrel roll or a push crosses or ends on, the nearest first.
    pub fn obstacles_met(&self, ship: ShipId, flight: &Flight) -> Vec<AsteroidId> {
        let Some(ship) = self.ship(ship) else { return Vec::new() };
        let is_met = |outline: &Outline| {
            ship.footprint_at(flight.to).is_on(outline)
                || flight.template.is_some_and(|it| it.overlaps(outline, f64::INFINITY))
        };
        let met = self.obstacles_for(ship).filter(|it| is_met(it.1));
        let mut met = Vec::from_iter(met.map(|(id, it)| (it.gap(&ship.size().base(flight.from)).length, id)));
        met.sort_by(|one, other| one.0.total_cmp(&other.0));
        met.into_iter().map(|it| it.1).collect()
    }
}
