//! Saving after each decision, before it is drawn, and holding on to a game that could not be saved.

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

use rangeband_mat::Canvas;
use rangeband_storage::settings::Control;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::paint;

use super::crash;
use super::warning::{self, Destination, Question};
use crate::table::panels::TableLayout;
use crate::table::panels::toast::Toast;
use crate::table::start::NextGame;
use crate::table::{GameStart, GameUi, Table, is_playing};
use crate::window::{Draw, FrameSet, Screen};

pub fn plugin<G: GameUi>(app: &mut App) {
    // Whatever goes wrong in showing a decision, it is on disk by then.
    let early = |mut table: ResMut<Table<G>>| table.save_if_due();
    let early = early.after(FrameSet::Panels).before(FrameSet::Scene);
    let late = hold_on::<G>.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Question>()
        .add_systems(Draw, early.run_if(is_playing::<G>))
        .add_systems(PostUpdate, late.run_if(is_playing::<G>));
}

impl<G: GameUi> Table<G> {
    pub(super) fn save_if_due(&mut self) {
        self.host.save_if_due();
        crash::note(self.host.save_location());
    }
}

pub fn save_copy<G: GameUi>(canvas: &Canvas, toast: &mut Toast, table: &Table<G>) {
    match table.host.save_copy() {
        Ok(path) => toast.show(canvas, Tone::Good, tr!("saved", file = path.to_string_lossy())),
        Err(faults) => toast.show(canvas, Tone::Danger, tr!("save-failed", cause = text::faults(&faults))),
    }
}

pub fn keep_saved<G: GameUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut toast: ResMut<Toast>,
    mut layout: ResMut<TableLayout>,
    mut question: ResMut<Question>,
    mut table: ResMut<Table<G>>,
) {
    if table.replay.is_none() && !table.is_puzzle() && canvas.asked(Control::SAVE) {
        save_copy(&canvas, &mut toast, &table);
    }
    table.save_if_due();
    if table.host.take_has_moved() {
        toast.show(&canvas, Tone::Plain, tr!("autosave-moved"));
    }
    if std::mem::take(&mut table.is_overtaken) {
        commands.queue(GameStart::of_opened(table.host.go_on_as_second_line()));
    }
    warning::show(&mut commands, &canvas, &mut layout, &mut question, &mut table);
    // For screen readers and tests, which cannot count what the log leaves out.
    let steps = tr!("steps-played", steps = table.host.steps());
    paint::describe(&canvas.ui("steps"), egui::Rect::ZERO, "steps-played", &steps);
}

/// Every way of leaving ends as a change of screen or an exit, so this one place can ask about them all.
fn hold_on<G: GameUi>(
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
        _ if quits => Destination::Quit,
        NextState::Pending(screen) | NextState::PendingIfNeq(screen) => Destination::To(screen),
        NextState::Unchanged => return,
    };
    table.leave_puzzle();
    if table.host.is_unsaved() {
        table.host.save_again();
    }
    table.host.save_time();
    table.save_if_due();
    if std::mem::take(&mut question.may_leave) || !table.host.is_unsaved() {
        return;
    }
    exits.clear();
    next.reset();
    commands.remove_resource::<NextGame>();
    question.ask_to_leave(next_game.as_mut().and_then(|game| game.0.take()).map_or(way, Destination::Game));
    canvas.animate();
}
