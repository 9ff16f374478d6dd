//! The numbers, profiles, companies and terrain that come with the program.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use rangeband_core::{Document, same_word};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{CageSpot, Company, DamageTable, Figure, Profile, Rules, TerrainKind, TerrainSpot};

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

    /// A profile's own recipe, over that of the shipped profile with its icon that is most like it.
    /// The shipped recipes are kept apart from the profiles, so that a save's copy of a profile needs none.
    pub fn figure(profile: &Profile) -> Figure {
        static RECIPES: LazyLock<BTreeMap<String, Figure>> = LazyLock::new(|| shipped!("figures.ron"));
        let kin = Self::shipped().profiles.iter().filter(|other| other.icon == profile.icon);
        let nearest = kin.min_by_key(|it| (!same_word(&it.id, &profile.id), !same_word(&it.list, &profile.list)));
        let start = nearest.and_then(|nearest| RECIPES.get(&nearest.id)).cloned().unwrap_or_default();
        profile.figure.as_deref().unwrap_or(&Figure::default()).starting_from(start)
    }

    pub fn company(&self, id: &str) -> Option<&ReadyCompany> {
        self.companies.iter().find(|ready| same_word(&ready.id, id))
    }
}
