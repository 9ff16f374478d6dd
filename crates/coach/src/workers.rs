//! How a long job gets its games played.

use crate::Playouts;

/// Runs many small jobs, on as many threads as the caller likes. No result depends on how many.
pub trait Workers: Sync {
    /// The results of `job` for each number below `count`, in order.
    fn each<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T>;

    /// The search that the jobs use. Once it is interrupted, a long job ends early with what it has.
    fn search(&self) -> Playouts<'_> {
        Playouts::UNTIL_DONE
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SingleThread;

impl Workers for SingleThread {
    fn each<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync + Send) -> Vec<T> {
        (0..count).map(job).collect()
    }
}
