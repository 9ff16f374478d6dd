//! The ship's energy, stores and damage.

use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};

use super::Squad;
use crate::set::is_default;
use crate::{Element, Mission, Mode, PerZone, Set, Station, Store, Tile, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ship {
    pub shield: PerZone<u8>,
    pub reactor: PerZone<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tiles: PerZone<Set<Tile>>,
    /// In a test run, tiles are only counted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tiles_only_count: bool,
    pub fuel: u8,
    pub rockets: u8,
    /// A rocket that strikes in the next damage step.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rocket_armed: bool,
    /// The squads in lower red and in upper blue.
    pub stored: [Squad; 2],
    /// For each system, the stations where a survived malfunction has ruined it (S-52).
    #[serde(default, skip_serializing_if = "is_default")]
    pub ruined: [Set<Station>; 3],
    /// What survived intruders have left behind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slimed: Set<Station>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub deadly: Set<Station>,
}

impl Ship {
    /// The stations that store a squad.
    pub const LOCKERS: [Station; 2] = [Station::LowerRed, Station::UpperBlue];

    /// By station, and by store and zone, before any damage.
    const STRENGTH: &[u8; 6] = &[4, 2, 5, 1, 4, 2];
    const CAPACITY: &[[u8; 3]; 2] = &[[2, 3, 2], [3, 5, 3]];

    /// The undamaged ship, with the energy, fuel, rockets and squads that a mission starts with (S-4, S-5).
    pub(crate) const START: Self = Self {
        shield: PerZone { red: 1, white: 1, blue: 1 },
        reactor: PerZone { red: 2, white: 3, blue: 2 },
        tiles: PerZone { red: Set::NONE, white: Set::NONE, blue: Set::NONE },
        tiles_only_count: false,
        fuel: 3,
        rockets: 3,
        rocket_armed: false,
        stored: [Squad::Active; 2],
        ruined: [Set::NONE; 3],
        slimed: Set::NONE,
        deadly: Set::NONE,
    };

    /// A carried tile empties its shield, or takes a cube from its reactor (S-N4).
    #[inline(always)]
    pub(super) fn at_start_of(mission: &Mission) -> Self {
        let (setup, start) = (&mission.setup, Self::START);
        let shield = |zone| if mission.carries(zone, Tile::Shield) { 0 } else { start.shield[zone] };
        let is_stored = |locker| setup.stored_squads.is_none_or(|stored| stored.has(locker));
        Self {
            shield: PerZone::from_fn(|zone| setup.shield[zone].unwrap_or(shield(zone))),
            reactor: PerZone::from_fn(|zone| start.reactor[zone] - u8::from(mission.carries(zone, Tile::Reactor))),
            tiles: setup.carried_damage,
            tiles_only_count: mission.mode == Mode::TestRun,
            stored: Self::LOCKERS.map(|locker| if is_stored(locker) { Squad::Active } else { Squad::None }),
            ..start
        }
    }

    #[inline]
    pub fn is_damaged(&self, zone: Zone, tile: Tile) -> bool {
        self.tiles[zone].has(tile) & !self.tiles_only_count
    }

    #[inline]
    pub fn cubes(&self, store: Store, zone: Zone) -> u8 {
        select_unpredictable(store == Store::Shield, &self.shield, &self.reactor)[zone]
    }

    #[inline]
    pub(crate) fn cubes_mut(&mut self, store: Store, zone: Zone) -> &mut u8 {
        &mut select_unpredictable(store == Store::Shield, &mut self.shield, &mut self.reactor)[zone]
    }

    #[inline]
    pub fn capacity(&self, store: Store, zone: Zone) -> u8 {
        let tile = if store == Store::Shield { Tile::Shield } else { Tile::Reactor };
        Self::CAPACITY[store.index()][zone.index()] - u8::from(self.is_damaged(zone, tile))
    }

    /// Of the weapon in this station (S-3, S-6).
    #[inline]
    pub fn strength(&self, station: Station) -> u8 {
        let tile = if station.is_upper() { Tile::UpperWeapon } else { Tile::LowerWeapon };
        let weakened = self.is_damaged(station.zone(), tile) & (station != Station::LowerWhite);
        Self::STRENGTH[station.index()] - u8::from(weakened)
    }

    pub fn pulse_reach(&self) -> u8 {
        2 - u8::from(self.is_damaged(Zone::White, Tile::LowerWeapon))
    }

    /// How many tiles each zone has drawn.
    pub fn damage(&self) -> PerZone<u8> {
        PerZone::from_fn(|zone| self.tiles[zone].len())
    }

    /// `None` for a station that never stores a squad.
    pub fn stored_in(&self, station: Station) -> Option<Squad> {
        Some(self.stored[Self::locker(station)?])
    }

    /// Which of [`Ship::stored`] this station keeps.
    pub(super) fn locker(station: Station) -> Option<usize> {
        Self::LOCKERS.iter().position(|&locker| locker == station)
    }
}
