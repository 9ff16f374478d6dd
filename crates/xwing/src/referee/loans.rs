//! Spending a focus token or a lock, which an attacker may have from a friend.

use super::{Play, Question, Task};
use crate::{CardRef, CardUse, Cue, Decision, Detail, Event, Loan, ShipId, ShipSet, Token, TokenCause, Window};

impl Play<'_> {
    pub(crate) fn spend(&mut self, ship: ShipId, loan: Loan) {
        match loan {
            _ if self.view.is_lent(&self.view[ship], loan, self.view.fight()) => {
                self.then([Task::Borrow { ship, loan, declined: 0 }])
            }
            _ => self.spend_own(ship, loan),
        }
    }

    fn spend_own(&mut self, ship: ShipId, loan: Loan) {
        match loan {
            Loan::Focus => self.change_tokens(ship, Token::Focus, -1, TokenCause::Spent),
            Loan::Lock(target) => self.spend_lock(ship, target),
        }
    }

    /// Offers each lender's in turn, unless it is the only one left.
    pub(super) fn ask_for_loan(&mut self, ship: ShipId, loan: Loan, declined: u8) -> Option<Question> {
        let lenders = self.view.lenders(&self.view[ship], loan);
        match lenders.get(declined.into()..).unwrap_or_default() {
            [] => self.spend_own(ship, loan),
            &[card] if !loan.is_held_by(&self.view[ship]) => self.borrow(ship, loan, card),
            &[card, ..] => {
                let purpose = CardUse::Borrow { ship, is_lock: loan != Loan::Focus };
                return self.ask(ship, Decision::UseCard { card, purpose, ships: ShipSet::default(), optional: true });
            }
        }
        None
    }

    /// The token leaves the lender, but it is the attacker that has spent it.
    pub(super) fn borrow(&mut self, ship: ShipId, loan: Loan, card: CardRef) {
        self.emit(Event::CardUsed { card, target: Some(ship) });
        let cue = Cue::about(ship).during(self.view.fight());
        match loan {
            Loan::Focus => {
                let (token, now) = (Token::Focus, self.view[card.ship].tokens[Token::Focus].saturating_sub(1));
                self.emit(Event::Tokens { ship: card.ship, token, change: -1, now, why: TokenCause::Spent });
                self.open(Window::Spent, cue.with(Detail::Token(token)));
            }
            Loan::Lock(target) => {
                self.emit(Event::LockSpent { ship: card.ship, target });
                self.open(Window::SpentLock, cue.and(target));
            }
        }
    }
}
