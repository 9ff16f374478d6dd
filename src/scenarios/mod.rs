//! Finding a scenario by its id or its file.

mod own_folder;

use std::path::{Path, PathBuf};

use rangeband_assets as assets;
use rangeband_core::{Cause, Document, Faults, FieldPath, same_word};
use rangeband_storage as storage;

pub use self::own_folder::OwnFolder;
use crate::playable::Playable;
use crate::registry::Registry;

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
}

impl Trial {
    /// Has the game read the scenario and lay it out.
    pub fn of<G: Playable>(file: &Document) -> Result<Self, Faults> {
        let has_set_up = G::start(file, 0)?.game().is_setting_up() && G::IS_DUEL;
        Ok(Self { game: G::ID, has_set_up })
    }
}

impl ScenarioFile {
    fn parse(id: &str, file: &str, text: &str) -> Result<Self, Faults> {
        Self::of(id, Document::parse(file, text)?)
    }

    pub fn of(id: &str, document: Document) -> Result<Self, Faults> {
        let game = document.read_field("game")?;
        // A bad name is reported with the file's other faults, when its game reads it.
        let name = document.read_field("name").unwrap_or_else(|_| id.to_owned());
        Ok(Self { id: id.to_owned(), game, name, document })
    }

    /// Its game, or else a fault of its `game` field.
    pub fn game_in<'a, T>(&self, games: &'a Registry<T>) -> Result<&'a T, Faults> {
        games.get(&self.game).map_err(|cause| self.document.faults(vec![FieldPath::top().field("game").fault(cause)]))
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
    OwnFolder::usual().files().into_iter().map(name).collect()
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
