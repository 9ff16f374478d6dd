//! `rangeband check`

use std::path::Path;

use rangeband_core::{Cause, Document, Faults, Loaded, game_of_save, is_save};
use rangeband_storage as storage;
use rangeband_text::{self as text, tr};
use serde_json::{Value, json};

use super::{CliGame, CommandError, Report, replay};
use crate::playable::Playable;
use crate::registry::Registry;
use crate::scenarios::ScenarioFile;

#[derive(Default)]
pub struct Findings {
    /// `None` if the file is too faulty to tell.
    pub kind: Option<&'static str>,
    pub faults: Vec<String>,
    /// What is unusual, but no fault.
    pub notes: Vec<String>,
    /// Fuller words for its kind, such as a squad's with its points.
    pub description: Option<String>,
    /// More keys for `--json`.
    pub facts: Vec<(&'static str, Value)>,
}

impl Findings {
    pub fn of(kind: Option<&'static str>, faults: Option<&Faults>) -> Self {
        Self { kind, faults: faults.iter().flat_map(|it| &it.0).map(text::fault).collect(), ..Self::default() }
    }
}

pub(super) fn run(games: &Registry<CliGame>, path: &Path) -> Result<Report, CommandError> {
    let file = path.to_string_lossy();
    let found = storage::read_start(path).and_then(|decoded| match decoded.fault.clone() {
        Some(fault) if is_save(&decoded.text) => Ok(Findings::of(Some("save"), Some(&Faults(vec![fault])))),
        _ => examine(games, &file, &decoded.whole()?),
    });
    let Findings { kind, faults, notes, description, facts } =
        found.unwrap_or_else(|faults| Findings::of(None, Some(&faults)));

    let mut json = json!({ "kind": kind, "faults": faults, "notes": notes });
    for (key, value) in facts {
        json[key] = value;
    }
    let name = description.unwrap_or_else(|| tr!("check-kind", kind = kind.unwrap_or("unknown")));
    let verdict = tr!("check-verdict", file = text::shortened(&file), kind = name, faults = faults.len());
    let report = Report { text: Vec::from_iter(notes.into_iter().chain([verdict])).join("\n"), json };
    if faults.is_empty() { Ok(report) } else { Err(CommandError { message: faults.join("\n"), report: Some(report) }) }
}

pub fn examine(games: &Registry<CliGame>, file: &str, text: &str) -> Result<Findings, Faults> {
    // A save comes first, since one that is cut short does not parse.
    if is_save(text) {
        return Ok(save(games, file, text));
    }
    let as_text = |faults| games.iter().find_map(|(_, game)| game.check_text?(file, text)).ok_or(faults);
    examine_document(games, file, text).or_else(as_text)
}

fn examine_document(games: &Registry<CliGame>, file: &str, text: &str) -> Result<Findings, Faults> {
    let document = Document::parse(file, text)?;
    if document.has_field("save_format") {
        return Ok(save(games, file, text));
    }
    if document.has_field("game") {
        let tried = ScenarioFile::of(file, document).and_then(|it| (it.game_in(games)?.try_out)(&it.document));
        return Ok(Findings::of(Some("scenario"), tried.err().as_ref()));
    }
    let found = games.iter().find_map(|(_, game)| game.check_file?(&document));
    found.ok_or_else(|| Faults::of_file(file, Cause::new("check-unknown-kind")))
}

fn save(games: &Registry<CliGame>, file: &str, text: &str) -> Findings {
    let check = |game: String| (games.get(&game).map_err(|cause| Faults::of_file(file, cause))?.check_save)(file, text);
    game_of_save(file, text).and_then(check).unwrap_or_else(|faults| Findings::of(Some("save"), Some(&faults)))
}

pub(super) fn save_of<G: Playable>(file: &str, text: &str) -> Result<Findings, Faults> {
    let loaded = Loaded::<G>::from_save(file, text)?;
    let (faults, notes) = (replay::save_faults(file, &loaded), replay::notes(file, &loaded));
    Ok(Findings { faults, notes, ..Findings::of(Some("save"), None) })
}
