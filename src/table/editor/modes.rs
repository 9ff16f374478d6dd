//! Going from editing a file to analysing or playing it, and back.

use std::marker::PhantomData;

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_core::{Document, Level, to_ron};
use rangeband_mat::Mat;
use rangeband_text::{self as text, Explanation, tr};
use rangeband_ui::Button;

use super::{Editor, EditorUi, Tab};
use crate::table::panels::TableLayout;
use crate::table::{GameStart, GameUi, PlayMode, Seating, StartError, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Analyse,
    Play,
}

/// What a button has asked for. It waits for the frame's end, when the file is on disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Wanted {
    Mode(Mode),
    Trial,
}

/// How a duel's editor goes to Analyse and to Play. Each ends with [`GameStart::under_editor`].
#[derive(Resource)]
pub struct Analysis<G: EditorUi> {
    analyse: fn(&mut World),
    play: fn(&mut World),
    game: PhantomData<G>,
}

impl<G: EditorUi> Analysis<G> {
    pub fn new(analyse: fn(&mut World), play: fn(&mut World)) -> Self {
        Self { analyse, play, game: PhantomData }
    }
}

impl<G: GameUi> Table<G> {
    /// `None` unless the editor is open behind this table.
    pub fn editor_mode(&self) -> Option<Mode> {
        self.editor_mode
    }

    /// Then nothing is decided, and the view is the file laid out.
    pub fn is_editing(&self) -> bool {
        self.editor_mode == Some(Mode::Edit)
    }

    pub(in crate::table) fn has_editor_bar(&self) -> bool {
        matches!(self.editor_mode, Some(Mode::Edit | Mode::Analyse))
    }
}

impl GameStart {
    /// Keeps the editor open behind this game, and the camera where it is unless the game is to be played.
    pub fn under_editor<G: GameUi>(mut self, mode: Mode) -> Self {
        let insert = self.insert;
        self.insert = Box::new(move |world, seating| {
            let camera = if mode == Mode::Play { None } else { world.remove_resource::<Mat>() };
            insert(world, seating);
            let Some(mut table) = world.get_resource_mut::<Table<G>>() else { return };
            table.editor_mode = Some(mode);
            let size = G::surface(table.view()).size;
            if let Some(camera) = camera.filter(|camera| camera.surface.size == size) {
                world.insert_resource(camera);
            }
        });
        self
    }
}

impl<G: EditorUi> Editor<G> {
    /// Why the file can be neither analysed nor played.
    pub(super) fn bar_to_playing(&self) -> Option<Explanation> {
        let first = self.faults().first()?;
        Some(Explanation { title: tr!("editor-mend-first"), text: self.fault_in_words(first), rule: "" })
    }
}

/// Goes back to Edit from either of the other modes.
pub fn edit<G: EditorUi>(world: &mut World) {
    if let Some(editor) = world.get_resource::<Editor<G>>() {
        GameStart::of_table(editor.table()).under_editor::<G>(Mode::Edit).apply(world);
    }
}

/// Plays the file at once, as a solo game from the list of scenarios would be.
fn try_out<G: EditorUi>(world: &mut World) {
    let editor = world.resource::<Editor<G>>();
    let document = Document::parse(&editor.name(), &to_ron(editor.file()));
    match document.and_then(|document| GameStart::of_file::<G>(&document, None)) {
        Ok(start) => {
            let others = if G::IS_DUEL { Level::Quick } else { Level::Strong };
            let players = (0..start.seat_count).map(|seat| (seat > 0).then_some(others)).collect();
            let seating = Seating { players, mode: PlayMode::Solo, real_table: false };
            start.seating(&seating).under_editor::<G>(Mode::Play).apply(world);
        }
        Err(faults) => world.resource_mut::<StartError>().0 = Some(text::faults(&faults)),
    }
}

pub(super) fn show_gold_button<G: EditorUi>(
    mut editor: ResMut<Editor<G>>,
    mut layout: ResMut<TableLayout>,
    analysis: Option<Res<Analysis<G>>>,
) {
    let (wanted, button) = match analysis.is_some() && editor.tab() == Tab::Position {
        true => (Wanted::Mode(Mode::Play), Button::primary(tr!("editor-play-from-here"))),
        false => (Wanted::Trial, Button::primary(tr!("editor-try")).help(tr!("editor-try-help"))),
    };
    if layout.primary(button.icon(icon::PLAY).barred(editor.bar_to_playing())) {
        editor.wanted = Some(wanted);
    }
}

pub(super) fn change_mode<G: EditorUi>(
    mut commands: Commands,
    mut editor: ResMut<Editor<G>>,
    analysis: Option<Res<Analysis<G>>>,
) {
    let change: fn(&mut World) = match (editor.wanted.take(), analysis) {
        (None, _) => return,
        (Some(Wanted::Mode(Mode::Edit)), _) => edit::<G>,
        _ if editor.record().is_none() => return,
        (Some(Wanted::Mode(Mode::Analyse)), Some(analysis)) => analysis.analyse,
        (Some(Wanted::Mode(Mode::Play)), Some(analysis)) => analysis.play,
        _ => try_out::<G>,
    };
    commands.queue(change);
}
