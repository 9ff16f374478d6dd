//! The best choices at a decision.

use std::sync::atomic::{AtomicBool, Ordering};

use rangeband_coach::{Playouts, Question, SingleThread, Workers};
use rangeband_core::{Record, Seat};

use crate::archery::{Archery, BEST_STAND, Move, ring};

/// Runs its jobs from the last to the first, until its flag is set.
pub struct Backwards(pub AtomicBool);

impl Workers for Backwards {
    fn each<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
        Vec::from_iter((0..count).rev().map(job)).into_iter().rev().collect()
    }

    fn search(&self) -> Playouts<'_> {
        Playouts::until(&self.0)
    }
}

fn second_archers_shot() -> Question<Archery> {
    let mut record = Record::<Archery>::new((), 3).unwrap();
    for (seat, command) in [(0, Move::Stand(BEST_STAND)), (1, Move::Stand(BEST_STAND)), (0, Move::Aim)] {
        record.play(Seat(seat), command).unwrap();
    }
    Question::new(record.game(), Seat(1))
}

#[test]
fn the_legal_choices_are_ranked_once_each_by_the_chance_of_the_seat_that_decides() {
    let (question, mut margins) = (second_archers_shot(), Vec::new());
    let analysis = question.analyse(&SingleThread, |so_far| margins.push(so_far.estimate.margin)).unwrap();
    let commands = Vec::from_iter(analysis.choices.iter().map(|choice| choice.command.clone()));
    assert_eq!((commands, analysis.compared), (vec![Move::Aim, Move::Snatch, Move::Fumble], 3));
    // Level after a sure hit, the two have the same shots left.
    assert!((analysis.estimate.chance - 0.5).abs() < analysis.estimate.margin, "{analysis:?}");
    assert!(analysis.is_done() && analysis.too_close().is_none() && margins[0] > 3.0 * analysis.estimate.margin);
    assert_eq!(question.judge(&Move::Snatch, &SingleThread), Some(analysis.choices[1].estimate));
    assert_eq!(question.judge(&Move::Stand(BEST_STAND), &SingleThread), None);
}

#[test]
fn the_luck_that_picks_the_best_of_equal_choices_is_not_in_their_figures() {
    let mut question = Question::new(&Archery::default(), Seat(0));
    question.games = 20_000;
    let truth = question.judge(&Move::Stand([BEST_STAND[0] + 1.0, BEST_STAND[1]]), &SingleThread).unwrap().chance;
    let [mut shown, mut luckiest] = [0.0; 2];
    for seed in 1..=200 {
        (question.seed, question.games) = (seed, 100);
        let analysis = question.analyse(&SingleThread, |_| {}).unwrap();
        let chances = Vec::from_iter(analysis.choices.iter().map(|choice| choice.estimate.chance));
        assert!(analysis.compared == 20 && chances.is_sorted_by(|a, b| a >= b), "{analysis:?}");
        assert_eq!(analysis.estimate.chance, chances[0]);
        shown += chances[0] / 200.0;
        let alone = ring().map(|at| question.judge(&Move::Stand(at), &SingleThread).unwrap().chance);
        luckiest += alone.fold(0.0, f64::max) / 200.0;
    }
    assert!(luckiest > truth + 0.04, "the stands' luck is too alike to test anything: {luckiest} against {truth}");
    assert!((shown - truth).abs() < 0.01, "{shown} against {truth}");
}

#[test]
fn an_analysis_does_not_depend_on_the_order_of_its_jobs_and_stops_when_interrupted() {
    let (question, workers) = (Question::new(&Archery::default(), Seat(0)), Backwards(false.into()));
    assert_eq!(question.analyse(&workers, |_| {}).unwrap(), question.analyse(&SingleThread, |_| {}).unwrap());
    let mut reports = 0;
    let interrupt = |_: &_| {
        reports += 1;
        workers.0.store(true, Ordering::Relaxed);
    };
    assert_eq!((question.analyse(&workers, interrupt), reports), (None, 1));
}

#[test]
fn a_plan_is_weighed_against_the_best_of_the_others_even_if_that_is_better() {
    let question = second_archers_shot();
    let weigh = |command| question.weigh(&[command], &SingleThread, |_| {});
    let figure = |command| question.judge(&command, &SingleThread).unwrap();
    for (plan, other) in [(Move::Aim, Move::Snatch), (Move::Fumble, Move::Aim)] {
        let weighing = weigh(plan.clone()).unwrap();
        assert_eq!((weighing.estimate, weighing.next_best), (figure(plan), Some((vec![other.clone()], figure(other)))));
    }
    assert_eq!(weigh(Move::Stand(BEST_STAND)), None);
}
