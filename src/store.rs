//! Reading and writing the player's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use rangeband_core::{Cause, Document, FILE_SIZE_LIMIT, Faults, decode};

/// The most letters of a name that go into its file's name.
const LONGEST_STEM: usize = 40;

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

/// The files with these endings in one of the player's folders, by name. Editors' hidden files are passed over.
pub fn files_in(folder: &str, endings: &[&str]) -> Vec<PathBuf> {
    let entries = fs::read_dir(home().join(folder)).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')).map(|it| it.path());
    let mut files = Vec::from_iter(shown.filter(|path| endings.contains(&&*stem_and_ending(path).1) && path.is_file()));
    files.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    files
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
    let aside = free_path(path.parent().unwrap_or(Path::new(".")), &stem, &format!("{ending}.deleted"));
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
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        io::Result::Ok(())
    };
    write().map_err(|error| failed(path, "file-unwritable", &error))
}

pub fn rename(from: &Path, to: &Path) -> Result<(), Faults> {
    fs::rename(from, to).map_err(|error| failed(from, "file-unwritable", &error))
}

fn failed(path: &Path, message: &'static str, error: &io::Error) -> Faults {
    Faults::of_file(&path.to_string_lossy(), Cause::new(message).with("detail", error.kind().to_string()))
}
