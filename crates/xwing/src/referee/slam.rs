//! The SLAM action (X-L26).

use crate::{Action, Colour, Forecast, Manoeuvre, Refusal, Ship, ShipId, View};

impl View {
    /// The manoeuvres on its dial at a speed that it has flown in this round.
    pub(super) fn slams(&self, ship: &Ship) -> impl Iterator<Item = Action> {
        let is_as_fast = |it: &Manoeuvre| ship.speeds_flown().any(|speed| speed == it.speed);
        Vec::from_iter(ship.kind.dial.manoeuvres().filter(is_as_fast).map(Action::Slam)).into_iter()
    }

    pub(super) fn check_slam(&self, ship: &Ship, manoeuvre: Manoeuvre) -> Result<(), Refusal> {
        self.slams(ship).find(|&it| it == Action::Slam(manoeuvre)).ok_or(Refusal::NotAnOption)?;
        let is_too_hard = self.cannot_fly_red(ship) && self.slam_colour(ship, manoeuvre) == Some(Colour::Red);
        if is_too_hard { Err(Refusal::Stressed { ship: ship.id }) } else { Ok(()) }
    }

    /// No dial is revealed, so what eases a revealed manoeuvre does not count.
    fn slam_colour(&self, ship: &Ship, manoeuvre: Manoeuvre) -> Option<Colour> {
        Some(self.recoloured(ship, manoeuvre, ship.kind.dial.colour(manoeuvre)?))
    }

    /// `None` if the ship is not on the table, or the manoeuvre is not on its dial.
    pub fn forecast_slam(&self, ship: ShipId, manoeuvre: Manoeuvre) -> Option<Forecast> {
        self.forecast_extra(ship, manoeuvre, self.slam_colour(self.ship(ship)?, manoeuvre)?)
    }
}
