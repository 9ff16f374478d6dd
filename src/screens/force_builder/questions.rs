//! The dialogs about forces' files: importing, exporting, deleting, and going on with a faulty one.

use std::path::{Path, PathBuf};

use bevy::prelude::{Res, ResMut};
use egui::Context;
use egui_phosphor::regular as icon;
use rangeband_core::{Cause, Seat};
use rangeband_mat::Canvas;
use rangeband_storage::{self as storage, KnownFile};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::{Button, Dialog, FileChooser};

use super::importing::Incoming;
use super::{Choices, ForceCatalogue, ForcePicker, force_list};
use crate::window::clipboard;

pub const WIDTH: f32 = 720.0;

pub enum Question<F> {
    Import(Seat, FileChooser),
    Export(F, FileChooser),
    /// What could be read of a faulty file, and its faults.
    GoOn(Seat, Option<F>, String),
    Which(Incoming, Choices),
    /// A force as it is and as a casual one, the errata that it breaks, and the notes on its file.
    Casual(Seat, [F; 2], Vec<Cause>, Vec<Cause>),
    Delete(String, PathBuf),
    /// The builder cannot save, for this cause.
    Abandon(String),
}

impl<F> Question<F> {
    pub fn import<A: ForceCatalogue<Force = F>>(seat: Seat) -> Self {
        Self::Import(seat, FileChooser::of_existing(A::IMPORTED, "force-import-yes"))
    }

    pub fn export<A: ForceCatalogue<Force = F>>(force: F) -> Self {
        let chooser = FileChooser::of_new(&force_list::title::<A>(&force), A::ENDINGS[0]);
        let forms = || vec![(A::ENDINGS[0], A::message("as-file")), (force_list::TEXT_ENDING, tr!("force-as-text"))];
        Self::Export(force, if A::HAS_TEXT { chooser.with_forms(forms()) } else { chooser })
    }
}

pub fn ask<A: ForceCatalogue>(canvas: Res<Canvas>, mut picker: ResMut<ForcePicker<A>>) {
    let Some(mut question) = picker.questions.pop() else { return };
    match picker.put(&canvas.ctx, &mut question) {
        Some(()) => canvas.animate(),
        None => picker.questions.push(question),
    }
}

impl<A: ForceCatalogue> ForcePicker<A> {
    /// Gives `Some` once the question is answered, and the answer carried out.
    fn put(&mut self, ctx: &Context, question: &mut Question<A::Force>) -> Option<()> {
        let confirm = |title: &str, text: &str, yes: &str| {
            Dialog { title, text, width: WIDTH }.ask(ctx, Button::new(tr!("cancel")), Button::primary(tr!(yes)))
        };
        match question {
            Question::Import(seat, chooser) => self.ask_what_to_import(ctx, *seat, chooser)?,
            Question::Export(force, chooser) => self.ask_where_to_export(ctx, force, chooser)?,
            Question::Which(incoming, choices) => self.ask_which(ctx, incoming, choices)?,
            Question::Casual(seat, forces, errata, notes) => {
                self.ask_whether_casual(ctx, *seat, forces, [errata, notes])?
            }
            Question::GoOn(seat, Some(force), file_faults) => {
                if confirm(&A::message("faulty-title"), file_faults, "force-go-on")? {
                    self.go_on_with(*seat, force.clone());
                }
            }
            Question::GoOn(_, None, file_faults) => {
                Dialog { title: &A::message("refused-title"), text: file_faults, width: WIDTH }
                    .tell(ctx)
                    .then_some(())?
            }
            Question::Delete(name, path) => {
                let title = tr!("force-delete-title", name = name.as_str());
                if confirm(&title, &tr!("force-delete-text"), "force-delete-yes")? {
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
        let is_force =
            |text: &str| text.trim().contains('\n') || text.starts_with(['{', '(']) || A::recognises_text(text);
        let mut pasted = clipboard::take_pasted(ctx, is_force);
        let folder = force_list::folder::<A>().display().to_string();
        let text = tr!("force-import-text", folder = folder, ending = A::ENDINGS[0]);
        let (mut pastes, paste) = (false, Button::new(tr!("force-paste")).icon(icon::CLIPBOARD_TEXT));
        let read = |path: &Path| storage::read_text(path).map(drop);
        let file = chooser.ask_or(ctx, &A::message("import-title"), &text, Some((paste, &mut pastes)), read);
        if pastes {
            (pasted, chooser.error) = (clipboard::text(), tr!("force-nothing-to-paste"));
        }
        match pasted {
            Some(text) => self.paste(Some(seat), &text),
            None => {
                if let Some(path) = file? {
                    self.import(Some(seat), &path);
                }
            }
        }
        Some(())
    }

    fn ask_where_to_export(&mut self, ctx: &Context, force: &A::Force, chooser: &mut FileChooser) -> Option<()> {
        let (mut copies, copy) = (false, Button::new(tr!("force-to-clipboard")).icon(icon::CLIPBOARD_TEXT));
        let write = |path: &Path| Ok(force_list::write(self.catalogue(), &mut KnownFile::new(path), force)?);
        let file = chooser.ask_or(
            ctx,
            &A::message("export-title"),
            &A::message("export-text"),
            Some((copy, &mut copies)),
            write,
        );
        if copies
            && force_list::written(self.catalogue(), chooser.ending(), force).is_some_and(|text| clipboard::copy(&text))
        {
            self.news = Some((Tone::Good, tr!("force-copied", name = force_list::title::<A>(force))));
            return Some(());
        } else if copies {
            chooser.error = tr!("force-no-clipboard");
        }
        self.news = file?.map(|path| (Tone::Good, tr!("saved", file = path.to_string_lossy())));
        Some(())
    }

    fn delete(&mut self, path: &Path) {
        self.news = Some(match storage::set_aside(path) {
            Ok(aside) => (Tone::Plain, tr!("force-deleted", file = aside.to_string_lossy())),
            Err(faults) => (Tone::Danger, text::faults(&faults)),
        });
        self.list.read_again();
    }
}

/// Only its own button may throw work away, and never Enter or Esc.
fn ask_to_abandon(ctx: &Context, cause: &str) -> Option<bool> {
    let text = tr!("force-abandon-text", cause = cause);
    let (leave, stay) = (Button::new(tr!("force-abandon")), Button::primary(tr!("force-stay")));
    Dialog { title: &tr!("unsaved"), text: &text, width: WIDTH }.choose(ctx, false, [(true, leave), (false, stay)])
}
