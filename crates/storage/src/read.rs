//! Reading a file, up to the limit on its size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use rangeband_core::{Cause, Decoded, Document, FILE_SIZE_LIMIT, Faults, decode};

use crate::failed;

/// Faults name the file without its folder, which the player knows.
pub fn read_document(path: &Path) -> Result<Document, Faults> {
    Document::parse(&path.file_name().unwrap_or_default().to_string_lossy(), &read_text(path)?)
}

pub fn read_text(path: &Path) -> Result<String, Faults> {
    decode(&path.to_string_lossy(), &read_bytes(path)?)
}

/// For a save, which is read as far as it is text.
pub fn read_start(path: &Path) -> Result<Decoded, Faults> {
    Decoded::of(&path.to_string_lossy(), &read_bytes(path)?)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Faults> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough to refuse the file, however large it is.
    let read = File::open(path).and_then(|file| file.take(FILE_SIZE_LIMIT as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Faults::of_file(&path.to_string_lossy(), Cause::new("file-not-found")),
        _ => failed(path, "file-unreadable", &error),
    })
}
