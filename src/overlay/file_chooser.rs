//! Choosing a file, or a place for a new one, with the mouse alone or by typing its path.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Context, Key, Modifiers, Rect, ScrollArea, Ui, UiBuilder, vec2};
use directories::UserDirs;
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_storage as storage;

use super::button::clickable;
use super::dialog::{Dialog, row};
use super::theme::{self, DANGER, GOLD, MUTED, RAISED, TEXT};
use super::{Button, Field, paint};
use crate::window::take_press;
use crate::words::{self, say};

const LONGEST_PATH: usize = 1000;
const ROW: f32 = 32.0;

enum Aim {
    New {
        name: String,
        ending: &'static str,
    },
    /// Only files with these endings are listed. `yes` is the message on the gold button.
    Existing {
        endings: &'static [&'static str],
        yes: &'static str,
    },
}

pub struct FileChooser {
    aim: Aim,
    typed: String,
    folder: PathBuf,
    /// Each with whether it is a folder.
    inside: Vec<(PathBuf, bool)>,
    shortcuts: Vec<(&'static str, &'static str, PathBuf)>,
    /// Why the last try failed.
    pub trouble: String,
}

impl FileChooser {
    pub fn of_new(name: &str, ending: &'static str) -> Self {
        Self::of(Aim::New { name: name.to_owned(), ending })
    }

    pub fn of_existing(endings: &'static [&'static str], yes: &'static str) -> Self {
        Self::of(Aim::Existing { endings, yes })
    }

    fn of(aim: Aim) -> Self {
        let user = UserDirs::new();
        let of_user = |folder: fn(&UserDirs) -> Option<&Path>| user.as_ref().and_then(folder).map(Path::to_owned);
        let shortcuts = [
            ("new-file-documents", icon::FILES, of_user(UserDirs::document_dir)),
            ("new-file-home", icon::HOUSE, of_user(|user| Some(user.home_dir()))),
            ("new-file-desktop", icon::DESKTOP, of_user(UserDirs::desktop_dir)),
            ("new-file-downloads", icon::DOWNLOAD_SIMPLE, of_user(UserDirs::download_dir)),
            ("new-file-drives", icon::HARD_DRIVES, other_disks()),
        ];
        let found = shortcuts.into_iter().filter_map(|(id, sign, folder)| Some((id, sign, folder?)));
        let shortcuts = Vec::from_iter(found.filter(|(.., folder)| folder.is_dir()));
        let first = shortcuts.first().map_or_else(std::env::temp_dir, |(.., folder)| folder.clone());
        let (typed, folder, inside, trouble) = Default::default();
        let mut chooser = Self { aim, typed, folder, inside, shortcuts, trouble };
        chooser.go_to(first);
        chooser
    }

    fn go_to(&mut self, folder: PathBuf) {
        self.inside = folders_in(&folder).into_iter().map(|folder| (folder, true)).collect();
        match &self.aim {
            Aim::New { name, ending } => {
                self.typed = storage::free_path(&folder, name, ending).to_string_lossy().into()
            }
            Aim::Existing { endings, .. } => {
                self.inside.extend(storage::files_at(&folder, endings).into_iter().map(|it| (it, false)))
            }
        }
        (self.folder, self.trouble) = (folder, String::new());
    }

    /// Gives `Some` once it is over, with the path if `work` has succeeded on it. A new file never replaces another.
    pub fn ask(
        &mut self,
        ctx: &Context,
        title: &str,
        text: &str,
        work: impl FnOnce(&Path) -> Result<(), Faults>,
    ) -> Option<Option<PathBuf>> {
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
        let (answer, dismissed) = Dialog { title, text, width: 720.0 }.show(ctx, |ui| {
            let (entered, browser) = (take_press(ctx, Modifiers::NONE, Key::Enter), row(ui, 300.0));
            match self.browse(ui, browser) {
                Some(folder) if folder.is_dir() => self.go_to(folder),
                Some(file) => self.typed = file.to_string_lossy().into(),
                None => {}
            }
            self.show_path(ui);
            let slots = Vec::from_iter(paint::columns(row(ui, 44.0), 2 + usize::from(other.is_some()), 8.0));
            let (no, is_typed) = (Button::new(say!("cancel")).clicked(ui, slots[0]), !self.typed.trim().is_empty());
            other.into_iter().for_each(|(button, pressed)| *pressed = button.clicked(ui, slots[1]));
            let yes = say!(if let Aim::Existing { yes, .. } = self.aim { yes } else { "new-file-yes" });
            let yes = Button::primary(yes).enabled(is_typed).clicked(ui, slots[slots.len() - 1]);
            (yes || entered && is_typed).then_some(true).or(no.then_some(false))
        });
        if !answer.or(dismissed.then_some(false))? {
            return Some(None);
        }
        ctx.request_repaint();
        let path = self.path();
        work(&path).map_err(|faults| self.trouble = words::faults(&faults)).ok().map(|()| Some(path))
    }

    fn path(&self) -> PathBuf {
        let mut path = storage::typed_path(&self.typed);
        let Aim::New { name, ending } = &self.aim else { return path };
        if path.is_dir() {
            path = storage::free_path(&path, name, ending);
        } else if path.extension().is_none() {
            path.set_extension(ending);
        }
        path
    }

    fn show_path(&mut self, ui: &mut Ui) {
        Field { label: "path", text: &mut self.typed, longest: LONGEST_PATH }.show_in_dialog(ui);
        if !self.trouble.is_empty() {
            ui.label(paint::paragraph(ui.painter(), &self.trouble, theme::regular(13.5), DANGER, ui.available_width()));
        }
    }

    /// Gives the folder or file that was clicked.
    fn browse(&self, ui: &mut Ui, room: Rect) -> Option<PathBuf> {
        let (mut side, mut list) = (room.with_max_x(room.left() + 170.0), room.with_min_x(room.left() + 182.0));
        let mut chosen = None;
        for (id, sign, folder) in &self.shortcuts {
            let button = Button::new(say!(id)).icon(sign).note("").chosen(*folder == self.folder);
            chosen = button.clicked(ui, paint::cut_top(&mut side, 40.0, 6.0)).then_some(folder.as_path()).or(chosen);
        }
        let (head, parent) = (paint::cut_top(&mut list, 40.0, 6.0), self.folder.parent());
        let up = Button::icon_only(icon::ARROW_UP, say!("new-file-up")).enabled(parent.is_some());
        if up.clicked(ui, head.with_max_x(head.left() + 44.0)) {
            chosen = parent;
        }
        let (at, name) = (head.left_center() + vec2(56.0, 0.0), self.folder.to_string_lossy());
        paint::text_within(ui.painter(), at, head.width() - 56.0, &name, theme::medium(15.0), TEXT);
        paint::well(ui.painter(), list);
        if self.inside.is_empty() {
            let (at, text) = (list.min + vec2(16.0, 22.0), say!("new-file-no-folders"));
            paint::text_within(ui.painter(), at, list.width() - 32.0, &text, theme::regular(14.0), MUTED);
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(list.shrink(6.0)));
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
        area.show_rows(&mut ui, ROW, self.inside.len(), |ui, rows| {
            for (path, is_folder) in &self.inside[rows] {
                let (slot, name) = (row(ui, ROW), path.file_name().unwrap_or_default().to_string_lossy());
                let (response, at) = (clickable(ui, slot, &name, true), slot.left_center());
                if response.hovered() || *path == Path::new(&self.typed) {
                    ui.painter().rect_filled(slot, 6, RAISED);
                }
                let (sign, ink) = if *is_folder { (icon::FOLDER, GOLD) } else { (icon::FILE_TEXT, TEXT) };
                paint::icon(ui.painter(), at + vec2(18.0, 0.0), sign, 19.0, ink);
                let font = theme::regular(15.0);
                paint::text_within(ui.painter(), at + vec2(38.0, 0.0), slot.width() - 50.0, &name, font, TEXT);
                chosen = response.clicked().then_some(path.as_path()).or(chosen);
            }
        });
        chosen.map(Path::to_owned)
    }
}

/// Where a player goes when this disk is full. Windows has no folder of disks, so there it is the first after `C:`.
fn other_disks() -> Option<PathBuf> {
    if cfg!(windows) {
        return ('D'..='Z').map(|letter| PathBuf::from(format!("{letter}:\\"))).find(|disk| disk.is_dir());
    }
    let usual = ["/run/media", "/media", "/Volumes", "/mnt"].map(PathBuf::from);
    usual.into_iter().find(|folder| !folders_in(folder).is_empty())
}

fn folders_in(folder: &Path) -> Vec<PathBuf> {
    storage::entries_in(folder, Path::is_dir)
}
