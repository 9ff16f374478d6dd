//! A manoeuvre in small: its arrow and its speed, in the shape of its colour.

use egui::{Align2, Painter, Rect, Response, Sense, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use rangeband_text::sentence_case;
use rangeband_ui::theme::{self, INK, mix};
use rangeband_ui::{art, paint};
use rangeband_xwing::{Colour, Manoeuvre};

use super::dial_face::{bearing_art, draw_shape, ink};
use crate::games::xwing::text;

pub const CHIP: Vec2 = vec2(36.0, 20.0);

/// `turn` is how far clockwise its arrow is turned, in radians.
pub fn draw_move_chip(painter: &Painter, rect: Rect, manoeuvre: Manoeuvre, colour: Colour, turn: f32) {
    let (ink, aside) = (ink(colour), vec2(rect.width() * 0.17, 0.0));
    draw_shape(painter, rect, colour, mix(INK, ink, 0.12), Stroke::new(1.0, mix(INK, ink, 0.85)));
    art::draw_turned(painter, bearing_art(manoeuvre.bearing), rect.center() - aside, rect.height() * 0.7, turn, ink);
    let speed = manoeuvre.speed.to_string();
    paint::text(painter, rect.center() + aside * 1.2, Align2::CENTER_CENTER, &speed, theme::bold(12.0), ink);
}

pub fn move_chip(ui: &mut Ui, manoeuvre: Manoeuvre, colour: Colour) -> Response {
    let (rect, response) = ui.allocate_exact_size(CHIP, Sense::hover());
    draw_move_chip(ui.painter(), rect, manoeuvre, colour, 0.0);
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, sentence_case(&text::manoeuvre_name(manoeuvre))));
    response
}
