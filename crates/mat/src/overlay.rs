//! The mat's own marks: highlights, the turning handle, and why a spot is refused.

use bevy::prelude::{Entity, Has, Local, Query, Res, Without};
use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use egui_phosphor::regular as icon;

use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOLD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{links, paint};

use crate::{Canvas, Footprint, Mat, MatInput, OwnHighlight, Selected, Token, marks};

/// An outline that reaches no farther than this many points from its middle looks round with few corners.
const SMALL_RADIUS: f32 = 16.0;

pub fn outline_tokens(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    tokens: Query<(Entity, &Token, &Footprint, Has<Selected>), Without<OwnHighlight>>,
    mut glowing: Local<Vec<Entity>>,
) {
    let (painter, lit) = (mat.painter(&canvas), std::mem::take(&mut *glowing));
    let mut outlines = Vec::new();
    for (entity, token, footprint, selected) in &tokens {
        // A table can have thousands, so only those that glow are animated.
        let is_hovered = mat_input.hovered == Some(entity);
        let is_lit = is_hovered || lit.contains(&entity);
        let glow = if is_lit { canvas.ctx.animate_bool(egui::Id::new(entity), is_hovered) } else { 0.0 };
        glowing.extend((is_hovered || glow > 0.0).then_some(entity));
        if !selected && glow == 0.0 {
            continue;
        }
        let stroke = if selected { Stroke::new(2.0, GOLD) } else { Stroke::new(1.5, TEXT.gamma_multiply(glow)) };
        let is_small = footprint.0.first().is_some_and(|corner| corner.length() as f32 * mat.scale() < SMALL_RADIUS);
        let line =
            if is_small { mat.line(footprint.roughly_at(token.pose())) } else { mat.line(footprint.at(token.pose())) };
        outlines.push(Shape::closed_line(line, stroke));
    }
    painter.extend(outlines);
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
    if mat.surface.ruler.is_some() {
        mat.painter(&canvas).rect_stroke(
            mat.whole(),
            0,
            Stroke::new(1.5, theme::mix(LINE, MUTED, 0.4)),
            StrokeKind::Outside,
        );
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
        if avoided.center().x < mat.clear.center().x { avoided.right() + 14.0 } else { avoided.left() - 14.0 - WIDTH };
    let room = mat.clear;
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
