//! Dashed lines, for what is foreseen or refused.

use egui::{Context, Id, LayerId, Order, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};

use super::icon;
use crate::theme;
use crate::theme::INK;

pub fn dashed(painter: &Painter, points: &[Pos2], stroke: Stroke) {
    painter.extend(Shape::dashed_line(points, stroke, 5.0, 4.0));
}

pub fn dashed_outline(painter: &Painter, corners: &[Pos2], stroke: Stroke) {
    dashed(painter, &Vec::from_iter(corners.iter().chain(corners.first()).copied()), stroke);
}

/// Where something would land: ringed if it may, and dashed with a sign, over what is carried, if not.
pub fn drop_target(ctx: &Context, rect: Rect, is_allowed: bool) {
    let painter = ctx.layer_painter(LayerId::new(Order::Debug, Id::new("drop-target")));
    if is_allowed {
        painter.rect_stroke(rect.expand(1.0), 6, Stroke::new(2.0, theme::GOOD), StrokeKind::Outside);
    } else {
        dashed_outline(&painter, &corners(rect.expand(2.0)), Stroke::new(2.0, theme::DANGER));
        painter.circle_filled(rect.right_top(), 10.0, INK);
        icon(&painter, rect.right_top(), egui_phosphor::regular::PROHIBIT, 18.0, theme::DANGER);
    }
}

pub fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}
