//! What the screens before the table share: the stars behind them, a title, and the way back.

use bevy::prelude::NextState;
use egui::{Color32, Key, Modifiers, Rect, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::keys::{self, take_press};
use rangeband_ui::theme::MUTED;
use rangeband_ui::{Button, Text, art, layout, space};

use crate::window::Screen;

/// Spare room in the window is left round this.
const SIZE: egui::Vec2 = vec2(1440.0, 800.0);

/// Draws the stars, and lays a screen out in the middle of the window.
pub fn centred<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let window = ui.ctx().viewport_rect();
    art::cover(ui.painter(), "menu/stars", window, 0, Color32::WHITE);
    ui.scope_builder(UiBuilder::new().max_rect(Rect::from_center_size(window.center(), SIZE)), contents).inner
}

/// A screen with a title. Also says whether the player wants to go back.
pub fn titled<R>(ui: &mut Ui, title: &str, subtitle: &str, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let has_escaped = keys::are_free(ui.ctx()) && take_press(ui.ctx(), Modifiers::NONE, Key::Escape);
    centred(ui, |ui| {
        let goes_back = layout::line(ui, 64.0, |ui| {
            let back = ui.add(Button::icon_only(icon::ARROW_LEFT, tr!("back")).height(48.0));
            ui.add_space(space::MEDIUM);
            layout::stack(ui, [Text::title(title), Text::body(subtitle).rows(1).colour(MUTED)]);
            back.clicked()
        });
        ui.add_space(space::MEDIUM);
        (contents(ui), goes_back || has_escaped)
    })
}

/// A screen whose way back leads to the menu.
pub fn show_page<R>(
    canvas: &Canvas,
    next: &mut NextState<Screen>,
    title: &str,
    subtitle: &str,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (answer, is_leaving) = titled(&mut canvas.ui(title), title, subtitle, contents);
    if is_leaving {
        next.set(Screen::Menu);
    }
    answer
}
