//! `rangeband advise`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use rangeband_coach::{Analysis, Estimate, Playouts, Question};
use rangeband_core::{Document, Duel, Faults, Loaded, Record, Seat, Viewer, game_of_save, is_save};
use rangeband_host::{Host, RealGames};
use rangeband_storage as storage;
use rangeband_text::{self as text, tr};
use serde_json::json;

use super::options::Threads;
use super::replay::{printable, save_faults};
use super::{CliGame, CommandError, Report, options};
use crate::narration::closeness;
use crate::playable::Coached;
use crate::registry::Registry;
use crate::scenarios;
use crate::workers::ThreadPool;

#[derive(Args)]
pub struct Options {
    /// A saved game, a scenario file with positions, or an id from `list`
    file: PathBuf,
    /// Advise on the decision after this many of the save's steps [default: all of them]
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// How many games to play for each choice's figure
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The seed of the coach's dice and guesses, which are never those of the game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

pub(super) enum Input<'a> {
    Save(&'a str),
    Scenario(&'a Document),
}

pub fn run(games: &Registry<CliGame>, options: &Options) -> Result<Report, CommandError> {
    let (path, name) = (&options.file, options.file.to_string_lossy());
    let advise = |game: &CliGame, input: Input| {
        game.advise.ok_or_else(|| fault(options, tr!("advise-no-duel")))?(input, options)
    };
    // A pipe can be read only once.
    let text = storage::read_text(path);
    if let Some(text) = text.as_ref().ok().filter(|text| is_save(text)) {
        let game = games.get(&game_of_save(&name, text)?).map_err(|cause| Faults::of_file(&name, cause))?;
        return advise(game, Input::Save(text));
    }
    let file = scenarios::find_with(path, || text)?;
    advise(file.game_in(games)?, Input::Scenario(&file.document))
}

fn fault(options: &Options, cause: String) -> CommandError {
    tr!("fault-in", file = printable(&options.file.to_string_lossy()), cause = cause).into()
}

pub(super) fn advise<G: Coached + Duel>(input: Input, options: &Options) -> Result<Report, CommandError> {
    let record = match input {
        Input::Save(text) => sound_save::<G>(text, options)?,
        Input::Scenario(file) => G::start(file, options.seed)?,
    };
    let steps = steps_before_decision(&record, options)?;
    let seat = Host::new(record.clone()).seat_to_advise(steps).ok_or_else(|| fault(options, tr!("advise-secret")))?;
    let has_marked = matches!(input, Input::Save(_)) && make_practice(&record)?;

    let mut question = Question::new(record.position(steps), seat);
    (question.seed, question.games) = (options.seed, options.games);
    let progress = options::progress_bar(options.games.into());
    let analysis = options.threads.run(|| {
        question.analyse(&ThreadPool(Playouts::UNTIL_DONE), |so_far| {
            progress.set_length(so_far.planned as u64);
            progress.set_position(so_far.played as u64);
        })
    });
    progress.finish_and_clear();
    let analysis = analysis?.ok_or_else(|| fault(options, tr!("advice-none")))?;

    let mut report = report(question.known(), &analysis);
    report.json["step"] = record.history().step_in_file(steps).into();
    report.json["marked_as_practice"] = has_marked.into();
    if has_marked {
        report.text = format!("{}\n{}", report.text, tr!("advise-marked"));
    }
    Ok(report)
}

fn sound_save<G: Coached>(text: &str, options: &Options) -> Result<Record<G>, CommandError> {
    let name = options.file.to_string_lossy();
    let loaded = Loaded::<G>::from_save(&name, text)?;
    let faults = save_faults(&name, &loaded);
    if faults.is_empty() { Ok(loaded.record) } else { Err(faults.join("\n").into()) }
}

/// `--step` counts as the file does, and a migration may have made several steps of one.
fn steps_before_decision<G: Duel>(record: &Record<G>, options: &Options) -> Result<usize, CommandError> {
    let (history, all) = (record.history(), record.history().steps_in_file());
    let step = options.step.unwrap_or(all);
    let steps = (1..=history.steps().len()).take_while(|&nth| history.step_in_file(nth) <= step).count();
    match record.position(steps).outcome() {
        _ if step > all => Err(fault(options, tr!("advise-no-such-step", step = step.to_string(), steps = all))),
        Some(_) if step == 0 => Err(fault(options, tr!("advise-over-at-once"))),
        Some(_) => Err(fault(options, tr!("advise-over", last = (step - 1).to_string()))),
        None => Ok(steps),
    }
}

/// Marks the player's own unfinished game, after asking if there is anyone to ask. Says whether there was such a game.
fn make_practice<G: Duel>(record: &Record<G>) -> Result<bool, CommandError> {
    let real = RealGames::behind(record);
    if !real.is_empty() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        let yes = tr!("advise-yes");
        eprint!("{} ", tr!("advise-ask", yes = &yes));
        let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        if !answer.trim().to_lowercase().starts_with(&yes) {
            return Err(tr!("advise-declined").into());
        }
    }
    real.mark_as_practice::<G>()?;
    Ok(!real.is_empty())
}

fn report<G: Coached + Duel>(known: &G, analysis: &Analysis<G>) -> Report {
    let (seat, view) = (analysis.seat, known.view(Viewer::Seat(analysis.seat)));
    let name = G::seat_name(&view, seat);
    let figure = |it: Estimate| text::chance_and_margin(it.chance, it.margin);
    let mut lines = vec![
        tr!("summary", progress = G::progress(&view), next = tr!("summary-due", seat = &name)),
        tr!("rate-seat", seat = name, chance = figure(analysis.estimate)),
    ];
    let mut choices = Vec::new();
    for (choice, rank) in analysis.choices.iter().zip(1..) {
        let (says, why) = (known.choice_in_full(seat, &choice.command), known.choice_in_words(seat, &choice.command).1);
        let (says, why, Estimate { chance, margin }) = (printable(&says), printable(&why), choice.estimate);
        lines.extend([format!("{rank}. {says}  {}", figure(choice.estimate)), format!("   {why}")]);
        choices.push(
            json!({ "says": says, "why": why, "win_chance": chance, "margin": margin, "command": choice.command }),
        );
    }
    lines.extend(closeness(analysis));
    let json = json!({
        "win_chance": analysis.estimate.turned(seat, Seat(0)).chance,
        "margin": analysis.estimate.margin,
        "seat": seat.0,
        "choices": choices,
        "compared": analysis.compared,
        "too_close": Vec::from_iter(analysis.too_close().unwrap_or_default().map(|place| place + 1)),
    });
    Report { text: Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n"), json }
}
