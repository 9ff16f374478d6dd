//! What a squad builder asks: a ship's slots, and the cards that could go next.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::{Cause, PlayerRng};

use super::squad::{name_taken, too_dear};
use crate::ids::{MAX_SQUAD, MAX_UPGRADES};
use crate::{Ability, Cards, DamageDeck, Pilot, Rule, Side, Slot, Squad, SquadShip, Stats, Upgrade};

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
        Self { pilot: pilot.id.clone(), upgrades: Vec::new() }
    }

    /// The skill and the figures that it starts a game with, its upgrades counted.
    pub fn figures(&self, cards: &Cards) -> Option<(u8, Stats)> {
        let (pilot, ship) = self.flown(cards)?;
        let (mut skill, mut stats) = (pilot.skill, pilot.stats.unwrap_or(ship.stats));
        let upgrades = self.upgrades.iter().filter_map(|id| cards.upgrade(id));
        for ability in pilot.abilities.iter().chain(upgrades.flat_map(|card| &card.abilities)) {
            let Ability::Always { rule, only } = ability else { continue };
            match *rule {
                _ if !only.is_empty() => {}
                Rule::Skill(by) => skill = skill.saturating_add_signed(by),
                Rule::PrimaryWeapon(by) => stats.attack = stats.attack.saturating_add_signed(by),
                Rule::Agility(by) => stats.agility = stats.agility.saturating_add_signed(by),
                Rule::Shields(more) => stats.shields = stats.shields.saturating_add(more),
                _ => {}
            }
        }
        Some((skill, stats))
    }

    /// The pilot's slots, then those that its upgrades add, then the modification and the title.
    pub fn slots(&self, cards: &Cards) -> Vec<ShipSlot> {
        let Some((pilot, ship)) = self.flown(cards) else { return Vec::new() };
        let upgrades = || self.upgrades.iter().enumerate().filter_map(|(index, id)| Some((index, cards.upgrade(id)?)));
        let abilities = upgrades().filter(|(_, it)| it.is_allowed_on(ship)).flat_map(|(_, it)| &it.abilities);
        let added = abilities.filter_map(|ability| match *ability {
            Ability::Always { rule: Rule::AddsSlot(slot), .. } => Some(slot),
            _ => None,
        });
        let kinds = pilot.slots.iter().copied().chain(added).take(MAX_UPGRADES - 2);
        let kinds = kinds.chain([Slot::Modification, Slot::Title]);
        let mut slots = Vec::from_iter(kinds.map(|slot| ShipSlot { slot, upgrade: None }));
        for (index, upgrade) in upgrades() {
            if let Some(free) = slots.iter_mut().find(|it| it.slot == upgrade.slot && it.upgrade.is_none()) {
                free.upgrade = Some(index);
            }
        }
        slots
    }

    /// Puts a card in a slot, or with `None` empties it. A card that loses its slot by this goes too.
    /// The upgrades end up in the order of their slots, with those of one kind together.
    pub fn fit(&mut self, slot: ShipSlot, card: Option<&Upgrade>, cards: &Cards) {
        match (slot.upgrade.filter(|&index| index < self.upgrades.len()), card) {
            (Some(index), Some(card)) => self.upgrades[index] = card.id.clone(),
            (Some(index), None) => _ = self.upgrades.remove(index),
            (None, card) => self.upgrades.extend(card.map(|card| card.id.clone())),
        }
        let slots = self.slots(cards);
        let mut filled = Vec::from_iter(slots.iter().filter_map(|it| Some((it.slot, it.upgrade?))));
        filled.sort_by_key(|&(kind, _)| slots.iter().position(|it| it.slot == kind));
        self.upgrades = filled.into_iter().map(|(_, index)| self.upgrades[index].clone()).collect();
    }
}

impl Squad {
    /// Every pilot of the side, ship by ship and cheapest first, as the squad's next ship.
    pub fn pilot_offers<'a>(&self, side: Side, limit: u32, cards: &'a Cards) -> Vec<Offer<'a, Pilot>> {
        let (points, names) = (self.points(cards), self.unique_names(cards));
        let full = (self.ships.len() >= MAX_SQUAD).then(|| Cause::new("xwing-squad-size").with("limit", MAX_SQUAD));
        let mut offers = Vec::new();
        for ship in cards.ships.iter().filter(|ship| ship.side == side) {
            let first = offers.len();
            offers.extend(cards.pilots.iter().filter(|pilot| pilot.ship == ship.id).map(|card| {
                let taken = (card.unique && names.contains(&&*card.name)).then(|| name_taken(&card.name));
                Offer { card, barred: taken.or(too_dear(points + u32::from(card.cost), limit)).or(full.clone()) }
            }));
            offers[first..].sort_by_key(|offer| (offer.card.cost, offer.card.skill));
        }
        offers
    }

    /// The upgrades that one of a ship's slots could take in place of what it has, cheapest first.
    /// Those for another side, size or ship are not listed.
    pub fn upgrade_offers<'a>(
        &self,
        ship: usize,
        slot: ShipSlot,
        limit: u32,
        cards: &'a Cards,
    ) -> Vec<Offer<'a, Upgrade>> {
        let Some((_, kind)) = self.ships.get(ship).and_then(|ship| ship.flown(cards)) else { return Vec::new() };
        let mut without = self.clone();
        without.ships[ship].fit(slot, None, cards);
        let (points, names) = (without.points(cards), without.unique_names(cards));
        let fitting = cards.upgrades.iter().filter(|card| card.slot == slot.slot && card.is_allowed_on(kind));
        let mut offers = Vec::from_iter(fitting.map(|card| {
            let taken = (card.unique && names.contains(&&*card.name)).then(|| name_taken(&card.name));
            Offer { card, barred: taken.or(too_dear(points + u32::from(card.cost), limit)) }
        }));
        offers.sort_by_key(|offer| offer.card.cost);
        offers
    }

    /// A legal squad that spends most of its points. It has no ships if the limit buys none.
    pub fn random(side: Side, limit: u32, cards: &Cards, rng: &mut PlayerRng) -> Self {
        let damage_deck = *[DamageDeck::Core, DamageDeck::Core2].choose(rng).unwrap_or(&DamageDeck::Core);
        let mut squad = Self { damage_deck, ..Self::default() };
        while let Some(pilot) = any_open(squad.pilot_offers(side, limit, cards), rng) {
            squad.ships.push(SquadShip::new(pilot));
            squad.fill_slots(squad.ships.len() - 1, FILL_CHANCE, limit, cards, rng);
        }
        (0..squad.ships.len()).for_each(|ship| squad.fill_slots(ship, 1.0, limit, cards, rng));
        squad
    }

    fn fill_slots(&mut self, ship: usize, chance: f64, limit: u32, cards: &Cards, rng: &mut PlayerRng) {
        for slot in self.ships[ship].slots(cards).into_iter().filter(|slot| slot.upgrade.is_none()) {
            if rng.random_bool(chance) {
                let card = any_open(self.upgrade_offers(ship, slot, limit, cards), rng);
                self.ships[ship].fit(slot, card, cards);
            }
        }
    }

    fn unique_names<'a>(&self, cards: &'a Cards) -> Vec<&'a str> {
        let pilots = self.ships.iter().filter_map(|ship| cards.pilot(&ship.pilot)).map(|it| (it.unique, &it.name));
        let upgrades = self.ships.iter().flat_map(|ship| &ship.upgrades).filter_map(|id| cards.upgrade(id));
        let names = pilots.chain(upgrades.map(|it| (it.unique, &it.name)));
        names.filter_map(|(unique, name)| unique.then_some(name.as_str())).collect()
    }
}

fn any_open<'a, T>(offers: Vec<Offer<'a, T>>, rng: &mut PlayerRng) -> Option<&'a T> {
    offers.into_iter().filter(|offer| offer.barred.is_none()).choose(rng).map(|offer| &**offer.card)
}
