//! When a docked ship should fly out, and which way.

use rangeband_geometry::Point;

use super::advice::FLEEING_HARM;
use crate::{About, BAND_WIDTH, Choice, Colour, Ship, Slot, View};

/// Less than a mishap, but more than any aim is worth.
pub(super) const STRESS_HARM: i64 = 50;
/// The millimetres of aim that count as one point of harm.
const AIM_STEP: f64 = 40.0;

impl View {
    /// A carrier with a turret is better off with its passenger, until its shields are gone.
    pub(super) fn is_time_to_launch(&self, carrier: &Ship) -> bool {
        let has_turret = carrier.upgrades.iter().any(|it| !it.discarded && it.card.slot == Slot::Turret);
        let is_engaged = self.is_engaged(carrier, 2);
        let has_a_way = |ship: &Ship| {
            let mut ways = ship.kind.dial.manoeuvres().filter_map(|it| self.forecast_launch(ship.id, it));
            ways.any(|it| {
                !(it.flees || it.flight.bumped) && it.asteroids.is_empty() && self.is_clear_of_ships(ship, it.flight.to)
            })
        };
        (carrier.shields == 0 || is_engaged && !has_turret) && self.docked_with(carrier.id).all(has_a_way)
    }

    /// Of the ways that are safe and leave it its action, the best points at an enemy.
    pub(super) fn harm_of_launch(&self, about: About, way: Choice) -> i64 {
        let Some((ship, forecast)) = about.ship().zip(self.forecast_choice(about, way)) else { return i64::MAX };
        let is_lost = !self.is_clear_of_ships(&self[ship], forecast.flight.to);
        let aim = forecast.flight.to.to_table(Point::new(0.0, 1.5 * BAND_WIDTH));
        let misses = self
            .flying(self[ship].side.other())
            .filter_map(|it| Some((it.pose?.centre().distance(aim) / AIM_STEP) as i64));
        let stress = if forecast.colour == Colour::Red { STRESS_HARM } else { 0 };
        self.harm_of(ship, &forecast)
            + i64::from(is_lost) * FLEEING_HARM
            + stress
            + misses.min().unwrap_or(0).min(STRESS_HARM - 1)
    }
}
