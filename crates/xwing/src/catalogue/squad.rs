//! Squads, and the rules for building them.

use std::sync::Arc;

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath, same_word};
use serde::{Deserialize, Serialize};

use super::outfit::Outfit;
use super::total_cost;
use crate::ids::MAX_SQUAD;
use crate::script::is_default;
use crate::{Building, Cards, Erratum, Faction, Pilot, ShipType, Upgrade};

/// The most that a squad costs in the standard game.
pub const STANDARD_POINTS: u32 = 100;

/// No more ships, or upgrades of one ship, are looked at than this. A list so long is at fault already.
pub(crate) const MOST_CHECKED: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    #[serde(default)]
    pub name: String,
    /// It may be left out, for the first that has all its pilots.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faction: Option<Faction>,
    pub ships: Vec<SquadShip>,
    #[serde(default)]
    pub damage_deck: DamageDeck,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// The ids, as XWS has them, of those that it brings to a tournament game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<String>,
    /// It is free of the limits that errata brought, and makes its game a casual one (X-L7).
    #[serde(default, skip_serializing_if = "is_default")]
    pub casual: bool,
}

/// Which damage deck a squad brings, by its XWS id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DamageDeck {
    /// That of 2012.
    #[default]
    Core,
    /// That of 2015.
    Core2,
}

/// A pilot and its upgrades, by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SquadShip {
    pub pilot: String,
    /// It may be left out, unless the faction has this pilot in two ships and neither is the usual one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ship: String,
    #[serde(default)]
    pub upgrades: Vec<String>,
}

/// One thing that keeps a squad from being legal.
#[derive(Clone, Debug, PartialEq)]
pub struct SquadFault {
    /// A place in [`Squad::ships`], unless the whole squad is at fault.
    pub ship: Option<usize>,
    /// A place in that ship's upgrades, unless its pilot is at fault.
    pub upgrade: Option<usize>,
    pub cause: Cause,
}

impl Squad {
    /// The cost of the cards that are known.
    pub fn points(&self, cards: &Cards) -> u32 {
        let faction = self.faction(cards);
        self.ships.iter().take(MOST_CHECKED).map(|ship| ship.points(faction, cards)).sum()
    }

    /// The one that it names, or else the first that has most of its pilots.
    pub fn faction(&self, cards: &Cards) -> Faction {
        let lacking = |&faction: &Faction| {
            self.ships.iter().take(MOST_CHECKED).filter(|ship| cards.pilot_of(faction, ship).is_none()).count()
        };
        self.faction.or_else(|| Faction::ALL.into_iter().min_by_key(lacking)).unwrap_or(Faction::Rebel)
    }

    /// All that keeps this from being a legal squad.
    pub fn faults(&self, limit: u32, cards: &Cards) -> Vec<SquadFault> {
        let whole =
            [(!(1..=MAX_SQUAD).contains(&self.ships.len())).then(wrong_size), too_dear(self.points(cards), limit)];
        let mut faults =
            Vec::from_iter(whole.into_iter().flatten().map(|cause| SquadFault { ship: None, upgrade: None, cause }));
        let mut seen = Seen::default();
        for (index, ship) in self.ships.iter().enumerate().take(MOST_CHECKED) {
            if faults.len() > FAULT_LIMIT {
                break;
            }
            let found = self.ship_faults(ship, cards, &mut seen).into_iter();
            faults.extend(found.map(|(upgrade, cause)| SquadFault { ship: Some(index), upgrade, cause }));
        }
        faults
    }

    fn ship_faults<'a>(
        &'a self,
        ship: &SquadShip,
        cards: &'a Cards,
        seen: &mut Seen<'a>,
    ) -> Vec<(Option<usize>, Cause)> {
        let outfit = Outfit::of(self, ship, cards);
        let repeated = outfit.as_ref().and_then(|it| seen.name(it.pilot.unique, &it.pilot.name));
        let of_pilot = [ship.pilot_fault(self.faction(cards), cards), repeated];
        let mut faults = Vec::from_iter(of_pilot.into_iter().flatten().map(|cause| (None, cause)));
        for (place, id) in ship.upgrades.iter().enumerate().take(MOST_CHECKED) {
            let cause = match cards.upgrade(id) {
                Some(card) => seen.name(card.unique, &card.name).or(seen.copy(card, self)),
                None => Some(Cause::unknown("xwing-unknown-upgrade", id, cards.upgrades.iter().map(|it| &*it.id))),
            };
            faults.extend(cause.map(|cause| (Some(place), cause)));
        }
        if let Some(outfit) = outfit {
            let of_upgrades = outfit.misfits().into_iter().chain(outfit.repeats());
            faults.extend(of_upgrades.map(|(place, cause)| (Some(place), cause)));
        }
        faults.sort_by_key(|fault| fault.0);
        faults
    }

    /// The errata that it breaks, whether or not it is casual.
    pub fn errata(&self, cards: &Cards) -> Vec<Cause> {
        let mut causes = Self { casual: false, ..self.clone() }.causes(u32::MAX, cards);
        causes.retain(is_erratum);
        causes
    }

    /// The causes of its faults, each once, however many of its ships are alike.
    pub fn causes(&self, limit: u32, cards: &Cards) -> Vec<Cause> {
        let mut causes = Vec::new();
        for SquadFault { cause, .. } in self.faults(limit, cards) {
            causes.extend((!causes.contains(&cause)).then_some(cause));
        }
        causes
    }

    pub(super) fn waives(&self, card: &Upgrade, erratum: Erratum) -> bool {
        self.casual && card.erratum == Some(erratum)
    }

    /// The name of each of its cards, and whether that card is unique.
    pub(super) fn names<'a>(&'a self, cards: &'a Cards) -> impl Iterator<Item = (&'a str, bool)> {
        let (faction, ships) = (self.faction(cards), self.ships.iter().take(MOST_CHECKED));
        let pilots = ships.clone().filter_map(move |ship| cards.pilot_of(faction, ship));
        let upgrades = ships.flat_map(|ship| ship.fitted(cards));
        pilots.map(|it| (&*it.name, it.unique)).chain(upgrades.map(|it| (&*it.name, it.unique)))
    }

    /// [`Squad::faults`] for a file, in which the squad stands at `at`.
    pub fn field_faults(&self, limit: u32, cards: &Cards, at: &FieldPath) -> Vec<FieldFault> {
        let place = |fault: SquadFault| match (fault.ship, fault.upgrade) {
            (Some(ship), Some(upgrade)) => {
                at.field("ships").item(ship).field("upgrades").item(upgrade).fault(fault.cause)
            }
            (Some(ship), None) => at.field("ships").item(ship).field("pilot").fault(fault.cause),
            (None, _) => at.fault(fault.cause),
        };
        self.faults(limit, cards).into_iter().map(place).collect()
    }
}

impl SquadShip {
    /// The cost of the cards that are known.
    pub fn points(&self, faction: Faction, cards: &Cards) -> u32 {
        cards
            .pilot_of(faction, self)
            .or(cards.pilot(&self.pilot))
            .map_or(0, |pilot| total_cost(pilot, Vec::from_iter(self.fitted(cards)).into_iter()))
    }

    /// The upgrades that are known.
    pub fn fitted<'a>(&self, cards: &'a Cards) -> impl Iterator<Item = &'a Upgrade> {
        self.upgrades.iter().take(MOST_CHECKED).filter_map(|id| cards.upgrade(id)).map(|card| &**card)
    }

    pub fn flown<'a>(&self, faction: Faction, cards: &'a Cards) -> Option<(&'a Arc<Pilot>, &'a Arc<ShipType>)> {
        let pilot = cards.pilot_of(faction, self)?;
        Some((pilot, cards.ship(&pilot.ship)?))
    }

    /// Why no one pilot of the faction is this one.
    fn pilot_fault(&self, faction: Faction, cards: &Cards) -> Option<Cause> {
        let namesakes = || cards.pilots.iter().filter(|pilot| same_word(&pilot.id, &self.pilot));
        let ships =
            Vec::from_iter(namesakes().filter(|pilot| pilot.faction == faction).map(|pilot| pilot.ship.as_str()));
        let Some(named) = namesakes().next() else {
            return Some(Cause::unknown(
                "xwing-unknown-pilot",
                &self.pilot,
                cards.pilots.iter().map(|pilot| pilot.id.as_str()),
            ));
        };
        let id = match self.flown(faction, cards) {
            _ if ships.is_empty() => "xwing-squad-faction",
            Some((pilot, _)) if pilot.not_for_sale => "xwing-squad-not-for-sale",
            Some((pilot, _)) if ships.len() == 1 || pilot.usual || !self.ship.is_empty() => return None,
            _ => "xwing-squad-which-ship",
        };
        Some(Cause::new(id).with("card", &*named.name).with("ships", ships.join(", ")))
    }
}

/// What the check of a squad has come across so far.
#[derive(Default)]
struct Seen<'a> {
    unique_names: Vec<&'a str>,
    /// The ids of the upgrades of which a squad may have only so many.
    rationed: Vec<&'a str>,
}

impl<'a> Seen<'a> {
    fn name(&mut self, unique: bool, name: &'a str) -> Option<Cause> {
        let again = unique && self.unique_names.contains(&name);
        self.unique_names.extend(unique.then_some(name));
        again.then(|| name_taken(name))
    }

    fn copy(&mut self, card: &'a Upgrade, squad: &Squad) -> Option<Cause> {
        let most = |rule: &Building| if let Building::MostInSquad(most) = *rule { Some(most) } else { None };
        let most = card.building.iter().find_map(most).filter(|_| !squad.waives(card, Erratum::MostInSquad))?;
        self.rationed.push(&card.id);
        let is_first_too_many = self.rationed.iter().filter(|&&id| id == card.id).count() == usize::from(most) + 1;
        let is_erratum = card.erratum == Some(Erratum::MostInSquad);
        let message = if is_erratum { "xwing-erratum-most" } else { "xwing-squad-most" };
        is_first_too_many.then(|| Cause::new(message).with("card", &*card.name).with("bound", most))
    }
}

/// Whether a casual squad would be free of this fault.
pub fn is_erratum(cause: &Cause) -> bool {
    cause.message.starts_with("xwing-erratum")
}

pub(super) fn wrong_size() -> Cause {
    Cause::new("xwing-squad-size").with("limit", MAX_SQUAD)
}

pub(super) fn too_dear(points: u32, limit: u32) -> Option<Cause> {
    (points > limit).then(|| Cause::new("xwing-squad-points").with("points", points).with("limit", limit))
}

pub(super) fn name_taken(name: &str) -> Cause {
    Cause::new("xwing-squad-unique").with("card", name)
}
