//! Choosing a file, or a place for a new one: in the system's dialog, or else by typing its path.

use std::path::{Path, PathBuf};

use directories::UserDirs;
use egui::{Context, Key, Modifiers, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::{Cause, Faults};
use rangeband_storage as storage;
use rangeband_text::{self as text, tr};

use crate::keys::take_press;
use crate::layout::{button_row, choice_row};
use crate::system_dialog::SystemDialog;
use crate::theme::DANGER;
use crate::{Button, Dialog, Field, Text, space, system_dialog};

const LONGEST_PATH: usize = 1000;

enum Mode {
    NewFile {
        name: String,
        ending: &'static str,
    },
    /// `yes` is the id of the message on the gold button.
    ExistingFile {
        endings: &'static [&'static str],
        yes: &'static str,
    },
}

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    Other,
    Browse,
    Typed,
}

pub struct FileChooser {
    mode: Mode,
    /// The endings that a new file may have, each with its words, if there is a choice.
    forms: Vec<(&'static str, String)>,
    typed: String,
    browsing: Option<SystemDialog>,
    /// Whether only the system's dialog has been seen so far, so that cancelling that cancels all.
    is_direct: bool,
    /// Why the last try failed.
    pub error: String,
}

impl FileChooser {
    pub fn of_new(name: &str, ending: &'static str) -> Self {
        let user = UserDirs::new();
        let folder = user.as_ref().map(|user| user.document_dir().filter(|it| it.is_dir()).unwrap_or(user.home_dir()));
        let path = storage::free_path(folder.unwrap_or(Path::new(".")), name, ending);
        Self::of(Mode::NewFile { name: name.to_owned(), ending }, path.to_string_lossy().into())
    }

    pub fn of_existing(endings: &'static [&'static str], yes: &'static str) -> Self {
        Self::of(Mode::ExistingFile { endings, yes }, String::new())
    }

    /// Lets the player choose among these endings for a new file, each with its words.
    pub fn with_forms(self, forms: Vec<(&'static str, String)>) -> Self {
        Self { forms, ..self }
    }

    /// The one that a new file gets.
    pub fn ending(&self) -> &'static str {
        if let Mode::NewFile { ending, .. } = self.mode { ending } else { "" }
    }

    fn of(mode: Mode, typed: String) -> Self {
        Self {
            mode,
            forms: Vec::new(),
            typed,
            browsing: None,
            is_direct: system_dialog::exists(),
            error: String::new(),
        }
    }

    /// Gives `Some` once it is over, with the path if `work` has succeeded on it. A new file never replaces another.
    pub fn ask(
        &mut self,
        ctx: &Context,
        title: &str,
        text: &str,
        work: impl FnOnce(&Path) -> Result<(), Faults>,
    ) -> Option<Option<PathBuf>> {
        if self.is_direct && self.browsing.is_none() {
            self.browse(ctx, title);
        }
        self.ask_or(ctx, title, text, None, work)
    }

    /// As [`FileChooser::ask`], with one more button, and where to note that it was pressed.
    pub fn ask_or(
        &mut self,
        ctx: &Context,
        title: &str,
        text: &str,
        other: Option<(Button, &mut bool)>,
        work: impl FnOnce(&Path) -> Result<(), Faults>,
    ) -> Option<Option<PathBuf>> {
        let (other, is_other_pressed) = other.unzip();
        self.is_direct &= self.browsing.is_some();
        let (answer, dismissed) = Dialog { title, text, width: 720.0 }.show(ctx, |ui| self.show(ui, other));
        let browsed = self.browsing.as_mut().and_then(SystemDialog::answer);
        self.browsing.take_if(|_| browsed.is_some());
        let path = match (browsed, answer.or(dismissed.then_some(Answer::Cancel))) {
            (Some(Some(path)), _) => {
                self.typed = path.to_string_lossy().into();
                path
            }
            (Some(None), _) => return self.is_direct.then_some(None),
            (_, Some(Answer::Typed)) => storage::typed_path(&self.typed),
            (_, Some(Answer::Cancel)) => return Some(None),
            (_, Some(Answer::Browse)) => {
                self.browse(ctx, title);
                return None;
            }
            (_, Some(Answer::Other)) => {
                *is_other_pressed? = true;
                return None;
            }
            (None, None) => return None,
        };
        ctx.request_repaint();
        let path = self.completed(path);
        self.is_direct = false;
        // A slip in typing would otherwise make new folders.
        let has_folder = path.parent().is_none_or(|folder| folder == "" || folder.is_dir());
        let done = if has_folder {
            work(&path)
        } else {
            Err(Faults::of_file(&path.to_string_lossy(), Cause::new("file-no-folder")))
        };
        match done {
            Ok(()) => return Some(Some(path)),
            Err(faults) => self.error = text::faults(&faults),
        }
        None
    }

    fn show(&mut self, ui: &mut Ui, other: Option<Button>) -> Option<Answer> {
        let cancel = (Answer::Cancel, Button::new(tr!("cancel")));
        if self.browsing.is_some() {
            ui.add(Text::body(tr!("file-browsing")));
            return button_row(ui, space::CONTROL, [cancel]);
        }
        self.show_forms(ui);
        let (has_path, label) = (!self.typed.trim().is_empty(), tr!("file-path"));
        let entered = take_press(ui.ctx(), Modifiers::NONE, Key::Enter);
        ui.add(Field::new(&label, &mut self.typed, LONGEST_PATH).hint(tr!("file-path-hint")).selecting_all());
        if !self.error.is_empty() {
            ui.add(Text::note(&self.error).colour(DANGER));
        }
        let can_browse = system_dialog::exists();
        let usual = if can_browse && !has_path { Answer::Browse } else { Answer::Typed };
        let browse = if has_path { Button::new } else { Button::primary }(tr!("file-browse")).icon(icon::FOLDER_OPEN);
        let yes = tr!(if let Mode::ExistingFile { yes, .. } = self.mode { yes } else { "new-file-yes" });
        let answers = [
            Some(cancel),
            other.map(|button| (Answer::Other, button)),
            can_browse.then_some((Answer::Browse, browse)),
            (has_path || !can_browse).then(|| (Answer::Typed, Button::primary(yes).enabled(has_path))),
        ];
        button_row(ui, space::CONTROL, answers.into_iter().flatten())
            .or((entered && (has_path || can_browse)).then_some(usual))
    }

    fn show_forms(&mut self, ui: &mut Ui) {
        let forms = self.forms.iter().map(|(ending, words)| (*ending, Button::new(words)));
        if let Mode::NewFile { name, ending } = &mut self.mode
            && !self.forms.is_empty()
            && choice_row(ui, space::PANEL_CONTROL, ending, forms)
        {
            let typed = storage::typed_path(&self.typed);
            let folder = if typed.is_dir() { &typed } else { typed.parent().unwrap_or(&typed) };
            let name = if typed.is_dir() { name.clone() } else { storage::stem_and_ending(&typed).0 };
            self.typed = storage::free_path(folder, &name, ending).to_string_lossy().into();
        }
    }

    fn browse(&mut self, ctx: &Context, title: &str) {
        let (dialog, typed) = (rfd::FileDialog::new().set_title(title), storage::typed_path(&self.typed));
        let dialog = match typed.parent().filter(|folder| folder.is_dir()) {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        };
        self.browsing = Some(match self.mode {
            Mode::NewFile { .. } => {
                let dialog = dialog.set_file_name(typed.file_name().unwrap_or_default().to_string_lossy());
                SystemDialog::open(ctx, move || dialog.save_file())
            }
            Mode::ExistingFile { endings, .. } => {
                let dialog = dialog.add_filter(endings.join(", "), endings).add_filter(tr!("file-any-kind"), &["*"]);
                SystemDialog::open(ctx, move || dialog.pick_file())
            }
        });
    }

    /// A new file gets its name if only a folder was given, and its ending if it has none.
    fn completed(&self, path: PathBuf) -> PathBuf {
        match &self.mode {
            Mode::NewFile { name, ending } if path.is_dir() => storage::free_path(&path, name, ending),
            Mode::NewFile { ending, .. } if path.extension().is_none() => path.with_extension(ending),
            _ => path,
        }
    }
}
