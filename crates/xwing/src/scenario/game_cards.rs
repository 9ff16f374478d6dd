//! The cards that a game needs besides those of its squads: conditions, and pilots and upgrades that can be brought in.

use std::sync::Arc;

use rangeband_core::same_word;

use crate::{Ability, ConditionCard, Effect, Pilot, Scenario, ShipId, Side, SquadShip, Upgrade};

impl Scenario {
    /// Those that its cards can assign, and then those that only its positions name.
    pub(super) fn conditions_used(&self, replacements: &[(ShipId, Arc<Upgrade>)]) -> Vec<Arc<ConditionCard>> {
        let cards = &self.cards;
        if cards.conditions.is_empty() {
            return Vec::new();
        }
        let recruits = Side::BOTH
            .into_iter()
            .filter_map(|side| cards.pilot(&self.rules.side(side).reinforcements.as_ref()?.pilot));
        let abilities = self.listed().flat_map(|(side, ship)| self.printed_on(side, ship));
        let abilities = abilities
            .chain(recruits.flat_map(|it| it.abilities.iter()))
            .chain(replacements.iter().flat_map(|it| it.1.abilities.iter()))
            .chain(self.rules.abilities());
        let assigned = abilities.flat_map(Ability::all_effects).filter_map(|effect| match effect {
            Effect::Assign(_, id) => Some(id),
            _ => None,
        });
        let (assigned, named) = (Vec::from_iter(assigned), Vec::from_iter(self.positions.conditions_named()));
        let is_among = |card: &ConditionCard, ids: &[&String]| ids.iter().any(|id| same_word(id, &card.id));
        let (first, rest): (Vec<_>, Vec<_>) = cards.conditions.iter().partition(|card| is_among(card, &assigned));
        first.into_iter().chain(rest.into_iter().filter(|card| is_among(card, &named))).cloned().collect()
    }

    /// Each card that a ship could bring in for one of its own. Their order does not depend on that of the library.
    pub(super) fn replacements(&self) -> Vec<(ShipId, Arc<Upgrade>)> {
        let (cards, mut all) = (&self.cards, Vec::new());
        for ((side, ship), id) in self.listed().zip(0..) {
            let replaced =
                self.printed_on(side, ship).flat_map(Ability::all_effects).filter_map(|effect| match effect {
                    Effect::Replace(upgrades) => Some(upgrades),
                    _ => None,
                });
            let replaced = Vec::from_iter(replaced);
            if replaced.is_empty() {
                continue;
            }
            let own = ship.upgrades.iter().filter_map(|id| cards.upgrade(id));
            let own = Vec::from_iter(own.filter(|old| replaced.iter().any(|it| it.has_slot(old.slot))));
            let fitting = self
                .squad(side)
                .upgrades_for(ship, cards)
                .into_iter()
                .filter(|new| own.iter().any(|old| new.slot == old.slot && new.cost <= old.cost));
            all.extend(fitting.map(|card| (ShipId(id), card.clone())));
        }
        all.sort_by(|one, other| (one.0, one.1.cost, &one.1.id).cmp(&(other.0, other.1.cost, &other.1.id)));
        all
    }

    /// The pilots that its cards can bring into play, or that its positions have.
    pub(super) fn reserves_used(&self) -> impl Iterator<Item = &Arc<Pilot>> {
        let abilities =
            self.listed().flat_map(|(side, ship)| self.printed_on(side, ship)).chain(self.rules.abilities());
        let summoned = abilities
            .flat_map(Ability::all_effects)
            .filter_map(|it| if let Effect::Summon(id) = it { Some(id) } else { None });
        let placed = self
            .positions
            .under_way
            .iter()
            .flat_map(|it| &it.reinforcements)
            .filter_map(|it| it.1.summoned_as.as_ref());
        let ids = Vec::from_iter(summoned.chain(placed));
        self.cards
            .pilots
            .iter()
            .filter(move |pilot| pilot.not_for_sale && ids.iter().any(|id| same_word(id, &pilot.id)))
    }

    /// The ships of both squads, in the order of their ids.
    fn listed(&self) -> impl Iterator<Item = (Side, &SquadShip)> {
        Side::BOTH.into_iter().flat_map(|side| self.squad(side).ships.iter().map(move |ship| (side, ship)))
    }

    fn printed_on<'a>(&'a self, side: Side, ship: &'a SquadShip) -> impl Iterator<Item = &'a Ability> {
        let pilot = self.cards.pilot_of(self.squad(side).faction(&self.cards), ship).map(|it| &it.abilities);
        let upgrades = ship.upgrades.iter().filter_map(|id| self.cards.upgrade(id)).map(|it| &it.abilities);
        pilot.into_iter().chain(upgrades).flat_map(|it| it.iter())
    }
}
