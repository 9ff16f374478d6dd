//! Writing and renaming, which never destroy what this program has not seen.

mod draft;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rangeband_core::{Cause, Decoded, Faults};

use self::draft::{Draft, folder_of, make_folder, sync_folder};
use crate::{failed, free_path, home, read_bytes, stem_and_ending};

const LOCK: &str = "saves.lock";
/// A copy that is stopped in the middle of a write must not stop the others for longer than this.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Debug, PartialEq)]
pub enum WriteError {
    /// The file holds something that this program has not seen, or is about to. It is left as it is.
    Taken {
        faults: Faults,
        /// Whether reading it again would be enough. It would not if it is read-only, or another copy keeps its turn.
        has_changed: bool,
    },
    Failed(Faults),
}

impl From<WriteError> for Faults {
    fn from((WriteError::Taken { faults, .. } | WriteError::Failed(faults)): WriteError) -> Self {
        faults
    }
}

/// A file, and what this program last read from it or wrote to it.
#[derive(Clone, Debug)]
pub struct KnownFile {
    path: PathBuf,
    contents: Option<Vec<u8>>,
    /// Running copies take turns by locking a file in this folder.
    home: PathBuf,
}

impl KnownFile {
    /// One that is yet to be made.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), contents: None, home: home() }
    }

    /// One that may exist already, and may be replaced as it is now. One that cannot be read never is.
    pub fn as_found(path: impl Into<PathBuf>) -> Self {
        let mut file = Self::new(path);
        _ = file.read();
        file
    }

    /// For a file that belongs to another player's folder than the usual one.
    #[must_use]
    pub fn in_home(self, home: &Path) -> Self {
        Self { home: home.to_owned(), ..self }
    }

    /// Gives the file's text, which a write may now replace.
    pub fn read(&mut self) -> Result<String, Faults> {
        self.read_start()?.whole()
    }

    /// As far as it is text. One that is not all text has not been seen, and may not be replaced.
    pub fn read_start(&mut self) -> Result<Decoded, Faults> {
        let bytes = read_bytes(&self.path)?;
        let decoded = Decoded::of(&self.path.to_string_lossy(), &bytes)?;
        self.contents = decoded.fault.is_none().then_some(bytes);
        Ok(decoded)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `None` until it has been read or written.
    pub fn contents(&self) -> Option<&[u8]> {
        self.contents.as_deref()
    }

    /// Whether a write would destroy nothing that this program has not seen, or that was marked read-only.
    pub fn is_free_to_write(&self) -> bool {
        let is_unchanged =
            |known: &Vec<u8>| self.is_writable() && read_bytes(&self.path).is_ok_and(|now| now == *known);
        !exists(&self.path) || self.contents.as_ref().is_some_and(is_unchanged)
    }

    fn is_writable(&self) -> bool {
        self.path.metadata().is_ok_and(|about| !about.permissions().readonly())
    }

    /// Replaces the file in one step, unless it is not free to write. Makes its folder if need be.
    pub fn write(&mut self, contents: impl AsRef<[u8]>) -> Result<(), WriteError> {
        let unwritable = |error| WriteError::Failed(failed(&self.path, "file-unwritable", &error));
        // A link stays a link, and what it leads to is written.
        let target = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let draft = Draft::beside(&target, contents.as_ref()).map_err(unwritable)?;
        let turn = self.wait_for_turn();
        if turn.is_none() || !self.is_free_to_write() {
            let cause = Cause::new(if self.contents.is_some() { "file-changed" } else { "file-taken" });
            let faults = Faults::of_file(&self.path.to_string_lossy(), cause);
            return Err(WriteError::Taken { faults, has_changed: turn.is_some() && self.is_writable() });
        }
        draft.take_the_place_of(&target).map_err(unwritable)?;
        drop(turn);
        sync_folder(folder_of(&target));
        self.contents = Some(contents.as_ref().to_vec());
        Ok(())
    }

    /// `None` if another copy keeps its turn too long.
    fn wait_for_turn(&self) -> Option<Turn> {
        // Where there are no locks, the look at the file still catches all but a dead heat.
        let open = || File::options().write(true).create(true).truncate(false).open(self.home.join(LOCK));
        let lock = self.contents.as_ref().and_then(|_| open().ok());
        for _ in 0..LOCK_TRIES {
            if !matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock))) {
                return Some(Turn { _lock: lock });
            }
            std::thread::sleep(LOCK_PAUSE);
        }
        None
    }
}

/// The right to replace a file, until it is dropped.
struct Turn {
    _lock: Option<File>,
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes a file that does not exist yet.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Faults> {
    Ok(KnownFile::new(path).write(contents)?)
}

/// Keeps what a file holds under a new name too.
pub fn keep_as(file: &KnownFile, path: &Path) -> Result<(), Faults> {
    // A second name for a file that is already synced takes no time, and no room on a full disk.
    let linked = make_folder(folder_of(path)).and_then(|()| fs::hard_link(&file.path, path));
    linked.or_else(|_| create(path, file.contents().unwrap_or_default()))
}

/// Never onto another file.
pub fn rename(from: &Path, to: &Path) -> Result<(), Faults> {
    if exists(to) {
        return Err(Faults::of_file(&to.to_string_lossy(), Cause::new("file-taken")));
    }
    let unwritable = |error: io::Error| failed(from, "file-unwritable", &error);
    fs::rename(from, to).map(|()| sync_folder(folder_of(to))).map_err(unwritable)
}

/// Takes a file out of use without destroying it, or any that was set aside before. Gives its new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Faults> {
    let (stem, ending) = stem_and_ending(path);
    let aside = free_path(folder_of(path), &stem, &format!("{ending}.deleted"));
    rename(path, &aside).map(|()| aside)
}
