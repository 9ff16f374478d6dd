//! Prisoners in words: its log, its refusals, and the names of its pieces and choices.
//!
//! Ids may come from a damaged save, so nothing here indexes the table by one.

mod advice;
mod names;
mod narration;
mod refusals;
mod rulebook;
#[cfg(test)]
mod tests;

use rangeband_core::{Outcome, Seat};
use rangeband_prisoners::{Ending, Event, Prisoners, Refusal, Scenario, Side, View};
use rangeband_text::{Explanation, Log, Tone, name_of, tr};

pub use self::advice::advice;
pub use self::names::*;
use crate::narration::Narrator;
use crate::rulebook::Contents;

impl Narrator for Prisoners {
    const RULES: &'static [Contents] = rulebook::RULES;

    fn title(scenario: &Scenario) -> String {
        name_of(&scenario.name)
    }

    fn seat_name(_: &View, seat: Seat) -> String {
        Side::of(seat).map_or_else(unknown, side_name)
    }

    fn seat_tone(seat: Seat) -> Tone {
        Side::of(seat).map_or(Tone::Plain, side_tone)
    }

    fn progress(view: &View) -> String {
        turn_name(view.turn)
    }

    fn narrate(log: &mut Log, before: &View, event: &Event) {
        narration::narrate(log, before, event);
    }

    fn rule_behind(before: &View, event: &Event) -> &'static str {
        rulebook::rule_behind(before, event)
    }

    fn explain(view: &View, refusal: &Refusal) -> Explanation {
        refusals::explain(view, refusal)
    }

    fn result(view: &View, outcome: Outcome) -> (String, String) {
        let winner = match outcome {
            Outcome::Won(seat) => Side::of(seat),
            _ => None,
        };
        let ending = view.ending.unwrap_or(winner.map_or(Ending::Draw, Ending::Won));
        (headline(ending), how_it_ended(view, ending))
    }
}

fn headline(ending: Ending) -> String {
    match ending {
        Ending::Won(side) => tr!("prisoners-result-won", side = side_name(side)),
        Ending::Conceded(side) => tr!("prisoners-result-won", side = side_name(side.other())),
        Ending::Draw => tr!("prisoners-result-draw"),
    }
}

fn how_it_ended(view: &View, ending: Ending) -> String {
    let points = |side: Side| view.score(side).total();
    match ending {
        Ending::Won(side) => {
            tr!("prisoners-result-points", more = points(side), fewer = points(side.other()), turns = view.turn)
        }
        Ending::Draw => tr!("prisoners-result-level", points = points(Side::South), turns = view.turn),
        Ending::Conceded(side) => tr!("prisoners-result-conceded", side = side_name(side)),
    }
}

/// Stands in for something that a damaged save names but does not have.
fn unknown() -> String {
    tr!("prisoners-name-unknown")
}
