//! Up to three missions on one ship (S-N1 to S-N7): the ship's log, what is carried over, and the score.
//!
//! A campaign is one game, whose view holds the mission at hand. `repairs` is what happens between two missions.

mod repairs;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rangeband_core::Outcome;
use serde::{Deserialize, Serialize};

pub use self::repairs::{Damage, REPAIRS_A_ZONE, Repair, RepairRefusal, Repairs};
use crate::{Ending, Event, Hand, Level, Mission, Planning, PlanningSettings, Score, State, Station, View};

pub const CAMPAIGN_MISSIONS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Campaign {
    /// Of the mission at hand or the one just flown, from 1.
    pub number: usize,
    /// The missions that have ended.
    pub log: Vec<Arc<LogEntry>>,
    /// What was done after each of them.
    pub repairs: Vec<Repairs>,
    /// The crew stopped before the last mission.
    pub went_home: bool,
    /// With the decks of the mission at hand, and nothing of its soundtrack.
    pub settings: PlanningSettings,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LogEntry {
    pub mission: Mission,
    pub common_threats: Level,
    pub serious_threats: Level,
    pub end: State,
}

/// What the crew chooses before it flies on (S-N1, S-N5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NextMission {
    pub common_threats: Level,
    pub serious_threats: Level,
    /// Where a squad is stored if it is the only usable one.
    pub lone_squad: Station,
}

impl LogEntry {
    pub fn tally(&self) -> Score {
        self.end.tally(&self.mission)
    }

    pub fn is_won(&self) -> bool {
        self.end.ending == Some(Ending::Jumped)
    }
}

impl Score {
    /// All the threats' points, the mean of the window's, and only the last mission's penalties (S-N7).
    pub fn of_campaign(missions: &[Self]) -> Self {
        let sum = |line: fn(&Self) -> i32| missions.iter().map(line).sum::<i32>();
        Self {
            destroyed: sum(|it| it.destroyed),
            survived: sum(|it| it.survived),
            window: sum(|it| it.window) / missions.len().max(1) as i32,
            ..missions.last().copied().unwrap_or_default()
        }
    }
}

impl Campaign {
    pub(crate) fn new(briefing: &PlanningSettings) -> Self {
        let settings = PlanningSettings { soundtrack: None, trajectories: None, ..briefing.clone() };
        Self { number: 1, log: Vec::new(), repairs: Vec::new(), went_home: false, settings }
    }

    /// What the crew scores if it flies no further. `None` if the ship is lost.
    pub fn score(&self) -> Option<Score> {
        let tallies = self.log.iter().map(|entry| entry.is_won().then(|| entry.tally()));
        Some(Score::of_campaign(&tallies.collect::<Option<Vec<_>>>()?))
    }

    /// The same decks again.
    pub fn next_mission(&self) -> NextMission {
        let PlanningSettings { common_threats, serious_threats, .. } = self.settings;
        NextMission { common_threats, serious_threats, lone_squad: Station::UpperBlue }
    }

    fn is_over(&self) -> bool {
        self.went_home || self.log.len() == CAMPAIGN_MISSIONS || self.log.iter().any(|entry| !entry.is_won())
    }
}

impl View {
    pub fn outcome(&self) -> Option<Outcome> {
        let state = self.state().filter(|state| state.ending.is_some())?;
        let score = match &self.campaign {
            Some(campaign) => campaign.is_over().then(|| campaign.score())?.map(|score| score.total()),
            None => state.score(&self.mission),
        };
        Some(score.map_or(Outcome::Perished, |score| Outcome::Survived { score }))
    }

    /// Whether the ship has jumped, and the repairs come next.
    pub fn is_due_to_dock(&self) -> bool {
        self.campaign.as_ref().is_some_and(|it| it.log.len() > it.repairs.len() && !it.is_over())
    }

    /// The repairs, while the ship is between two missions.
    pub fn repairs(&self) -> Option<&Repairs> {
        let campaign = self.campaign.as_ref().filter(|campaign| !campaign.went_home)?;
        campaign.repairs.get(campaign.number - 1)
    }

    /// The next mission with no threat yet, on the ship as it has been repaired so far (S-N6).
    pub fn mission_to_come(&self, lone_squad: Station) -> Option<Mission> {
        let mut mission = Mission::new(self.mission.mode, self.mission.trajectories, []);
        mission.setup = self.repairs()?.left().setup(lone_squad);
        Some(mission)
    }

    /// `None` unless it is one of the campaign's own events.
    pub(crate) fn admits_in_campaign(&self, event: &Event) -> Option<bool> {
        Some(match *event {
            Event::Docked => self.is_due_to_dock(),
            Event::Repaired(member, repair) => {
                self.repairs().is_some_and(|it| it.next() == Some(member) && it.allows(repair).is_ok())
            }
            Event::FlewOn(next) => self.repairs().is_some_and(|it| it.may_fly_on(next).is_ok()),
            Event::WentHome => self.repairs().is_some(),
            _ => return None,
        })
    }

    pub(crate) fn show_in_campaign(&mut self, event: &Event) -> Option<()> {
        if let Event::FlewOn(next) = *event {
            return self.begin_next_mission(next);
        }
        let campaign = self.campaign.as_mut()?;
        match *event {
            Event::Stepped(ref step) if step.state.ending.is_some() && campaign.log.len() < campaign.number => {
                let PlanningSettings { common_threats, serious_threats, .. } = campaign.settings;
                let (mission, end) = (self.mission.clone(), step.state.clone());
                campaign.log.push(Arc::new(LogEntry { mission, common_threats, serious_threats, end }));
            }
            Event::Docked => campaign.repairs.push(Repairs::after(campaign.log.last()?)),
            Event::Repaired(member, repair) => campaign.repairs.last_mut()?.done.push((member, repair)),
            Event::WentHome => campaign.went_home = true,
            _ => {}
        }
        Some(())
    }

    fn begin_next_mission(&mut self, next: NextMission) -> Option<()> {
        self.mission = self.mission_to_come(next.lone_squad)?;
        let (campaign, last) = (self.campaign.as_mut()?, self.planning.as_ref()?);
        campaign.number += 1;
        campaign.settings.common_threats = next.common_threats;
        campaign.settings.serious_threats = next.serious_threats;
        let mut planning = Planning::new(&campaign.settings);
        planning.mode = last.mode;
        for (player, before) in planning.players.iter_mut().zip(&last.players) {
            if matches!(before.hand, Hand::Unseen(_)) {
                player.hand = Hand::Unseen(0);
            }
        }
        (self.planning, self.start, self.steps) = (Some(planning), None, Vec::new());
        Some(())
    }
}
