//! A jam token, which takes another token or a lock away with it (X-L29).

use super::{Play, Question, Task};
use crate::{About, Card, Choice, Decision, Event, ShipId, Token, TokenCause};

impl Play<'_> {
    /// For whenever a ship has come by a token or a lock.
    pub fn settle_jam(&mut self, ship: ShipId) {
        if self.view[ship].tokens[Token::Jam] > 0 {
            self.then([Task::Jam(ship)]);
        }
    }

    pub(super) fn ask_for_jam(&mut self, id: ShipId) -> Option<Question> {
        let ship = Some(&self.view[id]).filter(|ship| ship.tokens[Token::Jam] > 0)?;
        let tokens = [Token::Focus, Token::Evade].into_iter().filter(|&token| ship.tokens[token] > 0);
        let options = Vec::from_iter(tokens.map(Choice::Token).chain(ship.locks.iter().map(Choice::Lock)));
        if options.len() > 1 {
            let card = Some(ship.card_ref(Card::Token(Token::Jam)));
            return self.ask(id, Decision::Choose { card, about: About::Jam(id), options, optional: false });
        }
        self.lose_to_jam(id, *options.first()?);
        None
    }

    pub(super) fn lose_to_jam(&mut self, ship: ShipId, lost: Choice) {
        let why = TokenCause::Card(self.view[ship].card_ref(Card::Token(Token::Jam)));
        self.change_tokens(ship, Token::Jam, -1, why);
        if let Choice::Token(token) = lost {
            self.change_tokens(ship, token, -1, why);
        } else if let Choice::Lock(target) = lost {
            self.emit(Event::LockLost { ship, target });
        }
        self.settle_jam(ship);
    }
}
