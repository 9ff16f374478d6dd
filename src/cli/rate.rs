//! `rangeband rate`

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use rangeband_coach::{Match, Playouts, Rating, Rematch};
use rangeband_core::{Chance, Events, Faults, Level, Loaded, Outcome, Seat, Viewer, game_of_save};
use rangeband_storage as storage;
use rangeband_text::{self as text, decimals, tr};
use serde_json::json;

use super::options::Threads;
use super::squads::Squads;
use super::{CliGame, CommandError, Report, options};
use crate::narration::describe_save_fault;
use crate::playable::Coached;
use crate::registry::Registry;
use crate::scenarios;
use crate::scenarios::ScenarioFile;
use crate::workers::ThreadPool;

const GAMES: u32 = 2000;

#[derive(Args)]
pub struct Options {
    /// An id from `list`, a scenario file, a saved set-up or a saved game
    scenario: PathBuf,
    /// The computer player for every seat
    #[arg(long, default_value = "quick", ignore_case = true, value_parser = options::level())]
    level: Level,
    /// How many games to play [default: 2000, or 200 for strong]
    #[arg(long)]
    games: Option<NonZero<u32>>,
    /// The first game's seed; each later game takes the next
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[command(flatten)]
    squads: Squads,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(games: &Registry<CliGame>, options: &Options) -> Result<Report, CommandError> {
    let (path, name) = (&options.scenario, options.scenario.to_string_lossy());
    // A pipe can be read only once.
    let text = storage::read_text(path);
    if let Some(text) = text.as_ref().ok().filter(|text| rangeband_core::is_save(text)) {
        if options.squads.are_given() {
            return Err(tr!("squads-not-here").into());
        }
        let game = game_of_save(&name, text)?;
        let game = games.get(&game).map_err(|cause| Faults::of_file(&name, cause))?;
        return (game.computer()?.rate_save)(&name, text, options);
    }
    let file = options.squads.put_in(games, scenarios::find_with(path, || text)?)?;
    (file.game_in(games)?.computer()?.rate_scenario)(&file, options)
}

pub(super) fn rate_scenario<G: Coached>(file: &ScenarioFile, options: &Options) -> Result<Report, CommandError> {
    let unopened =
        G::new(&G::read_scenario(&file.document)?).map_err(|field_faults| file.document.faults(field_faults))?;
    rate(&unopened, options, |seed| Match::new(unopened.clone(), &[options.level], seed).finish().ok())
}

pub(super) fn rate_save<G: Coached>(name: &str, text: &str, options: &Options) -> Result<Report, CommandError> {
    let Loaded { history, record, save_faults, .. } = Loaded::<G>::from_save(name, text)?;
    if let Some(save_fault) = save_faults.first() {
        return Err(describe_save_fault(save_fault, &history).into());
    }
    let setting_up = (0..history.steps().len()).take_while(|&step| record.position(step).is_setting_up());
    // The last step of a set-up may roll the first dice of the game, so it is played anew each time.
    let last = setting_up.last();
    let before = record.position(last.unwrap_or(0));
    rate(before, options, |seed| {
        let mut game = before.clone();
        if let Some(step) = last.map(|step| &history.steps()[step]) {
            game.apply(step.seat, &step.command, &mut Chance::seeded(!seed), &mut Events::ignored()).ok()?;
        }
        Match::from_position(game, &[options.level], seed).finish().ok()
    })
}

fn rate<G: Coached>(
    game: &G,
    options: &Options,
    play: impl Fn(u64) -> Option<Outcome> + Sync + Send,
) -> Result<Report, CommandError> {
    let is_slow = options.level == Level::Strong;
    let games = options.games.map_or(if is_slow { Rematch::GAMES } else { GAMES }, NonZero::get);
    let (first, games, seat) = (u64::from(options.seed), u64::from(games), Seat(0));
    let (progress, started) = (options::progress_bar(games), Instant::now());
    let mut first_estimate = None;
    let rating = options.threads.run(|| {
        let measure = if is_slow { Rating::measure_eagerly } else { Rating::measure };
        measure(first..first + games, play, &ThreadPool(Playouts::UNTIL_DONE), |rating: Rating| {
            first_estimate.get_or_insert_with(|| started.elapsed().as_secs_f64());
            progress.set_message(text::estimate(&rating, seat));
            progress.set_position(rating.games.into());
        })
    });
    progress.finish_and_clear();
    let (rating, seconds) = (rating?, started.elapsed().as_secs_f64());
    if rating.failed > 0 {
        return Err(tr!("rate-stuck", games = rating.failed).into());
    }
    let (view, share) = (game.view(Viewer::Public), |count| f64::from(count) / f64::from(rating.games));
    let line = |seat| tr!("rate-seat", seat = G::seat_name(&view, seat), chance = text::estimate(&rating, seat));
    let mut lines = match G::IS_DUEL {
        true => vec![line(seat), line(Seat(1))],
        false => vec![tr!("rate-crew", chance = text::estimate(&rating, seat))],
    };
    lines.extend((rating.draws > 0).then(|| tr!("sim-draws", draws = text::percent(share(rating.draws)))));
    lines.push(tr!("rate-played", level = options.level.id(), games = games, seconds = decimals(seconds, 2)));
    let json = json!({
        "win_chance": rating.chance(seat),
        "margin": rating.margin(seat),
        "draw_chance": share(rating.draws),
        "games": rating.games,
        "level": options.level.id(),
        "seconds": seconds,
        "first_estimate_seconds": first_estimate,
    });
    Ok(Report { text: text::plain(&lines.join("\n")), json })
}
