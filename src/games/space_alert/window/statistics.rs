//! The damage that each threat dealt and took. Space Alert has no dice, and so no luck.

use rangeband_core::Game;
use rangeband_space_alert::{ActionResult, Element, Event, Lane, Report, SpaceAlert, ThreatId, View};
use rangeband_text::Tone;

use crate::games::space_alert::text;
use crate::table::PieceStatistics;

/// The threat that this report harms, and by how much.
pub fn wound(report: Report) -> Option<(ThreatId, u8)> {
    match report {
        Report::Hit { threat, damage, .. }
        | Report::Suffered { threat, damage, .. }
        | Report::Did(_, ActionResult::Repaired { threat, damage }) => Some((threat, damage)),
        Report::Did(_, ActionResult::Fought(threat)) => Some((threat, 1)),
        _ => None,
    }
}

/// Only what gets past a shield counts, either way.
pub fn of(first: &View, events: &[Event]) -> Vec<PieceStatistics> {
    // A campaign has its log instead.
    if first.campaign.is_some() {
        return Vec::new();
    }
    let mut view = first.clone();
    events.iter().for_each(|event| SpaceAlert::show(&mut view, event));
    let reports = view.steps.iter().flat_map(|step| step.reports.iter().copied());
    let blow = |report| if let Report::Struck { threat, damage, .. } = report { Some((threat, damage)) } else { None };
    let total = |id, harm: fn(Report) -> Option<(ThreatId, u8)>| {
        reports.clone().filter_map(harm).filter(|&(threat, _)| threat == id).map(|(_, damage)| u32::from(damage)).sum()
    };
    let statistics = view.mission.numbered().map(|(id, threat)| PieceStatistics {
        tone: [Tone::Danger, Tone::Strong, Tone::Cool, Tone::Objective][Lane::index(threat.lane)],
        name: text::Names::of(&view).threat(id),
        dealt: total(id, blow),
        taken: total(id, wound),
        luck: None,
    });
    statistics.collect()
}

#[cfg(test)]
mod tests {
    use rangeband_core::Viewer;
    use rangeband_space_alert::{BoardSlot, Card, Command, Half, MemberId, Seconds};

    use super::*;
    use crate::games::space_alert::window::panels::tests::drill;

    #[test]
    fn a_threat_is_credited_with_what_got_past_the_shields() {
        let fire =
            Command::Lay { card: Card::ARed, half: Half::Action, spot: BoardSlot { member: MemberId(0), slot: 1 } };
        let record = drill("players: 1", [fire, Command::Wait(Seconds(608)), Command::ResolveThrough(13)]);
        let events = Vec::from_iter(record.history().witnessed(Viewer::Public, usize::MAX));
        // The laser's 5 meets a shield of 2. Attacks of 1, 2 and 3 meet one cube.
        let fighter = PieceStatistics { tone: Tone::Strong, name: "Fighter".into(), dealt: 5, taken: 3, luck: None };
        assert_eq!(of(&record.history().first_view(Viewer::Public), &events), [fighter]);
    }
}
