//! The mission in a few lines, to be read while setting up.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Align2, vec2};
use rangeband_xwing::{Phase, Side};

use super::{Table, tone};
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::{Frame, art, paint};
use crate::window::Canvas;
use crate::words::{Tone, say};

const INDENT: f32 = 42.0;
const SPACING: f32 = 10.0;

pub fn show_briefing(canvas: Res<Canvas>, table: Res<Table>, mut frame: ResMut<Frame>) {
    let (ui, mission) = (canvas.ui("briefing"), &table.view().mission);
    if table.view().phase != Phase::Setup {
        return;
    }
    let (rebels, empire) =
        (tone(Side::Rebel).on(say!("xw-step-rebel")), tone(Side::Imperial).on(say!("xw-step-imperial")));
    let points = [
        ("xwing/container", say!("xw-brief-containers", containers = Tone::Objective.on(say!("xw-brief-cargo")))),
        (
            "xwing/escort",
            say!("xw-brief-imperial", side = empire, wanted = mission.escaped_to_win, range = mission.escort_range),
        ),
        (
            "xwing/smuggler",
            say!("xw-brief-rebel", side = rebels, wanted = mission.stolen_to_win, range = mission.steal_range),
        ),
    ];
    let (width, ink) = (frame.right.width() - INDENT - 28.0, theme::mix(TEXT, MUTED, 0.25));
    let points =
        points.map(|(sign, text)| (sign, paint::paragraph(ui.painter(), &text, theme::regular(14.0), ink, width)));
    let height = 46.0 + points.iter().map(|(_, words)| words.size().y + SPACING).sum::<f32>();
    if height > frame.right.height() {
        return;
    }
    let mut room = paint::titled_panel(ui.painter(), frame.take_right(height), &say!("xw-brief-title"), "");
    for (sign, words) in points {
        let row = paint::cut_top(&mut room, words.size().y, SPACING);
        art::draw(ui.painter(), sign, row.min + vec2(17.0, 17.0), 28.0);
        paint::describe(&ui, row, sign, words.text());
        paint::put(ui.painter(), row.min + vec2(INDENT, 0.0), Align2::LEFT_TOP, words);
    }
}
