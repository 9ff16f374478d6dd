//! Everything that changes during a resolution. It is flat, and never allocates.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::set::is_default;
use crate::{
    Aura, Board, Doom, Element, MOST_CREW, MOST_THREATS, MemberId, Mission, Mode, PerZone, Set, Station, Store,
    ThreatCard, ThreatId, Tile, Trait, Turn, Zone,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct State {
    pub ship: Ship,
    pub crew: ArrayVec<Member, MOST_CREW>,
    /// Those that have appeared, by [`ThreatId`].
    pub threats: ArrayVec<ThreatState, MOST_THREATS>,
    /// Those that are on a trajectory, outside the ship and inside it.
    pub outside: Set<ThreatId>,
    pub inside: Set<ThreatId>,
    /// The best visual confirmation of each phase, in points.
    pub window: [u8; 3],
    #[serde(default, skip_serializing_if = "is_default")]
    pub checks_failed: u8,
    /// Whether the computer has been maintained for the next check.
    #[serde(default, skip_serializing_if = "is_default")]
    pub maintained: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub used: Used,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ending: Option<Ending>,
    pub(super) next: Moment,
}

/// One step of a resolution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Moment {
    pub turn: Turn,
    pub stage: Stage,
}

/// The parts of a turn (S-25), in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Stage {
    Appear,
    Crew(MemberId),
    Damage,
    Threat(ThreatId),
    /// The rocket arms, the computer is checked and, at the very end, the ship jumps.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    Jumped,
    Lost(Loss),
}

/// S-58.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Loss {
    SeventhTile(ThreatId, Zone),
    Doom(ThreatId, Doom),
}

impl Loss {
    pub fn threat(self) -> ThreatId {
        let (Self::SeventhTile(threat, _) | Self::Doom(threat, _)) = self;
        threat
    }
}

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

/// What has been done so far in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Used {
    pub weapons: Set<Station>,
    pub heroic_weapons: Set<Station>,
    pub lifts: Set<Zone>,
    pub rocket: bool,
    /// The pilot, and whether the attack is heroic.
    pub interceptors: Option<(MemberId, bool)>,
    pub at_window: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Member {
    pub board: Board,
    /// `None` is space.
    pub station: Option<Station>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub squad: Squad,
    #[serde(default, skip_serializing_if = "is_default")]
    pub knocked_out: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Squad {
    #[default]
    None,
    Active,
    Disabled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    #[default]
    Active,
    Destroyed,
    Survived,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ThreatState {
    #[serde(skip_serializing_if = "is_default")]
    pub fate: Fate,
    pub square: u8,
    pub damage: u8,
    pub speed: u8,
    pub shield: i8,
    /// Uncloaked, or mature.
    #[serde(skip_serializing_if = "is_default")]
    pub awake: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub cryoshield: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub auras: Set<Aura>,
    #[serde(skip_serializing_if = "is_default")]
    pub stations: Set<Station>,
    /// Hits on a slime in the station where it started.
    #[serde(skip_serializing_if = "is_default")]
    pub hits_at_home: u8,
    /// Where it has been repaired in this turn, and how often.
    #[serde(skip_serializing_if = "is_default")]
    pub repaired_in: Set<Station>,
    #[serde(skip_serializing_if = "is_default")]
    pub repairs: u8,
}

impl Ship {
    /// S-4, S-5.
    pub const START: Self = Self {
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

    pub fn is_damaged(&self, zone: Zone, tile: Tile) -> bool {
        self.tiles[zone].has(tile) && !self.tiles_only_count
    }

    pub fn cubes(&self, store: Store, zone: Zone) -> u8 {
        if store == Store::Shield { self.shield[zone] } else { self.reactor[zone] }
    }

    pub fn cubes_mut(&mut self, store: Store, zone: Zone) -> &mut u8 {
        if store == Store::Shield { &mut self.shield[zone] } else { &mut self.reactor[zone] }
    }

    pub fn capacity(&self, store: Store, zone: Zone) -> u8 {
        let central = u8::from(zone == Zone::White);
        match store {
            Store::Shield => 2 + central - u8::from(self.is_damaged(zone, Tile::Shield)),
            Store::Reactor => 3 + 2 * central - u8::from(self.is_damaged(zone, Tile::Reactor)),
        }
    }

    /// Of the weapon in this station (S-3, S-6).
    pub fn strength(&self, station: Station) -> u8 {
        let zone = station.zone();
        match station {
            Station::LowerWhite => 1,
            Station::LowerRed | Station::LowerBlue => 2 - u8::from(self.is_damaged(zone, Tile::LowerWeapon)),
            _ => 4 + u8::from(zone == Zone::White) - u8::from(self.is_damaged(zone, Tile::UpperWeapon)),
        }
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
        [Station::LowerRed, Station::UpperBlue].iter().position(|&locker| locker == station)
    }
}

impl State {
    /// Boards past [`MOST_CREW`] are left out.
    pub fn new(mission: &Mission, boards: &[Board]) -> Self {
        let setup = &mission.setup;
        let crew = boards.iter().zip(0..MOST_CREW as u8).map(|(&board, index)| Member {
            board,
            station: Some(setup.station(index.into())),
            squad: if setup.active_squad.contains(&index) { Squad::Active } else { Squad::None },
            knocked_out: false,
        });
        let shield = PerZone::from_fn(|zone| setup.shield[zone].unwrap_or(Ship::START.shield[zone]));
        Self {
            ship: Ship { shield, tiles_only_count: mission.mode == Mode::TestRun, ..Ship::START },
            crew: crew.collect(),
            threats: ArrayVec::new(),
            outside: Set::NONE,
            inside: Set::NONE,
            window: [0; 3],
            checks_failed: 0,
            maintained: false,
            used: Used::default(),
            ending: None,
            next: Moment { turn: 1, stage: Stage::Appear },
        }
    }

    /// The step that comes next or, once it is over, the last one.
    pub fn moment(&self) -> Moment {
        self.next
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> + use<> {
        (0..self.crew.len() as u8).map(MemberId)
    }

    pub fn hit_points_left(&self, threat: ThreatId, card: &ThreatCard) -> u8 {
        let Some(state) = self.threats.get(threat.index()) else { return card.hit_points };
        if card.traits.has(Trait::Slime) {
            let offshoots = state.stations.without(card.stations).len();
            return card.hit_points.saturating_sub(state.hits_at_home) + offshoots;
        }
        let full = if card.traits.has(Trait::RocketsAreHitPoints) { self.ship.rockets } else { card.hit_points };
        full.saturating_sub(state.damage)
    }

    /// The threats whose aura this is. It outlasts a threat that was survived.
    pub fn sources_of(&self, aura: Aura) -> Set<ThreatId> {
        let threats = ThreatId::ALL.iter().zip(&self.threats);
        threats.filter(|(_, threat)| threat.auras.has(aura)).map(|(&id, _)| id).collect()
    }

    /// An external threat's shield value, with any Marauder's bonus.
    pub fn shield_of(&self, threat: ThreatId) -> i8 {
        let own = self.threats.get(threat.index()).map_or(0, |threat| threat.shield);
        own.saturating_add_unsigned(self.sources_of(Aura::StrongerShields).len())
    }
}
