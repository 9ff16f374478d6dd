//! Deploying a company, and bringing a Latecomer on. A side rearranges freely until it confirms.

use bevy::prelude::ResMut;
use egui_phosphor::regular as icon;
use rangeband_geometry::{Point, Rect};
use rangeband_prisoners::{Command, Decision, ModelId, Placement, Side, View};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::{Held, MatPieces, PanelContext};
use crate::games::prisoners::text;
use crate::table::{PerDecision, Undoable};

/// A base that is at most this far over the zone's front line, in fathoms, is pulled back to it.
const PULL: f64 = 0.9;
/// A Latecomer is drawn to an edge from this far.
const EDGE_PULL: f64 = 3.0;

pub type Draft = Undoable<Vec<Placement>>;

/// The model that was clicked in the roster, for the next click on the table to place.
#[derive(Default)]
pub struct InHand(Option<ModelId>);

fn with(mut draft: Vec<Placement>, placement: Placement) -> Vec<Placement> {
    draft.retain(|other| other.model != placement.model);
    draft.push(placement);
    draft
}

fn place(draft: &[Placement], model: ModelId) -> Option<Point> {
    draft.iter().find(|placement| placement.model == model).map(|placement| placement.at)
}

fn placement(held: &Held) -> Option<Placement> {
    Some(Placement { model: held.piece.model()?, at: held.at })
}

pub fn deploy(
    mut context: PanelContext,
    mut in_hand: ResMut<PerDecision<InHand>>,
    mut mat_pieces: MatPieces,
    mut draft: ResMut<PerDecision<Draft>>,
) {
    let Some((side, Decision::Deploy { models })) = context.side_due() else { return };
    let view = context.view().clone();
    let draft = draft.get(&context.table, |_| match context.table.unconfirmed() {
        Some(Command::Deploy(placements)) => Draft::new(placements.clone()),
        _ => Draft::new(Vec::new()),
    });
    draft.serve_and_save(&mut context.table, |placed| Some(Command::Deploy(placed.clone())));
    if let Some(Command::Deploy(offered)) = context.table.draft.offered.take() {
        draft.change(offered);
    }
    context.table.draft.setup = Some(Command::Deploy(draft.setup.clone()));

    let (mut held, zone) = (mat_pieces.held(&view), view.deployment_zone(side));
    let in_hand = &mut in_hand.get(&context.table, |_| InHand::default()).0;
    let in_roster =
        context.pointer.clicked_model().filter(|&it| context.pointer.clicked_at.is_none() && models.contains(it));
    *in_hand = in_roster.or(*in_hand).filter(|_| held.is_empty());
    let next = in_hand.or_else(|| models.iter().find(|&model| place(&draft.setup, model).is_none()));
    held.extend(MatPieces::clicked(&context, next));
    let overhang = |held: &Held| {
        let radius = view.model(held.piece.model()?)?.radius;
        Some(held.at.y.min(zone.max.y - radius).max(zone.min.y + radius) - held.at.y)
    };
    let back = held.iter().filter_map(overhang).max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0);
    let pulled = |held: &Held| Held { at: held.at + Point::new(0.0, back), ..*held };
    let tried = held.iter().map(pulled).filter_map(|held| placement(&held)).fold(draft.setup.clone(), with);
    let fits = |held: &Held| placement(&pulled(held)).is_some_and(|it| view.check_placement(it, &tried).is_ok());
    if back.abs() <= PULL && held.iter().all(fits) {
        held.iter_mut().for_each(|held| mat_pieces.guide(held, pulled(held).at));
    }
    let tried = held.iter().filter_map(placement).fold(draft.setup.clone(), with);
    match held.iter().find_map(|held| Some((*held, view.check_placement(placement(held)?, &tried).err()?))) {
        Some((held, refusal)) => mat_pieces.object(&mut context, held, &refusal),
        None if held.iter().any(|held| held.dropped) => draft.change(tried),
        None => {}
    }

    let missing = models.len() - draft.setup.len();
    match missing {
        0 => context.ask(side, tr!("pw-deploy-done"), tr!("pw-deploy-hint")),
        _ => {
            context.ask(side, tr!("pw-deploy"), tr!("pw-deploy-count", placed = draft.setup.len(), all = models.len()))
        }
    }
    context.lay_out(models, |model| place(&draft.setup, model));
    context.preview.focus =
        context.pointer.lifted.map(|(model, _)| model).filter(|&model| models.contains(model)).or(next);
    context.preview.zones = vec![zone];

    let clear = Button::new(tr!("pw-clear")).enabled(!draft.setup.is_empty());
    let primary = match (missing, draft.setup.len()) {
        (0, _) if context.table.plays_on_confirming() => Button::primary(tr!("lab-play")).icon(icon::PLAY),
        (0, _) => Button::primary(tr!("pw-deploy-confirm")).icon(icon::CHECK),
        (_, 0) => context.table.completing_button(tr!("pw-deploy-auto")),
        _ => context.table.completing_button(tr!("pw-deploy-rest")),
    };
    match context.layout.actions(clear, primary.enabled(mat_pieces.mat_input.carried.is_empty())) {
        (true, _) => draft.change(Vec::new()),
        (_, true) if missing > 0 => {
            let is_searching = context.table.complete_setup(&context.canvas, draft.setup.is_empty());
            if !is_searching {
                // The player's own models are moved only if they leave no room.
                draft.change(
                    view.complete_deployment(side, &draft.setup).unwrap_or_else(|| view.suggest_deployment(side)),
                );
            }
        }
        (_, true) => context.play(Command::Deploy(draft.setup.clone())),
        _ => {}
    }
}

/// The strips along a side's own edge and the side edges of its half, as wide as a base.
fn edges(view: &View, side: Side, width: f64) -> Vec<Rect> {
    let Rect { min, max } = view.half(side);
    let back = if side == Side::South { min.y } else { max.y - width };
    vec![
        Rect::new(min.x, min.y, min.x + width, max.y),
        Rect::new(max.x - width, min.y, max.x, max.y),
        Rect::new(min.x + width, back, max.x - width, back + width),
    ]
}

pub fn bring_on_latecomer(mut context: PanelContext, mut mat_pieces: MatPieces, mut draft: ResMut<PerDecision<Draft>>) {
    let Some((side, Decision::Arrive { models })) = context.side_due() else { return };
    let (view, Some(first)) = (context.view().clone(), models.first()) else { return };
    let draft = draft.get(&context.table, |_| match context.table.unconfirmed() {
        Some(&Command::Arrive(placement)) => Draft::new(vec![placement]),
        _ => Draft::new(Vec::new()),
    });
    draft.serve_and_save(&mut context.table, |placed| placed.first().copied().map(Command::Arrive));

    let next = draft.setup.first().map_or(first, |placement| placement.model);
    if let Some(mut held) = mat_pieces.held(&view).first().copied().or(MatPieces::clicked(&context, Some(next)))
        && let Some(model) = held.piece.model()
    {
        let at_edge = view.arrival_near(model, held.at);
        if at_edge.distance(held.at) <= EDGE_PULL {
            mat_pieces.guide(&mut held, at_edge);
        }
        let tried = Placement { model, at: held.at };
        match view.check_arrival(tried) {
            Err(refusal) => mat_pieces.object(&mut context, held, &refusal),
            Ok(()) if held.dropped => draft.change(vec![tried]),
            Ok(()) => {}
        }
    }

    let placed = draft.setup.first().copied();
    let model = placed.map_or(first, |placement| placement.model);
    let name = text::model_name(&view, model);
    let prompt = tr!(if placed.is_some() { "pw-arrive-done" } else { "pw-arrive" }, model = &name);
    context.ask(side, prompt, tr!("pw-arrive-help", gap = view.rules.latecomer_gap));
    context.lay_out(models, |model| place(&draft.setup, model));
    context.preview.focus = Some(model);
    context.preview.zones = edges(&view, side, 2.0 * view.models[model.index()].radius);
    let enemies = view.models_of(side.other()).filter(|enemy| enemy.is_standing()).map(|enemy| enemy.base());
    let avoided = enemies.chain(view.cages.iter().map(|cage| cage.circle));
    context.preview.keep_out = avoided.map(|circle| circle.grown(view.rules.latecomer_gap)).collect();

    let primary = match placed {
        Some(_) => Button::primary(tr!("pw-arrive-confirm", model = name)).icon(icon::CHECK),
        None => Button::primary(tr!("pw-arrive-auto")).icon(icon::MAGIC_WAND),
    };
    if context.layout.primary(primary) {
        let suggested = || models.iter().find_map(|model| Some(Placement { model, at: view.suggest_arrival(model)? }));
        match placed {
            Some(placement) => context.play(Command::Arrive(placement)),
            None => draft.change(Vec::from_iter(suggested())),
        }
    }
}
