//! Choosing who plays a seat.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::Level;
use rangeband_text::tr;
use rangeband_ui::layout::{self, choice_row};
use rangeband_ui::{Button, Text};

pub fn level_name(level: Level) -> String {
    tr!(&format!("level-{}", level.id()))
}

/// A row of choices: a person, or the computer at each level. Says whether another was chosen.
pub fn show(ui: &mut Ui, height: f32, player: &mut Option<Level>) -> bool {
    let person = Button::new(tr!("player-person")).icon(icon::USER).help(tr!("player-person-help"));
    let computer = |level: Level| {
        Button::new(level_name(level)).icon(icon::ROBOT).help(tr!(&format!("level-{}-help", level.id())))
    };
    choice_row(
        ui,
        height,
        player,
        [(None, person)].into_iter().chain(Level::ALL.map(|level| (Some(level), computer(level)))),
    )
}

/// The same, after the seat's name in a column of this width.
pub fn show_named(ui: &mut Ui, height: f32, (name, width): (&str, f32), player: &mut Option<Level>) {
    layout::line(ui, height, |ui| {
        layout::column(ui, width, |ui| layout::line(ui, height, |ui| ui.add(Text::strong(name))));
        layout::column(ui, ui.available_width(), |ui| show(ui, height, player));
    });
}
