//! Showing where the focus is. The marks are white on ink, to show on anything.

use egui::{Align2, Context, Id, LayerId, Order, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use rangeband_text::tr;

use crate::theme::{INK, TEXT};
use crate::{paint, theme};

const STROKES: [Stroke; 2] = [Stroke { width: 5.5, color: INK }, Stroke { width: 2.5, color: TEXT }];

fn painter(ctx: &Context) -> Painter {
    ctx.layer_painter(LayerId::new(Order::Debug, Id::new("focus")))
}

pub fn draw_ring(ctx: &Context, control: Rect) {
    for stroke in STROKES {
        painter(ctx).rect_stroke(control.expand(3.0), 12, stroke, StrokeKind::Middle);
    }
}

pub fn draw_crosshair(ctx: &Context, mat: Rect, at: Pos2, is_grabbing: bool) {
    let painter = painter(ctx);
    for stroke in STROKES {
        painter.circle_stroke(at, if is_grabbing { 5.0 } else { 10.0 }, stroke);
        for way in [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN] {
            painter.line_segment([at + way * 10.0, at + way * 19.0], stroke);
        }
    }
    let help = paint::paragraph(&painter, &tr!("keys-crosshair-how"), theme::medium(12.5), TEXT, mat.width() - 40.0);
    // It keeps out of the crosshair's way.
    let edge = if at.y > mat.bottom() - 240.0 { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    let chip = edge.align_size_within_rect(help.size() + vec2(20.0, 10.0), mat.shrink2(vec2(8.0, 132.0)));
    painter.rect_filled(chip, 10, INK);
    paint::put(&painter, chip.center(), Align2::CENTER_CENTER, help);
}
