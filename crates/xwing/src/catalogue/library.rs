//! The cards, squads, missions and obstacles that come with the program.

use std::sync::LazyLock;

use rangeband_core::same_word;
use serde::{Deserialize, Serialize};

use super::built_in::{shipped, shipped_lists};
use crate::{Cards, Faction, Mission, Obstacle, Squad};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadySquad {
    pub id: String,
    pub squad: Squad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    pub cards: Cards,
    pub squads: Vec<ReadySquad>,
    pub missions: Vec<Mission>,
    /// The pictures that a mission may name.
    pub pictures: Vec<String>,
    /// The tournament's 18, and then the cargo token.
    pub obstacles: Vec<Obstacle>,
}

impl Library {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Library> = LazyLock::new(|| Library {
            cards: Cards {
                ships: shipped!("ships.ron"),
                pilots: shipped_lists!("pilots": "rebel", "imperial", "scum"),
                upgrades: shipped_lists!(
                    "upgrades": "astromech", "bomb", "cannon", "crew", "elite", "illicit", "missile", "modification",
                    "salvaged-astromech", "system", "tech", "title", "torpedo", "turret"
                ),
                conditions: shipped!("conditions.ron"),
                damage_deck: shipped!("damage-deck.ron"),
                damage_deck_2015: shipped!("damage-deck-2015.ron"),
            },
            squads: shipped!("squads.ron"),
            pictures: shipped!("pictures.ron"),
            missions: vec![
                shipped!("missions/den-of-thieves.ron"),
                shipped!("missions/dogfight.ron"),
                shipped!("missions/political-escort.ron"),
                shipped!("missions/asteroid-run.ron"),
                shipped!("missions/dark-whispers.ron"),
            ],
            obstacles: Obstacle::shipped(),
        });
        &SHIPPED
    }

    /// A faction's ready-made squads, the default one first.
    pub fn squads_of(&self, faction: Faction) -> impl Iterator<Item = &ReadySquad> {
        self.squads.iter().filter(move |ready| ready.squad.faction == Some(faction))
    }

    pub fn squad(&self, id: &str) -> Option<&ReadySquad> {
        self.squads.iter().find(|ready| same_word(&ready.id, id))
    }

    pub fn mission(&self, id: &str) -> Option<&Mission> {
        self.missions.iter().find(|mission| same_word(&mission.id, id))
    }
}
