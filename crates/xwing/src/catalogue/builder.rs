//! What a squad builder asks: a ship's slots, and the cards that could go next.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::{Cause, PlayerRng};

use super::squad::{name_taken, printed_rules, too_dear};
use crate::ids::{MAX_SQUAD, MAX_UPGRADES};
use crate::{Cards, DamageDeck, Faction, Pilot, Rule, Slot, Squad, SquadShip, Stats, Upgrade};

/// How often a random squad fills a slot before it moves on to its next ship.
const FILL_CHANCE: f64 = 0.5;

/// One slot of one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShipSlot {
    pub slot: Slot,
    /// The place in [`SquadShip::upgrades`] of the card that fills it.
    pub upgrade: Option<usize>,
}

/// A card that a builder lists, and the fault that taking it would give the squad.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer<'a, T> {
    pub card: &'a Arc<T>,
    pub barred: Option<Cause>,
}

impl SquadShip {
    pub fn new(pilot: &Pilot) -> Self {
        Self { pilot: pilot.id.clone(), ship: pilot.ship.clone(), upgrades: Vec::new() }
    }

    /// The skill and the figures that it starts a game with, its upgrades counted.
    pub fn figures(&self, faction: Faction, cards: &Cards) -> Option<(u8, Stats)> {
        let (pilot, ship) = self.flown(faction, cards)?;
        let Stats { attack, agility, hull, shields } = pilot.stats.unwrap_or(ship.stats);
        let mut figures = [pilot.skill, attack, agility, hull, shields];
        for rule in
            printed_rules(&pilot.abilities).chain(self.fitted(cards).flat_map(|card| printed_rules(&card.abilities)))
        {
            if let Rule::Add(figure, by) = *rule
                && let Some(value) = figures.get_mut(figure as usize)
            {
                *value = value.saturating_add_signed(by);
            }
        }
        let [skill, attack, agility, hull, shields] = figures;
        Some((skill, Stats { attack, agility, hull, shields }))
    }

    /// The pilot's slots, then those that its upgrades add, then the modification and the title.
    pub fn slots(&self, faction: Faction, cards: &Cards) -> Vec<ShipSlot> {
        let Some((pilot, _)) = self.flown(faction, cards) else { return Vec::new() };
        let upgrades = || self.upgrades.iter().enumerate().filter_map(|(index, id)| Some((index, cards.upgrade(id)?)));
        let rules = upgrades()
            .filter(|(_, it)| self.can_take(it, faction, cards))
            .flat_map(|(_, it)| printed_rules(&it.abilities));
        let added = rules.filter_map(|rule| if let Rule::AddsSlot(slot) = *rule { Some(slot) } else { None });
        let kinds = pilot.slots.iter().copied().chain(added).take(MAX_UPGRADES - 2);
        let kinds = kinds.chain([Slot::Modification, Slot::Title]);
        let mut slots = Vec::from_iter(kinds.map(|slot| ShipSlot { slot, upgrade: None }));
        for (index, upgrade) in upgrades() {
            let free = Vec::from_iter(
                slots
                    .iter_mut()
                    .filter(|it| it.slot == upgrade.slot && it.upgrade.is_none())
                    .take(upgrade.slots_filled()),
            );
            if free.len() == upgrade.slots_filled() {
                free.into_iter().for_each(|slot| slot.upgrade = Some(index));
            }
        }
        slots
    }

    /// Puts a card in a slot, or with `None` empties it. A card that loses its slot by this goes too.
    /// The upgrades end up in the order of their slots, with those of one kind together.
    pub fn fit(&mut self, slot: ShipSlot, card: Option<&Upgrade>, faction: Faction, cards: &Cards) {
        match (slot.upgrade.filter(|&index| index < self.upgrades.len()), card) {
            (Some(index), Some(card)) => self.upgrades[index] = card.id.clone(),
            (Some(index), None) => _ = self.upgrades.remove(index),
            (None, card) => self.upgrades.extend(card.map(|card| card.id.clone())),
        }
        // A card that fills two slots pushes out whatever had the other.
        if let Some(card) = card.filter(|card| card.two_slots) {
            self.upgrades.sort_by_key(|id| *id != card.id);
        }
        let slots = self.slots(faction, cards);
        let mut filled = Vec::from_iter(slots.iter().filter_map(|it| Some((it.slot, it.upgrade?))));
        filled.dedup();
        filled.retain(|&(_, index)| {
            cards.upgrade(&self.upgrades[index]).is_some_and(|card| self.can_take(card, faction, cards))
        });
        filled.sort_by_key(|&(kind, _)| slots.iter().position(|it| it.slot == kind));
        self.upgrades = filled.into_iter().map(|(_, index)| self.upgrades[index].clone()).collect();
    }
}

impl Squad {
    /// Every pilot of its faction, ship by ship and cheapest first, as the squad's next ship.
    pub fn pilot_offers<'a>(&self, limit: u32, cards: &'a Cards) -> Vec<Offer<'a, Pilot>> {
        let (points, names) = (self.points(cards), self.unique_names(cards));
        let full = (self.ships.len() >= MAX_SQUAD).then(|| Cause::new("xwing-squad-size").with("limit", MAX_SQUAD));
        let mut offers = Vec::new();
        let faction = self.faction(cards);
        for ship in &cards.ships {
            let first = offers.len();
            offers.extend(cards.pilots.iter().filter(|pilot| pilot.ship == ship.id && pilot.faction == faction).map(
                |card| {
                    let taken = (card.unique && names.contains(&&*card.name)).then(|| name_taken(&card.name));
                    Offer { card, barred: taken.or(too_dear(points + u32::from(card.cost), limit)).or(full.clone()) }
                },
            ));
            offers[first..].sort_by_key(|offer| (offer.card.cost, offer.card.skill));
        }
        offers
    }

    /// The upgrades that one of a ship's slots could take in place of what it has, cheapest first.
    /// Those for another faction, size or ship are not listed.
    pub fn upgrade_offers<'a>(
        &self,
        ship: usize,
        slot: ShipSlot,
        limit: u32,
        cards: &'a Cards,
    ) -> Vec<Offer<'a, Upgrade>> {
        let (Some(listed), faction) = (self.ships.get(ship), self.faction(cards)) else { return Vec::new() };
        let room = listed.slots(faction, cards).iter().filter(|it| it.slot == slot.slot).count();
        let mut without = self.clone();
        without.ships[ship].fit(slot, None, faction, cards);
        let (points, names) = (without.points(cards), without.unique_names(cards));
        let fitting = cards.upgrades.iter().filter(|card| {
            card.slot == slot.slot && card.slots_filled() <= room && without.ships[ship].can_take(card, faction, cards)
        });
        let mut offers = Vec::from_iter(fitting.map(|card| {
            let is_second = card.limited && without.ships[ship].upgrades.contains(&card.id);
            let taken = (is_second || card.unique && names.contains(&&*card.name)).then(|| name_taken(&card.name));
            Offer { card, barred: taken.or(too_dear(points.saturating_add_signed(card.cost.into()), limit)) }
        }));
        offers.sort_by_key(|offer| offer.card.cost);
        offers
    }

    /// A legal squad that spends most of its points. It has no ships if the limit buys none.
    pub fn random(faction: Faction, limit: u32, cards: &Cards, rng: &mut PlayerRng) -> Self {
        let damage_deck = *[DamageDeck::Core, DamageDeck::Core2].choose(rng).unwrap_or(&DamageDeck::Core);
        let mut squad = Self { damage_deck, faction: Some(faction), ..Self::default() };
        while let Some(pilot) = any_open(squad.pilot_offers(limit, cards), rng) {
            squad.ships.push(SquadShip::new(pilot));
            squad.fill_slots(squad.ships.len() - 1, FILL_CHANCE, limit, cards, rng);
        }
        (0..squad.ships.len()).for_each(|ship| squad.fill_slots(ship, 1.0, limit, cards, rng));
        squad
    }

    fn fill_slots(&mut self, ship: usize, chance: f64, limit: u32, cards: &Cards, rng: &mut PlayerRng) {
        let faction = self.faction(cards);
        for place in 0..self.ships[ship].slots(faction, cards).len() {
            let slot = self.ships[ship].slots(faction, cards).get(place).copied();
            if let Some(slot) = slot.filter(|slot| slot.upgrade.is_none() && rng.random_bool(chance)) {
                let card = any_open(self.upgrade_offers(ship, slot, limit, cards), rng);
                self.ships[ship].fit(slot, card, faction, cards);
            }
        }
    }

    fn unique_names<'a>(&self, cards: &'a Cards) -> Vec<&'a str> {
        let faction = self.faction(cards);
        let pilots = self.ships.iter().filter_map(|ship| cards.pilot_of(faction, ship)).map(|it| (it.unique, &it.name));
        let upgrades = self.ships.iter().flat_map(|ship| &ship.upgrades).filter_map(|id| cards.upgrade(id));
        let names = pilots.chain(upgrades.map(|it| (it.unique, &it.name)));
        names.filter_map(|(unique, name)| unique.then_some(name.as_str())).collect()
    }
}

fn any_open<'a, T>(offers: Vec<Offer<'a, T>>, rng: &mut PlayerRng) -> Option<&'a T> {
    offers.into_iter().filter(|offer| offer.barred.is_none()).choose(rng).map(|offer| &**offer.card)
}
