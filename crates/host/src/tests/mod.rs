//! The host's tests play the real games, with no window.

mod autoplay;
mod autosave;
mod computers;
mod migrated;
mod policy;
mod real_table;
mod replay;
mod undo;

use rangeband_core::{Document, Faults, Game, Loaded, Record};
use rangeband_free_table::{FreeTable, Layout};
use rangeband_prisoners::Prisoners;
use rangeband_space_alert::SpaceAlert;
use rangeband_storage as storage;
use rangeband_xwing::XWing;

pub trait Shipped: Game {
    fn read(file: &Document) -> Result<Self::Scenario, Faults>;
}

impl Shipped for XWing {
    fn read(file: &Document) -> Result<Self::Scenario, Faults> {
        file.read_checked(|read: rangeband_xwing::ScenarioFile| read.resolve(rangeband_xwing::Library::shipped()))
    }
}

impl Shipped for Prisoners {
    fn read(file: &Document) -> Result<Self::Scenario, Faults> {
        file.read_checked(|read: rangeband_prisoners::ScenarioFile| {
            read.resolve(rangeband_prisoners::Library::shipped())
        })
    }
}

impl Shipped for SpaceAlert {
    fn read(file: &Document) -> Result<Self::Scenario, Faults> {
        rangeband_space_alert::Scenario::read(file)
    }
}

impl Shipped for FreeTable {
    fn read(file: &Document) -> Result<Self::Scenario, Faults> {
        Layout::read(file)
    }
}

fn new_game<G: Shipped>(scenario: &str) -> Record<G> {
    let path = format!("{}/../../assets/scenarios/{scenario}.ron", env!("CARGO_MANIFEST_DIR"));
    Record::new(G::read(&storage::read_document(path.as_ref()).unwrap()).unwrap(), 1).unwrap()
}

/// A released save, with a person in every seat.
fn sample<G: Game>(name: &str) -> Record<G> {
    let path = format!("{}/../../tests/saves/format-1/{name}.ron", env!("CARGO_MANIFEST_DIR"));
    let mut record = Loaded::<G>::from_save(name, &std::fs::read_to_string(path).unwrap()).unwrap().record;
    record.notes.players.clear();
    record
}
