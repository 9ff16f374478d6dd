//! Squads on the command line: checking one, and playing a scenario with two.

use std::path::{Path, PathBuf};

use rangeband_core::{Cause, Document, Faults, same_word, to_ron};
use rangeband_storage as storage;
use rangeband_text::{self as text, tr};
use rangeband_xwing::{Force, Import, Library, STANDARD_POINTS, ScenarioFile, Side, Squad, Terms, is_erratum};
use serde_json::{Value, json};

use super::text::translations;
use crate::cli::CommandError;
use crate::cli::check::Findings;

/// Where the player's squads are kept, and the endings that they have there.
pub const FOLDER: &str = "squads";
pub const ENDINGS: &[&str] = &["xws", "json"];

/// With the shipped cards, by their names in any language.
pub fn terms(limit: u32) -> Terms<'static> {
    Terms { translations, ..Terms::new(limit, &Library::shipped().cards) }
}

pub fn check_file(document: &Document) -> Option<Findings> {
    let is_container = document.has_field("container");
    Import::recognises(document)
        .then(|| findings(Import::read_all(document, terms(STANDARD_POINTS)), is_container, true))
}

pub fn check_text(file: &str, text: &str) -> Option<Findings> {
    let is_squad = Import::recognises_text(text, terms(STANDARD_POINTS));
    is_squad.then(|| findings(Import::open(file, text, terms(STANDARD_POINTS)), false, false))
}

fn breaks_an_erratum(faults: &Faults) -> bool {
    faults.0.iter().any(|fault| is_erratum(&fault.cause))
}

fn notes(import: &Import) -> Vec<String> {
    let (is_casual, cards) = (import.squad.casual, &Library::shipped().cards);
    let waived = if is_casual { import.squad.errata(cards) } else { Vec::new() };
    let advice = [
        is_casual.then(|| tr!("squads-is-casual")),
        breaks_an_erratum(&import.faults).then(|| tr!("squads-try-casual")),
    ];
    import.notes.iter().chain(&waived).map(text::cause).chain(advice.into_iter().flatten()).collect()
}

fn facts(import: &Import) -> Vec<(&'static str, Value)> {
    vec![
        ("name", json!(import.squad.name)),
        ("faction", json!(import.squad.faction.map(|faction| faction.id()))),
        ("points", json!(import.squad.points(&Library::shipped().cards))),
        ("casual", json!(import.squad.casual)),
        ("missing", json!(import.missing)),
    ]
}

/// A line for each squad of a container, with the number that chooses it.
fn contents(imports: &[Import]) -> impl Iterator<Item = String> {
    imports.iter().zip(1..).map(|(Import { squad, .. }, number): (_, usize)| {
        let name =
            Some(text::shortened(&squad.name)).filter(|it| !it.is_empty()).unwrap_or_else(|| tr!("squad-unnamed"));
        tr!("squads-one-of", number = number, name = name, points = squad.points(&Library::shipped().cards))
    })
}

fn findings(imports: Result<Vec<Import>, Faults>, is_container: bool, is_xws: bool) -> Findings {
    let imports = match imports {
        Ok(imports) => imports,
        Err(faults) => {
            let description = (!is_xws).then(|| tr!("check-squad-text"));
            return Findings { description, ..Findings::of(Some("squad"), Some(&faults)) };
        }
    };
    let faults = Faults(imports.iter().flat_map(|import| import.faults.0.clone()).collect());
    let found = Findings::of(Some("squad"), Some(&faults));
    if let ([import], false) = (&imports[..], is_container) {
        let (points, missing) = (import.squad.points(&Library::shipped().cards), import.missing.len());
        let id = if is_xws { "check-squad" } else { "check-squad-list" };
        let description = Some(tr!(id, points = points, missing = missing));
        return Findings { description, notes: notes(import), facts: facts(import), ..found };
    }
    let squad = |import: &Import| {
        let faults = ("faults", json!(Vec::from_iter(import.faults.0.iter().map(text::fault))));
        Value::from_iter(facts(import).into_iter().chain([faults]))
    };
    Findings {
        description: Some(tr!("check-container", count = imports.len())),
        notes: contents(&imports).collect(),
        facts: vec![("squads", imports.iter().map(squad).collect())],
        ..found
    }
}

/// The file at this path, or else the one of this name among the player's squads.
fn file_named(name: &str) -> Option<PathBuf> {
    let is_asked = |path: &PathBuf| {
        same_word(&storage::stem_and_ending(path).0, name) || path.file_name().is_some_and(|it| it == name)
    };
    let own = || storage::files_in(FOLDER, ENDINGS).into_iter().find(is_asked);
    Some(PathBuf::from(name)).filter(|path| path.exists()).or_else(own)
}

fn find(asked: &str, terms: Terms) -> Result<Squad, CommandError> {
    let library = Library::shipped();
    if let Some(ready) = library.squad(asked).filter(|_| !Path::new(asked).is_file()) {
        return Ok(ready.squad.clone());
    }
    let split = asked.rsplit_once('#').filter(|_| file_named(asked).is_none());
    let (name, wanted) = split.map_or((asked, None), |(name, wanted)| (name, Some(wanted)));
    let Some(path) = file_named(name).or_else(|| name.contains(['.', '/', '\\']).then(|| name.into())) else {
        let ids = library.squads.iter().map(|ready| ready.id.as_str());
        return Err(Faults::of_file(asked, Cause::unknown("xwing-unknown-squad", name, ids)).into());
    };
    let mut imports = Import::open(name, &storage::read_text(&path)?, terms)?;
    let place = match wanted {
        None => Some(0).filter(|_| imports.len() == 1),
        Some(wanted) => (0..imports.len())
            .find(|nth| (nth + 1).to_string() == wanted)
            .or_else(|| imports.iter().position(|import| same_word(&import.squad.name, wanted))),
    };
    let Some(place) = place else {
        let lines = [tr!("squads-choose", file = text::shortened(name))].into_iter().chain(contents(&imports));
        return Err(Vec::from_iter(lines).join("\n").into());
    };
    let mut squad = imports.swap_remove(place).accepted().map_err(|faults| match breaks_an_erratum(&faults) {
        true => format!("{}\n{}", text::faults(&faults), tr!("squads-try-casual")),
        false => text::faults(&faults),
    })?;
    if squad.name.trim().is_empty() {
        squad.name = storage::stem_and_ending(&path).0;
    }
    Ok(squad)
}

/// The scenario with these two squads in place of its own.
pub fn put_in(document: &Document, squads: &[String; 2], casual: bool) -> Result<Document, CommandError> {
    let (library, mut file) = (Library::shipped(), document.read::<ScenarioFile>()?);
    // A mission has other limits for its printed squads.
    Side::BOTH.into_iter().for_each(|side| file.set_force(side, Force::Squad(Squad::default())));
    let mission = file.mission_in_force(library);
    for (side, asked) in Side::BOTH.into_iter().zip(squads) {
        let limit = mission.as_ref().map_or(STANDARD_POINTS, |it| it.amount(&it.side(side).points) as u32);
        file.set_force(side, Force::Squad(find(asked, Terms { casual, ..terms(limit) })?));
    }
    file.resolve(library).map_err(|field_faults| document.faults(field_faults))?;
    Ok(Document::parse(&file.name, &to_ron(&file))?)
}
