//! A game told in plain sentences, for the window and the command line alike.

use rangeband_core::{Flaw, Game, History, Outcome, Seat, Viewer};

use crate::rulebook::Contents;
use crate::words::{self, Tone, say};

/// In bytes. This and the next are far beyond any real game.
const LONGEST_ENTRY: usize = 4000;
/// Of changes to a roll, of dice in it, and of entries between it and its last change.
const MOST_DETAILS: usize = 100;

/// Puts one game's events and refusals in words. It only ever gets what its viewer may know.
pub trait Narrator: Game {
    /// The chapters of its rules reference.
    const RULES: &'static [Contents] = &[];

    /// The scenario's name.
    fn title(scenario: &Self::Scenario) -> String;

    /// Such as "Rebel".
    fn seat_name(view: &Self::View, seat: Seat) -> String;

    fn seat_tone(seat: Seat) -> Tone;

    /// How far the game has come, such as "Round 3".
    fn progress(view: &Self::View) -> String;

    /// Tells of an event, given the table as it was just before. Many events need no line, or only add to the last.
    fn narrate(log: &mut Log, before: &Self::View, event: &Self::Event);

    /// The number of the rule to cite beside the lines that an event adds to the log, or nothing.
    fn rule_behind(_before: &Self::View, _: &Self::Event) -> &'static str {
        ""
    }

    fn explain(view: &Self::View, refusal: &Self::Refusal) -> Reason;

    /// A headline, such as "The Rebels win", and a sentence that says how.
    fn result(view: &Self::View, outcome: Outcome) -> (String, String);
}

/// Why something is not allowed.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// A few words: "Too close to container A".
    pub title: String,
    /// The facts: "The gap is 108 mm. Rebel ships must start over 200 mm away."
    pub text: String,
    /// The rule's number, or empty.
    pub rule: &'static str,
}

impl Reason {
    pub fn sentence(&self) -> String {
        match self.rule {
            "" => say!("reason", title = &self.title, text = &self.text),
            rule => say!("reason-with-rule", title = &self.title, text = &self.text, rule = rule),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    pub entries: Vec<Entry>,
    /// What the last entry is about, in the narrator's own numbering, while more may be added to it.
    pub topic: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// A heading, such as "Round 2", rather than a sentence.
    pub heading: bool,
    /// Whom the sentence is about.
    pub tone: Tone,
    pub text: String,
    /// The rule's number, or empty.
    pub rule: &'static str,
    /// What opening the entry shows: a roll, and then each change to it.
    pub details: Vec<RollDetail>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollDetail {
    pub text: String,
    /// The dice as they then lay.
    pub dice: Vec<DieFace>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DieFace {
    /// Its picture under `assets/art`, such as `xwing/die-attack-hit`.
    pub art: &'static str,
    pub name: String,
}

impl Log {
    pub fn heading(&mut self, text: String) {
        self.topic = None;
        self.entries.push(Entry { heading: true, tone: Tone::Plain, text, rule: "", details: Vec::new() });
    }

    pub fn line(&mut self, tone: Tone, text: String) -> &mut Entry {
        self.topic = None;
        self.entries.push_mut(Entry { heading: false, tone, text, rule: "", details: Vec::new() })
    }

    /// The latest entry that has details.
    pub fn last_roll(&mut self) -> Option<&mut Entry> {
        self.entries.iter_mut().rev().take(MOST_DETAILS).find(|entry| !entry.details.is_empty())
    }

    /// A damaged save can add to one entry without end, and each addition copies it.
    fn trim_last(&mut self) {
        let Some(entry) = self.entries.last_mut() else { return };
        entry.text.truncate(entry.text.floor_char_boundary(LONGEST_ENTRY));
        entry.details.truncate(MOST_DETAILS);
        entry.details.last_mut().into_iter().for_each(|detail| detail.dice.truncate(MOST_DETAILS));
    }
}

/// A table and its log, built event by event with no help from the rules.
#[derive(Clone, Debug)]
pub struct Telling<G: Game> {
    pub view: G::View,
    pub log: Log,
    first_view: G::View,
    told: Vec<G::Event>,
}

impl<G: Narrator> Telling<G> {
    /// As a viewer saw it after the first `steps` steps.
    pub fn of(history: &History<G>, viewer: Viewer, steps: usize) -> Self {
        let mut telling = Self::starting_at(history.first_view(viewer));
        history.witnessed(viewer, steps).for_each(|event| telling.tell(&event));
        telling
    }

    pub fn starting_at(view: G::View) -> Self {
        Self { first_view: view.clone(), view, log: Log::default(), told: Vec::new() }
    }

    /// Tells it all again, in the language that is now spoken.
    pub fn reword(&mut self) {
        let told = std::mem::replace(self, Self::starting_at(self.first_view.clone())).told;
        told.iter().for_each(|event| self.tell(event));
    }

    pub fn tell(&mut self, event: &G::Event) {
        let told = self.log.entries.len();
        self.told.push(event.clone());
        G::narrate(&mut self.log, &self.view, event);
        self.log.entries.iter_mut().skip(told).for_each(|entry| entry.rule = G::rule_behind(&self.view, event));
        self.log.trim_last();
        G::show(&mut self.view, event);
    }
}

/// Says what is wrong with a save, naming the step.
pub fn describe_flaw<G: Narrator>(flaw: &Flaw<G>, history: &History<G>) -> String {
    match flaw {
        Flaw::Damaged(fault) => say!("save-damaged", fault = words::fault(fault), steps = history.steps().len()),
        Flaw::Differs { step } => say!("save-step-differs", step = step),
        Flaw::Refused { step, refusal } => {
            let reason = G::explain(&history.view(Viewer::Public, step - 1), refusal);
            say!("save-step-refused", step = step, reason = words::plain(&reason.sentence()))
        }
    }
}
