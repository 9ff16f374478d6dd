//! The moment that the mat shows: the start, a turn of the forecast, or a step of the resolution.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_mat::Canvas;
use rangeband_space_alert::{
    Board, Element, Fate, Mission, Mode, Moment, NextMission, Report, State, Step, ThreatId, Trajectory, View,
};

use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panels::campaign::CampaignState;
use crate::games::space_alert::window::panels::planning::ForecastAid;
use crate::window::{SoundEffect, Speaker};

const STEP_SECONDS: f32 = 0.6;
const SHOOTING_SECONDS: f32 = 1.3;
/// How far into a step its shots land.
pub const IMPACT: f32 = 0.42;

#[derive(Resource)]
pub struct ShownMoment {
    pub state: State,
    /// What led here, in a resolution.
    pub step: Option<Arc<Step>>,
    /// How far its animation has come, from 0 to 1.
    pub progress: f32,
    /// Nothing has happened yet: threats wait at the top, and pieces may be pushed about.
    pub is_start: bool,
    before: Option<Arc<Step>>,
    shown: Option<(Moment, f64)>,
}

impl Default for ShownMoment {
    fn default() -> Self {
        let state = State::new(&Mission::new(Mode::Mission, [Trajectory::ALL[0]; 4], []), &[]);
        Self { state, step: None, progress: 1.0, is_start: true, before: None, shown: None }
    }
}

impl ShownMoment {
    /// The table at rest, as the view has it.
    pub fn of(view: &View) -> Self {
        let state = docked(view, None).or_else(|| view.state().cloned());
        let state = state.unwrap_or_else(|| State::new(&view.mission, &view.boards()));
        Self { state, is_start: view.state().is_none(), ..Self::default() }
    }

    fn has_shots(&self) -> bool {
        self.reports().any(|it| matches!(it, Report::Aimed { .. } | Report::Missed(_) | Report::Struck { .. }))
    }

    /// How much of their way this step's shots have flown.
    pub fn flight(&self) -> f32 {
        (self.progress / IMPACT).min(1.0)
    }

    /// How far the step's results have played out. `None` while its shots are in flight.
    pub fn landing(&self) -> Option<f32> {
        let start = if self.has_shots() { IMPACT } else { 0.0 };
        (self.progress >= start).then(|| (self.progress - start) / (1.0 - start))
    }

    /// The state without the harm that shots in flight have yet to do.
    pub fn landed(&self) -> &State {
        self.before.as_ref().filter(|_| self.landing().is_none()).map_or(&self.state, |step| &step.state)
    }

    pub fn reports(&self) -> impl Iterator<Item = Report> + Clone {
        self.step.iter().flat_map(|step| step.reports.iter().copied())
    }

    /// A threat stays in sight for the step in which it leaves.
    pub fn square(&self, mission: &Mission, threat: ThreatId) -> Option<u8> {
        let Some(state) = self.state.threats.get(threat.index()) else {
            return self
                .is_start
                .then(|| Some(mission.trajectory(mission.threats().get(threat.index())?.lane).length()))?;
        };
        let leaves = |report| matches!(report, Report::Destroyed(it) | Report::Survived(it) if it == threat);
        (state.fate == Fate::Active || self.reports().any(leaves)).then_some(state.square)
    }

    pub fn fate(&self, threat: ThreatId) -> Fate {
        self.landed().threats.get(threat.index()).map_or(Fate::Active, |state| state.fate)
    }
}

/// Between two missions, the ship is shown as it would start the next.
fn docked(view: &View, next: Option<NextMission>) -> Option<State> {
    let next = next.unwrap_or(view.campaign.as_ref()?.next_mission());
    Some(State::new(&view.mission_to_come(next.lone_squad)?, &vec![Board::default(); view.boards().len()]))
}

pub fn show_moment(
    canvas: Res<Canvas>,
    table: Res<Table>,
    aid: Res<ForecastAid>,
    campaign: Res<CampaignState>,
    mut shown: ResMut<ShownMoment>,
    mut speaker: ResMut<Speaker>,
) {
    let view = table.view();
    if let Some(state) = docked(view, campaign.next) {
        return *shown = ShownMoment { state, is_start: false, ..ShownMoment::default() };
    }
    let state = view.state().or(aid.previewed());
    shown.is_start = state.is_none();
    shown.state = state.cloned().unwrap_or_else(|| State::new(&view.mission, &view.boards()));
    shown.step = view.steps.last().cloned();
    shown.before = view.steps.iter().nth_back(1).cloned();
    let moment = shown.step.as_ref().map(|step| step.moment);
    if moment != shown.shown.map(|(shown, _)| shown) {
        shown.shown = moment.map(|moment| (moment, canvas.now()));
        if let Some(sound_effect) = shown.reports().find_map(sound_effect) {
            speaker.play(sound_effect);
        }
    }
    let seconds = if shown.has_shots() { SHOOTING_SECONDS } else { STEP_SECONDS };
    shown.progress = shown.shown.map_or(1.0, |(_, started)| canvas.progress(started, seconds));
}

fn sound_effect(report: Report) -> Option<SoundEffect> {
    match report {
        Report::Hit { .. } | Report::Struck { .. } | Report::Destroyed(_) | Report::KnockedOut { .. } => {
            Some(SoundEffect::Hit)
        }
        Report::Advanced { .. } | Report::Did(..) => Some(SoundEffect::Move),
        _ => None,
    }
}
