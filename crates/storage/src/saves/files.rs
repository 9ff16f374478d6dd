//! The saves in the player's folder: listing, reading, renaming and deleting them.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rangeband_core::{Cause, Decoded, Faults, Game, Loaded, Record, game_of_save};

use super::{AUTOSAVES, SAVES, earlier, last_played, successor};
use crate::KnownFile;

pub(super) const DELETED: &str = "deleted";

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

/// Every autosave. The deleted ones come last, and count since they can be brought back.
pub fn automatic() -> impl Iterator<Item = SaveFile> {
    files_in(&[AUTOSAVES]).into_iter().chain(deleted().into_iter().filter(SaveFile::is_automatic))
}

/// The saves in the order that they were last played. The dates count only for those that were not played here.
pub fn games_to_continue() -> Vec<SaveFile> {
    let (mut games, now) = (
        Vec::from_iter(last_played::files(&crate::home()).into_iter().filter_map(SaveFile::listed)),
        SystemTime::now(),
    );
    let mut others = Vec::from_iter(list().into_iter().filter(|file| !games.contains(file)));
    others.sort_by_key(|file| file.written > now);
    games.append(&mut others);
    games
}

pub fn files_in(folders: &[&str]) -> Vec<SaveFile> {
    ending_in(folders, "ron")
}

fn ending_in(folders: &[&str], ending: &str) -> Vec<SaveFile> {
    let paths = folders.iter().flat_map(|folder| crate::files_in(folder, &[ending]));
    let mut files = Vec::from_iter(paths.filter_map(SaveFile::listed));
    files.sort_by(|one, other| other.cmp(one));
    files
}

/// A save's text, and the game that it says it is of.
pub struct Source {
    pub file: KnownFile,
    decoded: Decoded,
    pub game: String,
    /// The file's name, for faults.
    name: String,
}

pub fn load(path: &Path) -> Result<Source, Faults> {
    let mut file = KnownFile::new(path);
    let (name, decoded) = (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), file.read_start()?);
    let game = game_of_save(&name, &decoded.text).map_err(|faults| {
        let is_headless = faults.0.iter().all(|fault| fault.cause.message == "save-not-a-save");
        match is_headless && is_in(path, AUTOSAVES) {
            true => Faults::of_file(&name, Cause::new("save-first-line")),
            false => faults,
        }
    })?;
    Ok(Source { file, decoded, game, name })
}

impl Source {
    pub fn replay<G: Game>(&self) -> Result<Loaded<G>, Faults> {
        Loaded::from_decoded(&self.name, &self.decoded)
    }

    pub fn fault(&self, cause: Cause) -> Faults {
        Faults::of_file(&self.name, cause)
    }
}

fn is_in(path: &Path, folder: &str) -> bool {
    path.parent().is_some_and(|parent| parent.ends_with(folder))
}

impl SaveFile {
    pub fn at(path: PathBuf) -> Option<Self> {
        let about = path.metadata().ok()?;
        Some(Self { written: about.modified().ok()?, size: about.len(), path })
    }

    /// As [`SaveFile::at`], unless its game has gone on in a file of a newer format.
    pub fn listed(path: PathBuf) -> Option<Self> {
        Self::at(path).filter(|file| !successor::exists(&file.path))
    }

    pub fn is_automatic(&self) -> bool {
        is_in(&self.path, AUTOSAVES)
    }

    pub fn is_copy(&self) -> bool {
        self.path.parent() == Some(&crate::home().join(SAVES))
    }

    pub fn has_earlier(&self) -> bool {
        !earlier::of(&self.path).is_empty()
    }

    pub fn date(&self) -> String {
        let written = jiff::ZonedDateTime::try_from(self.written);
        written.map(|time| time.strftime("%Y-%m-%d  %H:%M").to_string()).unwrap_or_default()
    }

    pub fn is_deleted(&self) -> bool {
        self.path.extension().is_some_and(|ending| ending == DELETED)
    }

    /// Changes a game's name or its practice mark. The file keeps its own name, and the date when it was last played.
    /// One of an earlier format stays as it is, and the change is made in a new file that takes its place.
    pub fn amend<G: Game>(&self, change: impl FnOnce(&mut Record<G>)) -> Result<(), Faults> {
        let mut source = load(&self.path)?;
        let Loaded { mut record, save_faults, .. } = source.replay::<G>()?;
        // Writing a faulty save again would drop the steps after the fault.
        if !save_faults.is_empty() {
            return Err(source.fault(Cause::new("save-faulty-stays")));
        }
        change(&mut record);
        if successor::is_needed::<G>(&source.file) {
            source.file = KnownFile::new(successor::path(&self.path));
        }
        source.file.write(record.to_save())?;
        _ = File::options().write(true).open(source.file.path()).and_then(|file| file.set_modified(self.written));
        Ok(())
    }

    /// Gives the file as it is among the deleted ones.
    pub fn delete(&self) -> Result<Self, Faults> {
        Ok(Self { path: crate::set_aside(&self.path)?, ..self.clone() })
    }

    /// Gives its new path.
    pub fn bring_back(&self) -> Result<PathBuf, Faults> {
        let stem = crate::stem_and_ending(&self.path.with_extension("")).0;
        let path = crate::free_path(self.path.parent().unwrap_or(Path::new(".")), &stem, "ron");
        crate::rename(&self.path, &path).map(|()| path)
    }
}
