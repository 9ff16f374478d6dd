//! The mission in a few lines, to be read while setting up.

use bevy::prelude::{Res, ResMut};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_xwing::Phase;

use crate::games::xwing::text;
use crate::games::xwing::window::{Table, pictures};
use crate::table::panels::{TableLayout, briefing};

pub fn show_briefing(canvas: Res<Canvas>, table: Res<Table>, mut layout: ResMut<TableLayout>) {
    let view = table.view();
    if view.phase != Phase::Setup || table.is_lab() {
        return;
    }
    let lines = text::briefing(&view.mission, view.factions).into_iter();
    let points = Vec::from_iter(lines.map(|(picture, words)| (pictures::named(picture, "xwing/marker"), words)));
    if !points.is_empty() {
        briefing::show(&mut layout, &tr!("xw-brief-title"), &points);
    }
}
