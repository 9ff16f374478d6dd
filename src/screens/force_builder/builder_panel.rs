//! What the builder looks like: the offers, the roster and the summary, side by side.

use bevy::prelude::{Res, ResMut};
use egui::{Align, Color32, Key, Layout, Modifiers, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Cause;
use rangeband_mat::Canvas;
use rangeband_storage::settings::Control;
use rangeband_text::{self as text, Explanation, tr};
use rangeband_ui::keys::{self, take_press};
use rangeband_ui::layout::{self, button_column, button_row};
use rangeband_ui::theme::{DANGER, GOOD, MUTED, TEXT};
use rangeband_ui::{Button, Field, Panel, Text, space};

use super::builder::{Builder, Open, Shown};
use super::force_list::ForceList;
use super::questions::Question;
use super::{ForceCatalogue, ForcePicker, force_list, widgets};
use crate::screens::page;

const LONGEST_NAME: usize = 60;
const OFFERS_WIDTH: f32 = 560.0;
const SUMMARY_WIDTH: f32 = 300.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum BuilderAction<F> {
    Change(F),
    Rename(String),
    Undo,
    Export,
    Use,
    Leave,
}

pub fn show_builder<A: ForceCatalogue>(canvas: Res<Canvas>, mut picker: ResMut<ForcePicker<A>>) {
    let ForcePicker { builder: Some(builder), list: ForceList { catalogue, .. }, questions, .. } = &mut *picker else {
        return;
    };
    let keyed = canvas.asked(Control::UNDO).then_some(BuilderAction::Undo);
    let Some(action) = builder.show(&mut canvas.ui("builder"), catalogue).or(keyed) else { return };
    match builder.carry_out(catalogue, action) {
        Some(BuilderAction::Export) => questions.push(Question::export::<A>(builder.force.clone())),
        Some(action) => picker.leave_builder(matches!(action, BuilderAction::Use)),
        None => {}
    }
    canvas.animate();
}

impl<A: ForceCatalogue> Builder<A> {
    /// Gives back an action that is no change to the force.
    pub(super) fn carry_out(
        &mut self,
        catalogue: &A,
        action: BuilderAction<A::Force>,
    ) -> Option<BuilderAction<A::Force>> {
        match action {
            BuilderAction::Change(force) => self.change(catalogue, force),
            BuilderAction::Rename(name) => {
                A::rename(&mut self.force, name);
                self.save(catalogue);
            }
            BuilderAction::Undo => self.undo(catalogue),
            BuilderAction::Export | BuilderAction::Use | BuilderAction::Leave => return Some(action),
        }
        None
    }

    pub(super) fn show(&mut self, ui: &mut Ui, catalogue: &A) -> Option<BuilderAction<A::Force>> {
        if self.open != Open::Recruits && keys::are_free(ui.ctx()) && take_press(ui.ctx(), Modifiers::NONE, Key::Escape)
        {
            self.open(Open::Recruits);
        }
        let title = tr!(&format!("{}-builder", A::WORDS), side = A::side_name(Some(&self.force), self.seat));
        let subtitle = match self.is_kept {
            true => tr!("force-builder-help", folder = force_list::folder::<A>().display().to_string()),
            false => tr!("force-builder-in-scenario"),
        };

        let (actions, is_leaving) = page::titled(ui, &title, &subtitle, |ui| {
            layout::line(ui, ui.available_height(), |ui| {
                self.with_shown(catalogue, |builder, shown| builder.show_columns(ui, catalogue, shown))
            })
        });
        if self.is_asking {
            let mut force = self.force.clone();
            self.is_asking = !A::ask_for_extra(ui.ctx(), &mut force);
            return (force != self.force).then_some(BuilderAction::Change(force));
        }
        actions.into_iter().flatten().next().or(is_leaving.then_some(BuilderAction::Leave))
    }

    fn show_columns(
        &mut self,
        ui: &mut Ui,
        catalogue: &A,
        shown: &mut Shown<A::Force>,
    ) -> [Option<BuilderAction<A::Force>>; 3] {
        let taken = layout::column(ui, OFFERS_WIDTH, |ui| self.show_offers(ui, catalogue, shown));
        let roster = layout::column(ui, ui.available_width() - SUMMARY_WIDTH - space::SMALL, |ui| {
            Panel::raised().fill().titled(ui, &A::message("roster"), &A::message("roster-note"), |ui| {
                let mut name = A::name(&self.force).to_owned();
                let is_renamed = ui.add(Field::new(&A::message("name"), &mut name, LONGEST_NAME)).changed();
                let changed = self.show_roster(ui, &shown.members);
                changed.map(BuilderAction::Change).or(is_renamed.then_some(BuilderAction::Rename(name)))
            })
        });
        let rest = layout::column(ui, SUMMARY_WIDTH, |ui| self.show_right_column(ui, catalogue));
        [taken.map(BuilderAction::Change), roster, rest]
    }

    fn show_right_column(&mut self, ui: &mut Ui, catalogue: &A) -> Option<BuilderAction<A::Force>> {
        let chosen = layout::above(ui, space::CONTROL + space::SMALL + space::TALL_CONTROL, |ui| {
            Panel::raised().fill().titled(ui, &tr!("force-summary"), "", |ui| self.show_summary(ui, catalogue))
        });
        let undo = Button::new(tr!("undo"))
            .icon(icon::ARROW_COUNTER_CLOCKWISE)
            .enabled(!self.earlier.is_empty())
            .repeats(true);
        let export = Button::new(tr!("force-export")).icon(icon::EXPORT);
        let export = self.is_kept.then_some((BuilderAction::Export, export));
        let lesser = button_row(ui, space::CONTROL, [(BuilderAction::Undo, undo)].into_iter().chain(export));
        let reason =
            |cause: &Cause| Explanation { title: A::message("cannot-play"), text: text::cause(cause), rule: "" };
        let done = Button::primary(A::message("use")).icon(icon::CHECK).barred(self.faults.first().map(reason));
        button_row(ui, space::TALL_CONTROL, [(BuilderAction::Use, done)])
            .or(lesser)
            .or(chosen.map(BuilderAction::Change))
    }

    /// The points, what is wrong, and the choices for the whole force.
    fn show_summary(&mut self, ui: &mut Ui, catalogue: &A) -> Option<A::Force> {
        let (points, limit) = (catalogue.points(&self.force), catalogue.limit());
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 50.0), Layout::left_to_right(Align::Center), |ui| {
            ui.add(Text::headline(points.to_string()).colour(if points > limit { DANGER } else { TEXT }));
            ui.add(Text::body(tr!("force-of-limit", limit = limit)).rows(1).colour(MUTED));
        });
        let share = egui::ProgressBar::new(points as f32 / limit as f32).desired_height(10.0).corner_radius(4);
        // egui draws a dot even for no progress.
        let fill = if points > limit { DANGER } else { GOOD };
        ui.add(share.fill(if points == 0 { Color32::TRANSPARENT } else { fill }));
        ui.add_space(space::SMALL);
        let (options, extra) = (A::options(&self.force), A::extra());
        layout::above(
            ui,
            (options.len() + usize::from(extra.is_some())) as f32 * (space::TALL_CONTROL + space::SMALL) - space::SMALL,
            |ui| {
                layout::scrolling(ui, "summary", |ui| self.show_notes(ui, catalogue));
            },
        );
        let buttons = options.into_iter().map(|(button, force)| {
            let button = if force == self.force { button.chosen(true) } else { button };
            (Some(force), button)
        });
        let buttons = extra.map(|button| (None, button)).into_iter().chain(buttons);
        let chosen = button_column(ui, buttons.map(|(force, button)| (force, button.height(space::TALL_CONTROL))))?;
        self.is_asking = chosen.is_none();
        chosen
    }

    fn show_notes(&self, ui: &mut Ui, catalogue: &A) {
        if self.faults.is_empty() {
            let words = if A::is_casual(&self.force) { tr!("force-legal-casual") } else { A::message("legal") };
            widgets::note(ui, &words, GOOD);
        }
        for cause in self.faults.iter() {
            widgets::note(ui, &text::cause(cause), DANGER);
        }
        if let Some(cause) = &self.unsaved {
            widgets::note(ui, &tr!("force-unsaved", cause = cause), DANGER);
        }
        if self.has_moved {
            widgets::note(ui, &tr!("force-moved"), TEXT);
        }
        ui.add_space(space::SMALL);
        widgets::note(ui, &catalogue.footnote(), MUTED);
    }
}
