//! Whom a ship can lock.

use crate::{Ban, Permit, Refusal, Rule, ShipId, ShipSet, View};

const LOCK_RANGE: u8 = 3;
/// The farthest band of [`Ban::LockNear`].
const NEAR: u8 = 2;

impl View {
    pub(crate) fn check_lock(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        self.check_lock_range(ship, target)?;
        let drawing = self
            .flying(self[ship].side.other())
            .filter_map(|enemy| self.card_with(enemy, &Rule::May(Permit::DrawLocks), None));
        let card =
            drawing.filter(|card| self.check_lock_range(ship, card.ship).is_ok()).min_by_key(|it| it.ship != target);
        card.filter(|card| card.ship != target).map_or(Ok(()), |card| Err(Refusal::MustLock { card }))
    }

    /// What holds even of a lock that a card gives at any range.
    pub(crate) fn check_lockable(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        self.lock_targets(ship).find(|&it| it == target).ok_or(Refusal::NotAnOption)?;
        let ban = self.card_with(&self[ship], &Rule::Cannot(Ban::LockNear), None);
        ban.filter(|_| self.is_in_range(ship, target, NEAR))
            .map_or(Ok(()), |card| Err(Refusal::LockTooNear { target, card }))
    }

    pub(crate) fn check_lock_range(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        self.check_lockable(ship, target)?;
        let (range, may) =
            (self.band(ship, target).ok_or(Refusal::NotAnOption)?, |it| self.has(&self[ship], &Rule::May(it)));
        let is_near_a_friend = || {
            let side = self[ship].side;
            self[target].side != side && self.flying(side).any(|it| self.is_in_range(it.id, target, LOCK_RANGE))
        };
        let reaches =
            range <= LOCK_RANGE || may(Permit::LockAtAnyRange) || may(Permit::LockThroughFriends) && is_near_a_friend();
        reaches.then_some(()).ok_or(Refusal::LockOutOfRange { target, range })
    }

    /// The enemies on the table, and then the friends if a card lets the ship lock those.
    pub fn lock_targets(&self, ship: ShipId) -> impl Iterator<Item = ShipId> {
        let (side, with_friends) = (self[ship].side, self.has(&self[ship], &Rule::May(Permit::LockFriends)));
        let friends = self.flying(side).take_while(move |_| with_friends).filter(move |it| it.id != ship);
        self.flying(side.other()).chain(friends).map(|it| it.id)
    }

    /// Of the ships that a card offers a lock on, only those that draw locks, if any do.
    pub(crate) fn drawing_locks(&self, ships: ShipSet) -> ShipSet {
        let drawing = ShipSet::from_iter(ships.iter().filter(|&it| self.has(&self[it], &Rule::May(Permit::DrawLocks))));
        if drawing.is_empty() { ships } else { drawing }
    }

    pub(crate) fn lockable(&self, ship: ShipId) -> ShipSet {
        self.lock_targets(ship).filter(|&it| self.check_lock(ship, it).is_ok()).collect()
    }

    /// The enemies that have locked the ship.
    pub(crate) fn lockers_of(&self, ship: ShipId) -> ShipSet {
        self.enemies_of(ship, |enemy| self[enemy].locks.contains(ship))
    }

    pub(crate) fn enemies_of(&self, ship: ShipId, wanted: impl Fn(ShipId) -> bool) -> ShipSet {
        self.flying(self[ship].side.other()).map(|enemy| enemy.id).filter(|&enemy| wanted(enemy)).collect()
    }
}
