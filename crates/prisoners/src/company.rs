//! Companies, and the profiles of their models.

use serde::{Deserialize, Serialize};

use crate::Figure;

/// The most dice in one roll, and so the length of a damage table (P-30).
pub const MAX_DICE: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Company {
    pub name: String,
    /// The id of a profile for each model.
    pub models: Vec<String>,
}

/// One kind of model: its statistics, weapons and keywords (P-6).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    pub id: String,
    pub name: String,
    /// A company recruits from one list.
    pub list: String,
    pub rank: Rank,
    #[serde(default)]
    pub icon: Icon,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub figure: Option<Box<Figure>>,
    pub cost: u16,
    /// MOV.
    pub movement: f64,
    /// CBT.
    pub combat: u8,
    /// DEF.
    pub defence: u8,
    /// PR.
    pub protection: u8,
    /// LP.
    pub life: u8,
    /// CMD.
    #[serde(default)]
    pub command: u8,
    /// The id of a damage table.
    pub melee: String,
    #[serde(default)]
    pub ranged: Option<RangedWeapon>,
    #[serde(default)]
    pub keywords: Vec<Keyword>,
    /// The id of its Linked partner's profile, which may be its own.
    #[serde(default)]
    pub linked: Option<String>,
}

impl Profile {
    pub fn is(&self, keyword: Keyword) -> bool {
        self.keywords.contains(&keyword)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    Officer,
    Independent,
    Trooper,
}

/// The kind of figure that a model starts from. It has no effect on play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Icon {
    Officer,
    Independent,
    #[default]
    Melee,
    Guard,
    Missile,
    Beast,
    Brute,
    Minion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Keyword {
    Large,
    Insignificant,
    Latecomer,
    Frenzy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RangedWeapon {
    /// SHS.
    pub skill: u8,
    /// The id of a damage table.
    pub table: String,
    pub range: f64,
    #[serde(default)]
    pub slow: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageTable {
    pub id: String,
    /// For one hit, two hits, and so on up to [`MAX_DICE`].
    pub damage: Vec<u8>,
}
