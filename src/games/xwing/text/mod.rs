//! X-Wing in words: its log, its refusals, and the names of its pieces, cards and choices.
//!
//! Ids may come from a damaged save, so nothing here indexes the table by one.

mod advice;
mod cards;
mod choices;
mod dice;
mod names;
mod narration;
mod refusals;
mod rolls;
mod rulebook;
#[cfg(test)]
mod tests;

use rangeband_core::{Outcome, Seat};
use rangeband_text::{Explanation, Log, Tone, name_of, tr};
use rangeband_xwing::{Event, Refusal, Scenario, Side, Victory, View, XWing};

pub use self::advice::advice;
pub use self::cards::*;
pub use self::choices::*;
pub use self::dice::*;
pub use self::names::*;
use crate::narration::Narrator;
use crate::rulebook::Contents;

impl Narrator for XWing {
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
        match view.dogfight.filter(|_| view.round > 0) {
            Some(dogfight) => tr!("xw-round-of", round = view.round, rounds = dogfight.rounds),
            None => round_name(view.round),
        }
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
        let side = match outcome {
            Outcome::Won(seat) => Side::of(seat),
            _ => None,
        };
        if let Some(how) = view.draw {
            let id = if how == Victory::Points { "xwing-draw-points" } else { "xwing-draw-wipe-out" };
            return (tr!("xwing-draw"), tr!(id, round = view.round, points = view.points_destroyed(Side::Rebel)));
        }
        let headline = side.map_or_else(unknown, |side| tr!("xwing-victory", side = side_key(side)));
        (headline, view.winner.map(|(side, how)| how_won(view, side, how)).unwrap_or_default())
    }
}

fn how_won(view: &View, side: Side, how: Victory) -> String {
    match how {
        Victory::Stolen => tr!("xwing-victory-stolen", count = view.score.stolen, round = view.round),
        Victory::Escaped => tr!("xwing-victory-escaped", count = view.score.escaped, round = view.round),
        Victory::WipeOut => tr!("xwing-victory-wipe-out", side = side_key(side.other()), round = view.round),
        Victory::Points => {
            let [won, lost] = [side, side.other()].map(|side| view.points_destroyed(side));
            tr!("xwing-victory-points", won = won, lost = lost, round = view.round)
        }
    }
}

/// Stands in for something that a damaged save names but does not have.
fn unknown() -> String {
    tr!("xwing-name-unknown")
}
