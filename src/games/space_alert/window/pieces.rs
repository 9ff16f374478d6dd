//! The entities on the mat, kept in line with the scene.

use std::collections::HashMap;

use bevy::prelude::{Bundle, Commands, Component, DespawnOnExit, Entity, Has, Name, Query, Res, ResMut, Resource};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};
use bevy_rapier2d::prelude::Collider;
use egui_phosphor::regular as icon;
use rangeband_space_alert::{
    Body, Element, Lane, MemberId, Mission, Report, Station, Store, ThreatId, Tile, View, Zone, distance,
};

use super::scene::Scene;
use super::{Table, chart};
use crate::mat::{Art, Hand, Layer, Mat, Movable, RangeBand, Selected, Token};
use crate::overlay::Button;
use crate::window::{Canvas, Screen};
use crate::words::say;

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

#[derive(Component, Clone, Copy, Debug)]
pub struct Piece {
    pub kind: Kind,
    pub width: f32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct DamageTile(pub Zone, pub Tile);

/// Where the players have pushed pieces to think. The game knows nothing of it.
#[derive(Resource, Default)]
pub struct Pushed(HashMap<Kind, Pos2>);

pub fn hull() -> impl Bundle {
    let art = Art::new("space-alert/hull", chart::HULL.width().into());
    let at = chart::pose(chart::HULL.center());
    let mut place = Layer::Terrain.transform();
    (place.translation.x, place.translation.y) = (at.x as f32, at.y as f32);
    (Name::new("Hull"), DespawnOnExit(Screen::Table), art, place)
}

pub fn push_pieces(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    hand: Res<Hand>,
    scene: Res<Scene>,
    mut pushed: ResMut<Pushed>,
    pieces: Query<&Piece>,
) {
    for &(entity, pose) in &hand.dropped {
        let within = Rect::from_min_size(Pos2::ZERO, chart::SIZE).shrink(10.0);
        pushed.0.extend(pieces.get(entity).map(|piece| (piece.kind, within.clamp(chart::place(pose)))));
    }
    if scene.is_start && !pushed.0.is_empty() {
        let button =
            Button::icon_only(icon::ARROW_COUNTER_CLOCKWISE, say!("sa-put-back")).help(say!("sa-put-back-help"));
        if button.clicked(&canvas.ui("put-back"), Rect::from_min_size(mat.rect.min + vec2(8.0, 8.0), vec2(34.0, 34.0)))
        {
            pushed.0.clear();
        }
    }
}

/// Each threat stands beside its square, on the first side that is free.
fn threats(mission: &Mission, scene: &Scene) -> Vec<(Piece, Pos2)> {
    let mut placed: Vec<(Piece, Pos2)> = Vec::new();
    for (id, threat) in mission.numbered() {
        let Some(square) = scene.square(mission, id) else { continue };
        let (width, sides) = match threat.lane {
            Lane::Internal => (26.0, [(0.0, 0.0), (-23.0, 0.0), (23.0, 0.0), (-23.0, 24.0), (23.0, 24.0)]),
            // The distances are written to its right.
            Lane::Blue => (50.0, [(-50.0, 0.0), (-50.0, 52.0), (-96.0, 26.0), (50.0, 0.0), (50.0, 52.0)]),
            _ => (50.0, [(-50.0, 0.0), (50.0, 0.0), (-50.0, 52.0), (50.0, 52.0), (-86.0, 26.0)]),
        };
        let places = sides.map(|side| (chart::square(threat.lane, square) + side.into()).max(pos2(0.0, 56.0)));
        let free = places.into_iter().find(|at| placed.iter().all(|(_, other)| other.distance(*at) > width * 0.85));
        placed.push((Piece { kind: Kind::Threat(id), width }, free.unwrap_or(places[0])));
    }
    placed
}

fn figures(mission: &Mission, scene: &Scene) -> Vec<(Piece, Pos2)> {
    let crew = scene.state.members().zip(&scene.state.crew).map(|(id, member)| (Kind::Crew(id), member.station));
    let mut figures = Vec::from_iter(crew);
    for (id, threat) in mission.numbered() {
        if threat.card.body == Body::Intruder && scene.square(mission, id).is_some() {
            let stations = scene.state.threats.get(id.index()).map_or(threat.card.stations, |state| state.stations);
            figures.extend(stations.iter().zip(0..).map(|(station, index)| (Kind::Intruder(id, index), Some(station))));
        }
    }
    let place = |(index, &(kind, station)): (usize, &(Kind, Option<Station>))| {
        let together = |figures: &[(Kind, _)]| figures.iter().filter(|(_, other)| *other == station).count();
        let (at, width) = match station {
            Some(station) => chart::standing(station, together(&figures[..index]), together(&figures)),
            None => (chart::SPACE, 48.0),
        };
        (Piece { kind, width }, at)
    };
    figures.iter().enumerate().map(place).collect()
}

pub fn wanted(view: &View, scene: &Scene) -> Vec<(Piece, Pos2)> {
    let mut cubes = Vec::new();
    for (&store, &zone) in Store::ALL.iter().flat_map(|store| Zone::ALL.iter().map(move |zone| (store, zone))) {
        let held = 0..scene.state.ship.cubes(store, zone);
        cubes.extend(held.map(|index| (Kind::Cube(store, zone, index), chart::cube(store, zone, index))));
    }
    for index in (0..SPARE_CUBES).filter(|_| scene.is_start && view.being_planned().is_some()) {
        let offset = vec2(20.0 * f32::from(index % 2) - 10.0, 20.0 * f32::from(index / 2));
        cubes.push((Kind::SpareCube(index), chart::SPARE_CUBES + offset));
    }
    let cubes = cubes.into_iter().map(|(kind, at)| (Piece { kind, width: 30.0 }, at));
    cubes.chain(threats(&view.mission, scene)).chain(figures(&view.mission, scene)).collect()
}

/// Where a new piece comes from.
fn source(kind: Kind) -> Option<Pos2> {
    match kind {
        Kind::Cube(Store::Shield, zone, _) => Some(chart::cube(Store::Reactor, zone, 0)),
        Kind::Cube(Store::Reactor, ..) => Some(chart::room(Station::LowerWhite).center()),
        _ => None,
    }
}

pub fn set_out_pieces(
    mut commands: Commands,
    canvas: Res<Canvas>,
    table: Res<Table>,
    scene: Res<Scene>,
    pushed: Res<Pushed>,
    mut pieces: Query<(Entity, &mut Piece, &mut Token, Has<Movable>)>,
) {
    let thinking = scene.is_start && table.view().being_planned().is_some();
    let mut wanted = wanted(table.view(), &scene);
    for (piece, at) in wanted.iter_mut().filter(|_| thinking) {
        *at = pushed.0.get(&piece.kind).copied().unwrap_or(*at);
    }
    for (entity, mut piece, mut token, movable) in &mut pieces {
        let Some(index) = wanted.iter().position(|(wanted, _)| wanted.kind == piece.kind) else {
            commands.entity(entity).despawn();
            continue;
        };
        let at;
        (*piece, at) = wanted.swap_remove(index);
        token.glide_to(chart::pose(at));
        match (thinking, movable) {
            (true, false) => _ = commands.entity(entity).insert(Movable { turns: false }),
            (false, true) => _ = commands.entity(entity).remove::<(Movable, Selected)>(),
            _ => {}
        }
    }
    for (piece, at) in wanted {
        let mut token = Token::at(chart::pose(source(piece.kind).filter(|_| scene.progress < 1.0).unwrap_or(at)));
        token.glide_to(chart::pose(at));
        let (radius, layer) = match piece.kind {
            Kind::Cube(..) | Kind::SpareCube(_) => (9.0, Layer::Objective),
            Kind::Threat(_) => (piece.width / 2.0, Layer::Ghost),
            Kind::Intruder(..) | Kind::Crew(_) => (15.0, Layer::Miniature),
        };
        commands.spawn((
            Name::new(format!("{:?}", piece.kind)),
            piece,
            token,
            Collider::ball(radius),
            layer.transform(),
        ));
        canvas.animate();
    }
}

/// Tiles lie in the order that they were drawn, and fly in from where the ship was hit.
pub fn draw_damage_tiles(
    mut commands: Commands,
    table: Res<Table>,
    scene: Res<Scene>,
    mut tiles: Query<(Entity, &DamageTile, &mut Token)>,
) {
    let history = table.view().steps.iter().flat_map(|step| &step.reports);
    let mut wanted = Vec::new();
    for &zone in Zone::ALL {
        let mut drawn = Vec::from_iter(scene.state.ship.tiles[zone].iter());
        drawn.sort_by_cached_key(|&tile| history.clone().position(|&report| report == Report::Drew(zone, tile)));
        wanted
            .extend(drawn.into_iter().zip(0..).map(|(tile, index)| (DamageTile(zone, tile), chart::tile(zone, index))));
    }
    for (entity, tile, mut token) in &mut tiles {
        match wanted.iter().position(|(wanted, _)| wanted == tile) {
            Some(index) => token.glide_to(chart::pose(wanted.swap_remove(index).1)),
            None => commands.entity(entity).despawn(),
        }
    }
    for (tile, at) in wanted {
        let mut token = Token::at(chart::pose(if scene.progress < 1.0 { chart::shield(tile.0) } else { at }));
        token.glide_to(chart::pose(at));
        commands.spawn((Name::new("Damage tile"), tile, token, Collider::cuboid(12.0, 13.0)));
    }
}

/// Distance means nothing inside the ship (S-8).
pub fn update_range_bands(table: Res<Table>, scene: Res<Scene>, mut pieces: Query<(&Piece, &mut RangeBand)>) {
    let mission = &table.view().mission;
    for (piece, mut band) in &mut pieces {
        let Kind::Threat(id) = piece.kind else { continue };
        let outside = mission.threats().get(id.index()).is_some_and(|threat| threat.lane != Lane::Internal);
        band.plain = scene.square(mission, id).filter(|_| outside).map(distance);
    }
}
