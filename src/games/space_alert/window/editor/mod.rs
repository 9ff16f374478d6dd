//! The editor of Space Alert's scenarios: the crew, the trajectories, the threats and the timeline.
//!
//! `page` is the whole column, as a plain function of a `Ui`. `on_mat` lets threats be dragged beside the ship too.

mod carrying;
mod grid;
mod inspector;
mod on_mat;
mod page;
mod settings;
#[cfg(test)]
mod tests;
mod timeline;
mod tray;
mod words;

use bevy::prelude::{Commands, IntoScheduleConfigs, Res, ResMut, Resource};
use egui_phosphor::regular as icon;
use rangeband_core::{FieldFault, FieldPath, Level};
use rangeband_mat::{Canvas, Mat};
use rangeband_space_alert::{Cue, Round, ScenarioFile, SpaceAlert, Timeline};
use rangeband_text::tr;
use rangeband_ui::Button;

use self::carrying::Carried;
use super::Table;
use super::panels::entry::OpenDialog;
use super::scene::moment;
use crate::table::editor::{self, EditorSystems, EditorUi, Origin};
use crate::table::panels::{Dock, Floating, TableLayout};
use crate::table::{GameStart, GameUi, TableFrame};

type Editor = editor::Editor<SpaceAlert>;

/// What the person at the screen is in the middle of.
#[derive(Resource, Default)]
struct EditorState {
    selected: Option<Cue>,
    carried: Option<Carried>,
    search: String,
}

/// A timeline as this frame's panels change it.
struct Draft<'a> {
    timeline: &'a mut Timeline,
    state: &'a mut EditorState,
    faults: &'a [FieldFault],
}

impl Draft<'_> {
    /// What is wrong with an announcement, in words.
    fn fault(&self, cue: Cue) -> Option<String> {
        let fault = self.faults.iter().find(|fault| cue.is_at_fault(&fault.field_path))?;
        Some(rangeband_text::cause(&fault.cause))
    }

    fn remove(&mut self, cue: Cue) {
        if self.timeline.can_remove(cue) {
            self.timeline.remove(cue);
            self.state.selected = None;
        }
    }
}

impl EditorUi for SpaceAlert {
    const EDITOR_FRAME: TableFrame = Self::FRAME;
    const BALANCE: (Level, u32) = (Level::Quick, 100);

    fn editor_systems() -> EditorSystems {
        let on_start = |mut commands: Commands| commands.insert_resource(EditorState::default());
        EditorSystems {
            on_start: Some(on_start.into_configs()),
            panels: (moment::show_moment, on_mat::take_drops, show_page).chain(),
            marks: Some(on_mat::mark_random_trajectories.into_configs()),
        }
    }

    fn name_part(file: &ScenarioFile, path: &FieldPath) -> Option<String> {
        let Round::Planned(briefing) = file.round() else { return None };
        let timeline = briefing.soundtrack?.timeline;
        let (cue, _) = timeline.cues().find(|(cue, _)| path.starts_with(&cue.field_path()))?;
        Some(words::name(&timeline, cue))
    }
}

fn show_page(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mut editor: ResMut<Editor>,
    mut layout: ResMut<TableLayout>,
    mut state: ResMut<EditorState>,
    mut asking: ResMut<OpenDialog>,
) {
    let (mut file, on_mat) = (editor.file().clone(), on_mat::pointer(&canvas, &mat));
    let page = page::Page { state: &mut state, asking: &mut asking, faults: editor.faults(), on_mat };
    let task = layout.show(Floating::new("editor-page", Dock::TopRight).bare(), |ui| page.show(ui, &mut file));
    task.into_iter().for_each(|task| editor.hint(task));
    editor.change(|it| *it = file);
}

pub fn keep_button() -> Button {
    Button::new(tr!("sa-edit-keep")).icon(icon::TIMER).help(tr!("sa-edit-keep-help"))
}

/// Opens the editor on the mission of a table game, or of a planned game that is over.
pub fn keep_as_scenario(commands: &mut Commands, table: &Table) {
    let file = match &table.view().table {
        Some(game) => Some(ScenarioFile::of_mission(String::new(), &table.view().mission, game.crew.len())),
        None => table.open_record().and_then(|record| record.game().to_file()),
    };
    if let Some(mut file) = file {
        file.name = tr!("sa-edit-new-name");
        commands.queue(GameStart::of_editor::<SpaceAlert>(file, Origin::Scenario));
    }
}
