//! What a game starts from: the file that a player writes, and the self-contained form that a save carries.
//!
//! Start at [`ScenarioFile`], which resolves into a [`Scenario`]. `check` and `recruit` find its faults, `layout` puts
//! it on the table, and `library` holds what is shipped. `describe` writes a game down again, and `sketch` serves the
//! editor. Nothing here plays a turn.

mod builder;
mod check;
mod describe;
mod layout;
mod library;
mod models;
mod positions;
mod recruit;
mod sketch;
mod under_way;

use std::sync::Arc;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use serde::{Deserialize, Serialize};

pub use self::check::{MOST_CAGES, MOST_PIECES};
pub use self::library::{Library, ReadyCompany};
pub use self::positions::{Active, Positions, Progress, Start, UnderWay};
use crate::{CageSpot, Company, DamageTable, Profile, RuleChanges, Rules, Side, TerrainKind, TerrainSpot};

/// A piece that is farther than this from the table's corner is not drawn where its file says.
const FARTHEST: f64 = 1000.0;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScenarioFile {
    pub game: String,
    pub name: String,
    pub south: Force,
    pub north: Force,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Ground,
    /// In place of the shipped map's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cages: Option<Vec<CageSpot>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: RuleChanges,
    /// Settles initial dominance beforehand, in place of comparing command and numbers (P-13).
    #[serde(default, skip_serializing_if = "is_default")]
    pub dominance: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub positions: Positions,
    /// The file's own. Here and in the next two lists, one with the id of a shipped one replaces it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub profiles: Vec<Arc<Profile>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage_tables: Vec<DamageTable>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain_kinds: Vec<Arc<TerrainKind>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Force {
    /// The id of a ready-made company.
    Ready(String),
    Company(Company),
}

/// Where the terrain comes from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Ground {
    /// The players bid for it (P-16).
    #[default]
    Terraform,
    /// The shipped layout, with no bidding (P-18).
    ReadyMade,
    Fixed(Vec<TerrainSpot>),
}

/// Everything that a game starts from, with the profiles that it uses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub south: Company,
    pub north: Company,
    /// `None` for the players to terraform.
    pub terrain: Option<Vec<TerrainSpot>>,
    pub cages: Vec<CageSpot>,
    pub rules: Rules,
    pub dominance: Option<Side>,
    pub positions: Positions,
    pub profiles: Vec<Arc<Profile>>,
    pub damage_tables: Vec<DamageTable>,
    pub terrain_kinds: Vec<Arc<TerrainKind>>,
}

impl ScenarioFile {
    /// Looks up the companies and profiles, and checks the whole.
    pub fn resolve(&self, library: &Library) -> Result<Scenario, Vec<FieldFault>> {
        let mut field_faults = Vec::new();
        let Some(mut scenario) = self.assembled(library, &mut field_faults) else { return Err(field_faults) };
        field_faults.extend(scenario.lay_out().err().unwrap_or_default());
        if !field_faults.is_empty() {
            return Err(field_faults);
        }
        let recruited = || scenario.south.models.iter().chain(&scenario.north.models);
        scenario.profiles.retain(|profile| recruited().any(|id| same_word(id, &profile.id)));
        Ok(scenario)
    }

    pub fn force(&self, side: Side) -> &Force {
        if side == Side::South { &self.south } else { &self.north }
    }

    pub fn force_mut(&mut self, side: Side) -> &mut Force {
        if side == Side::South { &mut self.south } else { &mut self.north }
    }

    /// The library as this file changes it.
    pub fn library(&self, shipped: &Library) -> Library {
        Library {
            rules: shipped.rules.changed(&self.rules),
            profiles: merged(&self.profiles, &shipped.profiles, |profile| &profile.id),
            companies: shipped.companies.clone(),
            damage_tables: merged(&self.damage_tables, &shipped.damage_tables, |table| &table.id),
            terrain: merged(&self.terrain_kinds, &shipped.terrain, |kind| &kind.id),
            cages: self.cages.as_ref().unwrap_or(&shipped.cages).clone(),
            ready_made: shipped.ready_made.clone(),
        }
    }

    /// Only its companies' ids have been checked.
    fn assembled(&self, library: &Library, field_faults: &mut Vec<FieldFault>) -> Option<Scenario> {
        let companies = [(Side::South, &self.south), (Side::North, &self.north)].map(|(side, force)| {
            let field_path = FieldPath::top().field(side_field(side));
            let company = force.company(library).map_err(|cause| field_faults.push(field_path.fault(cause)));
            // Another company stands in for an unknown one, with no positions, so that the other faults are found too.
            company.ok().or_else(|| Some(library.companies.first()?.company.clone()))
        });
        let [Some(south), Some(north)] = companies else { return None };
        let Library { rules, profiles, damage_tables, terrain, cages, ready_made, .. } = self.library(library);
        // It is checked against the whole library, so that a misspelt id is answered with the nearest of all.
        Some(Scenario {
            name: self.name.clone(),
            south,
            north,
            terrain: match &self.terrain {
                Ground::Terraform => None,
                Ground::ReadyMade => Some(ready_made),
                Ground::Fixed(spots) => Some(spots.clone()),
            },
            cages,
            rules,
            dominance: self.dominance,
            positions: if field_faults.is_empty() { self.positions.clone() } else { Positions::default() },
            profiles,
            damage_tables,
            terrain_kinds: terrain,
        })
    }
}

/// The file's own come first, so that a problem's route leads to the right one.
fn merged<T: Clone>(own: &[T], shipped: &[T], id: impl Fn(&T) -> &String) -> Vec<T> {
    let kept = shipped.iter().filter(|it| !own.iter().any(|other| same_word(id(other), id(it))));
    own.iter().chain(kept).cloned().collect()
}

impl Force {
    pub fn company(&self, library: &Library) -> Result<Company, Cause> {
        match self {
            Self::Company(company) => Ok(company.clone()),
            Self::Ready(id) => library.company(id).map(|ready| ready.company.clone()).ok_or_else(|| {
                let ids = library.companies.iter().map(|ready| ready.id.as_str());
                Cause::unknown("prisoners-fault-unknown-company", id, ids)
            }),
        }
    }
}

impl Scenario {
    pub(crate) fn company(&self, side: Side) -> &Company {
        match side {
            Side::South => &self.south,
            Side::North => &self.north,
        }
    }

    fn profile(&self, id: &str) -> Option<&Arc<Profile>> {
        self.profiles.iter().find(|profile| same_word(&profile.id, id))
    }

    fn damage_table(&self, id: &str) -> Option<&DamageTable> {
        self.damage_tables.iter().find(|table| same_word(&table.id, id))
    }
}

fn side_field(side: Side) -> &'static str {
    match side {
        Side::South => "south",
        Side::North => "north",
    }
}
