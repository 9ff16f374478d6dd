//! `rangeband replay`

use std::path::Path;

use rangeband_core::{Decoded, Faults, Loaded, Outcome, SaveFault, Viewer, game_of_save};
use rangeband_host::Witnessed;
use rangeband_storage as storage;
use rangeband_text::{self as text, Log, tr};
use serde_json::{Value, json};

use super::{CliGame, CommandError, Report};
use crate::narration::{NarratedView, describe_save_fault};
use crate::playable::Playable;
use crate::registry::Registry;

pub fn run(games: &Registry<CliGame>, save: &Path) -> Result<Report, CommandError> {
    let (file, decoded) = (save.to_string_lossy(), storage::read_start(save)?);
    let game = game_of_save(&file, &decoded.text)?;
    (games.get(&game).map_err(|cause| Faults::of_file(&file, cause))?.replay)(&file, &decoded)
}

pub(super) fn replay<G: Playable>(file: &str, decoded: &Decoded) -> Result<Report, CommandError> {
    let loaded = Loaded::<G>::from_decoded(file, decoded)?;
    let (save_faults, notes) = (save_faults(file, &loaded), notes(file, &loaded));
    let (steps, Loaded { history, record, .. }) = (loaded.history.steps_in_file(), loaded);
    let NarratedView { view, log, .. } = NarratedView::of(Witnessed::of(&history, Viewer::Public, usize::MAX));
    let outcome = record.game().outcome();
    let result = outcome.map(|outcome| {
        let (headline, how) = G::result(&view, outcome);
        printable(&tr!("replay-result", headline = headline, how = how))
    });
    let winner = match outcome {
        Some(Outcome::Won(seat)) => json!(seat.0),
        _ => Value::Null,
    };

    let lines = lines(&log);
    let unfinished = if G::HAS_RULES { "replay-unfinished" } else { "free-replay-end" };
    let ending = result.clone().unwrap_or_else(|| tr!(unfinished, steps = steps));
    let ending = Vec::from_iter(notes.iter().cloned().chain([ending])).join("\n");
    let (title, is_casual) = (G::title(history.scenario()), G::is_casual(history.scenario()));
    let title = if is_casual { tr!("casual-with", words = title) } else { title };
    let mut report = Report {
        text: format!("{}\n{}\n\n{ending}", printable(&title), lines.join("\n")),
        json: json!({
            "steps": steps,
            "finished": outcome.is_some(),
            "result": result,
            "winner": winner,
            "practice": record.is_practice(),
            "casual": is_casual,
            "faults": save_faults,
            "notes": notes,
            "log": lines,
        }),
    };
    if let Some(scores) = G::match_scores(&view) {
        report.json["scores"] = json!(scores.map(|it| it.points));
        report.json["margins_of_victory"] = json!(scores.map(|it| it.margin_of_victory));
    }
    if save_faults.is_empty() {
        Ok(report)
    } else {
        Err(CommandError { message: save_faults.join("\n"), report: Some(report) })
    }
}

/// What keeps a save from being played on, in words.
pub(super) fn save_faults<G: Playable>(file: &str, loaded: &Loaded<G>) -> Vec<String> {
    let describe = |save_fault| match save_fault {
        &SaveFault::Damaged(_) => describe_save_fault(save_fault, &loaded.history),
        _ => tr!("fault-in", file = file, cause = printable(&describe_save_fault(save_fault, &loaded.history))),
    };
    loaded.save_faults.iter().map(describe).collect()
}

/// Where an earlier release went by a rule that has since been corrected. That is no fault.
pub(super) fn notes<G: Playable>(file: &str, Loaded { history, record, .. }: &Loaded<G>) -> Vec<String> {
    let note = |step| printable(&tr!("save-step-corrected", step = history.step_in_file(step)));
    record.history().corrections().map(|step| tr!("fault-in", file = file, cause = note(step))).collect()
}

fn lines(log: &Log) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in &log.entries {
        lines.push(format!("{}{}", if entry.heading { "" } else { "  " }, printable(&entry.text)));
        for detail in &entry.details {
            let faces: Vec<&str> = detail.dice.iter().map(|die| die.name.as_str()).collect();
            let faces = if faces.is_empty() { String::new() } else { format!(" [{}]", faces.join(", ")) };
            lines.push(format!("      {}{faces}", printable(&detail.text)));
        }
    }
    lines
}

/// Names in a save are a player's text, and must not steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text::plain(text).replace(char::is_control, " ")
}
