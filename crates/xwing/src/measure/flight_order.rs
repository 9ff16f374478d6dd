//! Where a side's dials take its ships, flown one after another in the order of activation.

use crate::manoeuvre::DRIFT;
use crate::{Colour, Dial, Forecast, Manoeuvre, Ship, ShipId, ShipSet, Side, View};

impl View {
    /// What these dials will do, with the side's other dials as they are set. An enemy that moves later is in the way
    /// where it stands. One that moves earlier is left out, since nobody knows where it will be.
    pub fn planned_flights(&self, side: Side, dials: &[(ShipId, Manoeuvre)]) -> Vec<(ShipId, Forecast)> {
        let alone = |ship: &Ship| {
            let set = if let Dial::Known(set) = ship.dial { Some(set) } else { ship.is_ionised().then_some(DRIFT) };
            let dialled = dials.iter().find(|it| it.0 == ship.id).map(|it| it.1).or(set)?;
            Some((ship.id, self.forecast(ship.id, dialled)?))
        };
        let alone = Vec::from_iter(self.flying(side).filter(|ship| ship.has_a_dial()).filter_map(alone));
        let mut table = self.clone();
        for ship in &mut table.ships {
            // A token moves before any dial is revealed.
            (ship.pose, ship.touching) = (ship.pose.filter(|_| ship.has_a_dial()), ShipSet::default());
        }
        let mut flights = table.fly_in_order(side, &Vec::from_iter(alone.iter().map(|it| (it.0, it.1.manoeuvre))));
        for (ship, forecast) in &mut flights {
            if let Some((_, alone)) = alone.iter().find(|it| it.0 == *ship) {
                (forecast.colour, forecast.forced) = (alone.colour, alone.forced);
            }
        }
        flights
    }

    /// Flies these manoeuvres as white ones. A ship that has none, or an enemy, is in the way only until its own turn.
    pub fn fly_in_order(mut self, side: Side, flown: &[(ShipId, Manoeuvre)]) -> Vec<(ShipId, Forecast)> {
        let (goes_second, mut flights) = (self.sides_in_order()[0] != side, Vec::new());
        let mut skills = Vec::from_iter(self.flying(side).filter(|ship| ship.has_a_dial()).map(|ship| ship.skill));
        skills.sort_unstable();
        skills.dedup();
        for skill in skills {
            let mut left = Vec::new();
            for ship in self.ships.iter_mut().filter(|ship| ship.has_a_dial() && ship.pose.is_some()) {
                let is_own = ship.side == side;
                match flown.iter().find(|it| it.0 == ship.id) {
                    Some(&flown) if is_own => left.extend((ship.skill == skill).then_some(flown)),
                    _ if ship.skill < skill || (ship.skill == skill && (is_own || goes_second)) => ship.pose = None,
                    _ => {}
                }
            }
            while !left.is_empty() {
                let fly = |(ship, manoeuvre)| self.forecast_planned(ship, manoeuvre, Colour::White);
                // The player picks the order among equals, and sends first one whose way is clear.
                let next = left.iter().position(|&it| fly(it).is_some_and(|it| !it.flight.bumped));
                let (ship, manoeuvre) = left.remove(next.unwrap_or(0));
                let Some(forecast) = fly((ship, manoeuvre)) else { continue };
                self.ships[ship.index()].pose =
                    Some(forecast.flight.to).filter(|_| !forecast.flees && !forecast.escapes);
                flights.push((ship, forecast));
            }
        }
        flights
    }
}
