//! Picking an enemy model for a cage.

use bevy::prelude::ResMut;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{CageId, Command, Decision, ModelId};

use super::{Ask, Desk, Grasp};
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::words;
use crate::overlay::Button;
use crate::table::{Fresh, Undoable};
use crate::words::say;

/// A model dropped this near a cage, in fathoms, goes in.
const PULL: f64 = 1.2;

pub type Pick = Undoable<Option<(ModelId, CageId)>>;

pub fn pick_prisoner(mut desk: Desk, mut grasp: Grasp, mut pick: ResMut<Fresh<Pick>>) {
    let Some((side, Decision::PickPrisoner { options, cages })) = desk.side_due() else { return };
    let (view, Some(&first_cage)) = (desk.view().clone(), cages.first()) else { return };
    let pick = pick.get(&desk.table, |_| match desk.table.unconfirmed() {
        Some(&Command::Imprison { model, cage }) => Pick::new(Some((model, cage))),
        _ => Pick::new(None),
    });
    pick.serve_and_save(&mut desk.table, |pick| pick.map(|(model, cage)| Command::Imprison { model, cage }));
    let option = |model| options.iter().find(|option| Some(option.model) == model);
    let circle = |cage: CageId| view.cages[cage.index()].circle;

    if let Some(mut held) = grasp.held(&view).first().copied()
        && let Some(option) = option(held.piece.model())
    {
        let cage = cages.iter().copied().find(|&cage| circle(cage).grown(PULL).contains(held.at));
        match (option.barred, cage) {
            (Some(refusal), _) => grasp.object(&desk, held, &refusal),
            (None, Some(cage)) if !held.dropped => grasp.guide(&mut held, circle(cage).centre),
            (None, _) if held.dropped => pick.change(cage.map(|cage| (option.model, cage))),
            _ => {}
        }
    }
    if let Some(option) = option(desk.pointer.clicked_model()) {
        match option.barred {
            Some(refusal) => desk.refuse(&refusal),
            None => pick.change(Some((option.model, pick.setup.map_or(first_cage, |(_, cage)| cage)))),
        }
    }
    if let (Some(Piece::Cage(cage)), Some((model, _))) = (desk.pointer.clicked, pick.setup)
        && cages.contains(&cage)
    {
        pick.change(Some((model, cage)));
    }

    let partner = pick.setup.and_then(|(model, _)| view.models[model.index()].partner);
    let ask = Ask {
        prompt: say!(
            if pick.setup.is_some() { "pw-pick-done" } else { "pw-pick" },
            side = words::side_name(side.other())
        ),
        hint: say!("pw-pick-hint"),
        title: say!("pw-pick-title"),
        byline: say!("pw-pick-left", cages = cages.len()),
        text: match partner {
            Some(partner) => say!("pw-pick-partner", partner = words::model_toned(&view, partner)),
            None => say!("pw-pick-help"),
        },
    };
    let dock = desk.open_dock(side, ask, 0.0);
    let legal = options.iter().filter(|option| option.barred.is_none()).map(|option| option.model);

    let picked = pick.setup;
    let place = |model| {
        let (picked, cage) = picked?;
        let other_cage = cages.iter().copied().find(|&other| other != cage).filter(|_| partner == Some(model));
        if picked == model { Some(cage) } else { other_cage }.map(|cage| circle(cage).centre)
    };
    desk.bench(side.other(), options.iter().map(|option| option.model).collect(), say!("pw-pick-bench"), place);
    desk.preview.focus = picked.map(|(model, _)| model);
    desk.preview.offered = legal.collect();
    desk.preview.open_cages.clone_from(&cages);
    if let Some((model, refusal)) = option(desk.pointer.hovered_model()).and_then(|it| Some((it.model, it.barred?))) {
        desk.preview.warnings = vec![(Piece::Model(model), desk.explain(&refusal).title)];
    }

    if let Some((model, cage)) = picked.or_else(|| view.suggest_prisoner(side)) {
        let label = say!("pw-pick-confirm", model = words::model_name(&view, model));
        if desk.frame.primary(&dock.ui, Button::primary(label).icon(icon::LOCK_SIMPLE)) {
            desk.play(Command::Imprison { model, cage });
        }
    }
}
