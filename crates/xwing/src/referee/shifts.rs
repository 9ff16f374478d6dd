//! Making a boost, a barrel roll or a turn on the spot (X-14, X-15, X-L19, X-L20).

use super::Play;
use crate::{Action, CardRef, Event, Flight, MoveKind, ShipId, TemplateUse, Token, TokenCause, View};

impl View {
    /// The ship covers the same ground, so it meets nothing new and stays touching.
    pub fn turning_about(&self, ship: ShipId) -> Option<Flight> {
        let (from, touching) = (self.ship(ship)?.pose?, self[ship].touching);
        Some(Flight { template: None, from, to: from.turned(180.0), progress: 0.0, bumped: false, touching })
    }
}

impl Play<'_> {
    pub(crate) fn turn_about(&mut self, ship: ShipId) {
        if let Some(flight) = self.view.turning_about(ship) {
            self.emit(Event::Moved { ship, how: MoveKind::TurnAbout, flight });
        }
    }

    /// The action has been checked.
    pub(super) fn boost_or_roll(&mut self, ship: ShipId, way: Action) {
        let how = match (way, way.flank()) {
            (Action::Boost(bearing), _) => MoveKind::Boost(bearing),
            (_, Some(flank)) => MoveKind::BarrelRoll(flank),
            (_, None) => return,
        };
        if let Ok(flight) = self.view.shift_of(ship, way) {
            self.shift(ship, way, how, flight);
        }
    }

    pub(super) fn use_template(&mut self, ship: ShipId, (card, terms): (CardRef, TemplateUse)) {
        self.emit(Event::CardUsed { card, target: None });
        if terms == TemplateUse::ForStress {
            self.change_own_tokens(ship, Token::Stress, 1, TokenCause::Card(card));
        }
    }

    pub(super) fn shift(&mut self, ship: ShipId, way: Action, how: MoveKind, flight: Flight) {
        if let Some(terms) = self.view.card_for_shift(ship, way) {
            self.use_template(ship, terms);
        }
        self.emit(Event::Moved { ship, how, flight });
        self.suffer_obstacles(ship, self.view.obstacles_shifted_over(ship, &flight));
        self.trip_mines(ship, &flight);
    }
}
