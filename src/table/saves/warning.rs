//! The warning that stays while a game cannot be saved, Save as, and the question before leaving.

use bevy::prelude::*;
use egui::{Area, Context, Id, Order, Stroke, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, tr};
use rangeband_ui::theme::{self, DANGER, GOLD, MUTED, PANEL, TEXT, mix};
use rangeband_ui::{Button, Dialog, FileChooser, paint};

use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;
use crate::table::{GameStart, GameUi, Table};
use crate::window::Screen;

const HEIGHT: f32 = 58.0;

/// Where the player was going.
pub enum Destination {
    To(Screen),
    Game(GameStart),
    Quit,
}

#[derive(Resource, Default)]
pub struct Question {
    leaving: Option<Destination>,
    saving_as: Option<FileChooser>,
    /// The player has answered, so the next departure is let through.
    pub(super) may_leave: bool,
}

impl Question {
    pub(super) fn ask_to_leave(&mut self, way: Destination) {
        self.leaving = Some(way);
    }

    fn go(&mut self, commands: &mut Commands) {
        self.may_leave = self.leaving.is_some();
        match self.leaving.take() {
            Some(Destination::To(screen)) => commands.set_state(screen),
            Some(Destination::Game(opening)) => commands.queue(opening),
            Some(Destination::Quit) => _ = commands.write_message(AppExit::Success),
            None => {}
        }
    }
}

/// The warning takes its room from the mat, so that it covers no piece.
pub fn make_room<G: GameUi>(layout: &mut TableLayout, table: &Table<G>) {
    if table.host.save_error().is_some() {
        paint::cut_top(&mut layout.mat, HEIGHT, GAP);
    }
}

pub fn show<G: GameUi>(commands: &mut Commands, canvas: &Canvas, question: &mut Question, table: &mut Table<G>) {
    let Some(faults) = table.host.save_error() else { return *question = Question::default() };
    let (ctx, title, cause) = (&canvas.ctx, G::title(table.scenario()), text::faults(faults));
    let mut saves_as = false;
    if let Some(chooser) = &mut question.saving_as {
        let save = |path: &std::path::Path| table.host.save_as(path);
        let Some(saved) = chooser.ask(ctx, &tr!("save-as"), &tr!("save-as-text"), save) else { return };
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
        if retries {
            table.host.save_again();
        }
        saves_as = chooses;
    }
    if saves_as {
        question.saving_as = Some(FileChooser::of_new(&title, "ron"));
    }
    canvas.animate();
}

/// Says whether Try again and Save as were pressed.
fn show_warning<G: GameUi>(canvas: &Canvas, table: &Table<G>, cause: &str) -> [bool; 2] {
    let rect = paint::cut_top(&mut TableLayout::new(canvas.ctx.viewport_rect(), G::COLUMNS).mat, HEIGHT, 0.0);
    let brief = table.host.save_error().and_then(|faults| faults.0.first());
    let (colour, title, text) = match table.host.spare_file() {
        Some(spare) => (GOLD, tr!("unsaved-elsewhere"), spare.to_string_lossy().into_owned()),
        None => (DANGER, tr!("unsaved-title"), brief.map(|fault| text::cause(&fault.cause)).unwrap_or_default()),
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
            Button::new(tr!("unsaved-retry")).icon(icon::ARROW_CLOCKWISE).clicked(ui, slots[0]),
            Button::new(tr!("save-as")).icon(icon::FLOPPY_DISK).clicked(ui, slots[1]),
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
    let (title, text) = (tr!("leave-title"), tr!("leave-text", cause = cause));
    let answers = [
        (Answer::Leave, Button::new(tr!("leave-anyway"))),
        (Answer::Stay, Button::new(tr!("undo-no"))),
        (Answer::SaveAs, Button::primary(tr!("save-as")).icon(icon::FLOPPY_DISK)),
    ];
    Dialog { title: &title, text: &text, width: 620.0 }.choose(ctx, Answer::Stay, answers)
}
