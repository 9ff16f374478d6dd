//! The dialogs about forces' files: importing, exporting, deleting, and going on with a flawed one.

use std::path::{Path, PathBuf};

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Context, Key, Modifiers};
use directories::UserDirs;
use egui_phosphor::regular as icon;
use rangeband_core::Seat;

use super::shelf::{self, Shelf};
use super::{Armoury, Muster, parts};
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::DANGER;
use crate::overlay::{Button, paint};
use crate::store;
use crate::window::{Canvas, clipboard, take_press};
use crate::words::{self, Tone, say};

const LONGEST_PATH: usize = 1000;
const WIDTH: f32 = 720.0;

pub enum Question<F> {
    Import(Seat, TypedPath),
    Export(F, TypedPath),
    /// What could be read of a flawed file, and its flaw.
    GoOn(Seat, Option<F>, String),
    Delete(String, PathBuf),
    /// The builder cannot save, for this cause.
    Abandon(String),
}

#[derive(Default)]
pub struct TypedPath {
    text: String,
    /// Why the last try failed.
    trouble: String,
    /// Whether the answer was the clipboard, in place of a file.
    by_clipboard: bool,
}

impl<F> Question<F> {
    pub fn import(seat: Seat) -> Self {
        Self::Import(seat, TypedPath::default())
    }

    pub fn export<A: Armoury<Force = F>>(force: F) -> Self {
        let folders = UserDirs::new();
        let folder = folders.as_ref().map_or(Path::new(""), |it| it.document_dir().unwrap_or(it.home_dir()));
        let text = shelf::path_for::<A>(folder, &force).to_string_lossy().into_owned();
        Self::Export(force, TypedPath { text, ..TypedPath::default() })
    }
}

impl TypedPath {
    fn path(&self) -> PathBuf {
        store::typed_path(&self.text)
    }

    /// Answers as [`Dialog::ask`] does. The clipboard's button counts as yes.
    fn ask(&mut self, ctx: &Context, title: &str, text: &str, clipboard: Button, yes: String) -> Option<bool> {
        let (answer, dismissed) = Dialog { title, text, width: WIDTH }.show(ctx, |ui| {
            let (entered, slot) = (take_press(ctx, Modifiers::NONE, Key::Enter), row(ui, 40.0));
            let field = parts::field(ui, slot, &say!("muster-path"), &mut self.text, LONGEST_PATH);
            if !field.has_focus() {
                field.request_focus();
            }
            parts::note(ui, &self.trouble, DANGER);
            let (slots, is_typed) =
                (Vec::from_iter(paint::columns(row(ui, 44.0), 3, 8.0)), !self.text.trim().is_empty());
            let no = Button::new(say!("cancel")).clicked(ui, slots[0]);
            self.by_clipboard = clipboard.icon(icon::CLIPBOARD_TEXT).clicked(ui, slots[1]);
            let yes = Button::primary(yes).enabled(is_typed).clicked(ui, slots[2]) || entered && is_typed;
            let yes = yes || self.by_clipboard;
            (yes || no).then_some(yes)
        });
        answer.or(dismissed.then_some(false))
    }
}

pub fn ask<A: Armoury>(canvas: Res<Canvas>, mut muster: ResMut<Muster<A>>) {
    let Some(mut question) = muster.questions.pop() else { return };
    match put::<A>(&canvas.ctx, &mut question) {
        None => return muster.questions.push(question),
        Some(true) => muster.carry_out(question),
        Some(false) => {}
    }
    canvas.animate();
}

fn put<A: Armoury>(ctx: &Context, question: &mut Question<A::Force>) -> Option<bool> {
    let confirm = |title: &str, text: &str, no: &str, yes: &str| {
        Dialog { title, text, width: WIDTH }.ask(ctx, Button::new(say!(no)), Button::primary(say!(yes)))
    };
    match question {
        Question::Import(_, typed) => {
            // A path goes into the field, and a whole force is taken in at once.
            typed.by_clipboard =
                clipboard::take_pasted(ctx, |text| text.contains('\n') || text.starts_with(['{', '('])).is_some();
            if typed.by_clipboard {
                return Some(true);
            }
            let text = say!("muster-import-text", folder = shelf::folder::<A>().display().to_string());
            typed.ask(ctx, &A::say("import-title"), &text, Button::new(say!("muster-paste")), say!("muster-import-yes"))
        }
        Question::Export(_, typed) => typed.ask(
            ctx,
            &A::say("export-title"),
            &A::say("export-text"),
            Button::new(say!("muster-to-clipboard")),
            say!("muster-export-yes"),
        ),
        Question::GoOn(_, Some(_), flaw) => confirm(&A::say("flawed-title"), flaw, "cancel", "muster-go-on"),
        Question::GoOn(_, None, flaw) => {
            let (closed, dismissed) =
                Dialog { title: &A::say("refused-title"), text: flaw, width: WIDTH }.show(ctx, |ui| {
                    let slot = row(ui, 44.0);
                    Button::primary(say!("close")).clicked(ui, slot)
                });
            (closed || dismissed).then_some(false)
        }
        Question::Delete(name, _) => {
            let title = say!("muster-delete-title", name = name.as_str());
            confirm(&title, &say!("muster-delete-text"), "cancel", "muster-delete-yes")
        }
        Question::Abandon(cause) => {
            let text = say!("muster-abandon-text", cause = cause.as_str());
            let (leave, stay) = (Button::new(say!("muster-abandon")), Button::primary(say!("muster-stay")));
            // Only its own button may throw work away, and never Enter or Esc.
            let (answer, dismissed) = Dialog { title: &say!("unsaved"), text: &text, width: WIDTH }.show(ctx, |ui| {
                let slots = Vec::from_iter(paint::columns(row(ui, 44.0), 2, 8.0));
                let (leave, stay) = (leave.clicked(ui, slots[0]), stay.clicked(ui, slots[1]));
                (leave || stay).then_some(leave)
            });
            answer.or(dismissed.then_some(false))
        }
    }
}

impl<A: Armoury> Muster<A> {
    fn carry_out(&mut self, question: Question<A::Force>) {
        match question {
            Question::Import(seat, typed) if typed.by_clipboard => match clipboard::text() {
                Some(text) => self.paste(seat, &text),
                None => self
                    .questions
                    .push(Question::Import(seat, TypedPath { trouble: say!("muster-nothing-to-paste"), ..typed })),
            },
            Question::Export(force, typed) if typed.by_clipboard => {
                self.news = Some(match self.armoury().write_force(&force).is_some_and(|text| clipboard::copy(&text)) {
                    true => (Tone::Good, say!("muster-copied", name = shelf::title::<A>(&force))),
                    false => (Tone::Danger, say!("muster-no-clipboard")),
                });
            }
            Question::Import(seat, typed) => match store::read_text(&typed.path()) {
                Ok(_) => self.import(seat, &typed.path()),
                Err(faults) => {
                    self.questions.push(Question::Import(seat, TypedPath { trouble: words::faults(&faults), ..typed }));
                }
            },
            Question::Export(force, typed) => match self.export(&force, typed.path()) {
                Ok(path) => self.news = Some((Tone::Good, say!("saved", file = path.to_string_lossy()))),
                Err(trouble) => self.questions.push(Question::Export(force, TypedPath { trouble, ..typed })),
            },
            Question::GoOn(seat, force, _) => force.into_iter().for_each(|force| self.go_on_with(seat, force)),
            Question::Delete(_, path) => {
                self.news = Some(match store::set_aside(&path) {
                    Ok(aside) => (Tone::Plain, say!("muster-deleted", file = aside.to_string_lossy())),
                    Err(faults) => (Tone::Danger, words::faults(&faults)),
                });
                self.shelf = Shelf::read();
            }
            Question::Abandon(_) => self.builder = None,
        }
    }

    /// It never writes over a file.
    fn export(&self, force: &A::Force, mut path: PathBuf) -> Result<PathBuf, String> {
        if path.is_dir() {
            path = shelf::path_for::<A>(&path, force);
        } else if path.extension().is_none() {
            path.set_extension(A::ENDINGS[0]);
        }
        if path.symlink_metadata().is_ok() {
            return Err(say!("muster-export-taken"));
        }
        shelf::write(self.armoury(), &path, force).map(|()| path).map_err(|faults| words::faults(&faults))
    }
}
