//! The forecast: what the boards laid so far would do against the threats announced so far.

use bevy::prelude::{Res, ResMut, Resource};
use egui::Color32;
use rangeband_mat::Canvas;
use rangeband_space_alert::{
    Board, BoardSlot, Forecast, Fraction, Mission, Odds, State, ThreatEnd, ThreatId, Turn, View,
};
use rangeband_text::{percent, tr};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED};

use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::window::Job;

#[derive(Resource, Default)]
pub struct ForecastAid {
    pub hidden: bool,
    /// The turn whose end the mat shows.
    pub turn: Option<Turn>,
    asked: Option<(Mission, Vec<Board>)>,
    working: Option<Job<Forecast>>,
    forecast: Option<Forecast>,
    /// The odds before the boards last changed.
    before: Option<Odds>,
}

impl ForecastAid {
    pub fn is_ready(&self) -> bool {
        self.forecast.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.forecast.as_ref().map(|forecast| &forecast.odds)
    }

    pub fn odds_before(&self) -> Option<&Odds> {
        self.before.as_ref()
    }

    /// A click on a turn's number shows that turn, and a second goes back to the start.
    pub fn look_at(&mut self, canvas: &Canvas, clicked: Option<Turn>) {
        if clicked.is_some() {
            self.turn = clicked.filter(|_| clicked != self.turn);
            canvas.animate();
        }
    }

    fn forget(&mut self) {
        *self = Self { hidden: self.hidden, ..Self::default() };
    }

    pub fn headline(&self, view: &View, panel_state: &PanelState) -> Option<String> {
        let odds = self.odds()?;
        let laid = view.being_planned().into_iter().flat_map(|it| it.spots().filter(|&spot| it.at(spot).is_some()));
        let hidden = laid.filter(|spot| panel_state.known[spot.member.index()].get(spot.slot).is_none()).count();
        let verdict = match odds.mean() {
            Some(mean) => tr!("sa-forecast-safe", score = text::signed(text::decimal(mean).round() as i32)),
            None => tr!("sa-forecast-risky", chance = percent(1.0 - text::decimal(odds.survival()))),
        };
        Some(tr!("sa-forecast", verdict = verdict, hidden = hidden))
    }

    pub fn previewed(&self) -> Option<&State> {
        let turn = self.turn?;
        self.forecast.as_ref()?.steps.iter().rfind(|step| step.moment.turn <= turn).map(|step| &step.state)
    }

    /// The chance that the card in this slot does nothing.
    pub fn waste(&self, spot: BoardSlot) -> f64 {
        self.forecast.as_ref().map_or(0.0, |forecast| text::decimal(forecast.waste(spot)))
    }

    pub fn may_be_delayed(&self, spot: BoardSlot) -> bool {
        self.forecast.as_ref().is_some_and(|forecast| forecast.mishaps(spot).iter().any(|(mishap, _)| !mishap.wastes))
    }

    /// What may befall the card in this slot, a line for each.
    pub fn warning(&self, view: &View, spot: BoardSlot) -> Option<String> {
        let (names, mishaps) = (text::Names::of(view), self.forecast.as_ref()?.mishaps(spot));
        let lines =
            mishaps.iter().filter_map(|&(mishap, chance)| Some(with_chance(names.report(mishap.report)?, chance)));
        Some(Vec::from_iter(lines).join("\n")).filter(|text| !text.is_empty())
    }

    /// Each way that a threat may end, the likeliest first.
    pub fn fates(&self, threat: ThreatId) -> Vec<(String, Color32)> {
        let ends = self.forecast.iter().flat_map(|forecast| forecast.ends(threat));
        ends.map(|(end, chance)| fate(end, chance)).collect()
    }
}

fn fate(end: ThreatEnd, chance: Fraction) -> (String, Color32) {
    let (words, colour) = match end {
        ThreatEnd::Destroyed(turn) => (tr!("sa-forecast-destroyed", turn = turn), GOOD),
        ThreatEnd::Survived(turn) => (tr!("sa-forecast-survived", turn = turn), GOLD),
        ThreatEnd::Fatal(turn) => (tr!("sa-forecast-fatal", turn = turn), DANGER),
        ThreatEnd::Left => (tr!("sa-forecast-left"), MUTED),
        ThreatEnd::Forestalled => (tr!("sa-forecast-forestalled"), MUTED),
    };
    (with_chance(words, chance), colour)
}

/// The chance is given only where the tiles matter.
fn with_chance(outcome: String, chance: Fraction) -> String {
    match chance == 1.into() {
        true => outcome,
        false => tr!("sa-forecast-chance", outcome = outcome, chance = percent(text::decimal(chance))),
    }
}

/// Exact odds can take a while for a ship that draws many tiles, so they are worked out in the background.
pub fn update_forecast(
    canvas: Res<Canvas>,
    table: Res<Table>,
    panel_state: Res<PanelState>,
    mut aid: ResMut<ForecastAid>,
) {
    let (view, aid) = (table.view(), &mut *aid);
    let in_lab = view.being_entered().is_some() && table.is_practice();
    if !(in_lab || view.aided && !aid.hidden && view.being_planned().is_some()) {
        return aid.forget();
    }
    // A new threat must be seen, whichever turn was on show.
    if aid
        .asked
        .as_ref()
        .is_some_and(|(mission, boards)| *mission != view.mission || boards.len() != panel_state.known.len())
    {
        aid.forget();
    }
    aid.working.iter_mut().for_each(|job| _ = job.listen());
    if let Some(job) = aid.working.take_if(|job| job.is_done()) {
        aid.before = std::mem::replace(&mut aid.forecast, job.latest().cloned()).map(|forecast| forecast.odds);
    }
    // A forecast cannot be interrupted, so quick typing must not start one for each card.
    if aid.working.is_none() && aid.asked.as_ref().is_none_or(|(_, boards)| *boards != panel_state.known) {
        let (mission, boards) = (view.mission.clone(), panel_state.known.clone());
        aid.asked = Some((mission.clone(), boards.clone()));
        aid.working = Some(Job::start(&canvas, move |reporter| reporter.report(Forecast::of(&mission, &boards))));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fate_gives_its_chance_only_where_the_tiles_matter() {
        assert_eq!(fate(ThreatEnd::Destroyed(4), 1.into()).0, "Dies in turn 4");
        assert_eq!(fate(ThreatEnd::Destroyed(4), Fraction::new(5, 6)).0, "Dies in turn 4 (83%)");
    }
}
