//! Work on another thread, which wakes the window when it has news and stops when it is dropped.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use egui::Context;
use rangeband_coach::Playouts;
use rangeband_mat::Canvas;

use crate::workers::ThreadPool;

/// Figures that change faster than this cannot be read, and each frame takes time from the work.
const NEWS_INTERVAL: Duration = Duration::from_millis(200);

/// A job ends under this lock, so whoever counts none knows that each has woken the window.
static RUNNING: Mutex<usize> = Mutex::new(0);

/// How many jobs have yet to finish.
pub(super) fn running() -> usize {
    *RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Shared<T> {
    news: Mutex<Option<T>>,
    dropped: AtomicBool,
    done: AtomicBool,
}

pub struct Job<T> {
    shared: Arc<Shared<T>>,
    latest: Option<T>,
    done: bool,
}

/// A job's own end of the line.
pub struct Reporter<T> {
    shared: Arc<Shared<T>>,
    ctx: Context,
    woke: Mutex<Option<Instant>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(canvas: &Canvas, work: impl FnOnce(&Reporter<T>) + Send + 'static) -> Self {
        let shared = Arc::new(Shared { news: Mutex::new(None), dropped: false.into(), done: false.into() });
        let reporter = Reporter { shared: shared.clone(), ctx: canvas.ctx.clone(), woke: Mutex::new(None) };
        *RUNNING.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        std::thread::spawn(move || work(&reporter));
        Self { shared, latest: None, done: false }
    }

    /// Takes in the job's news. Says whether there was any.
    pub fn listen(&mut self) -> bool {
        self.done = self.shared.done.load(Ordering::Acquire);
        let news = self.shared.news.lock().unwrap_or_else(PoisonError::into_inner).take();
        news.map(|news| self.latest = Some(news)).is_some()
    }

    /// Its last report, as of the last [`Job::listen`].
    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub fn is_done(&self) -> bool {
        self.done
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.shared.dropped.store(true, Ordering::Relaxed);
    }
}

impl<T> Reporter<T> {
    pub fn report(&self, news: T) {
        *self.shared.news.lock().unwrap_or_else(PoisonError::into_inner) = Some(news);
        let mut woke = self.woke.lock().unwrap_or_else(PoisonError::into_inner);
        if woke.is_none_or(|woke| woke.elapsed() >= NEWS_INTERVAL) {
            *woke = Some(Instant::now());
            self.ctx.request_repaint();
        }
    }

    /// A search that ends when the job is dropped.
    pub fn search(&self) -> Playouts<'_> {
        Playouts::until(&self.shared.dropped)
    }

    pub fn workers(&self) -> ThreadPool<'_> {
        ThreadPool(self.search())
    }
}

impl<T> Drop for Reporter<T> {
    fn drop(&mut self) {
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        self.shared.done.store(true, Ordering::Release);
        self.ctx.request_repaint();
        *running -= 1;
    }
}
