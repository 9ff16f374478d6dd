//! The mat's own marks: highlights, the turning handle, the toolbar, and why a spot is refused.

use bevy::prelude::{Entity, Has, Query, Res, ResMut, Resource};
use egui::{Align2, Color32, Key, Modifiers, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_storage::settings::Control;
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{Button, links, paint};

use crate::camera::ZOOM_STEP;
use crate::{Canvas, Footprint, Mat, MatInput, Selected, Token, marks};

/// The toolbar's switches, which give a one-button mouse all that the keys and other buttons do.
#[derive(Resource, Default)]
pub struct Tools {
    /// Whether the game should draw range bands and arcs.
    pub bands: bool,
    pub(super) ruler: bool,
    pub(super) pan: bool,
}

impl Tools {
    /// Whether a click on the mat is for the ruler or the camera, and not for the game.
    pub fn has_the_mouse(&self) -> bool {
        self.ruler || self.pan
    }
}

pub fn outline_tokens(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    tokens: Query<(Entity, &Token, &Footprint, Has<Selected>)>,
) {
    let painter = mat.painter(&canvas);
    for (entity, token, footprint, selected) in &tokens {
        let glow = canvas.ctx.animate_bool(egui::Id::new(entity), mat_input.hovered == Some(entity));
        if !selected && glow == 0.0 {
            continue;
        }
        let stroke = if selected { Stroke::new(2.0, GOLD) } else { Stroke::new(1.5, TEXT.gamma_multiply(glow)) };
        painter.add(Shape::closed_line(mat.line(footprint.at(token.pose())), stroke));
    }
    if let Some((hub, handle)) = mat_input.handle {
        paint::dashed(&painter, &[hub.lerp(handle, 0.45), handle], Stroke::new(1.2, GOLD));
        painter.circle(handle, 9.5, GOLD, Stroke::new(1.0, INK));
        paint::icon(&painter, handle, icon::ARROW_CLOCKWISE, 13.0, INK);
        let rect = Rect::from_center_size(handle, Vec2::splat(19.0));
        paint::describe(&canvas.ui("mat"), rect, "handle", &tr!("mat-handle"));
    }
    if let Some(area) = mat_input.selection_box() {
        painter.rect(area, 2, GOLD.gamma_multiply(0.08), Stroke::new(1.0, GOLD), StrokeKind::Inside);
    }
}

pub fn draw_border(canvas: Res<Canvas>, mat: Res<Mat>) {
    let painter = mat.painter(&canvas);
    painter.rect_stroke(mat.whole(), 0, Stroke::new(1.0, LINE), StrokeKind::Outside);
    painter.rect_stroke(mat.rect, 6, Stroke::new(4.0, INK), StrokeKind::Outside);
    painter.rect_stroke(mat.rect, 6, Stroke::new(1.0, theme::mix(LINE, MUTED, 0.15)), StrokeKind::Inside);
}

pub fn show_tools(
    canvas: Res<Canvas>,
    mat_input: Res<MatInput>,
    mut mat: ResMut<Mat>,
    mut tools: ResMut<Tools>,
    tokens: Query<&Token>,
    mut open: bevy::prelude::Local<bool>,
) {
    let measures = mat.surface.ruler.is_some();
    tools.bands ^= measures && canvas.asked(Control::BANDS);
    if (tools.ruler || tools.pan) && canvas.pressed(Modifiers::NONE, Key::Escape) {
        (tools.ruler, tools.pan) = (false, false);
    }
    // The corner is part of the table, and a piece may be carried into it.
    if !mat_input.carried.is_empty() {
        return;
    }
    let (ui, middle) = (canvas.ui("tools"), mat.rect.center());
    // It steps down the side from a piece that it would hide, but holds still while it moves the camera.
    let hides = |corner: &Pos2| {
        let room =
            Rect::from_min_max(*corner - vec2(60.0, 10.0), *corner + vec2(0.0, if measures { 136.0 } else { 60.0 }));
        tokens.iter().any(|token| room.contains(mat.fitted().screen(token.rest().centre())))
    };
    let mut corners = (0..4u8).map(|step| mat.rect.right_top() + vec2(0.0, 140.0 * f32::from(step)));
    let corner = corners.find(|corner| !hides(corner)).unwrap_or(mat.rect.right_top());
    let tool = |(column, row): (u8, u8), icon, name: &str, on: bool| {
        let at = corner + vec2(-42.0 - 38.0 * f32::from(column), 8.0 + 38.0 * f32::from(row));
        let button = Button::icon_only(icon, tr!(name)).help(tr!(&format!("{name}-help"))).chosen(on);
        button
            .repeats([icon::PLUS, icon::MINUS].contains(&icon))
            .clicked(&ui, Rect::from_min_size(at, Vec2::splat(34.0)))
    };
    *open ^= tool((0, 0), icon::MAGNIFYING_GLASS, "tool-camera", *open);
    if *open {
        if tool((1, 0), icon::PLUS, "tool-zoom-in", false) {
            mat.zoom_at(middle, ZOOM_STEP);
        }
        if tool((2, 0), icon::MINUS, "tool-zoom-out", false) {
            mat.zoom_at(middle, 1.0 / ZOOM_STEP);
        }
        if tool((3, 0), icon::HAND, "tool-pan", tools.pan) {
            (tools.pan, tools.ruler) = (!tools.pan, false);
        }
    }
    tools.pan &= *open;
    if !mat.is_fitted() && tool((if *open { 4 } else { 1 }, 0), icon::CORNERS_OUT, "tool-fit", false) {
        mat.fit();
    }
    if measures {
        if tool((0, 1), icon::RULER, "tool-ruler", tools.ruler) {
            (tools.ruler, tools.pan) = (!tools.ruler, false);
        }
        tools.bands ^= tool((0, 2), icon::TARGET, "tool-bands", tools.bands);
    }
}

pub fn show_refused_drop(canvas: Res<Canvas>, mat: Res<Mat>, mat_input: Res<MatInput>, footprints: Query<&Footprint>) {
    let Some(refused_drop) = mat_input.refused_drop() else { return };
    let Ok(footprint) = footprints.get(refused_drop.token) else { return };
    let (painter, reason) = (mat.painter(&canvas), &refused_drop.reason);
    let outline = mat.line(footprint.at(refused_drop.pose));
    painter.add(Shape::closed_line(outline.clone(), Stroke::new(2.5, INK)));
    paint::dashed_outline(&painter, &outline, Stroke::new(2.0, DANGER));
    let mut avoided = Rect::from_points(&outline);
    if let Some((gap, words)) = refused_drop.gap.zip(mat.surface.ruler) {
        avoided |= marks::measurement(&canvas, &mat, gap, &words(gap.length), DANGER);
    }

    const WIDTH: f32 = 290.0;
    let title = paint::paragraph(&painter, &reason.title, theme::bold(15.0), TEXT, WIDTH - 52.0);
    let text =
        paint::paragraph(&painter, &reason.text, theme::regular(13.5), theme::mix(TEXT, MUTED, 0.3), WIDTH - 28.0);
    let size = vec2(WIDTH, title.size().y + text.size().y + 44.0);
    let left =
        if avoided.center().x < mat.rect.center().x { avoided.right() + 14.0 } else { avoided.left() - 14.0 - WIDTH };
    let room = mat.rect.shrink(8.0);
    let corner = room.with_max_x(room.right() - WIDTH).with_max_y(room.bottom() - size.y);
    let rect = Rect::from_min_size(corner.clamp(pos2(left, avoided.center().y - size.y / 2.0)), size);
    painter.add(theme::SHADOW.as_shape(rect, 10));
    painter.rect(rect, 10, Color32::from_rgb(42, 18, 32), Stroke::new(1.5, DANGER), StrokeKind::Inside);
    paint::icon(&painter, rect.min + vec2(22.0, 21.0), icon::PROHIBIT, 18.0, DANGER);
    let title = paint::put(&painter, rect.min + vec2(38.0, 12.0), Align2::LEFT_TOP, title);
    paint::put(&painter, pos2(rect.left() + 14.0, title.bottom() + 4.0), Align2::LEFT_TOP, text);
    let rule = paint::line(&painter, reason.rule, theme::bold(12.0), DANGER, WIDTH);
    links::put(&canvas.ui("objection"), rect.max - vec2(14.0, 9.0), Align2::RIGHT_BOTTOM, rule);
    paint::describe(&canvas.ui("mat"), rect, "objection", &reason.sentence());
}
