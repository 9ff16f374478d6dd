//! A set-up's rating against another player than `quick`, whose games may take seconds each.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rangeband_core::{Deployment, Level, Outcome, Search};

use super::Setup;
use crate::{Match, Rating, Workers};

/// The games that have been played so far, so that the rest can be played later.
#[derive(Clone, Debug, PartialEq)]
pub struct Rematch {
    pub opponent: Level,
    /// By seed. A game that could not be played has no outcome.
    endings: BTreeMap<u32, Option<Outcome>>,
}

impl Rematch {
    /// The games behind a finished one.
    pub const GAMES: u32 = 200;

    pub fn against(opponent: Level) -> Self {
        Self { opponent, endings: BTreeMap::new() }
    }

    /// Who plays the side that is rated. A person does not play at random because the opponent does.
    pub fn own_level(&self) -> Level {
        if self.opponent == Level::Random { Level::Quick } else { self.opponent }
    }

    pub fn rating(&self) -> Rating {
        let mut rating = Rating::default();
        self.endings.values().for_each(|&ending| rating.add(ending));
        rating
    }
}

impl<G: Deployment> Setup<G> {
    /// Plays on until there are so many games, and reports after each. A game that is interrupted counts for nothing.
    pub fn rematch(
        &self,
        so_far: Rematch,
        games: u32,
        workers: &impl Workers,
        report: impl Fn(&Rematch) + Sync,
    ) -> Rematch {
        let mut levels = [so_far.opponent; 2];
        levels[self.seat.index()] = so_far.own_level();
        let seeds = Vec::from_iter((0..games).filter(|seed| !so_far.endings.contains_key(seed)));
        let (rematch, search) = (Mutex::new(so_far), workers.search());
        let play = |seed: u64| {
            (!search.is_interrupted()).then_some(())?;
            let mut playing = Match::from_position(self.confirmed(self.draft.as_ref(), seed)?, &levels, seed);
            while !search.is_interrupted() && playing.advance(&search).ok()?.is_some() {}
            playing.game().outcome()
        };
        workers.each(seeds.len(), |job| {
            let ending = play(seeds[job].into());
            if !search.is_interrupted() {
                let mut rematch = rematch.lock().unwrap_or_else(PoisonError::into_inner);
                rematch.endings.insert(seeds[job], ending);
                report(&rematch);
            }
        });
        rematch.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
