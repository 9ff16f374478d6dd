//! Finding a scenario by its id or its file.

use std::path::{Path, PathBuf};

use rangeband_core::{Cause, Document, Faults, Record, Route, same_word};
use rangeband_storage as storage;

use crate::assets;
use crate::games::{Playable, with_game};

pub const FOLDER: &str = "scenarios";

/// A well-formed scenario file, not yet read by its game.
#[derive(Clone, Debug)]
pub struct ScenarioFile {
    pub id: String,
    pub game: String,
    pub name: String,
    pub document: Document,
}

/// What is known of a scenario that starts.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub game: &'static str,
    /// Whether it leaves the lab anything to place.
    pub has_set_up: bool,
    /// Whether the computer can play it.
    pub has_rules: bool,
}

impl ScenarioFile {
    fn parse(id: &str, file: &str, text: &str) -> Result<Self, Faults> {
        Self::of(id, Document::parse(file, text)?)
    }

    fn of(id: &str, document: Document) -> Result<Self, Faults> {
        let game = document.read_field("game")?;
        // A bad name is reported with the file's other faults, when its game reads it.
        let name = document.read_field("name").unwrap_or_else(|_| id.to_owned());
        Ok(Self { id: id.to_owned(), game, name, document })
    }

    /// Has its game read it and lay it out.
    pub fn try_out(&self) -> Result<Trial, Faults> {
        with_game!(&self.game, G => self.try_out_as::<G>()).map_err(|cause| self.bad_game(cause))?
    }

    fn try_out_as<G: Playable>(&self) -> Result<Trial, Faults> {
        let record = Record::<G>::new(G::read_scenario(&self.document)?, 0);
        let record = record.map_err(|problems| self.document.faults(problems))?;
        Ok(Trial { game: G::ID, has_set_up: G::IS_DUEL && record.game().is_setting_up(), has_rules: G::HAS_RULES })
    }

    /// Reports a fault of the `game` field.
    pub fn bad_game(&self, cause: Cause) -> Faults {
        self.document.faults(vec![Route::top().field("game").problem(cause)])
    }
}

pub fn shipped() -> Vec<ScenarioFile> {
    let files = assets::folder("scenarios").into_iter();
    files.filter_map(|(id, text)| ScenarioFile::parse(id, &format!("{id}.ron"), text).ok()).collect()
}

/// A file in the player's `scenarios` folder.
pub struct OwnScenario {
    /// Its file's name, or its whole path if another scenario has that id.
    pub id: String,
    pub path: PathBuf,
}

impl OwnScenario {
    pub fn read(&self) -> Result<ScenarioFile, Faults> {
        ScenarioFile::of(&self.id, storage::read_document(&self.path)?)
    }
}

pub fn own() -> Vec<OwnScenario> {
    let mut taken = Vec::from_iter(assets::folder("scenarios").into_iter().map(|(id, _)| id.to_owned()));
    let name = |path: PathBuf| {
        let stem = storage::stem_and_ending(&path).0;
        let id = if taken.iter().any(|id| same_word(id, &stem)) { path.to_string_lossy().into() } else { stem };
        taken.push(id.clone());
        OwnScenario { id, path }
    };
    storage::files_in(FOLDER, &["ron", "json"]).into_iter().map(name).collect()
}

/// The shipped scenario with this id, or else the file at this path, or else the player's scenario with this id.
pub fn find(id_or_file: &Path) -> Result<ScenarioFile, Faults> {
    find_with(id_or_file, || storage::read_text(id_or_file))
}

/// As [`find`], where `read` gives the text of the file at that path.
pub fn find_with(id_or_file: &Path, read: impl FnOnce() -> Result<String, Faults>) -> Result<ScenarioFile, Faults> {
    let (asked, shipped) = (id_or_file.to_string_lossy(), shipped());
    if let Some(scenario) = shipped.iter().find(|scenario| same_word(&scenario.id, &asked)) {
        return Ok(scenario.clone());
    }
    let own = if id_or_file.is_file() { Vec::new() } else { own() };
    let is_asked = |own: &&OwnScenario| {
        same_word(&own.id, &asked)
            || own.path.file_name().is_some_and(|name| same_word(&name.to_string_lossy(), &asked))
    };
    if let Some(scenario) = own.iter().find(is_asked) {
        return scenario.read();
    }
    if !id_or_file.exists() && id_or_file.extension().is_none() {
        let ids = shipped.iter().map(|scenario| &*scenario.id).chain(own.iter().map(|scenario| &*scenario.id));
        return Err(Faults::of_file(&asked, Cause::unknown("scenario-unknown", &asked, ids)));
    }
    ScenarioFile::parse(&storage::stem_and_ending(id_or_file).0, &asked, &read()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shipped_scenario_starts() {
        assert_eq!(shipped().len(), assets::folder("scenarios").len());
        for file in shipped() {
            assert_eq!(file.try_out().err(), None, "{}", file.id);
        }
    }
}
