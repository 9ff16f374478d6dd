//! The builder: a force that is being changed. It saves itself after every change, as a game does.

use std::path::{Path, PathBuf};

use rangeband_core::{Cause, Seat};
use rangeband_storage::{self as storage, KnownFile, WriteError};
use rangeband_text::{self as text, Language};

use super::browser::{Browser, Filters};
use super::questions::Question;
use super::{ForceCatalogue, ForcePicker, Member, force_list};

/// Which offers are listed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Open {
    Recruits,
    /// The cards for all of one member's slots.
    Member(usize),
    Slot(usize, usize),
}

impl Open {
    pub fn member(self) -> Option<usize> {
        if let Self::Member(member) | Self::Slot(member, _) = self { Some(member) } else { None }
    }
}

/// All that takes long to put together.
pub(super) struct Shown<F> {
    pub members: Vec<Member<F>>,
    pub browser: Browser<F>,
    language: Language,
}

pub struct Builder<A: ForceCatalogue> {
    pub(super) seat: Seat,
    pub(super) force: A::Force,
    pub(super) open: Open,
    pub(super) filters: Filters,

    shown: Option<Shown<A::Force>>,
    /// Whether the force or the open list has changed since `shown` was made.
    is_stale: bool,
    pub(super) earlier: Vec<A::Force>,
    pub(super) faults: Vec<Cause>,
    /// Its file, and the name that the file was called after.
    file: Option<(KnownFile, String)>,
    /// What that file holds, until it is first written over.
    original: Option<A::Force>,
    /// Why the last change could not be saved.
    pub(super) unsaved: Option<String>,
    /// Whether someone else changed its file, so that it has gone on in a new one.
    pub(super) has_moved: bool,
    /// Whether it keeps the force in a file of its own.
    pub(super) is_kept: bool,
    /// Whether the dialog of [`ForceCatalogue::extra`] is open.
    pub(super) is_asking: bool,
}

impl<A: ForceCatalogue> Builder<A> {
    pub fn new(catalogue: &A, seat: Seat, force: A::Force, file: Option<&Path>) -> Self {
        let open = |path: &Path| (KnownFile::as_found(path), force_list::title::<A>(&force));
        let (faults, file) = (catalogue.faults(&force), file.map(open));
        let (original, earlier) = (file.as_ref().map(|_| force.clone()), Vec::new());
        Self {
            seat,
            force,
            open: Open::Recruits,
            filters: Filters::default(),
            shown: None,
            is_stale: false,
            earlier,
            faults,
            file,
            original,
            unsaved: None,
            has_moved: false,
            is_kept: true,
            is_asking: false,
        }
    }

    pub fn judge(&mut self, catalogue: &A) {
        (self.faults, self.is_stale) = (catalogue.faults(&self.force), true);
    }

    pub(super) fn open(&mut self, open: Open) {
        if std::mem::replace(&mut self.open, open) != open {
            (self.filters.search, self.is_stale) = (String::new(), true);
        }
    }

    /// Lends out the members and the offers, which are made anew only if something has changed.
    pub(super) fn with_shown<R>(
        &mut self,
        catalogue: &A,
        show: impl FnOnce(&mut Self, &mut Shown<A::Force>) -> R,
    ) -> R {
        let (language, is_stale) = (text::language(), std::mem::take(&mut self.is_stale));
        let mut shown = self.shown.take().filter(|it| !is_stale && it.language == language).unwrap_or_else(|| {
            let shelf = match self.open {
                Open::Recruits => catalogue.recruits(&self.force, self.seat),
                Open::Member(member) => catalogue.upgrades(&self.force, member, None),
                Open::Slot(member, slot) => catalogue.upgrades(&self.force, member, Some(slot)),
            };
            let members = catalogue.members(&self.force, self.seat);
            Shown { members, browser: Browser::new(shelf, &self.filters), language }
        });
        let answer = show(self, &mut shown);
        self.shown = Some(shown);
        answer
    }

    pub(super) fn change(&mut self, catalogue: &A, force: A::Force) {
        // A slot is filled with one card, but a member's list stays open for the next.
        let count = |force| catalogue.summary(force, self.seat).len();
        if !matches!(self.open, Open::Member(_)) || count(&force) != count(&self.force) {
            self.open(Open::Recruits);
        }
        if force != self.force {
            self.earlier.push(std::mem::replace(&mut self.force, force));
            self.save(catalogue);
        }
    }

    pub(super) fn undo(&mut self, catalogue: &A) {
        let Some(mut force) = self.earlier.pop() else { return };
        A::rename(&mut force, A::name(&self.force).to_owned());
        self.force = force;
        self.open(Open::Recruits);
        self.save(catalogue);
    }

    pub(super) fn save(&mut self, catalogue: &A) {
        self.judge(catalogue);
        if !self.is_kept {
            return;
        }
        let mut written = self.write(catalogue);
        if let Err(WriteError::Taken { .. }) = written {
            (self.file, self.original, self.has_moved) = (None, None, true);
            written = self.write(catalogue);
        }
        self.unsaved = written.err().map(|error| text::faults(&error.into()));
    }

    fn write(&mut self, catalogue: &A) -> Result<(), WriteError> {
        let (file, _) = self.file.get_or_insert_with(|| {
            (
                KnownFile::new(force_list::path_for::<A>(&force_list::folder::<A>(), &self.force)),
                force_list::title::<A>(&self.force),
            )
        });
        if let Some(original) = &self.original {
            force_list::keep_original(catalogue, file, original).map_err(WriteError::Failed)?;
        }
        self.original = None;
        force_list::write(catalogue, file, &self.force)
    }

    /// Its file, called after the name that the force has now.
    fn close(self) -> Option<PathBuf> {
        let (file, name) = self.file?;
        let better = force_list::path_for::<A>(&force_list::folder::<A>(), &self.force);
        let renamed = name != force_list::title::<A>(&self.force) && storage::rename(file.path(), &better).is_ok();
        Some(if renamed { better } else { file.path().to_owned() })
    }
}

impl<A: ForceCatalogue> ForcePicker<A> {
    /// Goes back to the new-game screen with the force chosen. One that was never changed is kept only if `wanted`.
    pub(super) fn leave_builder(&mut self, wanted: bool) {
        let Some(builder) = &mut self.builder else { return };
        if builder.unsaved.is_some() || wanted && builder.file.is_none() {
            builder.save(&self.list.catalogue);
        }
        if let Some(cause) = builder.unsaved.clone() {
            return self.questions.push(Question::Abandon(cause));
        }
        let (seat, before) =
            (builder.seat, builder.file.as_ref().map(|(file, _)| force_list::Key::File(file.path().into())));
        if let Some(key) = self.builder.take().and_then(Builder::close).map(force_list::Key::File) {
            // The other side may have chosen it too, under its old name.
            self.chosen.iter_mut().filter(|chosen| **chosen == before).for_each(|chosen| *chosen = Some(key.clone()));
            self.choose(seat, key);
        }
        self.list.read_again();
    }
}
