//! Getting a game ready for the table.

use std::path::Path;

use bevy::prelude::{Command, NextState, Resource, State, World};
use rangeband_core::{Faults, Loaded, Record, game_of_save};

use super::review::Review;
use super::saves::Autosave;
use super::{Staged, Table};
use crate::games::with_game;
use crate::mat::Mat;
use crate::scenarios::ScenarioFile;
use crate::screens::{Purpose, Seating};
use crate::store;
use crate::window::Screen;

/// A game that is known to open. Queue it to sit down at it.
pub struct Opening {
    /// How many seats have a choice of players.
    pub seat_count: u8,
    seating: Option<Seating>,
    lay: Box<dyn FnOnce(&mut World, Option<Seating>) + Send + Sync>,
}

/// A game that waits for the last one to be cleared away.
#[derive(Resource)]
struct NextGame(Opening);

impl Opening {
    pub fn of_scenario_file(file: &ScenarioFile, seed: Option<u64>) -> Result<Self, Faults> {
        with_game!(&file.game, G => Self::of_file_for::<G>(file, seed)).map_err(|cause| file.bad_game(cause))?
    }

    fn of_file_for<G: Staged>(file: &ScenarioFile, seed: Option<u64>) -> Result<Self, Faults> {
        let record = Record::<G>::new(G::read_scenario(&file.document)?, seed.unwrap_or_else(rand::random));
        record.map(Self::of_filed).map_err(|problems| file.document.faults(problems))
    }

    fn of_filed<G: Staged>(record: Record<G>) -> Self {
        let mut table = Table::new(record, Autosave::fresh(G::ID));
        table.from_file = true;
        Self::of_table(table)
    }

    pub fn of_scenario<G: Staged>(
        scenario: G::Scenario,
        seed: Option<u64>,
    ) -> Result<Self, Vec<rangeband_core::Problem>> {
        let record = Record::<G>::new(scenario, seed.unwrap_or_else(rand::random))?;
        Ok(Self::of_table(Table::new(record, Autosave::fresh(G::ID))))
    }

    pub fn of_save(path: &Path) -> Result<Self, Faults> {
        let (file, text) = (path.to_string_lossy(), store::read_text(path)?);
        let game = game_of_save(&file, &text)?;
        with_game!(&game, G => Loaded::<G>::from_save(&file, &text).map(|loaded| Self::of_loaded(loaded, path)))
            .map_err(|cause| Faults::of_file(&file, cause))?
    }

    fn of_loaded<G: Staged>(Loaded { history, record, flaws }: Loaded<G>, path: &Path) -> Self {
        if flaws.is_empty() {
            return Self::of_table(Table::new(record, Autosave::continuing(G::ID, path)));
        }
        // A flawed file is never written over: it may hold steps that are about to be left behind.
        let mut table = Table::new(record, Autosave::fresh(G::ID));
        Review::begin(&mut table, history, &flaws);
        Self::of_table(table)
    }

    /// Sets who plays, in place of what the game says.
    pub fn seating(self, seating: &Seating) -> Self {
        Self { seating: Some(seating.clone()), ..self }
    }

    pub(super) fn of_table<G: Staged>(mut table: Table<G>) -> Self {
        let seat_count = if G::HAS_RULES { table.record.game().seat_count() } else { 0 };
        let lay = Box::new(|world: &mut World, seating: Option<Seating>| {
            if let Some(Seating { players, purpose }) = seating {
                table.lab = purpose == Purpose::Lab && table.record.game().is_setting_up();
                // A game with no set-up to rate is practised as a whole.
                if purpose == Purpose::Lab && !table.lab {
                    table.record.mark_as_practice();
                }
                table.set_players(players);
            }
            world.insert_resource(Mat::new(G::surface(table.view())));
            world.insert_resource(table);
        });
        Self { seat_count, seating: None, lay }
    }
}

impl Command for Opening {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(Screen::Table);
        match world.resource::<State<Screen>>().get() {
            Screen::Table => world.insert_resource(NextGame(self)),
            _ => (self.lay)(world, self.seating),
        }
    }
}

/// Goes back to the new-game screen. That knows nothing of a scenario file, which starts anew with the same players.
pub fn play_again<G: Staged>(world: &mut World) {
    let table = world.resource::<Table<G>>();
    let seating = Seating { players: table.record.notes.players.clone(), purpose: Purpose::HotSeat };
    match table.from_file.then(|| Record::<G>::new(table.scenario().clone(), rand::random())) {
        Some(Ok(record)) => Opening::of_filed(record).seating(&seating).apply(world),
        _ => world.resource_mut::<NextState<Screen>>().set(Screen::NewGame(G::ID)),
    }
}

pub fn seat_next_game(world: &mut World) {
    if let Some(NextGame(opening)) = world.remove_resource() {
        (opening.lay)(world, opening.seating);
    }
}
