//! The ready-made forces, and those in the player's folder.

use std::path::{Path, PathBuf};

use rangeband_core::{Cause, Document, Faults, Seat};
use rangeband_storage::{self as storage, KnownFile, WriteError};

use super::{Armoury, Flaw};
use crate::words::{self, Tone, name_of, say, shortened};

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Ready(usize),
    File(PathBuf),
}

pub struct Entry<F> {
    pub key: Key,
    pub name: String,
    pub blurb: String,
    /// `None` if its file holds nothing to go on with.
    pub force: Option<F>,
    /// What is wrong with its file. Such a file is never written over.
    pub flaw: Option<String>,
    pub faults: Vec<Cause>,
}

impl<F> Entry<F> {
    pub fn is_legal(&self) -> bool {
        self.force.is_some() && self.flaw.is_none() && self.faults.is_empty()
    }

    pub fn trouble(&self) -> String {
        self.flaw.clone().unwrap_or_else(|| Vec::from_iter(self.faults.iter().map(words::cause)).join("\n"))
    }

    pub fn file(&self) -> Option<&Path> {
        if let Key::File(path) = &self.key { Some(path) } else { None }
    }
}

pub struct Shelf<A: Armoury> {
    pub armoury: A,
    entries: Vec<Entry<A::Force>>,
}

pub fn folder<A: Armoury>() -> PathBuf {
    storage::home().join(A::FOLDERS[0])
}

/// A force's name, fit to show.
pub fn title<A: Armoury>(force: &A::Force) -> String {
    Some(shortened(words::plain(A::name(force)).trim()))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| A::say("unnamed"))
}

/// A new file in this folder, called after the force.
pub fn path_for<A: Armoury>(folder: &Path, force: &A::Force) -> PathBuf {
    storage::free_path(folder, &title::<A>(force), A::ENDINGS[0])
}

pub fn write<A: Armoury>(armoury: &A, file: &mut KnownFile, force: &A::Force) -> Result<(), WriteError> {
    let unwritable = || Faults::of_file(&file.path().to_string_lossy(), Cause::new("muster-unwritable"));
    let text = armoury.write_force(force).ok_or_else(unwritable).map_err(WriteError::Failed)?;
    file.write(text + "\n")
}

/// Keeps a copy of a file that the builder would not write back as it is, such as one with comments.
pub fn keep_original<A: Armoury>(armoury: &A, file: &KnownFile, force: &A::Force) -> Result<(), Faults> {
    let Some(contents) = file.contents().filter(|_| file.is_free_to_write()) else { return Ok(()) };
    if armoury.write_force(force).is_some_and(|ours| ours.as_bytes() == contents.trim_ascii_end()) {
        return Ok(());
    }
    let (stem, ending) = storage::stem_and_ending(file.path());
    storage::create(&storage::free_path(&folder::<A>(), &stem, &format!("{ending}.original")), contents)
}

impl<A: Armoury> Shelf<A> {
    pub fn read() -> Self {
        let mut shelf = Self { armoury: A::read(), entries: Vec::new() };
        let ready = shelf.armoury.ready_made().into_iter().enumerate().map(|(index, (force, blurb))| Entry {
            key: Key::Ready(index),
            name: name_of(&title::<A>(&force)),
            blurb,
            force: Some(force),
            flaw: None,
            faults: Vec::new(),
        });
        let own = storage::files_in(A::FOLDERS[0], A::ENDINGS).into_iter().map(|path| shelf.read_file(&path));
        shelf.entries = ready.chain(own).collect();
        shelf
    }

    /// As much of a force as a file or pasted text gives, and its flaw in words.
    pub fn read_force(&self, document: Result<Document, Faults>) -> (Option<A::Force>, Option<String>) {
        let (force, flaw) = match document {
            Ok(document) => self.armoury.read_force(&document),
            Err(faults) => (None, Some(Flaw { lacking: None, faults })),
        };
        let in_words = |Flaw { lacking, faults }| match lacking {
            Some(lacking) => format!("{}\n\n{}", Tone::Strong.on(lacking), words::faults(&faults)).trim_end().into(),
            None => words::faults(&faults),
        };
        (force, flaw.map(in_words))
    }

    pub fn read_file(&self, path: &Path) -> Entry<A::Force> {
        let (mut force, flaw) = self.read_force(storage::read_document(path));
        if let Some(force) = force.as_mut().filter(|force| A::name(force).trim().is_empty()) {
            A::rename(force, storage::stem_and_ending(path).0);
        }
        let file_name = shortened(&path.file_name().unwrap_or_default().to_string_lossy());
        Entry {
            key: Key::File(path.to_owned()),
            name: force.as_ref().map_or_else(|| file_name.clone(), title::<A>),
            blurb: say!("muster-kept-as", file = file_name),
            faults: force.as_ref().map(|force| self.armoury.faults(force)).unwrap_or_default(),
            flaw,
            force,
        }
    }

    /// A file that does not say which side it is for is shown to both.
    pub fn offered(&self, seat: Seat) -> impl Iterator<Item = &Entry<A::Force>> {
        self.entries.iter().filter(move |entry| entry.force.as_ref().is_none_or(|force| A::serves(force, seat)))
    }

    /// Keeps a force in a new file, unless the very same one is here already.
    pub fn add(&mut self, force: &A::Force) -> Result<Key, Faults> {
        if let Some(same) = self.entries.iter().find(|it| it.flaw.is_none() && it.force.as_ref() == Some(force)) {
            return Ok(same.key.clone());
        }
        let path = path_for::<A>(&folder::<A>(), force);
        write(&self.armoury, &mut KnownFile::new(&path), force)?;
        *self = Self::read();
        Ok(Key::File(path))
    }
}
