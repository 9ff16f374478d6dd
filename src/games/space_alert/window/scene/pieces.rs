//! The entities on the mat, kept in line with the scene.

use bevy::prelude::Commands;
use bevy::prelude::RemovedComponents;
use rangeband_mat::Selected;
use std::collections::HashMap;

use bevy::prelude::{Bundle, Component, DetectChangesMut, Name, Query, Res, ResMut, Resource};
use egui::{Pos2, Rect, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::{Art, Canvas, Layer, Mat, MatInput, Measure, Movable, OnMat, Placed, RangeBand, SceneItem};
use rangeband_space_alert::{
    Body, Element, Lane, MemberId, Mission, Report, Station, Store, ThreatId, Tile, View, Zone, distance,
};
use rangeband_text::tr;
use rangeband_ui::Button;

use super::diagram;
use super::moment::ShownMoment;
use crate::games::space_alert::window::Table;

const SPARE_CUBES: u8 = 6;

/// In the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Cube(Store, Zone, u8),
    SpareCube(u8),
    Threat(ThreatId),
    /// One figure for each station that an intruder is in.
    Intruder(ThreatId, u8),
    Crew(MemberId),
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub width: f32,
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
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    mat_input: Res<MatInput>,
    shown: Res<ShownMoment>,
    mut pushed: ResMut<Pushed>,
    pieces: Query<&Piece>,
) {
    for &(entity, pose) in &mat_input.dropped {
        let within = Rect::from_min_size(Pos2::ZERO, diagram::SIZE).shrink(10.0);
        pushed.0.extend(pieces.get(entity).map(|piece| (piece.kind, within.clamp(diagram::place(pose)))));
    }
    if shown.is_start && !pushed.0.is_empty() {
        let button = Button::icon_only(icon::ARROW_COUNTER_CLOCKWISE, tr!("sa-put-back")).help(tr!("sa-put-back-help"));
        if button.clicked(&canvas.ui("put-back"), Rect::from_min_size(mat.rect.min + vec2(8.0, 8.0), vec2(34.0, 34.0)))
        {
            pushed.0.clear();
        }
    }
}

/// Each threat stands beside its square, on the first side that is free.
fn threats(mission: &Mission, shown: &ShownMoment) -> Vec<(Piece, Pos2)> {
    let mut placed: Vec<(Piece, Pos2)> = Vec::new();
    for (id, threat) in mission.numbered() {
        let Some(square) = shown.square(mission, id) else { continue };
        let (width, sides) = match threat.lane {
            Lane::Internal => (26.0, [(0.0, 0.0), (-23.0, 0.0), (23.0, 0.0), (-23.0, 24.0), (23.0, 24.0)]),
            // The distances are written to its right.
            Lane::Blue => (50.0, [(-50.0, 0.0), (-50.0, 52.0), (-96.0, 26.0), (50.0, 0.0), (50.0, 52.0)]),
            _ => (50.0, [(-50.0, 0.0), (50.0, 0.0), (-50.0, 52.0), (50.0, 52.0), (-86.0, 26.0)]),
        };
        let places = sides.map(|side| (diagram::square(threat.lane, square) + side.into()).max(pos2(0.0, 56.0)));
        let free = places.into_iter().find(|at| placed.iter().all(|(_, other)| other.distance(*at) > width * 0.85));
        placed.push((Piece { kind: Kind::Threat(id), width }, free.unwrap_or(places[0])));
    }
    placed
}

fn figures(mission: &Mission, shown: &ShownMoment) -> Vec<(Piece, Pos2)> {
    let crew = shown.state.members().zip(&shown.state.crew).map(|(id, member)| (Kind::Crew(id), member.station));
    let mut figures = Vec::from_iter(crew);
    for (id, threat) in mission.numbered() {
        if threat.card.body == Body::Intruder && shown.square(mission, id).is_some() {
            let stations = shown.state.threats.get(id.index()).map_or(threat.card.stations, |state| state.stations);
            figures.extend(stations.iter().zip(0..).map(|(station, index)| (Kind::Intruder(id, index), Some(station))));
        }
    }
    let place = |(index, &(kind, station)): (usize, &(Kind, Option<Station>))| {
        let together = |figures: &[(Kind, _)]| figures.iter().filter(|(_, other)| *other == station).count();
        let (at, width) = match station {
            Some(station) => diagram::standing(station, together(&figures[..index]), together(&figures)),
            None => (diagram::SPACE, 48.0),
        };
        (Piece { kind, width }, at)
    };
    figures.iter().enumerate().map(place).collect()
}

pub fn wanted(view: &View, shown: &ShownMoment) -> Vec<(Piece, Pos2)> {
    let mut cubes = Vec::new();
    for (&store, &zone) in Store::ALL.iter().flat_map(|store| Zone::ALL.iter().map(move |zone| (store, zone))) {
        let held = 0..shown.state.ship.cubes(store, zone);
        cubes.extend(held.map(|index| (Kind::Cube(store, zone, index), diagram::cube(store, zone, index))));
    }
    for index in (0..SPARE_CUBES).filter(|_| shown.is_start && view.being_planned().is_some()) {
        let offset = vec2(20.0 * f32::from(index % 2) - 10.0, 20.0 * f32::from(index / 2));
        cubes.push((Kind::SpareCube(index), diagram::SPARE_CUBES + offset));
    }
    let cubes = cubes.into_iter().map(|(kind, at)| (Piece { kind, width: 30.0 }, at));
    cubes.chain(threats(&view.mission, shown)).chain(figures(&view.mission, shown)).collect()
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
        Placed::at(piece, diagram::pose(at))
            .entering_from(entrance)
            .movable(can_push.then_some(Movable { turns: false }))
    };
    wanted(table.view(), &shown).into_iter().map(place).collect()
}

/// Lists the tiles that the rules have drawn, in the order that they came. A new one flies in from where the ship was
/// hit.
pub fn draw_damage_tiles(table: Res<Table>, shown: Res<ShownMoment>) -> Vec<Placed<DamageTile>> {
    let history = table.view().steps.iter().flat_map(|step| &step.reports);
    let mut tiles = Vec::new();
    for &zone in Zone::ALL {
        let mut drawn = Vec::from_iter(shown.state.ship.tiles[zone].iter());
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
