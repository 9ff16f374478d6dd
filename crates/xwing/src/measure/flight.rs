//! Where a manoeuvre ends (X-8 to, X-L45, X-N7).

use arrayvec::ArrayVec;
use rangeband_geometry::Pose;

use super::Footprint;
use super::other_rolls::slid;
use crate::ids::MAX_SHIPS;
use crate::manoeuvre::DRIFT;
use crate::{
    About, AsteroidId, Bearing, Choice, Colour, Dial, Exit, Flight, Forced, Manoeuvre, Phase, Ship, ShipId, ShipSet,
    View,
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
    /// The obstacles of any kind that it hits, the nearest first.
    pub asteroids: Vec<AsteroidId>,
    pub ends_on_asteroid: bool,
    /// It leaves the table, and is destroyed.
    pub flees: bool,
    /// It leaves the table by an exit of the mission.
    pub escapes: bool,
}

impl View {
    /// `None` if the ship is not on the table, or the manoeuvre is not on its dial. A ship that was ionised when dials
    /// were set ignores it.
    pub fn forecast(&self, ship: ShipId, dialled: Manoeuvre) -> Option<Forecast> {
        let ship = self.ship(ship)?;
        if ship.is_ionised() && ship.dial == Dial::Unset {
            return self.forecast_drift(ship);
        }
        let flown = ship.coming_move().filter(|_| ship.dial == Dial::Known(dialled)).unwrap_or(dialled);
        self.forecast_in(ship, flown, self.colour(ship.id, flown)?, None)
    }

    /// A stressed ship flies a white straight 2 in place of a red dial.
    pub(crate) fn forecast_in(
        &self,
        ship: &Ship,
        manoeuvre: Manoeuvre,
        colour: Colour,
        forced: Option<Forced>,
    ) -> Option<Forecast> {
        let (manoeuvre, colour, forced) = match (colour, forced) {
            (Colour::Red, None) if self.cannot_fly_red(ship) => {
                (Manoeuvre::new(Bearing::Straight, 2), Colour::White, Some(Forced::Stress))
            }
            _ => (manoeuvre, colour, forced),
        };
        Some(Forecast { forced, ..self.fly(ship, ship.pose?, manoeuvre, colour, None) })
    }

    /// A manoeuvre that a card has the ship fly in this colour, whatever its dial.
    pub fn forecast_extra(&self, ship: ShipId, manoeuvre: Manoeuvre, colour: Colour) -> Option<Forecast> {
        let ship = self.ship(ship)?;
        Some(self.fly(ship, ship.pose?, manoeuvre, colour, None))
    }

    /// What the ship's dial would do from another place, if the dial is known and has yet to be flown.
    pub fn forecast_from(&self, id: ShipId, from: Pose) -> Option<Forecast> {
        let is_to_come = |it: &&Ship| self.phase == Phase::Activation && !it.had_turn && !it.revealed;
        let ship = self.ship(id).filter(is_to_come)?;
        let Forecast { manoeuvre, colour, forced, .. } = self.forecast(id, ship.coming_move()?)?;
        Some(Forecast { forced, ..self.fly(ship, from, manoeuvre, colour, None) })
    }

    /// A docked ship's way out of its carrier's rear guides (X-L45).
    pub fn forecast_launch(&self, ship: ShipId, manoeuvre: Manoeuvre) -> Option<Forecast> {
        self.forecast_from_guides(ship, manoeuvre, false)
    }

    pub(crate) fn forecast_from_guides(&self, ship: ShipId, manoeuvre: Manoeuvre, ahead: bool) -> Option<Forecast> {
        let ship = self.ship(ship)?;
        let carrier = self.footprint(ship.carrier()?)?;
        let back = (ship.size().length() - carrier.size.length()) / 2.0;
        let from = carrier.pose.then(if ahead { Pose::new(0.0, -back, 0.0) } else { Pose::new(0.0, back, 180.0) });
        Some(self.fly(ship, from, manoeuvre, self.colour(ship.id, manoeuvre)?, None))
    }

    /// What an answer to a question about a move would do.
    pub fn forecast_choice(&self, about: About, choice: Choice) -> Option<Forecast> {
        match (about, choice) {
            (About::Dial(ship) | About::Neighbour(ship), Choice::Manoeuvre(manoeuvre)) => {
                self.forecast(ship, manoeuvre)
            }
            (About::Dial(ship), Choice::Treat(to)) => {
                self.forecast_in(&self[ship], to.manoeuvre, self.colour_of_treated(&self[ship], to), None)
            }
            (About::DialGuess(ship), Choice::Manoeuvre(manoeuvre)) => {
                self.forecast_planned(ship, manoeuvre, self.colour(ship, manoeuvre)?)
            }
            (About::Fly(ship, colour), Choice::Manoeuvre(manoeuvre)) => self.forecast_extra(ship, manoeuvre, colour),
            (About::Launch(ship), Choice::Manoeuvre(manoeuvre)) => self.forecast_launch(ship, manoeuvre),
            (About::LaunchAhead(ship), Choice::Manoeuvre(manoeuvre)) => {
                self.forecast_from_guides(ship, manoeuvre, true)
            }
            (About::Slide(ship, manoeuvre), Choice::Slide(slide)) => {
                let colour = self.colour(ship, manoeuvre).unwrap_or(Colour::White);
                Some(self.fly(&self[ship], self[ship].pose?, manoeuvre, colour, Some(slide)))
            }
            _ => None,
        }
    }

    /// The slides, in whole millimetres from the rearmost, with which a Tallon roll ends on no ship.
    pub(crate) fn free_slides(&self, ship: &Ship, from: Pose, manoeuvre: Manoeuvre) -> Vec<i8> {
        let Some((_, end)) = manoeuvre.lay(from, ship.size().length()).filter(|_| manoeuvre.bearing.slides()) else {
            return Vec::new();
        };
        let most = ship.size().slide();
        (-most..=most).filter(|&slide| self.is_clear_of_ships(ship, slid(end, slide))).collect()
    }

    pub(crate) fn is_clear_of_ships(&self, ship: &Ship, pose: Pose) -> bool {
        self.others(ship.id).all(|(_, other)| !ship.footprint_at(pose).overlaps(other))
    }

    pub(crate) fn forecast_drift(&self, ship: &Ship) -> Option<Forecast> {
        self.forecast_in(ship, DRIFT, self.recoloured(ship, DRIFT, Colour::White), Some(Forced::Ion))
    }

    /// With no `slide`, a Tallon roll takes the free one that is nearest the middle.
    pub(crate) fn fly(
        &self,
        ship: &Ship,
        from: Pose,
        manoeuvre: Manoeuvre,
        colour: Colour,
        slide: Option<i8>,
    ) -> Forecast {
        let side = ship.size().length();
        let stay = Flight { template: None, from, to: from, progress: 0.0, bumped: false, touching: ship.touching };
        let (flight, unblocked) = self.follow(ship, from, manoeuvre, slide).unwrap_or((stay, from));
        let end = ship.footprint_at(flight.to);
        let flown = if flight.bumped { flight.progress - side } else { f64::INFINITY };
        let (mut hit, mut ends_on_asteroid) = (Vec::new(), false);
        for (id, rock) in self.obstacles_to_fly_round(ship) {
            let lands = end.is_on(rock);
            ends_on_asteroid |= lands && self.is_rock(id);
            if lands || flight.template.is_some_and(|template| template.overlaps(rock, flown)) {
                hit.push((rock.gap(&ship.size().base(from)).length, id));
            }
        }
        hit.sort_by(|one, other| one.0.total_cmp(&other.0));
        let asteroids = hit.into_iter().map(|(_, id)| id).collect();
        let leaves = !self.is_on_table(end);
        let is_exit = |(exit, is_open): (&Exit, bool)| {
            is_open && self.table.edges_crossed(end.base().points()).all(|it| exit.edges.contains(&it))
        };
        let escapes = leaves && self.exits_of(ship).any(is_exit);
        Forecast {
            manoeuvre,
            colour,
            forced: None,
            flight,
            unblocked,
            asteroids,
            ends_on_asteroid,
            flees: leaves && !escapes,
            escapes,
        }
    }

    /// The flight along a template, and where it would end with no ship in the way. A stop has neither.
    fn follow(&self, ship: &Ship, from: Pose, manoeuvre: Manoeuvre, slide: Option<i8>) -> Option<(Flight, Pose)> {
        let (side, bearing) = (ship.size().length(), manoeuvre.bearing);
        let (template, mut unblocked) = manoeuvre.lay(from, side)?;
        let slide =
            slide.or_else(|| self.free_slides(ship, from, manoeuvre).into_iter().min_by_key(|slide| slide.abs()));
        let full = template.full_progress(side);
        // A base and its guides are the same turned half round, so only a Tallon roll ends on other ground.
        let mut end = template.base_at(full, side);
        if let Some(slide) = slide {
            unblocked = slid(unblocked, slide);
            end = unblocked;
        }
        let reach = full + ship.size().radius() + side;
        let others: ArrayVec<_, MAX_SHIPS> =
            self.others(ship.id).filter(|(_, it)| it.is_within(reach + it.size.radius(), from.centre())).collect();
        let in_the_way = |pose| others.iter().filter(move |(_, other)| ship.footprint_at(pose).overlaps(*other));

        let mut flight = Flight {
            template: Some(template),
            from,
            to: unblocked,
            progress: full,
            bumped: in_the_way(end).next().is_some() || (bearing.slides() && slide.is_none()),
            touching: ShipSet::default(),
        };
        if flight.bumped {
            flight.progress = template.back_up(side, |pose| in_the_way(pose).next().is_none());
            flight.to =
                if flight.progress > 0.0 { bearing.facing(template.base_at(flight.progress, side)) } else { from };
            // The first of these is just past where backing up stopped, so it meets even a ship that is only grazed.
            let onward =
                [CONTACT / 10.0, CONTACT].map(|more| template.base_at((flight.progress + more).min(full), side));
            flight.touching = onward.into_iter().flat_map(in_the_way).map(|&(id, _)| id).collect();
        }
        self.keep_contacts(ship, &mut flight);
        Some((flight, unblocked))
    }

    /// Ships stay touching until one moves out of contact.
    pub(crate) fn keep_contacts(&self, ship: &Ship, flight: &mut Flight) {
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
}
