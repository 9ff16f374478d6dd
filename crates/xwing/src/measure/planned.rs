//! Where a dial will take a ship that has to make another move first.

use rangeband_geometry::Pose;

use crate::{Ability, Bearing, CardRef, Colour, Cue, Effect, Forecast, Manoeuvre, Scope, Ship, ShipId, View, Window};

impl View {
    /// The card that will make the ship fly before it reveals its dial, and the straightest of the moves that it offers.
    pub fn opening_move(&self, ship: &Ship) -> Option<(CardRef, Manoeuvre)> {
        (ship.reacts_to(Window::BeforeReveal) && ship.takes_a_dial() && !ship.revealed && ship.speeds == 0)
            .then_some(())?;
        ship.abilities().find_map(|held| {
            let Ability::When { window: Window::BeforeReveal, may: false, then, .. } = held.ability else {
                return None;
            };
            let (Effect::Fly(moves, _), card) = (then.first()?, ship.card_ref(held.card)) else { return None };
            let is_due = self.can_use(held.ability, &Scope::of(ship, held.card, Cue::about(ship.id)));
            let straightest = moves.iter().min_by_key(|it| it.bearing != Bearing::Straight)?;
            (is_due && !self.may_decline(card)).then_some((card, *straightest))
        })
    }

    /// Where it will be as it reveals its dial, if nothing is in the way.
    pub(crate) fn start_of_dial(&self, ship: &Ship) -> Option<Pose> {
        let from = ship.pose?;
        let opening = self.opening_move(ship).and_then(|(_, manoeuvre)| manoeuvre.lay(from, ship.size().length()));
        Some(opening.map_or(from, |(_, end)| end))
    }

    /// A manoeuvre that is being planned, flown from there.
    pub fn forecast_planned(&self, ship: ShipId, manoeuvre: Manoeuvre, colour: Colour) -> Option<Forecast> {
        let ship = self.ship(ship)?;
        Some(self.fly(ship, self.start_of_dial(ship)?, manoeuvre, colour, None))
    }
}
