//! Trains the duels' evaluations by self-play, and measures the coach. It is no part of the program.
//!
//! Start at [`train`]. `self_play` turns one game into lessons, and `forces` chooses the games to learn from.

pub mod forces;
pub mod match_up;
pub mod measure;
mod optimiser;
mod self_play;
mod train;

use rangeband_coach::Workers;
use rayon::prelude::*;

pub use train::{Progress, Schedule, train};

/// Every thread of Rayon's pool.
pub struct AllCores;

impl Workers for AllCores {
    fn each<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
        (0..count).into_par_iter().map(job).collect()
    }
}
