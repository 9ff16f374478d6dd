//! The action strip: what a model that is picked up can do where it stands, with the reason for what is barred.

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat};
use rangeband_prisoners::{Action, ActionKind, Actions, Model, Move, Prisoners, Refusal, View};
use rangeband_text::{Explanation, tr};
use rangeband_ui::floating::{self, float, last_size};
use rangeband_ui::theme::{GOLD, LINE, MUTED, RAISED};
use rangeband_ui::{Button, Panel, layout, paint};

use super::confirm::PlanEdit;
use super::plan::Plan;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::scene::pieces::on_table;
use crate::games::prisoners::window::scene::reach::Reach;
use crate::narration::Narrator;

const NAME: &str = "actions";
const TILE: f32 = 52.0;
/// The length of the tip with which it points.
const TIP: f32 = 9.0;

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
    kind: ActionKind,
    is_chosen: bool,
    /// The plan that a click asks for. An action that needs contact takes the model there.
    planned: Result<Plan, Refusal>,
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

/// `pin` is where a waypoint would go.
fn show_tiles(ui: &mut Ui, view: &View, model: &Model, tiles: Vec<Tile>, pin: Option<PlanEdit>) -> Option<PlanEdit> {
    layout::run(ui, TILE, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let mut edit = None;
        for Tile { kind, is_chosen, planned } in tiles {
            let [note, help] = describe(view, model, kind);
            let explain = |refusal| Explanation { title: in_brief(view, refusal), ..Prisoners::explain(view, refusal) };
            let reason = planned.as_ref().err().map(explain);
            let note = reason.as_ref().map_or(note, |reason| reason.title.clone());
            let button = Button::new(text::action_kind_name(kind)).icon(sign(kind)).note(note).help(help);
            let response = ui.add(button.height(TILE).chosen(is_chosen).barred(reason));
            if planned.is_err() {
                let rim = paint::corners(response.rect.shrink(2.0));
                paint::dashed_outline(ui.painter(), &rim, Stroke::new(1.0, MUTED.gamma_multiply(0.4)));
            } else if is_chosen {
                ui.painter().rect_filled(response.rect, 10, GOLD.gamma_multiply(0.14));
            }
            edit = planned.ok().filter(|_| response.clicked()).map(PlanEdit::Change).or(edit);
        }
        let waypoint = Button::flat(icon::MAP_PIN, tr!("pw-waypoint")).help(tr!("pw-waypoint-help")).height(36.0);
        pin.filter(|_| ui.add(waypoint).clicked()).or(edit)
    })
}

/// It points at the drop from the nearest clear side. Until there is one it waits at the foot of the mat, and leaves
/// the ground round the model free. Gives what was asked for, and its place.
pub fn show_strip(
    canvas: &Canvas,
    mat: &Mat,
    view: &View,
    plan: &Plan,
    way: &Move,
    tiles: Vec<Tile>,
) -> (Option<PlanEdit>, Rect) {
    let (ctx, model) = (&canvas.ctx, &view.models[plan.model.index()]);
    let (drop, size) = (Disc::of(mat, model.base_at(way.end)), last_size(ctx, NAME).max(vec2(120.0, TILE)));
    let points = (plan.moves() || view.is_engaged(model.id)) && mat.clear.contains(drop.centre);
    let place = if points {
        let mut crowd = Crowd::new(mat, view, on_table(view).chain([(Piece::Model(model.id), way.end)]));
        crowd.keep_off_path(&mat.line([model.at].into_iter().chain(way.path.iter().copied())));
        // It keeps its side for as long as the model is in hand, unless that side fills up.
        let id = egui::Id::new((NAME, model.id, view.turn));
        let mut side = ctx.data(|data| data.get_temp(id)).unwrap_or(0);
        let place = crowd.square_to(Disc { radius: drop.radius + TIP, ..drop }, size, &mut side);
        ctx.data_mut(|data| data.insert_temp(id, side));
        place
    } else {
        Align2::CENTER_BOTTOM.align_size_within_rect(size, mat.clear)
    };
    let room = Rect::from_center_size(place.center(), vec2(mat.rect.width(), 2.0 * TILE));
    let pin = plan.goal.map(|_| PlanEdit::Pin(way.end));
    let (edit, place) = float(ctx, NAME, Align2::CENTER_CENTER, room, |ui| {
        Panel::raised().margin(7.0).snug().show(ui, |ui| show_tiles(ui, view, model, tiles, pin))
    });
    if points && let Some(tip) = tip(place, drop.centre) {
        ctx.layer_painter(floating::layer(NAME)).add(tip);
    }
    (edit, place)
}

fn tip(strip: Rect, towards: Pos2) -> Option<Shape> {
    let is_level = strip.y_range().contains(towards.y);
    let root = strip.shrink2(if is_level { vec2(1.0, 22.0) } else { vec2(22.0, 1.0) }).clamp(towards);
    let way = if is_level { Vec2::X * (towards.x - root.x).signum() } else { Vec2::Y * (towards.y - root.y).signum() };
    let corners = vec![root + way.rot90() * TIP, root + way * TIP, root - way.rot90() * TIP];
    let sides = Shape::line(corners.clone(), Stroke::new(1.0, LINE));
    (!strip.contains(towards)).then(|| Shape::Vec(vec![Shape::convex_polygon(corners, RAISED, Stroke::NONE), sides]))
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use rangeband_geometry::Point;
    use rangeband_prisoners::ModelId;

    use super::*;
    use crate::games::prisoners::window::tests::melee_view;
    use crate::screens::tests::{can_press, click, harness, shows};

    /// The strip of the Swordhand, put down there.
    fn strip(goal: Option<Point>) -> Harness<'static, Plan> {
        let view = melee_view();
        harness(Plan::new(ModelId(1)).towards(goal), move |ui, plan| {
            let reach = plan.reach(&view);
            let actions = view.actions(plan.model, &plan.way(&view, reach.as_deref()).path);
            let tiles = tiles(&view, plan, reach.as_deref(), &actions, plan.action(&view, &actions), false);
            if let Some(PlanEdit::Change(changed)) = show_tiles(ui, &view, &view.models[1], tiles, None) {
                *plan = changed;
            }
        })
    }

    #[test]
    fn a_drop_on_the_guard_offers_the_fights_and_says_why_the_cage_stays_shut() {
        let strip = &mut strip(Some(Point::new(21.6, 17.0)));
        assert!(can_press(strip, "Charge") && shows(strip, "Free") && !can_press(strip, "Free"));
        assert!(!shows(strip, "Walk") && !shows(strip, "Shoot"));
        click(strip, "Rush");
        assert_eq!(strip.state().kind, Some(ActionKind::Rush));
    }

    #[test]
    fn an_action_that_needs_contact_takes_the_model_there() {
        let strip = &mut strip(None);
        click(strip, "Charge");
        assert!(strip.state().moves() && strip.state().target == Some(ModelId(6)));
    }
}
