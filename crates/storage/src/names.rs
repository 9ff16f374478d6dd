//! The names of files.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The most letters of a name that go into its file's name.
const LONGEST_STEM: usize = 40;

/// A file's name without its ending, and that ending in lower case. Notepad adds `.txt` unasked, so that is no ending.
pub fn stem_and_ending(path: &Path) -> (String, String) {
    let is_from_notepad = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    let path = if is_from_notepad { path.with_extension("") } else { path.to_owned() };
    let text = |part: Option<&OsStr>| part.unwrap_or_default().to_string_lossy().trim().to_owned();
    (text(path.file_stem()), text(path.extension()).to_lowercase())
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
