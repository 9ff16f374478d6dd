//! What one ship takes from another: its ability, its skill, or its place in the game (X-L14, X-L43).

use std::sync::Arc;

use rangeband_core::same_word;

use crate::ids::MAX_SHIPS;
use crate::{
    Ability, Card, CardRef, ConditionCard, Cue, Effect, Figure, Pilot, Role, Rule, Scope, Ship, ShipId, ShipState,
    ShipType, Side, View,
};

/// The cards of a ship that another card can bring into play.
pub(crate) type Reserve = (Arc<Pilot>, Arc<ShipType>);

impl ConditionCard {
    pub(crate) fn lends_ability(&self) -> bool {
        self.abilities.iter().any(|it| matches!(it, Ability::Always { rule: Rule::LendsAbility, .. }))
    }
}

impl Ship {
    /// The cards that have singled it out.
    pub fn singled_out_by(&self) -> impl Iterator<Item = CardRef> {
        self.applied.iter().filter(|it| it.1 == Rule::SingledOut).map(|it| it.0)
    }

    pub(crate) fn has_an_ability_to_lend(&self) -> bool {
        !(self.pilot.abilities.is_empty() || matches!(self.role, Role::Token(_)))
    }
}

impl View {
    /// The ships whose conditions lend their abilities to this one. Such a condition works wherever its ship is.
    pub(super) fn lenders_by_condition(&self, borrower: ShipId) -> impl Iterator<Item = ShipId> {
        let lends = move |ship: &&Ship| {
            let mut given = ship.conditions.iter().filter(|it| it.giver == Some(borrower));
            ship.has_an_ability_to_lend() && given.any(|it| self.conditions[it.id.index()].lends_ability())
        };
        self.ships.iter().filter(lends).map(|ship| ship.id)
    }

    /// An ability that is taken from an enemy assigns no condition.
    pub(crate) fn is_withheld(&self, ship: &Ship, card: Card, ability: &Ability) -> bool {
        matches!(card, Card::Borrowed(lender) if self.ship(lender).is_some_and(|it| it.side != ship.side))
            && ability.all_effects().iter().any(|it| matches!(it, Effect::Assign(..)))
    }

    /// Whether the condition would lend an ability that the ship does not have.
    pub(crate) fn lends_nothing(&self, ship: &Ship, condition: &str) -> bool {
        !ship.has_an_ability_to_lend()
            && self.conditions.iter().any(|it| same_word(&it.id, condition) && it.lends_ability())
    }

    /// The skill that its pilot and its upgrades give it, whatever its damage and its friends do.
    pub(crate) fn own_skill(&self, ship: &Ship) -> u8 {
        let upgrades = ship.upgrades.iter().zip(0..).filter(|it| !it.0.discarded);
        let cards = upgrades.map(|(it, slot)| (Card::Upgrade(slot), &it.card.abilities));
        let (mut sum, mut set) = (i32::from(ship.pilot.skill), None);
        for (card, abilities) in cards.chain([(Card::Pilot, &ship.pilot.abilities)]) {
            let scope = Scope::of(ship, card, Cue::about(ship.id));
            for ability in abilities.iter() {
                let Ability::Always { rule, on, only } = ability else { continue };
                match *rule {
                    _ if !(Ability::is_own_rule(on) && self.all_hold(only, &scope)) => {}
                    Rule::Add(Figure::Skill, by) => sum += i32::from(by),
                    Rule::Set(Figure::Skill, to) => set = Some(to),
                    _ => {}
                }
            }
        }
        set.unwrap_or(sum.clamp(0, u8::MAX.into()) as u8)
    }

    /// The place among the reserves of this pilot, unless the side has brought it into play already.
    pub(crate) fn reserve_for(&self, side: Side, pilot: &str) -> Option<u8> {
        let is_it = |ship: &Ship| (ship.side, ship.role) == (side, Role::Summoned) && same_word(&ship.pilot.id, pilot);
        let is_free = self.ships.len() < MAX_SHIPS && !self.ships.iter().any(is_it);
        self.reserves.iter().position(|it| same_word(&it.0.id, pilot)).filter(|_| is_free).map(|place| place as u8)
    }

    pub(super) fn show_summoned(&mut self, carrier: ShipId, reserve: u8) -> Option<()> {
        let (side, cards) = (self.ship(carrier)?.side, self.reserves.get(usize::from(reserve))?.clone());
        self.reserve_for(side, &cards.0.id)?;
        let ship = Ship::new(ShipId(self.ships.len() as u8), side, Role::Summoned, cards, []);
        self.add_ship(Ship { state: ShipState::Docked(carrier), ..ship });
        Some(())
    }

    /// The name of a pilot that a card can bring into play.
    pub fn reserve_name(&self, reserve: u8) -> Option<&str> {
        self.reserves.get(usize::from(reserve)).map(|it| it.0.name.as_str())
    }
}
