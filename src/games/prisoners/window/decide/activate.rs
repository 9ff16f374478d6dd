//! Activating a model: picking it up, dragging it along a legal path, and confirming the action that the drop suggests.

use std::sync::Arc;

use bevy::prelude::ResMut;
use bevy_egui::egui::{Key, Modifiers, Rect};
use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_prisoners::{
    Action, ActionKind, Command, Decision, Follow, ModelId, ModelSet, Move, Place, Refusal, Side, View,
};

use super::plan::Plan;
use super::{Ask, Desk, Grasp, PUSH_ROW, actions, choice};
use crate::games::prisoners::window::preview::{Piece, Route};
use crate::games::prisoners::window::reach::Reach;
use crate::games::prisoners::words;
use crate::overlay::Button;
use crate::overlay::dock::Dock;
use crate::table::{Fresh, Undoable};
use crate::words::say;

/// A base that is put down this near to where it stood, in fathoms, has not moved.
const HOME: f64 = 0.3;

pub struct Activating {
    plan: Undoable<Option<Plan>>,
    /// The reach of a plan, which holds for as long as only its goal and its target change.
    reach: Option<(Plan, Arc<Reach>)>,
    /// The other side's model that was reached for in place of following up. It is picked up in the next decision.
    handed_over: Option<ModelId>,
    conceding: bool,
}

impl Activating {
    fn reach(&mut self, view: &View, plan: &Plan) -> Option<Arc<Reach>> {
        let holds = |(old, _): &(Plan, Arc<Reach>)| {
            (old.model, &old.waypoints, old.is_held_to_a_walk()) == (plan.model, &plan.waypoints, plan.is_held_to_a_walk())
        };
        self.reach = self.reach.take().filter(holds).or_else(|| Some((plan.clone(), plan.reach(view)?)));
        self.reach.as_ref().map(|(_, reach)| reach.clone())
    }
}

/// The decision, as far as moving goes.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub side: Side,
    pub models: ModelSet,
    pub follow: Option<Follow>,
    pub pass_barred: Option<Refusal>,
    /// The model has shot, and may only move.
    after_shot: bool,
}

pub fn activate(mut desk: Desk, mut grasp: Grasp, mut state: ResMut<Fresh<Activating>>) {
    let turn = match desk.side_due() {
        Some((side, Decision::Activate { models, follow, pass_barred })) => {
            Turn { side, models, follow, pass_barred, after_shot: false }
        }
        Some((side, Decision::MoveOn { model })) => {
            Turn { side, models: ModelSet::NONE.with(model), follow: None, pass_barred: None, after_shot: true }
        }
        _ => return,
    };
    let view = desk.view().clone();
    let state = state.get(&desk.table, |last| {
        let in_hand = turn.models.first().filter(|_| turn.after_shot).or(last.and_then(|last| last.handed_over));
        let plan = desk.table.undone().and_then(Plan::of).or(in_hand.map(Plan::new));
        let plan = Undoable::new(plan.filter(|plan| turn.models.contains(plan.model)));
        Activating { plan, reach: None, handed_over: None, conceding: false }
    });
    state.plan.serve(&mut desk.table);

    grasp.hand.carried.truncate(1);
    let held = grasp.held(&view).first().copied();
    let wanted = held.and_then(|held| held.piece.model()).or(desk.pointer.clicked_model());
    let declining = turn.follow.is_some() && state.plan.setup.is_none();
    let next = if declining { view.waiting(turn.side.other()) } else { ModelSet::NONE };
    let movable = turn.models.iter().chain(next.iter());
    desk.preview.loose = movable.map(|model| (Piece::Model(model), view.models[model.index()].at)).collect();
    desk.preview.offered = turn.models;
    match wanted.filter(|&model| state.plan.setup.as_ref().is_none_or(|plan| plan.model != model)) {
        Some(model) if turn.models.contains(model) => state.plan.change(Some(Plan::new(model))),
        Some(model) if next.contains(model) => {
            state.handed_over = Some(model);
            return desk.play(Command::Pass);
        }
        Some(model) if view.models[model.index()].side == turn.side && !turn.after_shot => {
            let refusal = match view.models[model.index()] {
                ref it if matches!(it.place, Place::Caged(_)) => Some(Refusal::Caged { model }),
                ref it if it.is_waiting() => turn.follow.and_then(|follow| follow.barred),
                _ => Some(Refusal::NotWaiting { model }),
            };
            refusal.iter().for_each(|refusal| desk.refuse(refusal));
        }
        _ => {}
    }

    let Some((plan, reach)) = state.plan.setup.clone().and_then(|plan| Some((plan.clone(), state.reach(&view, &plan)?)))
    else {
        let picked = choice::choose_model(&mut desk, turn, &mut state.conceding);
        return state.plan.change(picked.map(Plan::new));
    };
    let home = view.models[plan.model.index()].at;
    let towards = |at: Point| plan.towards(Some(at).filter(|at| at.distance(home) > HOME || !plan.waypoints.is_empty()));
    let shown = held.map_or_else(|| plan.clone(), |held| towards(held.at));
    let way = shown.way(&view, &reach);
    held.into_iter().for_each(|mut held| grasp.guide(&mut held, way.end));

    let mut wish = show_plan(&mut desk, turn, &shown, &reach, &way).map(|wish| match wish {
        Wish::Change(plan) => Some(plan),
        Wish::Pin => pinned(&mut desk, &shown, &reach, way.end),
        Wish::Back => stepped_back(&plan, turn),
    });
    if grasp.hand.right_clicked_mat() {
        let spot = grasp.hand.pointer.filter(|_| held.is_none()).map_or(way.end, |at| reach.planner.to(at).end);
        wish = Some(pinned(&mut desk, &shown, &reach, spot));
    } else if held.is_some_and(|held| held.dropped) {
        wish = Some(Some(shown));
    } else if desk.canvas.pressed(Modifiers::NONE, Key::Escape) {
        wish = Some(stepped_back(&plan, turn));
    } else if let Some(enemy) = desk.pointer.clicked_model().filter(|it| view.models[it.index()].side != turn.side) {
        wish = aimed(&mut desk, turn, &plan, &reach, &way, enemy).map(Some);
    } else if let Some(at) = desk.pointer.clicked_at.filter(|_| wanted.is_none_or(|it| !view.models[it.index()].is_standing() && !turn.models.contains(it))) {
        wish = Some(Some(towards(at)));
    }
    if let Some(wish) = wish {
        state.plan.change(wish);
        desk.canvas.animate();
    }
}

/// Takes back the goal, then each waypoint, and then puts the model down.
fn stepped_back(plan: &Plan, turn: Turn) -> Option<Plan> {
    let mut back = Plan { goal: None, kind: None, ..plan.clone() };
    if plan.goal.is_none() {
        back.waypoints.pop();
    }
    (plan.moves() || turn.after_shot).then_some(back)
}

fn pinned(desk: &mut Desk, plan: &Plan, reach: &Reach, spot: Point) -> Option<Plan> {
    let mut pinned = plan.towards(None);
    if reach.planner.via(spot).is_none() {
        desk.toast.say(&desk.canvas, crate::words::Tone::Danger, say!("pw-waypoint-ends"));
        return Some(plan.clone());
    }
    pinned.waypoints.push(spot);
    Some(pinned)
}

/// A click on an enemy aims at it from where the base is, or else takes the base into contact with it.
fn aimed(desk: &mut Desk, turn: Turn, plan: &Plan, reach: &Reach, way: &Move, enemy: ModelId) -> Option<Plan> {
    let options = desk.view().actions(plan.model, &way.path).options;
    let from_here = options.iter().flat_map(|option| &option.choices).find(|action| action.target() == Some(enemy));
    let contact = reach.contacts.iter().find(|(piece, _)| *piece == Piece::Model(enemy));
    let target = Some(enemy);
    match (from_here, contact) {
        _ if turn.after_shot => None,
        (Some(action), _) => Some(Plan { kind: Some(action.kind()), target, ..plan.clone() }),
        (None, Some((_, way))) => Some(Plan { goal: Some(way.end), kind: None, target, ..plan.clone() }),
        (None, None) => {
            let has_weapon = desk.view().models[plan.model.index()].loaded;
            let action = if has_weapon { Action::Shoot(enemy) } else { Action::Rush(enemy) };
            desk.view().check_action(plan.model, action, &way.path).err().iter().for_each(|it| desk.refuse(it));
            None
        }
    }
}

enum Wish {
    Change(Plan),
    /// Makes a waypoint of where the base is.
    Pin,
    Back,
}

fn show_plan(desk: &mut Desk, turn: Turn, plan: &Plan, reach: &Arc<Reach>, way: &Move) -> Option<Wish> {
    let view = desk.view().clone();
    let (model, name) = (&view.models[plan.model.index()], words::model_name(&view, plan.model));
    let actions = if turn.after_shot { Default::default() } else { view.actions(plan.model, &way.path) };
    let action = match turn.after_shot {
        true => view.check_action(plan.model, Action::Walk, &way.path).ok().map(|_| Action::Walk),
        false => plan.action(&actions),
    };
    let rolls = action.is_some_and(|action| action.target().is_some());
    let mut push = if rolls { plan.push } else { 0 };

    let prompt = match model.place {
        _ if turn.after_shot => "pw-act-after-shot",
        _ if plan.moves() => "pw-act-moved",
        Place::OnCage(_) => "pw-act-on-cage",
        _ if view.is_engaged(model.id) => "pw-act-engaged",
        _ => "pw-act",
    };
    let byline = match turn.follow.filter(|follow| follow.partner != Some(model.id)) {
        Some(follow) => say!("pw-act-follows", model = &name, cost = follow.cost),
        None => say!("pw-act-byline", model = &name, walk = model.profile.movement),
    };
    let (prompt, hint) = (say!(prompt, model = &name), say!("pw-act-hint"));
    let ask = Ask { prompt, hint, title: say!("pw-act-title"), byline, ..Ask::default() };
    let mut dock = desk.open_dock(turn.side, ask, actions::height(&actions.options) + PUSH_ROW);
    let mut wish = actions::choose(desk, &mut dock, plan, reach, &actions, action).map(Wish::Change);
    if offer_waypoint(&mut dock, plan) {
        wish = Some(Wish::Pin);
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
        None => Button::primary(say!(if plan.moves() { "pw-act-back" } else { "pw-act-step-off" })),
    };
    let back = Button::new(say!(if plan.moves() { "pw-act-back" } else { "pw-act-cancel" }));
    match (desk.frame.actions(&dock.ui, back.enabled(plan.moves() || !turn.after_shot), primary), action) {
        ((true, _), _) => wish = Some(Wish::Back),
        ((_, true), None) if plan.moves() => wish = Some(Wish::Back),
        ((_, true), None) => {
            let homewards = Point::new(0.0, if turn.side == Side::South { -1.0 } else { 1.0 });
            wish = Some(Wish::Change(plan.towards(Some(model.at + homewards * view.rules.cage_diameter))));
        }
        ((_, true), Some(_)) if turn.after_shot && way.path.is_empty() => desk.play(Command::Pass),
        ((_, true), Some(_)) if turn.after_shot => desk.play(Command::Move(way.path.clone())),
        ((_, true), Some(action)) => desk.play(Command::Act { model: model.id, action, path: way.path.clone(), push }),
        _ => {}
    }
    wish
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
    reach: &Arc<Reach>,
    way: &Move,
    action: Option<Action>,
    push: u8,
) {
    let (model, kind) = (&view.models[plan.model.index()], action.map(Action::kind));
    let is_double = kind.is_none_or(|kind| matches!(kind, ActionKind::Run | ActionKind::Rush));
    let allowance = if is_double { reach.planner.allowance() } else { reach.planner.walk() };
    let (cost, difficult) = (words::fathoms(way.cost), words::fathoms(way.difficult));
    let id = if way.difficult > 0.05 { "pw-route-difficult" } else { "pw-route" };
    let what = kind.map_or_else(|| say!("pw-stat-move"), words::action_kind_name);
    let words = say!(id, action = what, cost = cost, allowance = allowance, difficult = difficult);

    let mut warnings = Vec::new();
    if let Some(cage) = way.cage.filter(|&cage| view.cages[cage.index()].prisoner.is_some())
        && let Err(refusal) = view.check_action(model.id, Action::Free(cage), &way.path)
    {
        warnings.push((Piece::Cage(cage), desk.explain(&refusal).title));
    }
    let may_shoot = model.loaded && !view.is_engaged(model.id) && !is_double && way.enemies.is_empty();
    let preview = &mut *desk.preview;
    preview.sights = if may_shoot { view.targets(model.id, way.end) } else { Vec::new() };
    preview.loose.iter_mut().filter(|(piece, _)| *piece == Piece::Model(model.id)).for_each(|it| it.1 = way.end);
    (preview.focus, preview.target) = (Some(model.id), action.and_then(Action::target));
    (preview.reach, preview.warnings) = (Some(reach.clone()), warnings);
    preview.fight = action.and_then(|action| view.preview(model.id, action, &way.path)).map(|it| it.pushed(push, 0));
    let (waypoints, is_legal) = (plan.waypoints.clone(), action.is_some());
    preview.route = Some(Route { model: model.id, way: way.clone(), waypoints, words, is_legal }).filter(|_| plan.moves());
}
