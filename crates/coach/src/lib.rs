//! The coach, for any game: computer players, matches, search, set-ups, analysis and reviews.
//!
//! It knows no clock or thread. Work is counted in playouts, and a long job borrows its caller's [`Workers`].
//!
//! It holds no tactics: each game brings its own. Start at [`Players`], then read [`Playouts`] for the search and
//! [`Rating`] for how a position is measured.

mod analysis;
mod estimate;
mod heat;
mod matches;
mod next_best;
mod players;
mod playout;
mod rating;
mod review;
mod search;
mod setup;
mod workers;

pub use analysis::{Analysis, Choice, Question};
pub use estimate::Estimate;
pub use heat::{HeatMap, Square};
pub use matches::Match;
pub use next_best::Weighing;
pub use players::{DecisionJob, Players};
pub use playout::play_ahead;
pub use rangeband_core::Level;
pub use rating::Rating;
pub use review::{Attempt, Mistake, Review, Split, Swing, Verdict, only_player};
pub use search::Playouts;
pub use setup::{Answer, AnswerStep, Mean, Measure, Rematch, RoundChances, Setup, Study};
pub use workers::{SingleThread, Workers};
