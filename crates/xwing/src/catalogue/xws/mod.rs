//! XWS 1.0, the format in which squad builders exchange first-edition squads.
//!
//! `import` reads a file and reports its faults, and `export` writes one. This file holds what they share. Whether a
//! squad is legal is for `squad` to say. Start at `import`.

mod export;
mod import;
mod old_ids;

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Slot;

pub(super) use import::{read_container, read_one};
pub(super) use old_ids::without_code;

/// The ids of the slots, with `None` for those that no card of ours takes.
const SLOTS: [(&str, Option<Slot>); 17] = [
    ("amd", Some(Slot::Astromech)),
    ("bomb", Some(Slot::Bomb)),
    ("cannon", Some(Slot::Cannon)),
    ("cargo", None),
    ("crew", Some(Slot::Crew)),
    ("ept", Some(Slot::Elite)),
    ("hardpoint", None),
    ("illicit", Some(Slot::Illicit)),
    ("missile", Some(Slot::Missile)),
    ("mod", Some(Slot::Modification)),
    ("samd", Some(Slot::SalvagedAstromech)),
    ("system", Some(Slot::System)),
    ("team", None),
    ("tech", Some(Slot::Tech)),
    ("title", Some(Slot::Title)),
    ("torpedo", Some(Slot::Torpedo)),
    ("turret", Some(Slot::Turret)),
];

/// The slots whose ids are shorter than the rule would make them.
const SLOT_NAMES: [(&str, &str); 8] = [
    ("astromech", "amd"),
    ("astromechdroid", "amd"),
    ("salvagedastromech", "samd"),
    ("salvagedastromechdroid", "samd"),
    ("elite", "ept"),
    ("elitetalent", "ept"),
    ("elitepilottalent", "ept"),
    ("modification", "mod"),
];

/// The same, for cards and ships.
const EXCEPTIONS: [(&str, &str); 5] = [
    ("advancedprotontorpedoes", "advprotontorpedoes"),
    ("advancedhomingmissiles", "advhomingmissiles"),
    ("advancedtargetingcomputer", "advtargetingcomputer"),
    ("blackeightsquadronpilot", "blackeightsqpilot"),
    ("tieadvancedprototype", "tieadvprototype"),
];

/// In letters. The rest of a longer one is not looked at.
const LONGEST_NAME: usize = 100;

/// The id of a printed name: "Fel's Wrath" gives `felswrath`. An id with no product code gives itself.
pub fn xws_id(name: &str) -> String {
    let mut id = deunicode::deunicode(&String::from_iter(name.chars().take(LONGEST_NAME))).to_lowercase();
    id.retain(char::is_alphanumeric);
    EXCEPTIONS.iter().find(|(long, _)| *long == id).map_or(id, |(_, short)| (*short).to_owned())
}

/// A builder may keep data of its own under this key, at any level of a file.
fn is_vendor(key: &str) -> bool {
    xws_id(key) == "vendor"
}

/// One card is called after its slot, and keeps the long id, so slots have exceptions of their own.
fn slot_id_of(name: &str) -> String {
    let id = xws_id(name);
    SLOT_NAMES.iter().find(|(long, _)| *long == id).map_or(id, |(_, short)| (*short).to_owned())
}

/// Each slot's id, and its longer names.
pub(super) fn slot_words() -> impl Iterator<Item = (&'static str, Slot)> {
    let slot = |id: &str| SLOTS.iter().find(|it| it.0 == id)?.1;
    let words = SLOTS.into_iter().map(|it| (it.0, it.0)).chain(SLOT_NAMES);
    words.filter_map(move |(word, id)| Some((word, slot(id)?)))
}

/// What Rangeband keeps under `vendor`.
#[derive(Serialize, Deserialize)]
struct Vendor {
    rangeband: Option<Ours>,
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "it takes the other builders' data, which is no fault")]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Serialize, Deserialize)]
struct Ours {
    casual: bool,
}

fn slot_id(slot: Slot) -> &'static str {
    SLOTS.iter().find(|it| it.1 == Some(slot)).map_or("", |it| it.0)
}

/// A pilot's upgrades by slot. A map would lose their order.
#[derive(Default)]
struct BySlot(Vec<(String, Vec<String>)>);

impl Serialize for BySlot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(slot, ids)| (slot, ids)))
    }
}

impl<'de> Deserialize<'de> for BySlot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for BySlot {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("upgrades by slot")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut slots: A) -> Result<Self, A::Error> {
        while let Some(slot) = slots.next_key::<String>()? {
            let ids = if is_vendor(&slot) {
                slots.next_value::<IgnoredAny>().map(|_| Vec::new())?
            } else {
                slots.next_value()?
            };
            self.0.push((slot, ids));
        }
        Ok(self)
    }
}
