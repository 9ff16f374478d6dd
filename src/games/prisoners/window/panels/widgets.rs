//! The small widgets that several panels share.

use egui::{Align2, Color32, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use egui_phosphor::regular as icon;
use rangeband_text::{self as text, Explanation};
use rangeband_ui::theme::{self, GOLD, TEXT};
use rangeband_ui::{Button, layout, paint};

use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::Miniature;

pub const STEPPER_SIDE: f32 = 32.0;
pub const STEPPER_WIDTH: f32 = 3.0 * STEPPER_SIDE;

/// A model on its base, in a square that leaves room for most of a weapon.
pub fn portrait(ui: &mut Ui, miniature: Miniature, side: f32) {
    let square = ui.allocate_exact_size(Vec2::splat(side), Sense::hover()).0;
    miniature.draw(ui.painter(), Disc::within(square.shrink(side * 0.08)), Color32::WHITE);
}

/// A number between a minus and a plus button. `barred` is why it can go no higher.
pub fn stepper(ui: &mut Ui, value: &mut u8, [less, more]: [String; 2], barred: Option<Explanation>) {
    ui.allocate_ui(Vec2::new(STEPPER_WIDTH, STEPPER_SIDE), |ui| {
        layout::line(ui, STEPPER_SIDE, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let button = |sign, name| Button::icon_only(sign, name).height(STEPPER_SIDE).repeats(true);
            *value -= u8::from(ui.add(button(icon::MINUS, less).enabled(*value > 0)).clicked());
            let (cell, ink) = (ui.allocate_space(Vec2::splat(STEPPER_SIDE)).1, if *value > 0 { GOLD } else { TEXT });
            paint::text(ui.painter(), cell.center(), Align2::CENTER_CENTER, &value.to_string(), theme::bold(18.0), ink);
            *value += u8::from(ui.add(button(icon::PLUS, more).barred(barred)).clicked());
        });
    });
}

/// Has a screen reader say more than is written.
pub fn spoken(response: Response, words: &str) -> Response {
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text::plain(words)));
    response
}
