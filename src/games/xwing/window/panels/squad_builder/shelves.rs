//! A squad's ships with their slots, and the pilots and upgrades on offer with their filters.

use rangeband_core::Cause;
use rangeband_text::{fold, name_of, tr};
use rangeband_xwing::{Faction, Pilot, ShipSlot, Slot, Squad, SquadShip, Upgrade, last_wave};

use super::super::card::look_of;
use super::{MOST_LISTED, banner, cards, changed, listings};
use crate::games::xwing::text;
use crate::screens::force_builder::{Facet, Member, Offer, Shelf, UpgradeSlot};

/// A player may go over the limit and then cut back, so cost alone bars no card.
const ANY_COST: u32 = u32::MAX;
const PILOT_COSTS: [i64; 6] = [15, 20, 25, 30, 35, 40];
const UPGRADE_COSTS: [i64; 5] = [0, 1, 2, 3, 4];

fn unless<T>(barred: Option<Cause>, taken: T) -> Result<T, Cause> {
    barred.map_or(Ok(taken), Err)
}

fn bits(options: impl IntoIterator<Item = bool>) -> u64 {
    options.into_iter().zip(0..u64::BITS).fold(0, |bits, (is_set, place)| bits | u64::from(is_set) << place)
}

fn facet(id: &'static str, options: impl IntoIterator<Item = String>) -> Facet {
    Facet { id, options: options.into_iter().collect(), usual: None }
}

/// Each wave alone, and then each with all those before it.
fn wave_facet() -> Facet {
    let alone = (1..=last_wave()).map(|wave| tr!("squad-wave", wave = wave));
    facet("squad-by-wave", alone.chain((2..last_wave()).map(|wave| tr!("squad-up-to-wave", wave = wave))))
}

fn wave_tag(wave: Option<usize>) -> u64 {
    let alone = (1..=last_wave()).map(|it| wave == Some(it));
    bits(alone.chain((2..last_wave()).map(|last| wave.is_some_and(|wave| wave <= last))))
}

/// What the squad can still afford, and then each of these at most.
fn cost_facet(id: &'static str, costs: &[i64]) -> Facet {
    facet(id, [tr!("squad-affordable")].into_iter().chain(costs.iter().map(|&cost| tr!("squad-at-most", cost = cost))))
}

fn cost_tag(cost: i64, is_affordable: bool, costs: &[i64]) -> u64 {
    bits([is_affordable].into_iter().chain(costs.iter().map(|&most| cost <= most)))
}

/// In the order of their names.
fn all_slots() -> Vec<Slot> {
    let mut slots = Vec::from_iter(cards().upgrades.chunk_by(|a, b| a.slot == b.slot).map(|same| same[0].slot));
    slots.sort_by_cached_key(|&slot| fold(&text::slot_name(slot)));
    slots.dedup();
    slots
}

/// The places of the ships that the builder shows.
pub fn listed(squad: &Squad) -> impl Iterator<Item = usize> {
    let faction = squad.faction(cards());
    (0..squad.ships.len().min(MOST_LISTED)).filter(move |&ship| squad.ships[ship].flown(faction, cards()).is_some())
}

/// Without those that no card could fill on this ship, such as most ships' title.
fn open_slots(squad: &Squad, ship: usize) -> Vec<ShipSlot> {
    let mut slots = squad.slots(ship, cards());
    slots.retain(|&slot| slot.upgrade.is_some() || squad.can_fill(ship, slot, cards()));
    slots
}

fn fitted(squad: &Squad, ship: usize, slot: ShipSlot, card: Option<&Upgrade>) -> Squad {
    changed(squad, |squad| squad.fit(ship, slot, card, cards()))
}

pub fn member(squad: &Squad, ship: usize) -> Option<Member<Squad>> {
    let listed = &squad.ships[ship];
    let slot = |slot: ShipSlot| {
        let card = slot.upgrade.and_then(|place| cards().upgrade(&listed.upgrades[place]));
        let listing = card.map(|card| listings::upgrade(card, card.cost_among(listed.fitted(cards()))));
        let filled = listing.map(|listing| (listing, fitted(squad, ship, slot, None)));
        UpgradeSlot { kind: text::slot_name(slot.slot), art: look_of(slot.slot).0, filled }
    };
    let more = changed(squad, |squad| squad.ships.insert(ship + 1, listed.clone()));
    let old = squad.faults(ANY_COST, cards());
    let mut faults = more.faults(ANY_COST, cards()).into_iter();
    let fault = faults.find(|it| it.ship == Some(ship + 1) || old.iter().all(|old| old.cause != it.cause));
    Some(Member {
        listing: listings::ship(squad, ship)?,
        upgrade_slots: open_slots(squad, ship).into_iter().map(slot).collect(),
        one_fewer: changed(squad, |squad| _ = squad.ships.remove(ship)),
        one_more: unless(fault.map(|it| it.cause), more),
    })
}

/// Those of every faction. The first pilot of a squad settles its faction.
pub fn pilots(squad: &Squad, limit: u32) -> Shelf<Squad> {
    let (own, left, slots) = (squad.faction(cards()), i64::from(limit) - i64::from(squad.points(cards())), all_slots());
    let mut ships = Vec::from_iter(cards().ships.iter().map(|ship| (name_of(&ship.name), &**ship)));
    ships.sort_by_cached_key(|(name, _)| fold(name));
    let place = |pilot: &Pilot| ships.iter().position(|(_, ship)| ship.id == pilot.ship);
    let of_faction = |faction| changed(squad, |squad| squad.faction = Some(faction));
    let mut offered =
        Vec::from_iter(Faction::ALL.into_iter().flat_map(|it| of_faction(it).pilot_offers(ANY_COST, cards())));
    offered.sort_by_cached_key(|offer| place(offer.card));
    let offer = |rangeband_xwing::Offer { card, barred }: rangeband_xwing::Offer<Pilot>| {
        let listing = listings::pilot(card);
        let tags = vec![
            bits(Faction::ALL.map(|faction| faction == card.faction)),
            bits(ships.iter().map(|(_, ship)| ship.id == card.ship)),
            bits(slots.iter().map(|slot| card.slots.contains(slot))),
            wave_tag(card.wave()),
            cost_tag(listing.cost, listing.cost <= left, &PILOT_COSTS),
        ];
        let is_foreign = card.faction != own && !squad.ships.is_empty();
        let barred = is_foreign.then(|| Cause::new("xwing-squad-faction").with("card", &*card.name)).or(barred);
        let taken = changed(&of_faction(card.faction), |squad| squad.ships.push(SquadShip::new(card)));
        Offer { group: listing.brief.clone(), listing, tags, taken: unless(barred, taken) }
    };
    let banner = |(name, ship): &(String, &'static rangeband_xwing::ShipType)| {
        let flyers = || cards().pilots.iter().filter(|pilot| pilot.ship == ship.id).map(|pilot| pilot.faction);
        let faction = flyers().min_by_key(|&faction| faction != own).unwrap_or(own);
        (name.clone(), banner::of(ship, faction, ship.stats, ship.actions.clone()))
    };
    Shelf {
        offers: offered.into_iter().map(offer).collect(),
        facets: vec![
            Facet { usual: Some(own as usize), ..facet("squad-by-faction", Faction::ALL.map(text::faction_name)) },
            facet("squad-by-ship", ships.iter().map(|(name, _)| name.clone())),
            facet("squad-by-pilots-slot", slots.iter().copied().map(text::slot_name)),
            wave_facet(),
            cost_facet("squad-by-pilots-cost", &PILOT_COSTS),
        ],
        banners: ships.iter().map(banner).collect(),
    }
}

/// For one of a ship's slots, or else for one slot of each kind, which is an empty one if it has any.
pub fn upgrades(squad: &Squad, ship: usize, slot: Option<usize>, limit: u32) -> Shelf<Squad> {
    let (open, kinds) = (open_slots(squad, ship), all_slots());
    let stands_for_its_kind = |&(nth, slot): &(usize, &ShipSlot)| {
        let same = (0..open.len()).filter(|&other| open[other].slot == slot.slot);
        same.min_by_key(|&other| open[other].upgrade.is_some()) == Some(nth)
    };
    let wanted = open.iter().enumerate().filter(|it| slot.map_or_else(|| stands_for_its_kind(it), |slot| slot == it.0));
    let mut offers = Vec::new();
    for (_, &place) in wanted {
        let there = place.upgrade.and_then(|nth| cards().upgrade(&squad.ships[ship].upgrades[nth]));
        for rangeband_xwing::Offer { card, barred } in squad.upgrade_offers(ship, place, ANY_COST, cards()) {
            let taken = fitted(squad, ship, place, Some(card));
            let mut listing = listings::upgrade(card, card.cost_among(taken.ships[ship].fitted(cards())));
            let is_there = there.is_some_and(|there| there.id == card.id);
            if let Some(there) = there.filter(|_| slot.is_none() && !is_there) {
                listing.figures = tr!("squad-replaces", facts = &listing.figures, name = name_of(&there.name));
            }
            let barred = is_there.then(|| Cause::new("squad-has-it")).or(barred);
            let cost = cost_tag(listing.cost, taken.points(cards()) <= limit, &UPGRADE_COSTS);
            let kind = slot.is_none().then(|| bits(kinds.iter().map(|&kind| kind == card.slot)));
            let tags = kind.into_iter().chain([wave_tag(card.wave()), cost]).collect();
            let group = if slot.is_none() { listing.brief.clone() } else { String::new() };
            offers.push(Offer { listing, group, tags, taken: unless(barred, taken) });
        }
    }
    let by_slot = slot.is_none().then(|| facet("squad-by-slot", kinds.iter().copied().map(text::slot_name)));
    let facets = by_slot.into_iter().chain([wave_facet(), cost_facet("squad-by-cost", &UPGRADE_COSTS)]).collect();
    Shelf { offers, facets, banners: Vec::new() }
}
