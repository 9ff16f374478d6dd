//! Decloaking, as the Activation phase starts (X-L25).

use super::{Play, Question, Task};
use crate::{
    Action, ActionOption, BarAction, Card, CardRef, Decision, Event, MoveKind, Refusal, ShipId, ShipSet, Token,
    TokenCause, View,
};

impl View {
    /// Every roll and every boost, for a shift that is no action.
    pub(super) fn shift_options(&self, ship: ShipId) -> Vec<ActionOption> {
        let ways = [BarAction::BarrelRoll, BarAction::Boost].into_iter().flat_map(|kind| self.shift_ways(ship, kind));
        let option = |way| {
            let found = self.some_shift(ship, way);
            ActionOption { action: found.unwrap_or(way), barred: found.err() }
        };
        ways.map(option).collect()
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
        let options = self.view.shift_options(ship);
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

        self.change_tokens(ship, Token::Cloak, -1, TokenCause::Spent);
        self.shift(ship, way, MoveKind::Decloak(way.flank()), flight);
        Ok(())
    }
}
