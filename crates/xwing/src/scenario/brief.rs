//! Squads and missions as a scenario file has them, without the defaults that a save spells out.

use serde::{Serialize, Serializer};

use crate::script::is_default;
use crate::{Amount, DamageDeck, Faction, Mission, MissionSide, Reinforcements, Squad};

#[derive(PartialEq, Serialize)]
struct BriefShip {
    pilot: String,
    #[serde(skip_serializing_if = "is_default")]
    ship: String,
    #[serde(skip_serializing_if = "is_default")]
    upgrades: Vec<String>,
}

#[derive(PartialEq, Serialize)]
struct BriefSquad {
    #[serde(skip_serializing_if = "is_default")]
    name: String,
    #[serde(skip_serializing_if = "is_default")]
    faction: Option<Faction>,
    #[serde(skip_serializing_if = "is_default")]
    damage_deck: DamageDeck,
    #[serde(skip_serializing_if = "is_default")]
    description: String,
    #[serde(skip_serializing_if = "is_default")]
    obstacles: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    casual: bool,
    ships: Vec<BriefShip>,
}

impl From<Squad> for BriefSquad {
    fn from(Squad { name, faction, ships, damage_deck, description, obstacles, casual }: Squad) -> Self {
        let ships = ships.into_iter().map(|it| BriefShip { pilot: it.pilot, ship: it.ship, upgrades: it.upgrades });
        Self { name, faction, damage_deck, description, obstacles, casual, ships: ships.collect() }
    }
}

#[derive(Serialize)]
struct BriefSide {
    points: Amount,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed: Option<BriefSquad>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reinforcements: Option<Reinforcements>,
}

#[derive(Serialize)]
struct BriefMission {
    #[serde(flatten)]
    rest: Mission,
    #[serde(skip_serializing_if = "Option::is_none")]
    rebel: Option<BriefSide>,
    #[serde(skip_serializing_if = "Option::is_none")]
    imperial: Option<BriefSide>,
}

pub(super) fn squad<S: Serializer>(squad: &Squad, serializer: S) -> Result<S::Ok, S::Error> {
    BriefSquad::from(squad.clone()).serialize(serializer)
}

pub(super) fn mission<S: Serializer>(mission: &Mission, serializer: S) -> Result<S::Ok, S::Error> {
    let mut rest = mission.clone();
    let [rebel, imperial] = [&mut rest.rebel, &mut rest.imperial].map(|side| {
        let MissionSide { points, printed, reinforcements } =
            Some(std::mem::take(side)).filter(|it| !is_default(it))?;
        Some(BriefSide { points, printed: printed.map(BriefSquad::from), reinforcements })
    });
    BriefMission { rest, rebel, imperial }.serialize(serializer)
}
