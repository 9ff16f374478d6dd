//! The saved games, and the deleted ones.

mod card;
mod export;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, ScrollArea, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;

use self::card::{Card, Wish};
use super::page;
use crate::overlay::dialog::{self, Naming};
use crate::overlay::file_chooser::FileChooser;
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::{Button, paint};
use crate::table::saves::{self, Export, Offer, SaveFile, Summaries};
use crate::table::{Opening, Trouble};
use crate::window::{Canvas, Draw, Pass, Screen};
use crate::words::{self, Tone, say};

const ACROSS: usize = 3;
const SPACING: f32 = 10.0;

enum Question {
    Rename(SaveFile, String),
    /// With the game's title.
    ExportWhat(Export, String),
    ExportWhere(Vec<u8>, FileChooser),
    Open(FileChooser),
}

#[derive(Resource, Default)]
struct Shelf {
    /// The games, and then the deleted ones. Each has whether it has earlier autosaves, once it has been in sight.
    lists: [Vec<(SaveFile, Option<bool>)>; 2],
    shows_deleted: bool,
    summaries: Summaries,
    question: Option<Question>,
    news: Option<(Tone, String)>,
    just_deleted: Option<SaveFile>,
}

pub fn plugin(app: &mut App) {
    let list = |mut commands: Commands| {
        let mut shelf = Shelf::default();
        shelf.read();
        commands.insert_resource(shelf);
    };
    app.add_systems(OnEnter(Screen::SavedGames), list)
        .add_systems(Draw, show_saved_games.in_set(Pass::Screen).run_if(in_state(Screen::SavedGames)));
}

fn show_saved_games(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut shelf: ResMut<Shelf>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let mut ui = canvas.ui("saved-games");
    let subtitle = say!("saves-where", folder = saves::home().display().to_string());
    let mut room = page(&canvas, &ui, &mut next, &say!("saves-title"), &subtitle);
    paint::panel(ui.painter(), room);
    room = room.shrink(14.0);
    let brought_back = shelf.show_heading(&ui, paint::cut_top(&mut room, 40.0, 12.0));
    let wished = shelf.show_cards(&mut ui, room).or(brought_back);
    shelf.summaries.read_on(&canvas);
    shelf.ask(&canvas).into_iter().for_each(|opening| commands.queue(opening));
    let Some((file, wish)) = wished else { return };
    let summary = shelf.summaries.of(&file).cloned();
    let (title, is_flawed) = summary.map(|summary| (summary.title, summary.is_flawed)).unwrap_or_default();
    (shelf.news, shelf.just_deleted) = (None, None);
    match wish {
        Wish::Open => trouble.open_or_tell(&mut commands, Opening::of_save(&file.path)),
        Wish::Replay => trouble.open_or_tell(&mut commands, Opening::of_replay(&file.path)),
        Wish::Earlier => {
            let damage = is_flawed.then(|| say!("earlier-flawed"));
            Offer::of(&file.path, damage).into_iter().for_each(|offer| commands.insert_resource(offer));
        }
        Wish::Rename => shelf.question = Some(Question::Rename(file, title)),
        Wish::Export => match file.export() {
            Ok(export) if export.has_secrets => shelf.question = Some(Question::ExportWhat(export, title)),
            Ok(export) => {
                shelf.question = Some(Question::ExportWhere(export.whole, FileChooser::of_new(&title, "ron")))
            }
            Err(faults) => shelf.news = Some((Tone::Danger, words::faults(&faults))),
        },
        Wish::Delete => {
            let deleted = file.delete().map(|deleted| shelf.just_deleted = Some(deleted));
            shelf.tell(deleted, say!("saves-deleted-one", name = title));
        }
        Wish::BringBack => shelf.tell(file.bring_back().map(drop), say!("saves-brought-back")),
    }
    canvas.animate();
}

impl Shelf {
    fn read(&mut self) {
        self.lists =
            [saves::list(), saves::deleted()].map(|files| files.into_iter().map(|file| (file, None)).collect());
    }

    fn tell(&mut self, result: Result<(), Faults>, success: String) {
        self.news =
            Some(result.map_or_else(|faults| (Tone::Danger, words::faults(&faults)), |()| (Tone::Plain, success)));
        self.read();
    }

    fn show_heading(&mut self, ui: &Ui, row: egui::Rect) -> Option<(SaveFile, Wish)> {
        let tabs = [("saves-games", icon::FLOPPY_DISK), ("saves-deleted", icon::TRASH)].into_iter().zip([false, true]);
        for (((id, sign), deleted), slot) in tabs.zip(paint::columns(row.with_max_x(row.left() + 340.0), 2, 8.0)) {
            let tab = Button::new(say!(id, count = self.lists[usize::from(deleted)].len())).icon(sign);
            if tab.chosen(deleted == self.shows_deleted).clicked(ui, slot) {
                self.shows_deleted = deleted;
            }
        }
        let open = Button::new(say!("saves-open-file")).icon(icon::FOLDER_OPEN);
        if open.clicked(ui, row.with_min_x(row.left() + 348.0).with_max_x(row.left() + 548.0)) {
            self.question = Some(Question::Open(FileChooser::of_existing(&["ron"], "saves-open-yes")));
        }
        let (tone, news) = self.news.as_ref()?;
        let undo = row.with_min_x(row.right() - 170.0);
        let right = if self.just_deleted.is_some() { undo.left() - 14.0 } else { row.right() - 6.0 };
        let ink = if *tone == Tone::Danger { theme::DANGER } else { TEXT };
        let line = paint::line(ui.painter(), news, theme::medium(15.0), ink, right - row.left() - 568.0);
        let line = paint::put(ui.painter(), egui::pos2(right, row.center().y), Align2::RIGHT_CENTER, line);
        paint::describe(ui, line, "news", news);
        let deleted = self.just_deleted.clone()?;
        Button::new(say!("undo")).icon(icon::ARROW_U_UP_LEFT).clicked(ui, undo).then_some((deleted, Wish::BringBack))
    }

    /// Only the rows in sight are laid out, or read from disk.
    fn show_cards(&mut self, ui: &mut Ui, room: egui::Rect) -> Option<(SaveFile, Wish)> {
        let (is_deleted, mut wished) = (self.shows_deleted, None);
        let files = &mut self.lists[usize::from(is_deleted)];
        if files.is_empty() {
            let text = say!(if is_deleted { "saves-none-deleted" } else { "saves-none" });
            paint::icon(ui.painter(), room.center() - vec2(0.0, 52.0), icon::FOLDER_OPEN, 56.0, theme::LINE);
            paint::text(ui.painter(), room.center(), Align2::CENTER_CENTER, &text, theme::regular(17.0), MUTED);
        }
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room.with_max_x(room.right() + 10.0)));
        ui.spacing_mut().item_spacing.y = SPACING;
        let area = ScrollArea::vertical().id_salt(is_deleted).auto_shrink(false);
        area.show_rows(&mut ui, card::HEIGHT, files.len().div_ceil(ACROSS), |ui, rows| {
            for files in files.chunks_mut(ACROSS).skip(rows.start).take(rows.len()) {
                let slots = paint::columns(dialog::row(ui, card::HEIGHT).with_max_x(room.right()), ACROSS, SPACING);
                for ((file, has_earlier), slot) in files.iter_mut().zip(slots) {
                    let has_earlier = *has_earlier.get_or_insert_with(|| file.has_earlier());
                    let card = Card { file, summary: self.summaries.of(file), has_earlier, is_deleted };
                    wished = card.show(ui, slot).map(|wish| (file.clone(), wish)).or(wished.take());
                }
            }
        });
        wished
    }

    /// Gives the game to open, if one was chosen from outside the player's folder.
    fn ask(&mut self, canvas: &Canvas) -> Option<Opening> {
        let (mut question, mut opening) = (self.question.take()?, None);
        let answered = match &mut question {
            Question::Rename(file, name) => {
                let naming = Naming { title: &say!("saves-rename-title"), yes: say!("saves-rename-yes") };
                naming.ask(&canvas.ctx, name).map(|yes| {
                    if yes {
                        self.summaries.forget(file);
                        self.tell(file.rename(name.trim()), say!("saves-renamed", name = name.trim()));
                    }
                })
            }
            Question::ExportWhat(export, title) => export::ask_what_for(&canvas.ctx, export).map(|contents| {
                self.question = contents.map(|it| Question::ExportWhere(it, FileChooser::of_new(title, "ron")));
            }),
            Question::ExportWhere(contents, chooser) => {
                let (title, text) = (say!("saves-export-title"), say!("saves-export-text"));
                chooser.ask(&canvas.ctx, &title, &text, |path| rangeband_storage::create(path, &*contents)).map(
                    |path| {
                        self.news = path.map(|path| (Tone::Plain, say!("saved", file = path.to_string_lossy())));
                    },
                )
            }
            Question::Open(chooser) => {
                let open = |path: &std::path::Path| Opening::of_save(path).map(|game| opening = Some(game));
                chooser.ask(&canvas.ctx, &say!("saves-open-file"), "", open).map(drop)
            }
        };
        match answered {
            Some(()) => canvas.animate(),
            None => self.question = Some(question),
        }
        opening
    }
}
