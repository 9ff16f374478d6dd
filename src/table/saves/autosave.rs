//! A game's own file, which is only ever replaced by the program that last read or wrote it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rangeband_core::{Faults, Record};

use super::crash::Whereabouts;
use super::earlier::{self, Occasion};
use super::{AUTOSAVES, home, new_name};
use crate::store;
use crate::table::Staged;

const LOCK: &str = "saves.lock";
/// A copy that is stopped in the middle of a write must not stop the others for longer than this.
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(5);
/// How a lab's autosave is known, so that Continue opens the lab again.
const LAB_PREFIX: &str = "lab-";

/// A file, and the text that this program takes it to hold.
pub(super) struct Slot {
    pub path: PathBuf,
    pub known: Option<String>,
}

impl Slot {
    /// Whether writing would destroy nothing that this program has not seen.
    fn is_ours(&self) -> bool {
        let is_known = |known: &String| fs::read(&self.path).is_ok_and(|found| found == known.as_bytes());
        self.known.as_ref().is_some_and(is_known) || self.path.symlink_metadata().is_err()
    }

    /// The right to write, which holds until it is dropped. `None` if someone else has changed the file, or may be about to.
    pub fn claim(&self, home: &Path) -> Option<Claim> {
        // Where there are no locks, the look at the file still catches all but a dead heat.
        let open = || File::options().write(true).create(true).truncate(false).open(home.join(LOCK));
        let lock = self.known.as_ref().and_then(|_| open().ok());
        let is_free = |_| {
            let is_held = matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
            is_held.then(|| std::thread::sleep(LOCK_PAUSE)).is_none()
        };
        ((0..LOCK_TRIES).any(is_free) && self.is_ours()).then_some(Claim { _lock: lock })
    }

    pub fn write(&mut self, text: &str) -> Result<(), Faults> {
        store::write_text(&self.path, text).map(|()| self.known = Some(text.to_owned()))
    }
}

pub(super) struct Claim {
    _lock: Option<File>,
}

/// Each game has a file of its own, so that a new game never replaces an old one.
pub struct Autosave {
    pub is_due: bool,
    /// Whether a person has decided anything since this table was opened.
    pub has_decision: bool,
    home: PathBuf,
    file: Slot,
    /// Whether the last write took steps back, so that a run of undos keeps only the game from before the first.
    undoing: bool,
    /// Why the last write failed.
    pub(super) trouble: Option<Faults>,
    /// The place that the player chose for the game while its own cannot be written, and whether that is up to date.
    spare: Option<(Slot, bool)>,
    /// Set when the game has moved to a new file, until the player has been told.
    pub(super) has_moved: bool,
}

impl Autosave {
    pub fn fresh(game: &str) -> Self {
        Self::fresh_in(home(), game)
    }

    pub(super) fn fresh_in(home: PathBuf, game: &str) -> Self {
        let file = Slot { path: home.join(AUTOSAVES).join(new_name(game)), known: None };
        Self {
            is_due: false,
            has_decision: false,
            home,
            file,
            undoing: false,
            trouble: None,
            spare: None,
            has_moved: false,
        }
    }

    /// Goes on in the file that this text was read from, if that is an autosave. Any other stays as it is.
    pub fn continuing(self, opened: &Path, text: String) -> Self {
        match opened.parent() == self.file.path.parent() {
            true => Self { file: Slot { path: opened.to_owned(), known: Some(text) }, ..self },
            false => self,
        }
    }

    #[cfg(test)]
    pub(super) fn path(&self) -> &Path {
        &self.file.path
    }

    pub(super) fn is_written(&self) -> bool {
        self.file.known.is_some()
    }

    pub fn is_of_lab(&self) -> bool {
        store::stem_and_ending(&self.file.path).0.starts_with(LAB_PREFIX)
    }

    /// Where the game is being saved instead, while its own file cannot be written.
    pub(super) fn spare(&self) -> Option<&Path> {
        self.spare.as_ref().filter(|(_, is_current)| *is_current).map(|(slot, _)| slot.path.as_path())
    }

    /// Whether leaving now would lose decisions.
    pub(super) fn is_behind(&self) -> bool {
        self.trouble.is_some() && self.spare().is_none()
    }

    pub(super) fn whereabouts(&self) -> Whereabouts {
        let own = self.is_written().then(|| self.file.path.clone());
        match (&self.trouble, self.spare()) {
            (None, _) => own.map_or(Whereabouts::NoGame, Whereabouts::Saved),
            (Some(_), Some(spare)) => Whereabouts::Saved(spare.to_owned()),
            (Some(_), None) => Whereabouts::Behind(self.spare.as_ref().map(|(slot, _)| slot.path.clone()).or(own)),
        }
    }

    pub(super) fn write<G: Staged>(&mut self, record: &Record<G>, in_lab: bool) {
        let text = record.to_save();
        let name = || self.home.join(AUTOSAVES).join([if in_lab { LAB_PREFIX } else { "" }, &new_name(G::ID)].concat());
        if in_lab && !self.is_written() {
            self.file.path = name();
        }
        let claim = self.file.claim(&self.home);
        if claim.is_none() {
            (self.file, self.has_moved) = (Slot { path: name(), known: None }, true);
        }
        if let Some(old) = self.file.known.as_ref().filter(|old| **old != text) {
            let occasion = Occasion::of(old, &text, record);
            let was_undoing = std::mem::replace(&mut self.undoing, occasion == Occasion::Undo);
            let occasion = if was_undoing && self.undoing { Occasion::Previous } else { occasion };
            earlier::keep(&self.file.path, old, &text, occasion);
        }
        self.trouble = self.file.write(&text).err();
        if let Some((slot, is_current)) = &mut self.spare {
            *is_current = self.trouble.is_some() && slot.is_ours() && slot.write(&text).is_ok();
        }
    }

    /// Saves the game in a new file of the player's choice, and again there whenever its own file cannot be written.
    pub(super) fn save_as(&mut self, path: &Path, text: &str) -> Result<(), Faults> {
        let mut slot = Slot { path: path.to_owned(), known: None };
        slot.write(text).map(|()| self.spare = Some((slot, true)))
    }
}
