//! Reading a save's fields in the order that they come, as far as they can be read.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::write::{cut_name, latest_guesses};
use crate::read::ron_fault;
use crate::{Cause, Fault, Notes, Seat, StoredStep};

const FIELDS: &[&str] = &[
    "save_format",
    "game",
    "seed",
    "practice",
    "name",
    "players",
    "real_table",
    "guesses",
    "seconds",
    "draft",
    "scenario",
    "opening",
    "steps",
    "end",
];

/// Reads into a visitor that keeps what it has seen, so that all before a fault is rescued.
pub(super) fn stream<'de>(file: &str, text: &'de str, visitor: impl Visitor<'de, Value = ()>) -> Result<(), Fault> {
    let mut reader = ron::Deserializer::from_str(text).map_err(|error| ron_fault(file, text, &error))?;
    let read = reader.deserialize_struct("", FIELDS, visitor).and_then(|()| reader.end());
    read.map_err(|error| {
        let mut fault = ron_fault(file, text, &reader.span_error(error));
        let on_last_line = fault.place.is_some_and(|place| place.line >= text.trim_end().lines().count());
        if on_last_line && !text.lines().next_back().is_some_and(|line| line.contains("end:") && line.ends_with(')')) {
            fault.cause = Cause::new("save-cut");
        }
        fault
    })
}

#[derive(Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    SaveFormat,
    Game,
    Seed,
    Practice,
    Name,
    Players,
    RealTable,
    Guesses,
    Seconds,
    Draft,
    Scenario,
    Opening,
    Steps,
    End,
}

#[derive(Default)]
pub(super) struct Label {
    pub format: Option<u32>,
    pub game: Option<String>,
    pub seed: Option<u64>,
}

impl<'de> Visitor<'de> for &mut Label {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        loop {
            match map.next_key()? {
                Some(Field::SaveFormat) => self.format = Some(map.next_value()?),
                Some(Field::Game) => self.game = Some(map.next_value()?),
                Some(Field::Seed) => self.seed = Some(map.next_value()?),
                _ => return Ok(()),
            }
        }
    }
}

/// The fields that were read, with a scenario `S`, commands `C` and events `E`.
pub(super) struct Parts<S, C, E> {
    pub seed: Option<u64>,
    pub practice: bool,
    pub notes: Notes,
    pub draft: Option<(Seat, C)>,
    pub scenario: Option<S>,
    pub opening: Option<StoredOpening<E>>,
    pub steps: Vec<StoredStep<C, E>>,
    pub end: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredOpening<E> {
    pub chance: Vec<u32>,
    pub events: Vec<E>,
}

impl<S, C, E> Default for Parts<S, C, E> {
    fn default() -> Self {
        Self {
            seed: None,
            practice: false,
            notes: Notes::default(),
            draft: None,
            scenario: None,
            opening: None,
            steps: Vec::new(),
            end: None,
        }
    }
}

impl<'de, S: Deserialize<'de>, C: Deserialize<'de>, E: Deserialize<'de>> Visitor<'de> for &mut Parts<S, C, E> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a saved game")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(field) = map.next_key()? {
            match field {
                Field::SaveFormat | Field::Game => map.next_value().map(|de::IgnoredAny| ())?,
                Field::Seed => self.seed = Some(map.next_value()?),
                Field::Practice => self.practice = map.next_value()?,
                Field::Name => self.notes.name = cut_name(&map.next_value::<String>()?),
                Field::Players => self.notes.players = map.next_value()?,
                Field::RealTable => self.notes.real_table = map.next_value()?,
                Field::Guesses => self.notes.guesses = latest_guesses(&map.next_value::<Vec<_>>()?).to_vec(),
                Field::Seconds => self.notes.seconds = map.next_value()?,
                Field::Draft => self.draft = Some(map.next_value()?),
                Field::Scenario => self.scenario = Some(map.next_value()?),
                Field::Opening => self.opening = Some(map.next_value()?),
                Field::Steps => map.next_value_seed(Steps(&mut self.steps))?,
                Field::End => self.end = Some(map.next_value()?),
            }
        }
        Ok(())
    }
}

struct Steps<'a, C, E>(&'a mut Vec<StoredStep<C, E>>);

impl<'de, C: Deserialize<'de>, E: Deserialize<'de>> DeserializeSeed<'de> for Steps<'_, C, E> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, C: Deserialize<'de>, E: Deserialize<'de>> Visitor<'de> for Steps<'_, C, E> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<(), A::Error> {
        while let Some(mut step) = steps.next_element::<StoredStep<C, E>>()? {
            step.events.shrink_to_fit();
            self.0.push(step);
        }
        Ok(())
    }
}
