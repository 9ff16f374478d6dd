//! What a board's cards are for, read from a forecast.

use serde::{Deserialize, Serialize};

use crate::set::is_default;
use crate::view::mildest_first;
use crate::{
    ActionResult, Board, Element, Fate, MemberId, Mission, Phase, Report, Stage, State, Station, Store, ThreatId, Turn,
    Weapon, Zone,
};

/// One job of one crew member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedJob {
    pub member: MemberId,
    pub job: Job,
    /// When it is done, after any delays.
    pub turns: Vec<Turn>,
    /// The threat that it hits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub target: Option<ThreatId>,
    /// Whether the forecast sees that threat destroyed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub destroys: bool,
    /// Where its last card lies.
    pub slot: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Attack(Weapon),
    Fight,
    Repair,
    Fill(Store, Zone),
    Refuel,
    Computer,
    /// Takes a squad, or repairs it.
    Squad,
    Look,
    /// A walk with nothing after it yet.
    Go(Station),
}

/// A member's errands in order, if the mildest tiles are drawn. Walks count as part of the errand that follows.
pub(crate) fn planned_jobs(mission: &Mission, boards: &[Board], member: MemberId) -> Vec<PlannedJob> {
    let Some(board) = boards.get(member.index()) else { return Vec::new() };
    let (mut state, mut tiles) = (State::new(mission, boards), mildest_first());
    let (mut cards, mut reports, mut deeds, mut shots) = (board.actions(), Vec::new(), Vec::new(), Vec::new());
    while let Some(moment) = state.step(mission, &mut tiles, &mut reports) {
        let played = moment.stage == Stage::Crew(member) && state.crew[member.index()].board.get(moment.turn).is_some();
        let slot = played.then(|| cards.next()).flatten().map(|(slot, _)| slot);
        for report in reports.drain(..) {
            match (report, slot) {
                (Report::Did(_, action_result), Some(slot)) => deeds.push((moment.turn, slot, action_result)),
                (Report::Aimed { weapon, threat, .. }, _) => shots.push((moment.turn, weapon, threat)),
                _ => {}
            }
        }
    }

    let mut planned_jobs: Vec<PlannedJob> = Vec::new();
    for (turn, slot, action_result) in deeds {
        let attack = |weapon, turn| {
            let hit = shots.iter().find(|shot| (shot.0, shot.1) == (turn, weapon));
            (Job::Attack(weapon), hit.map(|shot| shot.2))
        };
        let (job, target) = match action_result {
            ActionResult::Fired(station) => attack(Weapon::Cannon(station), turn),
            ActionResult::LaunchedRocket => attack(Weapon::Rocket, turn + 1),
            ActionResult::TookOff | ActionResult::StayedOut => attack(Weapon::Interceptors, turn),
            ActionResult::Fought(threat) => (Job::Fight, Some(threat)),
            ActionResult::Repaired { threat, .. } | ActionResult::Helped { threat, .. } => (Job::Repair, Some(threat)),
            ActionResult::Filled { store, zone, .. } => (Job::Fill(store, zone), None),
            ActionResult::Refuelled { .. } => (Job::Refuel, None),
            ActionResult::Maintained => (Job::Computer, None),
            ActionResult::TookSquad { .. } | ActionResult::RepairedSquad => (Job::Squad, None),
            ActionResult::Looked { .. } => (Job::Look, None),
            ActionResult::Moved(station) => (Job::Go(station), None),
            ActionResult::Landed => continue,
        };
        // A pilot who mends the hull has one card for the flight and the repair.
        planned_jobs.pop_if(|last| matches!(last.job, Job::Go(_)) || last.turns == [turn]);
        match planned_jobs
            .last_mut()
            .filter(|last| (last.job, last.target) == (job, target) && Phase::of(last.slot) == Phase::of(slot))
        {
            Some(last) => {
                last.turns.push(turn);
                last.slot = slot;
            }
            None => {
                let destroys = target.is_some_and(|threat| state.threats[threat.index()].fate == Fate::Destroyed);
                planned_jobs.push(PlannedJob { member, job, turns: vec![turn], target, destroys, slot });
            }
        }
    }
    planned_jobs
}
