//! What a game starts from, and the scenario file that says so.

mod file;
mod sketch;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rangeband_core::{Cause, Document, Faults, FieldFault, FieldPath, same_word};

use serde::{Deserialize, Serialize};

pub use self::file::ScenarioFile;
use crate::set::{elements, is_default};
use crate::table::check_trajectories;
use crate::{
    Colour, Identity, Lane, MOST_THREATS, Mode, Phase, Seconds, Soundtrack, TableGame, ThreatCall, ThreatCard,
    Trajectories, fields,
};

/// The base game has 55.
const MOST_CARDS: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub name: String,
    pub round: Round,
    pub cards: Vec<Arc<ThreatCard>>,
}

/// Where the planning is done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Round {
    Planned(PlanningSettings),
    Table(TableGame),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanningSettings {
    pub players: u8,
    /// Four or five. Androids fill it up.
    pub crew: u8,
    pub clock: Clock,
    /// `None` follows the clock: open in real time, and closed under the relaxed one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hands: Option<Hands>,
    /// By seat. A save has them, and a scenario file does not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub identities: Vec<Identity>,
    pub common_threats: Level,
    pub serious_threats: Level,
    /// `None` for a random mission.
    pub soundtrack: Option<Soundtrack>,
    /// `None` to draw them.
    pub trajectories: Option<Trajectories>,
    /// Whether up to three such missions are flown on one ship (S-N1).
    #[serde(default, skip_serializing_if = "is_default")]
    pub campaign: bool,
}

elements! {
    #[derive(Default)]
    pub enum Clock {
        /// The soundtrack runs.
        #[default]
        RealTime,
        /// Time waits at each announcement.
        Relaxed,
    }
}

elements! {
    /// Which threats a deck holds: the easier white ones, the harder yellow ones, or both (S-14).
    #[derive(Default)]
    pub enum Level { #[default] White, Yellow, Mixed }
}

elements! {
    /// Whether the players see each other's cards.
    pub enum Hands { Open, Closed }
}

/// A random mission for four, in real time.
impl Default for PlanningSettings {
    fn default() -> Self {
        Self {
            players: 4,
            crew: 4,
            clock: Clock::default(),
            hands: None,
            identities: Vec::new(),
            common_threats: Level::default(),
            serious_threats: Level::default(),
            soundtrack: None,
            trajectories: None,
            campaign: false,
        }
    }
}

impl PlanningSettings {
    pub fn mode(&self) -> Mode {
        self.soundtrack.as_ref().map_or(Mode::Mission, |track| track.timeline.mode)
    }

    pub fn is_solo(&self) -> bool {
        self.players == 1
    }

    pub(crate) fn hands_are_open(&self) -> bool {
        self.is_solo() || self.hands() == Hands::Open
    }

    pub fn hands(&self) -> Hands {
        self.hands.unwrap_or(self.hands_of_clock())
    }

    fn hands_of_clock(&self) -> Hands {
        if self.clock == Clock::RealTime { Hands::Open } else { Hands::Closed }
    }

    /// Leaves out what goes without saying, so that the save needs no later format than it must.
    #[must_use]
    pub fn simplified(mut self) -> Self {
        self.hands = self.hands.filter(|&hands| hands != self.hands_of_clock() && !self.is_solo());
        self.identities.truncate(if self.is_solo() { 0 } else { self.players.into() });
        self.identities.iter_mut().for_each(|it| it.name = Identity::tidy(&it.name));
        if Identity::are_usual(&self.identities) {
            self.identities.clear();
        }
        self
    }

    /// How many cards each player picks up, a heroic card included (S-12).
    pub(crate) fn packet(&self, phase: Phase) -> u8 {
        let fifth_android = u8::from(self.crew == 5 && self.players < 5);
        match (self.players, phase) {
            (..=1, _) => 0,
            (2, Phase::First) => 9 + fifth_android,
            (3, Phase::First) => 6 + fifth_android,
            (_, Phase::First) => 5 + fifth_android,
            (2 | 3, _) => 6,
            _ => 5,
        }
    }

    /// Whether the card is in the deck that this announcement draws from (S-14).
    pub(crate) fn deals(&self, call: &ThreatCall, card: &ThreatCard) -> bool {
        let level = if call.serious { self.serious_threats } else { self.common_threats };
        let colour = if card.colour == Colour::White { Level::White } else { Level::Yellow };
        call.fits(card) && (level == Level::Mixed || level == colour)
    }

    fn check(&self, cards: &[Arc<ThreatCard>], field_faults: &mut Vec<FieldFault>) {
        let top = FieldPath::top();
        let players = fields::PLAYERS.check(&top.field("players"), self.players);
        field_faults.extend(players.or_else(|| fields::crew_for(self.players).check(&top.field("crew"), self.crew)));
        Identity::check(&self.identities, self.players, field_faults);
        for (field, level) in [("common_threats", self.common_threats), ("serious_threats", self.serious_threats)] {
            if self.mode() == Mode::TestRun && level != Level::White {
                field_faults.push(top.field(field).fault(Cause::new("sa-test-run-is-white")));
            }
        }
        if self.campaign && !self.mode().has_full_rules() {
            field_faults.push(top.field("campaign").fault(Cause::new("sa-campaign-needs-full-rules")));
        }
        if let Some(trajectories) = &self.trajectories {
            check_trajectories(trajectories, &top.field("trajectories"), field_faults);
        }
        let calls = match &self.soundtrack {
            Some(track) => {
                track.timeline.check(cards, &top.field("timeline"), field_faults);
                track.timeline.threats.iter().take(MOST_THREATS).cloned().collect()
            }
            None => most_that_a_random_mission_draws(),
        };
        let runs_out = |call: &ThreatCall| {
            let alike = |other: &&ThreatCall| cards.iter().any(|card| call.fits(card) && other.fits(card));
            let wanted = calls.iter().filter(alike).count().max(1);
            call.card.is_none() && wanted > cards.iter().filter(|card| self.deals(call, card)).count()
        };
        if let Some(index) = calls.iter().take(12).position(runs_out) {
            field_faults.push(top.field("timeline").field("threats").item(index).fault(Cause::new("sa-deck-runs-out")));
        }
    }
}

fn most_that_a_random_mission_draws() -> Vec<ThreatCall> {
    let decks = [(Lane::Internal, true, 1), (Lane::Internal, false, 2), (Lane::Red, true, 3), (Lane::Red, false, 6)];
    let call = |zone, serious| ThreatCall { at: Seconds(0), turn: 1, zone, serious, unconfirmed: false, card: None };
    decks.into_iter().flat_map(|(zone, serious, most)| std::iter::repeat_n(call(zone, serious), most)).collect()
}

impl Scenario {
    pub fn read(document: &Document) -> Result<Self, Faults> {
        document.read_checked(|file: ScenarioFile| file.resolve())
    }

    /// Threats that the mode gives no way to fight. Such a game can be played, so a save of one is sound.
    fn threats_beyond_the_mode(&self) -> Vec<FieldFault> {
        let briefing = match &self.round {
            Round::Table(table) => return table.threats_beyond_the_mode(&self.cards, &FieldPath::top().field("table")),
            Round::Planned(briefing) => briefing,
        };
        let calls = briefing.soundtrack.iter().flat_map(|track| &track.timeline.threats).take(MOST_THREATS);
        let fault = |(index, call): (usize, &ThreatCall)| {
            let may_come = |card: &&Arc<ThreatCard>| {
                call.card.as_ref().map_or_else(|| briefing.deals(call, card), |code| same_word(code, &card.code))
            };
            let card = self.cards.iter().filter(may_come).find(|card| !briefing.mode().can_fight(card))?;
            Some(
                FieldPath::top()
                    .field("timeline")
                    .field("threats")
                    .item(index)
                    .fault(card.cause("sa-card-beyond-mode")),
            )
        };
        calls.enumerate().filter_map(fault).collect()
    }

    pub(crate) fn field_faults(&self) -> Vec<FieldFault> {
        if self.cards.len() > MOST_CARDS {
            return vec![FieldPath::top().field("cards").fault(Cause::new("sa-too-many").with("most", MOST_CARDS))];
        }
        let mut field_faults = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            card.check(&FieldPath::top().field("cards").item(index), &mut field_faults);
        }
        match &self.round {
            Round::Planned(briefing) => briefing.check(&self.cards, &mut field_faults),
            Round::Table(table) => field_faults.extend(self.faults_of(table)),
        }
        field_faults
    }

    pub(crate) fn faults_of(&self, table: &TableGame) -> Vec<FieldFault> {
        let (field_path, mut field_faults) = (FieldPath::top().field("table"), Vec::new());
        table.check_resolvable(&self.cards, &field_path, &mut field_faults);
        field_faults.extend(table.irregularities(&self.cards, &field_path));
        field_faults
    }

    pub fn briefing(&self) -> Option<&PlanningSettings> {
        match &self.round {
            Round::Planned(briefing) => Some(briefing),
            Round::Table(_) => None,
        }
    }
}
