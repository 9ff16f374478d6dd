//! The layout of the ship (S-1, S-2).

use std::hint::select_unpredictable;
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
    /// A damage tile, named for what it weakens. Each zone has one of each (S-6).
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
        match self.index() / 2 {
            0 => Zone::Red,
            1 => Zone::White,
            _ => Zone::Blue,
        }
    }

    pub fn is_upper(self) -> bool {
        self.index().is_multiple_of(2)
    }

    /// The next station that way, unless the hull is there.
    pub fn towards(self, way: Way) -> Option<Self> {
        Some(self.beyond(way)).filter(|&next| next != self)
    }

    /// The next station that way, or this one if the hull is there.
    #[inline]
    pub(crate) fn beyond(self, way: Way) -> Self {
        use Station::{LowerBlue, LowerRed, LowerWhite, UpperBlue, UpperRed, UpperWhite};
        const NEXT: &[[Station; 6]; 3] = &[
            [UpperRed, LowerRed, UpperRed, LowerRed, UpperWhite, LowerWhite],
            [UpperWhite, LowerWhite, UpperBlue, LowerBlue, UpperBlue, LowerBlue],
            [LowerRed, UpperRed, LowerWhite, UpperWhite, LowerBlue, UpperBlue],
        ];
        NEXT[way.index()][self.index()]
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
        let side = select_unpredictable(zone == Zone::Red, &self.red, &self.blue);
        select_unpredictable(zone == Zone::White, &self.white, side)
    }
}

impl<T> IndexMut<Zone> for PerZone<T> {
    fn index_mut(&mut self, zone: Zone) -> &mut T {
        let side = select_unpredictable(zone == Zone::Red, &mut self.red, &mut self.blue);
        select_unpredictable(zone == Zone::White, &mut self.white, side)
    }
}
