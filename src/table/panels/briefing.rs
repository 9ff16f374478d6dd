//! A scenario in a few lines, to be read while setting up.

use egui::{Sense, Ui, Vec2};
use rangeband_ui::theme::SOFT;
use rangeband_ui::{Text, art};

use super::TableLayout;
use super::layout::{Dock, Floating};

/// Each point has a picture.
pub fn show(layout: &mut TableLayout, title: &str, points: &[(&str, String)]) {
    let panel = Floating::new("briefing", Dock::BottomRight).titled(Text::caption(title)).most(330.0).least(120.0);
    layout.show(panel, |ui| show_points(ui, points));
}

pub fn show_points(ui: &mut Ui, points: &[(&str, String)]) {
    for (picture, words) in points {
        ui.horizontal_top(|ui| {
            let sign = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover()).0;
            art::draw(ui.painter(), picture, sign.center(), sign.width());
            ui.add(Text::note(words).colour(SOFT));
        });
    }
}
