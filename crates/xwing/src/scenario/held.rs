//! The number of markers in a ship's position.

use serde::{Deserialize, Serialize};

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
