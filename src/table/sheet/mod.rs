//! A set-up as a picture to print: the table to scale, and each piece's distances from two of its edges.

mod page;
mod pieces;
mod press;
#[cfg(test)]
mod tests;

use std::path::Path;

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_core::{Cause, Faults, Seat};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Art, Canvas, Edge, Footprint, Gauge, Surface, Unit};
use rangeband_storage as storage;
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::{Button, FileChooser};

use super::editor::{Editor, EditorUi, is_editing};
use super::panels::TableLayout;
use super::panels::toast::Toast;
use super::{ClearTable, DuelUi, SharedPanels, Table, is_playing};
use crate::window::{Draw, FrameSet, Screen};

/// What a game puts on the sheet.
pub struct SheetContents {
    pub unit: Unit,
    /// Anything more that it takes to set the table up.
    pub note: String,
    pub pieces: Vec<SheetPiece>,
}

pub struct SheetPiece {
    /// A number or a letter, which ties it to its line of the list.
    pub mark: String,
    pub name: String,
    pub tone: Tone,
    pub footprint: Footprint,
    pub pose: Pose,
    pub has_heading: bool,
    pub art: Option<Art>,
}

pub struct Sheet {
    title: String,
    surface: Surface,
    /// The edge that each side plays from.
    owners: Vec<(Edge, String, Tone)>,
    gauge: Gauge,
    contents: SheetContents,
}

/// A sheet for which the player is choosing a file.
#[derive(Resource)]
pub struct SheetExport(Sheet, FileChooser);

impl Sheet {
    pub fn of<G: DuelUi>(title: &str, view: &G::View) -> Self {
        let owner = |seat| Some((G::seat_edge(view, seat)?, G::seat_name(view, seat), G::seat_tone(seat)));
        let (surface, owners) = (G::surface(view), Vec::from_iter([Seat(0), Seat(1)].into_iter().filter_map(owner)));
        let (contents, names) = (G::sheet(view), owners.iter().map(|(edge, name, _)| (*edge, name.clone())));
        let gauge = Gauge::of_surface(&surface, contents.unit, names);
        Self { title: text::shortened(title), surface, owners, gauge, contents }
    }

    /// Insert it as a resource, to ask the player where the picture is to go.
    pub fn export(self) -> SheetExport {
        let chooser = FileChooser::of_new(&self.title, "png");
        SheetExport(self, chooser)
    }

    /// Its name, its two distances and its heading.
    pub fn line(&self, piece: &SheetPiece) -> [String; 4] {
        let [first, second] = self
            .gaps(piece)
            .map(|(edge, gap)| tr!("gauge-line", length = self.gauge.length(gap.length), edge = self.gauge.name(edge)));
        let heading = piece.has_heading.then(|| tr!("sheet-degrees", heading = self.gauge.heading(piece.pose)));
        [piece.name.clone(), first, second, heading.unwrap_or_default()]
    }

    fn gaps(&self, piece: &SheetPiece) -> [(Edge, rangeband_geometry::Gap); 2] {
        rangeband_mat::edge_gaps(self.surface.size, piece.footprint.at(piece.pose))
    }

    /// Across and down, as it is printed.
    fn extent(&self) -> Point {
        let Point { x, y } = self.surface.size;
        if matches!(self.surface.bottom, Edge::South | Edge::North) { Point::new(x, y) } else { Point::new(y, x) }
    }

    fn write(&self, path: &Path) -> Result<(), Faults> {
        let failed = || Faults::of_file(&path.to_string_lossy(), Cause::new("sheet-failed"));
        storage::create(path, page::print(self).and_then(|page| page.encode_png().ok()).ok_or_else(failed)?)
    }
}

pub fn plugin<G: DuelUi>(app: &mut App) {
    let close = |mut commands: Commands| commands.remove_resource::<SheetExport>();

    let question = ask_where.run_if(resource_exists::<SheetExport>).run_if(is_playing::<G>).after(SharedPanels);
    app.add_systems(Draw, question.in_set(FrameSet::Dialogs))
        .add_systems(OnExit(Screen::Table), close.in_set(ClearTable));
}

/// Gives a duel's editor the button.
pub fn editor_plugin<G: DuelUi + EditorUi>(app: &mut App) {
    app.add_systems(Draw, show_button::<G>.run_if(is_editing::<G>).before(SharedPanels).in_set(FrameSet::Dialogs));
}

fn show_button<G: DuelUi + EditorUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    editor: Res<Editor<G>>,
    table: Res<Table<G>>,
    mut layout: ResMut<TableLayout>,
    mut toast: ResMut<Toast>,
) {
    if layout.lesser(Button::icon_only(icon::PRINTER, tr!("sheet-export")).help(tr!("sheet-help"))) {
        match Sheet::of::<G>(&text::name_of(&editor.name()), table.view()) {
            sheet if sheet.contents.pieces.is_empty() => toast.show(&canvas, Tone::Plain, tr!("sheet-bare")),
            sheet => commands.insert_resource(sheet.export()),
        }
    }
}

fn ask_where(mut commands: Commands, canvas: Res<Canvas>, mut export: ResMut<SheetExport>, mut toast: ResMut<Toast>) {
    let SheetExport(sheet, chooser) = &mut *export;
    let Some(written) = chooser.ask(&canvas.ctx, &tr!("sheet-export"), &tr!("sheet-help"), |path| sheet.write(path))
    else {
        return;
    };
    if let Some(path) = written {
        toast.show(&canvas, Tone::Good, tr!("saved", file = path.to_string_lossy()));
    }
    commands.remove_resource::<SheetExport>();
    canvas.animate();
}
