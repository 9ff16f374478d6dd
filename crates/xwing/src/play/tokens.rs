//! Gaining and spending tokens and locks, and the cards that have a say in it.

use super::{Play, Question, Task};
use crate::{CardRef, Command, Decision, Event, Rule, ShipId, ShipSet, Token, TokenCause, Trigger, View};

impl View {
    /// The card of another friend that may take this ship's stress.
    fn stress_taker(&self, ship: ShipId) -> Option<CardRef> {
        let friends = self.flying(self[ship].side).filter(|it| it.id != ship && it.may_have(&Rule::TakesStress(0)));
        friends.into_iter().find_map(|friend| {
            let reaches =
                |rule: &Rule| matches!(*rule, Rule::TakesStress(far) if self.is_in_range(friend.id, ship, far));
            friend.rules(None).find(|(_, rule)| reaches(rule)).map(|(card, _)| friend.card_ref(card))
        })
    }
}

impl Play<'_> {
    /// Gives tokens, or takes as many as the ship has. Stress comes one token at a time.
    pub fn change_tokens(&mut self, ship: ShipId, token: Token, by: i16, why: TokenCause) {
        match (token == Token::Stress && by > 0).then(|| self.view.stress_taker(ship)).flatten() {
            Some(taker) => self.then([Task::OfferStress(taker, ship, why)]),
            None => self.change_own_tokens(ship, token, by, why),
        }
    }

    /// As [`Play::change_tokens`], with no friend stepping in.
    pub fn change_own_tokens(&mut self, ship: ShipId, token: Token, by: i16, why: TokenCause) {
        let held = i16::from(self.view[ship].tokens.count(token));
        let now = (held + by).clamp(0, u8::MAX.into());
        if now != held && self.is_flying(ship) {
            self.emit(Event::Tokens { ship, token, change: now - held, now: now as u8, why });
            match (token, why) {
                (Token::Stress, _) if by > 0 => self.fire(ship, Trigger::GainedStress, None),
                (Token::Focus, TokenCause::Spent) => self.fire(ship, Trigger::SpentFocus, None),
                _ => {}
            }
        }
    }

    pub fn remove_all(&mut self, ship: ShipId, token: Token, why: TokenCause) {
        self.change_own_tokens(ship, token, -i16::from(u8::MAX), why);
    }

    pub fn offer_stress(&mut self, card: CardRef, ship: ShipId) -> Option<Question> {
        let is_wanted = self.view[ship].reacts_to(Trigger::GainedStress) && self.view.active == Some(ship);
        let suggested =
            if self.view[card.ship].is_stressed() || is_wanted { Command::Pass } else { Command::Pick(ship) };
        self.ask(card.ship, Decision::UseCard { card, ships: ShipSet::from_iter([ship]), optional: true, suggested })
    }

    pub fn gain_lock(&mut self, ship: ShipId, target: ShipId) {
        let held = self.view[ship].locks;
        self.emit(Event::Locked { ship, target });
        self.fire(ship, Trigger::GainedLock, None);
        if let Some(card) = self.view[ship].card_with(&Rule::SecondLock, None) {
            self.then([Task::SecondLock(card, held)]);
        }
    }

    pub fn spend_lock(&mut self, ship: ShipId, target: ShipId) {
        self.emit(Event::LockSpent { ship, target });
        self.fire(ship, Trigger::SpentLock, None);
    }

    /// The second lock goes on an enemy in range, or is one of those that the ship `held`, kept at any range.
    pub fn second_lock(&mut self, card: CardRef, held: ShipSet) -> Option<Question> {
        let (view, ship) = (&*self.view, card.ship);
        let first = view[ship].locks.first()?;
        // A ship that draws locks has no more claim once it has one.
        let is_free = view[first].has(&Rule::DrawsLocks);
        let can_lock = |enemy| if is_free { view.check_lock_range(ship, enemy) } else { view.check_lock(ship, enemy) };
        let ships = view.enemies_of(ship, |enemy| enemy != first && (held.contains(enemy) || can_lock(enemy).is_ok()));
        let target = view.best_to_lock(ship, ships)?;
        if ships.len() > 1 {
            return self
                .ask(ship, Decision::UseCard { card, ships, optional: false, suggested: Command::Pick(target) });
        }
        self.emit(Event::LockAdded { ship, target });
        None
    }
}
