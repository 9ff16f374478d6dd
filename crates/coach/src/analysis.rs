//! The best few choices at one decision, each with its chance of winning.
//!
//! Heats of short playouts pick and rank the choices. The best of many estimates is partly luck, so their figures come
//! from whole games on other seeds, which have no say in the picking.

use std::ops::Range;

use rand::Rng;
use rangeband_core::{Candidates, Chance, Duel, Events, Horizon, Plan, Search, Seat, player_rng};

use crate::playout::for_seat;
use crate::{Estimate, Workers, play_ahead};

const SHOWN: usize = 3;
const HEAT_SEEDS: u64 = 1 << 32;
/// The first candidate is the choice of `quick`. Another must do this much better in the heats to come before it.
const HEAD_START: f64 = 0.01;
/// Each heat is run in this many batches, so that there is soon something to show.
const HEAT_BATCHES: usize = 4;
/// The games that each choice gets between two reports, while the heats are run and after them.
const EARLY_BATCH: usize = 8;
pub(crate) const BATCH: usize = 32;

/// What one seat should do. It holds no secret of the other seat, and can be sent to another thread.
#[derive(Clone, Debug, PartialEq)]
pub struct Question<G: Duel> {
    known: G,
    seat: Seat,
    /// The piece to advise, if the decision is made piece by piece.
    pub piece: Option<G::Piece>,
    pub seed: u64,
    /// The games behind each finished figure. The heats get about as many playouts in all.
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice<G: Duel> {
    pub command: G::Command,
    pub estimate: Estimate,
}

/// Its chances are those of the seat that decides.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<G: Duel> {
    pub seat: Seat,
    /// The piece that the choices are about, if the decision is made piece by piece.
    pub subject: Option<G::Piece>,
    /// The chance after the best choice.
    pub estimate: Estimate,
    /// The best first. There is at least one.
    pub choices: Vec<Choice<G>>,
    /// How many commands were compared.
    pub compared: usize,
    /// The playouts so far, and how many there will be.
    pub played: usize,
    pub planned: usize,
}

pub(crate) struct Candidate<G: Duel> {
    /// The command, and then whatever the seat must add before the game moves on.
    pub plan: Plan<G>,
    heat_score: f64,
    /// What is added to each of its playouts in a heat.
    head_start: f64,
    /// The seat's share of the whole game with each seed, unless that game could not be played.
    shares: Vec<Option<f64>>,
}

impl<G: Duel> Candidate<G> {
    pub fn of(plan: Plan<G>) -> Self {
        Self { plan, heat_score: 0.0, head_start: 0.0, shares: Vec::new() }
    }

    pub fn estimate(&self) -> Option<Estimate> {
        Estimate::of(self.shares.iter().flatten().copied())
    }
}

impl<G: Duel> Question<G> {
    pub const GAMES: u32 = 1000;

    pub fn new(game: &G, seat: Seat) -> Self {
        Self { known: game.as_known_to(seat), seat, piece: None, seed: 0, games: Self::GAMES }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// The game without what the seat may not know.
    pub fn known(&self) -> &G {
        &self.known
    }

    /// Reports the analysis as it sharpens. `None` if the seat has nothing to decide, or if it was interrupted.
    pub fn analyse(&self, workers: &impl Workers, mut report: impl FnMut(&Analysis<G>)) -> Option<Analysis<G>> {
        let Candidates { subject, commands } = self.known.candidates(self.seat, self.piece, &mut player_rng(self.seed));
        let distinct = commands.iter().enumerate().filter(|&(place, command)| !commands[..place].contains(command));
        let mut running = Vec::from_iter(distinct.filter_map(|(_, command)| self.candidate(command)));
        running.first_mut()?.head_start = HEAD_START;
        let (compared, all_games) = (running.len(), self.games as usize);
        let mut batches = heat_batches(compared, all_games).into_iter();
        let planned =
            batches.clone().map(|(count, each)| count * each).sum::<usize>() + compared.min(SHOWN) * all_games;
        let (mut in_heats, mut games) = (0, 0);
        loop {
            if let Some((count, each)) = batches.next() {
                running.truncate(count);
                self.run_heat(&mut running, in_heats..in_heats + each, workers);
                in_heats += count * each;
            }
            games = all_games.min(games + if batches.len() > 0 { EARLY_BATCH } else { BATCH });
            let best = &mut running[..compared.min(SHOWN)];
            self.play_up_to(best, games, workers);
            if workers.search().is_interrupted() {
                return None;
            }
            let (played, choices) = (in_heats + best.len() * games, ranked(best));
            let estimate = choices.first()?.estimate;
            let analysis = Analysis { seat: self.seat, subject, estimate, choices, compared, played, planned };
            report(&analysis);
            if played == planned {
                return Some(analysis);
            }
        }
    }

    /// One command's figure, from the games that an analysis would play. `None` if it is refused or interrupted.
    pub fn judge(&self, command: &G::Command, workers: &impl Workers) -> Option<Estimate> {
        let mut alone = [self.candidate(command)?];
        // Batches let other work have its turn at the threads.
        for games in (0..self.games as usize).step_by(BATCH).take_while(|_| !workers.search().is_interrupted()) {
            self.play_up_to(&mut alone, (games + BATCH).min(self.games as usize), workers);
        }
        alone[0].estimate().filter(|_| !workers.search().is_interrupted())
    }

    pub(crate) fn candidate(&self, command: &G::Command) -> Option<Candidate<G>> {
        let mut plan = vec![command.clone()];
        if G::ends_plan(command) {
            self.guessed(self.seed).accepts(self.seat, command).then_some(())?;
        } else {
            let mut begun = self.known.clone();
            begun.apply(self.seat, command, &mut Chance::seeded(self.seed), &mut Events::ignored()).ok()?;
            plan.extend(begun.rest_of_plan(self.seat, &mut player_rng(self.seed)));
        }
        Some(Candidate::of(plan))
    }

    fn guessed(&self, seed: u64) -> G {
        let mut game = self.known.clone();
        game.guess(self.seat, &mut player_rng(!seed));
        game
    }

    /// Playouts with the same number meet the same secrets and the same dice, so that luck cancels out.
    fn play(&self, plan: &[G::Command], horizon: Horizon, number: u64, workers: &impl Workers) -> Option<f64> {
        if workers.search().is_interrupted() {
            return None;
        }
        let seed = player_rng(self.seed).next_u64().wrapping_add(number);
        play_ahead(&mut self.guessed(seed), self.seat, plan, horizon, seed).map(|chance| for_seat(self.seat, chance))
    }

    /// Leaves the best first.
    pub(crate) fn run_heat(&self, running: &mut [Candidate<G>], numbers: Range<usize>, workers: &impl Workers) {
        let scores = workers.each(running.len() * numbers.len(), |job| {
            let number = HEAT_SEEDS + (numbers.start + job % numbers.len()) as u64;
            self.play(&running[job / numbers.len()].plan, G::REVIEW.horizon, number, workers).unwrap_or(0.0)
        });
        for (candidate, scores) in running.iter_mut().zip(scores.chunks(numbers.len())) {
            candidate.heat_score += scores.iter().map(|score| score + candidate.head_start).sum::<f64>();
        }
        running.sort_by(|a, b| b.heat_score.total_cmp(&a.heat_score));
    }

    pub(crate) fn play_up_to(&self, candidates: &mut [Candidate<G>], games: usize, workers: &impl Workers) {
        let lacking = |place: usize| (candidates[place].shares.len()..games).map(move |game| (place, game as u64));
        let jobs = Vec::from_iter((0..candidates.len()).flat_map(lacking));
        let shares = workers
            .each(jobs.len(), |job| self.play(&candidates[jobs[job].0].plan, Horizon::End, jobs[job].1, workers));
        for ((place, _), share) in jobs.into_iter().zip(shares) {
            candidates[place].shares.push(share);
        }
    }
}

/// For each batch, how many candidates are still running and how many playouts each gets. Half drop out after a heat,
/// and the last heat ranks those that are shown.
pub(crate) fn heat_batches(candidates: usize, playouts: usize) -> Vec<(usize, usize)> {
    let halving = std::iter::successors(Some(candidates), |count| Some(count.div_ceil(2)));
    let last = Some(candidates.min(SHOWN)).filter(|&count| count > 1);
    let heats = Vec::from_iter(halving.take_while(|&count| count > SHOWN).chain(last));
    let batches = |&count: &usize| [(count, (playouts / (heats.len() * HEAT_BATCHES * count)).max(1)); HEAT_BATCHES];
    heats.iter().flat_map(batches).collect()
}

/// In the order of the heats, which have less noise, unless the whole games show by more than luck that it is wrong.
fn ranked<G: Duel>(best: &[Candidate<G>]) -> Vec<Choice<G>> {
    let mut choices = Vec::<Choice<G>>::new();
    for (candidate, estimate) in best.iter().filter_map(|it| Some((it, it.estimate()?))) {
        let place = choices.iter().position(|earlier| estimate.beats(&earlier.estimate));
        choices.insert(place.unwrap_or(choices.len()), Choice { command: candidate.plan[0].clone(), estimate });
    }
    // What a later choice has over an earlier one is now only luck. Taking it off flatters none of them.
    for place in 1..choices.len() {
        choices[place].estimate.chance = choices[place].estimate.chance.min(choices[place - 1].estimate.chance);
    }
    choices
}

impl<G: Duel> Analysis<G> {
    pub fn is_done(&self) -> bool {
        self.played == self.planned
    }

    /// The places of the first choices whose margins overlap, such as `0..2` for the best two.
    pub fn too_close(&self) -> Option<Range<usize>> {
        (0..self.choices.len()).find_map(|first| {
            let overlaps = |other: &&Choice<G>| other.estimate.overlaps(&self.choices[first].estimate);
            let count = self.choices[first..].iter().take_while(overlaps).count();
            (count > 1).then_some(first..first + count)
        })
    }
}
