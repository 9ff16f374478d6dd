//! Gaining and spending tokens and locks.

use super::{Play, Question, Task};
use crate::{
    CardRef, CardUse, Change, Cue, Decision, Detail, Event, FaceSet, Figure, Permit, Resolving, Rule, ShipId, ShipSet,
    Token, TokenCause, Window,
};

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
        let held = i16::from(self.view[ship].tokens[token]);
        let now = (held + by).clamp(0, u8::MAX.into());
        if now == held || !self.is_flying(ship) {
            return;
        }
        self.emit(Event::Tokens { ship, token, change: now - held, now: now as u8, why });
        let cue = Cue::about(ship).with(Detail::Token(token)).during(self.view.fight());
        (held..now).for_each(|_| self.open(Window::Gained, cue));
        if why == TokenCause::Spent {
            self.open(Window::Spent, cue);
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
            Task::Resolve(Resolving { card, .. }) | Task::ChangeDice { card, .. } => card == unpaid,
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

    pub fn gain_lock(&mut self, ship: ShipId, target: ShipId) {
        let held = self.view[ship].locks;
        self.emit(Event::Locked { ship, target });
        self.open(Window::GainedLock, Cue::about(ship).and(target).during(self.view.fight()));
        if let Some(card) = self.view.find_rule(&self.view[ship], Figure::Locks.bit(), None, |_, _| true) {
            self.then([Task::SecondLock(card, held)]);
        }
    }

    pub(super) fn spend_lock(&mut self, ship: ShipId, target: ShipId) {
        self.emit(Event::LockSpent { ship, target });
        self.open(Window::SpentLock, Cue::about(ship).and(target).during(self.view.fight()));
    }

    /// The second lock goes on an enemy in range, or is one of those that the ship `held`, kept at any range.
    pub(super) fn second_lock(&mut self, card: CardRef, held: ShipSet) -> Option<Question> {
        let (view, ship) = (&*self.view, card.ship);
        let first = view[ship].locks.first()?;
        // A ship that draws locks has no more claim once it has one.
        let is_free = view.has(&view[first], &Rule::May(Permit::DrawLocks));
        let can_lock = |enemy| if is_free { view.check_lock_range(ship, enemy) } else { view.check_lock(ship, enemy) };
        let ships = view.enemies_of(ship, |enemy| enemy != first && (held.contains(enemy) || can_lock(enemy).is_ok()));
        ships.first()?;
        self.ask(ship, Decision::UseCard { card, purpose: CardUse::SecondLock, ships, optional: true })
    }
}
