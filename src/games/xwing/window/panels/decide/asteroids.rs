//! Placing the asteroids, one at a time.

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_geometry::Pose;
use rangeband_mat::MatInput;
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_xwing::{AsteroidId, Command, Decision, Piece, Setup, SetupStep};

use super::setup::{PieceEntities, in_hand, refused_drop};
use super::waiting;
use super::{PanelContext, PanelText, PerDecision};

#[derive(Default)]
pub struct AsteroidDraft {
    placed: Option<(AsteroidId, Pose)>,
    /// Set by the button that places all the rest, for both sides.
    automatic: bool,
}

pub fn place_asteroid(
    mut context: PanelContext,
    mut mat_input: ResMut<MatInput>,
    mut draft: ResMut<PerDecision<AsteroidDraft>>,
    pieces: PieceEntities,
) {
    let Some((side, Decision::PlaceAsteroid { left })) = context.side_due() else { return };
    let view = context.view().clone();
    let draft = draft.get(&context.table, |last| match context.table.unconfirmed() {
        Some(&Command::PlaceAsteroid { asteroid, pose }) => {
            AsteroidDraft { placed: Some((asteroid, pose)), automatic: false }
        }
        _ => AsteroidDraft { placed: None, automatic: last.is_some_and(|last| last.automatic) },
    });
    let (held, dropped) = in_hand(&view, &mut mat_input, &pieces);
    if let Some(&(entity, Piece::Asteroid(id), pose)) = held.first() {
        match view.check_asteroid(id, pose) {
            Err(refusal) => mat_input.object(&context.canvas, refused_drop(&view, entity, pose, &refusal)),
            Ok(()) if dropped => draft.placed = Some((id, pose)),
            Ok(()) => {}
        }
    }
    if let Some((asteroid, pose)) = draft.placed {
        context.table.keep_unconfirmed(Command::PlaceAsteroid { asteroid, pose });
    }
    let is_alone = view.mission.setup.iter().any(|step| matches!(step, SetupStep::Asteroids { alone: true, .. }));
    let ask = PanelText {
        prompt: Some(tr!(if draft.placed.is_some() { "xw-asteroid-done" } else { "xw-asteroid" })),
        hint: tr!("xw-deploy-hint"),
        title: tr!("xw-asteroid-title", left = left.len()),
        ship: None,
        text: tr!(if is_alone { "xw-asteroid-alone-help" } else { "xw-asteroid-help" }),
    };
    context.ask_among(side, ask, |_| ());
    let primary = match draft.placed {
        Some((asteroid, pose)) => {
            Button::primary(context.label(&Command::PlaceAsteroid { asteroid, pose })).icon(icon::CHECK)
        }
        None => Button::primary(tr!("xw-asteroid-auto")).icon(icon::MAGIC_WAND),
    };
    let (rest, taken) =
        context.layout.actions(Button::new(tr!("xw-asteroid-rest")).help(tr!("xw-asteroid-rest-help")), primary);
    draft.automatic |= rest;
    if let Some((asteroid, pose)) =
        (taken || draft.automatic).then(|| draft.placed.or_else(|| view.suggest_asteroid())).flatten()
    {
        context.play(Command::PlaceAsteroid { asteroid, pose });
    }

    let waiting = waiting::line_up(&view, &Vec::from_iter(left.iter().copied().map(Piece::Asteroid)), side);
    let placed = |id| draft.placed.filter(|&(placed, _)| placed == id).map(|(_, pose)| pose);
    context.preview.drafted = left
        .iter()
        .zip(waiting)
        .map(|(&id, spot)| (Piece::Asteroid(id), placed(id).unwrap_or(spot), placed(id).is_some()))
        .collect();
    context.preview.zones = left.first().map(|&id| view.zones(&Setup::default(), Piece::Asteroid(id)));
}
