//! The numbers, profiles, companies and terrain that come with the program.

use std::sync::{Arc, LazyLock};

use rangeband_core::{Document, same_word};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{CageSpot, Company, DamageTable, Profile, Rules, TerrainKind, TerrainSpot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadyCompany {
    pub id: String,
    pub company: Company,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Library {
    pub rules: Rules,
    pub profiles: Vec<Arc<Profile>>,
    pub companies: Vec<ReadyCompany>,
    pub damage_tables: Vec<DamageTable>,
    pub terrain: Vec<Arc<TerrainKind>>,
    pub cages: Vec<CageSpot>,
    /// The terrain for players who skip the bidding (P-18).
    pub ready_made: Vec<TerrainSpot>,
}

macro_rules! shipped {
    ($file:literal) => {
        read($file, include_str!(concat!("../../../../assets/prisoners/", $file)))
    };
}

fn read<T: DeserializeOwned>(file: &str, text: &str) -> T {
    let read = Document::parse(file, text).and_then(|document| document.read());
    read.unwrap_or_else(|faults| panic!("a file built into the program is faulty: {faults}"))
}

impl Library {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Library> = LazyLock::new(|| Library {
            rules: shipped!("rules.ron"),
            profiles: shipped!("profiles.ron"),
            companies: shipped!("companies.ron"),
            damage_tables: shipped!("damage-tables.ron"),
            terrain: shipped!("terrain.ron"),
            cages: shipped!("cages.ron"),
            ready_made: shipped!("ready-made-table.ron"),
        });
        &SHIPPED
    }

    pub fn profile(&self, id: &str) -> Option<&Arc<Profile>> {
        self.profiles.iter().find(|profile| same_word(&profile.id, id))
    }

    pub fn company(&self, id: &str) -> Option<&ReadyCompany> {
        self.companies.iter().find(|ready| same_word(&ready.id, id))
    }
}
