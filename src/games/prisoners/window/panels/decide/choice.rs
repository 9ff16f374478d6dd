//! The short questions: who goes first, and how to answer an attack or a turned back.

use bevy::prelude::ResMut;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Command, Decision, ModelId, ModelSet};
use rangeband_text::tr;
use rangeband_ui::{Button, Dialog};

use super::activate::Turn;
use super::plan::{Plan, SUGGESTION};
use super::{PUSH_ROW, PanelContext, PanelText};
use crate::games::prisoners::text;
use crate::games::prisoners::window::scene::miniature::role_art;
use crate::table::PerDecision;
use crate::table::panels::decision_panel::{clicked, grid_height};

pub fn choose_first(mut context: PanelContext) {
    // It is a help to deploy second and to activate first, so the gold button does those.
    let (side, id, usual) = match context.side_due() {
        Some((side, Decision::WhoDeploys)) => (side, "pw-first-deploy", side.other()),
        Some((side, Decision::WhoActivates)) => (side, "pw-first-activate", side),
        _ => return,
    };
    let label = |side| tr!(&format!("{id}-side"), side = text::side_name(side));
    let ask = PanelText {
        prompt: tr!(id),
        title: tr!("pw-first-title"),
        text: tr!(&format!("{id}-help")),
        ..PanelText::default()
    };
    let mut panel = context.open_panel(side, ask, grid_height(1, 1));
    let other = clicked(&panel.grid(1, [Button::new(label(usual.other()))])).map(|_| usual.other());
    let taken = context.layout.primary(Button::primary(label(usual))).then_some(usual);
    context.play_any(taken.or(other).map(Command::First));
}

#[derive(Default)]
pub struct Answer {
    striker: Option<ModelId>,
    push: u8,
}

/// The Push for a riposte, or the choice of a model to make a one-sided attack.
pub fn answer_attack(mut context: PanelContext, mut answer: ResMut<PerDecision<Answer>>) {
    let Some((side, decision @ (Decision::Push { .. } | Decision::Strike { .. }))) = context.side_due() else { return };
    let view = context.view().clone();
    let answer = answer.get(&context.table, |_| Answer::default());
    let (id, strikers, fight) = match decision {
        Decision::Push { fight, .. } => {
            ("pw-riposte", ModelSet::NONE, Some(fight.pushed(fight.attack.modifiers.push.unsigned_abs(), answer.push)))
        }
        Decision::Strike { victim, attackers, .. } => {
            let harm = |model| view.one_sided(model, victim).map_or(0.0, |fight| fight.attack.odds().mean_loss);
            let strongest = || attackers.iter().max_by(|&a, &b| harm(a).total_cmp(&harm(b)));
            let on_mat = context.pointer.clicked_model().filter(|&model| attackers.contains(model));
            answer.striker = on_mat.or(answer.striker).or_else(strongest);
            let fight = answer.striker.and_then(|striker| view.one_sided(striker, victim));
            ("pw-strike", attackers, fight.map(|fight| fight.pushed(answer.push, 0)))
        }
        _ => return,
    };
    let Some(fight) = fight else { return };
    let ours = fight.riposte.unwrap_or(fight.attack);
    let (model, enemy) = (text::model_toned(&view, ours.by), text::model_toned(&view, ours.at));
    let ask = PanelText {
        prompt: tr!(id, model = &model, enemy = &enemy),
        title: tr!(&format!("{id}-title")),
        ..PanelText::default()
    };
    let choices = Vec::from_iter(strikers.iter().filter(|_| strikers.len() > 1));
    let mut panel = context.open_panel(side, ask, grid_height(choices.len(), 2) + PUSH_ROW);
    let buttons = choices.iter().map(|&striker| {
        let sign = role_art(&view.models[striker.index()].profile);
        Button::new(text::model_name(&view, striker)).art(sign).chosen(striker == ours.by)
    });
    answer.striker = clicked(&panel.grid(2, buttons)).map(|index| choices[index]).or(answer.striker);
    context.set_push(&mut panel, side, &mut answer.push, None);
    (context.preview.focus, context.preview.target) = (Some(fight.attack.by), Some(fight.attack.at));
    (context.preview.offered, context.preview.fight) = (strikers, Some(fight));

    let label = tr!(&format!("{id}-confirm"), enemy = enemy, push = answer.push);
    if context.layout.primary(Button::primary(label).icon(icon::SWORD)) {
        let push = answer.push;
        context.play(answer.striker.map_or(Command::Push(push), |attacker| Command::Strike { attacker, push }));
    }
}

/// The decision panel while no model is picked up. Gives the plan that a button suggests.
pub(super) fn choose_model(context: &mut PanelContext, turn: Turn, conceding: &mut bool) -> Option<Plan> {
    let (view, side) = (context.view().clone(), turn.side);
    let other = text::side_name(side.other());
    let partner = turn.follow.and_then(|follow| follow.partner);
    let (prompt, title, text) = match (turn.follow, partner.map(|partner| text::model_name(&view, partner))) {
        (_, Some(partner)) => (tr!("pw-linked", model = partner), "pw-linked-title", tr!("pw-linked-help")),
        (Some(follow), _) => {
            (tr!("pw-follow", cost = follow.cost), "pw-follow-title", tr!("pw-follow-help", side = &other))
        }
        (None, _) => (tr!("pw-choose"), "pw-choose-title", tr!("pw-choose-help")),
    };
    let byline = tr!("pw-choose-left", ours = view.waiting(side).len(), theirs = view.waiting(side.other()).len());
    let mut panel = context.open_panel(
        side,
        PanelText { prompt, title: tr!(title), byline, text, ..PanelText::default() },
        grid_height(2, 2),
    );

    let pick = match partner {
        Some(partner) => tr!("pw-choose-model", model = text::model_name(&view, partner)),
        None => tr!("pw-suggest"),
    };
    let end = tr!("pw-follow-decline");
    // Following up costs points, so it is never what the gold button does.
    let costs = turn.follow.filter(|_| partner.is_none()).map(|follow| follow.cost);
    let (lesser, primary) = match costs {
        Some(cost) => (Button::new(tr!("pw-follow-title")).note(tr!("pw-follow-cost", cost = cost)), end),
        None if partner.is_some() => (Button::new(end), pick),
        None => {
            let barred = turn.pass_barred.map(|refusal| context.explain(&refusal));
            (Button::new(tr!("pw-pass")).note(tr!("pw-pass-note", side = other)).barred(barred), pick)
        }
    };
    let concede = Button::new(tr!("pw-concede")).icon(icon::FLAG).note(tr!("pw-concede-note"));
    let pressed = clicked(&panel.grid(2, [lesser, concede]));
    let (lesser, primary) = (pressed == Some(0), context.layout.primary(Button::primary(primary)));
    let (passed, picked) = if costs.is_some() { (primary, lesser) } else { (lesser, primary) };
    context.play_any(passed.then_some(Command::Pass));

    if *conceding {
        let title = tr!("pw-concede-title", side = text::side_name(side));
        let dialog = Dialog { title: &title, text: &tr!("pw-concede-text"), width: 440.0 };
        let answer =
            dialog.ask(&context.canvas.ctx, Button::new(tr!("undo-no")), Button::primary(tr!("pw-concede-yes")));
        *conceding = answer.is_none();
        context.play_any(answer.filter(|&yes| yes).map(|_| Command::Concede));
    }
    *conceding |= pressed == Some(1);
    // Following up in a real game only picks a model up, since where it goes is the player's to find.
    let in_hand = partner.or(turn.models.first().filter(|_| costs.is_some() && !context.table.is_practice()));
    match context.table.grants_help(SUGGESTION, picked && in_hand.is_none()) {
        true => Plan::suggested(&context.table, turn.models),
        false => in_hand.filter(|_| picked).map(Plan::new),
    }
}
