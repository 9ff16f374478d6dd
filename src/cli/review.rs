//! `rangeband review`

use std::path::PathBuf;

use clap::Args;
use rangeband_coach::{Playouts, Review, Swing, only_player};
use rangeband_core::{Duel, Faults, Loaded, Record, Seat, Viewer, game_of_save};
use rangeband_storage as storage;
use rangeband_text::{self as text, tr};
use serde_json::{Value, json};

use super::options::Threads;
use super::replay::{printable, save_faults};
use super::{CliGame, CommandError, Report, options};
use crate::playable::Coached;
use crate::registry::Registry;
use crate::reviewing::{Account, ExplainedMistake, headings};
use crate::workers::ThreadPool;

#[derive(Args)]
pub struct Options {
    /// A finished game of X-Wing or Prisoners
    save: PathBuf,
    /// Give only a first estimate of the win chance over the game, which is much quicker
    #[arg(long)]
    plot_only: bool,
    /// Review the game for this seat, counted from 0 [default: that of the only person who played, or else both]
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..=1))]
    seat: Option<u8>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(games: &Registry<CliGame>, options: &Options) -> Result<Report, CommandError> {
    let (name, text) = (options.save.to_string_lossy(), storage::read_text(&options.save)?);
    let game = games.get(&game_of_save(&name, &text)?).map_err(|cause| Faults::of_file(&name, cause))?;
    game.review.ok_or_else(|| fault(options, tr!("review-no-duel")))?(&text, options)
}

fn fault(options: &Options, cause: String) -> CommandError {
    tr!("fault-in", file = printable(&options.save.to_string_lossy()), cause = cause).into()
}

pub(super) fn review<G: Coached + Duel>(text: &str, options: &Options) -> Result<Report, CommandError> {
    let name = options.save.to_string_lossy();
    let loaded = Loaded::<G>::from_save(&name, text)?;
    let (faults, record) = (save_faults(&name, &loaded), &loaded.record);
    if !faults.is_empty() {
        return Err(faults.join("\n").into());
    }
    let (progress, workers) = (options::progress_bar(100), ThreadPool(Playouts::UNTIL_DONE));
    let review = options.threads.run(|| match options.plot_only {
        true => Review::plot(record, &workers),
        false => Review::of(record, &workers, |so_far| progress.set_position((so_far.progress * 100.0) as u64)),
    });
    progress.finish_and_clear();
    let review = review?.ok_or_else(|| fault(options, tr!("review-unfinished")))?;
    let player = only_player(record);
    let wanted = options.seat.map(Seat).or(player);
    let mistakes = ExplainedMistake::all(record, &review, wanted);
    let seat = wanted.unwrap_or(Seat(0));
    let mut lines = account(record, &review, seat, player);
    if review.is_done() {
        let falls = mistakes.iter().filter(|it| !it.is_missed_chance).count();
        lines.extend([String::new(), tr!(if falls == 0 { "review-flawless" } else { "review-costliest" })]);
        for (place, mistake) in mistakes.iter().enumerate() {
            lines.extend((place == falls).then(|| [String::new(), tr!("review-missed-chances")]).into_iter().flatten());
            lines.extend(mistake_in_words(record, mistake, place + 1));
        }
    }
    let text = Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n");
    Ok(Report { text, json: as_json(record, &review, seat, &mistakes) })
}

/// The result, and a table with a row for each round.
fn account<G: Coached + Duel>(record: &Record<G>, review: &Review<G>, seat: Seat, player: Option<Seat>) -> Vec<String> {
    let (view, last) = (record.game().view(Viewer::Public), record.history().steps().len());
    let round = |swing: &Swing| record.position(swing.steps.start).round();
    let row = |name: String, figures: [String; 5]| {
        let shown = figures.into_iter().enumerate().filter(|(place, _)| review.is_done() || place % 4 == 0);
        Vec::from_iter([printable(&name)].into_iter().chain(shown.map(|(_, figure)| printable(&figure))))
    };
    let mut titles = headings::<G>(&view, seat, player);
    titles[4] = tr!("review-end");
    let mut rows = vec![row(String::new(), titles)];
    for swings in review.swings.chunk_by(|a, b| round(a) == round(b)) {
        let steps = swings[0].steps.start..swings[swings.len() - 1].steps.end;
        let name = G::progress(&record.position(steps.start).view(Viewer::Public));
        rows.push(row(name, Account::of(review, seat, steps).figures()));
    }
    rows.push(row(tr!("review-whole"), Account::of(review, seat, 0..last).figures()));
    let result = record.game().outcome().map(|outcome| G::result(&view, outcome)).unwrap_or_default();
    let mut lines = vec![
        G::title(record.history().scenario()),
        tr!("replay-result", headline = result.0, how = result.1),
        String::new(),
        tr!("lab-chance", seat = G::seat_name(&view, seat)),
    ];
    lines.extend(aligned(&rows));
    lines
}

/// The first column to the left, and the figures to the right.
fn aligned(rows: &[Vec<String>]) -> impl Iterator<Item = String> {
    let width = move |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    rows.iter().map(move |row| {
        let figures = row.iter().enumerate().skip(1).map(|(column, it)| format!("  {it:>0$}", width(column)));
        format!("{:<1$}", row[0], width(0)) + &String::from_iter(figures)
    })
}

fn mistake_in_words<G: Coached + Duel>(
    record: &Record<G>,
    explained: &ExplainedMistake<G>,
    rank: usize,
) -> Vec<String> {
    let (mistake, view) = (&explained.mistake, record.game().view(Viewer::Public));
    let when = tr!("summary", progress = &explained.when, next = G::seat_name(&view, mistake.seat));
    let step = record.history().step_in_file(mistake.step).to_string();
    let ([from, to], best) = (explained.ends().map(text::percent), text::percent(mistake.best()));
    let head = tr!("review-row", when = when, step = step, size = explained.size(), from = from, to = to);
    let played = tr!("review-was-played", played = text::list(explained.played.iter().cloned()));
    let better =
        explained.better.iter().map(|(says, why)| tr!("review-was-better", chance = &best, says = says, why = why));
    let average = mistake.is_only_on_average.then(|| tr!("review-on-average"));
    let details = [played].into_iter().chain(better).chain(average).map(|line| format!("   {line}"));
    [format!("{rank}. {head}")].into_iter().chain(details).collect()
}

/// Steps are counted as the file counts them, and a migration may have made several of one.
fn as_json<G: Coached + Duel>(
    record: &Record<G>,
    review: &Review<G>,
    seat: Seat,
    mistakes: &[ExplainedMistake<G>],
) -> Value {
    let (history, last) = (record.history(), record.history().steps().len());
    let (mut chances, mut steps) = (Vec::new(), 0);
    for in_file in 1..=history.steps_in_file() {
        steps += (steps + 1..=last).take_while(|&next| history.step_in_file(next) <= in_file).count();
        chances.push(review.chance(steps));
    }
    let swings = review.swings.iter().map(|swing| {
        json!({
            "step": history.step_in_file(swing.steps.start),
            "seat": swing.seat,
            "choice": swing.chosen - swing.before,
            "dice": swing.after - swing.chosen,
        })
    });
    let in_json = |ExplainedMistake { mistake, played, better, .. }: &ExplainedMistake<G>| {
        json!({
            "step": history.step_in_file(mistake.step),
            "seat": mistake.seat,
            "cost": mistake.cost,
            "margin": mistake.margin,
            "before": mistake.before,
            "after": mistake.after(),
            "best": mistake.best(),
            "played": text::list(played.iter().map(|it| printable(it))),
            "better": text::list(better.iter().map(|(says, _)| printable(says))),
            "why": better.first().map(|(_, why)| printable(why)),
            "only_on_average": mistake.is_only_on_average,
            "better_commands": mistake.better,
        })
    };
    let listed =
        |missed: bool| Value::from_iter(mistakes.iter().filter(|it| it.is_missed_chance == missed).map(in_json));
    let mut json = json!({
        "seat": seat,
        "start": review.start,
        "chances": chances,
        "result": review.chance(last),
        "mistakes": listed(false),
    });
    if review.is_done() {
        let totals = review.totals(Seat(0), last);
        let margins = [0, 1].map(|seat| review.margin(Seat(seat)));
        json["totals"] = json!({ "choices": [totals.own, totals.opponent], "margins": margins, "dice": totals.dice });
        json["swings"] = swings.collect();
        json["missed_chances"] = listed(true);
    }
    json
}
