//! Keeping the game on disk.

use std::path::{Path, PathBuf};

use rangeband_core::{Faults, Game, Record};
use rangeband_storage as storage;
use rangeband_storage::saves::{self, Autosave, SaveLocation};

use crate::Host;

impl<G: Game> Host<G> {
    /// A game with an autosave of its own, which is first written when there is something to keep.
    pub fn saved(record: Record<G>) -> Self {
        Self::saved_as(record, Autosave::fresh(G::ID))
    }

    pub fn saved_as(record: Record<G>, autosave: Autosave) -> Self {
        let mut host = Self::new(record);
        host.autosave = Some(autosave);
        host
    }

    /// Has the next [`Host::save_if_due`] write, whether or not anything has changed.
    pub fn save_again(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.is_due = true;
        }
    }

    pub(crate) fn note_decision(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            (autosave.is_due, autosave.has_decision) = (true, true);
        }
    }

    /// Call it before showing what has changed. One write serves any number of steps.
    pub fn save_if_due(&mut self) {
        let is_lab = self.is_lab();
        let Some(autosave) = &mut self.autosave else { return };
        // A visit to the lab in which nobody confirms anything would only crowd the saved games.
        if autosave.is_due && (!is_lab || autosave.is_written() || autosave.has_decision) {
            autosave.is_due = false;
            autosave.write(&self.record, is_lab);
        }
    }

    pub fn save_location(&self) -> SaveLocation {
        self.autosave.as_ref().map_or(SaveLocation::NoGame, Autosave::location)
    }

    /// Why the last write failed.
    pub fn save_error(&self) -> Option<&Faults> {
        self.autosave.as_ref()?.error.as_ref()
    }

    /// Where the game is being saved instead, while its own file cannot be written.
    pub fn spare_file(&self) -> Option<&Path> {
        self.autosave.as_ref()?.spare()
    }

    /// Whether leaving now would lose decisions.
    pub fn is_unsaved(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::is_behind)
    }

    /// Says, once, that the game has gone on in a new file because someone else changed its own.
    pub fn take_has_moved(&mut self) -> bool {
        self.autosave.as_mut().is_some_and(|autosave| std::mem::take(&mut autosave.has_moved))
    }

    /// Whether another running copy has played this real game on, so that a decision here would be a second line of it.
    pub fn is_overtaken(&self) -> bool {
        self.check_help().is_err() && self.autosave.as_ref().is_some_and(Autosave::is_overtaken)
    }

    /// Saves the game in a new file of the player's choice, and again there whenever its own file cannot be written.
    pub fn save_as(&mut self, path: &Path) -> Result<(), Faults> {
        self.autosave.get_or_insert_with(|| Autosave::fresh(G::ID)).save_as(path, &self.record.to_save())
    }

    /// Writes a copy among the player's saves, and gives its path.
    pub fn save_copy(&self) -> Result<PathBuf, Faults> {
        let path = saves::new_file(saves::SAVES, G::ID);
        storage::create(&path, self.record.to_save()).map(|()| path)
    }
}
