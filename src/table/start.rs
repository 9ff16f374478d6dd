//! Getting a game ready for the table.

use bevy::prelude::{Command, NextState, Resource, State, World};
use rangeband_core::{Document, Faults, FieldFault, Loaded, Record};
use rangeband_host::{Host, Opened};
use rangeband_mat::Mat;
use rangeband_storage::saves::Source;

use super::Table;
use super::dialogs::Open;
use super::editor::Mode;
use super::replay::{Origin, ReplayScreen};
use super::saves::{EarlierAutosaves, SecondLineQuestion};
use crate::narration::describe_save_fault;
use crate::table::{ChosenScenario, GameUi, PlayMode, Seating};
use crate::window::Screen;

/// A game that is known to start. Queue it as a command to sit down at it.
pub struct GameStart {
    /// How many seats have a choice of players.
    pub seat_count: u8,
    /// Whether it can be played as at a real table.
    pub has_real_table: bool,
    seating: Option<Seating>,
    /// Whether it leads to the table, and not to a question first.
    is_game: bool,
    pub(super) insert: Box<dyn FnOnce(&mut World, Option<Seating>) + Send + Sync>,
}

/// A game that waits for the last one to be cleared away.
#[derive(Resource)]
pub(super) struct NextGame(pub Option<GameStart>);

/// What a save is opened for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum OpenFor {
    PlayingOn,
    /// Playing on from an earlier autosave, which then becomes the game that Continue opens.
    Rescue,
    Replay,
}

impl GameStart {
    pub fn of_file<G: GameUi>(file: &Document, seed: Option<u64>) -> Result<Self, Faults> {
        Ok(Self::of_new(G::start(file, seed.unwrap_or_else(rand::random))?, true))
    }

    pub fn of_scenario<G: GameUi>(scenario: G::Scenario) -> Result<Self, Vec<FieldFault>> {
        Ok(Self::of_new(Record::<G>::new(scenario, rand::random())?, false))
    }

    fn of_new<G: GameUi>(mut record: Record<G>, from_file: bool) -> Self {
        let seat_count = if G::MODES.contains(&PlayMode::Solo) { record.game().seat_count() } else { 0 };
        let insert = Box::new(move |world: &mut World, seating: Option<Seating>| {
            let Seating { players, mode, real_table } = seating.unwrap_or_default();
            record.notes.players = if seat_count > 0 { players } else { Vec::new() };
            record.notes.real_table = real_table && G::HAS_REAL_TABLE;
            let host = Host::saved(record);
            let mut table = Table::new(if mode == PlayMode::Lab { host.in_lab() } else { host });
            table.from_file = from_file;
            insert_table(world, table);
        });
        Self { seat_count, has_real_table: G::HAS_REAL_TABLE, seating: None, is_game: true, insert }
    }

    /// Sets who plays a game that is yet to begin.
    pub fn seating(self, seating: &Seating) -> Self {
        Self { seating: Some(seating.clone()), ..self }
    }

    /// Opens "Play on phones" once the game is at the table.
    pub fn on_phones<G: GameUi>(self) -> Self {
        self.then(|world| world.resource_mut::<Table<G>>().open = Some(Open::Phones))
    }

    pub(super) fn of_table<G: GameUi>(table: Table<G>) -> Self {
        Self {
            seat_count: 0,
            has_real_table: false,
            seating: None,
            is_game: true,
            insert: Box::new(|world, _| insert_table(world, table)),
        }
    }

    /// Does this too, once the game is at the table.
    pub(super) fn then(self, next: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        let first = self.insert;
        let insert = Box::new(|world: &mut World, seating| {
            first(world, seating);
            next(world);
        });
        Self { insert, ..self }
    }

    /// Leads to the dialog that this resource stands for, and not yet to the table.
    pub(super) fn of_question(question: impl Resource) -> Self {
        Self {
            seat_count: 0,
            has_real_table: false,
            seating: None,
            is_game: false,
            insert: Box::new(|world, _| world.insert_resource(question)),
        }
    }

    pub(super) fn of_opened<G: GameUi>(opened: Opened<G>) -> Self {
        match opened {
            Opened::Game(host) => Self::of_table(Table::new(host)),
            Opened::SecondLine(line) => Self::of_question(SecondLineQuestion::about(line)),
        }
    }

    pub(super) fn of_source<G: GameUi>(source: &Source, wanted: OpenFor) -> Result<Self, Faults> {
        let (Loaded { history, record, save_faults, .. }, path) = (source.replay::<G>()?, source.file.path());
        if save_faults.is_empty() && wanted == OpenFor::PlayingOn {
            return Opened::of_save(record, &source.file).map(Self::of_opened);
        }
        let mut table = Table::new(Host::saved(record));
        // A faulty file is never written over: it may hold steps that are about to be left behind.
        let origin = if !save_faults.is_empty() {
            let save_faults =
                Vec::from_iter(save_faults.iter().map(|fault| describe_save_fault(fault, &history))).join("\n");
            Origin::Faulty {
                path: path.to_owned(),
                save_faults,
                has_earlier: EarlierAutosaves::of(path, None).is_some(),
            }
        } else if wanted == OpenFor::Replay {
            Origin::SavedGames
        } else {
            table.host.save_again();
            return Ok(Self::of_table(table));
        };
        let replay = table.host.replay_of(history);
        ReplayScreen::begin(&mut table, replay, origin);
        Ok(Self::of_table(table))
    }
}

fn insert_table<G: GameUi>(world: &mut World, table: Table<G>) {
    world.insert_resource(Mat::new(G::surface(table.view())));
    world.insert_resource(table);
}

impl Command for GameStart {
    type Out = ();

    fn apply(self, world: &mut World) {
        if !self.is_game {
            return (self.insert)(world, None);
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::Table);
        match world.resource::<State<Screen>>().get() {
            Screen::Table => world.insert_resource(NextGame(Some(self))),
            _ => (self.insert)(world, self.seating),
        }
    }
}

/// Goes back to the new-game screen. A game that did without one starts anew with the same players.
pub fn play_again<G: GameUi>(world: &mut World) {
    let table = world.resource::<Table<G>>();
    let seating =
        Seating { players: table.host.players(), mode: PlayMode::HotSeat, real_table: table.host.is_real_table() };
    let starts_at_once = table.from_file || table.editor_mode.is_some() || !G::HAS_NEW_GAME_SCREEN;
    match starts_at_once.then(|| Record::<G>::new(table.scenario().clone(), rand::random())) {
        Some(Ok(record)) => {
            let start = GameStart::of_new(record, true).seating(&seating);
            if table.editor_mode.is_some() { start.under_editor::<G>(Mode::Play) } else { start }.apply(world);
        }
        _ => {
            let title = G::title(table.scenario());
            world.resource_mut::<ChosenScenario>().follow(G::ID, &title);
            let mut offered = world.resource_mut::<Seating>();
            // A game that was opened from its save is not the one that the screen last started.
            if offered.real_table != seating.real_table {
                *offered = seating;
            }
            world.resource_mut::<NextState<Screen>>().set(Screen::NewGame(G::ID));
        }
    }
}

pub(super) fn seat_next_game(world: &mut World) {
    if let Some(NextGame(Some(start))) = world.remove_resource() {
        (start.insert)(world, start.seating);
    }
}
