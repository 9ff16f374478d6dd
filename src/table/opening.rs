//! Getting a game ready for the table.

use std::path::Path;

use bevy::prelude::{Command, NextState, Resource, State, World};
use rangeband_core::{Faults, Loaded, Record};

use super::review::{Origin, Review};
use super::saves::{self, Autosave, Offer};
use super::{Purpose, Seating, Staged, Table};
use crate::games::with_game;
use crate::log::describe_flaw;
use crate::mat::Mat;
use crate::scenarios::ScenarioFile;
use crate::window::Screen;
use crate::words;

/// A game that is known to open. Queue it to sit down at it.
pub struct Opening {
    /// How many seats have a choice of players.
    pub seat_count: u8,
    seating: Option<Seating>,
    /// Whether it leads to the table, and not to a question first.
    is_game: bool,
    lay: Box<dyn FnOnce(&mut World, Option<Seating>) + Send + Sync>,
}

/// A game that waits for the last one to be cleared away.
#[derive(Resource)]
pub(super) struct NextGame(pub Option<Opening>);

/// What a save is opened for.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    PlayOn,
    Rescue,
    Replay,
}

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

    /// To play on. If not even a part of the game can be read, its earlier autosaves are offered instead.
    pub fn of_save(path: &Path) -> Result<Self, Faults> {
        Self::read(path, Aim::PlayOn).or_else(|faults| {
            let offer = Offer::of(path, Some(words::faults(&faults))).ok_or(faults)?;
            Ok(Self {
                seat_count: 0,
                seating: None,
                is_game: false,
                lay: Box::new(|world, _| world.insert_resource(offer)),
            })
        })
    }

    /// To play on from an earlier autosave, which then becomes the game that Continue opens.
    pub(super) fn of_rescue(path: &Path) -> Result<Self, Faults> {
        Self::read(path, Aim::Rescue)
    }

    pub fn of_replay(path: &Path) -> Result<Self, Faults> {
        Self::read(path, Aim::Replay)
    }

    fn read(path: &Path, aim: Aim) -> Result<Self, Faults> {
        let source = saves::load(path)?;
        with_game!(&source.game, G => source.replay::<G>().map(|loaded| Self::of_loaded(loaded, path, &source.text, aim)))
            .map_err(|cause| source.fault(cause))?
    }

    fn of_loaded<G: Staged>(Loaded { history, record, flaws }: Loaded<G>, path: &Path, text: &str, aim: Aim) -> Self {
        let mut table = Table::new(record, Autosave::fresh(G::ID));
        // A flawed file is never written over: it may hold steps that are about to be left behind.
        if !flaws.is_empty() {
            let flaws = Vec::from_iter(flaws.iter().map(|flaw| describe_flaw(flaw, &history))).join("\n");
            let origin = Origin::Flawed { path: path.to_owned(), flaws, has_earlier: Offer::of(path, None).is_some() };
            Review::begin(&mut table, history, origin);
        } else if aim == Aim::Replay {
            Review::begin(&mut table, history, Origin::SavedGames);
        } else {
            table.autosave = Autosave::fresh(G::ID).continuing(path, text.to_owned());
            table.autosave.is_due = aim == Aim::Rescue;
            table.lab = table.autosave.is_of_lab() && table.record.game().is_setting_up();
        }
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
        Self { seat_count, seating: None, is_game: true, lay }
    }
}

impl Command for Opening {
    type Out = ();

    fn apply(self, world: &mut World) {
        if !self.is_game {
            return (self.lay)(world, None);
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::Table);
        match world.resource::<State<Screen>>().get() {
            Screen::Table => world.insert_resource(NextGame(Some(self))),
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

pub(super) fn seat_next_game(world: &mut World) {
    if let Some(NextGame(Some(opening))) = world.remove_resource() {
        (opening.lay)(world, opening.seating);
    }
}
