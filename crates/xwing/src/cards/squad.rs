//! Squads, and the rules for building them.

use rangeband_core::{Cause, Problem, Route};
use serde::{Deserialize, Serialize};

use crate::ids::{MAX_SQUAD, MAX_UPGRADES};
use crate::{Cards, Limit, ShipType, Side, Slot, Upgrade};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Squad {
    #[serde(default)]
    pub name: String,
    pub ships: Vec<SquadShip>,
}

/// A pilot and its upgrades, by their ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SquadShip {
    pub pilot: String,
    #[serde(default)]
    pub upgrades: Vec<String>,
}

impl Squad {
    /// The cost of the cards that are known.
    pub fn points(&self, cards: &Cards) -> u32 {
        let pilots = self.ships.iter().filter_map(|ship| cards.pilot(&ship.pilot)).map(|pilot| pilot.cost);
        let upgrades = self.ships.iter().flat_map(|ship| &ship.upgrades).filter_map(|id| cards.upgrade(id));
        pilots.chain(upgrades.map(|upgrade| upgrade.cost)).map(u32::from).sum()
    }

    /// All that keeps this from being a legal squad of that side. `at` is where the squad stands in its file.
    pub fn problems(&self, side: Side, limit: u32, cards: &Cards, at: &Route) -> Vec<Problem> {
        let mut problems = Vec::new();
        if !(1..=MAX_SQUAD).contains(&self.ships.len()) {
            return vec![at.field("ships").problem(Cause::new("xwing-squad-size").with("limit", MAX_SQUAD))];
        }
        let points = self.points(cards);
        if points > limit {
            problems.push(at.problem(Cause::new("xwing-squad-points").with("points", points).with("limit", limit)));
        }
        let mut unique_names = Vec::new();
        for (index, ship) in self.ships.iter().enumerate() {
            ship.check(side, cards, &at.field("ships").item(index), &mut unique_names, &mut problems);
        }
        problems
    }
}

impl SquadShip {
    fn check<'a>(
        &self,
        side: Side,
        cards: &'a Cards,
        at: &Route,
        unique_names: &mut Vec<&'a str>,
        problems: &mut Vec<Problem>,
    ) {
        let mut repeated = |unique: bool, name: &'a str| {
            let again = unique && unique_names.contains(&name);
            unique_names.extend(unique.then_some(name));
            again.then(|| Cause::new("xwing-squad-unique").with("card", name))
        };
        let mut note = |at: Route, cause: Option<Cause>| problems.extend(cause.map(|cause| at.problem(cause)));

        let flown = cards.pilot(&self.pilot).and_then(|pilot| Some((pilot, cards.ship(&pilot.ship)?)));
        let mut slots = vec![Slot::Modification, Slot::Title];
        if let Some((pilot, ship)) = flown {
            let wrong_side = || Cause::new("xwing-squad-side").with("card", &*pilot.name);
            note(at.field("pilot"), (ship.side != side).then(wrong_side));
            note(at.field("pilot"), repeated(pilot.unique, &pilot.name));
            slots.extend(&pilot.slots);
            slots.truncate(MAX_UPGRADES);
        } else {
            let ids = cards.pilots.iter().map(|pilot| pilot.id.as_str());
            note(at.field("pilot"), Some(Cause::unknown("xwing-unknown-pilot", &self.pilot, ids)));
        }

        for (index, id) in self.upgrades.iter().enumerate() {
            let at = || at.field("upgrades").item(index);
            let Some(upgrade) = cards.upgrade(id) else {
                let ids = cards.upgrades.iter().map(|upgrade| upgrade.id.as_str());
                note(at(), Some(Cause::unknown("xwing-unknown-upgrade", id, ids)));
                continue;
            };
            note(at(), repeated(upgrade.unique, &upgrade.name));
            let Some((pilot, ship)) = flown else { continue };
            let misfit = |message| Some(Cause::new(message).with("card", &*upgrade.name).with("pilot", &*pilot.name));
            match slots.iter().position(|&slot| slot == upgrade.slot) {
                Some(free) => _ = slots.swap_remove(free),
                None => note(at(), misfit("xwing-squad-slot")),
            }
            if !is_allowed(upgrade, ship, side) {
                note(at(), misfit("xwing-squad-limit"));
            }
        }
    }
}

fn is_allowed(upgrade: &Upgrade, ship: &ShipType, side: Side) -> bool {
    match &upgrade.only_for {
        None => true,
        Some(Limit::Side(only)) => *only == side,
        Some(Limit::Size(only)) => *only == ship.size,
        Some(Limit::Ship(only)) => *only == ship.id,
    }
}
