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
const SEARCH: usize = 340;
const FIRST_LOOK: usize = 70;
/// How many of each seat's decisions get a second look, and how many a figure.
const SUSPECTS: usize = 9;
const MISTAKES: usize = 5;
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
    /// What it seems to have cost so far.
    loss: f64,
}

/// A mistake, and the first seat's chance once it was made.
type Found<G> = (Mistake<G>, Tally);

impl<'a, G: Duel, W: Workers> Study<'a, G, W> {
    /// Gives each with its place among the moves, and has the plot fall there by its cost.
    pub(super) fn find_mistakes(&mut self, mut report: impl FnMut(f64)) -> Vec<(usize, Mistake<G>)> {
        let mut suspects = self.search(|done| report(0.55 * done));
        let pairs = Self::each_of(FIRST_LOOK / 2, suspects.len());
        let glance = |it: &Suspect<G>| it.decision.gains(&it.plans[..1], Stage::FirstLook, pairs).1[0].mean();
        let losses = self.for_each(&suspects, glance, |done| report(0.55 + 0.1 * done));
        suspects.iter_mut().zip(losses).for_each(|(it, loss)| it.loss = loss.max(-self.measures[it.at].gain));

        let mut suspects = worst(suspects, SUSPECTS);
        let count = SECOND_LOOK * Self::playouts();
        let look = |it: &Suspect<G>| leader(&it.decision.gains(&it.plans, Stage::SecondLook, count).1);
        let leaders = self.for_each(&suspects, look, |done| report(0.65 + 0.13 * done));
        for (suspect, (place, loss)) in suspects.iter_mut().zip(leaders) {
            suspect.plans.swap(0, place);
            suspect.loss = loss;
        }

        let suspects = worst(suspects, MISTAKES);
        let found = self.for_each(&suspects, |it| self.confirm(it), |done| report(0.78 + 0.22 * done));
        let mut mistakes = Vec::new();
        for (at, (mistake, chosen)) in suspects.iter().zip(found).filter_map(|(it, found)| Some((it.at, found?))) {
            let measures = &mut self.measures[at];
            (measures.chosen, measures.gain, measures.margin) = (chosen, -mistake.cost, mistake.margin);
            mistakes.push((at, mistake));
        }
        mistakes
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

    /// Its figure comes from seeds that had no say in picking it.
    fn confirm(&self, suspect: &Suspect<G>) -> Option<Found<G>> {
        let (decision, choice) = (&suspect.decision, self.moves[suspect.at].choice.as_ref()?);
        let Decision { step, seat, .. } = *decision;
        let (piece, better) = Self::blame(decision, &suspect.plans[0]);
        let (mut chosen, gains) =
            decision.gains(std::slice::from_ref(&better), Stage::Figure, FIGURE * Self::playouts());
        let (cost, margin, played) = (gains[0].mean(), gains[0].margin(), decision.played.clone());
        if cost < LEAST_COST.max(margin) {
            return None;
        }
        let seeds = || Stage::Hindsight.seeds(step, HINDSIGHT * Self::playouts());
        if choice.is_blind && !choice.is_secret {
            // The plot knows the secret that the seat did not.
            let (game, search) = (self.record.position(step), self.workers.search());
            chosen = seeds().filter_map(|seed| play_on(game, seat, &played, seed, search)).collect();
        }
        let gain =
            |seed| Some(self.as_it_went(suspect.at, &better, seed)? - self.as_it_went(suspect.at, &played, seed)?);
        let has_luck = choice.is_blind || choice.is_secret || self.moves[suspect.at].rolls;
        let real_gain = has_luck.then(|| Tally::from_iter(seeds().filter_map(gain)));
        let is_only_on_average = real_gain.is_some_and(|gain| gain.count > 0.0 && gain.mean() < LEAST_COST / 4.0);
        let mistake = Mistake { step, seat, piece, played, better, before: 0.0, cost, margin, is_only_on_average };
        Some((mistake, chosen))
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

/// So many for each seat, of those that seem to matter.
fn worst<G: Duel>(mut suspects: Vec<Suspect<G>>, each: usize) -> Vec<Suspect<G>> {
    suspects.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let mut counts = [0; 2];
    suspects.retain(|it| {
        let count = &mut counts[it.decision.seat.index().min(1)];
        *count += 1;
        it.loss >= LEAST_COST / 2.0 && *count <= each
    });
    suspects
}

/// The place of the greatest gain, and its size. The first wins a tie.
fn leader(gains: &[Tally]) -> (usize, f64) {
    gains.iter().map(Tally::mean).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}
