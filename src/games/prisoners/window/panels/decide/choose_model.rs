//! The prompt while no model is picked up: picking one, passing, ending the go or the turn, and conceding.

use egui_phosphor::regular as icon;
use rangeband_prisoners::{Action, Command, View};
use rangeband_text::tr;
use rangeband_ui::{Button, Dialog};

use super::PanelContext;
use super::activate::Turn;
use super::plan::{Plan, SUGGESTION};
use crate::games::prisoners::text;
use crate::games::prisoners::window::scene::camera::most_pressed;
use crate::table::panels::TableLayout;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Asked {
    PickUp,
    Suggest,
    Pass,
    EndTurn,
    Concede,
}

/// Gives the plan that a button asks for.
pub(super) fn choose_model(context: &mut PanelContext, turn: Turn, conceding: &mut bool) -> Option<Plan> {
    let (view, side) = (context.view().clone(), turn.side);
    let partner = turn.follow.and_then(|follow| follow.partner);
    let taught = context.table.lesson_example().as_ref().and_then(Plan::of).map(|plan| plan.model);
    let next = partner.or(taught).or_else(|| most_pressed(&view, turn.models.iter()))?;
    context.preview.next = Some(next);
    let name = text::model_name(&view, next);
    let (prompt, hint) = match turn.follow {
        Some(_) if partner.is_some() => (tr!("pw-linked", model = &name), tr!("pw-linked-help")),
        Some(follow) => (tr!("pw-follow", cost = follow.cost), tr!("pw-follow-help")),
        None => {
            let left =
                tr!("pw-choose-left", ours = view.waiting(side).len(), theirs = view.waiting(side.other()).len());
            (tr!("pw-choose"), left)
        }
    };
    context.ask(side, prompt, hint);
    let asked = show_buttons(&mut context.layout, &view, turn, &name);
    match asked {
        Some(Asked::Pass) => context.play(Command::Pass),
        Some(Asked::EndTurn) => end_turn(context, &view, turn),
        _ => {}
    }
    if *conceding {
        let title = tr!("pw-concede-title", side = text::side_name(side));
        let dialog = Dialog { title: &title, text: &tr!("pw-concede-text"), width: 440.0 };
        let answer =
            dialog.ask(&context.canvas.ctx, Button::new(tr!("undo-no")), Button::primary(tr!("pw-concede-yes")));
        *conceding = answer.is_none();
        context.play_any(answer.filter(|&yes| yes).map(|_| Command::Concede));
    }
    *conceding |= asked == Some(Asked::Concede);
    match context.table.grants_help(SUGGESTION, asked == Some(Asked::Suggest)) {
        true => Plan::suggested(&context.table, turn.models),
        false => (asked == Some(Asked::PickUp)).then(|| Plan::new(next)),
    }
}

/// The gold button only picks a model up, or declines what would cost points, so habit can do no harm with it.
fn show_buttons(layout: &mut TableLayout, view: &View, turn: Turn, next: &str) -> Option<Asked> {
    let (pick_up, end_go) = (tr!("pw-choose-model", model = next), tr!("pw-follow-decline"));
    let suggest = (Asked::Suggest, Button::new(tr!("pw-suggest")).help(tr!("pw-suggest-help")));
    let ((gold, label), lesser) = match turn.follow {
        Some(follow) if follow.partner.is_none() => {
            ((Asked::Pass, end_go), vec![(Asked::PickUp, Button::new(tr!("pw-follow-title")))])
        }
        Some(_) => ((Asked::PickUp, pick_up), vec![(Asked::Pass, Button::new(end_go))]),
        None if view.waiting(turn.side.other()).is_empty() => {
            let end_turn = Button::new(tr!("pw-end-turn")).help(tr!("pw-end-turn-help"));
            ((Asked::PickUp, pick_up), vec![(Asked::EndTurn, end_turn), suggest])
        }
        None => {
            let barred = turn.pass_barred.map(|refusal| super::explain(view, &refusal));
            let pass = Button::new(tr!("pw-pass")).help(tr!("pw-pass-note", side = text::side_name(turn.side.other())));
            ((Asked::PickUp, pick_up), vec![(Asked::Pass, pass.barred(barred)), suggest])
        }
    };
    let concede =
        (Asked::Concede, Button::flat(icon::FLAG, tr!("pw-concede")).help(tr!("pw-concede-note")).height(36.0));
    let gold = layout.primary(Button::primary(label)).then_some(gold);
    lesser.into_iter().chain([concede]).fold(gold, |asked, (it, button)| layout.lesser(button).then_some(it).or(asked))
}

/// Every model that is left stands by. The rules themselves hold a last one that cannot leave its cage.
fn end_turn(context: &mut PanelContext, view: &View, turn: Turn) {
    let is_stuck = |command: &Command| matches!(*command, Command::Act { model, action: Action::Hold, .. } if !view.is_engaged(model));
    for command in turn.models.iter().filter_map(|model| view.stand_by(model)).filter(|it| !is_stuck(it)) {
        if !context.table.attempt(&context.canvas, &mut context.toast, command) {
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::Key;
    use egui_kittest::Harness;
    use rangeband_prisoners::{Follow, Prisoners, Side};

    use super::*;
    use crate::games::prisoners::window::tests::melee_view;
    use crate::screens::tests::{click, harness, press, shows};
    use crate::table::GameUi;

    fn bar(view: View, follow: Option<Follow>) -> Harness<'static, Option<Asked>> {
        let turn =
            Turn { side: Side::South, models: view.waiting(Side::South), follow, pass_barred: None, after_shot: false };
        harness(None, move |ui, asked| {
            *asked =
                show_buttons(&mut TableLayout::new(ui.ctx(), Prisoners::FRAME), &view, turn, "Swordhand").or(*asked);
        })
    }

    #[test]
    fn enter_neither_asks_for_help_nor_spends_points() {
        let paid = Follow { partner: None, cost: 2, barred: None };
        for (follow, asked) in [(None, Asked::PickUp), (Some(paid), Asked::Pass)] {
            let bar = &mut bar(melee_view(), follow);
            press(bar, Key::Enter);
            assert_eq!(*bar.state(), Some(asked));
        }
    }

    #[test]
    fn the_turn_can_be_ended_once_the_enemy_has_nobody_waiting() {
        let mut view = melee_view();
        assert!(!shows(&bar(view.clone(), None), "End the turn"));
        view.models.iter_mut().for_each(|model| model.activated = model.side == Side::North);
        let bar = &mut bar(view, None);
        click(bar, "End the turn");
        assert_eq!(*bar.state(), Some(Asked::EndTurn));
    }
}
