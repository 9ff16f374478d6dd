//! The files under `assets/`, embedded so that the program runs from any folder.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn text(path: &str) -> Option<&'static str> {
    ASSETS.get_file(path)?.contents_utf8()
}

/// The stem and the text of each file in a folder, by name.
pub fn folder(path: &str) -> Vec<(&'static str, &'static str)> {
    let files = ASSETS.get_dir(path).into_iter().flat_map(Dir::files);
    let mut files: Vec<_> =
        files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?))).collect();
    files.sort_unstable();
    files
}
