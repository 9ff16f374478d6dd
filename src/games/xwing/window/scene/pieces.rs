//! The entities on the mat, kept in line with the view.

use bevy::prelude::*;
use bevy_rapier2d::prelude::Collider;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Art, Footprint, Layer, MatInput, Movable, Placed, SceneItem, Selected, Token, between};
use rangeband_ui::theme::ease_out;
use rangeband_xwing::{CONTAINER_LENGTH, CONTAINER_WIDTH, Event, Flight, MoveKind, Piece, Ship, View};

use super::bases;
use super::markers::MarkerRow;
use crate::games::xwing::text;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

/// The template lies on the mat for this share of a move before the piece sets off.
const LAYING: f32 = 0.25;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Shows(pub Piece);

impl SceneItem for Shows {
    type Id = Piece;

    fn id(&self) -> Piece {
        self.0
    }
}

fn on_table(view: &View) -> impl Iterator<Item = (Piece, Pose)> {
    let ships = view.ships.iter().map(|ship| (Piece::Ship(ship.id), ship.pose));
    let containers = view.containers.iter().map(|container| (Piece::Container(container.id), container.pose));
    let asteroids = view.asteroids.iter().map(|asteroid| (Piece::Asteroid(asteroid.id), asteroid.pose));
    ships.chain(containers).chain(asteroids).filter_map(|(piece, pose)| Some((piece, pose?)))
}

pub fn miniature(ship: &Ship, opacity: f32) -> impl Bundle {
    let side = ship.size().side();
    let model = Art { opacity, ..Art::new(bases::ship_picture(&ship.kind), side * 0.94) };
    (
        Art { opacity, ..bases::base_art(ship) },
        bases::base_collider(ship.size()),
        children![(model, Transform::from_xyz(0.0, 0.0, 1.0))],
    )
}

/// A piece that is leaving stays for as long as its leaving is watched.
fn shown_view(table: &Table) -> &View {
    table.playing_event().map_or(table.view(), |playing| &playing.before)
}

pub fn equip_new_pieces(mut commands: Commands, table: Res<Table>, pieces: Query<(Entity, &Shows), Added<Shows>>) {
    for (entity, shows) in &pieces {
        equip(commands.entity(entity), shown_view(&table), shows.0);
    }
}

/// Gives a piece its name, its art and its shape.
fn equip(mut entity: EntityCommands, view: &View, piece: Piece) {
    entity.insert(Name::new(match piece {
        Piece::Container(container) => text::container_name(container),
        _ => rangeband_text::sentence_case(&text::piece_name(view, piece)),
    }));
    match piece {
        Piece::Ship(id) => {
            let side = view[id].size().side();
            entity.insert((
                miniature(&view[id], 1.0),
                MarkerRow::default(),
                Footprint::rectangle(side, side),
                Layer::Miniature.transform(),
            ));
        }
        Piece::Container(_) => {
            let turned = Transform::from_rotation(Quat::from_rotation_z(std::f32::consts::PI));
            entity.insert((
                Footprint::rectangle(CONTAINER_WIDTH, CONTAINER_LENGTH),
                Collider::cuboid(CONTAINER_WIDTH as f32 / 2.0, CONTAINER_LENGTH as f32 / 2.0),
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
                Layer::Terrain.transform(),
            ));
        }
    }
}

pub fn list_pieces(
    table: Res<Table>,
    preview: Res<Preview>,
    mat_input: Res<MatInput>,
    pieces: Query<&Shows>,
) -> Vec<Placed<Shows>> {
    let carried =
        Vec::from_iter(pieces.iter_many(mat_input.carried.iter().map(|&(entity, _)| entity)).map(|shows| shows.0));
    let settled = on_table(shown_view(&table)).map(|(piece, pose)| Placed::at(Shows(piece), pose).solid(true));
    let drafted = preview.drafted.iter().map(|&(piece, pose, is_placed)| {
        let turns = (is_placed || carried.contains(&piece)) && !matches!(piece, Piece::Container(_));
        Placed::at(Shows(piece), pose).solid(true).movable(Some(Movable { turns }))
    });
    settled.chain(drafted).collect()
}

pub fn deselect_after_a_decision(
    mut commands: Commands,
    table: Res<Table>,
    selected: Query<Entity, (With<Shows>, With<Selected>)>,
    mut revision: Local<u64>,
) {
    if std::mem::replace(&mut *revision, table.revision()) != table.revision() {
        for entity in &selected {
            commands.entity(entity).remove::<Selected>();
        }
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
    let Some(playing) = table.playing_event() else { return };
    let Event::Moved { ship, how, flight } = &playing.event else { return };
    for (_, mut token) in pieces.iter_mut().filter(|(shows, _)| shows.0 == Piece::Ship(*ship)) {
        token.jump_to(along(flight, *how, playing.before[*ship].size().side(), travelled(playing.progress)));
    }
}

pub fn advance_containers(table: Res<Table>, mut pieces: Query<(&Shows, &mut Token)>) {
    let Some(playing) = table.playing_event() else { return };
    for (shows, mut token) in &mut pieces {
        let (Piece::Container(id), from) = (shows.0, token.rest()) else { continue };
        let (to, share) = match playing.event {
            Event::ContainerMoved { container, advance } if container == id => {
                (advance.to, travelled(playing.progress))
            }
            Event::ContainerEscaped { container } if container == id => {
                (from.then(Pose::new(0.0, 80.0, 0.0)), playing.progress.into())
            }
            Event::StealRolled { ship, container, stolen: true, .. } if container == id => {
                let hold = playing.before[ship].pose.map_or(Point::new(from.x, from.y), Pose::centre);
                (Pose::new(hold.x, hold.y, from.heading), travelled(playing.progress * 2.0 - 0.8))
            }
            _ => continue,
        };
        token.jump_to(between(from, to, share));
    }
}
