//! The actions of a model that is picked up, with the reason for each that is barred.

use bevy_egui::egui::Rect;
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Action, ActionKind, ActionOption, Actions, Model, Refusal, View};

use super::Desk;
use super::plan::Plan;
use crate::games::prisoners::window::reach::Reach;
use crate::games::prisoners::words;
use crate::overlay::dock::{Dock, SPACING};
use crate::overlay::{Button, paint};
use crate::words::say;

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
        say!(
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
pub fn in_brief(desk: &Desk, refusal: &Refusal) -> String {
    say!(match *refusal {
        Refusal::CageGuarded { guard, .. } =>
            return say!("pw-barred-guarded", guard = words::model_name(desk.view(), guard)),
        Refusal::NoRangedWeapon => "pw-barred-no-weapon",
        Refusal::NothingToReload => "pw-barred-loaded",
        Refusal::NoEnemyInContact => "pw-barred-no-enemy",
        Refusal::EndsInContact { .. } => "pw-band-contact",
        Refusal::MustLeaveCage { .. } => "pw-barred-on-cage",
        Refusal::NearerTarget { .. } => "pw-barred-nearer",
        _ => return desk.explain(refusal).title,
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
fn slots(dock: &mut Dock, options: &[ActionOption]) -> Vec<Rect> {
    let mut slots = Vec::new();
    for row in options.chunks(across(options)) {
        let strip = paint::cut_top(&mut dock.room, TILE, SPACING);
        slots.extend(paint::columns(strip, across(options), SPACING).take(row.len()));
        slots.last_mut().into_iter().for_each(|last| last.max.x = strip.right());
    }
    dock.room.min.y += 2.0;
    slots
}

/// Gives the plan that a click asks for. An action that needs contact takes the model there.
pub fn choose(
    desk: &Desk,
    dock: &mut Dock,
    plan: &Plan,
    reach: Option<&Reach>,
    actions: &Actions,
    chosen: Option<Action>,
) -> Option<Plan> {
    let (view, mut taken) = (desk.view(), None);
    for (option, slot) in actions.options.iter().zip(slots(dock, &actions.options)) {
        let (kind, is_chosen) = (option.kind, chosen.is_some_and(|action| action.kind() == option.kind));
        let wish = match option.barred {
            Some(refusal) => plan.mended(view, reach, kind, refusal),
            None if is_chosen && option.choices.len() > 1 => {
                let next = option.choices.iter().cycle().skip_while(|&&action| Some(action) != chosen).nth(1);
                Ok(Plan { kind: Some(kind), target: next.and_then(|action| action.target()), ..plan.clone() })
            }
            None => Ok(Plan { kind: Some(kind).filter(|_| plan.kind != Some(kind)), ..plan.clone() }),
        };
        let [note, help] = describe(view, &view.models[plan.model.index()], kind);
        let reason = wish.as_ref().err().map(|refusal| desk.explain(refusal));
        let note = wish.as_ref().err().map_or(note, |refusal| in_brief(desk, refusal));
        let button = Button::tile(sign(kind), words::action_kind_name(kind), note).help(help);
        if button.chosen(is_chosen).barred(reason).clicked(&dock.ui, slot) {
            taken = wish.ok();
        }
    }
    taken
}
