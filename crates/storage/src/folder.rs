//! The player's folder, and what is in it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::stem_and_ending;

/// The player's folder.
pub fn home() -> PathBuf {
    let chosen = std::env::var_os("RANGEBAND_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || directories::ProjectDirs::from("", "", "rangeband").map(|folders| folders.data_dir().to_owned());
    chosen.or_else(usual).unwrap_or_else(|| "rangeband".into())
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
