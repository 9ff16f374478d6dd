//! One decision as its seat knew it, played out in several ways.
//!
//! Plans that are compared meet the same guessed secrets and the same dice, so that luck cancels out.

use rangeband_core::{Duel, Effort, Plan, Record, Search, Seat, player_rng};

use super::moves::is_same;
use super::play_on;
use super::tally::Tally;
use crate::Playouts;
use crate::playout::for_seat;

/// The best of many estimates is partly luck, so each part of the work has seeds of its own.
#[derive(Clone, Copy)]
pub enum Stage {
    FirstPlot,
    FinerPlot,
    Comparing,
    Search,
    FirstLook,
    SecondLook,
    Blame,
    Fall,
    Figure,
    Hindsight,
}

impl Stage {
    fn first_seed(self, step: usize) -> u64 {
        ((step as u64) << 32) | ((self as u64) << 24)
    }

    pub fn seeds(self, step: usize, count: usize) -> impl Iterator<Item = u64> {
        (self.first_seed(step)..).take(count)
    }
}

pub struct Decision<'a, G: Duel> {
    /// How many steps had been played before it.
    pub step: usize,
    pub seat: Seat,
    pub played: Plan<G>,
    known: G,
    search: Playouts<'a>,
}

impl<'a, G: Duel> Decision<'a, G> {
    pub fn new(record: &Record<G>, step: usize, seat: Seat, played: Plan<G>, search: Playouts<'a>) -> Self {
        Self { step, seat, played, known: record.position(step).as_known_to(seat), search }
    }

    fn guessed(&self, seed: u64) -> G {
        let mut game = self.known.clone();
        game.guess(self.seat, &mut player_rng(!seed));
        game
    }

    /// The seat's own chance.
    fn chance(&self, guessed: &G, plan: &[G::Command], seed: u64) -> Option<f64> {
        play_on(guessed, self.seat, plan, seed, self.search).map(|chance| for_seat(self.seat, chance))
    }

    fn seeds(&self, stage: Stage, count: usize) -> impl Iterator<Item = u64> {
        stage.seeds(self.step, count).take_while(|_| !self.search.is_interrupted())
    }

    pub fn quick(&self, seed: u64) -> Plan<G> {
        self.known.quick(self.seat, &mut player_rng(seed.rotate_left(20)))
    }

    /// What was played, less all that `quick` might have played.
    pub fn gain_on_quick(&self, stage: Stage, pairs: usize) -> Tally {
        let gain = |seed| {
            let usual = self.quick(seed);
            if is_same::<G>(&usual, &self.played) {
                return Some(0.0);
            }
            let guessed = self.guessed(seed);
            Some(self.chance(&guessed, &self.played, seed)? - self.chance(&guessed, &usual, seed)?)
        };
        self.seeds(stage, pairs).filter_map(gain).collect()
    }

    /// The first seat's chance after what was played, and what each of these plans would have gained on it.
    pub fn gains(&self, plans: &[Plan<G>], stage: Stage, count: usize) -> (Tally, Vec<Tally>) {
        let (mut chances, mut gains) = (Tally::default(), vec![Tally::default(); plans.len()]);
        for seed in self.seeds(stage, count) {
            let guessed = self.guessed(seed);
            let Some(played) = self.chance(&guessed, &self.played, seed) else { continue };
            chances.add(for_seat(self.seat, played));
            for (plan, gain) in plans.iter().zip(&mut gains) {
                *gain += Tally::from_iter(self.chance(&guessed, plan, seed).map(|chance| chance - played));
            }
        }
        (chances, gains)
    }

    /// What was played, with one piece given this command instead.
    pub fn with_part(&self, part: &G::Command) -> Plan<G> {
        let swap = |own: &G::Command| if G::piece_of(own) == G::piece_of(part) { part.clone() } else { own.clone() };
        self.played.iter().map(swap).collect()
    }

    /// What was played, and then the other plans that are worth a try. Those made piece by piece differ in one piece.
    pub fn candidates(&self) -> Vec<Plan<G>> {
        let commands = |piece| self.known.candidates(self.seat, piece, &mut player_rng(self.step as u64)).commands;
        let mut others = Vec::new();
        for piece in self.played.iter().filter_map(G::piece_of) {
            let parts = commands(Some(piece)).into_iter().filter(|it| G::piece_of(it) == Some(piece));
            others.extend(parts.map(|part| self.with_part(&part)));
        }
        if others.is_empty() {
            let guessed = self.guessed(0);
            let whole = commands(None).into_iter().filter(|it| G::ends_plan(it) && guessed.accepts(self.seat, it));
            others.extend(whole.map(|command| vec![command]));
        }
        let mut plans = vec![self.played.clone()];
        for plan in others {
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        plans
    }

    /// The place of the plan that does best in a search by halving.
    pub fn best_of(&self, plans: &[Plan<G>], playouts: u32) -> usize {
        let rng = &mut player_rng(Stage::Search.first_seed(self.step));
        self.search.best_of(&self.known, self.seat, plans, Effort { playouts, ..G::REVIEW }, rng)
    }
}
