//! The mission in a few lines: beside the mat while setting up, and from the menu at any time.

use bevy::prelude::{Res, ResMut};
use egui::Context;
use rangeband_text::tr;
use rangeband_ui::{Button, Dialog, Picture, layout};
use rangeband_xwing::{Phase, View};

use crate::games::xwing::text;
use crate::games::xwing::window::{Table, pictures};
use crate::table::panels::{TableLayout, briefing};

const DIALOG_WIDTH: f32 = 520.0;

fn points(view: &View) -> Vec<(&'static str, String)> {
    let lines = text::briefing(&view.mission, view.factions).into_iter().chain(text::tournament_briefing(view));
    lines.map(|(picture, words)| (pictures::named(picture, "xwing/marker"), words)).collect()
}

pub fn show_briefing(table: Res<Table>, mut layout: ResMut<TableLayout>) {
    let view = table.view();
    if view.phase == Phase::Setup && !table.is_lab() && !table.is_reviewing() && !view.mission.briefing.is_empty() {
        briefing::show(&mut layout, &tr!("xw-brief-title"), &points(view));
    }
}

/// Says whether it was closed.
pub fn show_again(ctx: &Context, view: &View) -> bool {
    let (title, points) = (tr!("xw-brief-title"), points(view));
    let text = if points.is_empty() { tr!("xw-brief-none") } else { String::new() };
    let (is_closed, is_dismissed) = Dialog { title: &title, text: &text, width: DIALOG_WIDTH }.show(ctx, |ui| {
        ui.add(Picture::new(pictures::of_mission(&view.mission), egui::vec2(DIALOG_WIDTH, 150.0)));

        briefing::show_points(ui, &points);
        layout::button_column(ui, [((), Button::primary(tr!("close")))]).is_some()
    });
    is_closed || is_dismissed
}
