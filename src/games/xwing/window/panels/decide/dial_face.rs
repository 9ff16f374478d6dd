//! How a dial's manoeuvres and its legend are drawn.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, RAISED, TEXT, mix};
use rangeband_ui::{art, paint};
use rangeband_xwing::{Bearing, Colour, DialOption};

use super::DecisionPanel;
use crate::games::xwing::text;

pub(super) const LEGEND: f32 = 26.0;

pub fn bearing_art(bearing: Bearing) -> &'static str {
    match bearing {
        Bearing::TurnLeft => "xwing/move-turn-left",
        Bearing::BankLeft => "xwing/move-bank-left",
        Bearing::Straight => "xwing/move-straight",
        Bearing::BankRight => "xwing/move-bank-right",
        Bearing::TurnRight => "xwing/move-turn-right",
        Bearing::Koiogran => "xwing/move-koiogran",
        Bearing::Stop => "xwing/move-stop",
    }
}

fn ink(colour: Colour) -> Color32 {
    match colour {
        Colour::Green => GOOD,
        Colour::White => TEXT,
        Colour::Red => DANGER,
    }
}

/// Green is a pill, white a square and red is pointed, so that colour is never alone.
fn draw_shape(painter: &Painter, rect: Rect, colour: Colour, fill: Color32, stroke: Stroke) {
    if colour == Colour::Red {
        let inner = rect.shrink2(vec2(rect.height() * 0.3, 0.5));
        let corners = [
            inner.left_top(),
            inner.right_top(),
            rect.right_center(),
            inner.right_bottom(),
            inner.left_bottom(),
            rect.left_center(),
        ];
        painter.add(Shape::convex_polygon(corners.into(), fill, stroke));
    } else {
        painter.rect(
            rect,
            if colour == Colour::Green { rect.height() / 2.0 } else { rect.height() / 8.0 },
            fill,
            stroke,
            StrokeKind::Inside,
        );
    }
}

/// A manoeuvre as it is listed, and not to be chosen.
pub fn draw_manoeuvre(painter: &Painter, cell: Rect, bearing: Bearing, colour: Colour) {
    draw_shape(painter, cell, colour, mix(INK, ink(colour), 0.14), Stroke::new(1.0, mix(LINE, ink(colour), 0.6)));
    art::draw_turned(painter, bearing_art(bearing), cell.center(), cell.height() * 0.8, 0.0, ink(colour));
}

pub(super) fn draw_cell(painter: &Painter, cell: Rect, option: &DialOption, hovered: bool, set: bool, offered: bool) {
    let bright = ink(option.colour).gamma_multiply(if option.too_stressed { 0.45 } else { 1.0 });
    let tint = if option.colour == Colour::White { theme::hex(0x8FA8E0) } else { bright };
    let fill = if set { bright } else { mix(RAISED, tint, if hovered { 0.4 } else { 0.15 }) };
    let border = if option.colour == Colour::White { mix(LINE, MUTED, 0.45) } else { bright };
    draw_shape(
        painter,
        cell,
        option.colour,
        fill,
        if offered { Stroke::new(2.5, GOLD) } else { Stroke::new(1.0, border) },
    );
    art::draw_turned(
        painter,
        bearing_art(option.manoeuvre.bearing),
        cell.center(),
        26.0,
        0.0,
        if set { INK } else { bright },
    );
}

pub(super) fn draw_legend(panel: &DecisionPanel) {
    let entries = [Colour::Green, Colour::White, Colour::Red];
    let row = panel.room.with_min_x(panel.room.left() + 8.0).with_max_y(panel.room.top() + LEGEND - 4.0);
    let [green, white, red] = [0.0, 0.38, 0.64].map(|share| row.left() + share * row.width());
    let slots =
        [green..=white, white..=red, red..=row.right()].map(|across| Rect::from_x_y_ranges(across, row.y_range()));
    for (colour, slot) in entries.into_iter().zip(slots) {
        let sign = Align2::LEFT_CENTER.anchor_size(slot.left_center(), vec2(21.0, 13.0));
        draw_shape(panel.ui.painter(), sign, colour, mix(RAISED, ink(colour), 0.14), Stroke::new(1.0, ink(colour)));
        paint::text_within(
            panel.ui.painter(),
            pos2(sign.right() + 6.0, slot.center().y),
            slot.width() - 32.0,
            &text::colour_help(colour),
            theme::regular(12.5),
            MUTED,
        );
    }
}
