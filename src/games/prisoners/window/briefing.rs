//! The scenario in a few lines, to be read while setting up.

use bevy::prelude::{Res, ResMut};

use super::Table;
use crate::overlay::{Frame, briefing};
use crate::window::Canvas;
use crate::words::say;

pub fn show_briefing(canvas: Res<Canvas>, table: Res<Table>, mut frame: ResMut<Frame>) {
    let rules = &table.view().rules;
    if table.view().turn > 0 || table.is_lab() {
        return;
    }
    let points = [
        ("prisoners/cage-shut", say!("pw-brief-cages", freed = rules.freed_points, alive = rules.survivor_points)),
        (
            "prisoners/role-melee",
            say!(
                "pw-brief-fight",
                trooper = rules.trooper_points,
                independent = rules.independent_points,
                officer = rules.officer_points
            ),
        ),
        ("prisoners/die-4", say!("pw-turns-help", turns = rules.turns, roll = rules.extra_turn_roll)),
        ("prisoners/role-officer", say!("pw-house-rules")),
    ];
    briefing::show(&canvas.ui("briefing"), &mut frame, &say!("pw-brief-title"), &points);
}
