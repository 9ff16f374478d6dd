//! Finding the mistakes: a search at every decision, and then ever longer looks at ever fewer of them.

use rangeband_core::{Chance, Duel, Events, Plan, STEP_LIMIT, Seat};

use super::decision::{Decision, Stage};
use super::mistake::{FIGURE, LEAST_COST, Mistake};
use super::moves::{is_same, other};
use super::tally::Tally;
use super::{MOST_FOR_ONE, Study, play_on};
use crate::Workers;
use crate::playout::for_seat;

/// What the search and the first look may spend over the whole game, in multiples of the playouts of `Duel::REVIEW`.
const SEARCH: usize = 320;
const FIRST_LOOK: usize = 60;
/// How many of each seat's decisions get a figure for the fall that they seem to have caused.
const FALLS: usize = 5;
/// How many of its others get a second look for what they seem to have missed, and how many a figure.
const MISSES: [usize; 2] = [5, 3];
/// The playouts of each plan in a second look, and with hindsight, in the same multiples.
const SECOND_LOOK: usize = 2;
const HINDSIGHT: usize = 2;
/// A choice that seems to lose this much gets twice the search.
const DOUBLING_LOSS: f64 = 0.05;
/// Even where the game is as good as decided, a decision gets this share of the search that it would in an even one.
const LEAST_STAKE: f64 = 0.1;

struct Suspect<'a, G: Duel> {
    /// Its place among the moves.
    at: usize,
    decision: Decision<'a, G>,
    /// What might have been better. The first is preferred.
    plans: Vec<Plan<G>>,
    /// What it seems to have lost so far, at first against `quick` and then against the first of those plans.
    loss: f64,
}

/// A decision for which there was a better choice.
struct Found<G: Duel> {
    mistake: Mistake<G>,
    /// The first seat's chance once it was made.
    chosen: Tally,
}

impl<'a, G: Duel, W: Workers> Study<'a, G, W> {
    /// Gives each with its place among the moves, and has the plot fall there by its cost.
    pub(super) fn find_mistakes(&mut self, mut report: impl FnMut(f64)) -> Vec<(usize, Mistake<G>)> {
        let (mut falls, mut misses) = worst(self.search(|done| report(0.5 * done)), FALLS);
        let pairs = Self::each_of(FIRST_LOOK / 2, misses.len());
        let glance = |it: &Suspect<G>| it.decision.gains(&it.plans[..1], Stage::FirstLook, pairs).1[0].mean();
        let losses = self.for_each(&misses, glance, |done| report(0.5 + 0.1 * done));
        misses.iter_mut().zip(losses).for_each(|(it, loss)| it.loss = loss);
        let mut misses = worst(misses, MISSES[0]).0;
        self.look_again(&mut misses, |done| report(0.6 + 0.08 * done));
        self.look_again(&mut falls, |done| report(0.68 + 0.08 * done));

        let suspects = Vec::from_iter(falls.into_iter().chain(worst(misses, MISSES[1]).0));
        let found = self.for_each(&suspects, |it| self.confirm(it), |done| report(0.76 + 0.24 * done));
        let mut mistakes = Vec::new();
        for (at, (gain, found)) in suspects.iter().map(|it| it.at).zip(found) {
            let measures = &mut self.measures[at];
            (measures.gain, measures.margin) = (gain.discounted(), gain.margin());
            if let Some(Found { mistake, chosen }) = found {
                measures.chosen = chosen;
                measures.gain = if mistake.cost > 0.0 { -mistake.cost } else { measures.gain };
                mistakes.push((at, mistake));
            }
        }
        mistakes
    }

    /// Puts the best of each one's plans first.
    fn look_again(&self, suspects: &mut [Suspect<G>], report: impl FnMut(f64)) {
        let count = SECOND_LOOK * Self::playouts();
        let look = |it: &Suspect<G>| leader(&it.decision.gains(&it.plans, Stage::SecondLook, count).1);
        let leaders = self.for_each(suspects, look, report);
        for (suspect, (place, loss)) in suspects.iter_mut().zip(leaders) {
            suspect.plans.swap(0, place);
            suspect.loss = loss;
        }
    }

    /// The search goes where there is most to choose from, the game is most open, and a loss is already suspected.
    fn search(&self, report: impl FnMut(f64)) -> Vec<Suspect<'a, G>> {
        let is_open = |it: &Decision<G>| !it.played.iter().any(G::concedes);
        let open = self.workers.each(self.moves.len(), |at| {
            self.decision(at).filter(is_open).map(|decision| (at, decision.candidates(), decision))
        });
        let plot = self.first_plot();
        let weigh = |(at, plans, decision): (usize, Vec<Plan<G>>, Decision<'a, G>)| {
            let (chance, loss) = (plot.swings[at].before, (-self.measures[at].gain).max(0.0));
            let stake = (2.0 * (chance * (1.0 - chance)).sqrt()).max(LEAST_STAKE);
            let weight = (plans.len() - 1) as f64 * stake * (1.0 + loss / DOUBLING_LOSS).min(4.0);
            (weight, Suspect { at, decision, plans, loss })
        };
        let mut open = Vec::from_iter(open.into_iter().flatten().map(weigh));
        // Jobs of a like size keep every thread busy.
        open.sort_by(|a, b| b.0.total_cmp(&a.0));
        let each = (SEARCH * Self::playouts()) as f64 / open.iter().map(|it| it.0).sum::<f64>().max(1.0);
        let search = |(weight, Suspect { decision, plans, .. }): &(f64, Suspect<G>)| {
            let playouts = ((weight * each) as usize).min(plans.len() * MOST_FOR_ONE * Self::playouts() / 2);
            let mut better = vec![plans[decision.best_of(plans, playouts as u32)].clone(), decision.quick(0)];
            better.dedup_by(|a, b| is_same::<G>(a, b));
            better.retain(|plan| !is_same::<G>(plan, &decision.played));
            better
        };
        let better = self.for_each(&open, search, report);
        let suspects = open.into_iter().zip(better).map(|((_, suspect), plans)| Suspect { plans, ..suspect });
        suspects.filter(|it| !it.plans.is_empty()).collect()
    }

    /// What the choice gained on `quick`, and the better choice if it proves to be one. These figures come from seeds
    /// that had no say in picking it.
    fn confirm(&self, suspect: &Suspect<G>) -> (Tally, Option<Found<G>>) {
        let (decision, count) = (&suspect.decision, FIGURE * Self::playouts());
        let Decision { step, seat, .. } = *decision;
        let on_quick = match self.moves[suspect.at].is_unusual() {
            true => decision.gain_on_quick(Stage::Fall, count),
            false => Tally::default(),
        };
        let (piece, better) = Self::blame(decision, &suspect.plans[0]);
        let (chosen, gains) = decision.gains(std::slice::from_ref(&better), Stage::Figure, count);
        let (gain, fall) = (gains[0].mean(), -on_quick.mean());
        if gain < LEAST_COST.max(gains[0].margin()) {
            return (on_quick, None);
        }
        let (cost, margin) = match fall >= LEAST_COST.max(on_quick.margin()) {
            true => (fall.min(gain), on_quick.margin()),
            false => (0.0, gains[0].margin()),
        };
        let played = decision.played.clone();
        let mistake =
            Mistake { step, seat, piece, played, better, before: 0.0, cost, gain, margin, is_only_on_average: false };
        (on_quick, Some(self.with_hindsight(suspect.at, Found { mistake, chosen })))
    }

    fn with_hindsight(&self, at: usize, Found { mut mistake, mut chosen }: Found<G>) -> Found<G> {
        let (is_blind, is_secret) =
            self.moves[at].choice.as_ref().map(|it| (it.is_blind, it.is_secret)).unwrap_or_default();
        let Mistake { step, seat, ref played, ref better, .. } = mistake;
        let seeds = || Stage::Hindsight.seeds(step, HINDSIGHT * Self::playouts());
        if is_blind && !is_secret {
            // The plot knows the secret that the seat did not.
            let (game, search) = (self.record.position(step), self.workers.search());
            chosen = seeds().filter_map(|seed| play_on(game, seat, played, seed, search)).collect();
        }
        if is_blind || is_secret || self.moves[at].rolls {
            let gain = |seed| Some(self.as_it_went(at, better, seed)? - self.as_it_went(at, played, seed)?);
            let gain = Tally::from_iter(seeds().filter_map(gain));
            mistake.is_only_on_average = gain.count > 0.0 && gain.mean() < LEAST_COST / 4.0;
        }
        Found { mistake, chosen }
    }

    /// The piece whose part of the plan cost most. If mending that part does as well as this plan, it stands for it.
    fn blame(decision: &Decision<G>, better: &Plan<G>) -> (Option<G::Piece>, Plan<G>) {
        let parts =
            Vec::from_iter(better.iter().filter(|it| G::piece_of(it).is_some() && !decision.played.contains(it)));
        if parts.len() < 2 {
            return (parts.first().copied().and_then(G::piece_of), better.clone());
        }
        let mut plans = Vec::from_iter(parts.iter().map(|part| decision.with_part(part)).chain([better.clone()]));
        let gains = Vec::from_iter(decision.gains(&plans, Stage::Blame, Self::playouts()).1.iter().map(Tally::mean));
        let worst = (0..parts.len()).max_by(|&a, &b| gains[a].total_cmp(&gains[b])).unwrap_or(0);
        let is_enough = gains[worst] >= gains[parts.len()] - LEAST_COST;
        (G::piece_of(parts[worst]), plans.swap_remove(if is_enough { worst } else { parts.len() }))
    }

    /// The seat's chance after this plan, had it met the other seat's real secrets and the dice that the move rolled.
    fn as_it_went(&self, at: usize, plan: &[G::Command], seed: u64) -> Option<f64> {
        let (start, seat) = (self.moves[at].steps.start, self.moves[at].choice.as_ref()?.seat);
        let mut game = self.record.position(start).clone();
        let is_at_once = game.decides_in_secret(seat) && game.decides_in_secret(other(seat));
        let reply = self.moves.get(at + 1).filter(|_| is_at_once);
        let steps = &self.record.history().steps()[start..reply.unwrap_or(&self.moves[at]).steps.end];
        let mut chance = Chance::recording(!seed, 0, steps.iter().flat_map(|step| step.chance.clone()).collect());
        let mut play = |game: &mut G, seat: Seat, plan: &[G::Command]| {
            plan.iter().try_for_each(|command| game.apply(seat, command, &mut chance, &mut Events::ignored()).ok())
        };
        play(&mut game, seat, plan)?;
        if let Some(reply) = reply.and_then(|it| it.choice.as_ref()).filter(|it| !it.plan.iter().any(G::concedes)) {
            play(&mut game, reply.seat, &reply.plan)?;
        }
        for _ in 0..STEP_LIMIT {
            let Some((due, answer)) = game.due().first().and_then(|it| Some((it, game.obvious(it)?))) else { break };
            play(&mut game, due, &[answer])?;
        }
        play_on(&game, seat, &[], seed, self.workers.search()).map(|chance| for_seat(seat, chance))
    }
}

/// So many for each seat, of those that seem to matter, and then the rest.
fn worst<G: Duel>(mut suspects: Vec<Suspect<G>>, each: usize) -> (Vec<Suspect<G>>, Vec<Suspect<G>>) {
    suspects.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut counts = [0; 2];
    suspects.into_iter().partition(|it| {
        let count = &mut counts[it.decision.seat.index().min(1)];
        *count += 1;
        it.loss >= LEAST_COST / 2.0 && *count <= each
    })
}

/// The place of the greatest gain, and its size. The first wins a tie.
fn leader(gains: &[Tally]) -> (usize, f64) {
    gains.iter().map(Tally::mean).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
