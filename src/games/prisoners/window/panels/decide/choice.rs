//! The short questions: who goes first, and how to answer an attack or a turned back.

use bevy::prelude::ResMut;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Command, Decision, ModelId, ModelSet, View};
use rangeband_text::tr;
use rangeband_ui::{Button, layout};

use super::PanelContext;
use crate::games::prisoners::text;
use crate::games::prisoners::window::panels::odds;
use crate::table::PerDecision;

pub fn choose_first(mut context: PanelContext) {
    // It is a help to deploy second and to activate first, so the gold button does those.
    let (side, id, usual) = match context.side_due() {
        Some((side, Decision::WhoDeploys)) => (side, "pw-first-deploy", side.other()),
        Some((side, Decision::WhoActivates)) => (side, "pw-first-activate", side),
        _ => return,
    };
    let label = |side| tr!(&format!("{id}-side"), side = text::side_name(side));
    context.ask(side, tr!(id), tr!(&format!("{id}-help")));
    match context.layout.actions(Button::new(label(usual.other())), Button::primary(label(usual))) {
        (true, _) => context.play(Command::First(usual.other())),
        (_, true) => context.play(Command::First(usual)),
        _ => {}
    }
}

#[derive(Default)]
pub struct Answer {
    striker: Option<ModelId>,
    push: u8,
}

/// The Push for a riposte, or the choice of a model to make a one-sided attack. It starts as the coach would answer.
pub fn answer_attack(mut context: PanelContext, mut answer: ResMut<PerDecision<Answer>>) {
    let Some((side, decision @ (Decision::Push { .. } | Decision::Strike { .. }))) = context.side_due() else { return };
    let view = context.view().clone();
    let answer = answer.get(&context.table, |_| match view.suggest_blow(&decision) {
        Some(Command::Push(push)) => Answer { striker: None, push },
        Some(Command::Strike { attacker, push }) => Answer { striker: Some(attacker), push },
        _ => Answer::default(),
    });
    let (id, strikers, fight) = match decision {
        Decision::Push { fight, .. } => {
            ("pw-riposte", ModelSet::NONE, Some(fight.pushed(fight.attack.modifiers.push.unsigned_abs(), answer.push)))
        }
        Decision::Strike { victim, attackers, .. } => {
            answer.striker =
                context.pointer.clicked_model().filter(|&model| attackers.contains(model)).or(answer.striker);
            let fight = answer.striker.and_then(|striker| view.one_sided(striker, victim));
            ("pw-strike", attackers, fight.map(|fight| fight.pushed(answer.push, 0)))
        }
        _ => return,
    };
    let Some(fight) = fight else { return };
    let ours = fight.riposte.unwrap_or(fight.attack);
    let (model, enemy) = (text::model_toned(&view, ours.by), text::model_toned(&view, ours.at));
    context.ask(side, tr!(id, model = &model, enemy = &enemy), String::new());
    if strikers.len() > 1 {
        let picked =
            context.layout.choices(&tr!("pw-strike-title"), "", |ui| pick_striker(ui, &view, strikers, ours.by));
        answer.striker = picked.flatten().or(answer.striker);
    }
    odds::show(&mut context.layout, &view, Some(&fight), Some((side, &mut answer.push)));
    (context.preview.focus, context.preview.target) = (Some(ours.by), Some(ours.at));
    (context.preview.offered, context.preview.has_odds) = (strikers, true);

    let label = tr!(&format!("{id}-confirm"), enemy = enemy, push = answer.push);
    if context.layout.primary(Button::primary(label).icon(icon::SWORD)) {
        let push = answer.push;
        context.play(answer.striker.map_or(Command::Push(push), |attacker| Command::Strike { attacker, push }));
    }
}

fn pick_striker(ui: &mut Ui, view: &View, strikers: ModelSet, chosen: ModelId) -> Option<ModelId> {
    let buttons = strikers.iter().map(|model| Button::new(text::model_name(view, model)).chosen(model == chosen));
    let responses = layout::button_grid(ui, strikers.len().min(4), buttons);
    strikers.iter().zip(responses).find_map(|(model, response)| response.clicked().then_some(model))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::prisoners::window::tests::melee_view;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn any_of_the_models_in_contact_can_be_chosen_to_strike() {
        let (view, strikers) = (melee_view(), ModelSet::from_iter([ModelId(0), ModelId(3)]));
        let panel = &mut harness(ModelId(0), |ui, chosen| {
            *chosen = pick_striker(ui, &view, strikers, *chosen).unwrap_or(*chosen)
        });
        click(panel, "Handgunner");
        assert!(*panel.state() == ModelId(3) && !shows(panel, "Swordhand"));
    }
}
