//! What the lab has found out about set-ups, and the one job that finds out more. A job that gives way to a more
//! pressing one loses nothing, and going back to a set-up costs nothing.

use std::collections::VecDeque;

use rangeband_coach::{Answer, Rating, Rematch, Setup, Study};
use rangeband_core::Level;
use rangeband_mat::Canvas;

use crate::table::DuelUi;
use crate::window::Job;

/// Set-ups that are remembered, besides those that are wanted now.
const REMEMBERED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Up to so many games between `quick` players.
    Study(u32),
    Answer,
    Rematch(Level),
}

enum News<G: DuelUi> {
    Study(Box<Study>),
    Answer(Answer<G>),
    Rematch(Rematch),
}

pub struct Found<G: DuelUi> {
    setup: Setup<G>,
    pub study: Study,
    pub answer: Option<Answer<G>>,
    rematches: Vec<Rematch>,
}

impl<G: DuelUi> Found<G> {
    pub fn rematch(&self, opponent: Level) -> Option<&Rematch> {
        self.rematches.iter().find(|it| it.opponent == opponent)
    }

    fn has_done(&self, task: Task) -> bool {
        match task {
            Task::Study(games) => self.study.played() >= games,
            Task::Answer => self.answer.is_some(),
            Task::Rematch(level) => {
                self.rematch(level).map(Rematch::rating).is_some_and(|it| it.games + it.failed >= Rematch::GAMES)
            }
        }
    }
}

pub struct Findings<G: DuelUi> {
    /// The job is about the first.
    found: VecDeque<Found<G>>,
    job: Option<(Task, Job<News<G>>)>,
}

impl<G: DuelUi> Default for Findings<G> {
    fn default() -> Self {
        Self { found: VecDeque::new(), job: None }
    }
}

impl<G: DuelUi> Findings<G> {
    fn place_of(&self, setup: &Setup<G>) -> Option<usize> {
        // Drafts are far quicker to compare than games.
        self.found.iter().position(|it| it.setup.draft == setup.draft && it.setup == *setup)
    }

    pub fn of(&self, setup: &Setup<G>) -> Option<&Found<G>> {
        self.found.get(self.place_of(setup)?)
    }

    /// `None` until a game has been played.
    pub fn rating(&self, setup: &Setup<G>) -> Option<Rating> {
        Some(self.of(setup)?.study.rating).filter(|rating| rating.games > 0)
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    pub fn listen(&mut self) {
        let (Some((_, job)), Some(found)) = (&mut self.job, self.found.front_mut()) else { return };
        match job.listen().then(|| job.latest()).flatten() {
            Some(News::Study(study)) => found.study.clone_from(study),
            Some(News::Answer(answer)) => found.answer = Some(answer.clone()),
            Some(News::Rematch(rematch)) => {
                found.rematches.retain(|it| it.opponent != rematch.opponent);
                found.rematches.push(rematch.clone());
            }
            None => {}
        }
    }

    /// Works on the first of these tasks that is not done.
    pub fn work_on(&mut self, canvas: &Canvas, wanted: &[(&Setup<G>, Task)]) {
        let mut placed = wanted.iter().map(|&(setup, task)| (setup, task, self.place_of(setup)));
        let next = placed.find(|&(_, task, place)| place.is_none_or(|place| !self.found[place].has_done(task)));
        let Some((setup, task, place)) = next else { return self.stop() };
        if place == Some(0) && self.job.as_ref().is_some_and(|job| job.0 == task) {
            return;
        }
        let fresh = || Found { setup: setup.clone(), study: Study::default(), answer: None, rematches: Vec::new() };
        let found = place.and_then(|place| self.found.remove(place)).unwrap_or_else(fresh);
        self.job = Some((task, start(canvas, &found, task)));
        self.found.push_front(found);
        self.found.truncate(REMEMBERED + wanted.len());
    }
}

fn start<G: DuelUi>(canvas: &Canvas, found: &Found<G>, task: Task) -> Job<News<G>> {
    let setup = found.setup.clone();
    match task {
        Task::Study(games) => {
            let so_far = found.study.clone();
            Job::start(canvas, move |reporter| {
                setup.study(so_far, games, &reporter.workers(), |it| reporter.report(News::Study(it.clone().into())));
            })
        }
        Task::Answer => Job::start(canvas, move |reporter| {
            let answer = setup.answer(&reporter.workers());
            reporter.report(News::Answer(answer.unwrap_or(Answer { steps: Vec::new(), rating: None })));
        }),
        Task::Rematch(level) => {
            let so_far = found.rematch(level).cloned().unwrap_or(Rematch::against(level));
            Job::start(canvas, move |reporter| {
                setup.rematch(so_far, Rematch::GAMES, &reporter.workers(), |it| {
                    reporter.report(News::Rematch(it.clone()))
                });
            })
        }
    }
}
