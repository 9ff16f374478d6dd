//! A dial as a grid of manoeuvres, with its legend.

use egui::{Align2, Color32, Painter, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use rangeband_text::sentence_case;
use rangeband_ui::theme::{self, DANGER, GOLD, GOOD, INK, LINE, MUTED, RAISED, TEXT, mix};
use rangeband_ui::{art, clickable, paint};
use rangeband_xwing::{Bearing, Colour, DialOption, Manoeuvre};

use super::DecisionPanel;
use crate::games::xwing::text;

const CELL: f32 = 38.0;
const LEGEND: f32 = 26.0;

pub fn bearing_art(bearing: Bearing) -> &'static str {
    match bearing {
        Bearing::TurnLeft => "xwing/move-turn-left",
        Bearing::BankLeft => "xwing/move-bank-left",
        Bearing::Straight => "xwing/move-straight",
        Bearing::BankRight => "xwing/move-bank-right",
        Bearing::TurnRight => "xwing/move-turn-right",
        Bearing::Koiogran => "xwing/move-koiogran",
        Bearing::Stop => "xwing/move-stop",
        Bearing::SegnorLeft => "xwing/move-segnor-left",
        Bearing::SegnorRight => "xwing/move-segnor-right",
        Bearing::TallonLeft => "xwing/move-tallon-left",
        Bearing::TallonRight => "xwing/move-tallon-right",
        Bearing::ReverseLeft => "xwing/move-reverse-left",
        Bearing::Reverse => "xwing/move-reverse",
        Bearing::ReverseRight => "xwing/move-reverse-right",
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

fn draw_cell(painter: &Painter, cell: Rect, option: &DialOption, hovered: bool, set: bool, offered: bool) {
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

fn draw_legend(panel: &DecisionPanel) {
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

/// The columns of a dial with these manoeuvres: the usual six, and any other that it has. A stop stands under the straights.
pub fn dial_columns(manoeuvres: impl Iterator<Item = Manoeuvre> + Clone) -> Vec<Bearing> {
    use Bearing::*;
    let all = [
        TallonLeft,
        SegnorLeft,
        TurnLeft,
        BankLeft,
        Straight,
        BankRight,
        TurnRight,
        SegnorRight,
        TallonRight,
        Koiogran,
        ReverseLeft,
        Reverse,
        ReverseRight,
    ];
    all.into_iter()
        .filter(|bearing| Bearing::ALL[..6].contains(bearing) || manoeuvres.clone().any(|it| it.bearing == *bearing))
        .collect()
}

fn speeds(options: &[DialOption]) -> std::ops::RangeInclusive<u8> {
    let speeds = options.iter().map(|option| option.manoeuvre.speed);
    speeds.clone().min().unwrap_or(1).min(1)..=speeds.max().unwrap_or(0)
}

pub(super) fn dial_height(options: &[DialOption]) -> f32 {
    CELL * speeds(options).len() as f32 + LEGEND
}

/// Gives the manoeuvre that is pointed at, and the one that is clicked.
pub(super) fn show_dial(
    panel: &mut DecisionPanel,
    options: &[DialOption],
    set: Option<Manoeuvre>,
    offered: Option<Manoeuvre>,
) -> (Option<Manoeuvre>, Option<Manoeuvre>) {
    let (columns, mut pointed, mut picked) = (dial_columns(options.iter().map(|option| option.manoeuvre)), None, None);
    for speed in speeds(options).rev() {
        let row = paint::cut_top(&mut panel.room, CELL - 4.0, 4.0);
        let figure = row.left_center() + vec2(8.0, 0.0);
        paint::text(panel.ui.painter(), figure, Align2::CENTER_CENTER, &speed.to_string(), theme::medium(14.0), MUTED);
        for (cell, &bearing) in paint::columns(row.with_min_x(row.left() + 26.0), columns.len(), 4.0).zip(&columns) {
            let manoeuvre =
                Manoeuvre::new(if speed == 0 && bearing == Bearing::Straight { Bearing::Stop } else { bearing }, speed);
            let Some(option) = options.iter().find(|option| option.manoeuvre == manoeuvre) else {
                panel.ui.painter().circle_filled(cell.center(), 1.6, mix(LINE, MUTED, 0.3));
                continue;
            };
            let response = clickable(&panel.ui, cell, &sentence_case(&text::manoeuvre_name(manoeuvre)), true);
            draw_cell(
                panel.ui.painter(),
                cell,
                option,
                response.hovered(),
                set == Some(manoeuvre),
                offered == Some(manoeuvre),
            );
            pointed = pointed.or(response.hovered().then_some(manoeuvre));
            picked = picked.or(response.clicked().then_some(manoeuvre));
        }
    }
    draw_legend(panel);
    (pointed, picked)
}
