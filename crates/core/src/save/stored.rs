//! A save as it is written, before any rule has looked at it. A migration turns one of these into another.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::not_a_save;
use super::stream::{Parts, StoredOpening, stream};
use crate::limits::{TextStats, long_text};
use crate::{Cause, Fault, Faults, Game, Notes, Seat, Step};

/// The text of a save whose format is not the game's latest.
#[derive(Clone, Copy)]
pub struct EarlierSave<'a> {
    pub(super) file: &'a str,
    pub(super) text: &'a str,
}

/// A save's contents, with a scenario `S`, commands `C` and events `E`.
pub struct Stored<S, C, E> {
    pub scenario: S,
    pub opening_chance: Vec<u32>,
    pub opening_events: Vec<E>,
    pub steps: Vec<StoredStep<C, E>>,
    /// If a migration has added steps or dropped some: for each, the number of the file's step that it belongs to.
    pub steps_in_file: Vec<usize>,
    pub draft: Option<(Seat, C)>,
    pub header: Header,
}

/// What a migration passes on untouched.
pub struct Header {
    pub(super) seed: u64,
    pub(super) practice: bool,
    pub(super) notes: Notes,
    /// How many steps the file holds.
    pub(super) steps: usize,
    /// Why the steps stop before the file does.
    pub(super) damage: Option<Fault>,
}

/// As [`Step`], for commands and events of any format.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredStep<C, E> {
    pub seat: Seat,
    pub command: C,
    #[serde(default)]
    pub chance: Vec<u32>,
    pub events: Vec<E>,
    #[serde(default)]
    pub earlier_rules: bool,
}

impl<G: Game> From<StoredStep<G::Command, G::Event>> for Step<G> {
    fn from(StoredStep { seat, command, chance, events, earlier_rules }: StoredStep<G::Command, G::Event>) -> Self {
        Self { seat, command, chance, events, earlier_rules }
    }
}

impl EarlierSave<'_> {
    /// Reads as far as the file is sound. It fails if that is not as far as the first step.
    pub fn read<S: DeserializeOwned, C: DeserializeOwned, E: DeserializeOwned>(
        self,
    ) -> Result<Stored<S, C, E>, Faults> {
        let (Self { file, text }, stats) = (self, TextStats::of(self.text));
        if let Some(cause) = stats.save_excess() {
            return Err(self.fault(cause));
        }
        let mut parts = Parts::default();
        let mut damage = stream(file, text, &mut parts).err();
        let Parts {
            seed: Some(seed),
            scenario: Some(scenario),
            opening: Some(opening),
            practice,
            notes,
            draft,
            steps,
            end,
        } = parts
        else {
            return Err(damage.map_or_else(|| not_a_save(file), |fault| Faults(vec![fault])));
        };
        // In a damaged file, a long text may be only a lost quote.
        if damage.is_none() && stats.long_text.is_some() {
            return Err(self.fault(long_text()));
        }
        if damage.is_none() && end != Some(steps.len()) {
            let cause = Cause::new("save-steps-missing").with("found", steps.len());
            damage = Some(Fault { file: file.to_owned(), place: None, cause });
        }
        let (StoredOpening { chance, events }, header) =
            (opening, Header { seed, practice, notes, steps: steps.len(), damage });
        Ok(Stored {
            scenario,
            opening_chance: chance,
            opening_events: events,
            steps,
            steps_in_file: Vec::new(),
            draft,
            header,
        })
    }

    pub fn fault(self, cause: Cause) -> Faults {
        Faults::of_file(self.file, cause)
    }

    /// Gives each fault of the scenario its place in the file.
    pub fn scenario_faults(self, field_faults: Vec<crate::FieldFault>) -> Faults {
        super::scenario_faults(self.file, self.text, field_faults)
    }
}
