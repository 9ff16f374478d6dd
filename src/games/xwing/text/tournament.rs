//! The tournament game in words: its options, its score and its Final Salvo.

use rangeband_core::Game;
use rangeband_text::{Tone, list, tr};
use rangeband_xwing::{Event, Salvo, Side, View, XWing};

use super::narration::EventNarration;
use super::{attack_face, ship_name, side_name, side_tone};

/// What the scenario's tournament rules add to its briefing, each line with the name of its picture.
pub fn tournament_briefing(view: &View) -> Vec<(&'static str, String)> {
    let Some(rules) = view.tournament else { return Vec::new() };
    let lines = [
        view.minutes().map(|minutes| tr!("xw-brief-clock", minutes = minutes)),
        rules.half_points.then(|| tr!("xw-brief-half-points")),
        rules.final_salvo.then(|| tr!("xw-brief-final-salvo")),
    ];
    let words = Vec::from_iter(lines.into_iter().flatten()).join(" ");
    Vec::from_iter((!words.is_empty()).then_some(("marker", words)))
}

/// The ships for which the side has half points, or else how it could come by some.
pub(super) fn half_points_help(view: &View, side: Side) -> Option<String> {
    view.tournament.filter(|it| it.half_points)?;
    let halved = view.ships.iter().filter(|it| it.side != side && view.half_points_for(it).is_some());
    let ships = list(halved.map(|it| ship_name(view, it.id)));
    Some(if ships.is_empty() { tr!("xw-brief-half-points") } else { tr!("xw-score-halved", ships = ships) })
}

/// "Rebel: 3 hits".
pub fn salvo_result(view: &View, salvo: &Salvo, side: Side) -> String {
    tr!("xw-salvo-result", side = side_tone(side).on(side_name(view, side)), count = salvo.successes(side))
}

impl EventNarration<'_> {
    pub(super) fn salvo(&mut self, salvo: &Salvo) {
        self.line(Tone::Objective, tr!("xwing-log-salvo"));
        for side in Side::BOTH {
            // Only a damaged save rolls more.
            let faces = salvo.0[side.index()].iter().take(400).copied().map(attack_face);
            self.open_roll(salvo_result(self.view, salvo, side), faces.collect());
        }
    }

    /// Follows the line of the event that ends the game.
    pub(super) fn margins(&mut self, end: &Event) {
        let mut view = self.view.clone();
        XWing::show(&mut view, end);
        for (side, margin) in Side::BOTH.into_iter().zip(view.margins_of_victory().into_iter().flatten()) {
            let (name, points) = (side_tone(side).on(side_name(&view, side)), view.points_destroyed(side));
            self.line(side_tone(side), tr!("xwing-log-margin", side = name, points = points, margin = margin));
        }
    }
}
