//! Decloaking, as the Activation phase starts (X-L25).

use super::{Play, Question, Task};
use crate::{
    Action, ActionOption, Bearing, Card, CardRef, Decision, Event, Flank, Flight, MoveKind, Refusal, Reposition,
    ShipId, ShipSet, Token, TokenCause, View,
};

impl View {
    fn decloak_options(&self, ship: ShipId) -> Vec<ActionOption> {
        let roll = |flank| {
            let offset = self.some_roll(ship, flank);
            ActionOption { action: Action::BarrelRoll { flank, offset: offset.unwrap_or(0.0) }, barred: offset.err() }
        };
        let boost = Action::Boost(Bearing::Straight);
        vec![
            roll(Flank::Left),
            roll(Flank::Right),
            ActionOption { action: boost, barred: self.shift_of(ship, boost).err() },
        ]
    }

    /// The move of a boost or a barrel roll, or what forbids it.
    pub(super) fn shift_of(&self, ship: ShipId, action: Action) -> Result<Flight, Refusal> {
        let Reposition { flight, barred } = match action {
            Action::BarrelRoll { flank, offset } => self.barrel_roll(ship, flank, offset).ok_or(Refusal::NotANumber),
            Action::Boost(bearing) => self.boost(ship, bearing).ok_or(Refusal::NotAnOption),
            _ => Err(Refusal::NotAnOption),
        }?;
        barred.map_or(Ok(flight), Err)
    }
}

impl Play<'_> {
    pub(super) fn next_to_decloak(&mut self, waiting: ShipSet) -> Option<Question> {
        let ships = self
            .view
            .next_among(waiting.iter().map(|ship| &self.view[ship]).filter(|ship| ship.tokens[Token::Cloak] > 0));
        if ships.len() > 1 {
            let ship = ships.first()?;
            return self
                .ask(ship, Decision::Order { ships, card: Some(CardRef { ship, card: Card::Token(Token::Cloak) }) });
        }
        self.begin_decloak(waiting, ships.first()?);
        None
    }

    pub(super) fn begin_decloak(&mut self, mut waiting: ShipSet, ship: ShipId) {
        waiting.set(ship, false);
        self.emit(Event::DecloakOffered { ship });
        self.then([Task::Decloak(ship), Task::Decloaks(waiting)]);
    }

    pub(super) fn ask_for_decloak(&mut self, ship: ShipId) -> Option<Question> {
        let options = self.view.decloak_options(ship);
        if options.iter().any(|option| option.barred.is_none()) {
            return self.ask(
                ship,
                Decision::Act { ship, granted_by: Some(CardRef { ship, card: Card::Token(Token::Cloak) }), options },
            );
        }
        self.emit(Event::DecloakDeclined { ship });
        None
    }

    /// It is neither an action nor a manoeuvre.
    pub(super) fn decloak(&mut self, ship: ShipId, way: Action) -> Result<(), Refusal> {
        let flight = self.view.shift_of(ship, way)?;
        let flank = if let Action::BarrelRoll { flank, .. } = way { Some(flank) } else { None };
        self.change_tokens(ship, Token::Cloak, -1, TokenCause::Spent);
        self.emit(Event::Moved { ship, how: MoveKind::Decloak(flank), flight });
        self.trip_mines(ship, &flight);
        Ok(())
    }
}
