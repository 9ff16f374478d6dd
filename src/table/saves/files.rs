//! The saves in the player's folder: listing, reading, renaming, deleting and exporting them.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rangeband_core::{Cause, Decoded, Faults, Game, Loaded, Record, game_of_save};
use rangeband_host::copy_to_show;
use rangeband_storage::{self as storage, KnownFile};

use super::{AUTOSAVES, SAVES, earlier};
use crate::games::with_game;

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
    let paths = folders.iter().flat_map(|folder| storage::files_in(folder, &[ending]));
    let mut files = Vec::from_iter(paths.filter_map(SaveFile::at));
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
    pub(super) fn at(path: PathBuf) -> Option<Self> {
        let about = path.metadata().ok()?;
        Some(Self { written: about.modified().ok()?, size: about.len(), path })
    }

    pub fn is_automatic(&self) -> bool {
        is_in(&self.path, AUTOSAVES)
    }

    pub(super) fn is_copy(&self) -> bool {
        self.path.parent() == Some(&storage::home().join(SAVES))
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

    /// Gives the game a name. The file keeps its own.
    pub fn rename(&self, name: &str) -> Result<(), Faults> {
        self.amend(Amendment::Name(name))
    }

    pub(super) fn mark_as_practice(&self) -> Result<(), Faults> {
        self.amend(Amendment::Practice)
    }

    /// The file keeps its date, which is when the game was last played.
    fn amend(&self, amendment: Amendment) -> Result<(), Faults> {
        let mut source = load(&self.path)?;
        let text = with_game!(&source.game, G => amended::<G>(&source, amendment));
        let text = text.map_err(|cause| source.fault(cause))??;
        source.file.write(text)?;
        _ = File::options().write(true).open(&self.path).and_then(|file| file.set_modified(self.written));
        Ok(())
    }

    /// Gives the file as it is among the deleted ones.
    pub fn delete(&self) -> Result<Self, Faults> {
        Ok(Self { path: storage::set_aside(&self.path)?, ..self.clone() })
    }

    /// Gives its new path.
    pub fn bring_back(&self) -> Result<PathBuf, Faults> {
        let stem = storage::stem_and_ending(&self.path.with_extension("")).0;
        let path = storage::free_path(self.path.parent().unwrap_or(Path::new(".")), &stem, "ron");
        storage::rename(&self.path, &path).map(|()| path)
    }

    pub fn export(&self) -> Result<Export, Faults> {
        fn to_show<G: Game>(Loaded { record, .. }: Loaded<G>) -> (bool, Option<String>) {
            let has_secrets = G::HAS_RULES && record.game().outcome().is_none();
            (has_secrets, copy_to_show(&record, rand::random()).as_ref().map(Record::to_save))
        }
        let source = load(&self.path).ok();
        let read =
            source.and_then(|source| with_game!(&source.game, G => source.replay::<G>().map(to_show)).ok()?.ok());
        // A file that cannot be read may hold anything.
        let (has_secrets, to_show) = read.unwrap_or((true, None));
        Ok(Export { whole: storage::read_bytes(&self.path)?, has_secrets, to_show })
    }
}

/// The ways in which a game can be exported.
pub struct Export {
    /// Byte for byte, flaws and all.
    pub whole: Vec<u8>,
    pub has_secrets: bool,
    /// With no secret and no dice to come. `None` if even the game's start is secret.
    pub to_show: Option<String>,
}

#[derive(Clone, Copy)]
enum Amendment<'a> {
    Name(&'a str),
    Practice,
}

/// A flawed save is never written again, since that would drop the steps after the flaw.
fn amended<G: Game>(source: &Source, amendment: Amendment) -> Result<String, Faults> {
    let Loaded { mut record, flaws, .. } = source.replay::<G>()?;
    match amendment {
        Amendment::Name(name) => name.clone_into(&mut record.notes.name),
        Amendment::Practice => record.mark_as_practice(),
    }
    flaws.is_empty().then(|| record.to_save()).ok_or_else(|| source.fault(Cause::new("save-flawed-stays")))
}
