//! Rating a set-up, and looking for a better one.

use std::ops::Range;

use rangeband_core::{Chance, Deployment, Events, Level, Outcome, Search, Seat, player_rng};

use crate::{Match, Rating, Workers};

/// A search picks whatever was lucky, so what it finds is rated again on seeds that it never saw.
pub(crate) const SEARCH_SEEDS: u64 = 1 << 32;
const FRESH_SEEDS: u64 = 2 << 32;

const GENERATIONS: usize = 4;
const CANDIDATES: usize = 16;
/// Games in each heat of a generation, shared among the candidates that are left.
const HEAT_GAMES: usize = 320;

/// A game during set-up, and what one seat has laid out so far. `quick` makes every other choice, anew in each game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup<G: Deployment> {
    pub game: G,
    pub seat: Seat,
    /// `None` unless the seat is due to deploy.
    pub draft: Option<G::Command>,
}

/// How far the search for a better set-up has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Suggestion<G: Deployment> {
    /// The share of the search that is done.
    Searching(f64),
    /// The best set-up found, with its rating so far on fresh seeds.
    Found(G::Command, Rating),
}

impl<G: Deployment> Setup<G> {
    /// The games behind a finished rating.
    pub const GAMES: u32 = 2000;

    /// Rates it on the same seeds as any other set-up.
    pub fn rate(&self, games: u32, workers: &impl Workers, report: impl FnMut(Rating)) -> Rating {
        Rating::measure(0..games.into(), |seed| self.play(self.draft.as_ref(), seed), workers, report)
    }

    /// The draft with its missing pieces placed, the same way each time.
    pub fn completed(&self) -> Option<G::Command> {
        self.game.completed(self.seat, self.draft.as_ref()?, &mut player_rng(0))
    }

    /// Climbs from the draft, keeping the best of each generation of changes. `None` if the draft leaves no room.
    pub fn suggest(&self, workers: &impl Workers, mut report: impl FnMut(Suggestion<G>)) -> Option<Suggestion<G>> {
        let (mut best, mut rng, mut next_seed) = (self.completed()?, player_rng(SEARCH_SEEDS), SEARCH_SEEDS);
        let (heats, mut heats_run) = (GENERATIONS * CANDIDATES.ilog2() as usize, 0);
        for _ in 0..GENERATIONS {
            let changes = Vec::from_iter((1..CANDIDATES).map(|_| self.game.varied(self.seat, &best, &mut rng)));
            let mut running = Vec::from_iter([best].into_iter().chain(changes).map(|setup| (setup, 0.0)));
            while running.len() > 1 {
                let seeds = next_seed..next_seed + (HEAT_GAMES / running.len()) as u64;
                next_seed = seeds.end;
                for (setup, wins) in &mut running {
                    *wins += self.rate_on(setup, seeds.clone(), workers, |_| {}).won(self.seat);
                }
                // The sort is stable, so a change must do better to displace what it came from.
                running.sort_by(|a, b| b.1.total_cmp(&a.1));
                running.truncate(running.len() / 2);
                heats_run += 1;
                report(Suggestion::Searching(f64::from(heats_run) / heats as f64));
            }
            best = running.pop().filter(|_| !workers.search().is_interrupted())?.0;
        }
        let rating = self.rate_afresh(&best, workers, |rating| report(Suggestion::Found(best.clone(), rating)));
        Some(Suggestion::Found(best, rating))
    }

    pub(crate) fn rate_afresh(&self, setup: &G::Command, workers: &impl Workers, report: impl FnMut(Rating)) -> Rating {
        self.rate_on(setup, FRESH_SEEDS..FRESH_SEEDS + u64::from(Self::GAMES), workers, report)
    }

    fn rate_on(
        &self,
        setup: &G::Command,
        seeds: Range<u64>,
        workers: &impl Workers,
        report: impl FnMut(Rating),
    ) -> Rating {
        Rating::measure(seeds, |seed| self.play(Some(setup), seed), workers, report)
    }

    pub(crate) fn play(&self, draft: Option<&G::Command>, seed: u64) -> Option<Outcome> {
        let mut game = self.game.clone();
        if let Some(draft) = draft {
            let setup = game.completed(self.seat, draft, &mut player_rng(!seed))?;
            game.apply(self.seat, &setup, &mut Chance::seeded(!seed), &mut Events::ignored()).ok()?;
        }
        Match::from_position(game, &[Level::Quick], seed).finish().ok()
    }
}
