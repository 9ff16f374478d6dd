//! What takes up room on the screen, so that each label can find empty mat.

use bevy::prelude::*;
use egui::Rect;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::marks::LabelPlacer;
pub use rangeband_mat::marks::{ANYWHERE, NEAR};
use rangeband_mat::{Mat, MatInput, Token};
use rangeband_xwing::{Event, Piece, View};

use super::held::{self, Pile};
use super::miniature::Placing;
use super::pieces::Shows;
use super::tabs::{self, Holder, Plot, Tabs};
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

/// The tokens of a ship's entity, and their places.
#[derive(Component, Default)]
pub struct Holds {
    pub piles: Vec<Pile>,
    pub tabs: Tabs,
}

#[derive(Resource, Deref, DerefMut)]
pub struct Crowd {
    #[deref]
    all: LabelPlacer,
    /// Without the labels, some of which follow the pointer.
    pieces: LabelPlacer,
}

impl Crowd {
    pub fn of(within: Rect, pieces: impl Iterator<Item = (Placing, Point)>) -> Self {
        let mut crowd = Self { all: LabelPlacer::within(within), pieces: LabelPlacer::within(within) };
        pieces.for_each(|(placing, size)| crowd.take(placing, size));
        Self { pieces: crowd.all.clone(), ..crowd }
    }

    pub fn of_pieces(&self) -> &LabelPlacer {
        &self.pieces
    }

    /// Takes a rectangle of this many millimetres.
    pub fn take(&mut self, Placing { centre, turn, scale }: Placing, size: Point) {
        self.take_turned(centre, egui::vec2(size.x as f32, size.y as f32) * scale, turn);
    }
}

/// The room of the objects and the bombs. Tabs and labels may lie on an asteroid.
pub fn obstacles(view: &View, pieces: impl Iterator<Item = (Piece, Pose)>) -> Vec<Plot> {
    let plot = |pose, bounds: rangeband_geometry::Rect| Plot { pose, size: bounds.max - bounds.min };
    let objects = pieces.filter_map(|(piece, pose)| match piece {
        Piece::Object(id) => Some(plot(pose, view.objects.get(id.index())?.shape.bounds())),
        _ => None,
    });
    objects.chain(view.bombs.iter().map(|bomb| plot(bomb.pose, bomb.kind.shape().bounds()))).collect()
}

/// Every rectangle that a label must keep off.
pub fn plots<'a>(holders: &'a [Holder], tabs: &'a [Tabs], obstacles: &'a [Plot]) -> impl Iterator<Item = Plot> + 'a {
    let of_ships = holders
        .iter()
        .zip(tabs)
        .flat_map(|(holder, tabs)| tabs.tabs.iter().map(|tab| tab.beside(holder.pose)).chain([holder.plot()]));
    of_ships.chain(obstacles.iter().copied())
}

/// The latest layout, with what it was made from.
#[derive(Default)]
pub struct LaidOut((Vec<Holder>, Vec<Plot>, f32), Vec<Tabs>);

/// It goes by where the pieces will come to rest, so that nothing hops about as a ship flies past.
pub fn lay_out(
    mut commands: Commands,
    (mat, mat_input): (Res<Mat>, Res<MatInput>),
    table: Res<Table>,
    preview: Res<Preview>,
    mut pieces: Query<(Entity, &Shows, &Token, Option<&mut Holds>)>,
    mut latest: Local<LaidOut>,
) {
    let view = table.view();
    let is_moving =
        table.playing_event().is_some_and(|it| matches!(it.event, Event::Moved { .. } | Event::ObjectMoved { .. }));
    let mut pieces = Vec::from_iter(pieces.iter_mut().map(|(entity, &Shows(piece), token, holds)| {
        let pose = view.pose_of(piece).filter(|_| is_moving).or(mat_input.carries(entity)).unwrap_or(token.rest());
        (piece, pose, holds)
    }));
    pieces.sort_by_key(|piece| piece.0.ship().map(|ship| ship.index()));
    let obstacles = obstacles(view, pieces.iter().map(|piece| (piece.0, piece.1)));
    let ships = Vec::from_iter(pieces.into_iter().filter_map(|(piece, pose, holds)| {
        let ship = view.ship(piece.ship()?)?;
        let piles = held::piles(view, ship, &preview.markers_of(view, ship));
        Some((Holder { size: ship.size(), pose, tokens: held::spread(&piles, usize::MAX).len() }, piles, holds?))
    }));
    let given = (Vec::from_iter(ships.iter().map(|ship| ship.0)), obstacles, mat.scale());
    if latest.0 != given {
        let tabs = tabs::lay_out(&given.0, &given.1, given.2);
        *latest = LaidOut(given, tabs);
    }
    let LaidOut((holders, obstacles, _), tabs) = &*latest;
    for ((_, piles, mut holds), tabs) in ships.into_iter().zip(tabs) {
        *holds = Holds { piles, tabs: tabs.clone() };
    }
    let pieces = plots(holders, tabs, obstacles).map(|plot| (Placing::of(&mat, plot.pose), plot.size));
    commands.insert_resource(Crowd::of(mat.clear, pieces));
}
