//! The layout of the ship (S-1, S-2).

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Element;
use crate::set::elements;

elements! {
    #[serde(rename_all = "kebab-case")]
    pub enum Zone { Red, White, Blue }
}

elements! {
    #[serde(rename_all = "kebab-case")]
    pub enum Station { UpperRed, LowerRed, UpperWhite, LowerWhite, UpperBlue, LowerBlue }
}

elements! {
    /// The three buttons of a station.
    pub enum System { A, B, C }
}

elements! {
    /// A way out of a station.
    pub enum Way { Red, Blue, Lift }
}

elements! {
    /// What holds energy cubes.
    pub enum Store { Shield, Reactor }
}

elements! {
    /// S-6.
    #[serde(rename_all = "kebab-case")]
    pub enum Tile { UpperWeapon, LowerWeapon, Shield, Reactor, Gravolift, Structure }
}

impl Tile {
    /// As files write it.
    pub fn word(self) -> &'static str {
        ["upper-weapon", "lower-weapon", "shield", "reactor", "gravolift", "structure"][self.index()]
    }
}

impl Zone {
    pub fn upper(self) -> Station {
        Station::ALL[self.index() * 2]
    }

    pub fn lower(self) -> Station {
        Station::ALL[self.index() * 2 + 1]
    }
}

impl Station {
    pub const BRIDGE: Self = Self::UpperWhite;

    pub fn zone(self) -> Zone {
        Zone::ALL[self.index() / 2]
    }

    pub fn is_upper(self) -> bool {
        self.index().is_multiple_of(2)
    }

    /// The next station that way, unless the hull is there.
    pub fn towards(self, way: Way) -> Option<Self> {
        let index = match way {
            Way::Red => self.index().wrapping_sub(2),
            Way::Blue => self.index() + 2,
            Way::Lift => self.index() ^ 1,
        };
        Self::ALL.get(index).copied()
    }

    /// As files write it.
    pub fn word(self) -> &'static str {
        ["upper-red", "lower-red", "upper-white", "lower-white", "upper-blue", "lower-blue"][self.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "T: Default + Deserialize<'de>"))]
pub struct PerZone<T> {
    pub red: T,
    pub white: T,
    pub blue: T,
}

impl<T> PerZone<T> {
    pub fn from_fn(mut value: impl FnMut(Zone) -> T) -> Self {
        Self { red: value(Zone::Red), white: value(Zone::White), blue: value(Zone::Blue) }
    }
}

impl<T> Index<Zone> for PerZone<T> {
    type Output = T;

    fn index(&self, zone: Zone) -> &T {
        match zone {
            Zone::Red => &self.red,
            Zone::White => &self.white,
            Zone::Blue => &self.blue,
        }
    }
}

impl<T> IndexMut<Zone> for PerZone<T> {
    fn index_mut(&mut self, zone: Zone) -> &mut T {
        match zone {
            Zone::Red => &mut self.red,
            Zone::White => &mut self.white,
            Zone::Blue => &mut self.blue,
        }
    }
}
