//! Selecting, dragging and removing pieces on the mat.

use bevy::prelude::*;
use egui::{Key, Modifiers};
use rangeband_geometry::Pose;
use rangeband_mat::{Canvas, Footprint, Mat, MatInput, Selected};
use rangeband_xwing::{Bomb, Piece, View, XWing};

use super::{Board, Item, PositionTab};
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::scene::bombs::ShowsBomb;
use crate::games::xwing::window::scene::pieces::Shows;
use crate::table::editor::Editor;
use crate::table::panels::toast::Toast;

/// A base that is this near to another was pushed against it.
const AGAINST: f64 = 2.5;

pub(super) type Items<'w, 's> =
    Query<'w, 's, (Entity, AnyOf<(&'static Shows, &'static ShowsBomb)>, &'static Footprint, Has<Selected>)>;

impl Item {
    pub(super) fn of((piece, bomb): (Option<&Shows>, Option<&ShowsBomb>)) -> Option<Self> {
        piece.map(|it| Self::Piece(it.0)).or(bomb.map(|it| Self::Bomb(it.0)))
    }

    pub(super) fn pose(self, view: &View) -> Option<Pose> {
        match self {
            Self::Piece(piece) => view.pose_of(piece),
            Self::Bomb(id) => view.bomb(id).map(|bomb| bomb.pose),
        }
    }

    pub(super) fn exists(self, view: &View) -> bool {
        matches!(self, Self::Piece(piece) if view.has_piece(piece)) || self.pose(view).is_some()
    }
}

impl Board<'_> {
    pub(super) fn put(&mut self, moves: &[(Item, Pose)]) {
        self.set(|it| {
            for &(item, pose) in moves {
                match item {
                    Item::Piece(piece) => _ = it.put(piece, pose),
                    Item::Bomb(id) => _ = it.put_bomb(id, Some(pose)),
                }
            }
        });
    }
}

/// In whole millimetres, unless that would take it off the table, or into or away from a base that it touches.
pub(super) fn rounded(view: &View, item: Item, pose: Pose) -> Pose {
    let was = item.pose(view).unwrap_or_default();
    let to = |parts: f64| {
        let round = |at: f64, was: f64| if at == was { at } else { (at * parts).round() / parts };
        Pose::new(round(pose.x, was.x), round(pose.y, was.y), (pose.heading * 10.0).round() / 10.0)
    };
    let Item::Piece(piece) = item else { return to(1.0) };
    let is_against = piece.ship().is_some_and(|id| {
        let mut others = view.ships.iter().filter(|it| it.id != id).filter_map(|it| Some(it.size().base(it.pose?)));
        others.any(|other| other.gap(&view[id].size().base(pose)).length < AGAINST)
    });
    let mut tries = [1.0, 100.0].into_iter().skip(is_against.into()).map(to);
    tries.find(|&it| view.objection(piece, it) == view.objection(piece, pose)).unwrap_or(pose)
}

/// The inspector follows what is selected on the mat, and keeps a piece that is off it until the mat is clicked.
pub fn follow_selection(
    table: Res<Table>,
    mat_input: Res<MatInput>,
    items: Items,
    mut tab: ResMut<PositionTab>,
    mut preview: ResMut<Preview>,
) {
    let view = table.view();
    let on_mat = Vec::from_iter(items.iter().filter(|it| it.3).filter_map(|it| Item::of(it.1)));
    let is_kept = |item: &Item| {
        let is_off_table = item.pose(view).is_none() && on_mat.is_empty() && !mat_input.clicked_mat();
        item.exists(view) && (on_mat.contains(item) || is_off_table)
    };
    if !tab.is_newly_selected {
        tab.selected = tab.selected.filter(is_kept).or(on_mat.first().copied());
    }
    tab.selected.take_if(|item| !item.exists(view));
    if let Some(Item::Piece(Piece::Ship(ship))) = tab.selected {
        preview.focus = Some(ship);
    }
}

/// It runs once the mat has the pieces of this frame's changes.
pub fn select_on_mat(mut commands: Commands, items: Items, mut tab: ResMut<PositionTab>) {
    if std::mem::take(&mut tab.is_newly_selected) {
        for (entity, shows, ..) in &items {
            match Item::of(shows) == tab.selected {
                true => commands.entity(entity).insert(Selected),
                false => commands.entity(entity).remove::<Selected>(),
            };
        }
    }
}

pub fn take_drops(
    (canvas, mat, table): (Res<Canvas>, Res<Mat>, Res<Table>),
    (mut mat_input, mut preview): (ResMut<MatInput>, ResMut<Preview>),
    mut editor: ResMut<Editor<XWing>>,
    mut tab: ResMut<PositionTab>,
    mut toast: ResMut<Toast>,
    items: Items,
) {
    let view = table.view();
    let (held, is_dropped) = mat_input.held_on_table(mat.surface.size, |entity| Some(items.get(entity).ok()?.2));
    let held =
        Vec::from_iter(held.iter().filter_map(|&(entity, pose)| Some((Item::of(items.get(entity).ok()?.1)?, pose))));
    preview.drop.tokens = Vec::from_iter(held.iter().filter_map(|&(item, pose)| {
        let bomb = view.bombs.iter().find(|bomb| item == Item::Bomb(bomb.id()))?;
        Some(Bomb { pose, outline: bomb.kind.shape().placed(pose).into(), ..*bomb })
    }));
    let removes =
        tab.selected.filter(|_| [Key::Delete, Key::Backspace].iter().any(|&key| canvas.pressed(Modifiers::NONE, key)));
    if !is_dropped && removes.is_none() {
        return;
    }
    let mut board = Board::new(view, editor.file(), tab.selected);
    match removes {
        Some(item) => board.remove(item),
        None => board.put(&Vec::from_iter(held.iter().map(|&(item, pose)| (item, rounded(view, item, pose))))),
    }
    board.hand_in(&canvas, &mut editor, &mut tab, &mut toast);
}
