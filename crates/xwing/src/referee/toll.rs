//! What an attack has cost its target so far, and the cards that change or pass on its results (X-L46).

use super::deck::Place;
use super::{Play, Task};
use crate::{Attack, DamageId, Detail, Event, Face, Permit, Rule, ShipId, View, Weapon};

/// It covers both rolls of a weapon that attacks twice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Toll {
    /// Whether the attack has yet to come to step 8.
    pub is_open: bool,
    pub suffered: u8,
    /// Whether the target has been dealt any card, and any faceup, even if it was rid of it at once.
    pub any_dealt: bool,
    pub any_faceup: bool,
    /// The cards that the target was left with: those that nobody has seen, and a bit for each of the others.
    pub unseen: u8,
    pub seen: u64,
    /// The weapon is yet to be discarded, if it hits.
    pub is_weapon_kept: bool,
}

impl Attack {
    /// The uncancelled hits or crits that its target still has coming.
    pub fn left(&self, face: Face) -> u8 {
        match (self.result, face) {
            (Some((hits, _)), Face::Hit) => hits.saturating_sub(self.hits_taken),
            (Some((_, crits)), Face::Crit) => crits.saturating_sub(self.crits_taken),
            _ => 0,
        }
    }
}

impl View {
    /// Those of the attack in progress that could be cancelled or passed on. A weapon that cancels its dice has none.
    pub(crate) fn loose_results(&self, face: Face) -> u8 {
        self.attack.as_ref().filter(|it| self.fixed_damage(&it.shot).is_none()).map_or(0, |it| it.left(face))
    }
}

impl Play<'_> {
    /// That of the latest attack, which may have interrupted another.
    pub(super) fn toll(&mut self) -> &mut Toll {
        &mut self.progress.tolls[self.view.interrupted.len().min(1)]
    }

    /// Whether an attack is between its steps 1 and 7.
    pub(super) fn is_in_an_attack(&mut self) -> bool {
        self.view.attack.is_some() && self.toll().is_open
    }

    /// The toll, while the ship is the target of such an attack.
    pub(super) fn toll_of(&mut self, ship: ShipId) -> Option<&mut Toll> {
        self.view.attack.as_ref().filter(|it| it.shot.target == ship)?;
        Some(self.toll()).filter(|it| it.is_open)
    }

    pub(super) fn bit_of(&self, ship: ShipId, card: DamageId) -> u64 {
        let place = card.0.wrapping_sub(self.view.decks[self.view[ship].side.index()].0);
        1_u64.checked_shl(place.into()).unwrap_or(0)
    }

    /// The cards that the attack has dealt to the ship, which have been seen and now lie facedown.
    fn seen_facedown(&mut self, ship: ShipId) -> Vec<DamageId> {
        let seen = self.toll().seen;
        if seen == 0 {
            return Vec::new();
        }
        let held = self.decks[self.view[ship].side.index()].facedown_on(&self.view[ship]);
        held.filter(|&card| self.bit_of(ship, card) & seen != 0).collect()
    }

    /// Ends step 7 for good, and gives what the abilities of step 8 may ask about it.
    pub(super) fn close_toll(&mut self, target: ShipId) -> Detail {
        let Toll { suffered, any_faceup, unseen, .. } = *self.toll();
        self.toll().is_open = false;
        Detail::Toll { suffered, any_faceup, any_facedown: unseen > 0 || !self.seen_facedown(target).is_empty() }
    }

    /// Turns up, one by one, the facedown cards that the attack has dealt.
    pub fn turn_up_dealt(&mut self) {
        let Some(ship) = self.view.attack.as_ref().map(|it| it.shot.target) else { return };
        if self.view[ship].facedown == 0 || !self.is_flying(ship) {
            return;
        }
        let card = match self.seen_facedown(ship).first() {
            Some(&card) => Some(card),
            None if self.toll().unseen == 0 => None,
            None => {
                self.toll().unseen -= 1;
                self.decks[self.view[ship].side.index()].pick_unknown(&self.view[ship], self.chance)
            }
        };
        if let Some(card) = card {
            self.toll().seen &= !self.bit_of(ship, card);
            self.then([Task::TurnUpDealt]);
            self.turn_up(ship, card);
        }
    }

    /// The ship suffers some of the attack's uncancelled results in the target's place.
    pub fn take_results(&mut self, ship: ShipId, face: Face, count: u8) {
        if face == Face::Crit {
            self.emit(Event::CritTaken { ship });
            self.inflict(ship, 0, 1);
        } else {
            self.emit(Event::HitsTaken { ship, count });
            self.inflict(ship, count, 0);
        }
    }

    pub fn change_results(&mut self, more_hits: i8, more_crits: i8) {
        if let Some((hits, crits)) = self.view.attack.as_ref().and_then(|it| it.result) {
            let (hits, crits) = (hits.saturating_add_signed(more_hits), crits.saturating_add_signed(more_crits));
            self.emit(Event::ResultsChanged { hits, crits });
        }
    }

    /// Discards a weapon that has one shot, unless a card lets the ship keep it until it hits.
    pub(super) fn use_up_weapon(&mut self, ship: ShipId, upgrade: u8) {
        if self.view.has(&self.view[ship], &Rule::May(Permit::KeepMissedShot)) {
            self.toll().is_weapon_kept = true;
        } else {
            self.discard_upgrade(ship, upgrade);
        }
    }

    /// Once the attack has hit.
    pub(super) fn use_up_kept_weapon(&mut self) {
        if let Some(shot) = self.view.attack.as_ref().map(|it| it.shot)
            && let Weapon::Secondary(upgrade) = shot.weapon
            && std::mem::take(&mut self.toll().is_weapon_kept)
        {
            self.discard_upgrade(shot.attacker, upgrade);
        }
    }

    /// The ship is rid of all its damage cards.
    pub fn discard_damage(&mut self, ship: ShipId) {
        self.deck_of(ship).discard_all_of(ship);
        if let Some(toll) = self.toll_of(ship) {
            (toll.unseen, toll.seen) = (0, 0);
        }
        self.emit(Event::DamageCleared { ship });
    }

    pub(super) fn discard_held_damage(&mut self, ship: ShipId) {
        for (_, card) in self.view[ship].held_damage() {
            self.decks[self.view[ship].side.index()].put(card, Place::Discards);
        }
    }
}
