//! Selecting, dragging and removing pieces on the mat.

use bevy::prelude::*;
use egui::{Key, Modifiers};
use rangeband_geometry::Point;
use rangeband_mat::{Canvas, Footprint, MatInput, Token};
use rangeband_prisoners::{Place, Prisoners, TerrainKind};

use super::map::rounded;
use super::{Board, Tabs, hand_in};
use crate::games::prisoners::window::Table;
use crate::games::prisoners::window::preview::{Piece, PointedAt};
use crate::games::prisoners::window::scene::pieces::{self, pose};
use crate::table::editor::{Editor, Tab};
use crate::table::panels::toast::Toast;

pub fn take_input(
    (canvas, table, pointer): (Res<Canvas>, Res<Table>, Res<PointedAt>),
    mut mat_input: ResMut<MatInput>,
    mut editor: ResMut<Editor<Prisoners>>,
    mut tabs: ResMut<Tabs>,
    mut toast: ResMut<Toast>,
    pieces: Query<(Entity, &Piece, &Footprint)>,
) {
    let (view, Tabs { library, selected, .. }) = (table.view(), &mut *tabs);
    // Among the rules it is the cages that are moved, and a prisoner stands for its own.
    let meant = |piece: Piece| match piece.model().and_then(|id| view.model(id)).map(|model| model.place) {
        Some(Place::Caged(cage) | Place::OnCage(cage)) if editor.tab() == Tab::Rules => Piece::Cage(cage),
        _ => piece,
    };
    let entity_of = |wanted: Piece| pieces.iter().find(|it| *it.1 == wanted).map(|it| it.0);
    mat_input.carried.truncate(1);
    for (entity, _) in &mut mat_input.carried {
        *entity = pieces.get(*entity).ok().and_then(|it| entity_of(meant(*it.1))).unwrap_or(*entity);
    }
    let (held, is_dropped) = mat_input.held_on_table(view.rules.table().max, |entity| Some(pieces.get(entity).ok()?.2));
    let held = held.first().and_then(|&(entity, pose)| Some((meant(*pieces.get(entity).ok()?.1), pose.centre())));
    let kept = selected.filter(|_| pointer.clicked_at.is_none());
    let mut board =
        Board::new(view, editor.file(), library, held.map(|it| it.0).or(pointer.clicked.map(meant)).or(kept));
    board.selected = board.selected.filter(|&piece| board.has(piece));
    let is_by_hand = canvas.ctx.input(|input| input.pointer.any_down() || input.pointer.any_released());
    if let Some((piece, at)) = held.filter(|it| board.has(it.0)) {
        // The keys must be able to take a base out of contact again.
        let at = if is_by_hand { board.landing(piece, at) } else { rounded(at, 1000.0) };
        match mat_input.carried.first_mut() {
            _ if is_dropped => board.put(piece, at),
            Some(carried) => carried.1 = pose(at),
            None => {}
        }
    } else if let Some(piece) = board.selected
        && [Key::Delete, Key::Backspace].into_iter().any(|key| canvas.pressed(Modifiers::NONE, key))
    {
        board.remove(piece);
    }
    *selected = board.selected;
    hand_in(board, &canvas, &mut editor, &mut toast);
}

/// What an entity was given for a piece: its name and radius, and its side or its kind of terrain.
type Looks = (Piece, String, f64, Option<usize>, Option<TerrainKind>);

/// An edit can give a piece's number to another piece, or change its size. Its entity is then made anew.
pub fn clear_stale_pieces(
    mut commands: Commands,
    table: Res<Table>,
    entities: Query<(Entity, &Piece)>,
    mut known: Local<Vec<Looks>>,
) {
    let view = table.view();
    let looks = |(piece, _): (Piece, Point)| {
        let side = piece.model().map(|id| view.models[id.index()].side.index());
        let kind = if let Piece::Terrain(id) = piece {
            Some(TerrainKind::clone(&view.terrain[id.index()].kind))
        } else {
            None
        };
        (piece, pieces::name(view, piece), pieces::radius(view, piece), side, kind)
    };
    let now = Vec::from_iter(pieces::on_table(view).map(looks));
    let is_stale = |piece: Piece| known.iter().any(|old| old.0 == piece && !now.contains(old));
    entities.iter().filter(|it| is_stale(*it.1)).for_each(|(entity, _)| commands.entity(entity).despawn());
    *known = now;
}

/// A model goes along with its cage.
pub fn carry_prisoners(table: Res<Table>, mat_input: Res<MatInput>, mut tokens: Query<(&Piece, &mut Token)>) {
    let Some(&(entity, at)) = mat_input.carried.first().or(mat_input.dropped.first()) else { return };
    let Ok((&Piece::Cage(cage), _)) = tokens.get(entity) else { return };
    for (piece, mut token) in &mut tokens {
        let place = piece.model().and_then(|id| table.view().model(id)).map(|model| model.place);
        if matches!(place, Some(Place::Caged(id) | Place::OnCage(id)) if id == cage) {
            token.jump_to(at);
        }
    }
}
