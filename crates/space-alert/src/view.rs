//! The table as a viewer knows it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::timeline::are_phase_ends;
use crate::{
    Board, Call, Campaign, Event, Lane, MemberId, Mission, Moment, PerZone, Planning, Report, Round, SLOTS, Scenario,
    SeatColour, State, TableGame, Threat, ThreatCard, Tile, TileOrder, Trajectory, Turn,
};

/// More than the longest soundtrack and the busiest resolution have.
const MOST_CALLS: usize = 200;
const MOST_STEPS: usize = 400;

/// One step of the resolution in which something happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub moment: Moment,
    pub reports: Vec<Report>,
    /// As the step left it.
    pub state: State,
}

impl Step {
    fn is_sound(&self, mission: &Mission) -> bool {
        self.state.has(self.moment, mission) && self.state.is_sound(mission)
    }

    /// Plays on from `state` until something happens. `None` if the mission is over.
    pub fn after(state: &State, mission: &Mission, tiles: &mut impl crate::Tiles) -> Option<Self> {
        let (mut state, mut reports) = (state.clone(), Vec::new());
        loop {
            let moment = state.step(mission, tiles, &mut reports)?;
            if !reports.is_empty() {
                return Some(Self { moment, reports, state });
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// All the threat cards in the box.
    pub cards: Arc<[Arc<ThreatCard>]>,
    /// The threats announced so far.
    pub mission: Mission,
    /// The planning round, as it stands or as it ended. A table game has none.
    pub planning: Option<Planning>,
    pub table: Option<TableGame>,
    /// Whether the crew has seen a forecast, so that the score is only practice.
    pub aided: bool,
    /// The ship before turn 1, once the boards are turned up.
    pub start: Option<State>,
    pub steps: Vec<Arc<Step>>,
    pub campaign: Option<Campaign>,
}

impl View {
    pub(crate) fn new(scenario: &Scenario) -> Self {
        let (mission, planning, table) = match &scenario.round {
            Round::Table(table) => (table.mission(&scenario.cards), None, Some(table.clone())),
            Round::Planned(briefing) => {
                let trajectories = std::array::from_fn(|lane| Trajectory::ALL[lane]);
                (Mission::new(briefing.mode(), trajectories, []), Some(Planning::new(briefing)), None)
            }
        };
        let cards = scenario.cards.as_slice().into();
        let campaign = scenario.briefing().filter(|briefing| briefing.campaign).map(Campaign::new);
        Self { campaign, cards, mission, planning, table, aided: false, start: None, steps: Vec::new() }
    }

    /// The planning round, while it lasts.
    pub fn being_planned(&self) -> Option<&Planning> {
        self.planning.as_ref().filter(|_| self.start.is_none())
    }

    /// The table game, until its resolution begins.
    pub fn being_entered(&self) -> Option<&TableGame> {
        self.table.as_ref().filter(|_| self.start.is_none())
    }

    /// The resolution after this many of its steps.
    pub(crate) fn state_after(&self, steps: usize) -> Option<&State> {
        self.steps[..steps.min(self.steps.len())].last().map(|step| &step.state).or(self.start.as_ref())
    }

    /// The resolution as far as it has come.
    pub fn state(&self) -> Option<&State> {
        self.state_after(self.steps.len())
    }

    /// The turn of the resolution's next step, which no tile can change.
    pub fn next_turn(&self) -> Option<Turn> {
        Some(Step::after(self.state()?, &self.mission, &mut mildest_first())?.moment.turn)
    }

    /// The boards as they were laid, as far as the viewer sees them.
    pub fn boards(&self) -> Vec<Board> {
        match (&self.start, &self.planning, &self.table) {
            (Some(start), ..) => start.crew.iter().map(|member| member.board).collect(),
            (None, Some(planning), _) => planning.boards(),
            (None, None, table) => table.as_ref().map(|table| table.crew.clone()).unwrap_or_default(),
        }
    }

    /// The name that a player has chosen.
    pub fn name(&self, member: MemberId) -> Option<&str> {
        Some(self.planning.as_ref()?.identities.get(member.index())?.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn colour(&self, member: MemberId) -> SeatColour {
        SeatColour::of(member, self.planning.as_ref().map_or(&[], |planning| &planning.identities))
    }

    /// Which android this is, counted from 1.
    pub fn android_number(&self, member: MemberId) -> Option<usize> {
        let planning = self.planning.as_ref().filter(|planning| planning.is_android(member))?;
        Some(member.index() + 1 - if planning.is_solo() { 0 } else { planning.players.len() })
    }

    /// Whether the event could happen on this table. One from a damaged save may not, and is passed over.
    pub(crate) fn admits(&self, event: &Event) -> bool {
        if let Some(is_admitted) = self.admits_in_campaign(event) {
            return is_admitted;
        }
        match event {
            Event::Stepped(step) => {
                let same_crew = self.start.as_ref().is_some_and(|start| start.crew.len() == step.state.crew.len());
                same_crew && self.steps.len() < MOST_STEPS && step.is_sound(&self.mission)
            }
            Event::Revealed(boards) => self.start.is_none() && boards.len() == self.boards().len(),
            Event::Entered(table) => self.being_entered().is_some() && table.is_legal(&self.cards),
            _ => self.being_planned().is_some_and(|planning| match *event {
                Event::Briefed { ref phase_ends, .. } => are_phase_ends(phase_ends, planning.mode),
                Event::Clock(now) => planning.phase_ends.last().is_some_and(|&end| now <= end),
                Event::Ordered { by, to, order } => self.may_order(by, to, order).is_ok(),
                Event::Said(_, ref speech) => self.may_say(speech).is_ok(),
                Event::Announced(_) if planning.calls.len() >= MOST_CALLS => false,
                Event::Announced(Call::Threat { ref card, turn, lane }) => {
                    let card = ThreatCard::with_code(&self.cards, card);
                    (1..=SLOTS).contains(&turn) && card.is_some_and(|it| it.is_internal() == (lane == Lane::Internal))
                }
                _ => true,
            }),
        }
    }

    /// The event is one that the rules gave, or that [`View::admits`].
    pub(crate) fn show(&mut self, event: &Event) {
        if let Some(planning) = &mut self.planning {
            planning.show(event);
        }
        self.show_in_campaign(event);
        match event {
            Event::Briefed { trajectories, .. } => self.mission.trajectories = *trajectories,
            &Event::Announced(Call::Threat { ref card, turn, lane }) => {
                if let Ok(card) = ThreatCard::find(&self.cards, card) {
                    self.mission.add(Threat { card: card.clone(), turn, lane });
                }
            }
            Event::AidUsed => self.aided = true,
            Event::Entered(table) => {
                self.mission = table.mission(&self.cards);
                self.table = Some(TableGame::clone(table));
            }
            Event::Revealed(boards) => self.start = Some(State::new(&self.mission, boards)),
            Event::Stepped(step) => self.steps.push(step.clone()),
            _ => {}
        }
    }
}

pub(crate) fn mildest_first() -> TileOrder {
    use Tile::{Gravolift, LowerWeapon, Reactor, Shield, Structure, UpperWeapon};
    PerZone::from_fn(|_| [Structure, Shield, Reactor, LowerWeapon, UpperWeapon, Gravolift])
}
