//! The table's size and its asteroids.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::{Button, layout};
use rangeband_xwing::{Mission, ScenarioFile, Table, ZoneFor, fields};

use super::zone_form;
use crate::table::editor::form;

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission) -> bool {
    form::section(ui, &tr!("xs-size"));
    let usual = Table::default();
    let sizes = [
        (usual, "xs-table-usual", icon::SQUARE),
        (Table { width: 2.0 * usual.width, ..usual }, "xs-table-double", icon::RECTANGLE),
    ];
    let sizes = sizes.map(|(table, id, sign)| (table, Button::new(tr!(id)).icon(sign)));
    let mut is_changed = layout::choice_row(ui, form::CONTROL, &mut file.table, sizes);
    is_changed |= form::number(ui, &fields::WIDTH, &mut file.table.width);
    is_changed |= form::number(ui, &fields::DEPTH, &mut file.table.depth);

    form::section(ui, &tr!("xs-obstacles"));
    let usual = file.usual_asteroids(mission);
    let mut count = file.asteroids.unwrap_or(usual);
    if form::number(ui, &fields::ASTEROIDS, &mut count) {
        (file.asteroids, is_changed) = (Some(count).filter(|&count| count != usual), true);
    }
    if let Some(zone) = mission.zones().iter().find(|zone| zone.holds == ZoneFor::Asteroids && count > 0) {
        is_changed |= zone_form::show_fixing(ui, file, mission, zone);
    }
    is_changed
}
