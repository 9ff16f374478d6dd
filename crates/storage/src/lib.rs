//! The player's files: where they are, how they are named, and how they are read and written.
//! [`settings`] and [`saves`] are the two kinds that every game has.
//!
//! Every write goes through [`KnownFile::write`], which never replaces what this program has not seen.

mod folder;
mod names;
mod read;
pub mod saves;
pub mod settings;
mod write;

use std::io;
use std::path::Path;

pub use folder::{entries_in, files_at, files_in, home};
pub use names::{free_path, stem_and_ending, typed_path};
use rangeband_core::{Cause, Detail, Faults};
pub use read::{read_bytes, read_document, read_start, read_text};
pub use write::{KnownFile, WriteError, create, keep_as, rename, set_aside};

fn failed(path: &Path, message: &'static str, error: &io::Error) -> Faults {
    Faults::of_file(&path.to_string_lossy(), Cause::new(message).with("detail", Detail::System(error.kind())))
}
