//! Squads, and the rules for building them.

use rangeband_core::{Cause, FAULT_LIMIT, FieldFault, FieldPath};
use serde::{Deserialize, Serialize};

use crate::ids::MAX_SQUAD;
use crate::{Cards, Limit, Pilot, ShipType, Side, Upgrade};

/// No more ships, or upgrades of one ship, are looked at than this. A list so long is at fault already.
pub(crate) const MOST_CHECKED: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    #[serde(default)]
    pub name: String,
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
        self.ships.iter().take(MOST_CHECKED).map(|ship| ship.points(cards)).sum()
    }

    /// All that keeps this from being a legal squad of that side.
    pub fn faults(&self, side: Side, limit: u32, cards: &Cards) -> Vec<SquadFault> {
        let size = Cause::new("xwing-squad-size").with("limit", MAX_SQUAD);
        let whole =
            [(!(1..=MAX_SQUAD).contains(&self.ships.len())).then_some(size), too_dear(self.points(cards), limit)];
        let mut faults =
            Vec::from_iter(whole.into_iter().flatten().map(|cause| SquadFault { ship: None, upgrade: None, cause }));
        let mut unique_names = Vec::new();
        for (index, ship) in self.ships.iter().enumerate().take(MOST_CHECKED) {
            if faults.len() > FAULT_LIMIT {
                break;
            }
            let found = ship.faults(side, cards, &mut unique_names).into_iter();
            faults.extend(found.map(|(upgrade, cause)| SquadFault { ship: Some(index), upgrade, cause }));
        }
        faults
    }

    /// [`Squad::faults`] for a file, in which the squad stands at `at`.
    pub fn field_faults(&self, side: Side, limit: u32, cards: &Cards, at: &FieldPath) -> Vec<FieldFault> {
        let place = |fault: SquadFault| match (fault.ship, fault.upgrade) {
            (Some(ship), Some(upgrade)) => {
                at.field("ships").item(ship).field("upgrades").item(upgrade).fault(fault.cause)
            }
            (Some(ship), None) => at.field("ships").item(ship).field("pilot").fault(fault.cause),
            (None, _) => at.fault(fault.cause),
        };
        self.faults(side, limit, cards).into_iter().map(place).collect()
    }
}

impl SquadShip {
    /// The cost of the cards that are known.
    pub fn points(&self, cards: &Cards) -> u32 {
        let upgrades = self.upgrades.iter().take(MOST_CHECKED).filter_map(|id| cards.upgrade(id)).map(|it| it.cost);
        upgrades.chain(cards.pilot(&self.pilot).map(|pilot| pilot.cost)).map(u32::from).sum()
    }

    pub(super) fn flown<'a>(&self, cards: &'a Cards) -> Option<(&'a Pilot, &'a ShipType)> {
        let pilot = cards.pilot(&self.pilot)?;
        Some((pilot, cards.ship(&pilot.ship)?))
    }

    fn faults<'a>(&self, side: Side, cards: &'a Cards, unique_names: &mut Vec<&'a str>) -> Vec<(Option<usize>, Cause)> {
        let mut repeated = |unique: bool, name: &'a str| {
            let again = unique && unique_names.contains(&name);
            unique_names.extend(unique.then_some(name));
            again.then(|| name_taken(name))
        };
        let mut faults = Vec::new();
        let mut note = |upgrade, cause: Option<Cause>| faults.extend(cause.map(|cause| (upgrade, cause)));

        let flown = self.flown(cards);
        if let Some((pilot, ship)) = flown {
            note(None, (ship.side != side).then(|| Cause::new("xwing-squad-side").with("card", &*pilot.name)));
            note(None, repeated(pilot.unique, &pilot.name));
        } else {
            let ids = cards.pilots.iter().map(|pilot| pilot.id.as_str());
            note(None, Some(Cause::unknown("xwing-unknown-pilot", &self.pilot, ids)));
        }

        let slots = self.slots(cards);
        for (index, id) in self.upgrades.iter().enumerate().take(MOST_CHECKED) {
            let at = Some(index);
            let Some(upgrade) = cards.upgrade(id) else {
                let ids = cards.upgrades.iter().map(|upgrade| upgrade.id.as_str());
                note(at, Some(Cause::unknown("xwing-unknown-upgrade", id, ids)));
                continue;
            };
            note(at, repeated(upgrade.unique, &upgrade.name));
            let Some((pilot, ship)) = flown else { continue };
            let misfit = |message| Cause::new(message).with("card", &*upgrade.name).with("pilot", &*pilot.name);
            note(at, slots.iter().all(|slot| slot.upgrade != at).then(|| misfit("xwing-squad-slot")));
            note(at, (!upgrade.is_allowed_on(ship)).then(|| misfit("xwing-squad-limit")));
        }
        faults
    }
}

impl Upgrade {
    pub(super) fn is_allowed_on(&self, ship: &ShipType) -> bool {
        match &self.only_for {
            None => true,
            Some(Limit::Side(only)) => *only == ship.side,
            Some(Limit::Size(only)) => *only == ship.size,
            Some(Limit::Ship(only)) => *only == ship.id,
        }
    }
}

pub(super) fn too_dear(points: u32, limit: u32) -> Option<Cause> {
    (points > limit).then(|| Cause::new("xwing-squad-points").with("points", points).with("limit", limit))
}

pub(super) fn name_taken(name: &str) -> Cause {
    Cause::new("xwing-squad-unique").with("card", name)
}
