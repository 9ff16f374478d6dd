//! The search for a mission's best plan, in the background.

use bevy::prelude::Resource;
use rangeband_core::Search as _;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, Deck, Puzzle, Solution, Solver, View};
use rangeband_text::tr;

use super::worth;
use crate::window::Job;

/// How often a search looks whether it is still wanted, and how many of those looks pass between its reports.
const SLICES: u32 = 60;
const SLICES_A_REPORT: u32 = 6;

struct Search {
    puzzle: Puzzle,
    seed: u64,
    /// The share of the work that is done, and the best plan so far.
    job: Job<(f64, Solution)>,
}

/// It outlasts a game, so that the lab knows the plan that the result showed.
#[derive(Resource, Default)]
pub struct Best(Option<Search>);

pub fn puzzle(view: &View) -> Puzzle {
    Puzzle { deck: Deck::Legal, ..Puzzle::of(view) }
}

impl Best {
    /// Takes in the search's news, and forgets a search for another mission.
    pub fn follow(&mut self, view: &View) {
        self.0.take_if(|it| it.puzzle.mission != view.mission || it.puzzle.boards.len() != view.boards().len());
        self.0.iter_mut().for_each(|search| _ = search.job.listen());
    }

    /// Searches from the boards as they lie. An earlier plan stays only if it is better, since the new is nearer.
    pub fn search(&mut self, canvas: &Canvas, view: &View) {
        let (known, puzzle) = (self.plan().cloned(), puzzle(view));
        let (seed, asked) = (self.0.as_ref().map_or(0, |search| search.seed + 1), puzzle.clone());
        let job = Job::start(canvas, move |reporter| {
            let mut solver = Solver::new(asked, seed);
            for slice in (0..=SLICES).take_while(|_| !reporter.search().is_interrupted()) {
                if slice > 0 {
                    solver.run(Solver::ENOUGH / SLICES);
                }
                if slice % SLICES_A_REPORT == 0 {
                    let found = solver.best();
                    let best = known.clone().filter(|known| known.beats(&found)).unwrap_or(found);
                    reporter.report((f64::from(slice) / f64::from(SLICES), best));
                }
            }
        });
        self.0 = Some(Search { puzzle, seed, job });
    }

    /// The boards that the last search began with.
    pub fn start(&self) -> Option<&[Board]> {
        self.0.as_ref().map(|search| search.puzzle.boards.as_slice())
    }

    /// The best so far.
    pub fn plan(&self) -> Option<&Solution> {
        self.0.as_ref()?.job.latest().map(|(_, plan)| plan)
    }

    /// "Best found: +34".
    pub fn headline(&self) -> Option<String> {
        self.plan().map(|plan| tr!("sa-lab-best-worth", worth = worth(&plan.odds)))
    }

    /// How far a search has come, while one runs.
    pub fn progress(&self) -> Option<f64> {
        let job = self.0.as_ref().map(|search| &search.job).filter(|job| !job.is_done())?;
        Some(job.latest().map_or(0.0, |&(share, _)| share))
    }
}
