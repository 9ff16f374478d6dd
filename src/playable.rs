//! What the program needs of a game, apart from the window.

use std::fmt::Debug;

use rangeband_assets as assets;
use rangeband_core::{Computer, Document, Duel, Faults, Field, FieldFault, Record, Seat, Viewer};
use rangeband_storage::settings::Control;
use rangeband_text::tr;
use serde::Serialize;
use serde::de::DeserializeOwned;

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

/// A game whose scenario files can be changed in the editor.
pub trait Editable: Playable {
    /// A scenario file as it is written, which may have faults. It leaves out what is default when it is serialised.
    type File: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// What the forms, the checker and the reference page say of its fields.
    const FIELDS: &'static [Field];

    /// What New starts from. It has no fault.
    fn new_file() -> Self::File;

    fn name(file: &mut Self::File) -> &mut String;

    fn resolve(file: &Self::File) -> Result<Self::Scenario, Vec<FieldFault>>;

    /// The table of a file, even with pieces that overlap or are missing. `None` keeps the last view.
    fn lay_out(file: &Self::File) -> Option<Self::View>;

    /// As much of a file as can be read, and the faults that were passed over to read it.
    fn read_file(file: &Document) -> (Option<Self::File>, Faults) {
        file.read_past_faults()
    }
}

/// A game that has a computer player, whose plans can be put in words.
pub trait Coached: Playable + Computer {
    /// For each part of a plan, what to do and why.
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)>;

    /// One command in a line, and the main reason for it. `self` is the game as the seat knows it.
    fn choice_in_words(&self, seat: Seat, command: &Self::Command) -> (String, String) {
        let plan = std::slice::from_ref(command);
        let parts = Self::advice(&self.view(Viewer::Seat(seat)), seat, plan, &self.motive(seat, plan));
        let why = parts.first().map(|(_, why)| why.clone()).unwrap_or_default();
        (Vec::from_iter(parts.into_iter().map(|(what, _)| what)).join(" · "), why)
    }

    /// The piece that makes a decision, if the words for its choices leave that out.
    fn actor(_: &Self::View, _: &Self::Decision) -> Option<String> {
        None
    }

    /// What [`Coached::choice_in_words`] says, for a reader who does not see the decision.
    fn choice_in_full(&self, seat: Seat, command: &Self::Command) -> String {
        let says = self.choice_in_words(seat, command).0;
        match self.decision(seat).and_then(|decision| Self::actor(&self.view(Viewer::Seat(seat)), &decision)) {
            Some(actor) => tr!("advice-actor", actor = actor, says = says),
            None => says,
        }
    }

    /// As [`Coached::choice_in_full`], for a review, which names a choice that it may not be drawing.
    fn choice_by_name(&self, seat: Seat, command: &Self::Command) -> String {
        self.choice_in_full(seat, command)
    }
}

/// A duel whose positions can be set up on the analysis board.
pub trait Analysable: Editable + Coached + Duel {
    /// The table after so many steps, as a file that plays on alike. With a viewer, it holds no secret that they lack.
    fn position_of(record: &Record<Self>, steps: usize, viewer: Option<Viewer>) -> Self::File;

    /// What the board starts from.
    fn empty_board() -> Self::File;
}
