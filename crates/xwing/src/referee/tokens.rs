//! Gaining and spending tokens.

use super::{Play, Task};
use crate::{CardRef, Change, Cue, Detail, Effect, Event, FaceSet, Resolving, ShipId, Token, TokenCause, Window};

impl Play<'_> {
    /// Gives tokens, or takes as many as the ship has. Each token gained is a gain of its own (X-L9).
    pub fn change_tokens(&mut self, ship: ShipId, token: Token, by: i16, why: TokenCause) {
        if by <= 0 || self.view.marks.windows & Window::WouldGain.bit() == 0 {
            return self.change_own_tokens(ship, token, by, why);
        }
        for _ in 0..by {
            self.then([Task::Gain(ship, token, why)]);
            self.open(Window::WouldGain, Cue::about(ship).with(Detail::Token(token)));
        }
    }

    /// As [`Play::change_tokens`], with no other ship stepping in.
    pub(super) fn change_own_tokens(&mut self, ship: ShipId, token: Token, by: i16, why: TokenCause) {
        let remover = if let TokenCause::Card(card) = why { card.ship } else { ship };
        self.move_tokens(ship, token, by, why, remover);
    }

    /// The ship removes one itself, whatever card lets it.
    pub fn shed_token(&mut self, ship: ShipId, token: Token, why: TokenCause) {
        self.move_tokens(ship, token, -1, why, ship);
    }

    fn move_tokens(&mut self, ship: ShipId, token: Token, by: i16, why: TokenCause, remover: ShipId) {
        let held = i16::from(self.view[ship].tokens[token]);
        let now = (held + by).clamp(0, held.max(self.view.most_tokens(&self.view[ship], token).into()));
        if now == held || !self.is_flying(ship) {
            return;
        }
        self.emit(Event::Tokens { ship, token, change: now - held, now: now as u8, why });
        let cue = Cue::about(ship).with(Detail::Token(token)).during(self.view.fight());
        let goes_on = now > held && self.is_to_give_another(ship, token, why);
        (now..held).for_each(|_| self.open(Window::Removed, cue.and(remover)));
        // The window that is opened first is the last to be worked through.
        for nth in held..now {
            let (is_by_action, has_more_to_come) = (why == TokenCause::Action, goes_on || nth > held);
            self.open(Window::Gained, Cue { is_by_action, has_more_to_come, ..cue });
        }
        if why == TokenCause::Spent {
            self.open(Window::Spent, cue);
        }
        if now > held {
            self.then((token == Token::Tractor).then_some(Task::OfferPush(ship, self.view[ship].side.other())));
            self.settle_jam(ship);
        }
    }

    /// Whether the next effect of the card that has given the ship a token gives it another.
    fn is_to_give_another(&self, ship: ShipId, token: Token, why: TokenCause) -> bool {
        let Some(&Task::Resolve(next)) = self.tasks.last() else { return false };
        why == TokenCause::Card(next.card)
            && matches!(next.effect(self.view.abilities_of(next.card)), Some(&Effect::Gain(who, kind))
            if kind == token && self.view.who(who, &next.scope).is_some_and(|it| it.id == ship))
    }

    /// The ship that was about to gain a token gains this one.
    pub fn gain_instead(&mut self, token: Token, why: TokenCause) {
        if let Some(Task::Gain(ship, ..)) = self.cancel(|task| matches!(task, Task::Gain(..))) {
            self.change_own_tokens(ship, token, 1, why);
        }
    }

    pub fn remove_all(&mut self, ship: ShipId, token: Token, why: TokenCause) {
        self.change_own_tokens(ship, token, -i16::from(u8::MAX), why);
    }

    pub fn pay_stress(&mut self, card: CardRef) {
        self.then([Task::PayStress(card)]);
        self.open(Window::WouldGain, Cue::about(card.ship).with(Detail::Token(Token::Stress)));
    }

    /// The ship gains the token that another was about to.
    pub fn take_token(&mut self, ship: ShipId) {
        match self.cancel(|task| matches!(task, Task::Gain(..) | Task::PayStress(_))) {
            Some(Task::Gain(_, token, why)) => self.change_own_tokens(ship, token, 1, why),
            Some(Task::PayStress(card)) => {
                self.leave_unpaid(card);
                self.change_own_tokens(ship, Token::Stress, 1, TokenCause::Card(card));
            }
            _ => {}
        }
    }

    /// A card whose cost has gone to another ship is used up, and does nothing.
    fn leave_unpaid(&mut self, unpaid: CardRef) {
        let is_its_use = |task: &&mut Task| match **task {
            Task::Resolve(Resolving { card, .. }) => card == unpaid,
            Task::ChangeDice { source, .. } => source.card() == Some(unpaid),
            _ => false,
        };
        match self.tasks.iter_mut().rfind(is_its_use) {
            Some(Task::ChangeDice { change, picked, .. }) => {
                (*change, *picked) = (Change::Reroll { up_to: Some(0), showing: FaceSet::default() }, 0)
            }
            Some(task) => *task = Task::Cancelled,
            None => {}
        }
    }
}
