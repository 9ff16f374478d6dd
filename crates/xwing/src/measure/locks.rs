//! Whom a ship can lock.

use crate::{Permit, Refusal, Rule, ShipId, ShipSet, View};

const LOCK_RANGE: u8 = 3;

impl View {
    pub(crate) fn check_lock(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        self.check_lock_range(ship, target)?;
        let drawing = self
            .flying(self[target].side)
            .filter_map(|enemy| self.card_with(enemy, &Rule::May(Permit::DrawLocks), None));
        let card =
            drawing.filter(|card| self.check_lock_range(ship, card.ship).is_ok()).min_by_key(|it| it.ship != target);
        card.filter(|card| card.ship != target).map_or(Ok(()), |card| Err(Refusal::MustLock { card }))
    }

    pub(crate) fn check_lock_range(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        let range = self.band(ship, target).filter(|_| self[target].side != self[ship].side);
        let range = range.ok_or(Refusal::NotAnOption)?;
        let reaches = range <= LOCK_RANGE || self.has(&self[ship], &Rule::May(Permit::LockAtAnyRange));
        reaches.then_some(()).ok_or(Refusal::LockOutOfRange { target, range })
    }

    pub(crate) fn lockable(&self, ship: ShipId) -> ShipSet {
        self.enemies_of(ship, |enemy| self.check_lock(ship, enemy).is_ok())
    }

    /// The enemies that have locked the ship.
    pub(crate) fn lockers_of(&self, ship: ShipId) -> ShipSet {
        self.enemies_of(ship, |enemy| self[enemy].locks.contains(ship))
    }

    pub(crate) fn enemies_of(&self, ship: ShipId, wanted: impl Fn(ShipId) -> bool) -> ShipSet {
        self.flying(self[ship].side.other()).map(|enemy| enemy.id).filter(|&enemy| wanted(enemy)).collect()
    }
}
