//! The screens before the table.

mod drops;
mod menu;
pub mod muster;
mod reference;
mod saved_games;
mod scenario_list;
mod settings;
mod watch;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Key, Modifiers, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::{Button, art, paint};
use crate::window::{Canvas, Screen};
use crate::words::say;

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, reference::plugin, saved_games::plugin)).add_plugins((
        drops::plugin,
        scenario_list::plugin,
        settings::plugin,
        watch::plugin,
    ));
}

/// Draws the stars, and gives the room in the middle of the window that a screen is laid out in.
fn backdrop(ui: &Ui) -> egui::Rect {
    art::cover(ui.painter(), "menu/stars", ui.max_rect(), 0, Color32::WHITE);
    egui::Rect::from_center_size(ui.max_rect().center(), vec2(1440.0, 800.0))
}

/// A screen with a title and a way back to the menu. Gives the room under the title.
pub fn page(canvas: &Canvas, ui: &Ui, next: &mut NextState<Screen>, title: &str, subtitle: &str) -> egui::Rect {
    let (room, leaving) = inner_page(canvas, ui, title, subtitle);
    if leaving {
        next.set(Screen::Menu);
    }
    room
}

/// As [`page`], but only says whether the player wants to go back.
fn inner_page(canvas: &Canvas, ui: &Ui, title: &str, subtitle: &str) -> (egui::Rect, bool) {
    let mut room = backdrop(ui);
    let head = paint::cut_top(&mut room, 64.0, 22.0);
    let back = Button::icon_only(icon::ARROW_LEFT, say!("back"));
    let leaving = back.clicked(ui, Align2::LEFT_CENTER.anchor_size(head.left_center(), vec2(48.0, 48.0)))
        || canvas.pressed(Modifiers::NONE, Key::Escape);
    paint::text_within(ui.painter(), head.min + vec2(68.0, 20.0), 1300.0, title, theme::bold(32.0), TEXT);
    paint::text_within(ui.painter(), head.min + vec2(68.0, 52.0), 1300.0, subtitle, theme::regular(15.0), MUTED);
    (room, leaving)
}
