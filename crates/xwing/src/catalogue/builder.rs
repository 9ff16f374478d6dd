//! What a squad builder asks: a ship's slots, and the cards that could go next.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rangeband_core::{Cause, PlayerRng};

use super::outfit::Outfit;
use super::squad::{name_taken, too_dear, wrong_size};
use crate::ids::MAX_SQUAD;
use crate::{BarAction, Building, Cards, DamageDeck, Faction, Pilot, ShipSlot, Squad, SquadShip, Stats, Upgrade};

/// How often a random squad fills a slot before it moves on to its next ship.
const FILL_CHANCE: f64 = 0.5;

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
}

impl Squad {
    fn outfit<'a>(&'a self, ship: usize, cards: &'a Cards) -> Option<Outfit<'a>> {
        Outfit::of(self, self.ships.get(ship)?, cards)
    }

    /// The skill and the figures that a ship starts a game with, its upgrades counted.
    pub fn figures(&self, ship: usize, cards: &Cards) -> Option<(u8, Stats)> {
        let [skill, attack, agility, hull, shields] = self.outfit(ship, cards)?.figures();
        Some((skill, Stats { attack, agility, hull, shields }))
    }

    /// A ship's action bar, with what its upgrades add.
    pub fn actions(&self, ship: usize, cards: &Cards) -> Vec<BarAction> {
        let outfit = self.outfit(ship, cards);
        BarAction::ALL.into_iter().filter(|&it| outfit.as_ref().is_some_and(|outfit| outfit.has_action(it))).collect()
    }

    /// A ship's printed slots, then those that its upgrades add, then the modifications and the titles.
    pub fn slots(&self, ship: usize, cards: &Cards) -> Vec<ShipSlot> {
        self.outfit(ship, cards).map(|outfit| outfit.slots()).unwrap_or_default()
    }

    /// Puts a card in a slot, with any card that it needs, or with `None` empties the slot. A card that no longer fits
    /// the ship goes. The upgrades end up in the order of their slots, with those of one kind together.
    pub fn fit(&mut self, ship: usize, slot: ShipSlot, card: Option<&Upgrade>, cards: &Cards) {
        let Some(SquadShip { upgrades, .. }) = self.ships.get_mut(ship) else { return };
        let place = slot.upgrade.filter(|&place| place < upgrades.len());
        if let Some(place) = place {
            upgrades.remove(place);
        }
        let place = place.unwrap_or(upgrades.len());
        if let Some(card) = card {
            upgrades.insert(place, card.id.clone());
            for rule in &card.building {
                if let Building::Needs(id) = rule
                    && !upgrades.contains(id)
                {
                    upgrades.push(id.clone());
                }
            }
        }
        let Some(mut outfit) = self.outfit(ship, cards) else { return };
        // Where there is too little room, the new card has the first claim on it.
        outfit.upgrades.sort_by_key(|it| card.is_none() || it.0 != place);
        while let Some(&(misfit, _)) = outfit.misfits().first() {
            outfit.upgrades.retain(|it| it.0 != misfit);
        }
        let slots = outfit.slots();
        outfit.upgrades.sort_by_key(|&(place, card)| (slots.iter().position(|it| it.slot == card.slot), place));
        self.ships[ship].upgrades = outfit.fitted().map(|card| card.id.clone()).collect();
    }

    /// Every pilot of its faction, ship by ship and cheapest first, as the squad's next ship.
    pub fn pilot_offers<'a>(&self, limit: u32, cards: &'a Cards) -> Vec<Offer<'a, Pilot>> {
        let (points, faction) = (self.points(cards), self.faction(cards));
        let names = Vec::from_iter(self.names(cards).filter_map(|(name, unique)| unique.then_some(name)));
        let full = (self.ships.len() >= MAX_SQUAD).then(wrong_size);
        let own = cards.pilots.iter().filter(|pilot| pilot.faction == faction && !pilot.not_for_sale);
        let mut offers = Vec::from_iter(own.map(|card| {
            let taken = (card.unique && names.contains(&&*card.name)).then(|| name_taken(&card.name));
            Offer { card, barred: taken.or(too_dear(points + u32::from(card.cost), limit)).or(full.clone()) }
        }));
        offers.sort_by_cached_key(|Offer { card, .. }| {
            (cards.ships.iter().position(|ship| ship.id == card.ship), card.cost, card.skill)
        });
        offers
    }

    /// The cards of a slot's kind that are for this faction and ship.
    fn candidates<'a>(&self, ship: usize, slot: ShipSlot, cards: &'a Cards) -> Vec<&'a Arc<Upgrade>> {
        let Some(outfit) = self.outfit(ship, cards) else { return Vec::new() };
        cards.upgrades.iter().filter(|card| card.slot == slot.slot && outfit.could_take(card)).collect()
    }

    /// The squad with this card in the slot, unless the card would not stay there.
    fn with(&self, ship: usize, slot: ShipSlot, card: &Upgrade, cards: &Cards) -> Option<Self> {
        let mut tried = self.clone();
        tried.fit(ship, slot, Some(card), cards);
        tried.ships[ship].upgrades.contains(&card.id).then_some(tried)
    }

    /// Whether [`Squad::upgrade_offers`] would list anything.
    pub fn can_fill(&self, ship: usize, slot: ShipSlot, cards: &Cards) -> bool {
        self.candidates(ship, slot, cards).into_iter().any(|card| self.with(ship, slot, card, cards).is_some())
    }

    /// The upgrades that one of a ship's slots could take in place of what it has, cheapest first.
    /// Those that the ship may not have are not listed.
    pub fn upgrade_offers<'a>(
        &self,
        ship: usize,
        slot: ShipSlot,
        limit: u32,
        cards: &'a Cards,
    ) -> Vec<Offer<'a, Upgrade>> {
        let causes = |squad: &Self| Vec::from_iter(squad.faults(u32::MAX, cards).into_iter().map(|it| it.cause));
        let old = causes(self);
        let offer = |card: &'a Arc<Upgrade>| {
            let tried = self.with(ship, slot, card, cards)?;
            let new = causes(&tried);
            let count = |causes: &[Cause], cause: &Cause| causes.iter().filter(|&it| it == cause).count();
            let fault = new.iter().find(|cause| count(&new, cause) > count(&old, cause)).cloned();
            Some(Offer { card, barred: fault.or(too_dear(tried.points(cards), limit)) })
        };
        let mut offers = Vec::from_iter(self.candidates(ship, slot, cards).into_iter().filter_map(offer));
        offers.sort_by_key(|offer| offer.card.cost);
        offers
    }

    /// A legal squad that spends most of its points. It has no ships if the limit buys none.
    pub fn random(faction: Faction, limit: u32, cards: &Cards, rng: &mut PlayerRng) -> Self {
        let damage_deck = *[DamageDeck::Core, DamageDeck::Core2].choose(rng).unwrap_or(&DamageDeck::Core);
        let mut squad = Self { damage_deck, faction: Some(faction), ..Self::default() };
        while let Some(pilot) = squad.pilot_offers(limit, cards).iter().filter(|it| it.barred.is_none()).choose(rng) {
            squad.ships.push(SquadShip::new(pilot.card));
            squad.fill_slots(squad.ships.len() - 1, FILL_CHANCE, limit, cards, rng);
        }
        (0..squad.ships.len()).for_each(|ship| squad.fill_slots(ship, 1.0, limit, cards, rng));
        squad
    }

    /// The last slots come first, since a title or a modification may change the others.
    fn fill_slots(&mut self, ship: usize, chance: f64, limit: u32, cards: &Cards, rng: &mut PlayerRng) {
        for place in (0..self.slots(ship, cards).len()).rev() {
            let slot = self.slots(ship, cards).get(place).copied();
            let Some(slot) = slot.filter(|slot| slot.upgrade.is_none() && rng.random_bool(chance)) else { continue };
            let (mut candidates, left) = (self.candidates(ship, slot, cards), limit.saturating_sub(self.points(cards)));
            let fitted = Vec::from_iter(self.ships[ship].fitted(cards));
            candidates.retain(|card| i64::from(card.cost_among(fitted.iter().copied())) <= left.into());
            candidates.shuffle(rng);
            let mut tried = candidates.into_iter().filter_map(|card| self.with(ship, slot, card, cards));
            if let Some(legal) = tried.find(|squad| squad.faults(limit, cards).is_empty()) {
                *self = legal;
            }
        }
    }
}
