//! `rangeband sim`

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use rangeband_coach::{Match, Playouts};
use rangeband_core::{Faults, Level, Loaded, Outcome, Record, Seat, Viewer};
use rangeband_storage::KnownFile;
use rangeband_text::{self as text, decimals, tr};
use rayon::prelude::*;
use serde_json::json;

use super::options::Threads;
use super::squads::Squads;
use super::{CliGame, CommandError, Report, options};
use crate::playable::{Coached, Playable};
use crate::registry::Registry;
use crate::scenarios;
use crate::scenarios::ScenarioFile;

#[derive(Args)]
pub struct Options {
    /// An id from `list`, or a scenario file
    scenario: PathBuf,
    /// How many games to play
    #[arg(long)]
    games: NonZero<u64>,
    /// The first game's seed; each later game takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The computer player of each seat, in order; the last takes any seats left
    #[arg(long, value_delimiter = ',', default_value = "random", ignore_case = true, value_parser = options::level())]
    bots: Vec<Level>,
    /// Play each seed twice, the two players changing sides; wins are then counted by player
    #[arg(long)]
    swap: bool,
    #[command(flatten)]
    squads: Squads,
    #[command(flatten)]
    threads: Threads,
    /// Save each game in this folder, named after the scenario and its seed
    #[arg(long)]
    save_dir: Option<PathBuf>,
}

#[derive(Default)]
struct Tally {
    /// By player, in the order of the seats that they start in. A crew's wins go to its first seat.
    wins: [u64; 2],
    draws: u64,
    /// The sum of each player's margins of victory, if the games have any.
    margins: Option<[u64; 2]>,
    slowest_decision: Duration,
}

impl Tally {
    fn of(outcome: Outcome, slowest_decision: Duration) -> Self {
        let mut tally = Self { slowest_decision, ..Self::default() };
        match outcome {
            Outcome::Won(seat) => tally.wins[seat.index()] = 1,
            Outcome::Survived { .. } => tally.wins[0] = 1,
            Outcome::Draw => tally.draws = 1,
            Outcome::Perished => {}
        }
        tally
    }

    fn swapped(mut self) -> Self {
        self.wins.swap(0, 1);
        self.margins = self.margins.map(|[first, second]| [second, first]);
        self
    }

    fn and(self, other: Self) -> Self {
        Self {
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            draws: self.draws + other.draws,
            margins: [self.margins, other.margins].into_iter().flatten().reduce(|[a, b], [c, d]| [a + c, b + d]),
            slowest_decision: self.slowest_decision.max(other.slowest_decision),
        }
    }
}

pub fn run(games: &Registry<CliGame>, options: &Options) -> Result<Report, CommandError> {
    let file = options.squads.put_in(games, scenarios::find(&options.scenario)?)?;
    (file.game_in(games)?.computer()?.simulate)(games, &file, options)
}

pub(super) fn simulate<G: Coached>(
    known: &Registry<CliGame>,
    file: &ScenarioFile,
    options: &Options,
) -> Result<Report, CommandError> {
    let scenario = G::read_scenario(&file.document)?;
    let unopened = G::new(&scenario).map_err(|field_faults| file.document.faults(field_faults))?;
    if options.bots.len() > unopened.seat_count().into() {
        wrong_usage(tr!("sim-too-many-bots", seats = unopened.seat_count()));
    }
    if options.swap && !G::IS_DUEL {
        wrong_usage(tr!("sim-swap-needs-two"));
    }

    let (games, started) = (options.games.get(), Instant::now());
    let progress = options::progress_bar(games);
    let level = |player: usize| options.bots.get(player).or(options.bots.last()).copied().unwrap_or(Level::Random);
    let play_one = |number: u64| {
        let swapped = options.swap && number % 2 == 1;
        let seed = options.seed.wrapping_add(if options.swap { number / 2 } else { number });
        let mut commands = Vec::new();
        let levels = Vec::from_iter((0..unopened.seat_count().into()).map(|seat| level(seat ^ usize::from(swapped))));
        let tally = play(
            Match::new(unopened.clone(), &levels, seed),
            seed,
            options.save_dir.is_some().then_some(&mut commands),
        )?;
        if let Some(folder) = &options.save_dir {
            let mut record = Record::<G>::new(scenario.clone(), seed).map_err(|found| file.document.faults(found))?;
            record.notes.players = levels.into_iter().map(Some).collect();
            for (seat, command) in commands {
                record.play(seat, command).map_err(|refusal| stuck(seed, &refusal))?;
            }
            let name = format!("{}-{seed}{}.ron", file.id, if swapped { "-swapped" } else { "" });
            save_game(known, &folder.join(name), &record)?;
        }
        progress.inc(1);
        Ok::<_, CommandError>(if swapped { tally.swapped() } else { tally })
    };
    let tally = options
        .threads
        .run(|| (0..games).into_par_iter().map(play_one).try_reduce(Tally::default, |a, b| Ok(a.and(b))));
    progress.finish_and_clear();
    let (tally, seconds) = (tally??, started.elapsed().as_secs_f64());

    let wins = &tally.wins[..if G::IS_DUEL { 2 } else { 1 }];
    let view = unopened.view(Viewer::Public);
    let mut lines = vec![tr!("sim-played", games = games, seconds = decimals(seconds, 2))];
    for (&won, seat) in wins.iter().zip(0u8..) {
        let share = text::percent(won as f64 / games as f64);
        lines.push(match G::IS_DUEL {
            false => tr!("sim-survived", wins = won, share = share),
            true if options.swap => {
                tr!("sim-player-wins", player = seat + 1, level = level(seat.into()).id(), wins = won, share = share)
            }
            true => tr!("sim-wins", seat = G::seat_name(&view, Seat(seat)), wins = won, share = share),
        });
    }
    lines.extend((tally.draws > 0).then(|| tr!("sim-draws", draws = tally.draws)));
    let mut json = json!({
        "games": games,
        "wins": wins,
        "draws": tally.draws,
        "seconds": seconds,
        "slowest_decision_seconds": tally.slowest_decision.as_secs_f64(),
    });
    if let Some([first, second]) = tally.margins.map(|sums| sums.map(|sum| sum as f64 / games as f64)) {
        lines.push(tr!("sim-margins", first = decimals(first, 1), second = decimals(second, 1)));
        json["mean_margins_of_victory"] = json!([first, second]);
    }
    Ok(Report { text: text::plain(&lines.join("\n")), json })
}

fn play<G: Coached>(
    mut playing: Match<G>,
    seed: u64,
    mut commands: Option<&mut Vec<(Seat, G::Command)>>,
) -> Result<Tally, CommandError> {
    let (mut slowest, mut asked) = (Duration::ZERO, Instant::now());
    while let Some((seat, plan)) = playing.advance(&Playouts::UNTIL_DONE).map_err(|why| stuck(seed, &why))? {
        let before = std::mem::replace(&mut asked, Instant::now());
        slowest = slowest.max(asked - before);
        if let Some(commands) = &mut commands {
            commands.extend(plan.into_iter().map(|command| (seat, command)));
        }
    }
    let game = playing.game();
    let margins =
        G::match_scores(&game.view(Viewer::Public)).map(|scores| scores.map(|it| it.margin_of_victory.into()));
    game.outcome()
        .map(|outcome| Tally { margins, ..Tally::of(outcome, slowest) })
        .ok_or_else(|| stuck(seed, &game.due()))
}

fn wrong_usage(message: String) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, message + "\n").exit()
}

fn stuck(seed: u64, detail: &impl std::fmt::Debug) -> CommandError {
    tr!("sim-stuck", seed = seed.to_string(), detail = format!("{detail:?}")).into()
}

/// Whether a save is a game of this seed between computer players, which nobody has touched.
pub(super) fn is_left_by_sim<G: Playable>(text: &str, seed: u64) -> bool {
    Loaded::<G>::from_save("", text).is_ok_and(|Loaded { record: old, .. }| {
        let is_by_computers = !old.notes.players.is_empty() && old.notes.players.iter().all(Option::is_some);
        is_by_computers && old.seed() == seed && old.notes.name.is_empty() && old.to_save() == text
    })
}

/// Replaces only what an earlier run left.
fn save_game<G: Playable>(games: &Registry<CliGame>, path: &Path, record: &Record<G>) -> Result<(), Faults> {
    let is_from_sim = |text: String| games.iter().any(|(_, game)| (game.is_left_by_sim)(&text, record.seed()));
    let mut old = KnownFile::new(path);
    let mut file = if old.read().is_ok_and(is_from_sim) { old } else { KnownFile::new(path) };
    Ok(file.write(record.to_save())?)
}
