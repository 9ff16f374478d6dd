//! `rangeband space-alert solve`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use rangeband_space_alert::{Board, Deck, MemberId, Puzzle, SLOTS, Solution, Solver};
use rangeband_text::{self as text, decimals, tr};
use serde_json::json;

use super::resolve::odds_report;
use crate::cli::options::progress_bar;
use crate::cli::{CommandError, Report};
use crate::games::space_alert::text::{Names, decimal};

/// The work between looks at the clock.
const SLICE: u32 = 2_000;
/// The share of the time that is kept for scoring the last plan exactly, and the most that is.
const RESERVE: (f64, Duration) = (0.02, Duration::from_millis(100));
const MOST_SECONDS: f64 = 86_400.0;

#[derive(Args)]
pub struct Options {
    /// A game as `resolve` reads it, with `crew_size` in place of `crew`
    file: PathBuf,
    /// How long to search
    #[arg(long, default_value = "5", value_parser = seconds)]
    seconds: Duration,
    /// How many searches to run at once [default: one for each core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The first search's seed; each other search takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Lift the deck's limits, and use no heroic cards
    #[arg(long)]
    any_cards: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| tr!("sa-solve-seconds", most = MOST_SECONDS))
}

pub fn run(options: &Options) -> Result<Report, CommandError> {
    let started = Instant::now();
    let puzzle = Puzzle::read(&super::read(&options.file)?, if options.any_cards { Deck::Any } else { Deck::Legal })?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from));
    let threads = threads.build().map_err(|error| error.to_string())?;

    let allowed = options.seconds - options.seconds.mul_f64(RESERVE.0).min(RESERVE.1);
    let progress = progress_bar(100);
    let found = threads.broadcast(|thread| {
        // With more threads than cores, some get no turn until the time is up.
        if thread.index() > 0 && started.elapsed() >= allowed {
            return None;
        }
        let mut solver = Solver::new(puzzle.clone(), options.seed.wrapping_add(thread.index() as u64));
        loop {
            solver.run(SLICE);
            match started.elapsed().div_duration_f64(allowed) {
                share @ ..1.0 => progress.set_position((share * 100.0) as u64),
                _ => return Some((solver.best(), solver.plans_tried())),
            }
        }
    });
    progress.finish_and_clear();
    let better = |(first, tried): (Solution, u64), (next, more): (Solution, u64)| {
        (if next.beats(&first) { next } else { first }, tried + more)
    };
    let (best, plans) = found.into_iter().flatten().reduce(better).expect("the first thread always searches");
    Ok(report(&puzzle, &best, plans, started.elapsed().as_secs_f64()))
}

fn report(puzzle: &Puzzle, best: &Solution, plans: u64, seconds: f64) -> Report {
    let words = |board: &Board| Vec::from_iter((1..=SLOTS).map(|slot| board.word(slot)));
    let crew = Vec::from_iter(best.boards.iter().map(words));
    let width = |slot: usize| crew.iter().map(|board| board[slot].len()).fold(2, usize::max);
    let row = |name: String, cells: &[String]| {
        let cells = cells.iter().enumerate().map(|(slot, cell)| format!("  {cell:0$}", width(slot)));
        format!("{name:8}{}", String::from_iter(cells).trim_end())
    };
    let names = Names::of_table(&puzzle.mission);
    let mut lines = vec![row(String::new(), &Vec::from_iter((1..=SLOTS).map(|slot| slot.to_string())))];
    lines.extend(crew.iter().zip(0..).map(|(board, member)| row(names.member(MemberId(member)), board)));
    lines.extend([String::new(), odds_report(&best.odds).text]);
    lines.extend(best.odds.mean().is_none().then(|| tr!("sa-solve-unsafe")));
    lines.push(tr!("sa-solve-tried", plans = plans, seconds = decimals(seconds, 2)));
    let json = json!({
        "crew": crew,
        "mean_score": best.odds.mean().map(decimal),
        "survival": decimal(best.odds.survival()),
        "plans_tried": plans,
        "seconds": seconds,
    });
    Report { text: text::plain(&lines.join("\n")), json }
}
