//! The warning that stays while a game cannot be saved, Save as, and the question before leaving.

use bevy::prelude::*;
use bevy_egui::egui::{self, Area, Context, Id, Order, Stroke, vec2};
use egui_phosphor::regular as icon;

use crate::overlay::dialog::{Dialog, row};
use crate::overlay::file_chooser::FileChooser;
use crate::overlay::frame::GAP;
use crate::overlay::theme::{self, DANGER, GOLD, MUTED, PANEL, TEXT, mix};
use crate::overlay::{Button, Frame, paint};
use crate::table::{Opening, Staged, Table};
use crate::window::{Canvas, Screen};
use crate::words::{self, say};

const HEIGHT: f32 = 58.0;

/// Where the player was going.
pub enum Way {
    To(Screen),
    Game(Opening),
    Quit,
}

#[derive(Resource, Default)]
pub struct Question {
    leaving: Option<Way>,
    saving_as: Option<FileChooser>,
    /// The player has answered, so the next departure is let through.
    pub(super) may_leave: bool,
}

impl Question {
    pub(super) fn ask_to_leave(&mut self, way: Way) {
        self.leaving = Some(way);
    }

    fn go(&mut self, commands: &mut Commands) {
        self.may_leave = self.leaving.is_some();
        match self.leaving.take() {
            Some(Way::To(screen)) => commands.set_state(screen),
            Some(Way::Game(opening)) => commands.queue(opening),
            Some(Way::Quit) => _ = commands.write_message(AppExit::Success),
            None => {}
        }
    }
}

/// The warning takes its room from the mat, so that it covers no piece.
pub fn make_room<G: Staged>(frame: &mut Frame, table: &Table<G>) {
    if table.autosave.trouble.is_some() {
        paint::cut_top(&mut frame.mat, HEIGHT, GAP);
    }
}

pub fn show<G: Staged>(commands: &mut Commands, canvas: &Canvas, question: &mut Question, table: &mut Table<G>) {
    let Some(faults) = &table.autosave.trouble else { return *question = Question::default() };
    let (ctx, title, cause) = (&canvas.ctx, G::title(table.scenario()), words::faults(faults));
    let mut saves_as = false;
    if let Some(chooser) = &mut question.saving_as {
        let save = |path: &std::path::Path| table.autosave.save_as(path, &table.host.record().to_save());
        let Some(saved) = chooser.ask(ctx, &say!("save-as"), &say!("save-as-text"), save) else { return };
        question.saving_as = None;
        if saved.is_some() {
            question.go(commands);
        }
    } else if question.leaving.is_some() {
        table.open = None;
        match ask_about_leaving(ctx, &cause) {
            Some(Answer::Leave) => question.go(commands),
            Some(Answer::SaveAs) => saves_as = true,
            Some(Answer::Stay) => question.leaving = None,
            None => return,
        }
    } else {
        let [retries, chooses] = show_warning(canvas, table, &cause);
        if !retries && !chooses {
            return;
        }
        (table.autosave.is_due, saves_as) = (retries, chooses);
    }
    if saves_as {
        question.saving_as = Some(FileChooser::of_new(&title, "ron"));
    }
    canvas.animate();
}

/// Says whether Try again and Save as were pressed.
fn show_warning<G: Staged>(canvas: &Canvas, table: &Table<G>, cause: &str) -> [bool; 2] {
    let rect = paint::cut_top(&mut Frame::new(canvas.ctx.viewport_rect(), G::COLUMNS).mat, HEIGHT, 0.0);
    let brief = table.autosave.trouble.as_ref().and_then(|faults| faults.0.first());
    let (colour, title, text) = match table.autosave.spare() {
        Some(spare) => (GOLD, say!("unsaved-elsewhere"), spare.to_string_lossy().into_owned()),
        None => (DANGER, say!("unsaved-title"), brief.map(|fault| words::cause(&fault.cause)).unwrap_or_default()),
    };
    // It lies over the curtain, which can stay up for as long as anyone is away.
    let area = Area::new(Id::new("unsaved-warning")).order(Order::Foreground).fixed_pos(rect.min);
    let shown = area.fade_in(false).constrain(false).show(&canvas.ctx, |ui| {
        ui.allocate_rect(rect, egui::Sense::hover());
        let (painter, fill) = (ui.painter(), [mix(PANEL, colour, 0.2), mix(PANEL, colour, 0.1)]);
        paint::surface(painter, rect, 12.0, fill, Stroke::new(1.5, colour));
        paint::icon(painter, rect.left_center() + vec2(28.0, 0.0), icon::WARNING, 26.0, colour);
        let buttons = rect.shrink(10.0).with_min_x(rect.right() - 270.0);
        let words = rect.with_min_x(rect.left() + 52.0).with_max_x(buttons.left() - 10.0);
        paint::text_within(painter, words.min + vec2(0.0, 19.0), words.width(), &title, theme::bold(15.0), TEXT);
        paint::text_within(painter, words.min + vec2(0.0, 40.0), words.width(), &text, theme::regular(13.0), MUTED);
        paint::tooltip(&paint::describe(ui, words, "unsaved-words", &title), &text, cause);
        let slots = Vec::from_iter(paint::columns(buttons, 2, 8.0));
        [
            Button::new(say!("unsaved-retry")).icon(icon::ARROW_CLOCKWISE).clicked(ui, slots[0]),
            Button::new(say!("save-as")).icon(icon::FLOPPY_DISK).clicked(ui, slots[1]),
        ]
    });
    shown.inner
}

#[derive(Clone, Copy)]
enum Answer {
    Leave,
    Stay,
    SaveAs,
}

/// Only its own button throws the game away, and never Enter or Esc.
fn ask_about_leaving(ctx: &Context, cause: &str) -> Option<Answer> {
    let (title, text) = (say!("leave-title"), say!("leave-text", cause = cause));
    let choices = [
        (Button::new(say!("leave-anyway")), Answer::Leave),
        (Button::new(say!("undo-no")), Answer::Stay),
        (Button::primary(say!("save-as")).icon(icon::FLOPPY_DISK), Answer::SaveAs),
    ];
    let (answer, dismissed) = Dialog { title: &title, text: &text, width: 620.0 }.show(ctx, |ui| {
        let slots = choices.into_iter().zip(paint::columns(row(ui, 44.0), 3, 8.0));
        slots.fold(None, |taken, ((button, answer), slot)| button.clicked(ui, slot).then_some(answer).or(taken))
    });
    answer.or(dismissed.then_some(Answer::Stay))
}
