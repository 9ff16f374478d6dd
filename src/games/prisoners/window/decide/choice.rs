//! The short questions: who goes first, and how to answer an attack or a turned back.

use bevy::prelude::ResMut;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Command, Decision, ModelId, ModelSet};

use super::activate::Turn;
use super::plan::{Plan, SUGGESTION};
use super::{Ask, Desk, PUSH_ROW};
use crate::games::prisoners::window::miniature::role_art;
use crate::games::prisoners::words;
use crate::overlay::Button;
use crate::overlay::dialog::Dialog;
use crate::overlay::dock::{clicked, grid_height};
use crate::table::Fresh;
use crate::words::say;

pub fn choose_first(mut desk: Desk) {
    // It is a help to deploy second and to activate first, so the gold button does those.
    let (side, id, usual) = match desk.side_due() {
        Some((side, Decision::WhoDeploys)) => (side, "pw-first-deploy", side.other()),
        Some((side, Decision::WhoActivates)) => (side, "pw-first-activate", side),
        _ => return,
    };
    let label = |side| say!(&format!("{id}-side"), side = words::side_name(side));
    let ask =
        Ask { prompt: say!(id), title: say!("pw-first-title"), text: say!(&format!("{id}-help")), ..Ask::default() };
    let mut dock = desk.open_dock(side, ask, grid_height(1, 1));
    let other = clicked(&dock.grid(1, [Button::new(label(usual.other()))])).map(|_| usual.other());
    let taken = desk.frame.primary(&dock.ui, Button::primary(label(usual))).then_some(usual);
    desk.play_any(taken.or(other).map(Command::First));
}

#[derive(Default)]
pub struct Answer {
    striker: Option<ModelId>,
    push: u8,
}

/// The Push for a riposte, or the choice of a model to make a one-sided attack.
pub fn answer_attack(mut desk: Desk, mut answer: ResMut<Fresh<Answer>>) {
    let Some((side, decision @ (Decision::Push { .. } | Decision::Strike { .. }))) = desk.side_due() else { return };
    let view = desk.view().clone();
    let answer = answer.get(&desk.table, |_| Answer::default());
    let (id, strikers, fight) = match decision {
        Decision::Push { fight, .. } => {
            ("pw-riposte", ModelSet::NONE, Some(fight.pushed(fight.attack.modifiers.push.unsigned_abs(), answer.push)))
        }
        Decision::Strike { victim, attackers, .. } => {
            let harm = |model| view.one_sided(model, victim).map_or(0.0, |fight| fight.attack.odds().mean_loss);
            let strongest = || attackers.iter().max_by(|&a, &b| harm(a).total_cmp(&harm(b)));
            let on_mat = desk.pointer.clicked_model().filter(|&model| attackers.contains(model));
            answer.striker = on_mat.or(answer.striker).or_else(strongest);
            let fight = answer.striker.and_then(|striker| view.one_sided(striker, victim));
            ("pw-strike", attackers, fight.map(|fight| fight.pushed(answer.push, 0)))
        }
        _ => return,
    };
    let Some(fight) = fight else { return };
    let ours = fight.riposte.unwrap_or(fight.attack);
    let (model, enemy) = (words::model_toned(&view, ours.by), words::model_toned(&view, ours.at));
    let ask =
        Ask { prompt: say!(id, model = &model, enemy = &enemy), title: say!(&format!("{id}-title")), ..Ask::default() };
    let choices = Vec::from_iter(strikers.iter().filter(|_| strikers.len() > 1));
    let mut dock = desk.open_dock(side, ask, grid_height(choices.len(), 2) + PUSH_ROW);
    let buttons = choices.iter().map(|&striker| {
        let sign = role_art(&view.models[striker.index()].profile);
        Button::new(words::model_name(&view, striker)).art(sign).chosen(striker == ours.by)
    });
    answer.striker = clicked(&dock.grid(2, buttons)).map(|index| choices[index]).or(answer.striker);
    desk.set_push(&mut dock, side, &mut answer.push, None);
    (desk.preview.focus, desk.preview.target) = (Some(fight.attack.by), Some(fight.attack.at));
    (desk.preview.offered, desk.preview.fight) = (strikers, Some(fight));

    let label = say!(&format!("{id}-confirm"), enemy = enemy, push = answer.push);
    if desk.frame.primary(&dock.ui, Button::primary(label).icon(icon::SWORD)) {
        let push = answer.push;
        desk.play(answer.striker.map_or(Command::Push(push), |attacker| Command::Strike { attacker, push }));
    }
}

/// The dock while no model is picked up. Gives the plan that a button suggests.
pub(super) fn choose_model(desk: &mut Desk, turn: Turn, conceding: &mut bool) -> Option<Plan> {
    let (view, side) = (desk.view().clone(), turn.side);
    let other = words::side_name(side.other());
    let partner = turn.follow.and_then(|follow| follow.partner);
    let (prompt, title, text) = match (turn.follow, partner.map(|partner| words::model_name(&view, partner))) {
        (_, Some(partner)) => (say!("pw-linked", model = partner), "pw-linked-title", say!("pw-linked-help")),
        (Some(follow), _) => {
            (say!("pw-follow", cost = follow.cost), "pw-follow-title", say!("pw-follow-help", side = &other))
        }
        (None, _) => (say!("pw-choose"), "pw-choose-title", say!("pw-choose-help")),
    };
    let byline = say!("pw-choose-left", ours = view.waiting(side).len(), theirs = view.waiting(side.other()).len());
    let mut dock =
        desk.open_dock(side, Ask { prompt, title: say!(title), byline, text, ..Ask::default() }, grid_height(2, 2));

    let pick = match partner {
        Some(partner) => say!("pw-choose-model", model = words::model_name(&view, partner)),
        None => say!("pw-suggest"),
    };
    let end = say!("pw-follow-decline");
    // Following up costs points, so it is never what the gold button does.
    let costs = turn.follow.filter(|_| partner.is_none()).map(|follow| follow.cost);
    let (lesser, primary) = match costs {
        Some(cost) => (Button::new(say!("pw-follow-title")).note(say!("pw-follow-cost", cost = cost)), end),
        None if partner.is_some() => (Button::new(end), pick),
        None => {
            let barred = turn.pass_barred.map(|refusal| desk.explain(&refusal));
            (Button::new(say!("pw-pass")).note(say!("pw-pass-note", side = other)).barred(barred), pick)
        }
    };
    let concede = Button::new(say!("pw-concede")).icon(icon::FLAG).note(say!("pw-concede-note"));
    let pressed = clicked(&dock.grid(2, [lesser, concede]));
    let (lesser, primary) = (pressed == Some(0), desk.frame.primary(&dock.ui, Button::primary(primary)));
    let (passed, picked) = if costs.is_some() { (primary, lesser) } else { (lesser, primary) };
    desk.play_any(passed.then_some(Command::Pass));

    if *conceding {
        let title = say!("pw-concede-title", side = words::side_name(side));
        let dialog = Dialog { title: &title, text: &say!("pw-concede-text"), width: 440.0 };
        let answer =
            dialog.ask(&desk.canvas.ctx, Button::new(say!("undo-no")), Button::primary(say!("pw-concede-yes")));
        *conceding = answer.is_none();
        desk.play_any(answer.filter(|&yes| yes).map(|_| Command::Concede));
    }
    *conceding |= pressed == Some(1);
    // Following up in a real game only picks a model up, since where it goes is the player's to find.
    let in_hand = partner.or(turn.models.first().filter(|_| costs.is_some() && !desk.table.is_practice()));
    match desk.table.grants_help(SUGGESTION, picked && in_hand.is_none()) {
        true => Plan::suggested(&desk.table, turn.models),
        false => in_hand.filter(|_| picked).map(Plan::new),
    }
}
