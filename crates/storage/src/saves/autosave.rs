//! A game's own file, which is only ever replaced by the program that last read or wrote it.

use std::path::{Path, PathBuf};

use rangeband_core::{Faults, Game, Record, is_save};

use super::earlier::KeptBecause;
use super::{AUTOSAVES, earlier, last_played, new_name, successor};
use crate::{KnownFile, WriteError};

/// How a lab's autosave is known, so that Continue opens the lab again.
const LAB_PREFIX: &str = "lab-";

/// Where the game in play is on disk.
#[derive(Clone, Debug, PartialEq)]
pub enum SaveLocation {
    /// There is no game, or it has no decision yet.
    NoGame,
    Saved(PathBuf),
    /// Saving has failed since this file, if any, was written.
    Behind(Option<PathBuf>),
}

/// Each game has a file of its own, so that a new game never replaces an old one.
#[derive(Clone, Debug)]
pub struct Autosave {
    pub is_due: bool,
    /// Whether a person has decided anything since this table was opened.
    pub has_decision: bool,
    home: PathBuf,
    file: KnownFile,
    /// Whether the last write took steps back, so that a run of undos keeps only the game from before the first.
    undoing: bool,
    /// Why the last write failed.
    pub error: Option<Faults>,
    /// The place that the player chose for the game while its own cannot be written, and whether that is up to date.
    spare: Option<(KnownFile, bool)>,
    /// Set when the game has moved to a new file, until the player has been told.
    pub has_moved: bool,
    /// The file that Continue has been told of.
    noted: Option<PathBuf>,
}

impl Autosave {
    pub fn fresh(game: &str) -> Self {
        Self::fresh_in(crate::home(), game)
    }

    pub fn fresh_in(home: PathBuf, game: &str) -> Self {
        Self {
            is_due: false,
            has_decision: false,
            file: KnownFile::new(home.join(AUTOSAVES).join(new_name(game))).in_home(&home),
            home,
            undoing: false,
            error: None,
            spare: None,
            has_moved: false,
            noted: None,
        }
    }

    /// Goes on in the file that the game was read from, if that is an autosave or stood in for one. Any other stays as
    /// it is.
    pub fn continuing(mut self, opened: KnownFile) -> Self {
        let opened = opened.in_home(&self.home);
        if is_automatic(&self.home, opened.path()) && !successor::exists(opened.path()) {
            self.file = opened;
        } else if !is_automatic(&self.home, opened.path())
            && last_played::files(&self.home).iter().any(|played| played == opened.path())
        {
            self.spare = Some((opened, false));
        }
        self
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn is_written(&self) -> bool {
        self.file.contents().is_some()
    }

    pub fn is_of_lab(&self) -> bool {
        crate::stem_and_ending(self.path()).0.starts_with(LAB_PREFIX)
    }

    /// Where the game is being saved instead, while its own file cannot be written.
    pub fn spare(&self) -> Option<&Path> {
        self.spare.as_ref().filter(|(_, is_current)| *is_current).map(|(file, _)| file.path())
    }

    /// Whether leaving now would lose decisions.
    pub fn is_behind(&self) -> bool {
        self.error.is_some() && self.spare().is_none()
    }

    /// Whether another running copy has played this game on.
    pub fn is_overtaken(&self) -> bool {
        if self.is_written() && successor::exists(self.path()) {
            return true;
        }
        let Some(known) = self.file.contents().filter(|_| !self.file.is_free_to_write()) else { return false };
        let (known, now) = (String::from_utf8_lossy(known), crate::read_text(self.path()).unwrap_or_default());
        // The first line has the practice mark.
        let is_alike =
            known.lines().next() == now.lines().next() && earlier::step_lines(&known).eq(earlier::step_lines(&now));
        is_save(&now) && !is_alike
    }

    pub fn location(&self) -> SaveLocation {
        let own = self.is_written().then(|| self.path().to_owned());
        match (&self.error, self.spare()) {
            (None, _) => own.map_or(SaveLocation::NoGame, SaveLocation::Saved),
            (Some(_), Some(spare)) => SaveLocation::Saved(spare.to_owned()),
            (Some(_), None) => SaveLocation::Behind(self.spare.as_ref().map(|(file, _)| file.path().into()).or(own)),
        }
    }

    pub fn write<G: Game>(&mut self, record: &Record<G>, in_lab: bool) {
        let text = record.to_save();
        if in_lab && !self.is_written() {
            self.take_new_file(G::ID, in_lab);
        }
        if successor::is_needed::<G>(&self.file) {
            self.file = KnownFile::new(successor::path(self.path())).in_home(&self.home);
        }
        self.keep_earlier(record, &text);
        let mut written = self.file.write(&text);
        if let Err(WriteError::Taken { .. }) = written {
            self.take_new_file(G::ID, in_lab);
            (written, self.has_moved) = (self.file.write(&text), true);
        }
        self.error = written.err().map(Faults::from);
        if let Some((file, is_current)) = &mut self.spare {
            *is_current = self.error.is_some() && !successor::is_needed::<G>(file) && file.write(&text).is_ok();
        }
        self.note_as_last_played();
    }

    fn take_new_file(&mut self, game: &str, in_lab: bool) {
        let name = [if in_lab { LAB_PREFIX } else { "" }, &new_name(game)].concat();
        self.file = KnownFile::new(self.home.join(AUTOSAVES).join(name)).in_home(&self.home);
    }

    fn keep_earlier<G: Game>(&mut self, record: &Record<G>, new: &str) {
        let Some(old) = self.file.contents().map(String::from_utf8_lossy) else { return };
        if old != new && self.file.is_free_to_write() {
            let occasion = KeptBecause::of(&old, new, record);
            let was_undoing = std::mem::replace(&mut self.undoing, occasion == KeptBecause::Undo);
            let occasion = if was_undoing && self.undoing { KeptBecause::Previous } else { occasion };
            earlier::keep(&self.file, &old, new, occasion);
        }
    }

    pub fn note_as_last_played(&mut self) {
        let SaveLocation::Saved(path) = self.location() else { return };
        // The game's own file may have been opened by a path that means nothing from another folder.
        let own = self.home.join(AUTOSAVES).join(self.path().file_name().unwrap_or_default());
        let path = if path == self.path() { own.clone() } else { path };
        let spare = self.spare.as_ref().map(|(file, _)| file.path());
        let outdated = Vec::from_iter([own.as_path()].into_iter().chain(spare));
        if self.noted.as_ref() != Some(&path) && last_played::note(&self.home, &path, &outdated).is_ok() {
            self.noted = Some(path);
        }
    }

    /// Saves the game in a new file of the player's choice, and again there whenever its own file cannot be written.
    pub fn save_as(&mut self, path: &Path, text: &str) -> Result<(), Faults> {
        let mut file = KnownFile::new(std::path::absolute(path).as_deref().unwrap_or(path)).in_home(&self.home);
        file.write(text)?;
        self.spare = Some((file, true));
        self.note_as_last_played();
        Ok(())
    }
}

/// Whether the file is one of this folder's autosaves, by whatever path it was reached.
fn is_automatic(home: &Path, path: &Path) -> bool {
    let folder = path.canonicalize().ok().and_then(|path| Some(path.parent()?.to_owned()));
    folder.is_some() && folder == home.join(AUTOSAVES).canonicalize().ok()
}
