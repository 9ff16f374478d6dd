//! Saving after each decision, before it is drawn, and holding on to a game that could not be saved.

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
use bevy_egui::egui;
use rangeband_storage as storage;

use super::warning::{self, Question, Way};
use super::{SAVES, crash, new_file, originals};
use crate::overlay::paint;
use crate::overlay::toast::Toast;
use crate::settings::Control;
use crate::table::opening::NextGame;
use crate::table::{Opening, Staged, Table, playing};
use crate::window::{Canvas, Draw, Pass, Screen};
use crate::words::{self, Tone, say};

pub fn plugin<G: Staged>(app: &mut App) {
    // Whatever goes wrong in showing a decision, it is on disk by then.
    let early = |mut table: ResMut<Table<G>>| table.save_if_due();
    let early = early.after(Pass::Decide).before(Pass::Arrange);
    let late = hold_on::<G>.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Question>()
        .add_systems(Draw, early.run_if(playing::<G>).run_if(in_state(Screen::Table)))
        .add_systems(PostUpdate, late.run_if(playing::<G>).run_if(in_state(Screen::Table)));
}

impl<G: Staged> Table<G> {
    /// Whether leaving now would lose decisions.
    pub(in crate::table) fn is_unsaved(&self) -> bool {
        self.autosave.is_behind()
    }

    pub(super) fn save_if_due(&mut self) {
        // A lesson would crowd the saved games, and take over Continue.
        self.autosave.is_due &= !self.is_lesson();
        // A visit to the lab in which nobody confirms anything would only crowd the saved games.
        if self.autosave.is_due && (!self.lab || self.autosave.is_written() || self.autosave.has_decision) {
            self.autosave.is_due = false;
            self.autosave.write(self.host.record(), self.lab);
        }
        crash::note(self.autosave.whereabouts());
    }
}

pub fn save_copy<G: Staged>(canvas: &Canvas, toast: &mut Toast, table: &Table<G>) {
    let path = new_file(SAVES, G::ID);
    match storage::create(&path, table.record().to_save()) {
        Ok(()) => toast.say(canvas, Tone::Good, say!("saved", file = path.to_string_lossy())),
        Err(faults) => toast.say(canvas, Tone::Danger, say!("save-failed", cause = words::faults(&faults))),
    }
}

pub fn keep_saved<G: Staged>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut toast: ResMut<Toast>,
    mut question: ResMut<Question>,
    mut table: ResMut<Table<G>>,
) {
    if table.review.is_none() && canvas.asked(Control::Save) {
        save_copy(&canvas, &mut toast, &table);
    }
    table.save_if_due();
    if std::mem::take(&mut table.autosave.has_moved) {
        toast.say(&canvas, Tone::Plain, say!("autosave-moved"));
    }
    if std::mem::take(&mut table.is_overtaken) {
        commands.queue(Opening::of_second_line(table.record(), originals::of(table.record())));
    }
    warning::show(&mut commands, &canvas, &mut question, &mut table);
    // For screen readers and tests, which cannot count what the log leaves out.
    let steps = say!("steps-played", steps = table.record().history().steps().len());
    paint::describe(&canvas.ui("steps"), egui::Rect::ZERO, "steps-played", &steps);
}

/// Every way of leaving ends as a change of screen or an exit, so this one place can ask about them all.
fn hold_on<G: Staged>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut question: ResMut<Question>,
    mut next: ResMut<NextState<Screen>>,
    mut exits: ResMut<Messages<AppExit>>,
    mut next_game: Option<ResMut<NextGame>>,
) {
    let quits = exits.iter_current_update_messages().any(AppExit::is_success);
    let way = match *next {
        _ if quits => Way::Quit,
        NextState::Pending(screen) | NextState::PendingIfNeq(screen) => Way::To(screen),
        NextState::Unchanged => return,
    };
    table.autosave.is_due |= table.is_unsaved();
    table.save_if_due();
    if std::mem::take(&mut question.may_leave) || !table.is_unsaved() {
        return;
    }
    exits.clear();
    next.reset();
    commands.remove_resource::<NextGame>();
    question.ask_to_leave(next_game.as_mut().and_then(|game| game.0.take()).map_or(way, Way::Game));
    canvas.animate();
}
