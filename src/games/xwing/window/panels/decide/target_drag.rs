//! Dragging from the ship in play to an enemy, to lock it or to fire at it.

use bevy::prelude::{Res, ResMut, Resource};
use egui::emath::Rot2;
use egui::{Align2, CursorIcon, Key, Modifiers, Shape, Stroke, vec2};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Mat, MatInput, Tools};
use rangeband_text::{Explanation, percent, tr};
use rangeband_ui::theme::{DANGER, GOLD, INK, TEXT};
use rangeband_ui::{Text, paint};
use rangeband_xwing::{Decision, Piece, ShipId};

use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::PointedAt;

const NOTE_WIDTH: f32 = 280.0;

#[derive(Resource, Default)]
pub struct TargetDrag {
    /// The ship in play, if the button went down on it.
    from: Option<ShipId>,
    /// Where the hand is, once it has moved off.
    at: Option<Point>,
    /// The enemy or the objective under the hand.
    pub over: Option<Piece>,
    /// Whether the hand let go in this frame.
    pub is_dropped: bool,
    /// What letting go would do, or why it would not. The decision's panel says.
    pub verdict: Option<Verdict>,
}

pub enum Verdict {
    /// The deed, and its odds if they are shown.
    Allowed(String, Option<f64>),
    Refused(Explanation),
}

impl TargetDrag {
    pub fn is_held(&self) -> bool {
        self.at.is_some()
    }
}

pub fn follow_target_drag(
    (canvas, mat_input, tools): (Res<Canvas>, Res<MatInput>, Res<Tools>),
    table: Res<Table>,
    pointer: Res<PointedAt>,
    mut drag: ResMut<TargetDrag>,
) {
    let view = table.view();
    let in_play = match table.decision() {
        Some((_, &(Decision::Act { ship, .. } | Decision::Attack { ship, .. }))) if view.decloaking.is_none() => {
            Some(ship)
        }
        _ => None,
    };
    let (is_pressed, is_down, has_moved) = canvas.ctx.input(|input| {
        (input.pointer.primary_pressed(), input.pointer.primary_down(), input.pointer.is_decidedly_dragging())
    });
    let on_mat = pointer.hovered.filter(|_| mat_input.is_pointed_at() && !tools.has_the_mouse());
    if on_mat.is_some() && on_mat == in_play.map(Piece::Ship) {
        canvas.ctx.set_cursor_icon(CursorIcon::Grab);
    }

    let from = if is_pressed { on_mat.and_then(Piece::ship) } else { drag.from };
    let from = from.filter(|_| from == in_play && !(drag.at.is_some() && canvas.pressed(Modifiers::NONE, Key::Escape)));
    let at = mat_input.pointer.filter(|_| from.is_some() && (has_moved || drag.at.is_some()));
    let is_target = |piece: &Piece| match (*piece, from) {
        (Piece::Ship(other), Some(from)) => view[other].side != view[from].side,
        (piece, _) => matches!(piece, Piece::Object(_)),
    };
    let over = on_mat.filter(|_| at.is_some()).filter(is_target);
    let is_dropped = at.is_some() && !is_down;
    *drag = TargetDrag { from: from.filter(|_| is_down), at: at.filter(|_| is_down), over, is_dropped, verdict: None };
}

pub fn draw_target_drag(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, drag: Res<TargetDrag>) {
    let (Some(from), Some(at)) = (drag.from.and_then(|ship| table.view()[ship].pose), drag.at) else { return };
    let (painter, [from, hand]) = (mat.painter(&canvas), [from.centre(), at].map(|spot| mat.screen(spot)));
    let (colour, title, why) = match &drag.verdict {
        None => (TEXT, tr!("xw-drag-nowhere"), None),
        Some(Verdict::Allowed(deed, odds)) => {
            (GOLD, deed.clone(), odds.map(|it| tr!("xw-drag-odds", chance = percent(it))))
        }
        Some(Verdict::Refused(reason)) => {
            (DANGER, reason.title.clone(), Some(format!("{} {}", reason.text, reason.rule)))
        }
    };
    canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);

    let back = (from - hand).normalized();
    let line = [from, hand + back * 12.0];
    painter.line_segment(line, Stroke::new(7.0, INK.gamma_multiply(0.55)));
    match drag.verdict {
        Some(Verdict::Allowed(..)) => _ = painter.line_segment(line, Stroke::new(3.0, colour)),
        _ => paint::dashed(&painter, &line, Stroke::new(3.0, colour)),
    }
    painter.circle(from, 5.0, colour, Stroke::new(1.5, INK));
    let barb = |turn: f32| hand + Rot2::from_angle(turn) * back * 18.0;
    painter.add(Shape::convex_polygon(vec![hand, barb(0.42), barb(-0.42)], colour, Stroke::new(1.5, INK)));

    // The note keeps beyond the hand, off the line and the target.
    let clear = if drag.over.is_some() { 62.0 * mat.scale().max(0.6) } else { 20.0 };
    let (pivot, down) = if hand.y < from.y { (Align2::CENTER_BOTTOM, -clear) } else { (Align2::CENTER_TOP, clear) };
    let area = egui::Area::new("target-drag".into()).order(egui::Order::Tooltip).interactable(false).fade_in(false);
    area.pivot(pivot).fixed_pos(hand + vec2(0.0, down)).constrain_to(mat.clear).show(&canvas.ctx, |ui| {
        ui.set_max_width(NOTE_WIDTH);
        let frame = egui::Frame::new().fill(INK).stroke(Stroke::new(1.0, colour)).corner_radius(10);
        frame.inner_margin(egui::Margin::symmetric(10, 6)).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add(Text::label(title).colour(colour).rows(2));
            if let Some(why) = why {
                ui.add(Text::note(why).without_links());
            }
        });
    });
}
