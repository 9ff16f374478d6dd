//! Reading and writing the player's files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use rangeband_core::{Cause, FILE_SIZE_LIMIT, Faults, decode};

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
