//! What the screens can do with each game, whichever it is.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::{App, Deref, Resource};
use rangeband_core::{Document, Faults};
use rangeband_host::Export;
use rangeband_storage as storage;
use rangeband_storage::saves::{self, SaveFile, Source};
use rangeband_text as text;

use super::saves::EarlierAutosaves;
use super::start::OpenFor;
use crate::registry::Registry;
use crate::rulebook::{Book, Contents};
use crate::scenarios::{ScenarioFile, Trial};
use crate::table::saves::Summary;
use crate::table::{GameStart, GameUi, MenuCard, PlayMode};

/// The generic parts of the window, each made for one game.
#[derive(Clone, Copy)]
pub struct WindowGame {
    pub plugin: fn(&mut App),
    pub menu_card: fn() -> MenuCard,
    pub modes: &'static [PlayMode],
    pub has_rules: bool,
    pub is_duel: bool,
    pub has_new_game_screen: bool,
    pub lessons: usize,
    /// Starts one of those, counted from 0.
    pub lesson: fn(usize) -> Result<GameStart, Faults>,
    pub board: Option<fn() -> GameStart>,
    pub try_out: fn(&Document) -> Result<Trial, Faults>,
    rules: &'static [Contents],
    start: fn(&Document, Option<u64>) -> Result<GameStart, Faults>,
    open: fn(&Source, OpenFor) -> Result<GameStart, Faults>,
    summary: fn(&Source, &SaveFile) -> Result<Summary, Faults>,
    rename: fn(&SaveFile, &str) -> Result<(), Faults>,
    export: fn(&Source, Vec<u8>) -> Export,
}

impl WindowGame {
    pub fn of<G: GameUi>() -> Self {
        Self {
            plugin: super::game_plugin::<G>,
            menu_card: G::menu_card,
            modes: G::MODES,
            has_rules: G::HAS_RULES,
            is_duel: G::IS_DUEL,
            has_new_game_screen: G::HAS_NEW_GAME_SCREEN,
            lessons: G::LESSONS.len(),
            lesson: GameStart::of_lesson::<G>,
            board: G::BOARD,
            try_out: Trial::of::<G>,
            rules: G::RULES,
            start: GameStart::of_file::<G>,
            open: GameStart::of_source::<G>,
            summary: |source, file| Ok(Summary::of_saved(source.replay::<G>()?, file)),
            rename: |file, name| file.amend::<G>(|record| name.clone_into(&mut record.notes.name)),
            export: |source, whole| match source.replay::<G>() {
                Ok(loaded) => Export::of_game(whole, &loaded.record),
                Err(_) => Export::of_bytes(whole),
            },
        }
    }
}

/// The games that the window plays. It is cheap to clone, for work on another thread.
#[derive(Resource, Clone, Deref)]
pub struct Games(Arc<Registry<WindowGame>>);

impl Games {
    pub fn new(games: Registry<WindowGame>) -> Self {
        Self(Arc::new(games))
    }

    /// Each game's rules, in the present language.
    pub fn books(&self) -> Vec<Book> {
        self.iter().filter(|(_, game)| !game.rules.is_empty()).map(|(id, game)| Book::of(id, game.rules)).collect()
    }

    pub fn start_scenario(&self, file: &ScenarioFile, seed: Option<u64>) -> Result<GameStart, Faults> {
        (file.game_in(self)?.start)(&file.document, seed)
    }

    /// To play on. If not even a part of the game can be read, its earlier autosaves are offered instead.
    pub fn open_save(&self, path: &Path) -> Result<GameStart, Faults> {
        self.open(path, OpenFor::PlayingOn).or_else(|faults| {
            EarlierAutosaves::of(path, Some(text::faults(&faults))).map(GameStart::of_question).ok_or(faults)
        })
    }

    pub fn open_replay(&self, path: &Path) -> Result<GameStart, Faults> {
        self.open(path, OpenFor::Replay)
    }

    pub(super) fn open(&self, path: &Path, wanted: OpenFor) -> Result<GameStart, Faults> {
        let (game, source) = self.load(path)?;
        (game.open)(&source, wanted)
    }

    pub fn summary(&self, file: &SaveFile) -> Summary {
        let read = self.load(&file.path).and_then(|(game, source)| (game.summary)(&source, file));
        read.unwrap_or_else(|faults| Summary::unreadable(file, faults.0.first().map(|fault| text::cause(&fault.cause))))
    }

    pub fn rename(&self, file: &SaveFile, name: &str) -> Result<(), Faults> {
        (self.load(&file.path)?.0.rename)(file, name)
    }

    pub fn export(&self, file: &SaveFile) -> Result<Export, Faults> {
        let whole = storage::read_bytes(&file.path)?;
        Ok(match self.load(&file.path) {
            Ok((game, source)) => (game.export)(&source, whole),
            Err(_) => Export::of_bytes(whole),
        })
    }

    fn load(&self, path: &Path) -> Result<(&WindowGame, Source), Faults> {
        let source = saves::load(path)?;
        Ok((self.get(&source.game).map_err(|cause| source.fault(cause))?, source))
    }
}
