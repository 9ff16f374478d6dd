//! Getting a game ready for the table.

use std::path::Path;

use bevy::prelude::{Command, NextState, Resource, State, World};
use rangeband_core::{Faults, Loaded, Record};
use rangeband_host::{CopyOpens, open_copy, second_line};
use rangeband_storage::KnownFile;

use super::review::{Origin, Review};
use super::saves::{self, Autosave, Offer, SaveFile, SecondLine, originals};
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
        Self::read(path, Aim::PlayOn)
            .or_else(|faults| Offer::of(path, Some(words::faults(&faults))).map(Self::of_question).ok_or(faults))
    }

    /// Leads to the dialog that this resource stands for, and not yet to the table.
    pub(super) fn of_question(question: impl Resource) -> Self {
        Self { seat_count: 0, seating: None, is_game: false, lay: Box::new(|world, _| world.insert_resource(question)) }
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
        with_game!(&source.game, G => source.replay::<G>().and_then(|loaded| Self::of_loaded(loaded, &source.file, aim)))
            .map_err(|cause| source.fault(cause))?
    }

    fn of_loaded<G: Staged>(loaded: Loaded<G>, file: &KnownFile, aim: Aim) -> Result<Self, Faults> {
        let (Loaded { history, record, flaws }, path) = (loaded, file.path());
        if flaws.is_empty() && aim == Aim::PlayOn {
            return Self::of_sound_save(record, file);
        }
        let mut table = Table::new(record, Autosave::fresh(G::ID));
        // A flawed file is never written over: it may hold steps that are about to be left behind.
        if !flaws.is_empty() {
            let flaws = Vec::from_iter(flaws.iter().map(|flaw| describe_flaw(flaw, &history))).join("\n");
            let origin = Origin::Flawed { path: path.to_owned(), flaws, has_earlier: Offer::of(path, None).is_some() };
            Review::begin(&mut table, history, origin);
        } else if aim == Aim::Replay {
            Review::begin(&mut table, history, Origin::SavedGames);
        } else {
            table.autosave.is_due = true;
        }
        Ok(Self::of_table(table))
    }

    /// An autosave goes on in its own file. What a copy does depends on the game that it was made from.
    fn of_sound_save<G: Staged>(mut record: Record<G>, file: &KnownFile) -> Result<Self, Faults> {
        let mut autosave = Autosave::fresh(G::ID).continuing(file.clone());
        let found = if autosave.is_written() { Vec::new() } else { originals::of(&record) };
        let (files, mut games): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        match open_copy(&record, &games) {
            CopyOpens::Itself if record.is_practice() && !autosave.is_written() => {
                let real = originals::of_shown(&record);
                if !real.is_empty() {
                    return Ok(Self::of_second_line(&record, real));
                }
            }
            CopyOpens::Itself => {}
            CopyOpens::Original(index) => {
                autosave = autosave.continuing(originals::take_up(&files[index])?);
                record = games.swap_remove(index);
            }
            CopyOpens::InPlaceOf(index) => {
                autosave = autosave.continuing(originals::take_up(&files[index])?);
                autosave.is_due = true;
                if games[index].is_practice() {
                    record.mark_as_practice();
                }
            }
            CopyOpens::SecondLine => return Ok(Self::of_second_line(&record, files.into_iter().zip(games).collect())),
        }
        autosave.note_as_last_played();
        let is_lab = autosave.is_of_lab() && record.game().is_setting_up();
        if is_lab {
            record.mark_as_practice();
        }
        let mut table = Table::new(record, autosave);
        table.lab = is_lab;
        Ok(Self::of_table(table))
    }

    /// Plays on from where this record stands, though the game itself has gone another way.
    pub(super) fn of_second_line<G: Staged>(record: &Record<G>, originals: Vec<(SaveFile, Record<G>)>) -> Self {
        let mut line = second_line(record, usize::MAX, rand::random());
        record.draft().into_iter().for_each(|(seat, draft)| _ = line.set_draft(*seat, draft.clone()));
        SecondLine::guard(Self::of_table(Table::new(line, Autosave::fresh(G::ID))), originals, !record.is_practice())
    }

    /// Sets who plays a game that is yet to begin.
    pub fn seating(self, seating: &Seating) -> Self {
        Self { seating: Some(seating.clone()), ..self }
    }

    pub(super) fn of_table<G: Staged>(mut table: Table<G>) -> Self {
        let seat_count = if G::HAS_RULES { table.record().game().seat_count() } else { 0 };
        let lay = Box::new(|world: &mut World, seating: Option<Seating>| {
            if let Some(Seating { players, purpose }) = seating {
                let (mut record, from_file) = (table.record().clone(), table.from_file);
                record.notes.players = players;
                // The lab is the computer's help from start to end, as its name says.
                if purpose == Purpose::Lab {
                    record.mark_as_practice();
                }
                table = Table::new(record, table.autosave);
                (table.lab, table.from_file) =
                    (purpose == Purpose::Lab && table.record().game().is_setting_up(), from_file);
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
    let seating = Seating { players: table.record().notes.players.clone(), purpose: Purpose::HotSeat };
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
