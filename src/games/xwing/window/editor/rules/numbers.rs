//! The numbers that a mission declares, and those that it has written in.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::same_word;
use rangeband_text::{sentence_case, shortened, tr, try_message, values};
use rangeband_ui::{Button, layout};
use rangeband_xwing::{Amount, Mission, ScenarioFile, Value, fields};

use super::change_mission;
use crate::table::editor::form::{self, wide};

/// The checker has no limit on points to speak of, but a form needs one that can be read.
const LARGEST: f64 = 9999.0;
const LENGTH_STEP: f64 = 10.0;
const LONGEST_LIST: usize = 8;

pub fn show(ui: &mut Ui, file: &mut ScenarioFile, mission: &Mission) -> bool {
    let before = file.clone();
    let mut is_changed = change_mission(file, mission, |changed| {
        let mut is_changed = false;
        for (title, are_lengths) in [("xs-page-numbers", false), ("xs-lengths", true)] {
            let places =
                Vec::from_iter((0..mission.numbers.len()).filter(|&it| mission.numbers[it].length == are_lengths));
            if !places.is_empty() {
                form::section(ui, &tr!(title));
            }
            for place in places {
                is_changed |= show_number(ui, &before, changed, place);
            }
        }
        form::section(ui, &tr!("xs-ending"));
        is_changed |= show_fixed(ui, form::Number::of(&fields::ROUNDS), &mut changed.rounds);
        is_changed | form::toggle(ui, &fields::POINTS_DECIDE, &mut changed.points_decide)
    });
    let listed = file.dogfight.as_mut().unwrap_or(&mut file.mission);
    let reset = Button::new(tr!("xs-numbers-reset")).icon(icon::ARROW_COUNTER_CLOCKWISE).enabled(!listed.is_empty());
    if ui.add(wide(reset)).clicked() {
        listed.clear();
        is_changed = true;
    }
    is_changed
}

/// Its name and its help. A mission that has no words goes by its numbers' ids.
pub fn words(mission: &Mission, id: &str, nth: Option<usize>) -> (String, String) {
    let own = |message: String| {
        try_message(&message, Some(&values!(count = nth.unwrap_or(0)))).filter(|_| !mission.id.is_empty())
    };
    let written = sentence_case(&shortened(id).replace('_', " "));
    let written = nth.map_or(written.clone(), |nth| tr!("editor-field-of-item", field = written, number = nth + 1));
    (own(format!("xs-number-{id}")).unwrap_or(written), own(format!("xs-number-{id}-help")).unwrap_or_default())
}

fn show_number(ui: &mut Ui, file: &ScenarioFile, mission: &mut Mission, place: usize) -> bool {
    let mut number = mission.numbers[place].clone();
    let (least, most) = mission.limits_of(&number, file.table).into_inner();
    let at = file.number_path(mission, &number.id);
    let row = |nth: Option<usize>| {
        let (name, help) = words(mission, &number.id, nth);
        let row = form::Number::new(name, least, (most.min(LARGEST) * 10.0).floor() / 10.0).help(help);
        row.step(if number.length { LENGTH_STEP } else { 1.0 }).at(nth.map_or(at.clone(), |nth| at.item(nth)))
    };
    let is_changed = match &mut number.value {
        Value::One(value) => show_figure(ui, row(None), value, number.length),
        Value::List(values) => {
            let shown = values.iter_mut().enumerate().take(LONGEST_LIST);
            let changes = shown.map(|(nth, value)| show_figure(ui, row(Some(nth)), value, number.length));
            changes.fold(false, |any, it| any | it) | show_list_buttons(ui, values, least)
        }
    };
    mission.numbers[place] = number;
    is_changed
}

/// What a file has that is no number is shown as 0, with its fault.
fn show_figure(ui: &mut Ui, row: form::Number, value: &mut f64, is_length: bool) -> bool {
    let mut shown = if value.is_nan() { 0.0 } else { *value };
    row.show(ui, &mut shown).then(|| *value = if is_length { shown } else { shown.round() }).is_some()
}

fn show_list_buttons(ui: &mut Ui, values: &mut Vec<f64>, least: f64) -> bool {
    let buttons = [
        (values.len().saturating_sub(1), Button::new(tr!("xs-list-shorter")).enabled(values.len() > 1)),
        (values.len() + 1, Button::new(tr!("xs-list-longer")).enabled(values.len() < LONGEST_LIST)),
    ];
    let length = layout::button_row(ui, form::CONTROL, buttons);
    length.map(|length| values.resize(length, values.last().copied().unwrap_or(least))).is_some()
}

fn show_fixed(ui: &mut Ui, row: form::Number, amount: &mut Amount) -> bool {
    let Amount::Fixed(value) = amount else { return false };
    show_figure(ui, row, value, false)
}

/// A figure of a piece or a victory, which is either written in or else one of the mission's numbers.
pub fn show_amount(
    ui: &mut Ui,
    file: &ScenarioFile,
    mission: &mut Mission,
    row: form::Number,
    amount: impl Fn(&mut Mission) -> Option<&mut Amount>,
) -> bool {
    match amount(mission) {
        Some(Amount::Named(id)) => {
            let id = id.clone();
            let place = mission.numbers.iter().position(|it| same_word(&it.id, &id));
            place.is_some_and(|place| show_number(ui, file, mission, place))
        }
        fixed => fixed.is_some_and(|fixed| show_fixed(ui, row, fixed)),
    }
}
