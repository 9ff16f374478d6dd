//! A file's table for the editor, which has to show a position that is impossible too.

use rangeband_core::{Cause, FieldFault};

use super::Origin;
use crate::ids::MAX_SQUAD;
use crate::{Library, Piece, Scenario, ScenarioFile, ShipId, Side, View};

/// The starts of the faults' messages that leave a table to draw.
const BEARABLE: [&str; 3] = ["xwing-squad-", "xwing-no-winner", "xwing-no-asteroid-step"];

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// With every dial known, and with whatever has been played since its positions, if that fits.
    pub view: View,
    /// What is impossible about each piece.
    pub faults: Vec<(Piece, Cause)>,
}

impl ScenarioFile {
    /// `None` if its mission, its table or its cards are too faulty to draw.
    pub fn sketch(&self, library: &Library) -> Option<Sketch> {
        let scenario = self.drawable(library)?;
        let (game, faults) = scenario.lay_out_freely();
        let played = faults.is_empty().then(|| game.played_on().ok()).flatten();
        let mut faults = Vec::from_iter(faults.into_iter().filter_map(|(piece, fault)| Some((piece?, fault.cause))));
        for (side, first) in Side::BOTH.into_iter().zip([0, scenario.rebel.ships.len()]) {
            let found = scenario.squad(side).faults(u32::MAX, &scenario.cards).into_iter();
            faults.extend(found.filter_map(|it| Some((Piece::Ship(ShipId((first + it.ship?) as u8)), it.cause))));
        }
        Some(Sketch { view: played.as_ref().unwrap_or(&game).table().clone(), faults })
    }

    pub(super) fn drawable(&self, library: &Library) -> Option<Scenario> {
        let (scenario, mut faults) = self.assembled(library).ok()?;
        faults.extend(scenario.field_faults(Origin::File(self)));
        let is_bearable = |fault: &FieldFault| BEARABLE.iter().any(|start| fault.cause.message.starts_with(start));
        // A ship that is left off the table would give the next its place in the list.
        let is_whole = |side| {
            let (squad, cards) = (scenario.squad(side), &scenario.cards);
            let faction = squad.faction(cards);
            squad.ships.len() <= MAX_SQUAD && squad.ships.iter().all(|ship| ship.flown(faction, cards).is_some())
        };
        // A mission is only checked once its numbers are sound.
        let is_checked = faults.iter().all(|it| it.cause.message != "xwing-no-winner") || !scenario.rules.id.is_empty();
        (faults.iter().all(is_bearable) && is_checked && Side::BOTH.into_iter().all(is_whole)).then_some(scenario)
    }
}
