//! The saves in the player's folder: listing, reading, renaming, deleting and exporting them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rangeband_core::{Cause, Faults, Game, Loaded, game_of_save};

use super::autosave::Slot;
use super::{AUTOSAVES, SAVES, earlier, home};
use crate::games::with_game;
use crate::store;

const DELETED: &str = "deleted";

/// Two are equal only if the file has not been written in between.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveFile {
    pub written: SystemTime,
    pub path: PathBuf,
    pub size: u64,
}

/// Every save in the player's folder, the newest first.
pub fn list() -> Vec<SaveFile> {
    files_in(&[AUTOSAVES, SAVES])
}

/// Those that the player has deleted, and can bring back.
pub fn deleted() -> Vec<SaveFile> {
    ending_in(&[AUTOSAVES, SAVES], DELETED)
}

pub fn files_in(folders: &[&str]) -> Vec<SaveFile> {
    ending_in(folders, "ron")
}

fn ending_in(folders: &[&str], ending: &str) -> Vec<SaveFile> {
    let paths = folders.iter().flat_map(|folder| store::files_in(folder, &[ending]));
    let mut files = Vec::from_iter(paths.filter_map(SaveFile::at));
    files.sort_by(|one, other| other.cmp(one));
    files
}

/// A save's text, and the game that it says it is of.
pub struct Source {
    pub text: String,
    pub game: String,
    /// The file's name, for faults.
    name: String,
}

pub fn load(path: &Path) -> Result<Source, Faults> {
    let (name, text) = (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), store::read_text(path)?);
    let game = game_of_save(&name, &text).map_err(|faults| {
        let is_headless = faults.0.iter().all(|fault| fault.cause.message == "save-not-a-save");
        match is_headless && is_in(path, AUTOSAVES) {
            true => Faults::of_file(&name, Cause::new("save-first-line")),
            false => faults,
        }
    })?;
    Ok(Source { text, game, name })
}

impl Source {
    pub fn replay<G: Game>(&self) -> Result<Loaded<G>, Faults> {
        Loaded::from_save(&self.name, &self.text)
    }

    pub fn fault(&self, cause: Cause) -> Faults {
        Faults::of_file(&self.name, cause)
    }
}

fn is_in(path: &Path, folder: &str) -> bool {
    path.parent().is_some_and(|parent| parent.ends_with(folder))
}

impl SaveFile {
    pub(super) fn at(path: PathBuf) -> Option<Self> {
        let about = path.metadata().ok()?;
        Some(Self { written: about.modified().ok()?, size: about.len(), path })
    }

    pub fn is_automatic(&self) -> bool {
        is_in(&self.path, AUTOSAVES)
    }

    pub fn has_earlier(&self) -> bool {
        !earlier::of(&self.path).is_empty()
    }

    pub fn date(&self) -> String {
        let written = jiff::ZonedDateTime::try_from(self.written);
        written.map(|time| time.strftime("%Y-%m-%d  %H:%M").to_string()).unwrap_or_default()
    }

    /// Gives the game a name. The file keeps its own, and its date, which is when the game was last played.
    pub fn rename(&self, name: &str) -> Result<(), Faults> {
        let source = load(&self.path)?;
        let named = with_game!(&source.game, G => named::<G>(&source, name)).map_err(|cause| source.fault(cause))??;
        let mut slot = Slot { path: self.path.clone(), known: Some(source.text.clone()) };
        let _claim = slot.claim(&home()).ok_or_else(|| source.fault(Cause::new("save-changed")))?;
        slot.write(&named)?;
        _ = File::options().write(true).open(&self.path).and_then(|file| file.set_modified(self.written));
        Ok(())
    }

    /// Gives the file as it is among the deleted ones.
    pub fn delete(&self) -> Result<Self, Faults> {
        Ok(Self { path: store::set_aside(&self.path)?, ..self.clone() })
    }

    pub fn bring_back(&self) -> Result<(), Faults> {
        let stem = store::stem_and_ending(&self.path.with_extension("")).0;
        store::rename(&self.path, &store::free_path(self.path.parent().unwrap_or(Path::new(".")), &stem, "ron"))
    }

    /// Copies it byte for byte, flaws and all.
    pub fn export(&self, to: &Path) -> Result<(), Faults> {
        let bytes = fs::read(&self.path).map_err(|error| store::failed(&self.path, "file-unreadable", &error))?;
        store::write_bytes(to, &bytes)
    }
}

/// A flawed save is never written again, since that would drop the steps after the flaw.
fn named<G: Game>(source: &Source, name: &str) -> Result<String, Faults> {
    let Loaded { mut record, flaws, .. } = source.replay::<G>()?;
    record.notes.name = name.to_owned();
    flaws.is_empty().then(|| record.to_save()).ok_or_else(|| source.fault(Cause::new("save-flawed-stays")))
}
