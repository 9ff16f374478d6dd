//! The number by which a mission's file points at a rule in the reference, such as "X-M7".

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize};

/// Each series of rules that a mission may point at, and how many it has.
const SERIES: [(&str, u8); 3] = [("X-", 68), ("X-M", 40), ("X-N", 34)];

/// It is empty if the file gives none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct RuleNumber(pub &'static str);

impl<'de> Deserialize<'de> for RuleNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static ALL: LazyLock<Vec<String>> = LazyLock::new(|| {
            SERIES
                .into_iter()
                .flat_map(|(series, count)| (1..=count).map(move |nth| format!("{series}{nth}")))
                .collect()
        });
        let given = String::deserialize(deserializer)?;
        let found = ALL.iter().find(|number| rangeband_core::same_word(number, &given));
        found.map(|number| Self(number)).ok_or_else(|| serde::de::Error::custom(given))
    }
}
