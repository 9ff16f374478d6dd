//! An ability in the first release's vocabulary. Today's card takes its place, so it is read only for its limit.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

const MAX_FIGURE: u64 = 20;
/// It stood for "any skill from here up".
const NO_LIMIT: u64 = 255;

/// An ability, or any part of one.
pub(super) struct OldAbility {
    /// Whether every figure in it is within the limit.
    pub is_sound: bool,
}

const SOUND: OldAbility = OldAbility { is_sound: true };

impl<'de> Deserialize<'de> for OldAbility {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SOUND)
    }
}

impl<'de> Visitor<'de> for OldAbility {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an ability")
    }

    fn visit_u64<E>(self, figure: u64) -> Result<Self, E> {
        Ok(Self { is_sound: figure <= MAX_FIGURE || figure == NO_LIMIT })
    }

    fn visit_i64<E>(self, figure: i64) -> Result<Self, E> {
        Ok(Self { is_sound: figure.unsigned_abs() <= MAX_FIGURE })
    }

    fn visit_bool<E>(self, _: bool) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_none<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut parts: A) -> Result<Self, A::Error> {
        while let Some(Self { is_sound }) = parts.next_element()? {
            self.is_sound &= is_sound;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((IgnoredAny, Self { is_sound })) = fields.next_entry()? {
            self.is_sound &= is_sound;
        }
        Ok(self)
    }
}
