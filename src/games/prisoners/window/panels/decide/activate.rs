//! Activating a model: picking it up, and shaping its plan with drags and clicks on the mat.

use std::sync::Arc;

use bevy::prelude::{Res, ResMut};
use egui::{Key, Modifiers};
use rangeband_geometry::Point;
use rangeband_mat::Mat;
use rangeband_prisoners::{Action, Command, Decision, Follow, ModelId, ModelSet, Move, Place, Refusal, Side, View};
use rangeband_storage::settings;
use rangeband_text::{Tone, tr};

use super::choose_model::choose_model;
use super::confirm::{PlanEdit, Planned};
use super::follow_up::FollowUp;
use super::guess::{self, Guesses};
use super::plan::Plan;
use super::{MatPieces, PanelContext, aiming};
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::reach::Reach;
use crate::table::{PerDecision, Undoable};

/// A base that is put down this near to where it stood, in fathoms, has not moved.
const HOME: f64 = 0.3;

pub struct ActivationDraft {
    plan: Undoable<Option<Plan>>,
    /// The reach of a plan, which holds for as long as only its goal and its target change.
    reach: Option<(Plan, Arc<Reach>)>,
    /// The other side's model that was reached for in place of following up. It is picked up in the next decision.
    handed_over: Option<ModelId>,
    /// What the coach would do with the model that was last in hand.
    coached: Option<(ModelId, Option<Plan>)>,
    follow_up: FollowUp,
    conceding: bool,
}

impl ActivationDraft {
    /// Only until the player has chosen something. At a real table it would give the distances away.
    fn coached(&mut self, table: &Table, plan: &Plan) -> Option<Plan> {
        let is_offered =
            *plan == Plan::new(plan.model) && !table.is_real_table() && !table.is_lesson() && !table.is_puzzle();
        let (_, decision) = table.decision().filter(|_| is_offered)?;
        self.coached.take_if(|(model, _)| *model != plan.model);
        self.coached.get_or_insert_with(|| (plan.model, Plan::coached(table.view(), decision, plan.model))).1.clone()
    }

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

pub fn activate(
    mut context: PanelContext,
    mat: Res<Mat>,
    mut guesses: ResMut<Guesses>,
    mut mat_pieces: MatPieces,
    mut state: ResMut<PerDecision<ActivationDraft>>,
) {
    let turn = match context.side_due() {
        Some((side, Decision::Activate { models, follow, pass_barred })) => {
            Turn { side, models, follow, pass_barred, after_shot: false }
        }
        Some((side, Decision::MoveOn { model })) => {
            Turn { side, models: ModelSet::NONE.with(model), follow: None, pass_barred: None, after_shot: true }
        }
        _ => return,
    };
    let view = context.view().clone();
    let state = state.get(&context.table, |last| {
        let goes_on = (turn.after_shot || turn.follow.is_some()) && context.table.undone().is_none();
        let follow_up = last.as_ref().filter(|_| goes_on).map(|last| last.follow_up).unwrap_or_default();
        let in_hand = turn.models.first().filter(|_| turn.after_shot).or(last.and_then(|last| last.handed_over));
        let plan = context.table.undone().and_then(Plan::of).or(in_hand.map(Plan::new));
        let plan = Undoable::new(plan.filter(|plan| turn.models.contains(plan.model)));
        ActivationDraft { plan, reach: None, handed_over: None, coached: None, follow_up, conceding: false }
    });
    let asks_always = !settings::in_force().obvious_answers && !context.table.is_lesson();
    if turn.follow.is_some_and(|follow| !asks_always && state.follow_up.is_declined(&view, follow)) {
        state.follow_up = FollowUp::default();
        return context.play(Command::Pass);
    }
    state.plan.serve(&mut context.table);

    mat_pieces.mat_input.carried.truncate(1);
    let held = mat_pieces.held(&view).first().copied();
    let wanted = held.and_then(|held| held.piece.model()).or(context.pointer.clicked_model());
    let declining = turn.follow.is_some() && state.plan.setup.is_none();
    let next = if declining { view.waiting(turn.side.other()) } else { ModelSet::NONE };
    let movable = turn.models.iter().chain(next.iter());
    context.preview.loose = movable.map(|model| (Piece::Model(model), view.models[model.index()].at)).collect();
    context.preview.offered = turn.models;
    match wanted.filter(|&model| state.plan.setup.as_ref().is_none_or(|plan| plan.model != model)) {
        Some(model) if turn.models.contains(model) => state.plan.change(Some(Plan::new(model))),
        Some(model) if next.contains(model) => {
            state.handed_over = Some(model);
            return context.play(Command::Pass);
        }
        Some(model) if view.models[model.index()].side == turn.side && !turn.after_shot => {
            let refusal = match view.models[model.index()] {
                ref it if matches!(it.place, Place::Caged(_)) => {
                    state.plan.setup.is_none().then_some(Refusal::Caged { model })
                }
                ref it if it.is_waiting() => turn.follow.and_then(|follow| follow.barred),
                _ => Some(Refusal::NotWaiting { model }),
            };
            if let Some(refusal) = &refusal {
                context.refuse(refusal);
            }
        }
        _ => {}
    }

    let Some(plan) = state.plan.setup.clone() else {
        return state.plan.change(choose_model(&mut context, turn, &mut state.conceding));
    };
    let view = if context.table.is_real_table() { guess::unmeasured(&view, plan.model) } else { view };
    let (reach, home) = (state.reach(&view, &plan), view.models[plan.model.index()].at);
    let towards =
        |at: Point| plan.towards(Some(at).filter(|at| at.distance(home) > HOME || !plan.waypoints.is_empty()));
    let coached = if held.is_none() { state.coached(&context.table, &plan) } else { None };
    let in_place = coached.clone().filter(|it| !it.moves());
    let shown = held.map_or_else(|| in_place.unwrap_or(plan.clone()), |held| towards(held.at));
    let way = shown.way(&view, reach.as_deref());
    if let Some(mut held) = held {
        mat_pieces.guide(&mut held, way.end);
    }

    let coached = coached.filter(Plan::moves);
    let planned =
        Planned { view: &view, turn, plan: &shown, coached: coached.as_ref(), reach: reach.as_ref(), way: &way };
    let in_panels = planned.show(&mut context, &mat);
    if let Some(button) = state.follow_up.button(&view, turn).filter(|_| !asks_always) {
        state.follow_up.is_wanted ^= context.layout.lesser(button);
    }
    let clicked = context.pointer.clicked_model().map(|model| &view.models[model.index()]);
    let cage = match (context.pointer.clicked, clicked.map(|model| model.place)) {
        // A prisoner stands for its cage.
        (Some(Piece::Cage(cage)), _) | (_, Some(Place::Caged(cage))) => Some(cage),
        _ => None,
    };
    let edit = match (clicked, context.pointer.clicked_at) {
        _ if mat_pieces.mat_input.right_clicked_mat() => {
            mat_pieces.mat_input.pointer.map(|at| PlanEdit::Pin(held.map_or(at, |held| held.at)))
        }
        _ if held.is_some_and(|held| held.dropped) => Some(PlanEdit::Change(shown.clone())),
        _ if context.canvas.pressed(Modifiers::NONE, Key::Escape) => Some(PlanEdit::Back),
        (Some(enemy), _) if enemy.side != turn.side && cage.is_none() && !turn.after_shot => {
            or_reason(&mut context, aiming::at_enemy(&view, &plan, enemy.id))
        }
        _ if let Some(cage) = cage.filter(|_| !turn.after_shot) => {
            or_reason(&mut context, aiming::at_cage(&view, &plan, cage))
        }
        (None, Some(at)) => Some(PlanEdit::Change(towards(at))),
        _ => in_panels,
    };
    match edit {
        None => return,
        Some(PlanEdit::Change(plan)) => {
            // An earlier refusal would be read as this plan's.
            context.toast.clear();
            state.plan.change(Some(plan));
        }
        Some(PlanEdit::Confirm(action)) => {
            state.follow_up.note_confirmed(&view);
            confirm(&mut context, &mut guesses, turn, &shown, action, &way);
        }
        Some(PlanEdit::Back) => state.plan.change(stepped_back(&plan, turn)),
        Some(PlanEdit::Pin(spot)) => match reach.and_then(|reach| pinned(&plan, &reach, spot)) {
            Some(plan) => state.plan.change(Some(plan)),
            None => context.toast.show(&context.canvas, Tone::Danger, tr!("pw-waypoint-ends")),
        },
    }
    context.canvas.animate();
}

fn confirm(context: &mut PanelContext, guesses: &mut Guesses, turn: Turn, plan: &Plan, action: Action, way: &Move) {
    let (model, push) = (plan.model, if action.target().is_some() { plan.push } else { 0 });
    let (command, measures) = match context.table.is_real_table() {
        true => (
            guess::measured(context.view(), model, action, &way.path, push),
            guess::in_words(context.view(), model, action, way),
        ),
        false => (Some(Command::Act { model, action, path: way.path.clone(), push }), Vec::new()),
    };
    let command = match command {
        Some(Command::Act { path, .. }) if turn.after_shot && path.is_empty() => Command::Pass,
        Some(Command::Act { path, .. }) if turn.after_shot => Command::Move(path),
        Some(command) => command,
        None => return,
    };
    if context.table.attempt(&context.canvas, &mut context.toast, command) {
        guesses.0.extend(measures);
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

fn pinned(plan: &Plan, reach: &Reach, spot: Point) -> Option<Plan> {
    let (mut pinned, spot) = (plan.towards(None), reach.planner.to(spot).end);
    pinned.waypoints.push(spot);
    reach.planner.via(spot).map(|_| pinned)
}

fn or_reason(context: &mut PanelContext, aimed: Result<Plan, Refusal>) -> Option<PlanEdit> {
    aimed.map_err(|refusal| context.refuse(&refusal)).ok().map(PlanEdit::Change)
}
