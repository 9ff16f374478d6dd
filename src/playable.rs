//! What the program needs of a game, apart from the window.

use rangeband_assets as assets;
use rangeband_core::{Computer, Document, Faults, Record, Seat};
use rangeband_storage::settings::Control;

use crate::narration::Narrator;

pub trait Playable: Narrator {
    /// For a game whose scenarios, art and locale files are not under the project's `assets`.
    const ASSETS: Option<&'static assets::Dir<'static>> = None;

    /// Keys of its own, which the player can change.
    const CONTROLS: &'static [Control] = &[];

    /// Reads a scenario file whose `game` field names this game.
    fn read_scenario(file: &Document) -> Result<Self::Scenario, Faults>;

    /// A new game from a scenario file.
    fn start(file: &Document, seed: u64) -> Result<Record<Self>, Faults> {
        Record::new(Self::read_scenario(file)?, seed).map_err(|found| file.faults(found))
    }
}

/// A game that has a computer player, whose plans can be put in words.
pub trait Coached: Playable + Computer {
    /// For each part of a plan, what to do and why.
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)>;
}
