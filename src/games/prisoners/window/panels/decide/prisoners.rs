//! Picking an enemy model for a cage.

use bevy::prelude::ResMut;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{CageId, Command, Decision, ModelId};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::{MatPieces, PanelContext};
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Piece;
use crate::table::{PerDecision, Undoable};

/// A model dropped this near a cage, in fathoms, goes in.
const PULL: f64 = 1.2;

pub type Pick = Undoable<Option<(ModelId, CageId)>>;

pub fn pick_prisoner(mut context: PanelContext, mut mat_pieces: MatPieces, mut pick: ResMut<PerDecision<Pick>>) {
    let Some((side, Decision::PickPrisoner { options, cages })) = context.side_due() else { return };
    let (view, Some(&first_cage)) = (context.view().clone(), cages.first()) else { return };
    let pick = pick.get(&context.table, |_| match context.table.unconfirmed() {
        Some(&Command::Imprison { model, cage }) => Pick::new(Some((model, cage))),
        _ => Pick::new(None),
    });
    pick.serve_and_save(&mut context.table, |pick| pick.map(|(model, cage)| Command::Imprison { model, cage }));
    let option = |model| options.iter().find(|option| Some(option.model) == model);
    let circle = |cage: CageId| view.cages[cage.index()].circle;

    if let Some(mut held) = mat_pieces.held(&view).first().copied()
        && let Some(option) = option(held.piece.model())
    {
        let cage = cages.iter().copied().find(|&cage| circle(cage).grown(PULL).contains(held.at));
        match (option.barred, cage) {
            (Some(refusal), _) => mat_pieces.object(&mut context, held, &refusal),
            (None, Some(cage)) if !held.dropped => mat_pieces.guide(&mut held, circle(cage).centre),
            (None, _) if held.dropped => pick.change(cage.map(|cage| (option.model, cage))),
            _ => {}
        }
    }
    if let Some(option) = option(context.pointer.clicked_model()) {
        match option.barred {
            Some(refusal) => context.refuse(&refusal),
            None => pick.change(Some((option.model, pick.setup.map_or(first_cage, |(_, cage)| cage)))),
        }
    }
    if let (Some(Piece::Cage(cage)), Some((model, _))) = (context.pointer.clicked, pick.setup)
        && cages.contains(&cage)
    {
        pick.change(Some((model, cage)));
    }

    let partner = pick.setup.and_then(|(model, _)| view.models[model.index()].partner);
    let prompt =
        tr!(if pick.setup.is_some() { "pw-pick-done" } else { "pw-pick" }, side = text::side_name(side.other()));
    let hint = partner
        .map_or_else(|| tr!("pw-pick-hint"), |it| tr!("pw-pick-partner", partner = text::model_toned(&view, it)));
    context.ask(side, prompt, hint);
    let legal = options.iter().filter(|option| option.barred.is_none()).map(|option| option.model);

    let picked = pick.setup;
    let place = |model| {
        let (picked, cage) = picked?;
        let other_cage = cages.iter().copied().find(|&other| other != cage).filter(|_| partner == Some(model));
        if picked == model { Some(cage) } else { other_cage }.map(|cage| circle(cage).centre)
    };
    context.lay_out(options.iter().map(|option| option.model).collect(), place);
    context.preview.focus = picked.map(|(model, _)| model);
    context.preview.offered = legal.collect();
    context.preview.open_cages.clone_from(&cages);

    if let Some((model, cage)) = picked.or_else(|| view.suggest_prisoner(side)) {
        let label = tr!("pw-pick-confirm", model = text::model_name(&view, model));
        if context.layout.primary(Button::primary(label).icon(icon::LOCK_SIMPLE)) {
            context.play(Command::Imprison { model, cage });
        }
    }
}
