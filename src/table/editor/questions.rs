//! Saving the file, and the editor's dialogs.

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_core::same_word;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, Tone, shortened, tr};
use rangeband_ui::{Button, Dialog, FileChooser, NameDialog};

use super::keeping::News;
use super::{Editor, EditorUi};
use crate::table::panels::toast::Toast;
use crate::window::Screen;

pub(super) enum Question {
    /// With the faults of the parts that could not be read.
    Unread(String),
    Rename(String),
    KeepBoard(String),
    /// For a file that cannot be written where it is.
    SaveAs(FileChooser),
    /// With where the player was going, or `None` for out of the program.
    Leave(Option<Screen>),
}

impl<G: EditorUi> Editor<G> {
    /// Says what the player must know of it.
    pub(super) fn keep(&mut self) -> Option<String> {
        let (name, words) = match self.keeper.keep(&self.history.setup)? {
            News::Replaced => return Some(tr!("editor-board-replaced")),
            News::Copied(name) => (name, "editor-copied"),
            News::Forked(name) => (name, "editor-forked"),
        };
        self.take_name(&name);
        Some(tr!(words, name = shortened(&name)))
    }

    /// What the Save button does. Each change is on disk already, unless that failed.
    pub(super) fn save(&mut self, canvas: &Canvas, toast: &mut Toast) {
        if self.keeper.is_board() && self.keeper.error.is_none() {
            return self.question = Some(Question::KeepBoard(self.name()));
        }
        let news = self.keep();
        if self.keeper.error.is_some() {
            self.question = Some(Question::SaveAs(FileChooser::of_new(&self.name(), "ron")));
        } else if let Some(words) = news.or(self.keeper.path().map(|it| tr!("saved", file = it.to_string_lossy()))) {
            toast.show(canvas, Tone::Good, words);
        }
    }

    /// Makes this the board that the menu opens, even if it has not been changed.
    pub fn keep_board(&mut self) {
        self.keeper.want_board();
    }

    pub(super) fn rename(&mut self, name: &str) {
        if !same_word(name, &self.name()) {
            self.keeper.follow_name(name);
        }
        self.change(|file| name.clone_into(G::name(file)));
    }
}

/// Writes the file after each change, but only at the end of a drag.
pub(super) fn keep_file<G: EditorUi>(canvas: Res<Canvas>, mut editor: ResMut<Editor<G>>, mut toast: ResMut<Toast>) {
    if !editor.keeper.is_due(editor.file()) || canvas.ctx.input(|input| input.pointer.any_down()) {
        return;
    }
    let had_failed = editor.keeper.error.is_some();
    if let Some(news) = editor.keep() {
        toast.show(&canvas, Tone::Plain, news);
    } else if let Some(faults) = editor.keeper.error.as_ref().filter(|_| !had_failed) {
        toast.show(&canvas, Tone::Danger, tr!("editor-not-kept", cause = text::faults(faults)));
    }
    canvas.animate();
}

pub(super) fn ask<G: EditorUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut editor: ResMut<Editor<G>>,
    mut toast: ResMut<Toast>,
) {
    let Some(mut question) = editor.question.take() else { return };
    let (ctx, editor) = (&canvas.ctx, &mut *editor);
    let cause = editor.keeper.error.as_ref().map(text::faults).unwrap_or_default();
    let is_answered = match &mut question {
        Question::Unread(faults) => {
            let text = format!("{}\n\n{faults}", tr!("editor-unread-text"));
            Dialog { title: &tr!("editor-unread-title"), text: &text, width: 640.0 }.tell(ctx)
        }
        Question::Rename(name) => {
            let answer =
                NameDialog { title: &tr!("scenarios-rename-title"), yes: tr!("saves-rename-yes") }.ask(ctx, name);
            if answer == Some(true) {
                editor.rename(name.trim());
            }
            answer.is_some()
        }
        Question::KeepBoard(name) => {
            let answer = NameDialog { title: &tr!("editor-keep-title"), yes: tr!("editor-keep-yes") }.ask(ctx, name);
            match answer.filter(|&yes| yes).map(|_| editor.keeper.keep_as_scenario(editor.file(), name.trim())) {
                Some(Ok(name)) => toast.show(&canvas, Tone::Good, tr!("editor-kept-as", name = shortened(&name))),
                Some(Err(faults)) => toast.show(&canvas, Tone::Danger, text::faults(&faults)),
                None => {}
            }
            answer.is_some()
        }
        Question::SaveAs(chooser) => {
            let save = |path: &std::path::Path| editor.keeper.move_to(path, &editor.history.setup);
            chooser.ask(ctx, &tr!("save-as"), &tr!("editor-not-kept", cause = cause), save).is_some()
        }
        Question::Leave(screen) => {
            // Only its own button throws the work away, and never Enter or Esc.
            let answers = [
                (Some(true), Button::new(tr!("leave-anyway"))),
                (None, Button::new(tr!("undo-no"))),
                (Some(false), Button::primary(tr!("save-as")).icon(icon::FLOPPY_DISK)),
            ];
            let (title, text) = (tr!("editor-leave-title"), tr!("editor-not-kept", cause = cause));
            let answer = Dialog { title: &title, text: &text, width: 620.0 }.choose(ctx, None, answers);
            match (answer.flatten(), *screen) {
                (Some(true), screen) => {
                    editor.keeper.error = None;
                    match screen {
                        Some(screen) => commands.set_state(screen),
                        None => _ = commands.write_message(AppExit::Success),
                    }
                }
                (Some(false), _) => {
                    editor.question = Some(Question::SaveAs(FileChooser::of_new(&editor.name(), "ron")))
                }
                (None, _) => {}
            }
            answer.is_some()
        }
    };
    if is_answered { canvas.animate() } else { editor.question = Some(question) }
}

/// Holds back any way of leaving while the file cannot be written.
pub(super) fn hold_on<G: EditorUi>(
    canvas: Res<Canvas>,
    mut editor: ResMut<Editor<G>>,
    mut next: ResMut<NextState<Screen>>,
    mut exits: ResMut<Messages<AppExit>>,
) {
    let way = match *next {
        _ if editor.keeper.error.is_none() => return,
        _ if exits.iter_current_update_messages().any(AppExit::is_success) => None,
        NextState::Pending(screen) | NextState::PendingIfNeq(screen) if screen != Screen::Table => Some(screen),
        _ => return,
    };
    editor.keep();
    if editor.keeper.error.is_some() {
        exits.clear();
        next.reset();
        editor.question = Some(Question::Leave(way));
        canvas.animate();
    }
}
