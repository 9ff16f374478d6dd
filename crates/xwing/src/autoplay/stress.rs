//! Whom to pick with a card that gives stress.

use std::cmp::Reverse;

use crate::{Ability, Command, Effect, Ship, ShipId, ShipSet, Side, Test, Token, View, Who};

impl Ability {
    /// Whether all that it does is to give stress to ships that it picks.
    pub(super) fn stresses_another(&self) -> bool {
        let effects = if let [Effect::Each(_, effects)] = self.effects() { effects } else { self.effects() };
        effects == [Effect::Gain(Who::Chosen, Token::Stress)]
    }
}

impl Ship {
    /// Whether one more stress token could set a card of its own to work.
    fn gains_by_stress(&self) -> bool {
        let is_needed =
            || self.abilities().any(|held| held.ability.tests().contains(&Test::Has(Who::You, Token::Stress)));
        self.thrives_on(Token::Stress) || !self.is_stressed() && is_needed()
    }
}

impl View {
    /// The dearest enemy that gains nothing by it, and first one that has no stress yet.
    pub(super) fn best_to_stress(&self, by: Side, ships: ShipSet) -> Option<ShipId> {
        let victims = ships.iter().map(|ship| &self[ship]).filter(|it| it.side != by && !it.gains_by_stress());
        victims.min_by_key(|it| (it.is_stressed(), Reverse(it.cost()))).map(|it| it.id)
    }

    pub(super) fn obvious_stress(&self, by: Side, ability: &Ability, ships: ShipSet) -> Option<Command> {
        let enemies = ships.iter().filter(|&ship| self[ship].side != by).count();
        let is_free = ability.is_free();
        match (enemies, ability) {
            _ if ships.is_empty() || ships.iter().any(|ship| self[ship].gains_by_stress()) => None,
            (0, Ability::When { may: true, .. }) => Some(Command::Pass),
            (1, _) if is_free => self.best_to_stress(by, ships).map(Command::Pick),
            _ => None,
        }
    }
}
