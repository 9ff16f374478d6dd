//! Squads, and the rules for building them.

use std::sync::Arc;

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath, same_word};
use serde::{Deserialize, Serialize};

use crate::ids::MAX_SQUAD;
use crate::script::is_default;
use crate::{Ability, Cards, Faction, Fitting, Pilot, Rule, ShipType, Ships, Upgrade};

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
    /// The ids that an XWS file gave, kept for export. A game uses its scenario's asteroids.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub obstacles: Vec<String>,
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
    /// It may be left out, unless the faction has this pilot in two ships.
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
        let size = Cause::new("xwing-squad-size").with("limit", MAX_SQUAD);
        let whole =
            [(!(1..=MAX_SQUAD).contains(&self.ships.len())).then_some(size), too_dear(self.points(cards), limit)];
        let mut faults =
            Vec::from_iter(whole.into_iter().flatten().map(|cause| SquadFault { ship: None, upgrade: None, cause }));
        let (faction, mut unique_names) = (self.faction(cards), Vec::new());
        for (index, ship) in self.ships.iter().enumerate().take(MOST_CHECKED) {
            if faults.len() > FAULT_LIMIT {
                break;
            }
            let found = ship.faults(faction, cards, &mut unique_names).into_iter();
            faults.extend(found.map(|(upgrade, cause)| SquadFault { ship: Some(index), upgrade, cause }));
        }
        faults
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
            .map_or(0, |pilot| total_cost(pilot, self.fitted(cards)))
    }

    pub(super) fn fitted<'a>(&self, cards: &'a Cards) -> impl Iterator<Item = &'a Upgrade> {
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
            Some(_) if ships.len() == 1 || !self.ship.is_empty() => return None,
            _ => "xwing-squad-which-ship",
        };
        Some(Cause::new(id).with("card", &*named.name).with("ships", ships.join(", ")))
    }

    fn faults<'a>(
        &self,
        faction: Faction,
        cards: &'a Cards,
        unique_names: &mut Vec<&'a str>,
    ) -> Vec<(Option<usize>, Cause)> {
        let mut repeated = |unique: bool, name: &'a str| {
            let again = unique && unique_names.contains(&name);
            unique_names.extend(unique.then_some(name));
            again.then(|| name_taken(name))
        };
        let mut faults = Vec::new();
        let mut note = |upgrade, cause: Option<Cause>| faults.extend(cause.map(|cause| (upgrade, cause)));

        let flown = self.flown(faction, cards);
        note(None, self.pilot_fault(faction, cards));
        note(None, flown.and_then(|(pilot, _)| repeated(pilot.unique, &pilot.name)));
        let slots = self.slots(faction, cards);
        for (index, id) in self.upgrades.iter().enumerate().take(MOST_CHECKED) {
            let at = Some(index);
            let Some(upgrade) = cards.upgrade(id) else {
                let ids = cards.upgrades.iter().map(|upgrade| upgrade.id.as_str());
                note(at, Some(Cause::unknown("xwing-unknown-upgrade", id, ids)));
                continue;
            };
            note(at, repeated(upgrade.unique, &upgrade.name));
            let Some((pilot, _)) = flown else { continue };
            let misfit = |message| Cause::new(message).with("card", &*upgrade.name).with("pilot", &*pilot.name);
            note(
                at,
                (slots.iter().filter(|slot| slot.upgrade == at).count() < upgrade.slots_filled())
                    .then(|| misfit("xwing-squad-slot")),
            );
            note(at, (!self.can_take(upgrade, faction, cards)).then(|| misfit("xwing-squad-limit")));
            note(
                at,
                (upgrade.limited && self.upgrades[..index].iter().any(|other| same_word(other, id)))
                    .then(|| misfit("xwing-squad-limited")),
            );
        }
        faults
    }
}

impl SquadShip {
    /// Whether the card is one for this faction and ship, slots aside.
    pub(super) fn can_take(&self, upgrade: &Upgrade, faction: Faction, cards: &Cards) -> bool {
        let Some((_, ship)) = self.flown(faction, cards) else { return false };
        upgrade.only_for.iter().all(|fitting| match fitting {
            Fitting::Factions(factions) => factions.contains(&faction),
            Fitting::Size(size) => *size == ship.size,
            Fitting::Ships(ships) => ships.contains(&ship.id),
            Fitting::Action(action) => {
                ship.actions.contains(action)
                    || self
                        .fitted(cards)
                        .flat_map(|card| printed_rules(&card.abilities))
                        .any(|rule| *rule == Rule::AddsAction(*action))
            }
        })
    }
}

impl Upgrade {
    pub fn slots_filled(&self) -> usize {
        1 + usize::from(self.two_slots)
    }
}

/// The rules that a card always puts on its own ship.
pub(super) fn printed_rules(abilities: &[Ability]) -> impl Iterator<Item = &Rule> {
    abilities.iter().filter_map(|ability| match ability {
        Ability::Always { rule, on, only } if only.is_empty() && *on == Ships::default() => Some(rule),
        _ => None,
    })
}

/// A few upgrades cost less than nothing, but no ship does.
pub(crate) fn total_cost<'a>(pilot: &Pilot, upgrades: impl Iterator<Item = &'a Upgrade>) -> u32 {
    u32::from(pilot.cost).saturating_add_signed(upgrades.map(|card| i32::from(card.cost)).sum())
}

pub(super) fn too_dear(points: u32, limit: u32) -> Option<Cause> {
    (points > limit).then(|| Cause::new("xwing-squad-points").with("points", points).with("limit", limit))
}

pub(super) fn name_taken(name: &str) -> Cause {
    Cause::new("xwing-squad-unique").with("card", name)
}
