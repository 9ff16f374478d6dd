//! The entities on the mat, kept in line with the view.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Point, Pose};
use rangeband_xwing::{CONTAINER_LENGTH, CONTAINER_WIDTH, Event, Flight, MoveKind, Piece, Ship, ShipId, View};

use super::preview::Preview;
use super::{Table, bases};
use crate::games::xwing::words;
use crate::mat::{Art, Footprint, Hand, Layer, Movable, Selected, Solid, Token, between};
use crate::overlay::theme::ease_out;

/// The template lies on the mat for this share of a move before the piece sets off.
const LAYING: f32 = 0.25;

#[derive(Component, Clone, Copy)]
pub struct Shows(pub Piece);

/// A see-through copy of a ship, where it would end up.
#[derive(Component)]
pub struct GhostOf(pub ShipId);

/// A child of the ship that carries it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Marker {
    Escort,
    Smuggler,
    Tracking,
}

fn on_table(view: &View) -> impl Iterator<Item = (Piece, Pose)> {
    let ships = view.ships.iter().map(|ship| (Piece::Ship(ship.id), ship.pose));
    let containers = view.containers.iter().map(|container| (Piece::Container(container.id), container.pose));
    let asteroids = view.asteroids.iter().map(|asteroid| (Piece::Asteroid(asteroid.id), asteroid.pose));
    ships.chain(containers).chain(asteroids).filter_map(|(piece, pose)| Some((piece, pose?)))
}

fn miniature(ship: &Ship, opacity: f32) -> impl Bundle {
    let side = ship.size().side();
    let model = Art { opacity, ..Art::new(bases::ship_picture(&ship.kind), side * 0.94) };
    (
        Art { opacity, ..bases::base_art(ship) },
        bases::base_collider(ship.size()),
        children![(model, Transform::from_xyz(0.0, 0.0, 1.0))],
    )
}

fn spawn_piece(commands: &mut Commands, view: &View, piece: Piece, pose: Pose) {
    let mut entity = commands.spawn((
        Name::new(match piece {
            Piece::Container(container) => words::container_name(container),
            _ => crate::words::sentence_case(&words::piece_name(view, piece)),
        }),
        Shows(piece),
        Token::at(pose),
    ));
    match piece {
        Piece::Ship(id) => {
            let side = view[id].size().side();
            entity.insert((
                miniature(&view[id], 1.0),
                Footprint::rectangle(side, side),
                Solid,
                Layer::Miniature.transform(),
            ));
        }
        Piece::Container(_) => {
            let turned = Transform::from_rotation(Quat::from_rotation_z(std::f32::consts::PI));
            entity.insert((
                Footprint::rectangle(CONTAINER_WIDTH, CONTAINER_LENGTH),
                Collider::cuboid(CONTAINER_WIDTH as f32 / 2.0, CONTAINER_LENGTH as f32 / 2.0),
                Solid,
                Layer::Objective.transform(),
                children![(Art::new("xwing/container", CONTAINER_WIDTH + 3.0), turned)],
            ));
        }
        Piece::Asteroid(id) => {
            let shape = &view.asteroids[id.index()].shape;
            let footprint = Footprint(shape.points().to_vec());
            entity.insert((
                bases::asteroid_art(shape),
                footprint,
                bases::asteroid_collider(shape),
                Solid,
                Layer::Terrain.transform(),
            ));
        }
    }
}

pub fn set_out_pieces(
    mut commands: Commands,
    table: Res<Table>,
    preview: Res<Preview>,
    hand: Res<Hand>,
    mut pieces: Query<(Entity, &Shows, &mut Token, Option<&Movable>)>,
    mut revision: Local<u64>,
) {
    if std::mem::replace(&mut *revision, table.revision()) != table.revision() {
        pieces.iter().for_each(|(entity, ..)| _ = commands.entity(entity).remove::<Selected>());
    }
    // A piece that is leaving stays for as long as its leaving is watched.
    let view = table.beat().map_or(table.view(), |beat| &beat.before);
    let settled = on_table(view).map(|(piece, pose)| (piece, pose, None));
    let mut wanted =
        Vec::from_iter(settled.chain(preview.drafted.iter().map(|&(piece, pose, placed)| (piece, pose, Some(placed)))));
    for (entity, &Shows(piece), mut token, movable) in &mut pieces {
        let Some(index) = wanted.iter().position(|(wanted, ..)| *wanted == piece) else {
            commands.entity(entity).despawn();
            continue;
        };
        let (_, pose, placed) = wanted.swap_remove(index);
        token.glide_to(pose);
        let turns = |placed| (placed || hand.carries(entity).is_some()) && !matches!(piece, Piece::Container(_));
        match placed.map(|placed| Movable { turns: turns(placed) }) {
            wanted if wanted == movable.copied() => {}
            Some(wanted) => _ = commands.entity(entity).insert(wanted),
            None => _ = commands.entity(entity).remove::<(Movable, Selected)>(),
        }
    }
    wanted.into_iter().for_each(|(piece, pose, _)| spawn_piece(&mut commands, view, piece, pose));
}

pub fn carry_markers(
    mut commands: Commands,
    table: Res<Table>,
    preview: Res<Preview>,
    ships: Query<(Entity, &Shows, &Children)>,
    markers: Query<(Entity, &Marker)>,
) {
    for (entity, shows, children) in &ships {
        let Piece::Ship(id) = shows.0 else { continue };
        let ship = &table.view()[id];
        let escort = (ship.escort || preview.drafted_escorts.contains(&id)).then_some(Marker::Escort);
        let smuggler = (ship.smuggler || preview.drafted_smuggler == Some(id)).then_some(Marker::Smuggler);
        let tracking = std::iter::repeat_n(Marker::Tracking, ship.tokens.tracking.into());
        let mut wanted = Vec::from_iter(escort.into_iter().chain(smuggler).chain(tracking));
        for (child, marker) in markers.iter_many(children) {
            match wanted.iter().position(|wanted| wanted == marker) {
                Some(index) => _ = wanted.swap_remove(index),
                None => commands.entity(child).despawn(),
            }
        }
        wanted.into_iter().for_each(|marker| _ = commands.spawn((marker, ChildOf(entity))));
    }
}

fn travelled(progress: f32) -> f64 {
    ease_out(((progress - LAYING) / (0.95 - LAYING)).clamp(0.0, 1.0)).into()
}

/// Along the template, then round to the final heading, which differs after a Koiogran turn.
fn along(flight: &Flight, how: MoveKind, side: f64, share: f64) -> Pose {
    let Some(template) = flight.template.filter(|_| !matches!(how, MoveKind::BarrelRoll(_))) else {
        return between(flight.from, flight.to, share);
    };
    let (now, end) = (template.base_at(flight.progress * share, side), template.base_at(flight.progress, side));
    let flips = (flight.to.heading - end.heading).to_radians().cos() < 0.0;
    if flips { now.turned(180.0 * share.powi(6)) } else { now }
}

pub fn fly_ships(table: Res<Table>, mut pieces: Query<(&Shows, &mut Token)>) {
    let Some(beat) = table.beat() else { return };
    let Event::Moved { ship, how, flight } = &beat.event else { return };
    for (_, mut token) in pieces.iter_mut().filter(|(shows, _)| shows.0 == Piece::Ship(*ship)) {
        token.jump_to(along(flight, *how, beat.before[*ship].size().side(), travelled(beat.progress)));
    }
}

pub fn advance_containers(table: Res<Table>, mut pieces: Query<(&Shows, &mut Token)>) {
    let Some(beat) = table.beat() else { return };
    for (shows, mut token) in &mut pieces {
        let (Piece::Container(id), from) = (shows.0, token.rest()) else { continue };
        let (to, share) = match beat.event {
            Event::ContainerMoved { container, advance } if container == id => (advance.to, travelled(beat.progress)),
            Event::ContainerEscaped { container } if container == id => {
                (from.then(Pose::new(0.0, 80.0, 0.0)), beat.progress.into())
            }
            Event::StealRolled { ship, container, stolen: true, .. } if container == id => {
                let hold = beat.before[ship].pose.map_or(Point::new(from.x, from.y), Pose::centre);
                (Pose::new(hold.x, hold.y, from.heading), travelled(beat.progress * 2.0 - 0.8))
            }
            _ => continue,
        };
        token.jump_to(between(from, to, share));
    }
}

pub fn raise_ghost(
    mut commands: Commands,
    table: Res<Table>,
    preview: Res<Preview>,
    mut ghosts: Query<(Entity, &GhostOf, &mut Token, Has<Movable>)>,
    selected: Query<Entity, (With<Selected>, With<Shows>)>,
) {
    let mut wanted = preview.ghost.as_ref();
    for (entity, ghost, mut token, draggable) in &mut ghosts {
        match wanted.take_if(|wanted| wanted.ship == ghost.0 && wanted.draggable == draggable) {
            Some(wanted) => token.jump_to(wanted.flight.to),
            None => commands.entity(entity).despawn(),
        }
    }
    let Some(ghost) = wanted else { return };
    let place = (Token::at(ghost.flight.to), Layer::Ghost.transform());
    let mut entity =
        commands.spawn((Name::new("Ghost"), GhostOf(ghost.ship), place, miniature(&table.view()[ghost.ship], 0.6)));
    if ghost.draggable {
        entity.insert((Movable { turns: false }, Selected));
        selected.iter().for_each(|piece| _ = commands.entity(piece).remove::<Selected>());
    }
}
