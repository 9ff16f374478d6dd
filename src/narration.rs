//! A game told in plain sentences, for the window and the command line alike.

use std::ops::Range;

use rangeband_coach::Analysis;
use rangeband_core::{Duel, Game, History, Outcome, SaveFault, Seat, Viewer};
use rangeband_host::Witnessed;
use rangeband_text::{self as text, Explanation, Log, Tone, tr};

use crate::rulebook::Contents;

/// Puts one game's events and refusals in words. It only ever gets what its viewer may know.
pub trait Narrator: Game {
    /// The chapters of its rules reference.
    const RULES: &'static [Contents] = &[];

    /// The scenario's name.
    fn title(scenario: &Self::Scenario) -> String;

    /// Whether a force in it is free of rules that a tournament would hold it to.
    fn is_casual(_: &Self::Scenario) -> bool {
        false
    }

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

    fn explain(view: &Self::View, refusal: &Self::Refusal) -> Explanation;

    /// A headline, such as "The Rebels win", and a sentence that says how.
    fn result(view: &Self::View, outcome: Outcome) -> (String, String);

    /// For each seat, if the game is a finished match that is scored.
    fn match_scores(_: &Self::View) -> Option<[MatchScore; 2]> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct MatchScore {
    pub points: u32,
    pub margin_of_victory: u32,
}

/// A table and its log, built event by event with no help from the rules.
#[derive(Clone, Debug)]
pub struct NarratedView<G: Game> {
    pub view: G::View,
    pub log: Log,
    first_view: G::View,
    told: Vec<G::Event>,
}

impl<G: Narrator> NarratedView<G> {
    pub fn of(Witnessed { first_view, events }: Witnessed<G>) -> Self {
        let mut narrated = Self::starting_at(first_view);
        for event in events.iter() {
            narrated.tell(event);
        }
        narrated
    }

    pub fn starting_at(view: G::View) -> Self {
        Self { first_view: view.clone(), view, log: Log::default(), told: Vec::new() }
    }

    /// Tells it all again, in the language that is now spoken.
    pub fn reword(&mut self) {
        let told = std::mem::replace(self, Self::starting_at(self.first_view.clone())).told;
        for event in told.iter() {
            self.tell(event);
        }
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

/// Says which of the coach's choices have margins that overlap, or else that none do. One choice needs no remark.
pub fn closeness<G: Duel>(analysis: &Analysis<G>) -> Option<String> {
    let ranks = |places: Range<usize>| text::list(places.map(|place| Tone::Strong.on((place + 1).to_string())));
    let remark = match analysis.too_close() {
        Some(places) if places.start == 0 => tr!("advice-too-close", ranks = ranks(places)),
        Some(places) => tr!("advice-rest-too-close", best = ranks(0..1), ranks = ranks(places)),
        None => tr!("advice-clear", best = ranks(0..1)),
    };
    (analysis.choices.len() > 1).then_some(remark)
}

/// Says what is wrong with a save, naming the step.
pub fn describe_save_fault<G: Narrator>(save_fault: &SaveFault<G>, history: &History<G>) -> String {
    match save_fault {
        SaveFault::Damaged(fault) => tr!("save-damaged", fault = text::fault(fault), steps = history.steps_in_file()),
        SaveFault::Differs { step } => tr!("save-step-differs", step = history.step_in_file(*step)),
        SaveFault::Refused { step, refusal } => {
            let reason = G::explain(&history.view(Viewer::Public, step - 1), refusal);
            tr!("save-step-refused", step = history.step_in_file(*step), reason = text::plain(&reason.sentence()))
        }
    }
}
