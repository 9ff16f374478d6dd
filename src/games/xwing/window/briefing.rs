//! The mission in a few lines, to be read while setting up.

use bevy::prelude::{Res, ResMut};
use rangeband_xwing::{Phase, Side};

use super::{Table, tone};
use crate::overlay::{Frame, briefing};
use crate::window::Canvas;
use crate::words::{Tone, say};

pub fn show_briefing(canvas: Res<Canvas>, table: Res<Table>, mut frame: ResMut<Frame>) {
    let (ui, mission) = (canvas.ui("briefing"), &table.view().mission);
    if table.view().phase != Phase::Setup || table.is_lab() {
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
    briefing::show(&ui, &mut frame, &say!("xw-brief-title"), &points);
}
