//! The ready-made forces, and those in the player's folder.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rangeband_core::{Cause, Document, Faults, Seat};
use rangeband_storage::{self as storage, KnownFile, WriteError};
use rangeband_text::{self as text, Tone, name_of, shortened, tr};

use super::{FileFaults, ForceCatalogue, GivenForce, Listing, SEATS, ScenarioForces};

pub const TEXT_ENDING: &str = "txt";

#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Ready(usize),
    /// The one that the scenario prints.
    Printed,
    /// The one that the chosen scenario gives this seat.
    Given(Seat),
    File(PathBuf),
}

pub struct Entry<F> {
    pub key: Key,
    pub name: String,
    pub blurb: String,
    /// `None` if its file holds nothing to go on with.
    pub force: Option<F>,
    /// What is wrong with its file. Such a file is never written over.
    pub file_faults: Option<String>,
    pub faults: Vec<Cause>,
    /// Its members as each seat shows them, once they have been shown.
    pub summaries: [OnceLock<Vec<Listing>>; 2],
}

impl<F> Entry<F> {
    pub fn is_legal(&self) -> bool {
        self.force.is_some() && self.file_faults.is_none() && self.faults.is_empty()
    }

    pub fn faults_in_words(&self) -> String {
        self.file_faults.clone().unwrap_or_else(|| Vec::from_iter(self.faults.iter().map(text::cause)).join("\n"))
    }

    pub fn file(&self) -> Option<&Path> {
        if let Key::File(path) = &self.key { Some(path) } else { None }
    }
}

type ScenarioReader<A> = fn(&Document) -> Result<(A, [GivenForce<<A as ForceCatalogue>::Force>; 2]), Faults>;

pub struct ForceList<A: ForceCatalogue> {
    pub catalogue: A,
    /// The scenario whose rules the forces are held to, and the forces that it gives.
    scenario: Option<(Document, ScenarioReader<A>)>,
    pub given: Option<[GivenForce<A::Force>; 2]>,
    entries: Vec<Entry<A::Force>>,
}

pub fn folder<A: ForceCatalogue>() -> PathBuf {
    storage::home().join(A::FOLDERS[0])
}

/// Those in the player's folder whose files are sound.
pub fn own_forces<A: ForceCatalogue>() -> Vec<A::Force> {
    let own = ForceList::<A>::read()
        .entries
        .into_iter()
        .filter(|entry| entry.file().is_some() && entry.file_faults.is_none());
    own.filter_map(|entry| entry.force).collect()
}

/// A force's name, fit to show.
pub fn title<A: ForceCatalogue>(force: &A::Force) -> String {
    Some(shortened(text::plain(A::name(force)).trim()))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| A::message("unnamed"))
}

pub fn shipped<A: ForceCatalogue>(key: Key, force: A::Force, blurb: String) -> Entry<A::Force> {
    Entry {
        key,
        name: name_of(&title::<A>(&force)),
        blurb,
        force: Some(force),
        file_faults: None,
        faults: Vec::new(),
        summaries: Default::default(),
    }
}

pub fn in_words(FileFaults { lacking, faults }: FileFaults) -> String {
    match lacking {
        Some(lacking) => format!("{}\n\n{}", Tone::Strong.on(lacking), text::faults(&faults)).trim_end().into(),
        None => text::faults(&faults),
    }
}

/// A new file in this folder, called after the force.
pub fn path_for<A: ForceCatalogue>(folder: &Path, force: &A::Force) -> PathBuf {
    storage::free_path(folder, &title::<A>(force), A::ENDINGS[0])
}

/// The force in the form that a file with this ending has.
pub fn written<A: ForceCatalogue>(catalogue: &A, ending: &str, force: &A::Force) -> Option<String> {
    if A::HAS_TEXT && ending == TEXT_ENDING { catalogue.write_text(force) } else { catalogue.write_force(force) }
}

pub fn write<A: ForceCatalogue>(catalogue: &A, file: &mut KnownFile, force: &A::Force) -> Result<(), WriteError> {
    let unwritable = || Faults::of_file(&file.path().to_string_lossy(), Cause::new("force-unwritable"));
    let text = written(catalogue, &storage::stem_and_ending(file.path()).1, force);
    file.write(text.ok_or_else(unwritable).map_err(WriteError::Failed)? + "\n")
}

/// Keeps a copy of a file that the builder would not write back as it is, such as one with comments.
pub fn keep_original<A: ForceCatalogue>(catalogue: &A, file: &KnownFile, force: &A::Force) -> Result<(), Faults> {
    let Some(contents) = file.contents().filter(|_| file.is_free_to_write()) else { return Ok(()) };
    if catalogue.write_force(force).is_some_and(|ours| ours.as_bytes() == contents.trim_ascii_end()) {
        return Ok(());
    }
    let (stem, ending) = storage::stem_and_ending(file.path());
    storage::create(&storage::free_path(&folder::<A>(), &stem, &format!("{ending}.original")), contents)
}

impl<A: ScenarioForces> ForceList<A> {
    pub fn of_scenario(file: Option<&Document>) -> Self {
        Self::read_for(file.map(|file| (file.clone(), A::of_scenario as _)))
    }
}

impl<A: ForceCatalogue> ForceList<A> {
    pub fn read() -> Self {
        Self::read_for(None)
    }

    pub fn read_again(&mut self) {
        *self = Self::read_for(self.scenario.take());
    }

    fn read_for(scenario: Option<(Document, ScenarioReader<A>)>) -> Self {
        let (catalogue, given) = scenario.as_ref().and_then(|(file, read)| read(file).ok()).unzip();
        let files = storage::files_in(A::FOLDERS[0], A::ENDINGS);
        Self { scenario, ..Self::of(catalogue.unwrap_or_else(A::read), given, files) }
    }

    pub fn of(catalogue: A, given: Option<[GivenForce<A::Force>; 2]>, files: Vec<PathBuf>) -> Self {
        let mut list = Self { catalogue, scenario: None, given, entries: Vec::new() };
        let given = list.given.iter().flatten().zip(SEATS).map(|(given, seat)| {
            shipped::<A>(
                Key::Given(seat),
                given.force.clone(),
                tr!(if given.is_fixed { "force-fixed" } else { "force-given" }),
            )
        });
        let ready = list.catalogue.ready_made().into_iter().enumerate().map(|(index, (force, blurb))| Entry {
            faults: list.catalogue.faults(&force),
            ..shipped::<A>(Key::Ready(index), force, blurb)
        });
        let is_given =
            |entry: &Entry<A::Force>| list.given.iter().flatten().any(|it| entry.force.as_ref() == Some(&it.force));
        let own = files.into_iter().map(|path| list.read_file(&path));
        list.entries = given.chain(ready.filter(|entry| !is_given(entry))).chain(own).collect();
        list
    }

    fn read_file(&self, path: &Path) -> Entry<A::Force> {
        let (mut force, file_faults) = match storage::read_document(path) {
            Ok(document) => self.catalogue.read_force(&document),
            Err(faults) => (None, Some(FileFaults { lacking: None, faults })),
        };
        if let Some(force) = force.as_mut().filter(|force| A::name(force).trim().is_empty()) {
            A::rename(force, storage::stem_and_ending(path).0);
        }
        let file_name = shortened(&path.file_name().unwrap_or_default().to_string_lossy());
        Entry {
            key: Key::File(path.to_owned()),
            name: force.as_ref().map_or_else(|| file_name.clone(), title::<A>),
            blurb: tr!("force-kept-as", file = file_name),
            faults: force.as_ref().map(|force| self.catalogue.faults(force)).unwrap_or_default(),
            file_faults: file_faults.map(in_words),
            force,
            summaries: Default::default(),
        }
    }

    /// Those that suit the seat come first.
    pub fn offered(&self, seat: Seat) -> impl Iterator<Item = &Entry<A::Force>> {
        let suits = move |entry: &&Entry<A::Force>| entry.force.as_ref().is_none_or(|force| A::suits(force, seat));
        self.entries.iter().filter(suits).chain(self.entries.iter().filter(move |entry| !suits(entry)))
    }

    /// Keeps a force in a new file, unless the very same one is here already.
    pub fn add(&mut self, force: &A::Force) -> Result<Key, Faults> {
        if let Some(same) = self.entries.iter().find(|it| it.file_faults.is_none() && it.force.as_ref() == Some(force))
        {
            return Ok(same.key.clone());
        }
        let path = path_for::<A>(&folder::<A>(), force);
        write(&self.catalogue, &mut KnownFile::new(&path), force)?;
        self.read_again();
        Ok(Key::File(path))
    }
}
