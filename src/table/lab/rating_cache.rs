//! Ratings in the background. Finished ones are remembered, so that going back to a set-up costs nothing.

use std::collections::VecDeque;

use rangeband_coach::{Rating, Setup};
use rangeband_mat::Canvas;

use crate::table::DuelUi;
use crate::window::Job;

const REMEMBERED: usize = 200;

pub struct RatingCache<G: DuelUi>(VecDeque<(Setup<G>, Rating)>);

impl<G: DuelUi> Default for RatingCache<G> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<G: DuelUi> RatingCache<G> {
    pub fn get(&self, setup: &Setup<G>) -> Option<Rating> {
        self.0.iter().find(|(known, _)| known == setup).map(|&(_, rating)| rating)
    }

    pub fn rate(&self, canvas: &Canvas, setup: Setup<G>) -> Job<Rating> {
        let known = self.get(&setup);
        Job::start(canvas, move |reporter| match known {
            Some(rating) => reporter.report(rating),
            None => _ = setup.rate(Setup::<G>::GAMES, &reporter.workers(), |rating| reporter.report(rating)),
        })
    }

    pub fn listen(&mut self, setup: &Setup<G>, job: &mut Job<Rating>) {
        let has_news = job.listen();
        if let Some(&rating) = job.latest().filter(|rating| has_news && rating.games == Setup::<G>::GAMES) {
            self.0.retain(|(known, _)| known != setup);
            self.0.truncate(REMEMBERED - 1);
            self.0.push_front((setup.clone(), rating));
        }
    }
}
