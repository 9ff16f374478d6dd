//! Choosing a place for a new file, with the mouse alone or by typing its path.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Context, Id, Key, Modifiers, Rect, ScrollArea, TextEdit, Ui, UiBuilder, vec2};
use directories::UserDirs;
use egui_phosphor::regular as icon;
use rangeband_core::Faults;

use super::button::clickable;
use super::dialog::{Dialog, row};
use super::theme::{self, DANGER, GOLD, LINE, MUTED, RAISED, TEXT};
use super::{Button, paint};
use crate::store;
use crate::window::take_press;
use crate::words::{self, say};

const LONGEST_PATH: usize = 1000;
const ROW: f32 = 32.0;
/// Where systems show other disks, which is where a player goes when this one is full.
const DRIVES: [&str; 4] = ["/run/media", "/media", "/Volumes", "/mnt"];

pub struct NewFile {
    name: String,
    ending: &'static str,
    typed: String,
    folder: PathBuf,
    inside: Vec<PathBuf>,
    shortcuts: Vec<(&'static str, &'static str, PathBuf)>,
    /// Why the last try failed.
    trouble: String,
}

impl NewFile {
    pub fn called(name: &str, ending: &'static str) -> Self {
        let user = UserDirs::new();
        let of_user = |folder: fn(&UserDirs) -> Option<&Path>| user.as_ref().and_then(folder).map(Path::to_owned);
        let drives = DRIVES.into_iter().map(PathBuf::from).find(|folder| !folders_in(folder).is_empty());
        let shortcuts = [
            ("new-file-documents", icon::FILES, of_user(UserDirs::document_dir)),
            ("new-file-home", icon::HOUSE, of_user(|user| Some(user.home_dir()))),
            ("new-file-desktop", icon::DESKTOP, of_user(UserDirs::desktop_dir)),
            ("new-file-downloads", icon::DOWNLOAD_SIMPLE, of_user(UserDirs::download_dir)),
            ("new-file-drives", icon::HARD_DRIVES, drives),
        ];
        let found = shortcuts.into_iter().filter_map(|(id, sign, folder)| Some((id, sign, folder?)));
        let shortcuts = Vec::from_iter(found.filter(|(.., folder)| folder.is_dir()));
        let first = shortcuts.first().map_or_else(std::env::temp_dir, |(.., folder)| folder.clone());
        let (typed, folder, inside, trouble) = Default::default();
        let mut new_file = Self { name: name.to_owned(), ending, typed, folder, inside, shortcuts, trouble };
        new_file.go_to(first);
        new_file
    }

    fn go_to(&mut self, folder: PathBuf) {
        self.typed = store::free_path(&folder, &self.name, self.ending).to_string_lossy().into_owned();
        (self.inside, self.folder, self.trouble) = (folders_in(&folder), folder, String::new());
    }

    /// Gives `Some` once it is over, with the path if `write` has written the file. It never writes over one.
    pub fn ask(
        &mut self,
        ctx: &Context,
        title: &str,
        text: &str,
        write: impl FnOnce(&Path) -> Result<(), Faults>,
    ) -> Option<Option<PathBuf>> {
        let (answer, dismissed) = Dialog { title, text, width: 720.0 }.show(ctx, |ui| {
            let (entered, browser) = (take_press(ctx, Modifiers::NONE, Key::Enter), row(ui, 300.0));
            if let Some(folder) = self.browse(ui, browser) {
                self.go_to(folder);
            }
            self.show_path(ui);
            let slots = Vec::from_iter(paint::columns(row(ui, 44.0), 2, 8.0));
            let (no, is_typed) = (Button::new(say!("cancel")).clicked(ui, slots[0]), !self.typed.trim().is_empty());
            let yes = Button::primary(say!("new-file-yes")).enabled(is_typed).clicked(ui, slots[1]);
            (yes || entered && is_typed).then_some(true).or(no.then_some(false))
        });
        if !answer.or(dismissed.then_some(false))? {
            return Some(None);
        }
        ctx.request_repaint();
        let mut path = store::typed_path(&self.typed);
        if path.is_dir() {
            path = store::free_path(&path, &self.name, self.ending);
        } else if path.extension().is_none() {
            path.set_extension(self.ending);
        }
        let written = match path.symlink_metadata() {
            Ok(_) => Err(say!("muster-export-taken")),
            Err(_) => write(&path).map_err(|faults| words::faults(&faults)),
        };
        written.map_err(|trouble| self.trouble = trouble).ok().map(|()| Some(path))
    }

    fn show_path(&mut self, ui: &mut Ui) {
        ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, LINE).into();
        ui.visuals_mut().selection.stroke.color = GOLD;
        let edit = TextEdit::singleline(&mut self.typed).id(Id::new("new-file")).char_limit(LONGEST_PATH);
        let field = ui.add(edit.font(theme::medium(16.0)).margin(10).desired_width(f32::INFINITY));
        if !field.has_focus() {
            field.request_focus();
        }
        if !self.trouble.is_empty() {
            ui.label(paint::paragraph(ui.painter(), &self.trouble, theme::regular(13.5), DANGER, ui.available_width()));
        }
    }

    /// Gives the folder that was clicked.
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
            for folder in &self.inside[rows] {
                let (slot, name) = (row(ui, ROW), folder.file_name().unwrap_or_default().to_string_lossy());
                let (response, at) = (clickable(ui, slot, &name, true), slot.left_center());
                if response.hovered() {
                    ui.painter().rect_filled(slot, 6, RAISED);
                }
                paint::icon(ui.painter(), at + vec2(18.0, 0.0), icon::FOLDER, 19.0, GOLD);
                let font = theme::regular(15.0);
                paint::text_within(ui.painter(), at + vec2(38.0, 0.0), slot.width() - 50.0, &name, font, TEXT);
                chosen = response.clicked().then_some(folder.as_path()).or(chosen);
            }
        });
        chosen.map(Path::to_owned)
    }
}

fn folders_in(folder: &Path) -> Vec<PathBuf> {
    store::entries_in(folder, Path::is_dir)
}
