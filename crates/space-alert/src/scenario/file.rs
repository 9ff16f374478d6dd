//! A scenario as its file writes it, which may have faults.

use rangeband_core::{Cause, FieldFault, FieldPath, Game, same_word};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize, Serializer};

use crate::set::is_default;
use crate::table::{TableFile, TrajectoriesFile, mode_word};
use crate::{
    Clock, Hands, Level, Mission, Mode, PlanningSettings, Round, Scenario, Seconds, Silence, Soundtrack, SpaceAlert,
    TableGame, ThreatCall, ThreatCard, Timeline,
};

const USUAL_PLAYERS: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ScenarioFile {
    #[serde(serialize_with = "write_game")]
    game: IgnoredAny,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crew: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<Hands>,
    #[serde(skip_serializing_if = "Option::is_none")]
    common_threats: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    serious_threats: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trajectories: Option<TrajectoriesFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    soundtrack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "write_timeline")]
    timeline: Option<Timeline>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<TableFile>,
}

fn write_game<S: Serializer>(_: &IgnoredAny, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(SpaceAlert::ID)
}

/// A save writes all of a timeline, and a file only what it must.
fn write_timeline<S: Serializer>(timeline: &Option<Timeline>, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Brief {
        #[serde(skip_serializing_if = "is_default", serialize_with = "mode_word")]
        mode: Mode,
        phase_ends: Vec<Seconds>,
        threats: Vec<ThreatCall>,
        #[serde(skip_serializing_if = "is_default")]
        incoming_data: Vec<Seconds>,
        #[serde(skip_serializing_if = "is_default")]
        data_transfers: Vec<Seconds>,
        #[serde(skip_serializing_if = "is_default")]
        communications_down: Vec<Silence>,
    }
    let brief = |Timeline { mode, phase_ends, threats, incoming_data, data_transfers, communications_down }| Brief {
        mode,
        phase_ends,
        threats,
        incoming_data,
        data_transfers,
        communications_down,
    };
    timeline.clone().map(brief).serialize(serializer)
}

impl ScenarioFile {
    /// A random mission for four.
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// These trajectories and threats against the clock, for a crew of this size.
    pub fn of_mission(name: String, mission: &Mission, crew: usize) -> Self {
        let threats =
            mission.threats().iter().map(|threat| ThreatCall::of(Some(&threat.card), threat.turn, threat.lane));
        Self {
            players: (crew > usize::from(USUAL_PLAYERS)).then_some(USUAL_PLAYERS + 1),
            trajectories: Some(mission.trajectories.into()),
            timeline: Some(Timeline::around(mission.mode, threats)),
            ..Self::named(name)
        }
    }

    pub fn resolve(&self) -> Result<Scenario, Vec<FieldFault>> {
        let mut field_faults = self.clashes();
        let scenario = Scenario {
            name: self.name.clone(),
            round: self.read(&mut field_faults),
            cards: ThreatCard::base_game().to_vec(),
        };
        field_faults.extend(scenario.field_faults());
        field_faults.extend(scenario.threats_beyond_the_mode());
        if field_faults.is_empty() { Ok(scenario) } else { Err(field_faults) }
    }

    /// What it says, whatever its faults.
    pub fn round(&self) -> Round {
        self.read(&mut Vec::new())
    }

    /// Leaves out what is as it would be by default.
    pub fn set_briefing(&mut self, briefing: &PlanningSettings) {
        fn unless<T: PartialEq>(value: T, usual: T) -> Option<T> {
            (value != usual).then_some(value)
        }
        let own = briefing.soundtrack.as_ref().filter(|track| track.id.is_empty());
        *self = Self {
            campaign: unless(briefing.campaign, false),
            players: unless(briefing.players, USUAL_PLAYERS),
            crew: unless(briefing.crew, briefing.players.max(4)),
            clock: unless(briefing.clock, Clock::default()),
            hands: briefing.hands,
            common_threats: unless(briefing.common_threats, Level::default()),
            serious_threats: unless(briefing.serious_threats, Level::default()),
            trajectories: briefing.trajectories.map(Into::into),
            soundtrack: briefing.soundtrack.as_ref().filter(|_| own.is_none()).map(|track| track.id.clone()),
            timeline: own.map(|track| track.timeline.clone()),
            ..Self::named(self.name.clone())
        };
    }

    /// Makes it a table game. The cards on its boards stay as they are written.
    pub fn set_table(&mut self, game: &TableGame) {
        let mut table = self.table.take().unwrap_or_default();
        table.follow(game);
        *self = Self { table: Some(table), ..Self::named(self.name.clone()) };
    }

    /// What would be missing if the file were written again.
    pub fn losses(&self) -> Vec<FieldFault> {
        let loss = |field| {
            FieldPath::of(&format!("table.{field}"), &[]).fault(Cause::new("sa-field-not-kept").with("field", field))
        };
        self.table.iter().flat_map(TableFile::passed_over).map(loss).collect()
    }

    fn clashes(&self) -> Vec<FieldFault> {
        let beside_a_table = [
            ("campaign", self.campaign.is_some()),
            ("players", self.players.is_some()),
            ("crew", self.crew.is_some()),
            ("clock", self.clock.is_some()),
            ("hands", self.hands.is_some()),
            ("common_threats", self.common_threats.is_some()),
            ("serious_threats", self.serious_threats.is_some()),
            ("soundtrack", self.soundtrack.is_some()),
            ("timeline", self.timeline.is_some()),
            ("trajectories", self.trajectories.is_some()),
        ];
        let beside_a_table = beside_a_table.map(|(field, is_given)| (field, is_given && self.table.is_some(), "table"));
        let clashes = [("soundtrack", self.soundtrack.is_some() && self.timeline.is_some(), "timeline")]
            .into_iter()
            .chain(beside_a_table);
        let fault = |(field, _, other): (&str, bool, &str)| {
            FieldPath::top().field(field).fault(Cause::new("sa-fields-clash").with("field", field).with("other", other))
        };
        clashes.filter(|&(_, clash, _)| clash).map(fault).collect()
    }

    fn read(&self, field_faults: &mut Vec<FieldFault>) -> Round {
        let top = FieldPath::top();
        let official = self.soundtrack.as_ref().filter(|id| !same_word(id, "random")).and_then(|id| {
            let found = Soundtrack::official().iter().find(|track| same_word(&track.id, id));
            if found.is_none() {
                let ids = Soundtrack::official().iter().map(|track| track.id.as_str()).chain(["random"]);
                field_faults.push(top.field("soundtrack").fault(Cause::unknown("sa-unknown-soundtrack", id, ids)));
            }
            found.cloned()
        });
        if let Some(table) = &self.table {
            return Round::Table(table.clone().read(&top.field("table"), field_faults));
        }
        let players = self.players.unwrap_or(USUAL_PLAYERS);
        let own = self.timeline.clone().map(|mut timeline| {
            // A mission that has two phases is a short one, whether or not its file says so.
            if timeline.mode == Mode::Mission && timeline.phase_ends.len() == 2 {
                timeline.mode = Mode::ShortMission;
            }
            Soundtrack { id: String::new(), timeline }
        });
        Round::Planned(PlanningSettings {
            campaign: self.campaign.unwrap_or_default(),
            players,
            crew: self.crew.unwrap_or(players.max(4)),
            clock: self.clock.unwrap_or_default(),
            hands: self.hands,
            identities: Vec::new(),
            common_threats: self.common_threats.unwrap_or_default(),
            serious_threats: self.serious_threats.unwrap_or_default(),
            soundtrack: own.or(official),
            trajectories: self
                .trajectories
                .as_ref()
                .map(|it| it.read(|_| true, &top.field("trajectories"), field_faults)),
        })
    }
}
