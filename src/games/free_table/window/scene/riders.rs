//! Tokens that ride with a figure: putting them down, carrying them along, and showing whose they are.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Entity, Query, Res};
use egui::{Shape, Stroke};
use rangeband_free_table::{self as free, Command, Event, Piece, PieceId, Tier, View};
use rangeband_geometry::Pose;
use rangeband_mat::{Canvas, Mat, MatInput, Token};
use rangeband_ui::paint;
use rangeband_ui::theme::GOLD;

use super::pieces::Shows;
use crate::games::free_table::export::ink;
use crate::games::free_table::window::Table;

/// More rims than this would only be noise.
const MOST_RIMMED: usize = 150;

/// A token as it lies once it is let go: riding with a figure that it is on or beside, and clear of that one's base.
pub fn settled(view: &View, token: Piece, own: Option<PieceId>) -> Piece {
    let rides = view.figure_for(&token);
    let covered = rides.and_then(|id| view.pieces.get(id)).filter(|figure| token.overlaps(figure));
    Piece { rides, pose: covered.map_or(token.pose, |figure| view.place_beside(figure, &token, own)), ..token }
}

/// The command for a drop. Tokens that are moved along with figures gain no new figure.
pub fn put(view: &View, moves: Vec<(PieceId, Pose)>) -> Command {
    let held = BTreeSet::from_iter(moves.iter().map(|&(id, _)| id));
    let has_figures = held.iter().filter_map(|&id| view.pieces.get(id)).any(|piece| piece.tier() == Tier::Figure);
    let (mut table, mut puts, mut is_plain) = (view.clone(), Vec::new(), true);
    for &(id, pose) in &moves {
        let Some(piece) = view.pieces.get(id) else { continue };
        if has_figures && piece.rides.is_none_or(|figure| held.contains(&figure)) {
            puts.push((id, pose, piece.rides));
            continue;
        }
        let token = settled(&table, Piece { pose, ..Piece::clone(piece) }, Some(id));
        is_plain &= (token.pose, token.rides) == (pose, piece.rides);
        puts.push((id, token.pose, token.rides));
        if token.rides.is_some() {
            table = table.after(&Event::Moved(vec![(id, token.pose)]));
        }
    }
    if is_plain { Command::Move(moves) } else { Command::Put(puts) }
}

/// While a figure is carried, flown or gliding, its tokens keep their places beside it.
pub fn carry_riders(mat_input: Res<MatInput>, mut pieces: Query<(Entity, &Shows, &mut Token)>) {
    if pieces.iter().all(|(_, shows, _)| shows.piece.rides.is_none()) {
        return;
    }
    let held = BTreeMap::from_iter(mat_input.carried.iter().copied());
    let moving = BTreeMap::from_iter(pieces.iter().filter_map(|(entity, shows, token)| {
        let shown = held.get(&entity).copied().unwrap_or(token.pose());
        (shown != shows.piece.pose).then_some((shows.id, (shows.piece.pose, shown)))
    }));
    for (entity, Shows { piece, .. }, mut token) in &mut pieces {
        let figure = piece.rides.and_then(|figure| moving.get(&figure));
        if let Some(&(from, to)) = figure.filter(|_| !piece.locked && !held.contains_key(&entity)) {
            token.jump_to(piece.carried(from, to));
        }
    }
}

/// A riding token has a rim in its figure's colour, and a carried one shows the figure that it would join.
pub fn mark_riders(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table>,
    mat_input: Res<MatInput>,
    pieces: Query<(&Shows, &Token)>,
) {
    let (painter, view) = (mat.painter(&canvas), table.view());
    let riders = pieces.iter().filter_map(|(shows, token)| Some((shows, token, view.pieces.get(shows.piece.rides?)?)));
    for (Shows { piece, .. }, token, figure) in riders.take(MOST_RIMMED) {
        let (pose, rim) = (token.pose(), Stroke::new(1.5, ink(figure.colour)));
        painter.add(match piece.shape {
            free::Shape::Disc { diameter } => {
                Shape::circle_stroke(mat.screen(pose.centre()), diameter as f32 / 2.0 * mat.scale(), rim)
            }
            ref shape => Shape::closed_line(mat.line(shape.corners().into_iter().map(|it| pose.to_table(it))), rim),
        });
    }
    if let [(entity, pose)] = mat_input.carried[..]
        && let Ok((shows, _)) = pieces.get(entity)
    {
        mark_figure_for(&painter, &mat, view, &Piece { pose, ..Piece::clone(&shows.piece) });
    }
}

pub fn mark_figure_for(painter: &egui::Painter, mat: &Mat, view: &View, token: &Piece) {
    if let Some(figure) = view.figure_for(token).and_then(|id| view.pieces.get(id)) {
        let outline = figure.shape.corners().into_iter().map(|corner| figure.pose.to_table(corner * 1.12));
        paint::dashed_outline(painter, &mat.line(outline), Stroke::new(2.0, GOLD));
    }
}
