//! A file's next contents, made whole on the disk beside it, so that a crash leaves either the old or the new.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".rangeband-draft-";
/// An empty draft that is younger than this may be about to be written.
const DRAFT_GRACE: Duration = Duration::from_secs(5);

/// It is removed if it is dropped before it has taken the file's place.
pub struct Draft(NamedTempFile);

impl Draft {
    /// Makes the file's folder if need be.
    pub fn beside(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let folder = folder_of(path);
        make_folder(folder)?;
        sweep_drafts(folder);
        // Made as any program's file is, so that the umask and a shared folder's rules decide who may read it.
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
        // The lock tells another copy's sweep that this draft's writer is alive.
        _ = draft.as_file().try_lock();
        if let Ok(old) = path.metadata() {
            // A disk with no permissions refuses this, and needs none.
            _ = draft.as_file().set_permissions(old.permissions());
        }
        draft.write_all(bytes)?;
        draft.as_file().sync_all().or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })?;
        Ok(Self(draft))
    }

    pub fn take_the_place_of(self, path: &Path) -> io::Result<()> {
        // Unlike `persist`, the standard rename also replaces a file that another copy is reading on Windows.
        let (_locked, draft) = self.0.keep()?;
        fs::rename(&draft, path).inspect_err(|_| _ = fs::remove_file(&draft))
    }
}

/// Whether the disk has no way to sync, as a Mac's network share has none. That is not a failed write.
fn cannot_sync(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(libc::ENOTSUP) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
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

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A new name is safe only once its folder is synced. Some systems cannot do that, and the file is no worse for it.
pub fn sync_folder(folder: &Path) {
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_written_to_and_a_failing_one_is_not() {
        let errors = [libc::ENOTSUP, libc::EINVAL, libc::EIO, libc::ENOSPC].map(io::Error::from_raw_os_error);
        assert_eq!(errors.map(|error| cannot_sync(&error)), [true, true, false, false]);
    }
}
