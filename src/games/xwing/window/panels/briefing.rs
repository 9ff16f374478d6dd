//! The mission in a few lines, to be read while setting up.

use bevy::prelude::{Res, ResMut};
use rangeband_mat::Canvas;
use rangeband_text::{Tone, tr};
use rangeband_xwing::{Phase, Side};

use crate::games::xwing::window::{Table, tone};
use crate::table::panels::{TableLayout, briefing};

pub fn show_briefing(canvas: Res<Canvas>, table: Res<Table>, mut layout: ResMut<TableLayout>) {
    let (ui, mission) = (canvas.ui("briefing"), &table.view().mission);
    if table.view().phase != Phase::Setup || table.is_lab() {
        return;
    }
    if let Some(dogfight) = table.view().dogfight {
        let points = [
            ("ships/xwing", tr!("xw-brief-deploy", depth = dogfight.depth)),
            ("xwing/die-attack-hit", tr!("xw-brief-wipe-out")),
            ("xwing/lock", tr!("xw-brief-rounds", rounds = dogfight.rounds)),
        ];
        return briefing::show(&ui, &mut layout, &tr!("xw-brief-dogfight"), &points);
    }
    let (rebels, empire) =
        (tone(Side::Rebel).on(tr!("xw-step-rebel")), tone(Side::Imperial).on(tr!("xw-step-imperial")));
    let points = [
        ("xwing/container", tr!("xw-brief-containers", containers = Tone::Objective.on(tr!("xw-brief-cargo")))),
        (
            "xwing/escort",
            tr!("xw-brief-imperial", side = empire, wanted = mission.escaped_to_win, range = mission.escort_range),
        ),
        (
            "xwing/smuggler",
            tr!("xw-brief-rebel", side = rebels, wanted = mission.stolen_to_win, range = mission.steal_range),
        ),
    ];
    briefing::show(&ui, &mut layout, &tr!("xw-brief-title"), &points);
}
