//! Everything that changes during a resolution. It is flat, and never allocates.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Ship;
use crate::set::is_default;
use crate::{
    Aura, Board, Doom, Element, MOST_CREW, MOST_THREATS, MemberId, Mission, Set, Station, ThreatCard, ThreatId, Trait,
    Turn, Zone,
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

/// A mission is lost to a zone's seventh point of damage, or to a threat that ends the game (S-58).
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

impl State {
    /// Boards past [`MOST_CREW`] are left out.
    #[inline(always)]
    pub fn new(mission: &Mission, boards: &[Board]) -> Self {
        let setup = &mission.setup;
        let mut crew = ArrayVec::new();
        for &board in boards.iter().take(MOST_CREW) {
            crew.push(Member { board, station: Some(Station::BRIDGE), squad: Squad::None, knocked_out: false });
        }
        crew.iter_mut().zip(&setup.stations).for_each(|(member, &station)| member.station = Some(station));
        for &index in &setup.active_squad {
            crew.get_mut(usize::from(index)).into_iter().for_each(|member| member.squad = Squad::Active);
        }
        Self {
            ship: Ship::at_start_of(mission),
            crew,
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

    #[inline(always)]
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
    pub(crate) fn sources_of(&self, aura: Aura) -> Set<ThreatId> {
        let threats = ThreatId::ALL.iter().zip(&self.threats);
        threats.filter(|(_, threat)| threat.auras.has(aura)).map(|(&id, _)| id).collect()
    }

    /// An external threat's shield value, with any Marauder's bonus.
    pub fn shield_of(&self, threat: ThreatId) -> i8 {
        let own = self.threats.get(threat.index()).map_or(0, |threat| threat.shield);
        own.saturating_add_unsigned(self.sources_of(Aura::StrongerShields).len())
    }
}
