//! The numbers of the rules.

use egui::Ui;
use rangeband_core::Field;
use rangeband_prisoners::{Library, ScenarioFile};
use rangeband_text::tr;

use crate::table::editor::form;

pub const TABLE: [&str; 4] =
    ["rules.table_width", "rules.table_depth", "rules.deployment_depth", "rules.cage_diameter"];

const SCORING: [&str; 7] = [
    "rules.turns",
    "rules.extra_turn_roll",
    "rules.freed_points",
    "rules.trooper_points",
    "rules.independent_points",
    "rules.officer_points",
    "rules.survivor_points",
];

const RECRUITING: [&str; 5] = [
    "rules.company_points",
    "rules.fewest_models",
    "rules.most_models",
    "rules.independent_copies",
    "rules.trooper_copies",
];

/// A number that is the shipped one is left out of the file. Another that no longer has room is cut back.
pub fn set(file: &mut ScenarioFile, field: &Field, number: f64) {
    let shipped = &Library::shipped().rules;
    let write = |file: &mut ScenarioFile, field: &Field, number: f64| {
        let is_usual = shipped.numbers().any(|(other, usual)| other.path == field.path && usual == number);
        file.rules.set(field, (!is_usual).then_some(number));
    };
    write(file, field, number);
    let rules = shipped.changed(&file.rules);
    for (field, number) in rules.numbers() {
        let most = rules.limits(&field).most;
        if most < field.most && number > most {
            write(file, &field, most);
        }
    }
}

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, is_shown: impl Fn(&str) -> bool) {
    let rules = Library::shipped().rules.changed(&file.rules);
    for (field, mut number) in rules.numbers().filter(|it| is_shown(it.0.path)) {
        if form::number(ui, &rules.limits(&field), &mut number) {
            set(file, &field, number);
        }
    }
}

pub fn show_others(ui: &mut Ui, file: &mut ScenarioFile) {
    form::section(ui, &tr!("pe-turns-and-points"));
    show(ui, file, |path| SCORING.contains(&path));
    form::section(ui, &tr!("pe-recruiting"));
    show(ui, file, |path| RECRUITING.contains(&path));
    form::section(ui, &tr!("pe-other-rules"));
    show(ui, file, |path| !TABLE.iter().chain(&SCORING).chain(&RECRUITING).any(|it| *it == path));
}
