//! Activating a model: picking it up, and shaping its plan with drags and clicks on the mat.

use std::sync::Arc;

use bevy::prelude::ResMut;
use bevy_egui::egui::{Key, Modifiers};
use rangeband_geometry::Point;
use rangeband_prisoners::{Command, Decision, Follow, ModelId, ModelSet, Place, Refusal, Side, View};

use super::confirm::{self, Wish};
use super::plan::Plan;
use super::{Desk, Grasp, aiming, choice};
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::reach::Reach;
use crate::table::{Fresh, Undoable};
use crate::words::{Tone, say};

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
            (old.model, &old.waypoints, old.is_held_to_a_walk())
                == (plan.model, &plan.waypoints, plan.is_held_to_a_walk())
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
    pub after_shot: bool,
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
                ref it if matches!(it.place, Place::Caged(_)) => {
                    state.plan.setup.is_none().then_some(Refusal::Caged { model })
                }
                ref it if it.is_waiting() => turn.follow.and_then(|follow| follow.barred),
                _ => Some(Refusal::NotWaiting { model }),
            };
            refusal.iter().for_each(|refusal| desk.refuse(refusal));
        }
        _ => {}
    }

    let Some(plan) = state.plan.setup.clone() else {
        return state.plan.change(choice::choose_model(&mut desk, turn, &mut state.conceding));
    };
    let (reach, home) = (state.reach(&view, &plan), view.models[plan.model.index()].at);
    let towards =
        |at: Point| plan.towards(Some(at).filter(|at| at.distance(home) > HOME || !plan.waypoints.is_empty()));
    let shown = held.map_or_else(|| plan.clone(), |held| towards(held.at));
    let way = shown.way(&view, reach.as_deref());
    held.into_iter().for_each(|mut held| grasp.guide(&mut held, way.end));

    let in_dock = confirm::show_plan(&mut desk, turn, &shown, reach.as_ref(), &way);
    let clicked = desk.pointer.clicked_model().map(|model| &view.models[model.index()]);
    let cage = match (desk.pointer.clicked, clicked.map(|model| model.place)) {
        // A prisoner stands for its cage.
        (Some(Piece::Cage(cage)), _) | (_, Some(Place::Caged(cage))) => Some(cage),
        _ => None,
    };
    let wish = match (clicked, desk.pointer.clicked_at) {
        _ if grasp.hand.right_clicked_mat() => grasp.hand.pointer.map(|at| Wish::Pin(held.map_or(at, |held| held.at))),
        _ if held.is_some_and(|held| held.dropped) => Some(Wish::Change(shown.clone())),
        _ if desk.canvas.pressed(Modifiers::NONE, Key::Escape) => Some(Wish::Back),
        (Some(enemy), _) if enemy.side != turn.side && cage.is_none() && !turn.after_shot => {
            or_reason(&mut desk, aiming::at_enemy(&view, &plan, enemy.id))
        }
        _ if let Some(cage) = cage.filter(|_| !turn.after_shot) => {
            or_reason(&mut desk, aiming::at_cage(&view, &plan, cage))
        }
        (None, Some(at)) => Some(Wish::Change(towards(at))),
        _ => in_dock,
    };
    match wish {
        None => return,
        Some(Wish::Change(plan)) => {
            // An earlier refusal would be read as this plan's.
            desk.toast.clear();
            state.plan.change(Some(plan));
        }
        Some(Wish::Back) => state.plan.change(stepped_back(&plan, turn)),
        Some(Wish::Pin(spot)) => match reach.and_then(|reach| pinned(&plan, &reach, spot)) {
            Some(plan) => state.plan.change(Some(plan)),
            None => desk.toast.say(&desk.canvas, Tone::Danger, say!("pw-waypoint-ends")),
        },
    }
    desk.canvas.animate();
}

/// Takes back the goal, then each waypoint, and then puts the model down.
fn stepped_back(plan: &Plan, turn: Turn) -> Option<Plan> {
    let mut back = Plan { goal: None, kind: None, ..plan.clone() };
    if plan.goal.is_none() {
        back.waypoints.pop();
    }
    (plan.moves() || turn.after_shot).then_some(back)
}

fn pinned(plan: &Plan, reach: &Reach, spot: Point) -> Option<Plan> {
    let (mut pinned, spot) = (plan.towards(None), reach.planner.to(spot).end);
    pinned.waypoints.push(spot);
    reach.planner.via(spot).map(|_| pinned)
}

fn or_reason(desk: &mut Desk, aimed: Result<Plan, Refusal>) -> Option<Wish> {
    aimed.map_err(|refusal| desk.refuse(&refusal)).ok().map(Wish::Change)
}
