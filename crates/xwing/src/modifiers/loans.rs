//! The focus tokens and locks that friends lend to a ship while it attacks.

use crate::{Ban, CardRef, Fight, Permit, Rule, Ship, ShipId, Token, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loan {
    Focus,
    /// On this ship.
    Lock(ShipId),
}

impl Loan {
    pub fn is_held_by(self, ship: &Ship) -> bool {
        match self {
            Self::Focus => ship.tokens[Token::Focus] > 0,
            Self::Lock(target) => ship.locks.contains(target),
        }
    }
}

impl View {
    /// The cards whose ships have it, and would lend it for an attack of this one.
    pub(crate) fn lenders(&self, ship: &Ship, loan: Loan) -> Vec<CardRef> {
        let permit = if loan == Loan::Focus { Permit::BorrowFocus } else { Permit::BorrowLocks };
        let (bit, mut cards) = (Rule::May(permit).bit(), Vec::new());
        if self.may_have(ship, bit) {
            self.each_rule(ship, bit, None, |card, _| {
                cards.extend((card.ship != ship.id && loan.is_held_by(&self[card.ship])).then_some(card));
            });
        }
        cards
    }

    /// Its own, or a friend's.
    pub(crate) fn has_for_an_attack(&self, ship: &Ship, loan: Loan) -> bool {
        loan.is_held_by(ship) || !self.lenders(ship, loan).is_empty()
    }

    /// For a weapon or a card of the attacker's.
    pub(crate) fn can_pay_focus(&self, ship: &Ship) -> bool {
        self.has_for_an_attack(ship, Loan::Focus) && !self.has(ship, &Rule::Cannot(Ban::PayWithTokens))
    }

    /// Whether the ship is the attacker of this fight, and could borrow it.
    pub(crate) fn is_lent(&self, ship: &Ship, loan: Loan, fight: Option<Fight>) -> bool {
        fight.is_some_and(|it| it.attacker == ship.id) && !self.lenders(ship, loan).is_empty()
    }
}
