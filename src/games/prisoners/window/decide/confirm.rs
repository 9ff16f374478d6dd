//! What a plan comes to: its action in the dock, its path and odds, and the button that plays it.

use std::sync::Arc;

use bevy_egui::egui::Rect;
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_prisoners::{Action, ActionKind, CageId, Command, ModelSet, Move, Place, Refusal, View};

use super::activate::Turn;
use super::plan::{Plan, SUGGESTION};
use super::{Ask, Desk, PUSH_ROW, actions};
use crate::games::prisoners::window::preview::{Piece, Route};
use crate::games::prisoners::window::reach::Reach;
use crate::games::prisoners::words;
use crate::overlay::Button;
use crate::overlay::dock::Dock;
use crate::words::say;

pub enum Wish {
    Change(Plan),
    /// Makes a waypoint there.
    Pin(Point),
    Back,
}

pub(super) fn show_plan(
    desk: &mut Desk,
    turn: Turn,
    plan: &Plan,
    reach: Option<&Arc<Reach>>,
    way: &Move,
) -> Option<Wish> {
    let view = desk.view().clone();
    let (model, name) = (&view.models[plan.model.index()], words::model_name(&view, plan.model));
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
        Some(follow) => say!("pw-act-follows", model = &name, cost = follow.cost),
        None => say!("pw-act-byline", model = &name, walk = model.profile.movement),
    };
    let deed = action.map(|action| words::action_name(&view, action)).unwrap_or_default();
    let (prompt, hint) = (say!(prompt, model = &name, action = deed), say!("pw-act-hint"));
    let ask = Ask { prompt, hint, title: say!("pw-act-title"), byline, ..Ask::default() };
    let mut dock = desk.open_dock(turn.side, ask, actions::height(&actions.options) + PUSH_ROW);
    let mut wish = actions::choose(desk, &mut dock, plan, reach.map(Arc::as_ref), &actions, action).map(Wish::Change);
    if offer_waypoint(&mut dock, plan) {
        wish = Some(Wish::Pin(way.end));
    }
    desk.set_push(&mut dock, turn.side, &mut push, (!rolls).then_some(Refusal::NothingToPush));
    if rolls && push != plan.push {
        wish = Some(Wish::Change(Plan { push, ..plan.clone() }));
    }
    preview_plan(desk, &view, plan, reach, way, action, push);
    desk.preview.sights.retain(|_| !turn.after_shot);

    let primary = match action {
        Some(Action::Walk) if way.path.is_empty() => Button::primary(say!("pw-act-stay")).icon(icon::CHECK),
        Some(action) => Button::primary(words::action_name(&view, action)).icon(actions::sign(action.kind())),
        None if turn.after_shot => Button::primary(say!("pw-act-back")),
        None => Button::primary(say!("pw-suggest")).help(say!("pw-suggest-help")),
    };
    let back = Button::new(say!(if plan.moves() { "pw-act-back" } else { "pw-act-cancel" }));
    let pressed = desk.frame.actions(&dock.ui, back.enabled(plan.moves() || !turn.after_shot), primary);
    if desk.table.grants_help(SUGGESTION, pressed.1 && action.is_none() && !turn.after_shot) {
        return Plan::suggested(&desk.table, ModelSet::NONE.with(model.id)).map(Wish::Change);
    }
    match (pressed, action) {
        ((true, _), _) => wish = Some(Wish::Back),
        ((_, true), None) if turn.after_shot => wish = Some(Wish::Back),
        ((_, true), Some(_)) if turn.after_shot && way.path.is_empty() => desk.play(Command::Pass),
        ((_, true), Some(_)) if turn.after_shot => desk.play(Command::Move(way.path.clone())),
        ((_, true), Some(action)) => desk.play(Command::Act { model: model.id, action, path: way.path.clone(), push }),
        _ => {}
    }
    wish
}

/// The cage that the base was put down on, even if the move ends short of it, or else the one that it ends at.
fn cage_sought(view: &View, plan: &Plan, way: &Move) -> Option<CageId> {
    let under_goal = view.cages.iter().find(|cage| plan.goal.is_some_and(|goal| cage.circle.contains(goal)));
    under_goal.map(|cage| cage.id).or(way.cage.filter(|_| plan.moves()))
}

/// It shares its row with Push.
fn offer_waypoint(dock: &mut Dock, plan: &Plan) -> bool {
    let slot = Rect::from_min_size(dock.room.min, [116.0, PUSH_ROW - 8.0].into());
    let button = Button::new(say!("pw-waypoint")).icon(icon::MAP_PIN).help(say!("pw-waypoint-help"));
    button.enabled(plan.goal.is_some()).clicked(&dock.ui, slot)
}

fn preview_plan(
    desk: &mut Desk,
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
    let (cost, difficult) = (words::fathoms(way.cost), words::fathoms(way.difficult));
    let id = if way.difficult > 0.05 { "pw-route-difficult" } else { "pw-route" };
    // The length is no measure of a shot or a freeing.
    let moving = kind.filter(|kind| !matches!(kind, ActionKind::Shoot | ActionKind::Reload | ActionKind::Free));
    let what = moving.map_or_else(|| say!("pw-stat-move"), words::action_kind_name);
    let words = say!(id, action = what, cost = cost, allowance = allowance, difficult = difficult);

    let mut warnings = Vec::new();
    let cage = cage_sought(view, plan, way).or(way.cage);
    if let Some(cage) = cage.filter(|&cage| way.enemies.is_empty() && model.place != Place::OnCage(cage))
        && let Err(refusal) = view.check_action(model.id, Action::Free(cage), &way.path)
        && let refusal = view.cage_barred(model.id, cage).unwrap_or(refusal)
        && (plan.moves() || matches!(refusal, Refusal::CageGuarded { .. } | Refusal::Insignificant { .. }))
        && !matches!(refusal, Refusal::MayNotMove { .. })
    {
        let is_far = matches!(refusal, Refusal::TooFar { .. });
        let words = if is_far { say!("pw-barred-far-cage") } else { actions::in_brief(desk, &refusal) };
        warnings.push((Piece::Cage(cage), words));
    }
    let may_shoot = model.loaded && !view.is_engaged(model.id) && !is_double && way.enemies.is_empty();
    let preview = &mut *desk.preview;
    preview.sights = if may_shoot { view.targets(model.id, way.end) } else { Vec::new() };
    preview.loose.iter_mut().filter(|(piece, _)| *piece == Piece::Model(model.id)).for_each(|it| it.1 = way.end);
    (preview.focus, preview.target) = (Some(model.id), action.and_then(Action::target));
    (preview.reach, preview.warnings) = (reach.cloned(), warnings);
    preview.fight = action.and_then(|action| view.preview(model.id, action, &way.path)).map(|it| it.pushed(push, 0));
    let (waypoints, is_legal) = (plan.waypoints.clone(), action.is_some());
    preview.route =
        Some(Route { model: model.id, way: way.clone(), waypoints, words, is_legal }).filter(|_| plan.moves());
}
