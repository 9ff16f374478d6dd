//! The enemy's best answer to the set-up on the mat.

use bevy::prelude::Res;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_coach::{Answer, Setup};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, tr};
use rangeband_ui::theme::{SOFT, TEXT};
use rangeband_ui::{Button, Text, layout};

use super::Lab;
use crate::table::{DuelUi, Table};

/// Says whether its drawing was switched on or off.
pub fn show<G: DuelUi>(ui: &mut Ui, lab: &Lab<G>, setup: &Setup<G>, answer: Option<&Answer<G>>) -> bool {
    let (sign, id) =
        if lab.is_answer_hidden { (icon::EYE_SLASH, "lab-answer-show") } else { (icon::EYE, "lab-answer-hide") };
    let title = |ui: &mut Ui| ui.add(Text::label(tr!("lab-answer")).colour(SOFT));
    let switch = |ui: &mut Ui| ui.add(Button::flat(sign, tr!(id)).height(24.0)).clicked();
    let is_switched = layout::line(ui, 24.0, |ui| layout::ends(ui, title, switch).1);
    let words = match answer.map(|answer| (answer.rating, answer.steps.first())) {
        _ if !lab.is_whole => Text::small(tr!("setups-save-help")),
        None => Text::small(tr!("hint-thinking")),
        Some((_, None)) => Text::small(tr!("lab-answer-none")),
        Some((Some(rating), _)) => {
            Text::small(tr!("lab-answer-setup", chance = text::estimate(&rating, setup.seat))).colour(TEXT)
        }
        Some((None, Some(first))) => {
            let lines = G::advice(&first.view, setup.enemy(), &first.plan, &first.motive);
            let (what, why) = lines.into_iter().next().unwrap_or_default();
            Text::small(tr!("lab-answer-opening", what = what, why = why)).colour(TEXT)
        }
    };
    ui.add(words.rows(7));
    is_switched
}

pub fn sketch_answer<G: DuelUi>(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table<G>>, lab: Res<Lab<G>>) {
    let is_shown = !lab.is_answer_hidden && table.lab_seat().is_some();
    let answer = lab.drafted().filter(|_| is_shown).and_then(|setup| lab.findings.of(setup)?.answer.as_ref());
    for step in answer.iter().flat_map(|answer| &answer.steps) {
        G::sketch_plan(&mat.sketch(&canvas, false), &step.view, &step.decision, &step.plan);
    }
}
