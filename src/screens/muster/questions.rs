//! The dialogs about forces' files: importing, exporting, deleting, and going on with a flawed one.

use std::path::{Path, PathBuf};

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Context;
use egui_phosphor::regular as icon;
use rangeband_core::Seat;
use rangeband_storage::{self as storage, KnownFile};

use super::shelf::{self, Shelf};
use super::{Armoury, Muster};
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::file_chooser::FileChooser;
use crate::overlay::{Button, paint};
use crate::window::{Canvas, clipboard};
use crate::words::{self, Tone, say};

const WIDTH: f32 = 720.0;

pub enum Question<F> {
    Import(Seat, FileChooser),
    Export(F, FileChooser),
    /// What could be read of a flawed file, and its flaw.
    GoOn(Seat, Option<F>, String),
    Delete(String, PathBuf),
    /// The builder cannot save, for this cause.
    Abandon(String),
}

impl<F> Question<F> {
    pub fn import<A: Armoury<Force = F>>(seat: Seat) -> Self {
        Self::Import(seat, FileChooser::of_existing(A::ENDINGS, "muster-import-yes"))
    }

    pub fn export<A: Armoury<Force = F>>(force: F) -> Self {
        let chooser = FileChooser::of_new(&shelf::title::<A>(&force), A::ENDINGS[0]);
        Self::Export(force, chooser)
    }
}

pub fn ask<A: Armoury>(canvas: Res<Canvas>, mut muster: ResMut<Muster<A>>) {
    let Some(mut question) = muster.questions.pop() else { return };
    match muster.put(&canvas.ctx, &mut question) {
        Some(()) => canvas.animate(),
        None => muster.questions.push(question),
    }
}

impl<A: Armoury> Muster<A> {
    /// Gives `Some` once the question is answered, and the answer carried out.
    fn put(&mut self, ctx: &Context, question: &mut Question<A::Force>) -> Option<()> {
        let confirm = |title: &str, text: &str, yes: &str| {
            Dialog { title, text, width: WIDTH }.ask(ctx, Button::new(say!("cancel")), Button::primary(say!(yes)))
        };
        match question {
            Question::Import(seat, chooser) => self.ask_what_to_import(ctx, *seat, chooser)?,
            Question::Export(force, chooser) => self.ask_where_to_export(ctx, force, chooser)?,
            Question::GoOn(seat, Some(force), flaw) => {
                if confirm(&A::say("flawed-title"), flaw, "muster-go-on")? {
                    self.go_on_with(*seat, force.clone());
                }
            }
            Question::GoOn(_, None, flaw) => {
                Dialog { title: &A::say("refused-title"), text: flaw, width: WIDTH }.tell(ctx).then_some(())?
            }
            Question::Delete(name, path) => {
                let title = say!("muster-delete-title", name = name.as_str());
                if confirm(&title, &say!("muster-delete-text"), "muster-delete-yes")? {
                    self.delete(path);
                }
            }
            Question::Abandon(cause) => {
                if ask_to_abandon(ctx, cause)? {
                    self.builder = None;
                }
            }
        }
        Some(())
    }

    fn ask_what_to_import(&mut self, ctx: &Context, seat: Seat, chooser: &mut FileChooser) -> Option<()> {
        // A path goes into the field, and a whole force is taken in at once.
        let mut pasted = clipboard::take_pasted(ctx, |text| text.trim().contains('\n') || text.starts_with(['{', '(']));
        let text = say!("muster-import-text", folder = shelf::folder::<A>().display().to_string());
        let (mut pastes, paste) = (false, Button::new(say!("muster-paste")).icon(icon::CLIPBOARD_TEXT));
        let read = |path: &Path| storage::read_text(path).map(drop);
        let file = chooser.ask_or(ctx, &A::say("import-title"), &text, Some((paste, &mut pastes)), read);
        if pastes {
            (pasted, chooser.trouble) = (clipboard::text(), say!("muster-nothing-to-paste"));
        }
        match pasted {
            Some(text) => self.paste(seat, &text),
            None => file?.iter().for_each(|path| self.import(seat, path)),
        }
        Some(())
    }

    fn ask_where_to_export(&mut self, ctx: &Context, force: &A::Force, chooser: &mut FileChooser) -> Option<()> {
        let (mut copies, copy) = (false, Button::new(say!("muster-to-clipboard")).icon(icon::CLIPBOARD_TEXT));
        let write = |path: &Path| Ok(shelf::write(self.armoury(), &mut KnownFile::new(path), force)?);
        let file =
            chooser.ask_or(ctx, &A::say("export-title"), &A::say("export-text"), Some((copy, &mut copies)), write);
        if copies && self.armoury().write_force(force).is_some_and(|text| clipboard::copy(&text)) {
            self.news = Some((Tone::Good, say!("muster-copied", name = shelf::title::<A>(force))));
            return Some(());
        } else if copies {
            chooser.trouble = say!("muster-no-clipboard");
        }
        self.news = file?.map(|path| (Tone::Good, say!("saved", file = path.to_string_lossy())));
        Some(())
    }

    fn delete(&mut self, path: &Path) {
        self.news = Some(match storage::set_aside(path) {
            Ok(aside) => (Tone::Plain, say!("muster-deleted", file = aside.to_string_lossy())),
            Err(faults) => (Tone::Danger, words::faults(&faults)),
        });
        self.shelf = Shelf::read();
    }
}

/// Only its own button may throw work away, and never Enter or Esc.
fn ask_to_abandon(ctx: &Context, cause: &str) -> Option<bool> {
    let text = say!("muster-abandon-text", cause = cause);
    let (leave, stay) = (Button::new(say!("muster-abandon")), Button::primary(say!("muster-stay")));
    let (answer, dismissed) = Dialog { title: &say!("unsaved"), text: &text, width: WIDTH }.show(ctx, |ui| {
        let slots = Vec::from_iter(paint::columns(row(ui, 44.0), 2, 8.0));
        let (leave, stay) = (leave.clicked(ui, slots[0]), stay.clicked(ui, slots[1]));
        (leave || stay).then_some(leave)
    });
    answer.or(dismissed.then_some(false))
}
