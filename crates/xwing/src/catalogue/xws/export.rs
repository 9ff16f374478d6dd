//! Writing a squad as XWS.

use serde::Serialize;

use super::{BySlot, Ours, Vendor, slot_id};
use crate::{Cards, DamageDeck, Faction, Squad, SquadShip};

#[derive(Serialize)]
struct File {
    version: &'static str,
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    description: String,
    faction: &'static str,
    points: u32,
    damagedeck: DamageDeck,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    obstacles: Vec<String>,
    pilots: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vendor: Option<Vendor>,
}

#[derive(Serialize)]
struct Entry {
    name: String,
    ship: String,
    points: u32,
    upgrades: BySlot,
}

impl Squad {
    /// The XWS object, to be written as JSON. `None` if the squad has a card that `cards` lacks.
    pub fn to_xws(&self, cards: &Cards) -> Option<impl Serialize + use<>> {
        let faction = self.faction(cards);
        Some(File {
            version: "1.0.0",
            name: self.name.clone(),
            description: self.description.clone(),
            faction: faction.id(),
            points: self.points(cards),
            damagedeck: self.damage_deck,
            obstacles: self.obstacles.clone(),
            pilots: self.ships.iter().map(|ship| entry(ship, faction, cards)).collect::<Option<_>>()?,
            vendor: self.casual.then(|| Vendor { rangeband: Some(Ours { casual: true }), others: Default::default() }),
        })
    }
}

fn entry(ship: &SquadShip, faction: Faction, cards: &Cards) -> Option<Entry> {
    let (pilot, mut upgrades) = (cards.pilot_of(faction, ship)?, BySlot::default());
    for id in &ship.upgrades {
        let upgrade = cards.upgrade(id)?;
        match upgrades.0.iter_mut().find(|(slot, _)| slot == slot_id(upgrade.slot)) {
            Some((_, ids)) => ids.push(upgrade.id.clone()),
            None => upgrades.0.push((slot_id(upgrade.slot).into(), vec![upgrade.id.clone()])),
        }
    }
    Some(Entry { name: pilot.id.clone(), ship: pilot.ship.clone(), points: ship.points(faction, cards), upgrades })
}
