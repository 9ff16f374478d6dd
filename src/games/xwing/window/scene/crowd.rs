//! What takes up room on the screen, so that each label can find empty mat.

use bevy::prelude::*;
use egui::{Pos2, Rect, Vec2};
use rangeband_geometry::{Convex, Point, Pose};
use rangeband_mat::{Mat, MatInput, Token};
use rangeband_xwing::{Event, Piece, View};

use super::held::{self, Pile};
use super::miniature::Placing;
use super::pieces::Shows;
use super::tabs::{self, Holder, Plot, Tabs};
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

/// How far from its piece a label may lie, in points. Farther off, it would seem to belong to another.
pub const NEAR: &[f32] = &[6.0, 17.0, 30.0];
/// For words that must be shown, and can belong to only one thing.
pub const ANYWHERE: &[f32] = &[6.0, 17.0, 30.0, 50.0, 75.0, 105.0, 140.0, 190.0];

/// The tokens of a ship's entity, and their places.
#[derive(Component, Default)]
pub struct Holds {
    pub piles: Vec<Pile>,
    pub tabs: Tabs,
}

#[derive(Resource)]
pub struct Crowd {
    /// The part of the screen that labels keep to.
    within: Rect,
    /// In points, with y turned upwards.
    taken: Vec<Convex>,
    /// How many of those are pieces and their tabs, which come first.
    pieces: usize,
}

fn upright(rect: Rect) -> Convex {
    let Pos2 { x, y } = rect.center();
    Convex::rectangle(Pose::new(x.into(), (-y).into(), 0.0), rect.width().into(), rect.height().into())
}

impl Crowd {
    pub fn within(within: Rect) -> Self {
        Self { within, taken: Vec::new(), pieces: 0 }
    }

    /// Without the labels, some of which follow the pointer.
    pub fn of_pieces(&self) -> Self {
        Self { taken: self.taken[..self.pieces].to_vec(), ..*self }
    }

    /// Takes a rectangle of this many millimetres.
    pub fn take(&mut self, Placing { centre, turn, scale }: Placing, size: Point) {
        let (pose, size) =
            (Pose::new(centre.x.into(), (-centre.y).into(), turn.to_degrees().into()), size * scale.into());
        self.taken.push(Convex::rectangle(pose, size.x, size.y));
    }

    pub fn take_rect(&mut self, rect: Rect) {
        self.taken.push(upright(rect));
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        let shape = upright(rect);
        !self.taken.iter().any(|taken| taken.overlaps(&shape))
    }

    /// Takes the room for a label at the first of these spots that is free and in sight.
    pub fn place_at(&mut self, spots: impl IntoIterator<Item = Pos2>, size: Vec2) -> Option<Rect> {
        let mut places = spots.into_iter().map(|spot| Rect::from_center_size(spot, size));
        let place = places.find(|&place| self.within.contains_rect(place) && self.is_free(place.expand(2.0)))?;
        self.take_rect(place);
        Some(place)
    }

    /// Takes the room for a label at one of the `gaps` from a piece, as nearly `towards` one side as can be.
    pub fn place_beside(&mut self, piece: Rect, size: Vec2, towards: Vec2, gaps: &[f32]) -> Option<Rect> {
        let mut ways = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]
            .map(|(x, y): (i8, i8)| Vec2::new(x.into(), y.into()));
        // A corner is farther from the piece than a side.
        ways.sort_by_key(|way| (way.length_sq() > 1.0, (-100.0 * way.dot(towards.normalized())) as i32));
        let reach = (piece.size() + size) / 2.0;
        let spots = gaps.iter().flat_map(|&gap| ways.map(|way| piece.center() + way.normalized() * gap + way * reach));
        self.place_at(spots, size)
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
    let mut crowd = Crowd::within(mat.clear);
    plots(holders, tabs, obstacles).for_each(|plot| crowd.take(Placing::of(&mat, plot.pose), plot.size));
    commands.insert_resource(Crowd { pieces: crowd.taken.len(), ..crowd });
}
