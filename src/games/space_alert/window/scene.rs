//! The moment that the mat shows: the start, a turn of the forecast, or a step of the resolution.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut, Resource};
use rangeband_space_alert::{Element, Fate, Mission, Mode, Moment, Report, State, Step, ThreatId, Trajectory};

use super::Table;
use super::planning::Aid;
use crate::window::{Canvas, Cue, Speaker};

const STEP_SECONDS: f32 = 0.6;

#[derive(Resource)]
pub struct Scene {
    pub state: State,
    /// What led here, in a resolution.
    pub step: Option<Arc<Step>>,
    /// How far its animation has come, from 0 to 1.
    pub progress: f32,
    /// Nothing has happened yet: threats wait at the top, and pieces may be pushed about.
    pub is_start: bool,
    shown: Option<(Moment, f64)>,
}

impl Default for Scene {
    fn default() -> Self {
        let state = State::new(&Mission::new(Mode::Mission, [Trajectory::ALL[0]; 4], []), &[]);
        Self { state, step: None, progress: 1.0, is_start: true, shown: None }
    }
}

impl Scene {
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
        self.state.threats.get(threat.index()).map_or(Fate::Active, |state| state.fate)
    }
}

pub fn set_scene(
    canvas: Res<Canvas>,
    table: Res<Table>,
    aid: Res<Aid>,
    mut scene: ResMut<Scene>,
    mut speaker: ResMut<Speaker>,
) {
    let view = table.view();
    let state = view.state().or(aid.previewed());
    scene.is_start = state.is_none();
    scene.state = state.cloned().unwrap_or_else(|| State::new(&view.mission, &view.boards()));
    scene.step = view.steps.last().cloned();
    let moment = scene.step.as_ref().map(|step| step.moment);
    if moment != scene.shown.map(|(shown, _)| shown) {
        scene.shown = moment.map(|moment| (moment, canvas.now()));
        scene.reports().find_map(cue).into_iter().for_each(|cue| speaker.play(cue));
    }
    scene.progress = scene.shown.map_or(1.0, |(_, started)| canvas.progress(started, STEP_SECONDS));
}

fn cue(report: Report) -> Option<Cue> {
    match report {
        Report::Hit { .. } | Report::Struck { .. } | Report::Destroyed(_) | Report::KnockedOut { .. } => Some(Cue::Hit),
        Report::Advanced { .. } | Report::Did(..) => Some(Cue::Move),
        _ => None,
    }
}
