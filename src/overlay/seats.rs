//! Choosing who plays a seat.

use bevy_egui::egui::{Rect, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::Level;

use super::{Button, paint};
use crate::words::say;

pub fn level_name(level: Level) -> String {
    say!(&format!("level-{}", level.id()))
}

/// A row of choices: a person, or the computer at each level. Says whether another was chosen.
pub fn choose_player(ui: &Ui, row: Rect, player: &mut Option<Level>) -> bool {
    let before = *player;
    let choices = [None].into_iter().chain(Level::ALL.map(Some));
    for (choice, slot) in choices.zip(paint::columns(row, 1 + Level::ALL.len(), 6.0)) {
        let button = match choice {
            None => Button::new(say!("player-person")).icon(icon::USER).help(say!("player-person-help")),
            Some(level) => {
                Button::new(level_name(level)).icon(icon::ROBOT).help(say!(&format!("level-{}-help", level.id())))
            }
        };
        if button.chosen(before == choice).clicked(ui, slot) {
            *player = choice;
        }
    }
    *player != before
}
