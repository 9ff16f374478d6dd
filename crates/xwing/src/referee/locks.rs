//! Gaining, spending and moving locks.

use super::{Play, Question, Task};
use crate::{CardRef, CardUse, Cue, Decision, Event, Figure, Permit, Rule, ShipId, ShipSet, Window};

impl Play<'_> {
    pub fn gain_lock(&mut self, ship: ShipId, target: ShipId) {
        let held = self.view[ship].locks;
        self.emit(Event::Locked { ship, target });
        self.was_locked(ship, target);
        self.open(Window::GainedLock, Cue::about(ship).and(target).during(self.view.fight()));
        self.settle_jam(ship);
        let kinds = Figure::Locks.bit() | Rule::May(Permit::DoubleLock).bit();
        if let Some(card) = self.view.find_rule(&self.view[ship], kinds, None, |_, _| true) {
            self.then([Task::SecondLock(card, held)]);
        }
    }

    fn was_locked(&mut self, ship: ShipId, target: ShipId) {
        self.open(Window::Locked, Cue::about(target).and(ship).during(self.view.fight()));
    }

    /// The ship keeps the locks that it has.
    pub(super) fn add_lock(&mut self, ship: ShipId, target: ShipId) {
        let is_first = self.view[ship].locks.is_empty();
        self.emit(if is_first { Event::Locked { ship, target } } else { Event::LockAdded { ship, target } });
        self.was_locked(ship, target);
    }

    pub fn spend_lock(&mut self, ship: ShipId, target: ShipId) {
        self.emit(Event::LockSpent { ship, target });
        self.open(Window::SpentLock, Cue::about(ship).and(target).during(self.view.fight()));
    }

    /// The second lock goes on a ship in range, or is one of those that the ship `held`, kept at any range.
    pub(super) fn second_lock(&mut self, card: CardRef, held: ShipSet) -> Option<Question> {
        let (view, ship) = (&*self.view, card.ship);
        let first = view[ship].locks.first()?;
        // A ship that draws locks has no more claim once it has one.
        let is_free = view.has(&view[first], &Rule::May(Permit::DrawLocks));
        let can_lock = |it| if is_free { view.check_lock_range(ship, it) } else { view.check_lock(ship, it) };
        let holds_two = view.figure(&view[ship], Figure::Locks, 1, None) > 1;
        let is_open = |&it: &ShipId| match it == first {
            true => view.has(&view[ship], &Rule::May(Permit::DoubleLock)),
            false => holds_two && (held.contains(it) || can_lock(it).is_ok()),
        };
        let ships = ShipSet::from_iter(view.lock_targets(ship).filter(is_open));
        ships.first()?;
        self.ask(ship, Decision::UseCard { card, purpose: CardUse::SecondLock, ships, optional: true })
    }

    /// Both ends of every lock that is on one ship or held by it go to another. They are not new locks.
    pub fn pass_locks(&mut self, from: ShipId, to: ShipId) {
        self.settle_jam(to);
        for (nth, target) in self.view[from].each_lock().collect::<Vec<_>>().into_iter().enumerate() {
            self.emit(Event::LockLost { ship: from, target });
            let has_room = nth < self.view.figure(&self.view[to], Figure::Locks, 1, None).into();
            if target != to && has_room {
                self.emit(if nth == 0 {
                    Event::Locked { ship: to, target }
                } else {
                    Event::LockAdded { ship: to, target }
                });
            }
        }
        for ship in (0..self.view.ships.len() as u8).map(ShipId) {
            let (count, had_it) = (self.view[ship].locks_on(from), self.view[ship].locks.contains(to));
            (0..count).for_each(|_| self.emit(Event::LockLost { ship, target: from }));
            (0..count).filter(|_| ship != to && !had_it).for_each(|_| self.add_lock(ship, to));
        }
    }
}
