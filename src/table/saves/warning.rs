//! The warning that stays while a game cannot be saved, Save as, and the question before leaving.

use bevy::prelude::*;
use egui::{Context, Ui};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, tr};
use rangeband_ui::theme::{DANGER, GOLD};
use rangeband_ui::{Button, Dialog, FileChooser, Icon, Panel, Text, layout, paint, space};

use crate::table::panels::TableLayout;

use crate::table::{GameStart, GameUi, Table};
use crate::window::Screen;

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

pub fn show<G: GameUi>(
    commands: &mut Commands,
    canvas: &Canvas,
    layout: &mut TableLayout,
    question: &mut Question,
    table: &mut Table<G>,
) {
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
        let [retries, chooses] = show_warning(layout, table, &cause);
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
fn show_warning<G: GameUi>(layout: &mut TableLayout, table: &Table<G>, cause: &str) -> [bool; 2] {
    let brief = table.host.save_error().and_then(|faults| faults.0.first());
    let (colour, title, text) = match table.host.spare_file() {
        Some(spare) => (GOLD, tr!("unsaved-elsewhere"), spare.to_string_lossy().into_owned()),
        None => (DANGER, tr!("unsaved-title"), brief.map(|fault| text::cause(&fault.cause)).unwrap_or_default()),
    };
    let words =
        |ui: &mut Ui| paint::tooltip(&layout::stack(ui, [Text::strong(title), Text::small(&text)]), &text, cause);
    let buttons = |ui: &mut Ui| {
        let buttons = [(tr!("save-as"), icon::FLOPPY_DISK), (tr!("unsaved-retry"), icon::ARROW_CLOCKWISE)];
        let [chooses, retries] = buttons.map(|(label, sign)| ui.add(Button::new(label).icon(sign)).clicked());
        [retries, chooses]
    };
    layout.banner(|ui| {
        Panel::raised().accent(colour).margin(space::SMALL).show(ui, |ui| {
            layout::line(ui, space::CONTROL, |ui| {
                ui.add(Icon { sign: icon::WARNING, size: 26.0, colour });
                layout::ends(ui, words, buttons).1
            })
        })
    })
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
