//! The chance of a plan that has been chosen already, and the best of the other choices.

use rangeband_core::{Duel, Game, Plan, Search, player_rng};

use crate::analysis::{BATCH, Candidate, heat_batches};
use crate::{Estimate, Question, Workers};

/// Its chances are those of the seat that decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighing<G: Game> {
    pub estimate: Estimate,
    /// A whole plan. In one that is made piece by piece, only the first piece's part differs.
    pub next_best: Option<(Plan<G>, Estimate)>,
    pub is_done: bool,
}

impl<G: Duel> Question<G> {
    /// Reports the weighing as it sharpens. `None` if the plan is refused, or if it was interrupted.
    pub fn weigh(
        &self,
        plan: &[G::Command],
        workers: &impl Workers,
        mut report: impl FnMut(&Weighing<G>),
    ) -> Option<Weighing<G>> {
        let (mut both, all_games) = (vec![Candidate::of(plan.to_vec())], self.games as usize);
        let mut games = BATCH.min(all_games);
        self.play_up_to(&mut both, games, workers);
        report(&Weighing { estimate: both[0].estimate()?, next_best: None, is_done: false });

        let (mut others, mut in_heats) = (self.others_than(plan), 0);
        for (count, each) in heat_batches(others.len(), all_games) {
            others.truncate(count);
            self.run_heat(&mut others, in_heats..in_heats + each, workers);
            in_heats += each;
        }
        both.extend(others.into_iter().next());
        loop {
            games = all_games.min(games + BATCH);
            self.play_up_to(&mut both, games, workers);
            let estimate = both[0].estimate().filter(|_| !workers.search().is_interrupted())?;
            let next_best = both.get(1).and_then(|other| {
                let its = other.estimate()?;
                // As in an analysis, a lead that is only luck is taken off.
                let chance = if its.beats(&estimate) { its.chance } else { its.chance.min(estimate.chance) };
                Some((other.plan.clone(), Estimate { chance, ..its }))
            });
            let weighing = Weighing { estimate, next_best, is_done: games == all_games };
            report(&weighing);
            if weighing.is_done {
                return Some(weighing);
            }
        }
    }

    fn others_than(&self, plan: &[G::Command]) -> Vec<Candidate<G>> {
        let piece = plan.iter().find_map(G::piece_of);
        let commands = self.known().candidates(self.seat(), piece, &mut player_rng(self.seed)).commands;
        let is_new = |&(place, command): &(usize, &G::Command)| {
            G::piece_of(command) == piece && !plan.contains(command) && !commands[..place].contains(command)
        };
        let with = |command: &G::Command| {
            let part = |own: &G::Command| if G::piece_of(own) == piece { command.clone() } else { own.clone() };
            if piece.is_some() { Some(Candidate::of(plan.iter().map(part).collect())) } else { self.candidate(command) }
        };
        commands.iter().enumerate().filter(is_new).filter_map(|(_, command)| with(command)).collect()
    }
}
