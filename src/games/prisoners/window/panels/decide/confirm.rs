//! What a plan comes to: its action in the decision panel, its path and odds, and the button that plays it.

use std::sync::Arc;

use egui::Rect;
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_prisoners::{Action, ActionKind, CageId, Command, ModelSet, Move, Place, Refusal, View};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::activate::Turn;
use super::plan::{Plan, SUGGESTION};
use super::{PUSH_ROW, PanelContext, PanelText, actions};
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{Piece, Route};
use crate::games::prisoners::window::scene::reach::Reach;
use crate::table::panels::decision_panel::DecisionPanel;

pub enum PlanEdit {
    Change(Plan),
    /// Makes a waypoint there.
    Pin(Point),
    Back,
}

pub(super) fn show_plan(
    context: &mut PanelContext,
    turn: Turn,
    plan: &Plan,
    reach: Option<&Arc<Reach>>,
    way: &Move,
) -> Option<PlanEdit> {
    let view = context.view().clone();
    let (model, name) = (&view.models[plan.model.index()], text::model_name(&view, plan.model));
    let mut actions = if turn.after_shot { Default::default() } else { view.actions(plan.model, &way.path) };
    // What is wrong with the cage itself is a truer reason than how far away it is.
    let cage_barred = cage_sought(&view, plan, way).and_then(|cage| view.cage_barred(model.id, cage));
    for option in actions.options.iter_mut().filter(|option| option.kind == ActionKind::Free) {
        option.barred = option.barred.map(|barred| cage_barred.unwrap_or(barred));
    }
    let action = match turn.after_shot {
        true => view.check_move_on(plan.model, &way.path).ok().map(|_| Action::Walk),
        false => plan.action(&actions),
    };
    let rolls = action.is_some_and(|action| action.target().is_some());
    let mut push = if rolls { plan.push } else { 0 };

    let prompt = match model.place {
        _ if turn.after_shot => "pw-act-after-shot",
        _ if plan.moves() => "pw-act-moved",
        Place::OnCage(_) if action == Some(Action::Hold) => "pw-act-no-exit",
        Place::OnCage(_) => "pw-act-on-cage",
        _ if view.is_engaged(model.id) => "pw-act-engaged",
        _ if action != Some(Action::Walk) => "pw-act-in-place",
        _ => "pw-act",
    };
    let byline = match turn.follow.filter(|follow| follow.partner != Some(model.id)) {
        Some(follow) => tr!("pw-act-follows", model = &name, cost = follow.cost),
        None => tr!("pw-act-byline", model = &name, walk = model.profile.movement),
    };
    let action_name = action.map(|action| text::action_name(&view, action)).unwrap_or_default();
    let (prompt, hint) = (tr!(prompt, model = &name, action = action_name), tr!("pw-act-hint"));
    let ask = PanelText { prompt, hint, title: tr!("pw-act-title"), byline, ..PanelText::default() };
    let mut panel = context.open_panel(turn.side, ask, actions::height(&actions.options) + PUSH_ROW);
    let mut edit =
        actions::choose(context, &mut panel, plan, reach.map(Arc::as_ref), &actions, action).map(PlanEdit::Change);
    if offer_waypoint(&mut panel, plan) {
        edit = Some(PlanEdit::Pin(way.end));
    }
    context.set_push(&mut panel, turn.side, &mut push, (!rolls).then_some(Refusal::NothingToPush));
    if rolls && push != plan.push {
        edit = Some(PlanEdit::Change(Plan { push, ..plan.clone() }));
    }
    preview_plan(context, &view, plan, reach, way, action, push);
    context.preview.sights.retain(|_| !turn.after_shot);

    let primary = match action {
        Some(Action::Walk) if way.path.is_empty() => Button::primary(tr!("pw-act-stay")).icon(icon::CHECK),
        Some(action) => Button::primary(text::action_name(&view, action)).icon(actions::sign(action.kind())),
        None if turn.after_shot => Button::primary(tr!("pw-act-back")),
        None => Button::primary(tr!("pw-suggest")).help(tr!("pw-suggest-help")),
    };
    let back = Button::new(tr!(if plan.moves() { "pw-act-back" } else { "pw-act-cancel" }));
    let pressed = context.layout.actions(back.enabled(plan.moves() || !turn.after_shot), primary);
    if context.table.grants_help(SUGGESTION, pressed.1 && action.is_none() && !turn.after_shot) {
        return Plan::suggested(&context.table, ModelSet::NONE.with(model.id)).map(PlanEdit::Change);
    }
    match (pressed, action) {
        ((true, _), _) => edit = Some(PlanEdit::Back),
        ((_, true), None) if turn.after_shot => edit = Some(PlanEdit::Back),
        ((_, true), Some(_)) if turn.after_shot && way.path.is_empty() => context.play(Command::Pass),
        ((_, true), Some(_)) if turn.after_shot => context.play(Command::Move(way.path.clone())),
        ((_, true), Some(action)) => {
            context.play(Command::Act { model: model.id, action, path: way.path.clone(), push })
        }
        _ => {}
    }
    edit
}

/// The cage that the base was put down on, even if the move ends short of it, or else the one that it ends at.
fn cage_sought(view: &View, plan: &Plan, way: &Move) -> Option<CageId> {
    let under_goal = view.cages.iter().find(|cage| plan.goal.is_some_and(|goal| cage.circle.contains(goal)));
    under_goal.map(|cage| cage.id).or(way.cage.filter(|_| plan.moves()))
}

/// It shares its row with Push.
fn offer_waypoint(panel: &mut DecisionPanel, plan: &Plan) -> bool {
    let slot = Rect::from_min_size(panel.room.min, [116.0, PUSH_ROW - 8.0].into());
    let button = Button::new(tr!("pw-waypoint")).icon(icon::MAP_PIN).help(tr!("pw-waypoint-help"));
    button.enabled(plan.goal.is_some()).clicked(&panel.ui, slot)
}

fn preview_plan(
    context: &mut PanelContext,
    view: &View,
    plan: &Plan,
    reach: Option<&Arc<Reach>>,
    way: &Move,
    action: Option<Action>,
    push: u8,
) {
    let (model, kind) = (&view.models[plan.model.index()], action.map(Action::kind));
    let is_double = kind.is_none_or(|kind| matches!(kind, ActionKind::Run | ActionKind::Rush));
    let allowance = reach.map_or(0.0, |reach| if is_double { reach.planner.allowance() } else { reach.planner.walk() });
    let (cost, difficult) = (text::fathoms(way.cost), text::fathoms(way.difficult));
    let id = if way.difficult > 0.05 { "pw-route-difficult" } else { "pw-route" };
    // The length is no measure of a shot or a freeing.
    let moving = kind.filter(|kind| !matches!(kind, ActionKind::Shoot | ActionKind::Reload | ActionKind::Free));
    let what = moving.map_or_else(|| tr!("pw-stat-move"), text::action_kind_name);
    let words = tr!(id, action = what, cost = cost, allowance = allowance, difficult = difficult);

    let mut warnings = Vec::new();
    let cage = cage_sought(view, plan, way).or(way.cage);
    if let Some(cage) = cage.filter(|&cage| way.enemies.is_empty() && model.place != Place::OnCage(cage))
        && let Err(refusal) = view.check_action(model.id, Action::Free(cage), &way.path)
        && let refusal = view.cage_barred(model.id, cage).unwrap_or(refusal)
        && (plan.moves() || matches!(refusal, Refusal::CageGuarded { .. } | Refusal::Insignificant { .. }))
        && !matches!(refusal, Refusal::MayNotMove { .. })
    {
        let is_far = matches!(refusal, Refusal::TooFar { .. });
        let words = if is_far { tr!("pw-barred-far-cage") } else { actions::in_brief(context, &refusal) };
        warnings.push((Piece::Cage(cage), words));
    }
    let may_shoot = model.loaded && !view.is_engaged(model.id) && !is_double && way.enemies.is_empty();
    let preview = &mut *context.preview;
    preview.sights = if may_shoot { view.targets(model.id, way.end) } else { Vec::new() };
    preview.loose.iter_mut().filter(|(piece, _)| *piece == Piece::Model(model.id)).for_each(|it| it.1 = way.end);
    (preview.focus, preview.target) = (Some(model.id), action.and_then(Action::target));
    (preview.reach, preview.warnings) = (reach.cloned(), warnings);
    preview.fight = action.and_then(|action| view.preview(model.id, action, &way.path)).map(|it| it.pushed(push, 0));
    let (waypoints, is_legal) = (plan.waypoints.clone(), action.is_some());
    preview.route =
        Some(Route { model: model.id, way: way.clone(), waypoints, words, is_legal }).filter(|_| plan.moves());
}
