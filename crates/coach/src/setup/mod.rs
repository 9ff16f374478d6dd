//! Rating a set-up. `search` looks for a better one, `study` says how its games go, `answer` finds what the enemy should
//! do about it, and `rematch` rates it with other players than `quick`.

mod answer;
mod measures;
mod rematch;
mod search;
mod study;

use std::ops::Range;

use rangeband_core::{Chance, Deployment, Events, Level, Outcome, Seat, player_rng};

pub use self::answer::{Answer, AnswerStep};
pub use self::measures::{Mean, Measure};
pub use self::rematch::Rematch;
pub use self::study::{RoundChances, Study};
use crate::{Match, Rating, Workers};

/// A search picks whatever was lucky, so what it finds is rated again on seeds that it never saw.
pub(crate) const SEARCH_SEEDS: u64 = 1 << 32;
const FRESH_SEEDS: u64 = 2 << 32;

/// A game during set-up, and what one seat has laid out so far. `quick` makes every other choice, anew in each game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup<G: Deployment> {
    pub game: G,
    pub seat: Seat,
    /// `None` if the seat is not due to deploy, or leaves all of it to the computer.
    pub draft: Option<G::Command>,
}

impl<G: Deployment> Setup<G> {
    /// The games behind a finished rating.
    pub const GAMES: u32 = 2000;

    /// The same game and seat, with another draft.
    #[must_use]
    pub fn with(&self, draft: G::Command) -> Self {
        Self { game: self.game.clone(), seat: self.seat, draft: Some(draft) }
    }

    pub fn enemy(&self) -> Seat {
        Seat((self.seat == Seat(0)).into())
    }

    /// Rates it on the same seeds as any other set-up.
    pub fn rate(&self, games: u32, workers: &impl Workers, report: impl FnMut(Rating)) -> Rating {
        self.rate_on(self.draft.as_ref(), 0..games.into(), workers, report)
    }

    /// The draft with its missing pieces placed, the same way each time.
    pub fn completed(&self) -> Option<G::Command> {
        self.game.completed(self.seat, self.draft.as_ref()?, &mut player_rng(0))
    }

    pub(crate) fn rate_afresh(&self, setup: &G::Command, workers: &impl Workers, report: impl FnMut(Rating)) -> Rating {
        self.rate_on(Some(setup), FRESH_SEEDS..FRESH_SEEDS + u64::from(Self::GAMES), workers, report)
    }

    fn rate_on(
        &self,
        draft: Option<&G::Command>,
        seeds: Range<u64>,
        workers: &impl Workers,
        report: impl FnMut(Rating),
    ) -> Rating {
        Rating::measure(seeds, |seed| self.play(draft, seed), workers, report)
    }

    /// The game once a draft has been completed and confirmed.
    fn confirmed(&self, draft: Option<&G::Command>, seed: u64) -> Option<G> {
        let mut game = self.game.clone();
        if let Some(draft) = draft {
            let setup = game.completed(self.seat, draft, &mut player_rng(!seed))?;
            game.apply(self.seat, &setup, &mut Chance::seeded(!seed), &mut Events::ignored()).ok()?;
        }
        Some(game)
    }

    pub(crate) fn play(&self, draft: Option<&G::Command>, seed: u64) -> Option<Outcome> {
        Match::from_position(self.confirmed(draft, seed)?, &[Level::Quick], seed).finish().ok()
    }
}
