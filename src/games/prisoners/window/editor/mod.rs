//! Prisoners in the editor: a tab for the position, and a tab for the scenario's rules.
//!
//! Each panel is a function of a `Ui` and a [`Board`], through which it changes the file.

mod board;
mod company;
mod handling;
mod inspector;
mod map;
mod marks;
mod progress;
mod rules;
#[cfg(test)]
mod tests;
mod tray;
mod zones;

use bevy::prelude::*;
use rangeband_core::FieldPath;
use rangeband_mat::{Canvas, Gauge, Mat, MatInput, Unit};
use rangeband_prisoners::{Company, Library, Prisoners, ScenarioFile, Side};
use rangeband_text::{Tone, name_of, sentence_case, tr};

use self::board::Board;
pub use self::board::adopt;
pub use self::handling::{carry_prisoners, clear_stale_pieces};
pub use self::map::cage_name;
use super::panels::company_builder::CompanyCatalogue;
use super::preview::{self, Piece, Preview};
use super::{Table, edge, text};
use crate::games::prisoners::companies;
use crate::screens::force_builder;
use crate::table::editor::{Editor, EditorSystems, EditorUi, Tab, show_inspector};
use crate::table::panels::toast::Toast;
use crate::table::panels::{Dock, TableLayout};

impl EditorUi for Prisoners {
    fn editor_systems() -> EditorSystems {
        EditorSystems {
            on_start: Some(reset.into_configs()),
            panels: (preview::begin_frame, handling::take_input, zones::shade_zones, show_tabs).chain(),
            marks: Some((zones::drag_handles, marks::measure, marks::show_faults, marks::show_held_tile).chain()),
        }
    }

    fn name_part(file: &ScenarioFile, path: &FieldPath) -> Option<String> {
        let (library, item) = (file.library(Library::shipped()), path.items().first().copied());
        let is_under = |field: &str| path.starts_with(&FieldPath::of(field, &[]));
        if is_under("cages") {
            return Some(sentence_case(&tr!("prisoners-name-cage", name = name_of(&library.cages.get(item?)?.name))));
        }
        if is_under("terrain") {
            return Some(tr!("editor-field-of-item", field = tr!("pe-terrain"), number = item? + 1));
        }
        let is_about =
            |&side: &Side| ["", "positions."].iter().any(|top| is_under(&format!("{top}{}", field_of(side))));
        let side = Side::BOTH.into_iter().find(is_about)?;
        let model = || library.profile(file.force(side).company(&library).ok()?.models.get(item?)?);
        Some(model().map_or_else(|| text::side_name(side), |profile| name_of(&profile.name)))
    }
}

#[derive(Resource)]
pub struct Tabs {
    /// The shipped library, with the player's own profiles.
    library: Library,
    own_companies: Vec<Company>,
    selected: Option<Piece>,
    /// What is being dragged out of a tray, and where it is.
    held: Option<(tray::Tile, egui::Pos2)>,
    tray: tray::Tray,
    rules: rules::RulesTab,
}

fn field_of(side: Side) -> &'static str {
    if side == Side::South { "south" } else { "north" }
}

fn gauge(mat: &Mat) -> Gauge {
    Gauge::new(mat, Unit::Inches, Side::BOTH.map(|side| (edge(side), text::side_name(side))))
}

/// The rules' tab stays on its page while the scenario is tried out.
fn reset(mut commands: Commands, before: Option<ResMut<Tabs>>) {
    commands.insert_resource(Tabs {
        library: companies::library().0,
        own_companies: force_builder::own_forces::<CompanyCatalogue>(),
        selected: None,
        held: None,
        tray: tray::Tray::default(),
        rules: before.map(|mut it| std::mem::take(&mut it.rules)).unwrap_or_default(),
    });
}

/// Takes a board's file as the editor's, and says what else came of its changes.
fn hand_in(board: Board, canvas: &Canvas, editor: &mut Editor<Prisoners>, toast: &mut Toast) {
    let (file, news) = board.finish(editor.file());
    if let Some(news) = news {
        toast.show(canvas, Tone::Plain, news);
    }
    editor.change(|it| *it = file);
}

fn show_tabs(
    (canvas, mat, mat_input): (Res<Canvas>, Res<Mat>, Res<MatInput>),
    table: Res<Table>,
    mut editor: ResMut<Editor<Prisoners>>,
    mut layout: ResMut<TableLayout>,
    mut tabs: ResMut<Tabs>,
    (mut toast, mut preview): (ResMut<Toast>, ResMut<Preview>),
) {
    let Tabs { library, own_companies, selected, held, tray, rules } = &mut *tabs;
    let mut board = Board::new(table.view(), editor.file(), library, *selected);
    editor.show_tab(&mut layout, Tab::Position, |ui| {
        progress::show(ui, &mut board);
        tray.show(ui, &mut board);
    });
    editor.show_tab(&mut layout, Tab::Rules, |ui| rules.show(ui, &mut board, own_companies, editor.faults()));
    rules.show_builder(&canvas.ctx, &mut board);
    let is_position = editor.tab() == Tab::Position;
    // What has just been added is not on the table until the next frame.
    let shown = selected.filter(|&piece| board.has(piece));
    if is_position || shown.is_some() {
        let dock = if is_position { Dock::TopLeft } else { Dock::TopRight };
        show_inspector(&mut layout, dock, shown, |ui| match shown {
            Some(piece) => inspector::show(ui, &mut board, piece, &gauge(&mat)),
            None => company::show(ui, &mut board, tray.side, own_companies),
        });
    }
    let is_cancelled = canvas.ctx.input(|input| input.key_down(egui::Key::Escape));
    if let Some((tile, at)) = std::mem::replace(held, board.held.take())
        && held.is_none()
        && mat_input.is_pointed_at()
        && !is_cancelled
    {
        tile.bring(&mut board, Some(mat.table(canvas.ctx.pointer_latest_pos().unwrap_or(at))));
    }
    if !is_position {
        editor.hint(rules.prompt());
    } else if table.view().models.is_empty() {
        editor.ask_for(tr!("pe-prompt-empty"));
    }
    if std::mem::replace(selected, board.selected) != board.selected {
        canvas.animate();
    }
    preview.selected = *selected;
    hand_in(board, &canvas, &mut editor, &mut toast);
}
