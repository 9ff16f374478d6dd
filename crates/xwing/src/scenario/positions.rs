//! The pieces that a scenario puts on the table itself.

use std::collections::BTreeMap;

use rangeband_geometry::Pose;
use serde::{Deserialize, Serialize};

use crate::Quadrant;
use crate::script::is_default;

/// Pieces that start on the table, anywhere on it. Each list is whole, or empty for the players to place.
/// The pieces of one set-up step are given together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Positions {
    pub rebel: Vec<Start>,
    pub imperial: Vec<Start>,
    pub asteroids: Vec<Pose>,
    /// The mission's objects and token ships, by their ids.
    pub others: BTreeMap<String, Vec<Start>>,
}

/// Where one piece starts, and for a ship in what state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub x: f64,
    pub y: f64,
    /// Only a piece whose facing the mission fixes may leave it out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heading: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub focus: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub evade: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stress: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ion: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cloak: u8,
    /// The enemy that it has locked, as a place in the other squad.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shields_lost: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facedown: u8,
    /// Ids of damage cards. They count as dealt before the first round, and what they do at once is over.
    #[serde(default, skip_serializing_if = "is_default")]
    pub faceup: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mobile_arc: Quadrant,
    /// It is left off the table, for a card to dock it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub docked: bool,
    /// The mission's markers that it carries, by their ids.
    #[serde(default, skip_serializing_if = "is_default")]
    pub others: BTreeMap<String, Held>,
}

/// How many of a marker a ship carries. A file may write `true` for one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Held(pub u8);

impl<'de> Deserialize<'de> for Held {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(HeldVisitor)
    }
}

struct HeldVisitor;

impl serde::de::Visitor<'_> for HeldVisitor {
    type Value = Held;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("true, false or a number from 0 to 255")
    }

    fn visit_bool<E>(self, is_held: bool) -> Result<Held, E> {
        Ok(Held(is_held.into()))
    }

    fn visit_u64<E: serde::de::Error>(self, count: u64) -> Result<Held, E> {
        self.visit_f64(count as f64)
    }

    fn visit_f64<E: serde::de::Error>(self, count: f64) -> Result<Held, E> {
        if f64::from(count as u8) == count {
            Ok(Held(count as u8))
        } else {
            Err(E::invalid_value(serde::de::Unexpected::Float(count), &self))
        }
    }

    fn visit_str<E: serde::de::Error>(self, word: &str) -> Result<Held, E> {
        word.to_lowercase()
            .parse()
            .map_err(|_| E::invalid_value(serde::de::Unexpected::Str(word), &self))
            .and_then(|is_held| self.visit_bool(is_held))
    }
}

impl Start {
    pub fn at(x: f64, y: f64, heading: f64) -> Self {
        Self { x, y, heading: Some(heading), ..Self::default() }
    }

    /// With this many of one of the mission's markers.
    #[must_use]
    pub fn carrying(mut self, marker: &str, count: u8) -> Self {
        self.others.insert(marker.to_owned(), Held(count));
        self
    }
}
