//! All that a resolution depends on, apart from the boards and the damage tiles.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::set::{elements, is_default};
use crate::threat_index::ThreatIndex;
use crate::{
    Action, Body, Element, Lane, MOST_THREATS, PerZone, Phase, Set, Ship, Station, System, ThreatCard, ThreatId, Tile,
    Trajectories, Trajectory, Turn, Zone,
};

elements! {
    /// The four steps in which the game is taught (S-59 to S-62). Each adds to the one before. A short mission has
    /// all the rules, but only the two phases of a test run.
    #[derive(Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Mode { TestRun, Simulation, AdvancedSimulation, ShortMission, #[default] Mission }
}

impl Mode {
    /// As files write it.
    pub fn word(self) -> &'static str {
        ["test-run", "simulation", "advanced-simulation", "short-mission", "mission"][self.index()]
    }

    /// The last turn in which a threat may appear.
    pub fn last_token(self) -> Turn {
        self.slots().min(8)
    }

    pub fn last_phase(self) -> Phase {
        if matches!(self, Self::TestRun | Self::ShortMission) { Phase::Second } else { Phase::Third }
    }

    pub fn has_full_rules(self) -> bool {
        self >= Self::ShortMission
    }

    /// The last turn with crew actions. One more follows, without them.
    pub fn slots(self) -> Turn {
        *self.last_phase().turns().end()
    }

    pub fn allows(self, action: Action) -> bool {
        match action {
            _ if action.is_heroic() => self.has_full_rules(),
            Action::Bots => self >= Self::AdvancedSimulation,
            Action::C => self >= Self::Simulation,
            _ => true,
        }
    }

    /// Whether the mode has the action that harms this threat.
    pub(crate) fn can_fight(self, card: &ThreatCard) -> bool {
        match card.body {
            Body::Intruder | Body::Breach => self.allows(Action::Bots),
            Body::Malfunction(System::C) => self.allows(Action::C),
            Body::Malfunction(_) | Body::External => true,
        }
    }

    /// Whether action C does anything in this station.
    pub fn has_c_in(self, station: Station) -> bool {
        self >= match station {
            Station::UpperWhite | Station::LowerBlue => Self::Simulation,
            Station::UpperRed | Station::UpperBlue | Station::LowerRed => Self::AdvancedSimulation,
            Station::LowerWhite => Self::ShortMission,
        }
    }
}

/// A card with its time token.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Threat {
    pub card: Arc<ThreatCard>,
    pub turn: Turn,
    pub lane: Lane,
}

/// Threats go in this order, and then as they are listed. Only a table that is not legal has equal tokens.
pub(crate) fn precedence(turn: Turn, lane: Lane) -> (Turn, bool) {
    (turn, lane == Lane::Internal)
}

/// Changes to the starting state (S-4, S-5), for studying a position or from an earlier mission.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub computer_always_maintained: bool,
    /// Where each member starts, in place of the bridge.
    pub stations: Vec<Station>,
    /// The members, from 0, who start with an active squad.
    pub active_squad: Vec<u8>,
    pub shield: PerZone<Option<u8>>,
    /// The tiles that an earlier mission left (S-N4).
    #[serde(skip_serializing_if = "is_default")]
    pub carried_damage: PerZone<Set<Tile>>,
    /// The stations that start with a squad, if not both do (S-N5).
    #[serde(skip_serializing_if = "is_default")]
    pub stored_squads: Option<Set<Station>>,
}

impl Setup {
    /// Whether the ship starts as an earlier mission left it.
    pub fn is_carried_over(&self) -> bool {
        self.stored_squads.is_some() || !is_default(&self.carried_damage)
    }

    /// How many squads were left behind, disabled (S-N5).
    pub fn absent_squads(&self) -> usize {
        let aboard = self.stored_squads.map(|stored| usize::from(stored.len()) + self.active_squad.len());
        aboard.map_or(0, |aboard| Ship::LOCKERS.len().saturating_sub(aboard))
    }

    /// Where this member starts.
    pub(crate) fn station(&self, member: usize) -> Station {
        self.stations.get(member).copied().unwrap_or(Station::BRIDGE)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mission {
    pub mode: Mode,
    pub trajectories: Trajectories,
    pub setup: Setup,
    threats: Vec<Threat>,
    pub(crate) roster: ThreatIndex,
}

impl Mission {
    /// Any table can be resolved, legal or not. Threats past [`MOST_THREATS`] are left out.
    pub fn new(mode: Mode, trajectories: Trajectories, threats: impl IntoIterator<Item = Threat>) -> Self {
        let mut mission =
            Self { mode, trajectories, setup: Setup::default(), threats: Vec::new(), roster: ThreatIndex::default() };
        threats.into_iter().for_each(|threat| mission.add(threat));
        mission
    }

    pub(crate) fn add(&mut self, threat: Threat) {
        if self.threats.len() < MOST_THREATS {
            let place = self
                .threats
                .partition_point(|other| precedence(other.turn, other.lane) <= precedence(threat.turn, threat.lane));
            self.threats.insert(place, threat);
            self.roster = ThreatIndex::of(&self.threats);
        }
    }

    /// In the order of their [`ThreatId`]s.
    pub fn threats(&self) -> &[Threat] {
        &self.threats
    }

    pub fn numbered(&self) -> impl Iterator<Item = (ThreatId, &Threat)> + Clone {
        ThreatId::ALL.iter().copied().zip(&self.threats)
    }

    /// Whether an earlier mission left this tile. In a test run tiles only count.
    #[inline]
    pub fn carries(&self, zone: Zone, tile: Tile) -> bool {
        self.setup.carried_damage[zone].has(tile) & (self.mode != Mode::TestRun)
    }

    pub fn trajectory(&self, lane: Lane) -> Trajectory {
        self.trajectories[lane.index()]
    }
}
