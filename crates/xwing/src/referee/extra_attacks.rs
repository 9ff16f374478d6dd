//! Attacks that cards grant, and step 9 of an attack, for which they wait (X-L46, X-L50).

use super::{Play, Task};
use crate::{Cue, Effect, Fight, Resolving, ShipId, View, Window};

impl View {
    /// Whether the effect that the ability has come to is an attack.
    fn grants_an_attack(&self, ability: &Resolving) -> bool {
        matches!(ability.effect(self.abilities_of(ability.card)), Some(Effect::Attack { .. }))
    }
}

impl Play<'_> {
    /// Of the abilities that have just been set off, those that grant an attack wait for the end of the one in progress.
    pub(super) fn put_off_attacks(&mut self, first: usize) {
        if self.view.attack.is_none() || self.waiting.len() == first {
            return;
        }
        let view = &*self.view;
        for owed in self.waiting.extract_if(first.., |it| view.grants_an_attack(it)) {
            let is_the_rest =
                |task: &Task| matches!(task, Task::FirstRoll | Task::AfterRoll { .. } | Task::EndAttack(_));
            let Some(rest) = self.tasks.iter().rposition(is_the_rest) else { continue };
            // Several shields that one attack takes are one chance to fire back.
            let is_owed = |task: &Task| {
                matches!(task, Task::Owed(it)
                    if (it.card, it.index, it.scope.cue.subject) == (owed.card, owed.index, owed.scope.cue.subject))
            };
            if !self.tasks[..rest].iter().rev().take_while(|it| matches!(it, Task::Owed(_))).any(is_owed) {
                self.tasks.insert(rest, Task::Owed(owed));
            }
        }
    }

    /// Step 9. It takes in the abilities that were put off, and those not picked at the step 9 that began this attack.
    pub(super) fn offer_further_attacks(&mut self, fight: Fight) {
        let mut owed = Vec::new();
        while let Some(Task::Owed(ability)) = self.tasks.pop_if(|task| matches!(task, Task::Owed(_))) {
            owed.push(ability);
        }
        if let [.., Task::CloseAttack, Task::Window(first)] = self.tasks[..] {
            owed.extend(self.waiting.drain(first..));
        }
        let first = self.waiting.len();
        self.then([Task::CloseAttack]);
        self.open(Window::AttackOver, Cue::about(fight.attacker).and(fight.defender).during(Some(fight)));
        if !owed.is_empty() {
            self.then((self.waiting.len() == first).then_some(Task::Window(first)));
            self.waiting.append(&mut owed);
            let leader = self.view.sides_in_order()[0];
            self.waiting[first..].sort_by_key(|it| it.scope.side != leader);
        }
    }

    /// Whether the ship has yet to be offered an attack by an open window.
    pub(super) fn is_owed_an_attack(&self, ship: ShipId) -> bool {
        self.waiting.iter().any(|it| it.card.ship == ship && self.view.grants_an_attack(it))
    }
}
