//! Reading and writing the player's files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rangeband_core::{Cause, Document, FILE_SIZE_LIMIT, Faults, decode};

/// The most letters of a name that go into its file's name.
const LONGEST_STEM: usize = 40;
const DRAFT_PREFIX: &str = ".rangeband-draft-";
/// An empty draft that is younger than this may be about to be written.
const DRAFT_GRACE: Duration = Duration::from_secs(5);

/// The player's folder.
pub fn home() -> PathBuf {
    let chosen = std::env::var_os("RANGEBAND_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || directories::ProjectDirs::from("", "", "rangeband").map(|folders| folders.data_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| "rangeband".into())
}

/// A file's name without its ending, and that ending in lower case. Stray spaces and Notepad's `.txt` are dropped.
pub fn stem_and_ending(path: &Path) -> (String, String) {
    fn split(name: &str) -> (&str, String) {
        let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
        (stem.trim(), ending.trim().to_lowercase())
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, ending) = Some(split(&name)).filter(|it| it.1 != "txt").unwrap_or_else(|| split(split(&name).0));
    (stem.to_owned(), ending)
}

/// The files with these endings in one of the player's folders, by name.
pub fn files_in(folder: &str, endings: &[&str]) -> Vec<PathBuf> {
    files_at(&home().join(folder), endings)
}

pub fn files_at(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    entries_in(folder, |path| endings.contains(&&*stem_and_ending(path).1) && path.is_file())
}

/// What is wanted of a folder's contents, by name. Hidden files, such as an editor's, are passed over.
pub fn entries_in(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')).map(|it| it.path());
    let mut paths = Vec::from_iter(shown.filter(|path| wanted(path)));
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    paths
}

/// A path as a shell would take it: without quotes round it, and with `~` for the home folder.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let at_home = path.strip_prefix("~").ok().zip(directories::UserDirs::new());
    at_home.map_or_else(|| path.to_owned(), |(rest, folders)| folders.home_dir().join(rest))
}

/// A file in this folder that does not exist yet, called after a name. Only the name's letters and digits are used.
pub fn free_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && !"'’".contains(letter));
    let words = Vec::from_iter(words.map(|word| word.replace(['\'', '’'], "")).filter(|word| !word.is_empty()));
    let stem = String::from_iter(words.join("-").to_lowercase().chars().take(LONGEST_STEM));
    // Windows keeps some short names, such as `con` and `lpt1`, for devices.
    let plain = (stem.len() > 4).then(|| stem.clone());
    let stems = plain.into_iter().chain((1u32..).map(|number| format!("{stem}-{number}").trim_matches('-').to_owned()));
    let mut paths = stems.map(|stem| folder.join(format!("{stem}.{ending}")));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// Takes a file out of use without destroying it, or any that was set aside before. Gives its new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Faults> {
    let (stem, ending) = stem_and_ending(path);
    let aside = free_path(folder_of(path), &stem, &format!("{ending}.deleted"));
    rename(path, &aside).map(|()| aside)
}

/// Faults name the file without its folder, which the player knows.
pub fn read_document(path: &Path) -> Result<Document, Faults> {
    Document::parse(&path.file_name().unwrap_or_default().to_string_lossy(), &read_text(path)?)
}

pub fn read_text(path: &Path) -> Result<String, Faults> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to refuse the file, however large it is.
    let read = File::open(path).and_then(|file| file.take(FILE_SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Faults::of_file(&path.to_string_lossy(), Cause::new("file-not-found")),
        _ => failed(path, "file-unreadable", &error),
    })?;
    decode(&path.to_string_lossy(), &bytes)
}

/// Replaces the file in one step, so that a crash leaves either the old text or the new. Makes its folder if need be.
pub fn write_text(path: &Path, text: &str) -> Result<(), Faults> {
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Faults> {
    let write = || {
        let folder = folder_of(path);
        make_folder(folder)?;
        sweep_drafts(folder);
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
        // The lock tells another copy's sweep that this draft's writer is alive.
        _ = draft.as_file().try_lock();
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        // Unlike `persist`, the standard rename also replaces a file that another copy is reading on Windows.
        let (_locked, draft) = draft.keep()?;
        fs::rename(&draft, path).inspect_err(|_| _ = fs::remove_file(&draft))?;
        io::Result::Ok(())
    };
    write().map(|()| sync_folder(folder_of(path))).map_err(|error| failed(path, "file-unwritable", &error))
}

pub fn rename(from: &Path, to: &Path) -> Result<(), Faults> {
    fs::rename(from, to).map(|()| sync_folder(folder_of(to))).map_err(|error| failed(from, "file-unwritable", &error))
}

/// Makes a folder, and any above it, so that they outlast a power cut.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(folder.ancestors().take_while(|folder| !folder.is_dir()));
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    missing.into_iter().for_each(|made| sync_folder(folder_of(made)));
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new name is safe only once its folder is synced. Some systems cannot do that, and the file is no worse for it.
fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Removes the drafts of writers that were killed, the first time that this program writes in a folder.
fn sweep_drafts(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        return;
    }
    let is_abandoned = |draft: &File| {
        // A writer locks its draft just after making it, and before it writes.
        let is_old =
            |about: &fs::Metadata| about.modified().is_ok_and(|at| at.elapsed().is_ok_and(|age| age > DRAFT_GRACE));
        draft.metadata().is_ok_and(|about| about.len() > 0 || is_old(&about)) && draft.try_lock().is_ok()
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
        if is_draft && File::open(entry.path()).is_ok_and(|draft| is_abandoned(&draft)) {
            _ = fs::remove_file(entry.path());
        }
    }
}

pub fn failed(path: &Path, message: &'static str, error: &io::Error) -> Faults {
    Faults::of_file(&path.to_string_lossy(), Cause::new(message).with("detail", error.kind().to_string()))
}
