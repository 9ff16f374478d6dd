//! Which obstacles a ship is on, meets or is near, and which it ignores (X-22, X-L21 to X-L23).

use rangeband_geometry::{Outline, Point, Wedge};

use crate::work::cost;
use crate::{AsteroidId, BAND_WIDTH, Flight, ObstacleKind, Permit, Rule, Ship, ShipId, ShipSet, View};

/// A rim is tested at points that are at most this far apart.
const RIM_STEP: f64 = 0.5;

fn rim(outline: &Outline) -> impl Iterator<Item = Point> {
    let corners = outline.points();
    corners.iter().zip(corners.iter().cycle().skip(1)).flat_map(|(&from, &to)| {
        let steps = (from.distance(to) / RIM_STEP).ceil() as u32;
        (0..steps).map(move |step| from.lerp(to, f64::from(step) / f64::from(steps)))
    })
}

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

    pub(crate) fn obstacles_near(&self, ship: &Ship, range: u8) -> impl Iterator<Item = AsteroidId> {
        let base = ship.footprint();
        self.rocks().filter(move |(_, outline)| base.is_some_and(|it| it.is_in_range_of(outline, range))).map(|it| it.0)
    }

    /// The ships at range 1 of it.
    pub fn ships_near_obstacle(&self, obstacle: AsteroidId) -> ShipSet {
        let outline = self.asteroids.get(obstacle.index()).and_then(|it| it.outline.as_deref());
        let is_near = |ship: &&Ship| ship.footprint().zip(outline).is_some_and(|(base, it)| base.is_in_range_of(it, 1));
        self.ships.iter().filter(is_near).map(|ship| ship.id).collect()
    }

    /// The obstacles of which some part is in the ship's front arc within this range (X-L37).
    pub(crate) fn obstacles_ahead(&self, ship: ShipId, range: u8) -> Vec<AsteroidId> {
        let Some(base) = self.footprint(ship) else { return Vec::new() };
        let (arc, half) = (Wedge { pose: base.pose, degrees: base.size.arc_degrees() }, base.size.length() / 2.0);
        let is_in_reach = |point: Point| {
            let Point { x, y } = base.pose.to_local(point);
            let beyond = Point::new((x.abs() - half).max(0.0), (y.abs() - half).max(0.0));
            beyond.length() <= BAND_WIDTH * f64::from(range) && arc.contains(point)
        };
        let near = self.rocks().filter(|it| self.work.spend(cost::OUTLINE) && base.is_in_range_of(it.1, range));
        near.filter(|it| self.work.spend(10 * cost::OUTLINE) && rim(it.1).any(is_in_reach)).map(|it| it.0).collect()
    }

    /// Those that the ship suffers for in a boost, a barrel roll or a decloak of its own, which a card has to allow.
    pub fn obstacles_shifted_over(&self, ship: ShipId, flight: &Flight) -> Vec<AsteroidId> {
        let may = |permit| self.has(&self[ship], &Rule::May(permit));
        if may(Permit::ShiftOntoObstacles) && !may(Permit::FlyThroughObstacles) {
            self.obstacles_met(ship, flight)
        } else {
            Vec::new()
        }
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
