//! The actions that a ship's cards give it.

use crate::{Ability, Action, ActionKind, Card, Cue, Objects, Resolving, Ship, ShipId, View};

/// An action on a card.
#[derive(Clone, Copy)]
pub(super) struct CardAction<'a> {
    pub resolving: Resolving,
    pub ability: &'a Ability,
    pub instead_of_attack: bool,
    pub while_stressed: bool,
    pub second: bool,
    pub at: Option<&'a Objects>,
}

impl CardAction<'_> {
    pub fn is(&self, action: Action, instead_of_attack: bool) -> bool {
        let own = (ActionKind::Card(self.resolving.card.card), self.second, self.instead_of_attack);
        own == (action.kind(), matches!(action, Action::Second(_)), instead_of_attack)
    }
}

impl View {
    /// The actions that the ship's cards give it as things stand.
    pub(super) fn card_actions<'a>(&'a self, ship: &'a Ship) -> impl Iterator<Item = CardAction<'a>> {
        let own = ship.abilities().take(if ship.marks.has_actions { usize::MAX } else { 0 });
        own.chain(self.shared_abilities(ship)).filter_map(move |held| {
            let ability @ &Ability::Action { instead_of_attack, while_stressed, second, ref at, .. } = held.ability
            else {
                return None;
            };
            let resolving = Resolving::new(ship, held.card, held.index, Cue::default());
            self.can_use(ability, &resolving.scope).then_some(CardAction {
                resolving,
                ability,
                instead_of_attack,
                while_stressed,
                second,
                at: at.as_ref(),
            })
        })
    }

    /// The ability that an action on one of the ship's cards would use.
    pub fn action_ability(&self, ship: ShipId, card: Card) -> Option<&Ability> {
        self.card_actions(&self[ship]).find(|it| it.resolving.card.card == card).map(|it| it.ability)
    }
}
