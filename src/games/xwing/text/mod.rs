//! X-Wing in words: its log, its refusals, and the names of its pieces, cards and choices.
//!
//! Ids may come from a damaged save, so nothing here indexes the table by one.

mod advice;
mod bombs;
mod cards;
mod choices;
mod dice;
mod lists;
mod mission;
mod mission_log;
mod names;
mod narration;
mod prompts;
mod refusals;
mod rolls;
mod rulebook;
#[cfg(test)]
mod tests;
mod tournament;
mod upgrades;

use rangeband_core::{Outcome, Seat};
use rangeband_text::{Explanation, Log, Tone, name_of, tr};
use rangeband_xwing::{Event, Refusal, Scenario, Side, View, XWing};

pub use self::advice::advice;
pub use self::bombs::{obstacle_help, obstacle_key, obstacle_name, shipped_obstacle_name, way_name};
pub use self::cards::*;
pub use self::choices::*;
pub use self::dice::*;
pub use self::lists::translations;
pub use self::mission::*;
pub use self::names::*;
pub use self::prompts::prompt;
pub use self::tournament::{salvo_result, tournament_briefing};
pub use self::upgrades::*;
use crate::narration::{MatchScore, Narrator};
use crate::rulebook::Contents;

/// A round limit past this is only a guard against endless play, and is not shown.
const FAR_OFF: u16 = 199;

impl Narrator for XWing {
    const RULES: &'static [Contents] = rulebook::RULES;

    fn title(scenario: &Scenario) -> String {
        name_of(&scenario.name)
    }

    fn is_casual(scenario: &Scenario) -> bool {
        scenario.rebel.casual || scenario.imperial.casual
    }

    fn seat_name(view: &View, seat: Seat) -> String {
        Side::of(seat).map_or_else(unknown, |side| side_name(view, side))
    }

    fn seat_tone(seat: Seat) -> Tone {
        Side::of(seat).map_or(Tone::Plain, side_tone)
    }

    fn progress(view: &View) -> String {
        match view.mission.round_limit() {
            _ if view.is_time_called => tr!("xw-round-last", round = view.round),
            rounds @ ..=FAR_OFF if view.round > 0 => tr!("xw-round-of", round = view.round, rounds = rounds),
            _ => round_name(view.round),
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

    fn match_scores(view: &View) -> Option<[MatchScore; 2]> {
        let margins = view.margins_of_victory()?;
        Some(
            Side::BOTH.map(|side| MatchScore {
                points: view.points_destroyed(side),
                margin_of_victory: margins[side.index()],
            }),
        )
    }

    fn result(view: &View, outcome: Outcome) -> (String, String) {
        let side = if let Outcome::Won(seat) = outcome { Side::of(seat) } else { None };
        let headline =
            side.map_or_else(|| tr!("xwing-draw"), |side| tr!("xwing-victory", side = side_key(view.factions, side)));
        let how = view.winner.map(|(_, how)| how).or(view.draw);
        (headline, how.map(|how| how_it_ended(view, side, how)).unwrap_or_default())
    }
}

/// Stands in for something that a damaged save names but does not have.
fn unknown() -> String {
    tr!("xwing-name-unknown")
}
