//! The actions of a model that is picked up, with the reason for each that is barred.

use egui_phosphor::regular as icon;
use rangeband_prisoners::{Action, ActionKind, Actions, Model, Prisoners, Refusal, View};
use rangeband_text::tr;

use super::plan::Plan;
use crate::games::prisoners::text;
use crate::games::prisoners::window::scene::reach::Reach;
use crate::narration::Narrator;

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
pub fn describe(view: &View, model: &Model, kind: ActionKind) -> [String; 2] {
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
pub fn in_brief(view: &View, refusal: &Refusal) -> String {
    tr!(match *refusal {
        Refusal::CageGuarded { guard, .. } => return tr!("pw-barred-guarded", guard = text::model_name(view, guard)),
        Refusal::EndsInContact { .. } => "pw-band-contact",
        Refusal::MustLeaveCage { .. } => "pw-barred-on-cage",
        Refusal::NearerTarget { .. } => "pw-barred-nearer",
        _ => return Prisoners::explain(view, refusal).title,
    })
}

pub struct Tile {
    pub kind: ActionKind,
    pub is_chosen: bool,
    /// The plan that a click asks for. An action that needs contact takes the model there.
    pub planned: Result<Plan, Refusal>,
}

/// The actions that have a bearing on where the model is. `is_at_cage` is whether it was brought to one.
pub fn tiles(
    view: &View,
    plan: &Plan,
    reach: Option<&Reach>,
    actions: &Actions,
    chosen: Option<Action>,
    is_at_cage: bool,
) -> Vec<Tile> {
    let tiles = actions.options.iter().map(|option| {
        let (kind, is_chosen) = (option.kind, chosen.is_some_and(|action| action.kind() == option.kind));
        let planned = match option.barred {
            Some(guarded @ Refusal::CageGuarded { .. }) if is_at_cage => Err(guarded),
            Some(refusal) => plan.mended(view, reach, kind, refusal),
            None if is_chosen && option.choices.len() > 1 => {
                let next = option.choices.iter().cycle().skip_while(|&&action| Some(action) != chosen).nth(1);
                Ok(Plan { kind: Some(kind), target: next.and_then(|action| action.target()), ..plan.clone() })
            }
            None => Ok(Plan { kind: Some(kind).filter(|_| plan.kind != Some(kind)), ..plan.clone() }),
        };
        Tile { kind, is_chosen, planned }
    });
    let has_bearing = |tile: &Tile| match tile.planned {
        Ok(_) | Err(Refusal::CageGuarded { .. }) => true,
        Err(_) if tile.kind == ActionKind::Free => is_at_cage,
        Err(Refusal::NoRangedWeapon | Refusal::NothingToReload | Refusal::NotLoaded | Refusal::NoTarget) => false,
        Err(Refusal::NoEnemyInContact | Refusal::EndsInContact { .. }) => false,
        Err(Refusal::TooFar { .. }) => !matches!(tile.kind, ActionKind::Charge | ActionKind::Rush) || plan.moves(),
        Err(_) => true,
    };
    tiles.filter(has_bearing).collect()
}
