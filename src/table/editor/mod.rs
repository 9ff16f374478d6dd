//! The editor of scenario files, which is also the analysis board's Edit mode.
//!
//! It runs at the table, round a [`Table`] that nobody plays and whose view is the file laid out. So a game's own scene
//! draws the pieces, and its [`EditorUi`] adds only the forms and the dragging. All of them go through [`Editor`].

mod balance;
mod bar;
pub(super) mod chance_bar;
mod faults;
pub mod form;
pub mod handle;
mod inspector;
mod keeping;
mod modes;
mod opening;
mod questions;
mod segments;
mod state;
#[cfg(test)]
mod tests;
pub mod tiles;

use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;
pub use inspector::show_inspector;
pub use modes::{Analysis, Mode, edit};
pub use opening::{Editors, GameEditor, Origin};
use rangeband_core::{FieldPath, Level};
use rangeband_host::{Host, Witnessed};
use rangeband_mat::{Canvas, Mat};
pub use state::{Editor, Tab};

use super::panels::Dock;
use super::{CoachedUi, GameUi, LayOutTable, SharedPanels, SystemChain, Table, TableFrame, is_playing, start};
use crate::playable::Editable;
use crate::window::{Draw, FrameSet, Screen};

/// What the editor needs of a game.
pub trait EditorUi: CoachedUi + Editable {
    const EDITOR_FRAME: TableFrame = TableFrame::Columns { left: 288.0, right: 348.0 };

    /// Who plays the games behind the balance figure, and how many there are.
    const BALANCE: (Level, u32) = (Level::Quick, 1000);

    fn editor_systems() -> EditorSystems;

    /// What to call a part of a file in the list of faults, such as a ship, if no declared field names it well.
    fn name_part(_: &Self::File, _: &FieldPath) -> Option<String> {
        None
    }
}

/// While a file is edited, these run beside the game's own `on_start`, `scene` and `marks`, and in place of the rest.
pub struct EditorSystems {
    pub on_start: Option<SystemChain>,
    pub panels: SystemChain,
    pub marks: Option<SystemChain>,
}

/// A run condition: a file of this game is being edited.
pub fn is_editing<G: GameUi>(table: Option<Res<Table<G>>>, screen: Res<State<Screen>>) -> bool {
    table.is_some_and(|table| table.is_editing()) && *screen.get() == Screen::Table
}

/// In any of the three modes.
fn is_open<G: EditorUi>(editor: Option<Res<Editor<G>>>) -> bool {
    editor.is_some()
}

/// Gives a game its editor.
pub fn plugin<G: EditorUi>(app: &mut App) {
    let EditorSystems { on_start, panels, marks } = G::editor_systems();
    if let Some(on_start) = on_start {
        app.add_systems(OnEnter(Screen::Table), on_start.run_if(is_editing::<G>));
    }
    if let Some(marks) = marks {
        app.add_systems(Draw, marks.after(FrameSet::Marks).before(FrameSet::MatOverlay).run_if(is_editing::<G>));
    }
    let first = (begin_frame::<G>, modes::show_gold_button::<G>);
    let editing = (
        first.chain().after(super::lay_out_table::<G>).in_set(LayOutTable).in_set(FrameSet::Playback),
        panels.in_set(FrameSet::Panels),
        show_file::<G>.after(FrameSet::Panels).before(FrameSet::Scene),
        (faults::show_faults::<G>, balance::show_balance::<G>).chain().before(SharedPanels).in_set(FrameSet::Dialogs),
    );
    let in_any_mode = (
        bar::show_bar::<G>.before(SharedPanels),
        (questions::ask::<G>, questions::keep_file::<G>, modes::change_mode::<G>).chain().after(SharedPanels),
    );
    let late = questions::hold_on::<G>.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.world_mut().get_resource_or_init::<Editors>().add::<G>();
    app.add_systems(Draw, editing.run_if(is_editing::<G>))
        .add_systems(Draw, in_any_mode.in_set(FrameSet::Dialogs).run_if(is_open::<G>).run_if(is_playing::<G>))
        .add_systems(PostUpdate, late.run_if(is_open::<G>))
        .add_systems(OnEnter(Screen::Table), take_table::<G>.run_if(is_open::<G>).run_if(is_playing::<G>))
        .add_systems(OnExit(Screen::Table), close::<G>.after(start::seat_next_game));
}

fn take_table<G: EditorUi>(mut editor: ResMut<Editor<G>>, mut table: ResMut<Table<G>>) {
    (editor.mode, editor.balance) = (table.editor_mode.unwrap_or(Mode::Play), None);
    if table.has_editor_bar() {
        table.frame = G::EDITOR_FRAME;
    }
}

/// The editor lasts from one table to the next only while it changes its mode.
fn close<G: EditorUi>(mut commands: Commands, table: Option<Res<Table<G>>>) {
    if table.is_none_or(|table| table.editor_mode.is_none()) {
        commands.remove_resource::<Editor<G>>();
    }
}

fn begin_frame<G: EditorUi>(canvas: Res<Canvas>, mut editor: ResMut<Editor<G>>, mut table: ResMut<Table<G>>) {
    editor.begin_frame(&canvas.ctx);
    editor.serve_undo(&mut table);
    form::set_faults(&canvas.ctx, editor.faults());
}

/// Brings the table in line with the file.
fn show_file<G: EditorUi>(
    canvas: Res<Canvas>,
    editor: Res<Editor<G>>,
    mut table: ResMut<Table<G>>,
    mut mat: ResMut<Mat>,
    mut shown: Local<u64>,
) {
    if std::mem::replace(&mut *shown, editor.revision()) == editor.revision() && !table.is_added() {
        return;
    }
    if let Some(record) = editor.record() {
        table.host = Host::new(record.clone());
    }
    lay_out(&mut table, editor.file());
    let surface = G::surface(table.view());
    if surface.size != mat.surface.size {
        mat.surface = surface;
        mat.fit();
    }
    canvas.animate();
}

fn lay_out<G: EditorUi>(table: &mut Table<G>, file: &G::File) {
    if let Some(first_view) = G::lay_out(file) {
        table.show_earlier(Witnessed { first_view, events: Vec::new() });
    }
}

/// Where the forms go, and where the faults and the balance do.
fn docks<G: EditorUi>() -> (Dock, Dock) {
    match G::EDITOR_FRAME {
        TableFrame::Columns { .. } => (Dock::TopLeft, Dock::TopRight),
        TableFrame::Board { .. } => (Dock::TopRight, Dock::OverLog),
    }
}
