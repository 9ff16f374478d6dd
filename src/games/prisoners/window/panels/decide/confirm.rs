//! What a plan comes to: its actions, its path and odds, and the button that plays it.

use std::sync::Arc;

use egui_phosphor::regular as icon;
use rangeband_geometry::Point;
use rangeband_mat::Mat;
use rangeband_prisoners::{Action, ActionKind, Actions, CageId, Move, Place, Refusal, View};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::activate::Turn;
use super::plan::Plan;
use super::{PanelContext, actions, guess, strip};
use crate::games::prisoners::text;
use crate::games::prisoners::window::panels::odds;
use crate::games::prisoners::window::preview::{Piece, Route};
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::reach::Reach;

pub enum PlanEdit {
    Change(Plan),
    /// Makes a waypoint there.
    Pin(Point),
    Back,
    Confirm(Action),
}

/// A plan, and what the rules make of it.
pub(super) struct Planned<'a> {
    /// At a real table, nothing in it is too far for the model.
    pub view: &'a View,
    pub turn: Turn,
    pub plan: &'a Plan,
    /// The move that the coach would make in its place.
    pub coached: Option<&'a Plan>,
    pub reach: Option<&'a Arc<Reach>>,
    pub way: &'a Move,
}

impl Planned<'_> {
    pub fn show(&self, context: &mut PanelContext, mat: &Mat) -> Option<PlanEdit> {
        let Self { view, turn, plan, way, .. } = *self;
        let (actions, is_real) = (self.actions(), context.table.is_real_table());
        let action = match (turn.after_shot, plan.action(view, &actions)) {
            (true, _) => view.check_move_on(plan.model, &way.path).ok().map(|_| Action::Walk),
            (_, Some(action)) if is_real && plan.kind != Some(action.kind()) => Some(guess::unchosen(plan, action)),
            (_, action) => action,
        };
        self.ask(context, action);
        self.preview(context, action);

        let mut edit = None;
        let tiles =
            actions::tiles(view, plan, self.reach.map(Arc::as_ref), &actions, action, self.cage_sought().is_some());
        if !tiles.is_empty() || plan.goal.is_some() {
            let drop = Disc::of(mat, view.models[plan.model.index()].base_at(way.end));
            // Until there is a drop to point at, the strip leaves the ground round the model free.
            if (plan.moves() || view.is_engaged(plan.model)) && mat.clear.contains(drop.centre) {
                let (asked, place) = strip::show_at_drop(&context.canvas, mat, context.view(), plan, way, tiles);
                (edit, context.preview.strip) = (asked, Some(place));
            } else {
                edit = strip::show_docked(&context.canvas, &mut context.layout, context.table.view(), plan, way, tiles);
            }
        }
        let (rolls, mut push) = (action.is_some_and(|action| action.target().is_some()), plan.push);
        let fight = action.and_then(|action| view.preview(plan.model, action, &way.path)).filter(|_| !is_real);
        if rolls || fight.is_some() {
            let fight = fight.map(|fight| fight.pushed(if rolls { push } else { 0 }, 0));
            odds::show(&mut context.layout, view, fight.as_ref(), rolls.then_some((turn.side, &mut push)));
            context.preview.has_odds = true;
        }
        if push != plan.push {
            edit = Some(PlanEdit::Change(Plan { push, ..plan.clone() }));
        }
        self.show_buttons(context, action).or(edit)
    }

    fn actions(&self) -> Actions {
        let Self { view, plan, .. } = self;
        let mut actions =
            if self.turn.after_shot { Actions::default() } else { view.actions(plan.model, &self.way.path) };
        // What is wrong with the cage itself is a truer reason than how far away it is.
        let cage_barred = self.cage_sought().and_then(|cage| view.cage_barred(plan.model, cage));
        for option in actions.options.iter_mut().filter(|option| option.kind == ActionKind::Free) {
            option.barred = option.barred.map(|barred| cage_barred.unwrap_or(barred));
        }
        actions
    }

    /// The cage that the base was put down on, even if the move ends short of it, or else the one that it ends at,
    /// or whose guard it meets.
    fn cage_sought(&self) -> Option<CageId> {
        let under_goal =
            self.view.cages.iter().find(|cage| self.plan.goal.is_some_and(|goal| cage.circle.contains(goal)));
        let guarded = || {
            self.view.cages.iter().find(|cage| {
                cage.prisoner.is_some()
                    && self.view.guard(cage.id).is_some_and(|guard| self.way.enemies.contains(guard))
            })
        };
        let own = self.view.models[self.plan.model.index()].place;
        let sought = under_goal
            .map(|cage| cage.id)
            .or(self.way.cage.filter(|_| self.plan.moves()))
            .or_else(|| Some(guarded()?.id));
        sought.filter(|&cage| own != Place::OnCage(cage))
    }

    fn ask(&self, context: &mut PanelContext, action: Option<Action>) {
        let Self { view, turn, plan, .. } = *self;
        let prompt = match view.models[plan.model.index()].place {
            _ if plan.moves() => "pw-act-moved",
            _ if turn.after_shot => "pw-act-after-shot",
            Place::OnCage(_) if action == Some(Action::Hold) => "pw-act-no-exit",
            Place::OnCage(_) => "pw-act-on-cage",
            _ if view.is_engaged(plan.model) => "pw-act-engaged",
            _ if action != Some(Action::Walk) => "pw-act-in-place",
            _ => "pw-act",
        };
        let hint = match turn.follow.filter(|follow| follow.partner != Some(plan.model)) {
            Some(follow) => tr!("pw-act-follows", cost = follow.cost),
            None if context.table.is_real_table() => tr!("pw-act-real"),
            None if plan.moves() => String::new(),
            None => tr!("pw-act-hint"),
        };
        context.ask(turn.side, tr!(prompt, model = text::model_name(view, plan.model)), hint);
    }

    /// Where the coach would move, the gold button lays that move out, so that habit does not waste the go.
    fn show_buttons(&self, context: &mut PanelContext, action: Option<Action>) -> Option<PlanEdit> {
        let Self { view, turn, plan, .. } = *self;
        let stays = action == Some(Action::Walk) && self.way.path.is_empty();
        let is_idle = (stays || action.is_none()) && !plan.moves() && plan.kind.is_none() && !turn.after_shot;
        let advance = self.coached.cloned().or_else(|| is_idle.then(|| plan.advanced(&context.table)).flatten());
        let is_advance = advance.is_some();
        let (primary, asked) = match (advance, action) {
            (Some(plan), _) => {
                let id = if view.is_engaged(plan.model) {
                    "pw-act-fall-back"
                } else if turn.after_shot {
                    "pw-act-move-on"
                } else {
                    "pw-act-advance"
                };
                (Button::primary(tr!(id)).help(tr!("pw-act-advance-help")), PlanEdit::Change(plan))
            }
            (_, Some(action)) if stays => {
                (Button::primary(tr!("pw-act-stay")).icon(icon::CHECK), PlanEdit::Confirm(action))
            }
            (_, Some(action)) => (
                Button::primary(text::action_name(view, action)).icon(actions::sign(action.kind())),
                PlanEdit::Confirm(action),
            ),
            (_, None) => (Button::primary(tr!("pw-act-back")), PlanEdit::Back),
        };
        let mut edit = context.layout.primary(primary).then_some(asked);
        if let Some(action) = action.filter(|_| is_advance) {
            let label = if stays { tr!("pw-act-stay") } else { text::action_name(view, action) };
            edit = context.layout.lesser(Button::new(label)).then_some(PlanEdit::Confirm(action)).or(edit);
        }
        let back = Button::new(tr!(if plan.moves() { "pw-act-back" } else { "pw-act-cancel" }));
        if (action.is_some() || is_advance) && (plan.moves() || !turn.after_shot) && context.layout.lesser(back) {
            edit = Some(PlanEdit::Back);
        }
        edit
    }

    fn preview(&self, context: &mut PanelContext, action: Option<Action>) {
        let Self { view, turn, plan, reach, way, .. } = *self;
        let (model, kind) = (&view.models[plan.model.index()], action.map(Action::kind));
        let is_double = kind.is_none_or(|kind| matches!(kind, ActionKind::Run | ActionKind::Rush));
        let is_measured = !context.table.is_real_table();
        let may_shoot =
            model.loaded && !view.is_engaged(model.id) && !is_double && way.enemies.is_empty() && !turn.after_shot;

        let preview = &mut *context.preview;
        preview.loose.iter_mut().filter(|(piece, _)| *piece == Piece::Model(model.id)).for_each(|it| it.1 = way.end);
        (preview.focus, preview.target) = (Some(model.id), action.and_then(Action::target));
        (preview.reach, preview.runs) = (reach.cloned().filter(|_| is_measured), is_double);
        preview.warning = self.warning();
        if may_shoot && is_measured {
            preview.sights = view.targets(model.id, way.end);
        }
        let (words, waypoints) = (is_measured.then(|| self.length(kind, is_double)), plan.waypoints.clone());
        let route = Route { model: model.id, way: way.clone(), waypoints, words, is_legal: action.is_some() };
        preview.route = plan.moves().then_some(route);
    }

    fn length(&self, kind: Option<ActionKind>, is_double: bool) -> String {
        let allowance = self.reach.map_or(0.0, |it| if is_double { it.planner.allowance() } else { it.planner.walk() });
        let (cost, difficult) = (text::fathoms(self.way.cost), text::fathoms(self.way.difficult));
        let id = if self.way.difficult > 0.05 { "pw-route-difficult" } else { "pw-route" };
        // The length is no measure of a shot or a freeing.
        let moving = kind.filter(|kind| !matches!(kind, ActionKind::Shoot | ActionKind::Reload | ActionKind::Free));
        let what = moving.map_or_else(|| tr!("pw-stat-move"), text::action_kind_name);
        tr!(id, action = what, cost = cost, allowance = allowance, difficult = difficult)
    }

    /// Why the cage that it was brought to will stay shut.
    fn warning(&self) -> Option<(Piece, String)> {
        let Self { view, plan, way, .. } = *self;
        let cage = self.cage_sought().filter(|_| way.enemies.is_empty())?;
        let refusal = view.check_action(plan.model, Action::Free(cage), &way.path).err()?;
        let words = match view.cage_barred(plan.model, cage).unwrap_or(refusal) {
            Refusal::MayNotMove { .. } => return None,
            Refusal::TooFar { .. } => tr!("pw-barred-far-cage"),
            refusal => actions::in_brief(view, &refusal),
        };
        Some((Piece::Cage(cage), words))
    }
}
