//! What editing draws over the mat.

use bevy::prelude::*;
use egui::{CursorIcon, Id, LayerId, Order};
use rangeband_core::FieldPath;
use rangeband_mat::{Canvas, Footprint, Mat, MatInput, Token, marks};
use rangeband_prisoners::{Library, Prisoners, View};

use super::{Board, Tabs, field_of, gauge};
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::crowd::{Crowd, Disc};
use crate::table::AnalysisUi;
use crate::table::editor::Editor;

type Pieces<'w, 's> = Query<'w, 's, (&'static Piece, &'static Token, &'static Footprint)>;

pub fn measure(
    (canvas, mat, mut mat_input): (Res<Canvas>, Res<Mat>, ResMut<MatInput>),
    (tabs, crowd): (Res<Tabs>, Res<Crowd>),
    pieces: Pieces,
) {
    if let Some((_, token, footprint)) = pieces.iter().find(|it| Some(*it.0) == tabs.selected) {
        let room = &mut Prisoners::room_for_labels(&crowd, &mat);
        gauge(&mat).draw(&canvas, &mat, &mut mat_input, (footprint, token.pose()), room);
    }
}

/// The parts of a file that are about a piece.
fn paths(view: &View, piece: Piece) -> Vec<FieldPath> {
    match piece {
        Piece::Model(id) => {
            let side = view.models[id.index()].side;
            let nth = view.models_of(side).take_while(|model| model.id != id).count();
            let lists = [format!("positions.{}[]", field_of(side)), format!("{}.models[]", field_of(side))];
            lists.map(|list| FieldPath::of(&list, &[nth])).into()
        }
        Piece::Cage(id) => vec![FieldPath::of("cages[]", &[id.index()])],
        Piece::Terrain(id) => vec![FieldPath::of("terrain[]", &[id.index()])],
        Piece::Feature(_) => Vec::new(),
    }
}

/// While a piece is held, they are the faults that putting it down there would leave.
pub fn show_faults(
    (canvas, mat, mat_input): (Res<Canvas>, Res<Mat>, Res<MatInput>),
    (table, editor, tabs): (Res<Table>, Res<Editor<Prisoners>>, Res<Tabs>),
    pieces: Pieces,
) {
    let view = table.view();
    let tried = mat_input.carried.first().and_then(|&(entity, pose)| {
        let mut board = Board::new(view, editor.file(), &tabs.library, None);
        board.put(*pieces.get(entity).ok()?.0, pose.centre());
        Some(board.file.resolve(Library::shipped()).err().unwrap_or_default())
    });
    let faults = tried.as_deref().unwrap_or(editor.faults());
    for (&piece, token, footprint) in pieces.iter().filter(|_| !faults.is_empty()) {
        let (paths, outline) = (paths(view, piece), mat.line(footprint.at(token.pose())));
        let fault = faults.iter().find(|fault| paths.iter().any(|path| fault.field_path.starts_with(path)));
        if let Some(fault) = fault.filter(|_| mat.rect.contains(outline[0])) {
            marks::fault(&canvas, &mat, &outline, &rangeband_text::cause(&fault.cause));
        }
    }
}

/// At the size that it will have on the mat.
pub fn show_held_tile(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>, tabs: Res<Tabs>) {
    if let Some((tile, centre)) = &tabs.held {
        let painter = canvas.ctx.layer_painter(LayerId::new(Order::Tooltip, Id::new("held-tile")));
        tile.paint(&painter, Disc { centre: *centre, radius: tile.radius(&table.view().rules) as f32 * mat.scale() });
        canvas.ctx.set_cursor_icon(CursorIcon::Grabbing);
    }
}
