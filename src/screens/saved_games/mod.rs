//! The saved games, and the deleted ones.

mod card;
mod export;
mod list;

use bevy::prelude::*;

use rangeband_core::Faults;
use rangeband_host::Export;
use rangeband_mat::Canvas;
use rangeband_storage as storage;
use rangeband_storage::saves::{self, SaveFile};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::{FileChooser, NameDialog};

use self::card::CardAction;
use super::show_page;
use crate::table::saves::{EarlierAutosaves, Summaries};
use crate::table::{GameStart, Games, StartError};
use crate::window::{Draw, FrameSet, Screen};

enum Question {
    Rename(SaveFile, String),
    /// With the game's title.
    ExportWhat(Export, String),
    ExportWhere(Vec<u8>, FileChooser),
    Open(FileChooser),
}

#[derive(Resource, Default)]
struct SavedGames {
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
        let mut saved = SavedGames::default();
        saved.read();
        commands.insert_resource(saved);
    };
    app.add_systems(OnEnter(Screen::SavedGames), list)
        .add_systems(Draw, show_saved_games.in_set(FrameSet::Screen).run_if(in_state(Screen::SavedGames)));
}

fn show_saved_games(
    mut commands: Commands,
    canvas: Res<Canvas>,
    games: Res<Games>,
    mut saved: ResMut<SavedGames>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
) {
    let subtitle = tr!("saves-where", folder = storage::home().display().to_string());
    let asked = show_page(&canvas, &mut next, &tr!("saves-title"), &subtitle, |ui| saved.show(ui));
    saved.summaries.read_on(&canvas, &games);
    if let Some(start) = saved.ask(&canvas, &games) {
        commands.queue(start);
    }

    let Some((file, action)) = asked else { return };
    let summary = saved.summaries.of(&file).cloned();
    let (title, is_faulty) = summary.map(|summary| (summary.title, summary.is_faulty)).unwrap_or_default();
    (saved.news, saved.just_deleted) = (None, None);
    match action {
        CardAction::Open => start_error.start_or_report(&mut commands, games.open_save(&file.path)),
        CardAction::Replay => start_error.start_or_report(&mut commands, games.open_replay(&file.path)),
        CardAction::Earlier => {
            let damage = is_faulty.then(|| tr!("earlier-flawed"));
            if let Some(offer) = EarlierAutosaves::of(&file.path, damage) {
                commands.insert_resource(offer);
            }
        }
        CardAction::Rename => saved.question = Some(Question::Rename(file, title)),
        CardAction::Export => match games.export(&file) {
            Ok(export) if export.has_secrets => saved.question = Some(Question::ExportWhat(export, title)),
            Ok(export) => {
                saved.question = Some(Question::ExportWhere(export.whole, FileChooser::of_new(&title, "ron")))
            }
            Err(faults) => saved.news = Some((Tone::Danger, text::faults(&faults))),
        },
        CardAction::Delete => {
            let deleted = file.delete().map(|deleted| saved.just_deleted = Some(deleted));
            saved.tell(deleted, tr!("saves-deleted-one", name = title));
        }
        CardAction::BringBack => saved.tell(file.bring_back().map(drop), tr!("saves-brought-back")),
    }
    canvas.animate();
}

impl SavedGames {
    fn read(&mut self) {
        self.lists =
            [saves::list(), saves::deleted()].map(|files| files.into_iter().map(|file| (file, None)).collect());
    }

    fn tell(&mut self, result: Result<(), Faults>, success: String) {
        self.news =
            Some(result.map_or_else(|faults| (Tone::Danger, text::faults(&faults)), |()| (Tone::Plain, success)));
        self.read();
    }

    /// Gives the game to open, if one was chosen from outside the player's folder.
    fn ask(&mut self, canvas: &Canvas, games: &Games) -> Option<GameStart> {
        let (mut question, mut start) = (self.question.take()?, None);
        let answered = match &mut question {
            Question::Rename(file, name) => {
                let naming = NameDialog { title: &tr!("saves-rename-title"), yes: tr!("saves-rename-yes") };
                naming.ask(&canvas.ctx, name).map(|yes| {
                    if yes {
                        self.summaries.forget(file);
                        self.tell(games.rename(file, name.trim()), tr!("saves-renamed", name = name.trim()));
                    }
                })
            }
            Question::ExportWhat(export, title) => export::ask_what_for(&canvas.ctx, export).map(|contents| {
                self.question = contents.map(|it| Question::ExportWhere(it, FileChooser::of_new(title, "ron")));
            }),
            Question::ExportWhere(contents, chooser) => {
                let (title, text) = (tr!("saves-export-title"), tr!("saves-export-text"));
                chooser.ask(&canvas.ctx, &title, &text, |path| storage::create(path, &*contents)).map(|path| {
                    self.news = path.map(|path| (Tone::Plain, tr!("saved", file = path.to_string_lossy())));
                })
            }
            Question::Open(chooser) => {
                let open = |path: &std::path::Path| games.open_save(path).map(|game| start = Some(game));
                chooser.ask(&canvas.ctx, &tr!("saves-open-file"), "", open).map(drop)
            }
        };
        match answered {
            Some(()) => canvas.animate(),
            None => self.question = Some(question),
        }
        start
    }
}
