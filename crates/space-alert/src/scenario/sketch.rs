//! A file laid out on the table, whatever its faults.

use std::sync::Arc;

use crate::{
    Board, Lane, Mission, PerZone, Round, SLOTS, ScenarioFile, Setup, TableGame, Threat, ThreatCard, Trajectory, Turn,
    View,
};

impl ScenarioFile {
    /// The ship at the start, with every threat at the head of its trajectory. One whose card is to be drawn, is
    /// unknown or cannot come that way is face down.
    pub fn sketch(&self) -> View {
        let (mode, trajectories, crew, threats) = match self.round() {
            Round::Table(table) => {
                let threats = table.threats.iter().map(|it| threat(Some(&it.card), false, it.turn, it.zone));
                (table.mode, Some(table.trajectories), table.crew.len(), Vec::from_iter(threats.flatten()))
            }
            Round::Planned(briefing) => {
                let calls = briefing.soundtrack.iter().flat_map(|track| &track.timeline.threats);
                let threats = calls.filter_map(|it| threat(it.card.as_deref(), it.serious, it.turn, it.zone));
                (briefing.mode(), briefing.trajectories, briefing.crew.into(), threats.collect())
            }
        };
        let trajectories = trajectories.unwrap_or(std::array::from_fn(|lane| Trajectory::ALL[lane]));
        let crew = vec![Board::default(); crew.clamp(4, 5)];
        let table = TableGame {
            mode,
            trajectories,
            threats: Vec::new(),
            crew,
            damage_tiles: PerZone::default(),
            setup: Setup::default(),
        };
        View {
            cards: ThreatCard::base_game().into(),
            mission: Mission::new(mode, trajectories, threats),
            planning: None,
            table: Some(table),
            aided: false,
            start: None,
            steps: Vec::new(),
            campaign: None,
        }
    }
}

fn threat(code: Option<&str>, serious: bool, turn: Turn, lane: Lane) -> Option<Threat> {
    let is_internal = lane == Lane::Internal;
    let card = code.and_then(|code| ThreatCard::with_code(ThreatCard::base_game(), code));
    let card = card.filter(|card| card.is_internal() == is_internal).cloned();
    let card = card.unwrap_or_else(|| Arc::new(ThreatCard::face_down(serious, is_internal)));
    (1..=SLOTS).contains(&turn).then_some(Threat { card, turn, lane })
}
