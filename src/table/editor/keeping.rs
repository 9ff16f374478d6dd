//! Keeping the edited file on disk, faults and all.

use std::path::Path;

use rangeband_core::{Document, Faults, to_ron};
use rangeband_storage::{self as storage, KnownFile, WriteError};

use crate::playable::Editable;
use crate::scenarios::OwnFolder;

enum Place {
    /// A shipped scenario, or one that cannot be written back as it is. Its first change makes a copy.
    Original,
    /// One that has no file yet.
    New,
    Own {
        known: KnownFile,
        /// Whether this editor made it, so that nothing else can depend on the file's name.
        is_new: bool,
    },
    Board(KnownFile),
}

/// What a write had to do besides writing.
#[derive(Debug, PartialEq)]
pub(super) enum News {
    /// It made a copy with this name.
    Copied(String),
    /// The same, because something else had changed the file.
    Forked(String),
    /// The board that was there before is now among the deleted scenarios.
    Replaced,
}

pub(super) struct Keeper<G: Editable> {
    folder: OwnFolder,
    place: Place,
    /// The file as it was opened, for its comments, and the same as this program would write it.
    source: Option<(Document, String)>,
    /// What was last read or written, or could not be.
    tried: Option<G::File>,
    /// Why the last write failed.
    pub error: Option<Faults>,
}

impl<G: Editable> Keeper<G> {
    pub fn of_new(folder: OwnFolder) -> Self {
        Self { folder, place: Place::New, source: None, tried: None, error: None }
    }

    /// Without `known`, the document's own file is left as it is.
    pub fn of_document(folder: OwnFolder, document: Document, file: &G::File, known: Option<KnownFile>) -> Self {
        let place = known.map_or(Place::Original, |known| Place::Own { known, is_new: false });
        Self { place, source: Some((document, to_ron(file))), tried: Some(file.clone()), ..Self::of_new(folder) }
    }

    /// The board that is on disk stays there until this one is changed, or a move is tried on it.
    pub fn of_board(folder: OwnFolder, file: &G::File) -> Self {
        let keeper = match Self::read_board(&folder) {
            Some((known, document, last)) if last == *file => {
                Self { place: Place::Board(known), ..Self::of_document(folder, document, file, None) }
            }
            _ => Self { place: Place::Board(folder.board(G::ID)), ..Self::of_new(folder) },
        };
        Self { tried: Some(file.clone()), ..keeper }
    }

    pub fn read_board(folder: &OwnFolder) -> Option<(KnownFile, Document, G::File)> {
        let mut known = folder.board(G::ID);
        let document = Document::parse("", &known.read().ok()?).ok()?;
        let (file, faults) = G::read_file(&document);
        Some((known, document, file.filter(|_| faults.0.is_empty())?))
    }

    pub fn is_board(&self) -> bool {
        matches!(self.place, Place::Board(_))
    }

    pub fn is_written(&self) -> bool {
        matches!(&self.place, Place::Own { known, .. } | Place::Board(known) if known.contents().is_some())
    }

    /// The scenario's own file, once it has one.
    pub fn path(&self) -> Option<&Path> {
        if let Place::Own { known, .. } = &self.place { Some(known.path()) } else { None }
    }

    /// A board that has only been looked at becomes due.
    pub fn want_board(&mut self) {
        if self.is_board() && !self.is_written() && self.error.is_none() {
            self.tried = None;
        }
    }

    pub fn is_due(&self, file: &G::File) -> bool {
        self.tried.as_ref() != Some(file)
    }

    pub fn text(&self, file: &G::File) -> String {
        let text = to_ron(file);
        match &self.source {
            Some((document, unchanged)) if *unchanged == text && !document.is_json() && self.path().is_some() => {
                document.text().to_owned()
            }
            Some((document, unchanged)) => document.comment_on(unchanged, &text),
            None => text,
        }
    }

    /// A copy's name is the caller's to take over.
    pub fn keep(&mut self, file: &G::File) -> Option<News> {
        let mut file = file.clone();
        let written = self.write(&mut file);
        (self.tried, self.error) = (Some(file), written.as_ref().err().cloned());
        written.ok().flatten()
    }

    fn write(&mut self, file: &mut G::File) -> Result<Option<News>, Faults> {
        let text = self.text(file);
        let news = match &mut self.place {
            Place::New => return self.move_to(&self.folder.free_path(G::name(file), "ron"), file).map(|()| None),
            Place::Original => News::Copied,
            Place::Own { known, .. } => match known.write(&text) {
                Err(WriteError::Taken { .. }) => News::Forked,
                written => return Ok(written.map(|()| None)?),
            },
            Place::Board(known) => match known.write(&text) {
                Err(WriteError::Taken { .. }) => {
                    self.folder.take_in_as_deleted(known.path())?;
                    *known = self.folder.board(G::ID);
                    return Ok(known.write(&text).map(|()| Some(News::Replaced))?);
                }
                written => return Ok(written.map(|()| None)?),
            },
        };
        let original = self.source.as_ref().and_then(|(document, _)| document.read_field::<String>("name").ok());
        let is_renamed = matches!(self.place, Place::Original) && original.as_ref() != Some(G::name(file));
        let own_name = if is_renamed { OwnFolder::free_name } else { OwnFolder::copy_name };
        let (name, mut copy) = (own_name(&self.folder, G::name(file)), file.clone());
        name.clone_into(G::name(&mut copy));
        self.move_to(&self.folder.free_path(&name, "ron"), &copy)?;
        *file = copy;
        Ok(Some(news(name)))
    }

    /// Goes on in a new file.
    pub fn move_to(&mut self, path: &Path, file: &G::File) -> Result<(), Faults> {
        let mut known = self.folder.known(path);
        known.write(self.text(file))?;
        let is_new = self.folder.holds(path);
        (self.place, self.tried, self.error) = (Place::Own { known, is_new }, Some(file.clone()), None);
        Ok(())
    }

    /// A file that this editor made is called after its scenario.
    pub fn follow_name(&mut self, name: &str) {
        let Place::Own { known, is_new: true } = &mut self.place else { return };
        let path = self.folder.free_path(name, "ron");
        if known.is_free_to_write() && storage::rename(known.path(), &path).is_ok() {
            *known = self.folder.known(&path);
            _ = known.read();
        }
    }

    /// Adds the board to the player's scenarios. Gives the name that it has there.
    pub fn keep_as_scenario(&self, file: &G::File, name: &str) -> Result<String, Faults> {
        let (name, mut file) = (self.folder.free_name(name), file.clone());
        name.clone_into(G::name(&mut file));
        storage::create(&self.folder.free_path(&name, "ron"), self.text(&file)).map(|()| name)
    }
}
