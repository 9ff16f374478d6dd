//! The action strip, which points at the drop or waits over the gold button.

use egui::{Align2, Id, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat};
use rangeband_prisoners::{Model, Move, Prisoners, View};
use rangeband_text::{Explanation, tr};
use rangeband_ui::floating::{self, float, last_size};
use rangeband_ui::theme::{GOLD, LINE, MUTED, RAISED};
use rangeband_ui::{Button, Panel, layout, paint};

use super::actions::{Tile, describe, in_brief, sign};
use super::confirm::PlanEdit;
use super::plan::Plan;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::games::prisoners::window::scene::pieces::on_table;

use crate::narration::Narrator;
use crate::table::panels::{Dock, Floating, TableLayout};

const NAME: &str = "actions";
const TILE: f32 = 52.0;
const MARGIN: f32 = 7.0;
/// The length of the tip with which it points.
const TIP: f32 = 9.0;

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

/// The strip over the gold button.
pub fn show_docked(
    canvas: &Canvas,
    layout: &mut TableLayout,
    view: &View,
    plan: &Plan,
    way: &Move,
    tiles: Vec<Tile>,
) -> Option<PlanEdit> {
    let (id, pin) = (Id::new((NAME, "width")), plan.goal.map(|_| PlanEdit::Pin(way.end)));
    let last = canvas.ctx.data(|data| data.get_temp(id)).unwrap_or(TILE);
    let panel = Floating::new("docked-actions", Dock::OverButtons).margin(MARGIN).width(last + 2.0 * MARGIN);
    let shown = layout.show(panel, |ui| {
        // The tiles say how wide the panel is, and not the other way round.
        ui.set_max_width(canvas.ctx.viewport_rect().width());
        ui.scope(|ui| show_tiles(ui, view, &view.models[plan.model.index()], tiles, pin))
    })?;
    canvas.ctx.data_mut(|data| data.insert_temp(id, shown.response.rect.width().ceil()));
    shown.inner
}

/// The strip that points at the drop, from the nearest clear side. Gives what was asked for, and its place.
pub fn show_at_drop(
    canvas: &Canvas,
    mat: &Mat,
    view: &View,
    plan: &Plan,
    way: &Move,
    tiles: Vec<Tile>,
) -> (Option<PlanEdit>, Rect) {
    let (ctx, model) = (&canvas.ctx, &view.models[plan.model.index()]);
    let (drop, size) = (Disc::of(mat, model.base_at(way.end)), last_size(ctx, NAME).max(Vec2::splat(TILE)));
    let mut crowd = Crowd::new(mat, view, on_table(view).chain([(Piece::Model(model.id), way.end)]));
    crowd.keep_off_path(&mat.line([model.at].into_iter().chain(way.path.iter().copied())));
    // It keeps its side for as long as the model is in hand, unless that side fills up.
    let id = Id::new((NAME, model.id, view.turn));
    let mut side = ctx.data(|data| data.get_temp(id)).unwrap_or(0);
    let place = crowd.square_to(Disc { radius: drop.radius + TIP, ..drop }, size, &mut side);
    ctx.data_mut(|data| data.insert_temp(id, side));

    let room = Rect::from_center_size(place.center(), vec2(mat.rect.width(), 2.0 * TILE));
    let pin = plan.goal.map(|_| PlanEdit::Pin(way.end));
    let (edit, place) = float(ctx, NAME, Align2::CENTER_CENTER, room, |ui| {
        Panel::raised().margin(MARGIN).snug().show(ui, |ui| show_tiles(ui, view, model, tiles, pin))
    });
    ctx.layer_painter(floating::layer(NAME)).extend(tip(place, drop.centre));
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
    use rangeband_prisoners::{ActionKind, ModelId};

    use super::super::actions::tiles;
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
