//! Making, naming, deleting and bringing back the player's scenario files.

use std::path::{Path, PathBuf};

use rangeband_core::{Cause, Document, Faults, same_word};
use rangeband_storage::{self as storage, KnownFile};
use rangeband_text::{name_of, tr};

use super::{FOLDER, shipped};

const BOARDS: &str = "analysis";

/// The player's folder. A name is only ever text: a file is called after its letters and digits.
#[derive(Clone, Debug)]
pub struct OwnFolder {
    home: PathBuf,
}

impl OwnFolder {
    pub fn usual() -> Self {
        Self::in_home(storage::home())
    }

    pub fn in_home(home: PathBuf) -> Self {
        Self { home }
    }

    pub fn path(&self) -> PathBuf {
        self.home.join(FOLDER)
    }

    pub fn holds(&self, file: &Path) -> bool {
        file.parent() == Some(&self.path())
    }

    pub fn files(&self) -> Vec<PathBuf> {
        storage::files_at(&self.path(), &["ron", "json"])
    }

    pub fn deleted(&self) -> Vec<PathBuf> {
        storage::files_at(&self.path(), &["deleted"])
    }

    pub fn known(&self, file: &Path) -> KnownFile {
        KnownFile::new(file).in_home(&self.home)
    }

    /// The file of a game's analysis board, not yet read.
    pub fn board(&self, game: &str) -> KnownFile {
        self.known(&self.home.join(BOARDS).join(format!("{game}.ron")))
    }

    /// The file of the lines that have been tried on it, not yet read.
    pub fn lines(&self, game: &str) -> KnownFile {
        self.known(&self.home.join(BOARDS).join(format!("{game}-lines.ron")))
    }

    pub fn free_path(&self, name: &str, ending: &str) -> PathBuf {
        storage::free_path(&self.path(), name, ending)
    }

    /// This name, with a number after it if a scenario has it already.
    pub fn free_name(&self, name: &str) -> String {
        let own =
            self.files().into_iter().filter_map(|file| storage::read_document(&file).ok()?.read_field("name").ok());
        let taken: Vec<String> = own.chain(shipped().into_iter().map(|file| file.name)).collect();
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| !taken.iter().any(|other| same_word(name, other))).unwrap_or_default()
    }

    pub fn copy_name(&self, name: &str) -> String {
        self.free_name(&tr!("scenarios-copy-name", name = name_of(name)))
    }

    /// A copy that differs only in its name, which it gives.
    pub fn duplicate(&self, document: &Document) -> Result<String, Faults> {
        let name = self.copy_name(&document.read_field::<String>("name")?);
        storage::create(&self.free_path(&name, ending(document)), renamed(document, &name)?).map(|()| name)
    }

    /// Changes the name in the file, and nothing else there. The file keeps its own name, which is the scenario's id.
    pub fn rename(&self, file: &Path, name: &str) -> Result<(), Faults> {
        let mut known = self.known(file);
        let document = Document::parse(&file.to_string_lossy(), &known.read()?)?;
        Ok(known.write(renamed(&document, name)?)?)
    }

    /// Moves a file from elsewhere among the deleted scenarios.
    pub fn take_in_as_deleted(&self, file: &Path) -> Result<(), Faults> {
        // If it cannot be made, the move says why.
        _ = std::fs::create_dir_all(self.path());
        let name = format!("{BOARDS} {}", storage::stem_and_ending(file).0);
        storage::rename(file, &self.free_path(&name, "ron.deleted"))
    }

    pub fn bring_back(&self, deleted: &Path) -> Result<(), Faults> {
        let (stem, ending) = storage::stem_and_ending(&deleted.with_extension(""));
        storage::rename(deleted, &self.free_path(&stem, &ending))
    }
}

fn ending(document: &Document) -> &'static str {
    if document.is_json() { "json" } else { "ron" }
}

fn renamed(document: &Document, name: &str) -> Result<String, Faults> {
    let no_name = || Cause::new("file-missing-field").with("field", "name");
    document
        .with_text("name", name)
        .ok_or_else(|| document.faults(vec![rangeband_core::FieldPath::top().fault(no_name())]))
}
