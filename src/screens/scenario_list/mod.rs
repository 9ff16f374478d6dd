//! The list of scenarios: the player's files, read again when they change, the shipped ones, and the deleted ones.

mod list;
mod row;

use std::path::PathBuf;

use bevy::prelude::*;
use rangeband_core::Faults;
use rangeband_mat::Canvas;
use rangeband_storage as storage;
use rangeband_text::{self as text, Tone, shortened, tr};
use rangeband_ui::{FileChooser, NameDialog};

use self::list::ListAction;
use self::row::{Kind, Row, RowAction};
use super::scenario_start::start_scenario;
use super::show_page;
use super::watch::Watch;
use crate::scenarios::{self, OwnFolder, OwnScenario};
use crate::table::editor::Editors;
use crate::table::panels::toast::Toast;
use crate::table::{Games, Seating, StartError};
use crate::window::{Draw, FrameSet, Screen};

enum Question {
    NewGame,
    Rename(PathBuf, String),
    Export(Vec<u8>, FileChooser),
}

#[derive(Resource, Default)]
struct ScenarioList {
    rows: Vec<Row>,
    /// `None` has the folder read again.
    seen: Option<u64>,
    shows_deleted: bool,
    question: Option<Question>,
}

/// What to tell the player of something that was done, if anything.
type Done = Result<Option<String>, Faults>;

pub fn plugin(app: &mut App) {
    let reset = |mut commands: Commands| commands.insert_resource(ScenarioList::default());
    app.init_resource::<Editors>()
        .add_systems(OnEnter(Screen::Scenarios), reset)
        .add_systems(Draw, show_scenarios.in_set(FrameSet::Screen).run_if(in_state(Screen::Scenarios)));
}

fn show_scenarios(
    mut commands: Commands,
    canvas: Res<Canvas>,
    games: Res<Games>,
    editors: Res<Editors>,
    watch: Res<Watch>,
    mut list: ResMut<ScenarioList>,
    mut toast: ResMut<Toast>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (list, folder) = (&mut *list, OwnFolder::usual());
    if watch.has_news(&mut list.seen) {
        list.rows = read_rows(&games, &editors, &folder);
    }
    let subtitle = tr!("scenarios-where", folder = folder.path().display().to_string());
    let show = |ui: &mut egui::Ui| list::show(ui, &list.rows, &mut list.shows_deleted);
    let done = match show_page(&canvas, &mut next, &tr!("scenarios"), &subtitle, show) {
        Some(ListAction::New) => list.open(Question::NewGame),
        Some(ListAction::OpenFolder) => open_folder(&folder),
        Some(ListAction::Row(index, action)) => list.act(&mut commands, &mut start_error, &folder, index, action),
        None => match list.ask(&mut commands, &canvas, &games, &editors, &folder) {
            Some(done) => done,
            None => return,
        },
    };
    match done {
        Ok(None) => {}
        Ok(Some(news)) => toast.show(&canvas, Tone::Good, news),
        Err(faults) => toast.show(&canvas, Tone::Danger, text::faults(&faults)),
    }
    list.seen = None;
    canvas.animate();
}

fn read_rows(games: &Games, editors: &Editors, folder: &OwnFolder) -> Vec<Row> {
    let own = scenarios::own().into_iter().map(|own| (own.read(), Kind::Own(own.path)));
    let shipped = scenarios::shipped().into_iter().map(|file| (Ok(file), Kind::Shipped));
    let deleted = folder.deleted().into_iter().map(|path| OwnScenario { id: String::new(), path });
    let files = own.chain(shipped).chain(deleted.map(|it| (it.read(), Kind::Deleted(it.path))));
    files.map(|(file, kind)| Row::of(games, editors, kind, file)).collect()
}

fn open_folder(folder: &OwnFolder) -> Done {
    let path = folder.path();
    let failed = |_| Faults::of_file(&path.to_string_lossy(), rangeband_core::Cause::new("scenarios-folder-unopened"));
    std::fs::create_dir_all(&path).and_then(|()| open::that_detached(&path)).map_err(failed)?;
    Ok(Some(tr!("scenarios-folder-opened", folder = path.display().to_string())))
}

impl ScenarioList {
    fn open(&mut self, question: Question) -> Done {
        self.question = Some(question);
        Ok(None)
    }

    fn act(
        &mut self,
        commands: &mut Commands,
        start_error: &mut StartError,
        folder: &OwnFolder,
        index: usize,
        action: RowAction,
    ) -> Done {
        let row = &self.rows[index];
        let (name, path) = (row.name(), row.kind.path());
        match (action, &row.file, path) {
            (RowAction::Play(mode), Some(file), _) => {
                let file = file.clone();
                commands.queue(move |world: &mut World| start_scenario(world, &file, Seating::of(mode)));
                Ok(None)
            }
            (RowAction::Edit, Some(file), _) if let Some(editor) = row.editor => {
                start_error.start_or_report(commands, (editor.open)(&file.document, path));
                Ok(None)
            }
            (RowAction::Duplicate, Some(file), _) => {
                Ok(Some(tr!("scenarios-duplicated", name = shortened(&folder.duplicate(&file.document)?))))
            }
            (RowAction::Export, file, _) => {
                let shipped = || Ok(file.as_ref().map(|file| file.document.text().into()).unwrap_or_default());
                let contents = path.map_or_else(shipped, storage::read_bytes)?;
                let is_json = path.is_some_and(|path| storage::stem_and_ending(path).1 == "json");
                self.open(Question::Export(contents, FileChooser::of_new(&name, if is_json { "json" } else { "ron" })))
            }
            (RowAction::Rename, _, Some(path)) => self.open(Question::Rename(path.to_owned(), name)),
            (RowAction::Delete, _, Some(path)) => {
                storage::set_aside(path).map(|_| Some(tr!("scenarios-deleted-one", name = name)))
            }
            (RowAction::BringBack, _, Some(path)) => {
                folder.bring_back(path)?;
                self.shows_deleted = false;
                Ok(Some(tr!("scenarios-brought-back", name = name)))
            }
            _ => Ok(None),
        }
    }

    /// Shows the dialog that is open. Gives `Some` once it is over.
    fn ask(
        &mut self,
        commands: &mut Commands,
        canvas: &Canvas,
        games: &Games,
        editors: &Editors,
        folder: &OwnFolder,
    ) -> Option<Done> {
        let done = match self.question.as_mut()? {
            Question::NewGame => {
                let offered = games.iter().filter_map(|(id, game)| Some((editors.of(id)?, (game.menu_card)())));
                if let Some(editor) = list::ask_for_game(&canvas.ctx, offered.collect())? {
                    commands.queue((editor.create)());
                }
                Ok(None)
            }
            Question::Rename(path, name) => {
                let naming = NameDialog { title: &tr!("scenarios-rename-title"), yes: tr!("saves-rename-yes") };
                if naming.ask(&canvas.ctx, name)? { folder.rename(path, name.trim()).map(|()| None) } else { Ok(None) }
            }
            Question::Export(contents, chooser) => {
                let (title, text) = (tr!("scenarios-export-title"), tr!("saves-export-text"));
                let path = chooser.ask(&canvas.ctx, &title, &text, |path| storage::create(path, &*contents))?;
                Ok(path.map(|path| tr!("saved", file = path.to_string_lossy())))
            }
        };
        self.question = None;
        Some(done)
    }
}
