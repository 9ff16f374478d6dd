//! The race between the smuggler's dice and the containers.

use super::Convoy;
use super::chase::Chase;
use crate::Side;
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{MOST_TRACKING, best, ramp, steal_chances};
use crate::computer::weights::{RACE_HAZARD, RACE_NEXT_TRY, RACE_TRIES};

/// No race is followed for longer.
const MOST_ROUNDS: u32 = 10;
/// A smuggler is never surer than this to get its try, nor likelier than this to be lost in a round.
const SURE_TRY: f64 = 0.9;
const SURE_LOSS: f64 = 0.7;

impl Convoy<'_> {
    /// The chance that the Rebels steal enough in time, if the containers keep their pace.
    pub fn race(&self, smuggler: &ShipEstimate, chase: Chase) -> f64 {
        let (view, chances) = (self.view, steal_chances(&self.view.mission));
        let deadlines = self.deadlines(smuggler);
        let guns: f64 = view.flying(Side::Imperial).map(|ship| f64::from(ship.attack)).sum();
        let hazard = (RACE_HAZARD * guns / smuggler.ship.endurance().max(1.0)).min(SURE_LOSS);

        // By the thefts still to come that have been made, and by tracking tokens.
        let mut states = vec![[0.0; MOST_TRACKING + 1]; deadlines.len()];
        let Some(first) = states.first_mut() else { return 1.0 };
        first[usize::from(smuggler.ship.tokens.tracking).min(MOST_TRACKING)] = 1.0;
        let mut won = 0.0;
        for round in 0..deadlines.last().copied().unwrap_or(0) {
            let tries = match round {
                0 => SURE_TRY * ramp(chase.now, 0.0, 0.5),
                1 => RACE_NEXT_TRY * ramp(chase.next, 0.2, 0.8),
                _ => RACE_TRIES,
            };
            for thefts in (0..states.len()).rev() {
                let before = std::mem::take(&mut states[thefts]);
                for (tracking, &share) in
                    before.iter().enumerate().filter(|it| *it.1 > 0.0 && round < deadlines[thefts])
                {
                    let stolen = share * tries * chances[tracking];
                    *states.get_mut(thefts + 1).map_or(&mut won, |next| &mut next[tracking]) += stolen;
                    states[thefts][(tracking + 1).min(MOST_TRACKING)] += share * tries - stolen;
                    states[thefts][tracking] += share * (1.0 - tries);
                }
            }
            for state in &mut states {
                let lost = hazard * state.iter().sum::<f64>();
                *state = state.map(|share| share * (1.0 - hazard));
                state[0] += lost;
            }
        }
        won.clamp(0.0, 1.0)
    }

    /// For each theft still needed, how many rounds there are for it. The nearest container is stolen first.
    fn deadlines(&self, smuggler: &ShipEstimate) -> Vec<u32> {
        let (mission, score) = (&self.view.mission, self.view.score);
        let wanted = usize::from(mission.escaped_to_win.saturating_sub(score.escaped)).max(1);
        let closeness = self.cargo.iter().map(|it| -it.gap(smuggler.likely[0].0, smuggler.half, 0));
        let mut stolen = best(closeness.enumerate()).map(|(nearest, _)| nearest);
        let mut rounds = Vec::from_iter(self.cargo.iter().map(|it| it.rounds.min(MOST_ROUNDS)));
        let deadline = |_| {
            let deadline = rounds.get(wanted - 1).or(rounds.last()).copied();
            deadline.inspect(|_| _ = rounds.remove(stolen.take().unwrap_or(0))).unwrap_or(0)
        };
        (score.stolen..mission.stolen_to_win).map(deadline).collect()
    }
}
