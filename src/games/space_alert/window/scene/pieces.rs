//! The entities on the mat, kept in line with the scene.

use std::collections::HashMap;

use bevy::prelude::{
    Bundle, Commands, Component, DetectChangesMut, Name, Query, RemovedComponents, Res, ResMut, Resource,
};
use egui::{Align2, Pos2, Rect, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{
    Art, Canvas, Layer, Mat, MatInput, Measure, Movable, OnMat, Placed, RangeBand, SceneItem, Selected,
};
use rangeband_space_alert::{
    Element, Lane, MemberId, Report, Ship, Station, Store, ThreatId, Tile, View, Zone, distance,
};
use rangeband_text::tr;
use rangeband_ui::Button;
use rangeband_ui::floating::float;

use super::moment::ShownMoment;
use super::{diagram, placement};
use crate::games::space_alert::window::Table;

const SPARE_CUBES: u8 = 6;
pub const CUBE: f32 = 32.0;

/// In the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Cube(Store, Zone, u8),
    SpareCube(u8),
    Threat(ThreatId),
    /// One figure for each station that an internal threat is in.
    Intruder(ThreatId, u8),
    Crew(MemberId),
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub width: f32,
}

impl Kind {
    /// How much of its picture it fills, across and down.
    pub fn shape(self) -> Vec2 {
        match self {
            Self::Cube(..) | Self::SpareCube(_) => vec2(0.44, 0.5),
            Self::Crew(_) => vec2(0.62, 0.84),
            Self::Threat(_) | Self::Intruder(..) => Vec2::ONE,
        }
    }
}

impl Piece {
    /// What it covers if it stands there, with all its marks.
    pub fn room(&self, at: Pos2) -> Rect {
        Rect::from_center_size(at, self.kind.shape() * self.width)
    }
}

impl SceneItem for Piece {
    type Id = Kind;

    fn id(&self) -> Kind {
        self.kind
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageTile(pub Zone, pub Tile);

impl SceneItem for DamageTile {
    type Id = Self;

    fn id(&self) -> Self {
        *self
    }
}

/// Where the players have pushed pieces to think. The game knows nothing of it.
#[derive(Resource, Default)]
pub struct Pushed(HashMap<Kind, Pos2>);

pub fn hull() -> impl Bundle {
    let art = Art::new("space-alert/hull", diagram::HULL.width().into());
    let at = diagram::pose(diagram::HULL.center());
    let mut place = Layer::Terrain.transform();
    (place.translation.x, place.translation.y) = (at.x as f32, at.y as f32);
    (Name::new("Hull"), OnMat, art, place)
}

pub fn push_pieces(
    table: Res<Table>,
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    shown: Res<ShownMoment>,
    mut pushed: ResMut<Pushed>,
    pieces: Query<&Piece>,
) {
    for &(entity, pose) in mat_input.dropped.iter().filter(|_| !table.is_editing()) {
        let within = Rect::from_min_size(Pos2::ZERO, diagram::SIZE).shrink(10.0);
        pushed.0.extend(pieces.get(entity).map(|piece| (piece.kind, within.clamp(diagram::place(pose)))));
    }
    if shown.is_start && !pushed.0.is_empty() {
        let button = Button::icon_only(icon::ARROW_COUNTER_CLOCKWISE, tr!("sa-put-back")).help(tr!("sa-put-back-help"));
        if float(&canvas.ctx, "put-back", Align2::LEFT_TOP, mat.clear, |ui| ui.add(button.height(34.0))).0.clicked() {
            pushed.0.clear();
        }
    }
}

pub fn cubes(ship: &Ship) -> impl Iterator<Item = (Piece, Pos2)> {
    let stores = Store::ALL.iter().flat_map(|&store| Zone::ALL.iter().map(move |&zone| (store, zone)));
    stores.flat_map(|(store, zone)| {
        let cube = move |index| {
            (Piece { kind: Kind::Cube(store, zone, index), width: CUBE }, diagram::cube(store, zone, index))
        };
        (0..ship.cubes(store, zone)).map(cube)
    })
}

pub fn wanted(view: &View, shown: &ShownMoment) -> Vec<(Piece, Pos2)> {
    let spares = (0..SPARE_CUBES).filter(|_| shown.is_start && view.being_planned().is_some()).map(|index| {
        let offset = vec2(17.0 * (f32::from(index % 3) - 1.0), 18.0 * f32::from(index / 3));
        (Piece { kind: Kind::SpareCube(index), width: CUBE }, diagram::SPARE_CUBES + offset)
    });
    let square = |id| shown.square(&view.mission, id);
    let figures = placement::figures(&view.mission, &shown.state, |id| square(id).is_some());
    cubes(&shown.state.ship).chain(spares).chain(placement::threats(&view.mission, square)).chain(figures).collect()
}

/// Where a new piece comes from.
fn source(kind: Kind) -> Option<Pos2> {
    match kind {
        Kind::Cube(Store::Shield, zone, _) => Some(diagram::cube(Store::Reactor, zone, 0)),
        Kind::Cube(Store::Reactor, ..) => Some(diagram::room(Station::LowerWhite).center()),
        _ => None,
    }
}

pub fn deselect_fixed_pieces(mut commands: Commands, mut fixed: RemovedComponents<Movable>) {
    for entity in fixed.read() {
        commands.entity(entity).try_remove::<Selected>();
    }
}

pub fn list_pieces(table: Res<Table>, shown: Res<ShownMoment>, pushed: Res<Pushed>) -> Vec<Placed<Piece>> {
    let can_push = shown.is_start && table.view().being_planned().is_some();
    let place = |(piece, at): (Piece, Pos2)| {
        let at = pushed.0.get(&piece.kind).copied().filter(|_| can_push).unwrap_or(at);
        let entrance = source(piece.kind).filter(|_| shown.progress < 1.0).map(diagram::pose);
        Placed::at(piece, diagram::pose(at)).entering_from(entrance).movable(
            (can_push || table.is_editing() && matches!(piece.kind, Kind::Threat(_)))
                .then_some(Movable { turns: false }),
        )
    };
    wanted(table.view(), &shown).into_iter().map(place).collect()
}

/// Lists the tiles that the rules have drawn, in the order that they came. A new one flies in from where the ship was
/// hit.
pub fn draw_damage_tiles(table: Res<Table>, shown: Res<ShownMoment>) -> Vec<Placed<DamageTile>> {
    let history = table.view().steps.iter().flat_map(|step| &step.reports);
    let mut tiles = Vec::new();
    for &zone in Zone::ALL {
        let mut drawn = Vec::from_iter(shown.landed().ship.tiles[zone].iter());
        drawn.sort_by_cached_key(|&tile| history.clone().position(|&report| report == Report::Drew(zone, tile)));
        let entrance = (shown.progress < 1.0).then(|| diagram::pose(diagram::shield(zone)));
        for (tile, index) in drawn.into_iter().zip(0..) {
            tiles.push(
                Placed::at(DamageTile(zone, tile), diagram::pose(diagram::tile(zone, index))).entering_from(entrance),
            );
        }
    }
    tiles
}

/// Distance means nothing inside the ship (S-8).
pub fn update_range_bands(table: Res<Table>, shown: Res<ShownMoment>, mut pieces: Query<(&Piece, &mut RangeBand)>) {
    let mission = &table.view().mission;
    for (piece, mut band) in &mut pieces {
        let Kind::Threat(id) = piece.kind else { continue };
        let outside = mission.threats().get(id.index()).is_some_and(|threat| threat.lane != Lane::Internal);
        band.set_if_neq(RangeBand(shown.square(mission, id).filter(|_| outside).map(distance).map(Measure::Distance)));
    }
}
