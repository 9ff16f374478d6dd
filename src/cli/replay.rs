//! `rangeband replay`

use std::path::Path;

use rangeband_core::{Decoded, Faults, Flaw, Loaded, Outcome, Viewer, game_of_save};
use rangeband_storage as storage;
use serde_json::{Value, json};

use super::{Failure, Report};
use crate::games::{Playable, with_game};
use crate::log::{Log, Telling, describe_flaw};
use crate::words::{self, say};

pub fn run(save: &Path) -> Result<Report, Failure> {
    let (file, decoded) = (save.to_string_lossy(), storage::read_start(save)?);
    let game = game_of_save(&file, &decoded.text)?;
    with_game!(&game, G => replay::<G>(&file, &decoded)).map_err(|cause| Faults::of_file(&file, cause))?
}

fn replay<G: Playable>(file: &str, decoded: &Decoded) -> Result<Report, Failure> {
    let loaded = Loaded::<G>::from_decoded(file, decoded)?;
    let (flaws, Loaded { history, record, .. }) = (flaws(file, &loaded), loaded);
    let steps = history.steps().len();
    let Telling { view, log, .. } = Telling::of(&history, Viewer::Public, steps);
    let outcome = record.game().outcome();
    let result = outcome.map(|outcome| {
        let (headline, how) = G::result(&view, outcome);
        printable(&say!("replay-result", headline = headline, how = how))
    });
    let winner = match outcome {
        Some(Outcome::Won(seat)) => json!(seat.0),
        _ => Value::Null,
    };

    let lines = lines(&log);
    let unfinished = if G::HAS_RULES { "replay-unfinished" } else { "free-replay-end" };
    let ending = result.clone().unwrap_or_else(|| say!(unfinished, steps = steps));
    let report = Report {
        text: format!("{}\n{}\n\n{ending}", printable(&G::title(history.scenario())), lines.join("\n")),
        json: json!({
            "steps": steps,
            "finished": outcome.is_some(),
            "result": result,
            "winner": winner,
            "practice": record.is_practice(),
            "faults": flaws,
            "log": lines,
        }),
    };
    if flaws.is_empty() { Ok(report) } else { Err(Failure { message: flaws.join("\n"), report: Some(report) }) }
}

/// What keeps a save from being played on, in words.
pub(super) fn flaws<G: Playable>(file: &str, loaded: &Loaded<G>) -> Vec<String> {
    let describe = |flaw| match flaw {
        &Flaw::Damaged(_) => describe_flaw(flaw, &loaded.history),
        _ => say!("fault-in", file = file, cause = printable(&describe_flaw(flaw, &loaded.history))),
    };
    loaded.flaws.iter().map(describe).collect()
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
fn printable(text: &str) -> String {
    words::plain(text).replace(char::is_control, " ")
}
