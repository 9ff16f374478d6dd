//! One card's worth of advice.

use super::{Critic, Puzzle, Solution};
use crate::job::planned_jobs;
use crate::search::{Crew, Judge};
use crate::{Action, Board, BoardSlot, MemberId, Odds, PlannedJob, SLOTS};

/// How many of the changes that gauge best are scored exactly.
const SHORTLIST: usize = 3;

/// A change to one slot.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub spot: BoardSlot,
    /// `None` takes the card away.
    pub action: Option<Action>,
    pub before: Odds,
    pub after: Odds,
    /// What the card does or leads to, once the plan is whole.
    pub planned_job: Option<PlannedJob>,
}

impl Puzzle {
    /// A change that does as well as `best` by itself. Otherwise the card of `best` that helps most at once or, if
    /// none does, its earliest. `None` if the boards are as good as `best`.
    pub fn hint(&self, best: &Solution) -> Option<Hint> {
        let present = Solution::of(&self.mission, &self.boards);
        let ((start, limit), allowed_changes) = (self.start(), self.allowed_changes());
        if !best.beats(&present) || best.boards.len() != self.boards.len() {
            return None;
        }
        let spots =
            (1..=SLOTS).flat_map(|slot| (0..start.len() as u8).map(move |it| BoardSlot { member: MemberId(it), slot }));
        let spots = Vec::from_iter(spots.filter(|spot| allowed_changes[spot.member.index()].is_open(spot.slot)));
        let at = |boards: &[Board], spot: BoardSlot| boards[spot.member.index()].get(spot.slot);
        let with = |(spot, action): (BoardSlot, Option<Action>)| {
            let mut boards: Crew = self.boards.iter().take(start.len()).copied().collect();
            boards[spot.member.index()].set(spot.slot, action, false);
            boards
        };
        let mut critic = Critic::new(self.mission.clone(), start.clone(), limit);
        let mut best_of = |changes: &[(BoardSlot, Option<Action>)]| {
            let gauged = changes.iter().filter_map(|&change| Some((critic.worth(&with(change), f32::MIN)?, change)));
            let mut gauged = Vec::from_iter(gauged);
            gauged.sort_by(|a, b| b.0.total_cmp(&a.0));
            let scored = gauged.iter().take(SHORTLIST).map(|&(_, it)| (it, Solution::of(&self.mission, &with(it))));
            scored.reduce(|first, next| if next.1.beats(&first.1) { next } else { first })
        };

        let ordinary =
            Action::WORDS.iter().map(|it| it.0).filter(|&it| !it.is_heroic() && self.mission.mode.allows(it));
        let any = spots.iter().flat_map(|&spot| ordinary.clone().map(Some).chain([None]).map(move |it| (spot, it)));
        let mut steps = Vec::from_iter(spots.iter().map(|&spot| (spot, at(&best.boards, spot))));
        steps.retain(|&(spot, action)| at(&self.boards, spot) != action);
        // A heroic card cannot be laid again until it has been picked up.
        let is_heroic = |action: Option<Action>| action.is_some_and(Action::is_heroic);
        if let Some(&lifted) = steps.iter().find(|step| is_heroic(at(&self.boards, step.0))) {
            steps.retain(|&step| step == lifted || !is_heroic(step.1));
        }

        let enough = best_of(&Vec::from_iter(any)).filter(|(_, changed)| !best.beats(changed));
        let goal = enough.as_ref().map_or(&best.boards, |(_, changed)| &changed.boards).clone();
        let ((spot, action), changed) = enough
            .or_else(|| best_of(&steps).filter(|(_, changed)| changed.beats(&present)))
            .or_else(|| steps.first().map(|&step| (step, Solution::of(&self.mission, &with(step)))))?;
        let planned_job = planned_jobs(&self.mission, &goal, spot.member)
            .into_iter()
            .find(|planned_job| planned_job.slot >= spot.slot);
        Some(Hint { spot, action, before: present.odds, after: changed.odds, planned_job: action.and(planned_job) })
    }
}
