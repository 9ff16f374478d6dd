//! The lines that the players read during the set-up.

use egui::{Context, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{self as text, tr};
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::theme::SOFT;
use rangeband_ui::{Button, Card, Dialog, Field, Picture, Text, space};
use rangeband_xwing::{BriefingLine, MAX_BRIEFING, Mission, ScenarioFile};

use super::{change_mission, forces, library};
use crate::games::xwing::text::briefing_line;
use crate::games::xwing::window::pictures;
use crate::table::editor::form::wide;

const PICTURE: f32 = 30.0;
const PICTURES_ACROSS: usize = 12;
/// No more of a line is shown in a game.
const LONGEST_LINE: usize = 200;

/// A line that is being written, with its place in the briefing and what it said before.
pub struct Writing {
    place: usize,
    before: BriefingLine,
    line: BriefingLine,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Cancel,
    Remove,
    Keep,
}

pub fn show(ui: &mut Ui, file: &ScenarioFile, mission: &Mission, writing: &mut Option<Writing>) {
    let mut write = |place, line: BriefingLine| *writing = Some(Writing { place, before: line.clone(), line });
    ui.add_space(space::TINY);
    for (place, line) in mission.briefing.iter().enumerate().take(MAX_BRIEFING + 1) {
        let words = briefing_line(mission, forces::factions(file, mission), line);
        let card = Card::button(&tr!("xs-line", number = place + 1), true)
            .show(ui, |ui, _| {
                ui.horizontal_top(|ui| {
                    ui.add(Picture::new(pictures::named(&line.picture, "xwing/marker"), Vec2::splat(PICTURE)));
                    ui.add(Text::note(&words).colour(SOFT));
                })
            })
            .response;
        if card.clicked() {
            write(place, BriefingLine { picture: line.picture.clone(), text: text::plain(&words) });
        }
    }
    let add = Button::new(tr!("xs-line-add")).icon(icon::PLUS).enabled(mission.briefing.len() < MAX_BRIEFING);
    if ui.add(wide(add.help(tr!("xs-line-add-help", most = MAX_BRIEFING)))).clicked() {
        write(mission.briefing.len(), BriefingLine { picture: "marker".into(), text: String::new() });
    }
}

pub fn show_dialog(ctx: &Context, file: &mut ScenarioFile, writing: &mut Option<Writing>) -> bool {
    let Some((open, mission)) = writing.as_mut().and_then(|open| Some((open, file.mission_in_force(library())?)))
    else {
        return false;
    };
    let (title, is_new) = (tr!("xs-line", number = open.place + 1), open.place >= mission.briefing.len());
    let dialog = Dialog { title: &title, text: &tr!("xs-line-help"), width: 900.0 };
    let (answer, dismissed) = dialog.show(ctx, |ui| show_line(ui, &mut open.line, is_new));
    let answer = answer.or(dismissed.then_some(Answer::Cancel));
    let Some(Writing { place, before, line }) = writing.take_if(|_| answer.is_some()) else { return false };
    // A shipped line that is left as it was still follows the language and the numbers.
    let is_changed = answer == Some(Answer::Remove) || answer == Some(Answer::Keep) && line != before;
    change_mission(file, &mission, |mission| {
        let line = Some(line).filter(|_| answer == Some(Answer::Keep));
        let end = mission.briefing.len();
        mission.briefing.splice(place.min(end)..(place + 1).min(end), line);
        is_changed
    })
}

fn show_line(ui: &mut Ui, line: &mut BriefingLine, is_new: bool) -> Option<Answer> {
    let entered = rangeband_ui::keys::take_press(ui.ctx(), egui::Modifiers::NONE, egui::Key::Enter);
    ui.add(Field::new(&tr!("xs-line-words"), &mut line.text, LONGEST_LINE).taking_keys());
    for (row, names) in library().pictures.chunks(PICTURES_ACROSS).enumerate() {
        layout::columns(ui, PICTURES_ACROSS, space::TINY, |column, ui| {
            let Some(name) = names.get(column) else { return };
            let label = tr!("xs-line-picture", number = row * PICTURES_ACROSS + column + 1);
            let card = Card::button(&label, true).chosen(*name == line.picture).show(ui, |ui, _| {
                ui.vertical_centered(|ui| ui.add(Picture::new(pictures::named(name, ""), Vec2::splat(PICTURE))))
            });
            if card.response.clicked() {
                line.picture.clone_from(name);
            }
        });
    }
    let has_words = !line.text.trim().is_empty();
    let answers = [
        Some((Answer::Cancel, Button::new(tr!("cancel")))),
        (!is_new).then(|| (Answer::Remove, Button::new(tr!("xs-line-remove")).icon(icon::TRASH))),
        Some((Answer::Keep, Button::primary(tr!("xs-line-keep")).enabled(has_words))),
    ];
    button_row(ui, space::CONTROL, answers.into_iter().flatten()).or((entered && has_words).then_some(Answer::Keep))
}
