//! The threads that the coach's long jobs run on.

use rangeband_coach::{Playouts, Workers};
use rayon::prelude::*;

/// Every thread of the current Rayon pool, until this search is interrupted.
#[derive(Clone, Copy)]
pub struct ThreadPool<'a>(pub Playouts<'a>);

impl Workers for ThreadPool<'_> {
    fn each<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
        (0..count).into_par_iter().with_max_len(1).map(job).collect()
    }

    fn search(&self) -> Playouts<'_> {
        self.0
    }
}
