//! The scenario in a few lines, to be read while setting up.

use bevy::prelude::{Res, ResMut};

use rangeband_text::tr;

use crate::games::prisoners::window::Table;
use crate::table::panels::{TableLayout, briefing};

pub fn show_briefing(table: Res<Table>, mut layout: ResMut<TableLayout>) {
    let rules = &table.view().rules;
    if table.view().turn > 0 || table.is_lab() {
        return;
    }
    let points = [
        ("prisoners/cage-shut", tr!("pw-brief-cages", freed = rules.freed_points, alive = rules.survivor_points)),
        (
            "prisoners/marks/lost",
            tr!(
                "pw-brief-fight",
                trooper = rules.trooper_points,
                independent = rules.independent_points,
                officer = rules.officer_points
            ),
        ),
        ("prisoners/die-4", tr!("pw-turns-help", turns = rules.turns, roll = rules.extra_turn_roll)),
        ("prisoners/marks/acted", tr!("pw-house-rules")),
    ];
    briefing::show(&mut layout, &tr!("pw-brief-title"), &points);
}
