//! When a ship with no hull left is destroyed, and when it is removed (X-48, X-L46).

use super::{Play, Task};
use crate::{CardRef, Cue, Event, Permit, Phase, Rule, Scope, Ship, ShipId, View, Window};

impl View {
    pub(super) fn reacts_to_wrecks(&self) -> bool {
        self.marks.windows & (Window::WouldBeDestroyed.bit() | Window::Destroyed.bit()) != 0
    }

    /// Whether a card of its own is ready to step in as it would be destroyed.
    pub(super) fn can_be_saved(&self, ship: &Ship) -> bool {
        ship.reacts_to(Window::WouldBeDestroyed)
            && ship.abilities().any(|held| {
                held.ability.window() == Some(Window::WouldBeDestroyed)
                    && self.can_use(held.ability, &Scope::of(ship, held.card, Cue::about(ship.id)))
            })
    }
}

impl Play<'_> {
    /// Removes the ships that have no hull left, unless an attack is still going on or they are owed one.
    pub(super) fn remove_wrecks(&mut self) {
        // Ships that destroy each other are removed together, so that neither side wins by it.
        if !self.is_in_an_attack() && self.tell_of_a_wreck(Task::RemoveWrecks) || !self.progress.telling.is_empty() {
            return;
        }
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let (ship, progress) = (&self.view[id], &*self.progress);
            if !is_wreck(ship) || progress.open_attacks > 0 || progress.leaving.contains(id) {
                continue;
            }
            if let Some(card) = self.hangs_on(ship) {
                if !ship.used.contains(card.card) {
                    self.emit(Event::HangsOn { card });
                }
            } else if self.has_its_turn(ship) || self.is_owed_an_attack(id) {
                if !ship.doomed {
                    self.emit(Event::Doomed { ship: id });
                }
            } else if self.view.docked_with(id).next().is_some() {
                self.abandon(id);
            } else {
                self.destroy(id, false);
            }
        }
    }

    /// Opens the next window that is due for a ship with no hull left, and says whether there was one. The task then
    /// comes `again`. The ship stays on the table until its window closes.
    pub(super) fn tell_of_a_wreck(&mut self, again: Task) -> bool {
        if !self.view.reacts_to_wrecks() {
            return false;
        }
        for id in (0..self.view.ships.len() as u8).map(ShipId) {
            let (ship, progress) = (&self.view[id], &*self.progress);
            let window = if !is_wreck(ship) {
                self.progress.past_saving.set(id, false);
                continue;
            } else if progress.telling.contains(id) || progress.wrecked.contains(id) {
                continue;
            } else if !(progress.past_saving.contains(id) || ship.doomed) {
                self.progress.past_saving.set(id, true);
                Window::WouldBeDestroyed
            } else if self.hangs_on(ship).is_none() && !self.has_its_turn(ship) {
                self.progress.wrecked.set(id, true);
                Window::Destroyed
            } else {
                continue;
            };
            self.progress.telling.set(id, true);
            self.then([Task::Told(id), again]);
            self.open(window, Cue::about(id).during(self.view.fight()));
            return true;
        }
        false
    }

    /// The card that keeps it until Combat ends.
    fn hangs_on(&self, ship: &Ship) -> Option<CardRef> {
        self.view.card_with(ship, &Rule::May(Permit::HangOn), None).filter(|_| !self.progress.is_combat_over)
    }

    /// Whether it stays for its turn to attack.
    fn has_its_turn(&self, ship: &Ship) -> bool {
        let (view, progress) = (&*self.view, &*self.progress);
        let fires_together = view.active.is_some_and(|active| active != ship.id) && ship.skill == progress.serving;
        view.phase == Phase::Combat
            && !progress.is_combat_over
            && !ship.had_turn
            && !progress.wrecked.contains(ship.id)
            && view.takes_turns(ship)
            && (ship.doomed || fires_together)
    }

    pub(super) fn destroy(&mut self, ship: ShipId, fled: bool) {
        self.deck_of(ship).discard_all_of(ship);
        self.discard_held_damage(ship);
        self.emit(Event::Destroyed { ship, fled });
    }
}

fn is_wreck(ship: &Ship) -> bool {
    (ship.hull == 0 || ship.doomed) && ship.pose.is_some()
}
