//! The ways into the editor.

use std::path::Path;

use bevy::prelude::{Resource, World};
use rangeband_core::{Document, Faults, Record, same_word};
use rangeband_host::Host;
use rangeband_text::{self as text, name_of};

use super::keeping::Keeper;
use super::questions::Question;
use super::{Editor, EditorUi, Mode, lay_out};
use crate::scenarios::OwnFolder;
use crate::table::{GameStart, Table};

/// What a file that is not yet on disk is opened as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// A new scenario of the player's.
    Scenario,
    /// The analysis board, of which each game has one.
    Board,
}

/// What the list of scenarios can do with one game's editor.
#[derive(Clone, Copy)]
pub struct GameEditor {
    game: &'static str,
    pub create: fn() -> GameStart,
    pub can_open: fn(&Document) -> bool,
    /// With the path of a file that is the player's.
    pub open: fn(&Document, Option<&Path>) -> Result<GameStart, Faults>,
}

#[derive(Resource, Default)]
pub struct Editors(Vec<GameEditor>);

impl Editors {
    pub fn add<G: EditorUi>(&mut self) {
        self.0.push(GameEditor {
            game: G::ID,
            create: || GameStart::of_editor::<G>(G::new_file(), Origin::Scenario),
            can_open: |document| G::read_file(document).0.is_some(),
            open: |document, path| Editor::<G>::of_document(OwnFolder::usual(), document, path).map(Editor::start),
        });
    }

    pub fn of(&self, game: &str) -> Option<GameEditor> {
        self.0.iter().find(|editor| same_word(editor.game, game)).copied()
    }
}

impl GameStart {
    pub fn of_editor<G: EditorUi>(file: G::File, origin: Origin) -> Self {
        Editor::<G>::of_file(OwnFolder::usual(), file, origin).start()
    }
}

impl<G: EditorUi> Editor<G> {
    /// The analysis board as it was last changed.
    pub fn last_board() -> Option<G::File> {
        Keeper::<G>::read_board(&OwnFolder::usual()).map(|(.., file)| file)
    }

    pub(super) fn of_file(folder: OwnFolder, mut file: G::File, origin: Origin) -> Self {
        let keeper = match origin {
            Origin::Board => Keeper::of_board(folder, &file),
            Origin::Scenario => {
                let name = G::name(&mut file);
                *name = folder.free_name(&name_of(name));
                Keeper::of_new(folder)
            }
        };
        Self::new(file, keeper)
    }

    pub(super) fn of_document(folder: OwnFolder, listed: &Document, path: Option<&Path>) -> Result<Self, Faults> {
        let mut known = path.map(|path| folder.known(path));
        // The list may be a second behind the file.
        let document = match &mut known {
            Some(known) => {
                let text = known.read()?;
                Document::parse(&known.path().file_name().unwrap_or_default().to_string_lossy(), &text)?
            }
            None => listed.clone(),
        };
        let (file, faults) = G::read_file(&document);
        let Some(file) = file else { return Err(faults) };
        // Writing it back would drop what could not be read, or put RON in a JSON file.
        known.take_if(|_| !faults.0.is_empty() || document.is_json());
        let keeper = Keeper::of_document(folder, document, &file, known);
        let mut editor = Self::new(file, keeper);
        editor.question = (!faults.0.is_empty()).then(|| Question::Unread(text::faults(&faults)));
        Ok(editor)
    }

    fn start(self) -> GameStart {
        GameStart::of_table(self.table()).then(|world: &mut World| world.insert_resource(self))
    }

    /// A table needs a game, so a file with faults borrows that of a new file. Only its view is the file's own.
    pub(super) fn table(&self) -> Table<G> {
        let stand_in = || G::resolve(&G::new_file()).and_then(|it| Record::new(it, 0)).expect("a new file is sound");
        let mut table = Table::new(Host::new(self.record().cloned().unwrap_or_else(stand_in)));
        (table.editor_mode, table.open) = (Some(Mode::Edit), None);
        lay_out(&mut table, self.file());
        table
    }
}
