//! The forecast: what the boards laid so far would do against the threats announced so far.

use bevy::prelude::{Res, ResMut, Resource};
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::Color32;
use rangeband_space_alert::{Board, Ending, Odds, Planning, Report, Spot, Stage, State, Step, ThreatId, Turn};

use super::super::{Table, words};
use crate::overlay::theme::{DANGER, GOLD, GOOD, MUTED};
use crate::window::Canvas;
use crate::words::{percent, say};

type Question = (Vec<Board>, usize);

#[derive(Resource, Default)]
pub struct Aid {
    pub hidden: bool,
    pub asking: bool,
    /// The turn whose end the mat shows.
    pub turn: Option<Turn>,
    asked: Option<Question>,
    working: Option<Task<(Odds, Vec<Step>)>>,
    forecast: Option<(Odds, Vec<Step>)>,
}

impl Aid {
    fn steps(&self) -> &[Step] {
        self.forecast.as_ref().map_or(&[], |(_, steps)| steps)
    }

    pub fn is_ready(&self) -> bool {
        self.forecast.is_some()
    }

    pub fn headline(&self, planning: &Planning) -> Option<String> {
        let (odds, _) = self.forecast.as_ref()?;
        let hidden = planning.spots().filter(|&spot| planning.at(spot).is_some_and(|laid| laid.card.is_none())).count();
        let verdict = match odds.mean() {
            Some(mean) => say!("sa-forecast-safe", score = words::signed(words::decimal(mean).round() as i32)),
            None => say!("sa-forecast-risky", chance = percent(1.0 - words::decimal(odds.survival()))),
        };
        Some(say!("sa-forecast", verdict = verdict, hidden = hidden))
    }

    pub fn previewed(&self) -> Option<&State> {
        let turn = self.turn?;
        self.steps().iter().rfind(|step| step.moment.turn <= turn).map(|step| &step.state)
    }

    /// The step in which this slot's card would do nothing, or be delayed.
    pub fn warning(&self, spot: Spot) -> Option<&Step> {
        self.steps().iter().find(|step| {
            step.reports.iter().any(|&report| match report {
                Report::Idled(..) => step.moment.turn == spot.slot && step.moment.stage == Stage::Crew(spot.member),
                Report::Delayed { member, slot, slide, .. } => Spot { member, slot } == spot && slide.cards > 0,
                _ => false,
            })
        })
    }

    pub fn fate(&self, threat: ThreatId) -> Option<(String, Color32)> {
        let end = |step: &Step| {
            let (id, colour) = step.reports.iter().find_map(|&report| match report {
                Report::Destroyed(it) if it == threat => Some(("sa-forecast-destroyed", GOOD)),
                Report::Survived(it) if it == threat => Some(("sa-forecast-survived", GOLD)),
                Report::Lost(loss) if loss.threat() == threat => Some(("sa-forecast-fatal", DANGER)),
                _ => None,
            })?;
            Some((say!(id, turn = step.moment.turn), colour))
        };
        let jumps = self.steps().last().is_some_and(|step| step.state.ending == Some(Ending::Jumped));
        self.steps().iter().find_map(end).or_else(|| jumps.then(|| (say!("sa-forecast-left"), MUTED)))
    }
}

/// Exact odds can take a while for a ship that draws many tiles, so they are worked out in the background.
pub fn update_forecast(canvas: Res<Canvas>, table: Res<Table>, mut aid: ResMut<Aid>) {
    let view = table.view();
    if !view.aided || aid.hidden || view.being_planned().is_none() {
        return *aid = Aid { hidden: aid.hidden, asking: aid.asking, ..Aid::default() };
    }
    let question = Some((view.boards(), view.mission.threats().len()));
    if aid.asked != question {
        // A new threat must be seen, whichever turn was on show.
        if aid.asked.as_ref().is_some_and(|&(_, threats)| threats != view.mission.threats().len()) {
            aid.turn = None;
        }
        let view = view.clone();
        (aid.asked, aid.working) = (question, Some(AsyncComputeTaskPool::get().spawn(async move { view.forecast() })));
    }
    if let Some(task) = &mut aid.working {
        canvas.animate();
        if let Some(forecast) = check_ready(task) {
            (aid.working, aid.forecast) = (None, Some(forecast));
        }
    }
}
