//! The wave in which each card first went on sale. A builder filters by it, and no game needs it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::built_in::shipped;
use crate::{Pilot, Upgrade};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wave {
    /// Their ids, under that of their faction and their ship.
    pilots: BTreeMap<String, Vec<String>>,
    upgrades: Vec<String>,
}

static WAVES: LazyLock<Vec<Wave>> = LazyLock::new(|| shipped!("waves.ron"));

/// The number of the last one. They are counted from 1.
pub fn last_wave() -> usize {
    WAVES.len()
}

impl Pilot {
    pub fn wave(&self) -> Option<usize> {
        let key = format!("{} {}", self.faction.id(), self.ship);
        Some(1 + WAVES.iter().position(|wave| wave.pilots.get(&key).is_some_and(|ids| ids.contains(&self.id)))?)
    }
}

impl Upgrade {
    pub fn wave(&self) -> Option<usize> {
        Some(1 + WAVES.iter().position(|wave| wave.upgrades.contains(&self.id))?)
    }
}
