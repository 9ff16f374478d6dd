//! The guide's card: one step at a time, over the log.

use bevy::prelude::{Res, ResMut};
use egui::{Color32, Ui};
use egui_phosphor::regular as icon;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::theme::{GOOD, MUTED, SHIELD, TEXT};
use rangeband_ui::{Button, Icon, Meter, Panel, Text, layout, space, tutorial_targets};

use super::StepKind;
use crate::table::dialogs::Open;
use crate::table::panels::toast::Toast;
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{GameUi, Table};

/// The guide's own colour, which no side has.
pub const GUIDE: Color32 = SHIELD;

pub fn show_guide<G: GameUi>(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut layout: ResMut<TableLayout>,
    mut table: ResMut<Table<G>>,
    mut toast: ResMut<Toast>,
) {
    // The lesson has a finish of its own.
    table.open.take_if(|open| *open == Open::Result);
    let is_watching = table.is_playing_back();
    let Some(lesson_progress) = &mut table.lesson_progress else { return };
    let (lesson, now) = (lesson_progress.lesson.clone(), lesson_progress.step());
    if lesson_progress.shown.is_none_or(|(shown, _)| shown != now && !is_watching) {
        lesson_progress.shown = Some((now, canvas.now()));
        // A refusal would still ask for the step before.
        toast.clear();
    }
    let index = lesson_progress.shown.map_or(now, |(shown, _)| shown).min(lesson.steps.len() - 1);
    let (step, is_done) = (&lesson.steps[index], index < now);
    let button = (!is_watching && !is_done).then(|| match step.kind {
        StepKind::Read => Button::primary(tr!("learn-next")).icon(icon::ARROW_RIGHT),
        StepKind::Try(_) => Button::new(tr!("learn-skip")).icon(icon::SKIP_FORWARD),
        StepKind::Play(_) => Button::new(tr!("learn-help")).icon(icon::MAGIC_WAND),
    });
    let is_tried = button.is_some() && matches!(step.kind, StepKind::Try(is_done) if is_done(&table, &mat));
    tutorial_targets::listen(&canvas.ctx);
    let card = GuideCard {
        steps: &Vec::from_iter(lesson.steps.iter().map(|step| lesson.words(step))),
        index,
        is_done,
        button,
    };
    let panel = Floating::new("guide", Dock::OverLog).on(Panel::raised().accent(GUIDE));
    if layout.show(panel, |ui| card.show(ui)) == Some(true) || is_tried {
        table.do_step();
        canvas.animate();
    }
}

struct GuideCard<'a> {
    /// Each step's title and text.
    steps: &'a [(String, String)],
    index: usize,
    is_done: bool,
    /// `None` while the table plays out.
    button: Option<Button>,
}

impl GuideCard<'_> {
    /// Says whether its button was pressed.
    fn show(self, ui: &mut Ui) -> bool {
        layout::line(ui, 20.0, |ui| {
            ui.add(Icon { sign: icon::GRADUATION_CAP, size: 19.0, colour: GUIDE });
            let count = Text::small(tr!("learn-progress", step = self.index + 1, steps = self.steps.len()));
            layout::ends(ui, |ui| ui.add(Text::caption(tr!("learn-caption")).colour(GUIDE)), |ui| ui.add(count));
        });
        ui.add(Meter::new((self.index + usize::from(self.is_done)) as f64 / self.steps.len() as f64, GUIDE));
        let lines = |(title, text): &(String, String)| [Text::subheading(title).rows(2), Text::body(text).colour(TEXT)];
        // Every step gets the room of the longest, so that the camera holds still.
        let height = |step| lines(step).iter().map(|line| line.height(ui) + space::TINY).sum::<f32>();
        let spare = self.steps.iter().map(height).fold(0.0, f32::max) - height(&self.steps[self.index]);
        layout::stack(ui, lines(&self.steps[self.index]));
        ui.add_space(spare);
        layout::line(ui, space::PANEL_CONTROL, |ui| {
            let Some(button) = self.button else {
                let (sign, colour) = if self.is_done { (icon::CHECK_CIRCLE, GOOD) } else { (icon::EYE, MUTED) };
                ui.add(Icon { sign, size: 24.0, colour });
                ui.add(Text::label(tr!("learn-watch")).colour(colour));
                return false;
            };
            ui.add(button.min_width(f32::INFINITY).height(space::PANEL_CONTROL)).clicked()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::{click, harness, shows};

    #[test]
    fn the_card_shows_one_step_and_its_button_leads_on() {
        let steps =
            [("Look", "This is the mat."), ("Fly", "Drag your ship.")].map(|(a, b)| (a.to_owned(), b.to_owned()));
        let screen = &mut harness(0, |ui, index| {
            let card = GuideCard { steps: &steps, index: *index, is_done: false, button: Some(Button::new("Next")) };
            *index += usize::from(card.show(ui));
        });
        click(screen, "Next");
        assert!(shows(screen, "Drag your ship.") && !shows(screen, "This is the mat."));
    }
}
