//! Placing the asteroids, one at a time.

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_geometry::Pose;
use rangeband_xwing::{AsteroidId, Command, Decision, Piece, Setup};

use super::setup::{Pieces, in_hand, line_up, objection};
use super::{Ask, Desk, Fresh};
use crate::mat::Hand;
use crate::overlay::Button;
use crate::words::say;

#[derive(Default)]
pub struct RockDraft {
    placed: Option<(AsteroidId, Pose)>,
    /// Set by the button that places all the rest, for both sides.
    automatic: bool,
}

pub fn place_asteroid(mut desk: Desk, mut hand: ResMut<Hand>, mut draft: ResMut<Fresh<RockDraft>>, pieces: Pieces) {
    let Some((side, Decision::PlaceAsteroid { left })) = desk.side_due() else { return };
    let view = desk.view().clone();
    let draft = draft.get(&desk.table, |last| match desk.table.unconfirmed() {
        Some(&Command::PlaceAsteroid { asteroid, pose }) => {
            RockDraft { placed: Some((asteroid, pose)), automatic: false }
        }
        _ => RockDraft { placed: None, automatic: last.is_some_and(|last| last.automatic) },
    });
    let (held, dropped) = in_hand(&view, &mut hand, &pieces);
    if let Some(&(entity, Piece::Asteroid(id), pose)) = held.first() {
        match view.check_asteroid(id, pose) {
            Err(refusal) => hand.object(&desk.canvas, objection(&view, entity, pose, &refusal)),
            Ok(()) if dropped => draft.placed = Some((id, pose)),
            Ok(()) => {}
        }
    }
    if let Some((asteroid, pose)) = draft.placed {
        desk.table.keep_unconfirmed(Command::PlaceAsteroid { asteroid, pose });
    }
    let ask = Ask {
        prompt: Some(say!(if draft.placed.is_some() { "xw-asteroid-done" } else { "xw-asteroid" })),
        hint: say!("xw-deploy-hint"),
        title: say!("xw-asteroid-title", left = left.len()),
        ship: None,
        text: say!("xw-asteroid-help"),
    };
    let dock = desk.open_dock(side, ask, 0.0);
    let primary = match draft.placed {
        Some((asteroid, pose)) => {
            Button::primary(desk.label(&Command::PlaceAsteroid { asteroid, pose })).icon(icon::CHECK)
        }
        None => Button::primary(say!("xw-asteroid-auto")).icon(icon::MAGIC_WAND),
    };
    let (rest, taken) = desk.frame.actions(
        &dock.ui,
        Button::new(say!("xw-asteroid-rest")).help(say!("xw-asteroid-rest-help")),
        primary,
    );
    draft.automatic |= rest;
    if let Some((asteroid, pose)) =
        (taken || draft.automatic).then(|| draft.placed.or_else(|| view.suggest_asteroid())).flatten()
    {
        desk.play(Command::PlaceAsteroid { asteroid, pose });
    }

    let waiting = line_up(&view, &vec![70.0; left.len()], view.table.depth - 85.0, 0.0);
    let placed = |id| draft.placed.filter(|&(placed, _)| placed == id).map(|(_, pose)| pose);
    desk.preview.drafted = left
        .iter()
        .zip(waiting)
        .map(|(&id, spot)| (Piece::Asteroid(id), placed(id).unwrap_or(spot), placed(id).is_some()))
        .collect();
    desk.preview.zones = left.first().map(|&id| view.zones(&Setup::default(), Piece::Asteroid(id)));
}
