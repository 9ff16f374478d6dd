//! `rangeband check`

use std::path::Path;

use rangeband_core::{Cause, Document, Faults, Loaded, Record, Route, game_of_save, is_save};
use rangeband_space_alert::{Deck, Puzzle, TableGame};
use rangeband_storage as storage;
use rangeband_xwing::{Dogfight, Import, Library};
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::{Failure, Report, replay};
use crate::games::prisoners::companies;
use crate::games::space_alert::commands::resolve;
use crate::games::{Playable, with_game};
use crate::words::{self, say};

/// Any of these marks a Space Alert game, in a file that names no game.
const SPACE_ALERT_FIELDS: [&str; 3] = ["trajectories", "threats", "crew"];

#[derive(Default)]
pub struct Findings {
    /// `None` if the file is too faulty to tell.
    kind: Option<&'static str>,
    faults: Vec<String>,
    /// What is unusual, but no fault.
    notes: Vec<String>,
    /// What a squad's known cards cost, and the cards that we lack.
    squad: Option<(u32, Vec<String>)>,
}

impl Findings {
    fn of(kind: Option<&'static str>, faults: Option<&Faults>) -> Self {
        Self { kind, faults: faults.iter().flat_map(|it| &it.0).map(words::fault).collect(), ..Self::default() }
    }
}

pub fn run(path: &Path) -> Result<Report, Failure> {
    let file = path.to_string_lossy();
    let found = storage::read_start(path).and_then(|decoded| match decoded.fault.clone() {
        Some(fault) if is_save(&decoded.text) => Ok(Findings::of(Some("save"), Some(&Faults(vec![fault])))),
        _ => examine(&file, &decoded.whole()?),
    });
    let Findings { kind, faults, notes, squad } = found.unwrap_or_else(|faults| Findings::of(None, Some(&faults)));

    let mut json = json!({ "kind": kind, "faults": faults, "notes": notes });
    let mut name = say!("check-kind", kind = kind.unwrap_or("unknown"));
    if let Some((points, missing)) = squad {
        name = say!("check-squad", points = points, missing = missing.len());
        (json["points"], json["missing"]) = (points.into(), Value::from(missing));
    }
    let verdict = say!("check-verdict", file = words::shortened(&file), kind = name, faults = faults.len());
    let report = Report { text: Vec::from_iter(notes.into_iter().chain([verdict])).join("\n"), json };
    if faults.is_empty() { Ok(report) } else { Err(Failure { message: faults.join("\n"), report: Some(report) }) }
}

pub fn examine(file: &str, text: &str) -> Result<Findings, Faults> {
    // A save comes first, since one that is cut short does not parse.
    if is_save(text) {
        return Ok(save(file, text));
    }
    let document = Document::parse(file, text)?;
    if document.has_field("save_format") {
        Ok(save(file, text))
    } else if document.has_field("game") {
        Ok(Findings::of(Some("scenario"), scenario(&document).err().as_ref()))
    } else if Import::recognises(&document) {
        Ok(squad(&document))
    } else if companies::recognises(&document) {
        Ok(company(&document))
    } else if document.has_field("rank") || document.read::<Vec<IgnoredAny>>().is_ok() {
        let added = companies::add_profiles(&mut rangeband_prisoners::Library::shipped().clone(), &document);
        Ok(Findings::of(Some("profiles"), added.err().as_ref()))
    } else if SPACE_ALERT_FIELDS.iter().any(|field| document.has_field(field)) {
        Ok(space_alert_game(&document))
    } else {
        Err(Faults::of_file(file, Cause::new("check-unknown-kind")))
    }
}

fn save(file: &str, text: &str) -> Findings {
    let flaws = game_of_save(file, text).and_then(|game| {
        with_game!(&game, G => Loaded::<G>::from_save(file, text).map(|it| replay::flaws(file, &it)))
            .map_err(|cause| Faults::of_file(file, cause))?
    });
    match flaws {
        Ok(faults) => Findings { faults, ..Findings::of(Some("save"), None) },
        Err(faults) => Findings::of(Some("save"), Some(&faults)),
    }
}

fn scenario(document: &Document) -> Result<(), Faults> {
    fn starts<G: Playable>(document: &Document) -> Result<(), Faults> {
        Record::<G>::new(G::read_scenario(document)?, 0).map(drop).map_err(|problems| document.faults(problems))
    }
    let game: String = document.read_field("game")?;
    let bad_game = |cause| document.faults(vec![Route::top().field("game").problem(cause)]);
    with_game!(&game, G => starts::<G>(document)).map_err(bad_game)?
}

fn squad(document: &Document) -> Findings {
    let cards = &Library::shipped().cards;
    match Import::read(document, Dogfight::default().points, cards) {
        Ok(import) => Findings {
            squad: Some((import.squad.points(cards), import.missing)),
            ..Findings::of(Some("squad"), Some(&import.faults))
        },
        Err(faults) => Findings::of(Some("squad"), Some(&faults)),
    }
}

/// It may name the player's own profiles, so their files' faults are noted.
fn company(document: &Document) -> Findings {
    let (library, profile_faults) = companies::library();
    let (company, faults) = document.read_past_faults();
    let faults = document.more_faults(faults, company.map(|it| library.company_problems(&it)).unwrap_or_default());
    Findings {
        notes: profile_faults.0.iter().map(words::fault).collect(),
        ..Findings::of(Some("company"), Some(&faults))
    }
}

fn space_alert_game(document: &Document) -> Findings {
    if document.has_field("crew_size") && !document.has_field("crew") {
        return Findings::of(Some("space-alert-game"), Puzzle::read(document, Deck::Legal).err().as_ref());
    }
    let read = TableGame::read(document);
    Findings {
        notes: read.iter().flat_map(|(table, _)| resolve::notes(document, table)).collect(),
        ..Findings::of(Some("space-alert-game"), read.as_ref().err())
    }
}
