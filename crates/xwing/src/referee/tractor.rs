//! The move that a tractor beam token lets the other player make (X-L28).

use super::{Play, Question, Task};
use crate::{Action, Card, CardRef, Decision, Event, MoveKind, Refusal, ShipId, Side, Size, Token, TokenCause};

impl Play<'_> {
    /// The token's move is this card's to make, whoever owns the ship.
    pub(crate) fn tow(&mut self, ship: ShipId, card: CardRef) {
        let (before, side) = (self.tasks.len(), self.view[card.ship].side);
        self.change_own_tokens(ship, Token::Tractor, 1, TokenCause::Card(card));
        for task in &mut self.tasks[before..] {
            if let Task::OfferPush(_, by) = task {
                *by = side;
            }
        }
    }

    /// Only the first token of a round moves a ship, and only a small one.
    pub(super) fn offer_push(&mut self, ship: ShipId, by: Side) {
        if self.is_flying(ship) && self.view[ship].size() == Size::Small && !self.view[ship].was_pushed {
            self.emit(Event::PushOffered { ship, by });
            self.then([Task::Push(ship, by)]);
        }
    }

    pub(super) fn ask_for_push(&mut self, ship: ShipId, side: Side) -> Option<Question> {
        let options = self.view.shift_options(ship);
        if options.iter().all(|option| option.barred.is_some()) {
            self.emit(Event::PushDeclined { ship });
            return None;
        }
        let granted_by = Some(CardRef { ship, card: Card::Token(Token::Tractor) });
        Some(Question { side, decision: Decision::Act { ship, granted_by, options } })
    }

    /// It is neither an action nor a manoeuvre.
    pub(super) fn push(&mut self, ship: ShipId, way: Action) -> Result<(), Refusal> {
        let flight = self.view.shift_of(ship, way)?;
        self.emit(Event::Moved { ship, how: MoveKind::Pushed(way.flank()), flight });
        self.meet_obstacles(ship, &flight);
        self.trip_mines(ship, &flight);
        Ok(())
    }
}
