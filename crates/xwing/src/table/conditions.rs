//! The conditions that a ship has been given (X-L13).

use rangeband_core::same_word;
use serde::Serialize;

use crate::ids::MAX_CONDITIONS;
use crate::{
    Ability, Card, CardRef, ConditionCard, ConditionId, DamageId, DamageTrait, Effect, Event, Rule, Ship, ShipId, Side,
    View,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Assigned {
    pub id: ConditionId,
    pub by: Side,
    /// The ship that assigned it, if the card is one that remembers that.
    pub giver: Option<ShipId>,
    /// The damage card that lies on it.
    pub holds: Option<DamageId>,
}

impl ConditionCard {
    /// The kind of damage card that is put on it, if any is.
    pub fn holds(&self) -> Option<DamageTrait> {
        self.abilities.iter().find_map(|ability| match *ability {
            Ability::Always { rule: Rule::HoldsDamage(kind), .. } => Some(kind),
            _ => None,
        })
    }
}

impl Ability {
    pub fn assigns(&self, condition: &str) -> bool {
        self.all_effects().into_iter().any(|it| matches!(it, Effect::Assign(_, id) if same_word(id, condition)))
    }
}

impl Ship {
    pub fn condition(&self, card: Card) -> Option<&Assigned> {
        self.conditions.iter().find(|it| Card::Condition(it.id) == card)
    }

    /// The damage cards that lie on its conditions.
    pub fn held_damage(&self) -> impl Iterator<Item = (ConditionId, DamageId)> {
        self.conditions.iter().filter_map(|it| Some((it.id, it.holds?)))
    }

    /// Whether one of the cards that it was built with can assign this condition.
    pub fn can_assign(&self, condition: &str) -> bool {
        let printed = self.upgrades.iter().map(|it| &it.card.abilities).chain([&self.pilot.abilities]);
        printed.flat_map(|it| it.iter()).any(|it| it.assigns(condition))
    }
}

impl View {
    pub(crate) fn giver_of(&self, condition: CardRef) -> Option<ShipId> {
        let ship = self.ship(condition.ship)?;
        // An ability that has removed its condition may still have more to do with that ship.
        let by_its_cards = || {
            let id = &self.card(condition).filter(|_| matches!(condition.card, Card::Condition(_)))?.id;
            self.ships.iter().find(|it| it.can_assign(id)).map(|it| it.id)
        };
        ship.condition(condition.card).map_or_else(by_its_cards, |it| it.giver)
    }

    pub(super) fn show_on_conditions(&mut self, event: &Event) -> Option<()> {
        match *event {
            Event::ConditionAssigned { ship, condition: id, by, giver }
                if id.index() < self.conditions.len() && self.ship(ship)?.conditions.len() < MAX_CONDITIONS =>
            {
                let (giver, before) = (giver.filter(|&it| self.ship(it).is_some()), self[ship].max_shields);
                self.ships[ship.index()].conditions.push(Assigned { id, by, giver, holds: None });
                self.gather_lent(ship);
                self.refresh(ship);
                let ship = &mut self.ships[ship.index()];
                ship.shields += ship.max_shields.saturating_sub(before);
            }
            Event::ConditionRemoved { ship, condition } => {
                let conditions = &mut self.ships.get_mut(ship.index())?.conditions;
                conditions.remove(conditions.iter().position(|held| held.id == condition)?);
                self.gather_lent(ship);
                self.refresh(ship);
            }
            Event::DamageHeld { ship, condition, card } if self.damage_card(card).is_some() => {
                let mut conditions = self.ships.get_mut(ship.index())?.conditions.iter_mut();
                conditions.rfind(|held| held.id == condition)?.holds = Some(card);
            }
            _ => return None,
        }
        Some(())
    }
}
