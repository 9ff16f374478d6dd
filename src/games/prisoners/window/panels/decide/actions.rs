//! The actions of a model that is picked up, with the reason for each that is barred.

use egui::Rect;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Action, ActionKind, ActionOption, Actions, Model, Refusal, View};
use rangeband_text::tr;
use rangeband_ui::{Button, paint};

use super::PanelContext;
use super::plan::Plan;
use crate::games::prisoners::text;
use crate::games::prisoners::window::scene::reach::Reach;
use crate::table::panels::decision_panel::{DecisionPanel, SPACING};

const TILE: f32 = 70.0;

pub fn sign(kind: ActionKind) -> &'static str {
    match kind {
        ActionKind::Walk => icon::CARET_RIGHT,
        ActionKind::Run => icon::CARET_DOUBLE_RIGHT,
        ActionKind::Charge | ActionKind::Attack => icon::SWORD,
        ActionKind::Rush => icon::LIGHTNING,
        ActionKind::Shoot => icon::CROSSHAIR,
        ActionKind::Reload => icon::ARROW_CLOCKWISE,
        ActionKind::Free => icon::LOCK_SIMPLE_OPEN,
        ActionKind::Disengage => icon::SIGN_OUT,
        ActionKind::Hold => icon::SHIELD,
    }
}

/// A line for under its name, and a sentence for its tooltip.
fn describe(view: &View, model: &Model, kind: ActionKind) -> [String; 2] {
    let id = match kind {
        ActionKind::Walk => "walk",
        ActionKind::Run => "run",
        ActionKind::Charge => "charge",
        ActionKind::Rush => "rush",
        ActionKind::Shoot => "shoot",
        ActionKind::Reload => "reload",
        ActionKind::Free if view.is_engaged(model.id) => "free-engaged",
        ActionKind::Free => "free",
        ActionKind::Attack => "attack",
        ActionKind::Disengage => "disengage",
        ActionKind::Hold => "hold",
    };
    let (rules, walk) = (&view.rules, model.profile.movement);
    let range = model.profile.ranged.as_ref().map_or(0.0, |weapon| weapon.range);
    ["note", "help"].map(|part| {
        tr!(
            &format!("pw-{id}-{part}"),
            walk = walk,
            run = walk * rules.run_factor,
            range = range,
            bonus = rules.charge_bonus,
            penalty = rules.rush_penalty,
            points = rules.freed_points,
        )
    })
}

/// A reason in words that fit under an action's name.
pub fn in_brief(context: &PanelContext, refusal: &Refusal) -> String {
    tr!(match *refusal {
        Refusal::CageGuarded { guard, .. } =>
            return tr!("pw-barred-guarded", guard = text::model_name(context.view(), guard)),
        Refusal::NoRangedWeapon => "pw-barred-no-weapon",
        Refusal::NothingToReload => "pw-barred-loaded",
        Refusal::NoEnemyInContact => "pw-barred-no-enemy",
        Refusal::EndsInContact { .. } => "pw-band-contact",
        Refusal::MustLeaveCage { .. } => "pw-barred-on-cage",
        Refusal::NearerTarget { .. } => "pw-barred-nearer",
        _ => return context.explain(refusal).title,
    })
}

/// Four go in a row when there are many, and two otherwise, which leaves room for a reason.
fn across(options: &[ActionOption]) -> usize {
    if options.len() > 4 { 4 } else { 2 }
}

pub fn height(options: &[ActionOption]) -> f32 {
    options.len().div_ceil(across(options)) as f32 * (TILE + SPACING) + 2.0
}

/// The last of a short row takes the rest of it.
fn slots(panel: &mut DecisionPanel, options: &[ActionOption]) -> Vec<Rect> {
    let mut slots = Vec::new();
    for row in options.chunks(across(options)) {
        let strip = paint::cut_top(&mut panel.room, TILE, SPACING);
        slots.extend(paint::columns(strip, across(options), SPACING).take(row.len()));
        if let Some(last) = slots.last_mut() {
            last.max.x = strip.right();
        }
    }
    panel.room.min.y += 2.0;
    slots
}

/// Gives the plan that a click asks for. An action that needs contact takes the model there.
pub fn choose(
    context: &PanelContext,
    panel: &mut DecisionPanel,
    plan: &Plan,
    reach: Option<&Reach>,
    actions: &Actions,
    chosen: Option<Action>,
) -> Option<Plan> {
    let (view, mut taken) = (context.view(), None);
    for (option, slot) in actions.options.iter().zip(slots(panel, &actions.options)) {
        let (kind, is_chosen) = (option.kind, chosen.is_some_and(|action| action.kind() == option.kind));
        let planned = match option.barred {
            Some(refusal) => plan.mended(view, reach, kind, refusal),
            None if is_chosen && option.choices.len() > 1 => {
                let next = option.choices.iter().cycle().skip_while(|&&action| Some(action) != chosen).nth(1);
                Ok(Plan { kind: Some(kind), target: next.and_then(|action| action.target()), ..plan.clone() })
            }
            None => Ok(Plan { kind: Some(kind).filter(|_| plan.kind != Some(kind)), ..plan.clone() }),
        };
        let [note, help] = describe(view, &view.models[plan.model.index()], kind);
        let reason = planned.as_ref().err().map(|refusal| context.explain(refusal));
        let note = planned.as_ref().err().map_or(note, |refusal| in_brief(context, refusal));
        let button = Button::tile(sign(kind), text::action_kind_name(kind), note).help(help);
        if button.chosen(is_chosen).barred(reason).clicked(&panel.ui, slot) {
            taken = planned.ok();
        }
    }
    taken
}
