//! The race between one side's contests for drifting objects and the other's delivery of them.

use super::Tactics;
use super::chase::{Chase, Quest};
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{best, moves, ramp};
use crate::computer::weights::{RACE_HAZARD, RACE_NEXT_TRY, RACE_TRIES};
use crate::{Delivery, ObjectState};

/// No race is followed for longer.
const MOST_ROUNDS: u32 = 10;
/// A larger bonus to a contest is as good as this.
const MOST_BONUS: usize = 9;
/// A taker is never surer than this to get its try, nor likelier than this to be lost in a round.
const SURE_TRY: f64 = 0.9;
const SURE_LOSS: f64 = 0.7;

/// How the side that takes stands.
pub struct Race {
    /// The chance that it takes enough in time, if the objects keep their pace.
    pub chance: f64,
    pub chase: Chase,
    /// What its taker adds to a contest.
    pub bonus: u8,
    /// How many it has left for the last object.
    pub rounds: u32,
}

impl Tactics<'_> {
    /// `None` unless this is the one ship that takes objects which the enemy is delivering.
    pub fn race(&self, taker: &ShipEstimate) -> Option<Race> {
        let (view, side) = (self.view, taker.ship.side);
        let quest = self.quests[side.index()].filter(|it| it.taker == Some(taker.ship.id) && it.haul.takes)?;
        let delivery = view.goals.delivery.as_ref().filter(|it| it.side != side && it.kind == quest.haul.kind)?;
        let chase = self.best_chase(taker, &moves(view, taker.ship));
        let deadlines = self.deadlines(&quest, delivery, taker);
        let (chance, rounds) = (self.in_time(&quest, taker, chase, &deadlines), deadlines.last().copied().unwrap_or(0));
        Some(Race { chance, chase, bonus: quest.bonus_of(taker.ship), rounds })
    }

    fn in_time(&self, quest: &Quest, taker: &ShipEstimate, chase: Chase, deadlines: &[u32]) -> f64 {
        let guns: f64 = self.view.flying(taker.ship.side.other()).map(|ship| f64::from(ship.attack)).sum();
        let hazard = (RACE_HAZARD * guns / taker.ship.endurance().max(1.0)).min(SURE_LOSS);
        // By how many more objects have been taken, and by the bonus.
        let mut states = vec![[0.0; MOST_BONUS + 1]; deadlines.len()];
        let Some(first) = states.first_mut() else { return 1.0 };
        first[usize::from(quest.bonus_of(taker.ship)).min(MOST_BONUS)] = 1.0;
        let mut won = 0.0;
        for round in 0..deadlines.last().copied().unwrap_or(0) {
            let tries = match round {
                0 => SURE_TRY * ramp(chase.now, 0.0, 0.5),
                1 => RACE_NEXT_TRY * ramp(chase.next, 0.2, 0.8),
                _ => RACE_TRIES,
            };
            for count in (0..states.len()).rev() {
                let before = std::mem::take(&mut states[count]);
                for (bonus, &share) in before.iter().enumerate().filter(|it| *it.1 > 0.0 && round < deadlines[count]) {
                    let taken = share * tries * quest.chance(bonus as u8);
                    *states.get_mut(count + 1).map_or(&mut won, |next| &mut next[bonus]) += taken;
                    states[count][(bonus + 1).min(MOST_BONUS)] += share * tries - taken;
                    states[count][bonus] += share * (1.0 - tries);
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

    /// For each object still to be taken, how many rounds there are for it. The nearest is taken first.
    fn deadlines(&self, quest: &Quest, delivery: &Delivery, taker: &ShipEstimate) -> Vec<u32> {
        let wanted =
            usize::from(delivery.wanted.saturating_sub(self.view.objects_in(delivery.kind, ObjectState::Escaped)))
                .max(1);
        let closeness = self.cargo().map(|it| -it.gap(taker.likely[0].0, taker.half, 0));
        let mut taken = best(closeness.enumerate()).map(|(nearest, _)| nearest);
        let mut rounds = Vec::from_iter(self.cargo().map(|it| it.rounds.min(MOST_ROUNDS)));
        let deadline = |_| {
            let deadline = rounds.get(wanted - 1).or(rounds.last()).copied();
            deadline.inspect(|_| _ = rounds.remove(taken.take().unwrap_or(0))).unwrap_or(0)
        };
        (0..quest.left).map(deadline).collect()
    }
}
