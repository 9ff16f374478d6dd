//! The save file: one RON value, with a header, one step a line, and an end marker.

use std::fmt;

use serde::Serialize;
use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::fault::Turn;
use crate::limits::{Extent, long_text};
use crate::read::syntax_fault;
use crate::record::Opening;
use crate::{
    Cause, Document, FAULT_LIMIT, Fault, Faults, Game, History, Notes, Place, Problem, Record, Step, same_word,
};

/// The version of the format that this program writes. It reads every version up to this one.
pub const SAVE_FORMAT: u32 = 1;

const FIELDS: &[&str] =
    &["save_format", "game", "seed", "practice", "name", "players", "scenario", "opening", "steps", "end"];

/// In letters. A longer name is cut, so that the header has a bound.
const LONGEST_NAME: usize = 500;
const MOST_SEATS: usize = 8;
/// Room for all that [`assemble`] adds to a record's lines. An escaped letter takes up to ten bytes.
pub(crate) const HEADER: Extent = Extent {
    bytes: 1000 + 10 * LONGEST_NAME,
    values: 50,
    steps: 0,
    events: 0,
    long_text: None,
    too_deep: None,
    has_wild_number: false,
};

fn cut_name(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}

fn one_line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("a game's data is plain enough for RON")
}

pub(crate) fn start_lines<G: Game>(scenario: &G::Scenario, opening: &Opening<G>) -> String {
    format!("scenario: {},\nopening: {},\nsteps: [\n", one_line(scenario), one_line(opening))
}

pub(crate) fn step_line<G: Game>(step: &Step<G>) -> String {
    one_line(step) + ",\n"
}

pub(crate) fn assemble<'a>(
    game: &str,
    seed: u64,
    practice: bool,
    notes: &Notes,
    lines: impl Iterator<Item = &'a str>,
    steps: usize,
) -> String {
    let mut text = format!("(save_format: {SAVE_FORMAT}, game: {game:?}, seed: {seed}, practice: {practice},\n");
    if !notes.name.is_empty() {
        text += &format!("name: {},\n", one_line(&cut_name(&notes.name)));
    }
    if notes.players.iter().any(Option::is_some) {
        text += &format!("players: {},\n", one_line(&Vec::from_iter(notes.players.iter().take(MOST_SEATS))));
    }
    text.extend(lines);
    text + &format!("], end: {steps})\n")
}

/// What keeps a save from being played on from its last step. Steps are counted from 1; step 0 is the opening.
#[derive(Clone, Debug, PartialEq)]
pub enum Flaw<G: Game> {
    /// The file is cut or damaged after the steps that were rescued.
    Damaged(Fault),
    /// Today's rules refuse this step.
    Refused { step: usize, refusal: G::Refusal },
    /// This step comes out differently under today's rules.
    Differs { step: usize },
}

/// A save that could be opened, wholly or in part.
#[derive(Clone, Debug)]
pub struct Loaded<G: Game> {
    /// Every step that could be read, as it was played.
    pub history: History<G>,
    /// The game up to the last step that today's rules agree with.
    pub record: Record<G>,
    pub flaws: Vec<Flaw<G>>,
}

impl<G: Game> Loaded<G> {
    /// Reads a save and replays it. `file` is only used to name the file in faults.
    pub fn from_save(file: &str, text: &str) -> Result<Self, Faults> {
        let game = game_of_save(file, text)?;
        if !same_word(&game, G::ID) {
            return Err(Faults::of_file(file, Cause::unknown("file-unknown-game", &game, [G::ID])));
        }
        let extent = Extent::of(text);
        if let Some(cause) = extent.save_excess() {
            return Err(Faults::of_file(file, cause));
        }
        let mut parts = Parts::<G>::default();
        let mut damage = stream(file, text, &mut parts).err();
        let (Some(seed), Some(scenario), Some(opening)) = (parts.seed, parts.scenario, parts.opening) else {
            return Err(damage.map_or_else(|| not_a_save(file), |fault| Faults(vec![fault])));
        };
        // In a damaged file, a long text may be only a lost quote.
        if damage.is_none() && extent.long_text.is_some() {
            return Err(Faults::of_file(file, long_text()));
        }
        if damage.is_none() && parts.end != Some(parts.steps.len()) {
            let cause = Cause::new("save-steps-missing").with("found", parts.steps.len());
            damage = Some(Fault { file: file.to_owned(), place: None, cause });
        }

        let opened = Record::<G>::open_with(scenario, seed, opening.chance.clone());
        let mut record = opened.map_err(|problems| scenario_faults(file, text, problems))?;
        if let Some(cause) = Extent::of(&one_line(&opening)).oddity() {
            return Err(Faults::of_file(file, cause));
        }
        let mut history = History { opening, steps: parts.steps, ..record.history().clone() };
        let mut flaws = Vec::from_iter(replay(&mut record, &history).err());
        // The steps that the rules have not vouched for are drawn all the same.
        let mut unvouched = history.steps.iter().enumerate().skip(record.history().steps.len());
        if let Some((sound, cause)) = unvouched.find_map(|(nth, it)| Some((nth, Extent::of(&step_line(it)).oddity()?)))
        {
            history.steps.truncate(sound);
            flaws.retain(|flaw| matches!(flaw, Flaw::Refused { step, .. } | Flaw::Differs { step } if *step <= sound));
            damage = Some(Fault { file: file.to_owned(), place: place_of_step(text, sound), cause });
        }
        flaws.extend(damage.map(Flaw::Damaged));
        if parts.practice {
            record.mark_as_practice();
        }
        record.notes = parts.notes;
        Ok(Self { history, record, flaws })
    }
}

/// Where a step starts, counted from 0, in a save that still has one a line.
fn place_of_step(text: &str, step: usize) -> Option<Place> {
    let (_, line) = text.lines().zip(1..).filter(|(line, _)| line.starts_with("(seat:")).nth(step)?;
    Some(Place { line, column: 1 })
}

/// Places what is wrong with a save's scenario, unless the rest of the file is too long or too damaged to parse.
fn scenario_faults(file: &str, text: &str, mut problems: Vec<Problem>) -> Faults {
    let Ok(document) = Document::parse(file, text) else {
        let listed = problems.into_iter().take(FAULT_LIMIT);
        return Faults(listed.flat_map(|problem| Faults::of_file(file, problem.cause).0).collect());
    };
    problems.iter_mut().for_each(|problem| problem.route.0.insert(0, Turn::Field("scenario".into())));
    document.faults(problems)
}

fn replay<G: Game>(record: &mut Record<G>, history: &History<G>) -> Result<(), Flaw<G>> {
    if record.history().opening != history.opening {
        return Err(Flaw::Differs { step: 0 });
    }
    for (saved, step) in history.steps.iter().zip(1..) {
        let today = record.play_with(saved.seat, saved.command.clone(), saved.chance.clone());
        if today.map_err(|refusal| Flaw::Refused { step, refusal })? != saved {
            record.forget_last_step();
            return Err(Flaw::Differs { step });
        }
    }
    Ok(())
}

/// Which game a save is of, read from its first two fields alone.
pub fn game_of_save(file: &str, text: &str) -> Result<String, Faults> {
    let mut label = Label::default();
    // The reading stops, with an error, as soon as it has the label.
    let _ = stream(file, text, &mut label);
    match label {
        Label { format: Some(format), .. } if format > SAVE_FORMAT => {
            Err(Faults::of_file(file, Cause::new("save-too-new").with("found", format).with("known", SAVE_FORMAT)))
        }
        Label { format: Some(1..), game: Some(game) } => Ok(game),
        _ => Err(not_a_save(file)),
    }
}

/// Whether the text means to be a save, sound or not.
pub fn is_save(text: &str) -> bool {
    let mut label = Label::default();
    let _ = stream("", text, &mut label);
    label.format.is_some()
}

fn not_a_save(file: &str) -> Faults {
    Faults::of_file(file, Cause::new("save-not-a-save"))
}

/// Reads into a visitor that keeps what it has seen, so that all before a fault is rescued.
fn stream<'de>(file: &str, text: &'de str, visitor: impl Visitor<'de, Value = ()>) -> Result<(), Fault> {
    let mut reader = ron::Deserializer::from_str(text).map_err(|error| syntax_fault(file, &error))?;
    let read = reader.deserialize_struct("", FIELDS, visitor).and_then(|()| reader.end());
    read.map_err(|error| {
        let mut fault = syntax_fault(file, &reader.span_error(error));
        let on_last_line = fault.place.is_some_and(|place| place.line >= text.trim_end().lines().count());
        if on_last_line && !text.lines().next_back().is_some_and(|line| line.contains("end:") && line.ends_with(')')) {
            fault.cause = Cause::new("save-cut");
        }
        fault
    })
}

#[derive(serde::Deserialize)]
#[serde(field_identifier, rename_all = "snake_case")]
enum Field {
    SaveFormat,
    Game,
    Seed,
    Practice,
    Name,
    Players,
    Scenario,
    Opening,
    Steps,
    End,
}

#[derive(Default)]
struct Label {
    format: Option<u32>,
    game: Option<String>,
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
                _ => return Ok(()),
            }
        }
    }
}

struct Parts<G: Game> {
    seed: Option<u64>,
    practice: bool,
    notes: Notes,
    scenario: Option<G::Scenario>,
    opening: Option<Opening<G>>,
    steps: Vec<Step<G>>,
    end: Option<usize>,
}

impl<G: Game> Default for Parts<G> {
    fn default() -> Self {
        Self {
            seed: None,
            practice: false,
            notes: Notes::default(),
            scenario: None,
            opening: None,
            steps: Vec::new(),
            end: None,
        }
    }
}

impl<'de, G: Game> Visitor<'de> for &mut Parts<G> {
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
                Field::Scenario => self.scenario = Some(map.next_value()?),
                Field::Opening => self.opening = Some(map.next_value()?),
                Field::Steps => map.next_value_seed(Steps(&mut self.steps))?,
                Field::End => self.end = Some(map.next_value()?),
            }
        }
        Ok(())
    }
}

struct Steps<'a, G: Game>(&'a mut Vec<Step<G>>);

impl<'de, G: Game> DeserializeSeed<'de> for Steps<'_, G> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, G: Game> Visitor<'de> for Steps<'_, G> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<(), A::Error> {
        while let Some(mut step) = steps.next_element::<Step<G>>()? {
            step.events.shrink_to_fit();
            self.0.push(step);
        }
        Ok(())
    }
}
