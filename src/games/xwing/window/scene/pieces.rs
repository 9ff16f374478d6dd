//! The entities on the mat, kept in line with the view.

use bevy::prelude::*;

use rangeband_geometry::{Point, Pose};
use rangeband_mat::{
    Footprint, Layer, MapColour, MatInput, Movable, OwnHighlight, Placed, SceneItem, Selected, Token, between,
};
use rangeband_ui::theme::{MUTED, OBJECTIVE};
use rangeband_xwing::{AsteroidId, Event, Flight, MoveKind, Piece, View};

use super::bases;
use super::crowd::Holds;
use crate::games::xwing::text;
use crate::games::xwing::window::preview::Preview;
use crate::games::xwing::window::{Table, colour};

/// The template lies on the mat for this share of a move before the piece sets off. By then the camera has
/// come to it.
const LAYING: f32 = 0.35;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Shows(pub Piece);

impl SceneItem for Shows {
    type Id = Piece;

    fn id(&self) -> Piece {
        self.0
    }
}

/// A piece that is leaving stays for as long as its leaving is watched.
fn shown_view(table: &Table) -> &View {
    table.playing_event().map_or(table.view(), |playing| &playing.before)
}

/// A change in the editor can make another piece of the one that an entity stands for.
pub fn equip_new_pieces(
    mut commands: Commands,
    table: Res<Table>,
    pieces: Query<(Entity, Ref<Shows>, Option<&Footprint>)>,
    mut revision: Local<u64>,
) {
    let is_edited = std::mem::replace(&mut *revision, table.revision()) != table.revision() && table.is_editing();
    let view = shown_view(&table);
    for (entity, shows, footprint) in &pieces {
        let is_same_rock = |id: AsteroidId| {
            footprint.zip(view.asteroids.get(id.index())).is_some_and(|(it, rock)| it.0 == rock.shape.points())
        };
        if shows.is_added() || is_edited && !matches!(shows.0, Piece::Asteroid(id) if is_same_rock(id)) {
            equip(commands.entity(entity), view, shows.0);
        }
    }
}

fn name(view: &View, piece: Piece) -> Name {
    Name::new(match piece {
        Piece::Object(object) => text::object_label(view, object),
        _ => rangeband_text::sentence_case(&text::piece_name(view, piece)),
    })
}

pub fn rename_pieces(table: Res<Table>, mut pieces: Query<(&Shows, &mut Name)>) {
    for (shows, mut old) in &mut pieces {
        *old = name(shown_view(&table), shows.0);
    }
}

/// Gives a piece its name, its art and its shape.
fn equip(mut entity: EntityCommands, view: &View, piece: Piece) {
    entity.insert(name(view, piece));
    match piece {
        Piece::Ship(id) => {
            let size = view[id].size();
            entity.insert((
                bases::base_collider(size),
                Holds::default(),
                OwnHighlight,
                MapColour(colour(view[id].side)),
                Footprint::rectangle(size.width(), size.length()),
                Layer::Miniature.transform(),
            ));
        }
        Piece::Object(id) => {
            let shape = &view.objects[id.index()].shape;
            entity.insert((
                Footprint(shape.points().to_vec()),
                bases::outline_collider(shape),
                Layer::Objective.transform(),
                MapColour(OBJECTIVE),
            ));
        }
        Piece::Asteroid(id) => {
            let shape = &view.asteroids[id.index()].shape;
            let footprint = Footprint(shape.points().to_vec());
            entity.insert((
                super::debris::obstacle_art(view.asteroids[id.index()].kind, shape),
                footprint,
                MapColour(MUTED),
                bases::outline_collider(shape),
                Layer::Terrain.transform(),
            ));
        }
    }
}

/// An object keeps the facing that its mission gives it.
pub fn turns_freely(view: &View, piece: Piece) -> bool {
    !matches!(piece, Piece::Object(_)) || view.fixed_facing(piece).is_none()
}

pub fn list_pieces(
    table: Res<Table>,
    preview: Res<Preview>,
    mat_input: Res<MatInput>,
    pieces: Query<&Shows>,
) -> Vec<Placed<Shows>> {
    let carried =
        Vec::from_iter(pieces.iter_many(mat_input.carried.iter().map(|&(entity, _)| entity)).map(|shows| shows.0));
    let view = shown_view(&table);
    let settled = view.all_pieces().filter_map(|piece| {
        let placed = Placed::at(Shows(piece), view.pose_of(piece)?);
        // In the editor a ship may stand on anything but another, and its number may pass to one far away.
        let editable = |placed: Placed<Shows>| {
            placed.solid(piece.ship().is_some()).movable(Some(Movable { turns: turns_freely(view, piece) }))
        };
        Some(if table.is_editing() { editable(placed).without_gliding() } else { placed.solid(true) })
    });
    let drafted = preview.drafted.iter().map(|&(piece, pose, is_placed)| {
        let turns = (is_placed || carried.contains(&piece)) && view.fixed_facing(piece).is_none();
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
    if std::mem::replace(&mut *revision, table.revision()) != table.revision() && !table.is_editing() {
        for entity in &selected {
            commands.entity(entity).remove::<Selected>();
        }
    }
}

/// The share of its way that a piece has come. It gathers speed and slows again.
pub fn travelled(progress: f32) -> f64 {
    let share = f64::from(((progress - LAYING) / (0.95 - LAYING)).clamp(0.0, 1.0));
    share * share * (3.0 - 2.0 * share)
}

/// Along the template, then round to the final heading, which differs after a Koiogran turn and its like.
fn along(flight: &Flight, how: MoveKind, side: f64, share: f64) -> Pose {
    let Some(template) = flight
        .template
        .filter(|_| !matches!(how, MoveKind::BarrelRoll(_) | MoveKind::Decloak(Some(_)) | MoveKind::Pushed(Some(_))))
    else {
        return between(flight.from, flight.to, share);
    };
    let facing =
        |pose| if let MoveKind::Manoeuvre { manoeuvre, .. } = how { manoeuvre.bearing.facing(pose) } else { pose };
    let [now, end] = [share, 1.0].map(|share| facing(template.base_at(flight.progress * share, side)));
    let last_step = end.to_local(flight.to.centre()) * share.powi(6);
    let last_turn = 180.0 - (end.heading - flight.to.heading + 180.5).rem_euclid(360.0) + 0.5;
    now.then(Pose::new(last_step.x, last_step.y, last_turn * share.powi(6)))
}

pub fn fly_ships(table: Res<Table>, mut pieces: Query<(&Shows, &mut Token)>) {
    let Some(playing) = table.playing_event() else { return };
    let Event::Moved { ship, how, flight } = &playing.event else { return };
    for (_, mut token) in pieces.iter_mut().filter(|(shows, _)| shows.0 == Piece::Ship(*ship)) {
        token.jump_to(along(flight, *how, playing.before[*ship].size().length(), travelled(playing.progress)));
    }
}

pub fn move_objects(table: Res<Table>, mut pieces: Query<(&Shows, &mut Token)>) {
    let Some(playing) = table.playing_event() else { return };
    for (shows, mut token) in &mut pieces {
        let (Piece::Object(id), from) = (shows.0, token.rest()) else { continue };
        let (to, share) = match playing.event {
            Event::ObjectMoved { object, advance } if object == id => (advance.to, travelled(playing.progress)),
            Event::ObjectEscaped { object } if object == id => {
                (from.then(Pose::new(0.0, 80.0, 0.0)), playing.progress.into())
            }
            Event::ObjectTaken { object, ship } if object == id => {
                let hold = playing.before.pose_of(Piece::Ship(ship)).map_or(Point::new(from.x, from.y), Pose::centre);
                (Pose::new(hold.x, hold.y, from.heading), travelled(playing.progress))
            }
            _ => continue,
        };
        token.jump_to(between(from, to, share));
    }
}
