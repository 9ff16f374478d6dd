//! What several commands ask for alike.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressStyle};
use rangeband_core::Level;

use super::CommandError;

#[derive(Args)]
pub struct Threads {
    /// How many games to play at once; the results do not depend on it [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn run<T: Send>(&self, job: impl FnOnce() -> T + Send) -> Result<T, CommandError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build();
        Ok(pool.map_err(|error| error.to_string())?.install(job))
    }
}

fn level_named(name: &str) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.id().eq_ignore_ascii_case(name))
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).map(|name| level_named(&name).unwrap_or(Level::Random))
}

/// Who plays a seat: a person, or the computer at some level.
#[derive(Clone, Copy)]
pub struct Player(pub Option<Level>);

pub fn player() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["person"].into_iter().chain(Level::ALL.map(Level::id)))
        .map(|name| Player(level_named(&name)))
}

/// It is drawn on standard error, and only if that is a terminal.
pub fn progress_bar(games: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta} {msg}");
    ProgressBar::new(games).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
