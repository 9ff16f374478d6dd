//! Where a manoeuvre or a container's move ends (X-8, X-9, X-12, X-17 to, X-M30).

use arrayvec::ArrayVec;
use rangeband_geometry::{Path, Pose, TOLERANCE, Template};

use super::{BAND_WIDTH, CONTAINER_LENGTH, CONTAINER_WIDTH, Footprint};
use crate::ids::MAX_SQUAD;
use crate::manoeuvre::{STRAIGHT_STEP, TEMPLATE_WIDTH};
use crate::{
    Advance, AsteroidId, Bearing, Colour, ContainerId, Flight, Forced, Manoeuvre, Ship, ShipId, ShipSet, Side, View,
};

/// Backing up stops within a tenth of this of the ship in the way.
const CONTACT: f64 = 0.01;

/// What a manoeuvre would do with the other ships where they are now.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    /// What is flown, which stress or ion tokens can make different from what was dialled.
    pub manoeuvre: Manoeuvre,
    pub colour: Colour,
    pub forced: Option<Forced>,
    pub flight: Flight,
    /// Where it would end with no ship in the way.
    pub unblocked: Pose,
    /// Those that it hits, the nearest first.
    pub asteroids: Vec<AsteroidId>,
    pub ends_on_asteroid: bool,
    pub flees: bool,
}

impl View {
    /// `None` if the ship is not on the table, or the manoeuvre is not on its dial. An ionised ship ignores it.
    pub fn forecast(&self, ship: ShipId, dialled: Manoeuvre) -> Option<Forecast> {
        let ship = self.ship(ship)?;
        if ship.is_ionised() {
            return self.forecast_drift(ship);
        }
        match ship.colour(dialled)? {
            Colour::Red if ship.is_stressed() => {
                self.fly(ship, Manoeuvre::new(Bearing::Straight, 2), Colour::White, Some(Forced::Stress))
            }
            colour => self.fly(ship, dialled, colour, None),
        }
    }

    /// A white manoeuvre that a card's action has the ship fly, whatever its dial. Other cards may recolour it.
    pub fn forecast_extra(&self, ship: ShipId, manoeuvre: Manoeuvre) -> Option<Forecast> {
        let ship = self.ship(ship)?;
        self.fly(ship, manoeuvre, ship.recoloured(manoeuvre, Colour::White), None)
    }

    pub(crate) fn forecast_drift(&self, ship: &Ship) -> Option<Forecast> {
        let drift = Manoeuvre::new(Bearing::Straight, 1);
        self.fly(ship, drift, ship.recoloured(drift, Colour::White), Some(Forced::Ion))
    }

    fn fly(&self, ship: &Ship, manoeuvre: Manoeuvre, colour: Colour, forced: Option<Forced>) -> Option<Forecast> {
        let (from, side) = (ship.pose?, ship.size().side());
        let stay = Flight { template: None, from, to: from, progress: 0.0, bumped: false, touching: ship.touching };
        let (flight, unblocked) = match manoeuvre.path() {
            Some(path) => self.follow(ship, from, path, manoeuvre.bearing == Bearing::Koiogran),
            None => (stay, from),
        };

        let end = ship.footprint_at(flight.to);
        let flown = if flight.bumped { flight.progress - side } else { f64::INFINITY };
        let (mut hit, mut ends_on_asteroid) = (Vec::new(), false);
        for (id, rock) in self.rocks() {
            let lands = end.is_on(rock);
            ends_on_asteroid |= lands;
            if lands || flight.template.is_some_and(|template| template.overlaps(rock, flown)) {
                hit.push((rock.gap(&ship.size().base(from)).length, id));
            }
        }
        hit.sort_by(|one, other| one.0.total_cmp(&other.0));
        let asteroids = hit.into_iter().map(|(_, id)| id).collect();
        let flees = !self.is_on_table(end);
        Some(Forecast { manoeuvre, colour, forced, flight, unblocked, asteroids, ends_on_asteroid, flees })
    }

    /// The flight along a template, and where it would end with no ship in the way.
    fn follow(&self, ship: &Ship, from: Pose, path: Path, flips: bool) -> (Flight, Pose) {
        let side = ship.size().side();
        let template = Template::ahead_of(from, side, path, TEMPLATE_WIDTH);
        let full = template.full_progress(side);
        let end = template.base_at(full, side);
        let unblocked = if flips { end.turned(180.0) } else { end };

        let reach = full + ship.size().radius();
        let others: ArrayVec<_, { 2 * MAX_SQUAD }> =
            self.others(ship.id).filter(|(_, it)| it.is_within(reach + it.size.radius(), from.centre())).collect();
        let in_the_way = |pose| others.iter().filter(move |(_, other)| ship.footprint_at(pose).overlaps(*other));

        let mut flight = Flight {
            template: Some(template),
            from,
            to: unblocked,
            progress: full,
            bumped: in_the_way(end).next().is_some(),
            touching: ShipSet::default(),
        };
        if flight.bumped {
            flight.progress = template.back_up(side, |pose| in_the_way(pose).next().is_none());
            flight.to = if flight.progress > 0.0 { template.base_at(flight.progress, side) } else { from };
            // The first of these is just past where backing up stopped, so it meets even a ship that is only grazed.
            let onward =
                [CONTACT / 10.0, CONTACT].map(|more| template.base_at((flight.progress + more).min(full), side));
            flight.touching = onward.into_iter().flat_map(in_the_way).map(|&(id, _)| id).collect();
        }
        self.keep_contacts(ship, &mut flight);
        (flight, unblocked)
    }

    /// Ships stay touching until one moves out of contact.
    pub(super) fn keep_contacts(&self, ship: &Ship, flight: &mut Flight) {
        let end = ship.footprint_at(flight.to);
        for other in ship.touching.iter() {
            if self.footprint(other).is_some_and(|footprint| end.is_against(footprint, CONTACT)) {
                flight.touching.set(other, true);
            }
        }
    }

    pub(crate) fn others(&self, than: ShipId) -> impl Iterator<Item = (ShipId, Footprint)> + Clone {
        self.ships.iter().filter(move |ship| ship.id != than).filter_map(|ship| Some((ship.id, ship.footprint()?)))
    }

    pub(crate) fn is_on_table(&self, footprint: Footprint) -> bool {
        let (Pose { x, y, .. }, radius) = (footprint.pose, footprint.size.radius());
        let well_inside = x.min(self.table.width - x) >= radius && y.min(self.table.depth - y) >= radius;
        well_inside || self.table.rect().contains(&footprint.base().bounds())
    }

    /// The container's next move, with the escorts where they are now. `None` unless it is on the table.
    pub fn advance(&self, container: ContainerId) -> Option<Advance> {
        let from = self.containers.get(container.index())?.pose?;
        let range = self.mission.escort_range;
        let reach = f64::from(range) * BAND_WIDTH + CONTAINER_WIDTH;
        let escorts = self.flying(Side::Imperial).filter(|ship| {
            ship.escort
                && ship.footprint().is_some_and(|it| it.is_within(reach + it.size.radius(), from.centre()))
                && self.range_to_container(ship.id, container).is_some_and(|it| it.band <= range)
        });
        let escorts: ShipSet = escorts.map(|ship| ship.id).collect();
        let speed = *self.mission.speeds.get(escorts.len()).or(self.mission.speeds.last())?;
        let length = STRAIGHT_STEP * f64::from(speed);
        let template = Template::ahead_of(from, CONTAINER_LENGTH, Path::Straight { length }, TEMPLATE_WIDTH);
        let to = Pose { y: from.y + length + CONTAINER_LENGTH, ..from };
        let escapes = to.y + CONTAINER_LENGTH / 2.0 > self.table.depth + TOLERANCE;
        Some(Advance { speed, escorts, template, from, to, escapes })
    }
}
